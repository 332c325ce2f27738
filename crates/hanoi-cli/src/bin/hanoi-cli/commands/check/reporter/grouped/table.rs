//! A complete table, written as aligned text, CSV or JSON Lines.

use std::io::{self, Write};

use hanoi_render::words::visible;
use serde::Serializer;
use unicode_width::UnicodeWidthStr;

use crate::cli::check_args::CheckArgs;
use crate::commands::check::field_value::FieldValue;
use crate::commands::check::reporter::{csv, json};

const COLUMN_GAP: &str = "  ";

#[derive(Clone, Copy)]
pub enum TableFormat {
    Text,
    Csv,
    Json,
}

pub struct Table {
    pub columns: Vec<Column>,
    pub row_count: usize,
}

pub struct Column {
    pub title: String,
    cells: Cells,
}

pub enum Cells {
    Keys(Vec<FieldValue>),
    Counts(Vec<usize>),
    /// From 0 to 1.
    Rates(Vec<f64>),
    /// Text of any width, which the text format therefore prints last.
    Prose(Vec<Option<String>>),
}

impl TableFormat {
    pub fn from_args(args: &CheckArgs) -> Self {
        if args.json {
            Self::Json
        } else if args.csv {
            Self::Csv
        } else {
            Self::Text
        }
    }
}

impl Table {
    pub fn write(&self, format: TableFormat, output: &mut Vec<u8>) -> io::Result<()> {
        match format {
            TableFormat::Text => self.write_text(output),
            TableFormat::Csv => self.write_csv(output),
            TableFormat::Json => self.write_json(output),
        }
    }

    fn write_text(&self, output: &mut Vec<u8>) -> io::Result<()> {
        let mut columns: Vec<_> = self.columns.iter().collect();
        columns.sort_by_key(|column| matches!(column.cells, Cells::Prose(_)));
        let column_lines: Vec<_> = columns.into_iter().map(Column::format_lines).collect();
        for line_index in 0..=self.row_count {
            let cells: Vec<_> = column_lines
                .iter()
                .map(|lines| &*lines[line_index])
                .collect();
            writeln!(output, "{}", cells.join(COLUMN_GAP).trim_end())?;
        }
        Ok(())
    }

    fn write_csv(&self, output: &mut Vec<u8>) -> io::Result<()> {
        csv::write_header(self.columns.iter().map(|column| &*column.title), output)?;
        for row_index in 0..self.row_count {
            let cells = self
                .columns
                .iter()
                .map(|column| column.get_value(row_index));
            csv::write_row(cells, output)?;
        }
        Ok(())
    }

    fn write_json(&self, output: &mut Vec<u8>) -> io::Result<()> {
        for row_index in 0..self.row_count {
            let entries = self
                .columns
                .iter()
                .map(|column| (&column.title, column.get_value(row_index)));
            json::create_serializer(output).collect_map(entries)?;
            writeln!(output)?;
        }
        Ok(())
    }
}

impl Column {
    pub fn new(title: &str, cells: Cells) -> Self {
        Self {
            title: title.into(),
            cells,
        }
    }

    fn get_value(&self, row_index: usize) -> FieldValue {
        match &self.cells {
            Cells::Keys(values) => values[row_index].clone(),
            Cells::Counts(counts) => FieldValue::Number(counts[row_index].to_string()),
            Cells::Rates(rates) => FieldValue::Number(rates[row_index].to_string()),
            Cells::Prose(texts) => FieldValue::from_text(texts[row_index].clone()),
        }
    }

    /// The title and then each cell, aligned.
    fn format_lines(&self) -> Vec<String> {
        let mut lines = vec![visible(&self.title)];
        match &self.cells {
            Cells::Keys(values) => lines.extend(values.iter().map(format_key)),
            Cells::Counts(counts) => lines.extend(counts.iter().map(usize::to_string)),
            Cells::Rates(rates) => lines.extend(rates.iter().map(|rate| format!("{rate:.3}"))),
            Cells::Prose(texts) => {
                lines.extend(texts.iter().cloned().map(Option::unwrap_or_default));
            }
        }
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        for line in &mut lines {
            let padding = " ".repeat(width - line.width());
            match self.cells {
                Cells::Keys(_) => line.push_str(&padding),
                Cells::Counts(_) | Cells::Rates(_) => line.insert_str(0, &padding),
                Cells::Prose(_) => {}
            }
        }
        lines
    }
}

fn format_key(value: &FieldValue) -> String {
    value.to_text().unwrap_or_else(|| "null".into())
}
