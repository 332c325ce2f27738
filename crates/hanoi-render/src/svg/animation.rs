//! The style sheet that animates the disks. Time is measured in ticks.

use std::fmt::{self, Display, Formatter};

use hanoi_core::{Move, Position, Tower};

use super::geometry::{Geometry, Point};

const TICK_MILLISECONDS: usize = 200;

/// One tick each to lift the disk, move it horizontally, lower it and pause.
const TICKS_PER_MOVE: usize = 4;

/// The pause at the first position and at the last.
const PAUSE_TICKS: usize = 6;

#[derive(Clone, Copy)]
struct Keyframe {
    tick: usize,
    point: Point,
}

/// Displays as a `<style>` element, which animates the class `{class_prefix}-{size}` of each disk.
pub(super) struct Animation<'a> {
    pub(super) start: &'a Position,
    pub(super) moves: &'a [Move],
    pub(super) geometry: Geometry,
    pub(super) class_prefix: &'a str,
}

impl Animation<'_> {
    fn tick_count(&self) -> usize {
        2 * PAUSE_TICKS + TICKS_PER_MOVE * self.moves.len()
    }

    /// For each disk, smallest first, a keyframe at each corner of its path.
    fn compute_keyframes(&self) -> Vec<Vec<Keyframe>> {
        let mut keyframes = vec![Vec::new(); self.start.disk_count()];
        let mut tower_heights: Vec<_> = self.start.towers().iter().map(Tower::len).collect();
        let lift_height = self.start.disk_count() + 1;
        for (index, &Move { disk, from, to }) in self.moves.iter().enumerate() {
            tower_heights[from.index()] -= 1;
            let corners = [
                self.geometry.locate_disk(from, tower_heights[from.index()]),
                self.geometry.locate_disk(from, lift_height),
                self.geometry.locate_disk(to, lift_height),
                self.geometry.locate_disk(to, tower_heights[to.index()]),
            ];
            tower_heights[to.index()] += 1;
            for (tick, point) in (PAUSE_TICKS + TICKS_PER_MOVE * index..).zip(corners) {
                keyframes[disk.size() - 1].push(Keyframe { tick, point });
            }
        }
        keyframes
    }

    /// Writes the rules for the disk of `size`, or nothing if it never moves.
    fn write_disk_rules(
        &self,
        f: &mut Formatter<'_>,
        size: usize,
        keyframes: &[Keyframe],
    ) -> fmt::Result {
        let (Some(first), Some(last)) = (keyframes.first(), keyframes.last()) else {
            return Ok(());
        };
        let class = format!("{}-{size}", self.class_prefix);
        let duration = self.tick_count() * TICK_MILLISECONDS;
        writeln!(
            f,
            ".{class}{{animation:{class} {duration}ms ease-in-out infinite}}"
        )?;
        write!(f, "@keyframes {class}{{")?;
        // Without a keyframe at 0%, WebKit starts from the origin and ignores the attribute.
        self.write_keyframe(f, 0, first.point)?;
        for keyframe in keyframes {
            self.write_keyframe(f, keyframe.tick, keyframe.point)?;
        }
        self.write_keyframe(f, self.tick_count(), last.point)?;
        writeln!(f, "}}")
    }

    fn write_keyframe(
        &self,
        f: &mut Formatter<'_>,
        tick: usize,
        Point { x, y }: Point,
    ) -> fmt::Result {
        let millionths = tick as u64 * 1_000_000 / self.tick_count() as u64;
        let percent = millionths / 10_000;
        let fraction = millionths % 10_000;
        write!(
            f,
            "{percent}.{fraction:04}%{{transform:translate({x}px,{y}px)}}"
        )
    }
}

impl Display for Animation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("<style>@media (prefers-reduced-motion: no-preference) {\n")?;
        for (size, keyframes) in (1..).zip(self.compute_keyframes()) {
            self.write_disk_rules(f, size, &keyframes)?;
        }
        f.write_str("}</style>\n")
    }
}
