//! Detection of the pattern of move lines.

use crate::support::*;

const PEG_NAME_SETS: [&str; 3] = ["A,B,C", "0,1,2", "1,2,3"];

#[test]
fn english_patterns_are_detected() {
    let templates = [
        "Move disk {disk} from {from} to {to}\n",
        "Move\tdisk\t{disk}\tfrom\t{from}\tto\t{to}\n",
        "{step}) **Move disk #{disk}** from the rod '{from}' onto the rod '{to}'.\n",
        "Step {step}: move ring {disk} from tower {from} to tower {to}\n",
        "Disk {disk} moves from {from} to {to}; ",
        "Move {disk} from {from} to {to} ",
        "Move {step}: from {from} to {to}\n",
        "Move disk: {from} -> {to}\n",
        "Moving the top disk from peg {from} to peg {to} (now it is free)\n",
        "Move disk {disk} from source {from} to destination peg {to}\n",
        "Move disk {disk} from {from} (the source) to {to}\n",
        "Take disk {disk} from {from} and carry it over to {to}\n",
        "Disk {disk}: {from} → {to}\n",
        "Move Disk-{disk} from Tower-{from} to peg-{to}\n",
        "Move disk {disk} from {from} to {to} ({from} → {to})\n",
        "{from} → {to} (move from {from} to {to})\n",
        "[2027-01-02 10:11:12] Move from \x1b[31m{from}\x1b[0m to {to}\n",
        "Step {step} => {from} to {to} (easy)\n",
        "\\text{{from}} \\to \\text{{to}}\n",
        "{step}. {from} ==> {to}\n",
        "- ${from} \\rightarrow {to}$\n",
        "{to} <- {from}\n",
        "{step}. & {from} \\to {to} \\\\\n\\end{aligned}\n",
        "{from}->{to} (disk {disk}), ",
        "\"{from}>{to}\", ",
        "Move D{disk} from {from} to {to}\n",
        "Move {step} from {from} to {to}\n",
        "Move {step} -> {from} to {to}\n",
        "{step}.{from}->{to}\n",
        "Press Enter to go onMove from {from} to {to}\n",
        "Move disk {disk} from {from} to {to} after {step} ms, all is well\n",
        "  | {step} | disk {disk} | {from} --> {to} |\n",
        "move(disk={disk}, source={from}, target={to})\n",
        "{from} --({step})--> {to}\n",
        "{step}-{from}->{to}\n",
        "{disk}--{from}-->{to}\n",
        "{from} -> {to} ({disk})\n",
        "{from} -> {to} ({step})\n",
        "From {from} to {to} goes {disk}\n",
    ];
    assert_syntaxes_parse(
        templates.map(|template| ["Towers of Hanoi\n", template, "\nDone in 31 moves.\n"]),
        &PEG_NAME_SETS,
    );
    let target_first_templates = [
        "Move disk {disk} to {to} from {from}\n",
        "Move disk {disk} to peg {to}\n",
    ];
    assert_syntaxes_parse(
        target_first_templates.map(|template| ["", template, ""]),
        &["A,B,C", "1,2,3"],
    );
    assert_syntaxes_parse([["", "{from} to {to}, ", "as shown"]], &["a,b,c"]);
}

#[test]
fn patterns_without_english_keywords_are_detected() {
    let templates = [
        "Mueve el disco {disk} de {from} a {to}\n",
        "Mova o anel {disk} da torre {from} para a torre {to}.\n",
        "Déplacer le disque {disk} de {from} vers {to}\n",
        "Zug {step}: Scheibe {disk} von {from} nach {to}\n",
        "Переместить кольцо {disk} со стержня {from} на {to}\n",
        "把{disk}号盘从{from}移到{to}柱\n",
        "円盤{disk}を{from}から{to}へ移動\n",
        "{disk}번 원판을 {from}에서 {to}로 이동\n",
        "Diski {from} çubuğundan {to} çubuğuna taşı\n",
        "Mueve de {from} a {to} ({disk})\n",
        "Mueve de {from} a {to} [0 ms]\n",
        "move({from},{to})\n",
        "{from}-{to}\n",
        "{from}-{to} ",
        "({from},{to}), ",
        "{from} {to}; ",
        "Top of peg {from} goes on peg {to}\n",
        "disk on tower {from} ──► {to}\n",
    ];
    assert_syntaxes_parse(
        templates.map(|template| ["5 Scheiben, 3 Stäbe\n", template, "\nFin: 31\n"]),
        &["A,B,C", "a,b,c", "0,1,2", "1,2,3"],
    );
}

#[test]
fn bare_peg_pairs_are_detected() {
    let templates = [
        "{from} {to}\n",
        "({from}, {to})\n",
        "[{disk}, {from}, {to}],\n",
        "{disk};{from};{to};;\n",
        "\"{disk}\"\t\"{from}\"\t\"{to}\"\n",
        "{step}. {from} {to}\n",
        "{step}) {from} {to}\n",
        "Step {step}: {from} {to}\n",
        "- {from} {to}\n",
        "{disk} {from} {to}\n",
        "{step},{from},{to}\n",
        "{step} {disk} {from} {to}\n",
    ];
    let names = ["A,B,C", "0,1,2", "1,2,3", "left,mid,right"];
    assert_syntaxes_parse(
        templates.map(|template| ["31\n2027-01-02\nno\n", template, ""]),
        &names,
    );
    assert_syntaxes_parse(
        [["Hi\n", "{from}{to} ", ""], ["", "{from}{to}\n", ""]],
        &["A,B,C", "l,m,r"],
    );
    assert_syntaxes_parse(
        [
            ["", "{from} {to} {disk}\n", ""],
            ["[", "('{from}', '{to}', {disk}), ", "]"],
        ],
        &["A,B,C", "left,mid,right"],
    );
}

#[test]
fn template_replaces_detection() {
    let templates = [
        ("Mueve el disco {disk} de {from} a {to}", "A,B,C"),
        ("把{disk}号盘从{from}移到{to}柱", "1,2,3"),
        ("({to}|{from})", "0,1,2"),
        ("{from} {to}", "left,middle,right"),
    ];
    assert_no_mismatch(templates.map(|(template, pegs)| {
        find_syntax_mismatch(
            &create_template_grader(create_puzzle(5), template),
            ["Towers of Hanoi\n[[1,2]]\n", &format!("{template}; "), ""],
            pegs,
        )
    }));
    let grader = create_template_grader(create_puzzle(1), "mueve {from} a {to}");
    assert_no_mismatch([
        find_mismatch(&grader, "A to C", "unreadable"),
        find_mismatch(&grader, "1. mueve   A a E", "no-such-peg 0"),
        find_mismatch(&grader, "mueve A a B\nA to C\nmueve B a C", "solved 2"),
        find_mismatch(
            &grader,
            "mueve A a B\nmueve B en A\nmueve B a C",
            "unreadable at 2",
        ),
    ]);
}

#[test]
fn reported_pattern_works_as_template() {
    let moves = format_moves(
        "{step}) Lege {disk} von {from} auf {to} {{ok}}\n",
        "A,B,C",
        &generate_solution(3),
    );
    let text = format!("Goal: move from A to C\n{moves}");
    let reading = grade_first_run(&create_grader(create_puzzle(3)), &text)
        .reading
        .unwrap();
    assert_eq!(
        (reading.first, reading.last, reading.skipped.len()),
        (Some(2), Some(8), 0)
    );
    assert_no_mismatch([find_mismatch(
        &create_template_grader(create_puzzle(3), &reading.wording.unwrap()),
        &text,
        "optimal 7",
    )]);
}
