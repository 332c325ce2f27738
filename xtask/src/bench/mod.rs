//! Times each workload against its baseline, and prints a Markdown table.

mod comparison;
mod rows;
mod setup;
mod workload;

use std::fs;

use anyhow::{Result, ensure};

use self::{rows::ROWS, setup::Setup};
use crate::target_directory::{build_baseline, build_cli, create_empty_directory};

/// Runs the rows whose name contains `filter`.
pub fn run(filter: &str) -> Result<()> {
    let rows: Vec<_> = ROWS
        .iter()
        .filter(|row| row.name.contains(filter))
        .collect();
    ensure!(!rows.is_empty(), "no row name contains `{filter}`");
    let setup = Setup {
        cli_path: build_cli("release")?,
        baseline_path: build_baseline()?,
        work_directory: create_empty_directory("bench")?,
    };
    println!("| Workload | Rate | Baseline | Ratio | Target |");
    println!("| --- | ---: | --- | ---: | ---: |");
    for row in rows {
        let comparison = setup.prepare_comparison(row.workload)?;
        let measurement = comparison.measure(&setup.work_directory.join("output"))?;
        let target = match row.target_ratio {
            Some(target) if measurement.ratio < target => format!("{target}×, missed"),
            Some(target) => format!("{target}×"),
            None => String::new(),
        };
        println!(
            "| {} | {} | {} | {:.2}× | {target} |",
            row.name,
            measurement.rate,
            row.workload.baseline_name(),
            measurement.ratio
        );
    }
    Ok(fs::remove_dir_all(setup.work_directory)?)
}
