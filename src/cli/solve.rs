//! `gridfig solve`

use std::io::{self, Write};
use std::path::PathBuf;

use super::source::Source;
use super::{Outcome, console};
use crate::error::Result;
use crate::grid::Position;
use crate::puzzle::{Drive, GearState, Group, GroupState, Reader, Solution};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig solve rooms.in > rooms.ans
  gridfig solve --strict data/*.in > /dev/null    validate test data
  gridfig solve --json engines.in")]
pub(super) struct Arguments {
    /// Input files; none, or -, is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each case's facts instead, one JSON object per line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

pub(super) fn run(arguments: &Arguments) -> Result<Outcome> {
    let mut outcome = Outcome::Success;
    for source in Source::list(&arguments.files)? {
        let Some(input) = outcome.survive(source.read(&arguments.reader)) else { continue };
        console::output(|out| {
            input.cases().try_for_each(|case| match arguments.json {
                true => write_facts(out, &source, &case.solve()),
                false => write!(out, "{}", case.solve()),
            })
        })?;
    }
    Ok(outcome)
}

/// Written as it goes, since a large case has millions of positions.
fn write_facts(out: &mut dyn Write, source: &Source, solution: &Solution) -> io::Result<()> {
    let case = solution.case();
    let input = serde_json::Value::from(source.0.to_string_lossy());
    write!(out, r#"{{"input":{input},"case":{},"puzzle":"{}""#, case.number(), case.puzzle())?;
    write!(out, r#","rows":{},"columns":{}"#, case.rows(), case.columns())?;
    if let Some(beam) = solution.beam() {
        for (key, Position { row, column }) in [("entry", beam.entry()), ("exit", beam.exit())] {
            write!(out, r#","{key}":[{row},{column}]"#)?;
        }
        write_positions(out, "bounces", beam.bounces())?;
    }
    if let Some(drive) = solution.drive() {
        write!(out, r#","groups":["#)?;
        for (index, group) in drive.groups().enumerate() {
            out.write_all(if index == 0 { b"" } else { b"," })?;
            write_group(out, drive, &group)?;
        }
        write!(out, "]")?;
    }
    writeln!(out, "}}")
}

fn write_group(out: &mut dyn Write, drive: &Drive, group: &Group<'_>) -> io::Result<()> {
    let state = match group.state() {
        GroupState::Turning => "turning",
        GroupState::Free => "free",
        GroupState::Blocked => "blocked",
    };
    write!(out, r#"{{"state":"{state}""#)?;
    write_positions(out, "gears", group.gears())?;
    write_positions(out, "starters", group.starters())?;
    for (key, state) in
        [("clockwise", GearState::Clockwise), ("counter_clockwise", GearState::CounterClockwise)]
    {
        write_positions(out, key, group.gears().filter(|&gear| drive.state(gear) == Some(state)))?;
    }
    match group.walk() {
        Some(walk) => write_positions(out, "walk", walk.into_iter())?,
        None => write!(out, r#","walk":null"#)?,
    }
    write!(out, "}}")
}

fn write_positions(
    out: &mut dyn Write,
    key: &str,
    positions: impl Iterator<Item = Position>,
) -> io::Result<()> {
    write!(out, r#","{key}":["#)?;
    for (index, Position { row, column }) in positions.enumerate() {
        write!(out, "{}[{row},{column}]", if index == 0 { "" } else { "," })?;
    }
    write!(out, "]")
}
