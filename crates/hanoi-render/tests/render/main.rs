//! Tests of the plain formatters against expected text, and of the printer against the formatters.
#![cfg(test)]

mod cache;
mod calls;
mod drawings;
mod parsing;
mod printer;
mod steps;
mod support;
mod svg;
