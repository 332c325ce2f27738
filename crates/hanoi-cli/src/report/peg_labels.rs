//! Names the pegs in a report as the answer names them.

use hanoi_core::{MIN_PEGS, Peg};
use hanoi_render::{Labels, Style};

use crate::model::peg_name::{NameFamily, PegName};
use crate::replay::result::ReplayResult;

const ORDINAL_NAMES: [(u8, &str); 3] =
    [(0, "left"), (1, "middle"), (PegName::LAST_ORDINAL, "right")];
const ROLE_NAMES: [(u8, &str); 3] = [(0, "source"), (1, "spare"), (2, "destination")];

/// The puzzle's style, with the labels of the naming under which `result` was replayed.
pub fn build_style(result: &ReplayResult<'_>) -> Style {
    let task = result.plan.task;
    let naming = result.interpretation.naming;
    let family = result.interpretation.sample_name.family();
    let list_letters = |first: u8| {
        (0..26)
            .map(|index| (index, char::from(first + index).to_string()))
            .collect()
    };
    let list_words =
        |words: [(u8, &str); 3]| words.map(|(index, word)| (index, word.to_owned())).to_vec();
    let names: Vec<(u8, String)> = match family {
        NameFamily::Number => (0..=10)
            .map(|number| (number, number.to_string()))
            .collect(),
        NameFamily::Uppercase => list_letters(b'A'),
        NameFamily::Lowercase => list_letters(b'a'),
        NameFamily::Ordinal if task.terms.peg_count == MIN_PEGS => list_words(ORDINAL_NAMES),
        NameFamily::Role => list_words(ROLE_NAMES),
        _ => Vec::new(),
    };
    let find_name = |peg: &Peg| {
        let is_peg = |index| {
            task.terms.resolve_name(PegName::new(family, index), naming) == Some(peg.index())
        };
        names
            .iter()
            .find(|&&(index, _)| is_peg(index))
            .map(|(_, name)| name)
    };
    let labels: Option<Vec<_>> = task.puzzle.start.pegs().iter().map(find_name).collect();
    let style = task.puzzle.style();
    Style {
        labels: labels
            .and_then(|labels| Labels::new(labels).ok())
            .unwrap_or(style.labels),
        ..style
    }
}
