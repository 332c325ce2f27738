//! Generates correct answers and applies one defect to each. The simulator decides what is correct.

use hanoi_cli::Verdict;
use proptest::{prelude::*, sample::Index, sample::select};

use crate::support::*;

const TEMPLATES: &[&str] = &[
    "Move disk {disk} from {from} to {to}",
    "Move disk {disk} from rod {from} to rod {to}:",
    "{step}. Move disk {disk} from peg {from} to peg {to}.",
    "Step {step}: move from {from} to {to} (disk {disk})",
    "### Move disk {disk} from {from} to {to}",
    "Disk {disk}: {from} -> {to}",
    "Mueve el disco {disk} de {from} a {to}",
    "Move the top disk from {from} to {to}",
    "{from} -> {to}",
];
const PEG_NAME_SETS: &[&str] = &["A,B,C", "1,2,3", "0,1,2", "left,middle,right", "X,Y,Z"];
const PROMPTS: &[&str] = &[
    "",
    "Towers of Hanoi\n\n",
    "Enter the number of disks: ",
    "How many disks? \n",
];
const FOOTERS: &[&str] = &["", "\nDone.\n", "Total moves: {count}\n"];

#[derive(Clone, Copy, Debug)]
enum Defect {
    OmittedMove,
    RepeatedMove,
    ReversedMove,
    WrongTarget,
    WrongDisk,
    SwappedMoves,
    TruncatedLine,
    StalePosition,
    MissingDisk,
    OutOfRangeDisk,
}

const MOVE_DEFECTS: &[Defect] = &[
    Defect::OmittedMove,
    Defect::RepeatedMove,
    Defect::ReversedMove,
    Defect::WrongTarget,
    Defect::WrongDisk,
    Defect::SwappedMoves,
    Defect::TruncatedLine,
];
const POSITION_DEFECTS: &[Defect] = &[
    Defect::StalePosition,
    Defect::MissingDisk,
    Defect::OutOfRangeDisk,
];

#[derive(Clone, Debug)]
struct Answer {
    disk_count: usize,
    template: &'static str,
    peg_names: &'static str,
    prompt: &'static str,
    footer: &'static str,
    layout: Option<Layout>,
    moves: Vec<Move>,
    /// The position after each move.
    positions: Vec<Towers>,
    /// The index of a move whose line lacks its target.
    truncated_index: Option<usize>,
}

impl Answer {
    fn format(&self) -> String {
        let lines = format_moves(&format!("{}\n", self.template), self.peg_names, &self.moves);
        let mut text = self.prompt.to_owned();
        for (index, line) in lines.lines().enumerate() {
            let target_name = self
                .peg_names
                .split(',')
                .nth(self.moves[index].target)
                .unwrap();
            let is_truncated = self.truncated_index == Some(index);
            text += if is_truncated {
                line.rsplit_once(target_name).unwrap().0
            } else {
                line
            };
            text.push('\n');
            text.extend(self.layout.map(|draw| draw(&self.positions[index])));
        }
        text + &self
            .footer
            .replace("{count}", &self.moves.len().to_string())
    }

    /// Applies `defect` to the move or position at `index`. Returns whether the answer is then wrong.
    fn apply_defect(&mut self, defect: Defect, index: usize) -> bool {
        let Move {
            disk,
            source,
            target,
        } = self.moves[index];
        // `Enter the number of disks: A -> C` is as much a title as a move.
        let may_be_title =
            index == 0 && self.prompt.ends_with(' ') && !self.template.contains("{disk}");
        match defect {
            Defect::RepeatedMove if may_be_title => return false,
            Defect::OmittedMove => drop(self.moves.remove(index)),
            Defect::RepeatedMove => self.moves.insert(index, self.moves[index]),
            Defect::ReversedMove => self.moves[index] = Move::new(disk, target, source),
            Defect::WrongTarget => self.moves[index].target = 3 - source - target,
            Defect::WrongDisk if !self.template.contains("{disk}") => return false,
            Defect::WrongDisk => self.moves[index].disk = disk % self.disk_count + 1,
            Defect::SwappedMoves => self.moves.swap(index, index.saturating_sub(1)),
            Defect::TruncatedLine => {
                // The line is a copy, so the answer would pass if it were dropped.
                self.moves.insert(index, self.moves[index]);
                self.positions.insert(index, self.positions[index].clone());
                self.truncated_index = Some(index + 1);
                return true;
            }
            Defect::StalePosition | Defect::MissingDisk | Defect::OutOfRangeDisk => {
                let towers = &mut self.positions[index];
                towers[target].pop();
                match defect {
                    Defect::StalePosition => towers[source].push(disk),
                    Defect::OutOfRangeDisk => towers[target].push(self.disk_count + 1),
                    _ => {}
                }
                return true;
            }
        }
        self.positions = list_positions(self.disk_count, &self.moves).split_off(1);
        !is_solution(self.disk_count, &self.moves)
    }
}

fn any_answer(layouts: impl Strategy<Value = Option<Layout>>) -> impl Strategy<Value = Answer> {
    let parts = (
        3..=4_usize,
        select(TEMPLATES),
        select(PEG_NAME_SETS),
        select(PROMPTS),
        select(FOOTERS),
        layouts,
    );
    parts.prop_map(
        |(disk_count, template, peg_names, prompt, footer, layout)| {
            let moves = generate_solution(disk_count);
            let positions = list_positions(disk_count, &moves).split_off(1);
            Answer {
                disk_count,
                template,
                peg_names,
                prompt,
                footer,
                layout,
                moves,
                positions,
                truncated_index: None,
            }
        },
    )
}

fn verify_defect_is_detected(
    mut answer: Answer,
    defect: Defect,
    index: Index,
) -> Result<(), TestCaseError> {
    let grader = create_grader(create_puzzle(answer.disk_count));
    let text = answer.format();
    let grade = grade_first_run(&grader, &text);
    prop_assert_eq!(
        grade.verdict,
        Verdict::Optimal,
        "{:?}\n{}",
        grade.problem,
        text
    );

    if answer.apply_defect(defect, index.index(answer.moves.len())) {
        let text = answer.format();
        prop_assert!(
            !grade_first_run(&grader, &text).verdict.passes(),
            "{}",
            text
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(configure_cases(1000))]

    #[test]
    fn answer_with_a_move_defect_does_not_pass(
        answer in any_answer(prop::option::of(select(LAYOUTS))),
        defect in select(MOVE_DEFECTS),
        index: Index,
    ) {
        verify_defect_is_detected(answer, defect, index)?;
    }

    #[test]
    fn answer_with_a_position_defect_does_not_pass(
        answer in any_answer(select(LAYOUTS).prop_map(Some)),
        defect in select(POSITION_DEFECTS),
        index: Index,
    ) {
        verify_defect_is_detected(answer, defect, index)?;
    }
}
