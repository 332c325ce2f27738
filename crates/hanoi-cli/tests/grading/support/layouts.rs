//! The ways in which programs draw a position of at most four disks.

use super::simulator::Towers;

const LETTERS: [&str; 3] = ["A", "B", "C"];

pub type Layout = fn(&Towers) -> String;

/// Draws `row_count` rows from the top. `format_cell` receives 0 for an empty slot.
fn draw_grid(
    towers: &Towers,
    row_count: usize,
    separator: &str,
    format_cell: impl Fn(usize) -> String,
) -> String {
    let draw_row = |height: usize| {
        let cells = towers
            .each_ref()
            .map(|tower| format_cell(tower.get(height).copied().unwrap_or(0)));
        cells.join(separator) + "\n"
    };
    (0..row_count).rev().map(draw_row).collect()
}

fn format_number(disk: usize, empty_cell: &str) -> String {
    if disk == 0 {
        empty_cell.to_owned()
    } else {
        disk.to_string()
    }
}

/// A centred disk with `disk` copies of `glyph` on each side of `center`.
fn format_bar(disk: usize, glyph: &str, center: &str, empty_cell: &str) -> String {
    let side = glyph.repeat(disk);
    let bar = format!("{side}{center}{side}");
    format!("{:^11}", if disk == 0 { empty_cell } else { &bar })
}

pub fn draw_columns(towers: &Towers) -> String {
    let max_height = towers.iter().map(Vec::len).max().unwrap();
    draw_grid(towers, max_height, " ", |disk| format_number(disk, " ")) + "= = =\nA B C\n"
}

/// Concatenates `format_tower` of each peg index and its disks.
fn draw_rows(towers: &Towers, format_tower: impl Fn(usize, &[usize]) -> String) -> String {
    (0..3).map(|peg| format_tower(peg, &towers[peg])).collect()
}

fn join_disks<'a>(disks: impl IntoIterator<Item = &'a usize>) -> String {
    disks
        .into_iter()
        .map(|disk| disk.to_string() + " ")
        .collect()
}

pub const LAYOUTS: &[Layout] = &[
    draw_columns,
    |towers| draw_columns(towers).replace("A B C", "1 2 3"),
    |towers| draw_columns(towers).replace("= = =\nA B C\n", "\n"),
    |towers| {
        draw_columns(&[towers[2].clone(), towers[0].clone(), towers[1].clone()])
            .replace("A B C", "C A B")
    },
    |towers| {
        if towers[0].len() % 2 == 0 {
            draw_columns(towers)
        } else {
            draw_columns(&[towers[1].clone(), towers[0].clone(), towers[2].clone()])
                .replace("A B", "B A")
        }
    },
    |towers| draw_grid(towers, 4, "\t", |disk| format_number(disk, "|")) + "#################\n",
    |towers| draw_grid(towers, 4, "\t", |disk| format_number(disk, "")) + "A\tB\tC\n\n",
    |towers| draw_grid(towers, 4, " ", |disk| format_number(disk, "0")) + "\n",
    |towers| draw_grid(towers, 4, "  ", |disk| format_number(disk, ".")) + "\n",
    |towers| draw_grid(towers, 4, " ", |disk| format_number(disk, "|")),
    |towers| {
        draw_grid(towers, 4, "", |disk| {
            format!("[{}]", format_number(disk, " "))
        }) + "---------\n"
    },
    |towers| {
        format!(
            " A | B | C\n-----------\n{}\n",
            draw_grid(towers, 4, "|", |disk| format!(
                " {} ",
                format_number(disk, "-")
            ))
        )
    },
    |towers| {
        format!(
            "State:\n{}Peg 1   Peg 2   Peg 3\n",
            draw_grid(towers, 4, "", |disk| format!(
                "{:^8}",
                format_number(disk, "|")
            ))
        )
    },
    |towers| {
        draw_grid(towers, 5, " ", |disk| format_bar(disk, "=", "|", "|"))
            + &"-".repeat(35)
            + "\n     A           B           C\n"
    },
    |towers| {
        draw_grid(towers, 4, " ", |disk| format_bar(disk, "*", "*", "")) + &"*".repeat(35) + "\n"
    },
    |towers| draw_grid(towers, 4, " ", |disk| format_bar(disk, "█", "█", "│")) + "\n",
    |towers| draw_grid(towers, 4, " ", |disk| format_bar(disk, "X", "X", "!")) + "\n",
    |towers| {
        draw_grid(towers, 4, " ", |disk| {
            format_bar(disk, "-", &disk.to_string(), "|")
        }) + "=========== =========== ===========\n"
    },
    |towers| {
        draw_grid(towers, 4, " ", |disk| {
            format_bar(disk, &disk.to_string(), "|", "|")
        }) + "\n"
    },
    |towers| draw_grid(towers, 4, " | ", |disk| format!("{:4}", "#".repeat(disk))) + "\n",
    |towers| {
        draw_grid(towers, 4, " ", |disk| {
            let side = "=".repeat(disk.saturating_sub(1));
            format!(
                "{:^11}",
                if disk == 0 {
                    "|".to_owned()
                } else {
                    format!("<{side}{disk}{side}>")
                }
            )
        }) + "\n"
    },
    |towers| format!("{towers:?}\n"),
    |towers| format!("Now: {:?} {:?} {:?}\n\n", towers[0], towers[1], towers[2]),
    |towers| {
        format!(
            "{{'C': {:?}, 'A': {:?}, 'B': {:?}}}\n",
            towers[2], towers[0], towers[1]
        )
    },
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!("{}: {} ", LETTERS[peg], join_disks(disks))
        }) + "\n"
    },
    |towers| draw_rows(towers, |peg, disks| format!("{}={disks:?}, ", LETTERS[peg])) + "\n",
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!("{}: {}\n", LETTERS[peg], join_disks(disks))
        })
    },
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!("{} | {}\n", LETTERS[peg], join_disks(disks))
        }) + "\n"
    },
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!(
                "Rod {}: {}\n",
                peg + 1,
                if disks.is_empty() {
                    "empty".into()
                } else {
                    join_disks(disks)
                }
            )
        })
    },
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!("Tower {} -> {}\n", peg + 1, join_disks(disks.iter().rev()))
        }) + "-----\n"
    },
    |towers| {
        draw_rows(towers, |peg, disks| {
            format!(
                "peg{peg}: {}\n",
                join_disks(disks.iter().chain(&[0; 4]).take(4))
            )
        })
    },
    |towers| draw_rows(towers, |_, disks| format!("{disks:?}\n")) + "\n",
];
