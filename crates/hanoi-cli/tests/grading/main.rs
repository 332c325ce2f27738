//! Tests of the library, from the text of an answer to its grades.
#![cfg(test)]

mod answer_selection;
mod call_traces;
mod coverage;
mod input;
mod large_answers;
mod line_syntax;
mod mutation;
mod naming;
mod own_output;
mod positions;
mod properties;
mod runs;
mod structures;
mod support;
mod verdicts;
