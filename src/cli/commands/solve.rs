//! `gridfig solve`

use std::path::PathBuf;

use crate::cli::console;
use crate::cli::jobs::input_flags::InputFlags;
use crate::cli::jobs::source::Source;
use crate::cli::outcome::Outcome;
use crate::model::Result;
use crate::puzzle::Reader;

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
        let Some(input) = outcome.survive(source.read(&flags, true)) else { continue };
        console::output(|out| {
            input.cases().try_for_each(|case| match arguments.json {
                true => case.solve().write_json(&source.path.to_string_lossy(), out),
                false => write!(out, "{}", case.solve()),
            })
        })?;
    }
    Ok(outcome)
}
