//! Shortest paths from the game's positions, searched on a background thread and cached.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_core::{MIN_PEGS, Move, Position, PuzzleError, Rule, Solution};

/// A frame waits this long for a new search, so that a short search causes no flicker.
const NEW_SEARCH_TIMEOUT: Duration = Duration::from_millis(30);

/// How many later positions of a path are cached with it. A player who follows the path needs no
/// further search, even above the search's size limit.
const LOOKAHEAD_MOVES: u128 = 8;

/// The moves of `solution` after the first `offset`.
#[derive(Clone)]
pub struct ShortestPath {
    solution: Rc<Solution>,
    offset: u128,
}

impl ShortestPath {
    pub fn length(&self) -> u128 {
        self.solution.length() - self.offset
    }

    pub fn first_move(&self) -> Option<Move> {
        self.solution.move_after(self.offset)
    }
}

struct Search {
    start: Position,
    start_time: Instant,
    receiver: Receiver<Result<Solution, PuzzleError>>,
}

pub struct PathCache {
    rule: Rule,
    goals: Arc<[Position]>,
    paths: HashMap<Position, Result<ShortestPath, PuzzleError>>,
    /// At most one search runs at a time, because each can use hundreds of megabytes.
    running_search: Option<Search>,
}

impl PathCache {
    pub fn new(rule: Rule, goals: &[Position]) -> Self {
        Self {
            rule,
            goals: goals.into(),
            paths: HashMap::new(),
            running_search: None,
        }
    }

    /// The path from `start` to the nearest goal, or `None` if no search for it has finished.
    pub fn get_path(&self, start: &Position) -> Option<&Result<ShortestPath, PuzzleError>> {
        self.paths.get(start)
    }

    /// How long the current search has run, if there is one.
    pub fn get_search_duration(&self) -> Option<Duration> {
        Some(self.running_search.as_ref()?.start_time.elapsed())
    }

    /// Makes progress toward the path from `start`. Call it until `get_path` returns `Some`.
    pub fn request_path(&mut self, start: &Position) {
        self.receive_search_result(Duration::ZERO);
        match self.paths.get(start) {
            Some(Ok(path)) => self.insert_path(&path.clone()),
            None if self.running_search.is_none() => self.start_search(start),
            Some(Err(_)) | None => {}
        }
    }

    fn start_search(&mut self, start: &Position) {
        // Three pegs need no search. If the thread cannot start, the search blocks the game.
        if start.peg_count() > MIN_PEGS
            && let Ok(search) = self.spawn_search(start)
        {
            self.running_search = Some(search);
            self.receive_search_result(NEW_SEARCH_TIMEOUT);
        } else {
            self.insert_result(
                start.clone(),
                Solution::to_nearest(self.rule, start, &self.goals),
            );
        }
    }

    /// The thread is detached, so quitting does not wait for it.
    fn spawn_search(&self, start: &Position) -> std::io::Result<Search> {
        let (sender, receiver) = mpsc::channel();
        let rule = self.rule;
        let goals = Arc::clone(&self.goals);
        let search_start = start.clone();
        thread::Builder::new()
            .spawn(move || drop(sender.send(Solution::to_nearest(rule, &search_start, &goals))))?;
        Ok(Search {
            start: start.clone(),
            start_time: Instant::now(),
            receiver,
        })
    }

    fn receive_search_result(&mut self, timeout: Duration) {
        let Some(search) = self.running_search.take() else {
            return;
        };
        match search.receiver.recv_timeout(timeout) {
            Ok(result) => self.insert_result(search.start, result),
            Err(_) => self.running_search = Some(search),
        }
    }

    fn insert_result(&mut self, start: Position, result: Result<Solution, PuzzleError>) {
        match result {
            Ok(solution) => self.insert_path(&ShortestPath {
                solution: Rc::new(solution),
                offset: 0,
            }),
            Err(error) => {
                self.paths.insert(start, Err(error));
            }
        }
    }

    /// Caches `path` and its next `LOOKAHEAD_MOVES` suffixes, which are also shortest paths.
    fn insert_path(&mut self, path: &ShortestPath) {
        for offset in path.offset..=path.offset + path.length().min(LOOKAHEAD_MOVES) {
            let suffix = ShortestPath {
                offset,
                ..path.clone()
            };
            self.paths
                .insert(path.solution.position_after(offset), Ok(suffix));
        }
    }
}
