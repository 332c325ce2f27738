//! `--by`: a row of counts for each group of records.

mod table;

use std::collections::{BTreeMap, HashMap};
use std::io;

use hanoi_cli::Verdict;

use self::table::{Cells, Column, Table, TableFormat};
use super::description::{describe_disk_count, describe_problem};
use super::{Reporter, Scope};
use crate::cli::check_args::{CheckArgs, GroupKey};
use crate::commands::check::field_value::FieldValue;
use crate::commands::check::record::{Record, RecordVerdict};

const GRADER_VERDICTS: [Verdict; 5] = [
    Verdict::Optimal,
    Verdict::Solved,
    Verdict::Incomplete,
    Verdict::Illegal,
    Verdict::Unreadable,
];

pub struct GroupedReporter {
    keys: Vec<KeyColumn>,
    subject_key: &'static str,
    has_run_verdicts: bool,
    must_be_optimal: bool,
    format: TableFormat,
    /// By the rank of each key's value, which is the order of the rows.
    groups: BTreeMap<Vec<usize>, Group>,
}

struct KeyColumn {
    key: GroupKey,
    /// The order in which the values first appeared.
    value_ranks: HashMap<FieldValue, usize>,
}

#[derive(Default)]
struct Group {
    key_values: Vec<FieldValue>,
    record_count: usize,
    pass_count: usize,
    verdict_counts: BTreeMap<RecordVerdict, usize>,
    first_problem: Option<String>,
}

impl GroupedReporter {
    pub fn new(args: &CheckArgs, scope: Scope<'_>) -> Self {
        let mut reporter = Self {
            keys: Vec::new(),
            subject_key: scope.subject_key(),
            has_run_verdicts: args.run.is_some(),
            must_be_optimal: args.optimal,
            format: TableFormat::from_args(args),
            groups: BTreeMap::new(),
        };
        for key in &args.by {
            if !reporter.has_key(key) {
                reporter.keys.push(KeyColumn {
                    key: key.clone(),
                    value_ranks: HashMap::new(),
                });
            }
        }
        reporter
    }

    fn has_key(&self, key: &GroupKey) -> bool {
        self.keys.iter().any(|column| column.key == *key)
    }

    /// The problem, after the record's subject and disk count unless the group's keys give them.
    fn describe_problem_in_group(&self, record: &Record) -> String {
        let mut origin = Vec::new();
        if !self.has_key(&GroupKey::Subject) {
            origin.push(record.subject.to_name());
        }
        if !self.has_key(&GroupKey::Disks) {
            origin.extend(describe_disk_count(&record.grade));
        }
        let separator = if origin.is_empty() { "" } else { ": " };
        origin.join(", ") + separator + &describe_problem(record)
    }

    /// The columns after the keys'. New ones go last, because scripts select CSV columns by index.
    fn build_result_columns(&self) -> Vec<Column> {
        let build_verdict_column = |verdict: RecordVerdict| {
            self.build_count_column(&verdict.to_string(), |group| {
                group.verdict_counts.get(&verdict).copied().unwrap_or(0)
            })
        };
        let mut columns = vec![
            self.build_count_column("puzzles", |group| group.record_count),
            self.build_count_column("passed", |group| group.pass_count),
        ];
        columns.extend(
            GRADER_VERDICTS
                .map(RecordVerdict::Graded)
                .map(build_verdict_column),
        );
        let problems = self
            .groups
            .values()
            .map(|group| group.first_problem.clone());
        columns.push(Column::new("problem", Cells::Prose(problems.collect())));
        if self.has_run_verdicts {
            columns
                .extend([RecordVerdict::Timeout, RecordVerdict::Crashed].map(build_verdict_column));
        }
        let pass_rates = self.groups.values().map(Group::pass_rate);
        columns.push(Column::new("pass_rate", Cells::Rates(pass_rates.collect())));
        columns
    }

    fn build_count_column(&self, title: &str, get_count: impl Fn(&Group) -> usize) -> Column {
        let counts = self.groups.values().map(get_count);
        Column::new(title, Cells::Counts(counts.collect()))
    }

    fn build_key_column(&self, key_index: usize, result_columns: &[Column]) -> Column {
        let title = match &self.keys[key_index].key {
            GroupKey::Subject => self.subject_key.to_owned(),
            GroupKey::Disks => "disks".to_owned(),
            // A JSON object must not have two `problem` keys.
            GroupKey::RowKey(key) if result_columns.iter().any(|column| column.title == *key) => {
                format!("row.{key}")
            }
            GroupKey::RowKey(key) => key.clone(),
        };
        let values = self
            .groups
            .values()
            .map(|group| group.key_values[key_index].clone());
        Column::new(&title, Cells::Keys(values.collect()))
    }
}

impl Reporter for GroupedReporter {
    fn write_record(&mut self, record: Record, _output: &mut Vec<u8>) -> io::Result<()> {
        let key_values: Vec<_> = self.keys.iter().map(|key| key.get_value(&record)).collect();
        let ranks: Vec<_> = self
            .keys
            .iter_mut()
            .zip(&key_values)
            .map(|(key, value)| key.assign_rank(value, &record))
            .collect();
        let passes = record.verdict().passes(self.must_be_optimal);
        let has_problem = self
            .groups
            .get(&ranks)
            .is_some_and(|group| group.first_problem.is_some());
        let problem = (!passes && !has_problem).then(|| self.describe_problem_in_group(&record));

        let group = self.groups.entry(ranks).or_insert_with(|| Group {
            key_values,
            ..Group::default()
        });
        group.record_count += 1;
        group.pass_count += usize::from(passes);
        *group.verdict_counts.entry(record.verdict()).or_default() += 1;
        if problem.is_some() {
            group.first_problem = problem;
        }
        Ok(())
    }

    fn write_footer(&mut self, output: &mut Vec<u8>) -> io::Result<()> {
        let result_columns = self.build_result_columns();
        let mut columns: Vec<_> = (0..self.keys.len())
            .map(|key_index| self.build_key_column(key_index, &result_columns))
            .collect();
        columns.extend(result_columns);
        let table = Table {
            columns,
            row_count: self.groups.len(),
        };
        table.write(self.format, output)
    }
}

impl KeyColumn {
    fn get_value(&self, record: &Record) -> FieldValue {
        match &self.key {
            GroupKey::Subject => record.subject.to_value(),
            GroupKey::Disks => FieldValue::from_number(record.grade.disks),
            GroupKey::RowKey(key) => record
                .subject
                .get_field(key)
                .cloned()
                .unwrap_or(FieldValue::Null),
        }
    }

    /// Disk counts ascend, with null last. Other values keep the order of their first appearance.
    fn assign_rank(&mut self, value: &FieldValue, record: &Record) -> usize {
        if self.key == GroupKey::Disks {
            return record.grade.disks.unwrap_or(usize::MAX);
        }
        let next_rank = self.value_ranks.len();
        *self.value_ranks.entry(value.clone()).or_insert(next_rank)
    }
}

impl Group {
    fn pass_rate(&self) -> f64 {
        self.pass_count as f64 / self.record_count as f64
    }
}
