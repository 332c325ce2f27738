//! The printer's cache against the plain formatters.

use hanoi_core::{Move, Numbering, Position, Rule, Window};
use hanoi_render::{Format, Style, columns, picture};
use proptest::prelude::*;

use crate::support::{
    create_seeded_config, create_style, format_each_move, generate_searched_solutions,
    generate_solutions, parse_template, print_window, select_window, solve_tower,
    solve_tower_under,
};

/// Asserts that `format` prints what `draw` returns for each position.
fn assert_drawings_match(
    window: Window<'_>,
    format: &Format,
    draw: fn(&Position, &Style) -> String,
    style: &Style,
) {
    let frames = format_each_move(window, |replayed| {
        let description = style.describe_move(replayed.played, replayed.after.disk_count());
        format!(
            "\nMove {}: {description}\n{}",
            replayed.step,
            draw(&replayed.after, style)
        )
    });
    let output = print_window(window, format, style);
    let (_title, rest) = output.split_once('\n').unwrap();
    let (drawings, _footer) = rest.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(drawings, draw(&window.start(), style) + &frames);
    assert!(!output.contains(" \n"));
}

/// Asserts that each line format prints the fields of each move.
fn assert_lines_match(window: Window<'_>, style: &Style) {
    let disk_count = window.start().disk_count();
    let format_state =
        |position: &Position| serde_json::to_string(&style.get_disk_numbers(position)).unwrap();
    for format in [
        Format::Moves,
        Format::Poles,
        Format::Json,
        parse_template("{{{state}}}{step}{disk}"),
    ] {
        let mut expected = String::new();
        if format == Format::Json {
            let step = window.skipped_move_count();
            expected = format!(
                "{{\"step\":{step},\"state\":{}}}\n",
                format_state(&window.start())
            );
        }
        expected += &format_each_move(window, |replayed| {
            let Move { disk, from, to } = replayed.played;
            let step = replayed.step;
            let disk = style.numbering.number(disk, disk_count);
            let [from, to] = [from, to].map(|peg| style.labels.get(peg));
            let state = format_state(&replayed.after);
            let line = match format {
                Format::Moves => format!("Move disk {disk} from {from} to {to}"),
                Format::Poles => format!("Move disk from pole {from} to pole {to}"),
                Format::Json => {
                    let [from, to] = [from, to].map(serde_json::Value::from);
                    format!(
                        r#"{{"step":{step},"disk":{disk},"from":{from},"to":{to},"state":{state}}}"#
                    )
                }
                _ => format!("{{{state}}}{step}{disk}"),
            };
            line + "\n"
        });
        assert_eq!(print_window(window, &format, style), expected);
    }
}

fn assert_formats_match(window: Window<'_>, style: &Style) {
    assert_drawings_match(window, &Format::Columns, columns, style);
    assert_drawings_match(window, &Format::Picture, picture, style);
    assert_lines_match(window, style);
}

/// Styles with the default labels, or with a label that may be long, wide or escaped in JSON.
fn generate_styles() -> impl Strategy<Value = Style> {
    let first_label = prop_oneof!["A", "[a-z\"\\\\左]{2,20}"];
    let numbering = prop::sample::select(&[Numbering::SmallestFirst, Numbering::LargestFirst]);
    (first_label, numbering, prop::bool::weighted(0.3)).prop_map(|(label, numbering, color)| {
        Style {
            numbering,
            color,
            ..create_style(&format!("{label},B,C"))
        }
    })
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn short_windows_match_plain_formatters(
        solution in generate_solutions(),
        offset: u128,
        style in generate_styles(),
    ) {
        assert_formats_match(select_window(&solution, offset, 12), &style);
    }

    #[test]
    fn searched_paths_match_plain_formatters(
        solution in generate_searched_solutions(),
        offset: u128,
        limit in 0..20_u128,
        style in generate_styles(),
    ) {
        assert_formats_match((&solution).into(), &style);
        assert_formats_match(select_window(&solution, offset, limit), &style);
    }
}

#[test]
fn output_of_many_batches_matches_plain_formatters() {
    let style = Style::default();
    for solution in [
        solve_tower(3, 12),
        solve_tower(4, 30),
        solve_tower(10, 60),
        solve_tower_under(Rule::Cyclic, 8),
    ] {
        let window = Window::from(&solution);
        assert_drawings_match(window, &Format::Columns, columns, &style);
        let expected = format_each_move(window, |replayed| format!("{}\n", replayed.after));
        assert_eq!(
            print_window(window, &parse_template("{state}"), &style),
            expected
        );
    }
}

#[test]
fn cached_call_texts_concatenate_to_the_move_list() {
    let style = create_style("a,bb,a much longer label,d");
    for solution in [solve_tower(3, 14), solve_tower(4, 60)] {
        let window = solution.window(77, solution.length() - 200).unwrap();
        let expected = format_each_move(window, |replayed| {
            format!(
                "Move {}\n",
                style.describe_move(replayed.played, replayed.after.disk_count())
            )
        });
        assert_eq!(print_window(window, &Format::Moves, &style), expected);
    }
}

#[test]
fn step_numbers_carry_at_every_power_of_ten_and_reach_the_maximum() {
    let solution = solve_tower(3, 128);
    let before_carries = (1..=38).map(|exponent| 10_u128.pow(exponent) - 3);
    for skip in before_carries.chain([0, 1997, u128::MAX - 3, u128::MAX]) {
        let window = solution.window(skip, 5).unwrap();
        let expected = format_each_move(window, |replayed| format!("step {}\n", replayed.step));
        assert_eq!(
            print_window(window, &parse_template("step {step}"), &Style::default()),
            expected
        );
    }
}

/// The windows are long enough for calls to recur on towers of equal heights.
#[test]
fn patched_calls_match_plain_columns() {
    let reversed_style = Style {
        numbering: Numbering::LargestFirst,
        ..create_style("左,middle,c")
    };
    for (rule, disk_count, skip, style) in [
        (Rule::Classic, 14, 6_000, Style::default()),
        (Rule::Classic, 16, 40_000, reversed_style),
        (Rule::Classic, 128, 10_u128.pow(38) - 900, Style::default()),
        (Rule::Adjacent, 12, 98_000, Style::default()),
        (Rule::Cyclic, 12, 30_000, Style::default()),
    ] {
        let solution = solve_tower_under(rule, disk_count);
        let limit = if disk_count > 100 { 2_000 } else { 9_000 };
        assert_drawings_match(
            solution.window(skip, limit).unwrap(),
            &Format::Columns,
            columns,
            &style,
        );
    }
}

#[test]
fn patched_step_numbers_match_plain_formatting() {
    let style = create_style("a,bb,a much longer label,d");
    let long_prefix = "a prefix that is too long to be stored inline: ";
    for (solution, skip, prefix) in [
        (solve_tower(3, 14), 0, ""),
        (solve_tower(3, 128), u128::MAX - 12_000, long_prefix),
        (solve_tower(4, 70), 900, "#"),
    ] {
        let window = solution.window(skip, 12_000).unwrap();
        let expected = format_each_move(window, |replayed| {
            format!(
                "{prefix}{}:{}\n",
                replayed.step,
                style.labels.get(replayed.played.to)
            )
        });
        let format = parse_template(&format!("{prefix}{{step}}:{{to}}"));
        assert_eq!(print_window(window, &format, &style), expected);
    }
}
