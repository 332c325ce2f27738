#![doc = include_str!("../README.md")]

mod calls;
mod columns;
mod format;
mod labels;
mod layout;
mod moves;
mod output_plan;
mod palette;
mod picture;
mod position_list;
mod printer;
mod puzzle;
#[cfg(feature = "report")]
pub mod report;
mod row_formatter;
mod steps;
mod stream;
mod style;
mod svg;
mod template;
pub mod words;

pub use format::{Format, ParseFormatError};
pub use labels::{LabelError, Labels};
pub use layout::{Layout, columns, picture};
pub use printer::{PrintError, Printer};
pub use puzzle::Puzzle;
pub use style::Style;
pub use svg::svg;
pub use template::{Template, TemplateError, TemplateSegment};
