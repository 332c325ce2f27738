//! How names and numbers map to pegs and disks.

use hanoi_cli::{Puzzle, Verdict};
use hanoi_core::{Numbering, Peg, Position};

use crate::support::*;

#[test]
fn standard_peg_names_are_resolved() {
    let names = [
        "left,Centre,RIGHT",
        "leftmost,middle,rightmost",
        "Source,Auxiliary,Destination",
        "src,tmp,dst",
        "L,M,R",
        "S,A,D",
        "X,Y,Z",
        "first,second,third",
    ];
    assert_syntaxes_parse(
        [
            "Move from the {from} peg to the {to} peg\n",
            "{from} {to}\n",
        ]
        .map(|template| ["", template, ""]),
        &names,
    );

    let templates = [
        "From source {from} to destination {to}\n",
        "{from} -> {to} ({disk})\n",
    ];
    assert_syntaxes_parse(
        templates.map(|template| ["", template, ""]),
        &["left,middle,right"],
    );

    let [start, goal] = [Peg::C, Peg::B].map(|peg| Position::tower(2, peg).unwrap());
    let grader = create_grader(Puzzle::new(start, goal));
    assert_no_mismatch([find_mismatch(
        &grader,
        "source to spare\nsource to target\nspare to target",
        "optimal 3",
    )]);
}

#[test]
fn unknown_peg_names_suggest_labels() {
    for pegs in ["red,green,blue", "links,mitte,rechts", "10,20,30"] {
        let text = format_moves(
            "Move disk {disk} from {from} to {to}\n",
            pegs,
            &generate_solution(3),
        );
        let grade = grade_first_run(&create_grader(create_puzzle(3)).with_hints(), &text);
        assert_eq!(grade.verdict, Verdict::Unreadable, "{pegs}");
        assert!(grade.hint.unwrap().contains("--labels"), "{pegs}");
        assert_no_mismatch([find_mismatch(
            &create_grader(create_labelled_puzzle(3, pegs)),
            &text,
            "optimal 7",
        )]);
    }
}

#[test]
fn arbitrary_labels_are_resolved() {
    let syntaxes = [
        ["", "Move disk {disk} from {from} to {to}\n", ""],
        ["[", "[{disk}, \"{from}\", \"{to}\"],", "]"],
    ];
    let label_sets = [
        "src,aux,dst",
        "T1,T12,T2",
        "left peg,left,the end",
        "Ä,ö,左",
        "30,2,1000",
        "_a,*,+",
    ];
    let check = |labels: &str, syntax| {
        find_syntax_mismatch(
            &create_grader(create_labelled_puzzle(5, labels)),
            syntax,
            &labels.to_uppercase(),
        )
    };
    assert_no_mismatch(
        label_sets
            .iter()
            .flat_map(|labels| syntaxes.map(|syntax| check(labels, syntax))),
    );
    assert_no_mismatch([
        check("x,y,z", ["", "{from}{to} ", ""]),
        check("source,spare,target", ["", "{from},{to}\n", ""]),
    ]);
}

#[test]
fn unknown_pegs_and_out_of_range_disks_are_illegal() {
    let cases = [
        ("A to B\nA to C\nB to C\n", &["C to D", "Z to A"][..]),
        ("1 2\n1 3\n2 3\n", &["3 4", "3 0", "3 4294967297"]),
        ("AB AC BC ", &["CZ"]),
        ("[[1,0,1],[2,0,2],[1,1,2],", &["[1,2,3]]", "[1,2,mars]]"]),
        (
            "from,to\nA,B\nA,C\nB,C\n",
            &["C,Mars", "C,7", "C,", "C,#N/A,bad"],
        ),
    ];
    let grader = create_grader(create_puzzle(2));
    let texts = cases.iter().flat_map(|(solved, last_moves)| {
        last_moves.iter().map(move |last| format!("{solved}{last}"))
    });
    assert_no_mismatch(texts.map(|text| find_mismatch(&grader, &text, "no-such-peg 3")));
    let disks = ["3", "257", "99999999999999999999999"];
    assert_no_mismatch(disks.map(|disk| {
        find_mismatch(
            &grader,
            &format!("Move disk {disk} from A to B"),
            "wrong-disk 0",
        )
    }));
}

#[test]
fn numbering_base_is_inferred_from_early_moves() {
    assert_verdicts(
        2,
        &[
            ("0 0 1\n1 0 2\n0 1 2", "optimal 3"),
            ("1 2\n1 3\n2 0", "no-such-peg 2"),
            ("1 A B\n2 A C\n0 B C", "unreadable at 3"),
        ],
    );
    let position = |text: &str| text.parse().unwrap();
    let reversed = Puzzle {
        numbering: Numbering::LargestFirst,
        ..create_puzzle(2)
    };
    assert_no_mismatch([
        find_mismatch(
            &create_grader(Puzzle {
                start: position("[][2,1][]"),
                ..create_puzzle(2)
            }),
            "1 0\n1 2\n0 2",
            "optimal 3",
        ),
        find_mismatch(
            &create_grader(Puzzle {
                start: position("[][1][2]"),
                ..create_puzzle(2)
            }),
            "1 to 2",
            "optimal 1",
        ),
        find_mismatch(&create_grader(reversed), "2 A B\n1 A C\n2 B C", "optimal 3"),
    ]);
}

#[test]
fn number_without_keyword_is_verified_as_disk() {
    let reversed: Vec<_> = generate_solution(3)
        .iter()
        .map(|played| Move {
            disk: 4 - played.disk,
            ..*played
        })
        .collect();
    // Without a keyword, the number may not be the disk.
    for template in [
        "Move {disk} disk from {from} to {to}\n",
        "{disk}. diski {from} çubuğundan {to} çubuğuna taşı\n",
    ] {
        let [correct, wrong] =
            [&generate_solution(3), &reversed].map(|moves| format_moves(template, "A,B,C", moves));
        assert_verdicts(3, &[(&correct, "optimal 7"), (&wrong, "unreadable at 1")]);
    }
}
