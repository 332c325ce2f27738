use std::assert_matches;

use hanoi_core::{Algorithm, Move, Numbering, ParseError, Peg, Position, PuzzleError, Rule};
use proptest::prelude::*;

use crate::support::{create_disk, create_position, create_seeded_config};

fn get_parse_error(text: &str) -> ParseError {
    text.parse::<Position>().unwrap_err()
}

#[test]
fn position_syntax_variants_parse() {
    let expected = create_position(3, &[Peg::C, Peg::A, Peg::A]);
    for text in [
        "[[3,2],[],[1]]",
        "[3, 2] [] [1]",
        " [ [3 2], [ ], [1,], ] ",
        "[3,2],[],[1]",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
    assert_eq!(
        Position::parse("[[1,2],[],[3]]", Numbering::LargestFirst),
        Ok(expected)
    );
}

#[test]
fn invalid_position_error_names_disk_or_count() {
    let cases = [
        (
            "[[1,2],[],[]]",
            ParseError::LargerOnSmaller { disk: 2, onto: 1 },
        ),
        ("[[2,1],[1],[]]", ParseError::DuplicateDisk(1)),
        (
            "[[3,1],[],[]]",
            ParseError::DiskOutOfRange {
                disk: 3,
                missing: 2,
            },
        ),
        (
            "[[1,0],[],[]]",
            ParseError::DiskOutOfRange {
                disk: 0,
                missing: 2,
            },
        ),
        ("[[2,1],[]]", PuzzleError::PegCount(2).into()),
        (&"[1]".repeat(11), PuzzleError::PegCount(11).into()),
        (
            &format!("[{}][][]", "1,".repeat(300)),
            PuzzleError::TooManyDisks(300).into(),
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(get_parse_error(text), expected, "{text}");
    }
}

#[test]
fn syntax_error_has_column() {
    assert_matches!(
        get_parse_error("[[2,1],[],[]"),
        ParseError::Syntax { column: 13, .. }
    );
    assert_matches!(
        get_parse_error("[1][][]]"),
        ParseError::Syntax { column: 8, .. }
    );
}

#[test]
fn move_text_round_trips() {
    let expected = Move::new(create_disk(12), Peg::J, Peg::A);
    assert_eq!(expected.to_string().parse(), Ok(expected));
    assert_eq!(" Move DISK 12 from j to a\n".parse(), Ok(expected));
    assert_eq!(
        "disk 1 from A to K".parse::<Move>(),
        Err(ParseError::NotAPeg)
    );
    for text in [
        "",
        "disk 0 from A to B",
        "disk 1 to A from B",
        "disk 1 from A to B now",
    ] {
        assert_eq!(text.parse::<Move>(), Err(ParseError::NotAMove), "{text}");
    }
}

#[test]
fn names_parse_in_any_case_and_errors_list_them() {
    assert_eq!("Cyclic".parse(), Ok(Rule::Cyclic));
    let errors = [
        "x".parse::<Rule>().unwrap_err(),
        "x".parse::<Algorithm>().unwrap_err(),
        "x".parse::<Numbering>().unwrap_err(),
    ];
    let expected = [
        "expected one of classic, adjacent, cyclic",
        "expected one of recursive, iterative",
        "expected one of smallest-first, largest-first",
    ];
    assert_eq!(errors.map(|error| error.to_string()), expected);
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn position_text_round_trips(
        disk_pegs in prop::collection::vec(prop::sample::select(&Peg::ALL), 0..=128),
    ) {
        let position = create_position(10, &disk_pegs);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn parsed_position_has_one_disk_per_number(text in r"(\[[0-4, é]{0,3}\],?){0,5}\]?") {
        if let Ok(position) = text.parse::<Position>() {
            let numbers = text.split(|character: char| !character.is_ascii_digit());
            let number_count = numbers.filter(|digits| !digits.is_empty()).count();
            prop_assert_eq!(number_count, position.disk_count());
        }
    }
}
