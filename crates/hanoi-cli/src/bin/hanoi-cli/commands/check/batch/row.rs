//! The puzzle and the answer of one batch row.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi_cli::json_text;
use hanoi_core::{MAX_PEGS, MIN_PEGS, ParseError};
use hanoi_render::Labels;
use serde_json::value::RawValue;

use crate::cli::args::PuzzleArgs;
use crate::cli::option_error::{Parameter, format_invalid_value};
use crate::cli::puzzle_options::{PuzzleOptions, PuzzleSpec};
use crate::commands::check::field_value::FieldValue;

/// The values stay JSON text, so that unused keys cost no allocation and numbers lose no digits.
pub struct Row<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Row<'a> {
    pub fn parse(json: &'a str) -> Result<Self> {
        ensure!(
            !json.trim_start().starts_with('['),
            "the row is a list, not a JSON object; `jq -c '.[]'` prints a list's items as rows"
        );
        serde_json::from_str(json).map(Self).map_err(|error| {
            let column = error.column();
            anyhow!("the row is not a JSON object; parsing fails at column {column}")
        })
    }

    /// `None` if the key is missing or null.
    pub fn get_value(&self, key: &str) -> Option<FieldValue> {
        self.get_json(key).map(FieldValue::from_json)
    }

    /// `defaults` supplies each option that the row lacks. An error names the row's key.
    pub fn parse_puzzle(&self, defaults: &PuzzleArgs) -> Result<PuzzleSpec> {
        let puzzle_args = PuzzleArgs {
            from: self.get_text("from").or_else(|| defaults.from.clone()),
            to: self
                .get_text(self.goal_key())
                .or_else(|| defaults.to.clone()),
            pegs: self.parse_peg_count()?.or(defaults.pegs),
            labels: self.parse_labels()?.or_else(|| defaults.labels.clone()),
            numbering: self.parse_choice("numbering")?.or(defaults.numbering),
            rule: self.parse_choice("rule")?.or(defaults.rule),
        };
        let start = self.get_text("start").context("the row has no `start`")?;
        let format_key = |parameter| match parameter {
            Parameter::To => format!("`{}`", self.goal_key()),
            _ => format!("`{}`", parameter.key()),
        };
        PuzzleOptions::new(&puzzle_args)
            .and_then(|options| options.parse_puzzle(&start))
            .map_err(|error| anyhow!("{}", error.display_with(format_key)))
    }

    /// The text to grade. A list of moves is graded as its JSON text.
    pub fn decode_answer(&self) -> Result<Cow<'a, str>> {
        let json = self.get_json("answer").context("the row has no `answer`")?;
        match json_text(json) {
            Some(text) => Ok(Cow::Owned(text)),
            None if json.starts_with('[') => Ok(Cow::Borrowed(json)),
            None => bail!(
                "{}: expected text or a list of moves",
                format_invalid_value("`answer`", json)
            ),
        }
    }

    fn get_json(&self, key: &str) -> Option<&'a str> {
        let json = self.0.get(key)?.get();
        (json != "null").then_some(json)
    }

    fn get_text(&self, key: &str) -> Option<String> {
        self.get_json(key).map(convert_to_argument)
    }

    /// `goal` is a synonym of `to`, which takes precedence.
    fn goal_key(&self) -> &'static str {
        if self.get_json("to").is_none() && self.get_json("goal").is_some() {
            "goal"
        } else {
            "to"
        }
    }

    fn parse_peg_count(&self) -> Result<Option<u8>> {
        let Some(text) = self.get_text("pegs") else {
            return Ok(None);
        };
        text.parse().map(Some).map_err(|_| {
            let prefix = format_invalid_value("`pegs`", &text);
            anyhow!("{prefix}: the peg count must be from {MIN_PEGS} to {MAX_PEGS}")
        })
    }

    /// The value is a list, or text with commas as in `--labels`.
    fn parse_labels(&self) -> Result<Option<Labels>> {
        let Some(json) = self.get_json("labels") else {
            return Ok(None);
        };
        let labels = match serde_json::from_str::<Vec<&RawValue>>(json) {
            Ok(items) => Labels::new(items.iter().map(|item| convert_to_argument(item.get()))),
            Err(_) => convert_to_argument(json).parse(),
        };
        labels
            .map(Some)
            .with_context(|| format_invalid_value("`labels`", json))
    }

    fn parse_choice<T: FromStr<Err = ParseError>>(&self, key: &str) -> Result<Option<T>> {
        let Some(text) = self.get_text(key) else {
            return Ok(None);
        };
        let choice = text.parse().map(Some);
        choice.with_context(|| format_invalid_value(format!("`{key}`"), &text))
    }
}

/// A JSON value as it would be typed on the command line. pandas writes the integer 3 as `3.0`.
fn convert_to_argument(json: &str) -> String {
    json_text(json).unwrap_or_else(|| json.strip_suffix(".0").unwrap_or(json).to_owned())
}
