//! `gridfig solve`: prints the judges' output, or each case's facts.

use std::path::PathBuf;

use crate::cli::console::{self, Verbosity};
use crate::cli::jobs::source::Source;
use crate::cli::outcome::Outcome;
use crate::model::Result;
use crate::puzzle::Reader;
use crate::spec::InputFlags;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig solve rooms.in > rooms.ans
  gridfig solve --strict data/*.in > /dev/null    validate test data
  gridfig solve --json engines.in")]
pub(crate) struct SolveArguments {
    /// Input files; none, or -, is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each case's facts instead, one JSON object per line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

pub(crate) fn run(arguments: &SolveArguments) -> Result<Outcome> {
    let mut outcome = Outcome::Success;
    if let Some(puzzle) = arguments.reader.puzzle {
        puzzle.refuse_unsolvable()?;
    }
    let flags = InputFlags { reader: arguments.reader, ..InputFlags::default() };
    for source in Source::list(&arguments.files, &flags)? {
        let input = match source.read(&flags, None, Verbosity::Quiet) {
            Ok(input) => input,
            Err(error) => {
                console::error(&error);
                outcome = Outcome::Trouble;
                continue;
            }
        };
        console::output(|out| {
            for case in input.cases() {
                let solution = case.solve();
                if arguments.json {
                    solution.write_json(&source.path.to_string_lossy(), out)?;
                } else {
                    write!(out, "{solution}")?;
                }
            }
            Ok(())
        })?;
    }
    Ok(outcome)
}
