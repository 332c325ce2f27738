//! The `columns` and `picture` formatters.

use hanoi_core::{Numbering, Position};
use hanoi_render::{Format, Style, columns, picture};

use crate::support::{create_style, print_window, solve_tower};

fn strip_escapes(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first_part = parts.next().unwrap().to_owned();
    parts.fold(first_part, |stripped, part| {
        stripped + part.split_once('m').unwrap().1
    })
}

#[test]
fn column_cells_fit_the_widest_label_in_terminal_columns() {
    let style = Style {
        numbering: Numbering::LargestFirst,
        ..create_style("左,b,右")
    };
    let drawing = columns(&"[[3],[2,1],[]]".parse().unwrap(), &style);
    assert_eq!(drawing, "    3\n 1  2\n== == ==\n左  b 右\n");
}

#[test]
fn picture_cells_fit_the_widest_label_in_terminal_columns() {
    let drawing = picture(&"[1][][]".parse().unwrap(), &create_style("左,b,four"));
    assert_eq!(
        drawing,
        "  |     |     |\n =|=    |     |\n-----------------\n 左     b   four\n"
    );
}

#[test]
fn color_adds_only_escape_sequences() {
    let position: Position = "[10,9,4,1][8,7,2][6,5,3]".parse().unwrap();
    let colored_style = Style {
        color: true,
        ..Style::default()
    };
    for draw in [columns, picture] {
        let colored = draw(&position, &colored_style);
        assert_eq!(colored.matches("\x1b[38;5;").count(), 10);
        assert_eq!(strip_escapes(&colored), draw(&position, &Style::default()));
    }
}

#[test]
fn zero_disks_print_only_the_base_and_labels() {
    let output = print_window(&solve_tower(3, 0), &Format::Columns, &Style::default());
    assert_eq!(output, "Start\n= = =\nA B C\n\nSolved in 0 moves.\n");
}

#[test]
fn header_and_footer_of_a_window_give_its_step_numbers() {
    let solution = solve_tower(3, 2);
    let output = print_window(
        solution.window(1, 0).unwrap(),
        &Format::Columns,
        &Style::default(),
    );
    assert_eq!(
        output,
        "After move 1\n2 1\n= = =\nA B C\n\nStopped after move 1 of 3.\n"
    );
}
