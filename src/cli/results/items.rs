//! Makes the item of something that failed, and prints items as a list.

use std::fmt::Display;
use std::path::Path;

use crate::cli::console;
use crate::cli::flags::as_flag;
use crate::cli::jobs::request::Failure;
use crate::model::{Error, Result, printable};
use crate::regression::item::{ItemStatus, ReportItem};

pub(crate) fn failed(name: &Path, error: &Error) -> ReportItem<'static> {
    let message = error.spelled(as_flag).to_string();
    ReportItem {
        name: name.to_string_lossy().into_owned(),
        status: ItemStatus::Failed,
        notes: message.lines().map(str::to_owned).collect(),
        pictures: None,
    }
}

pub(crate) fn of_failure<'a>(failure: &Failure) -> ReportItem<'a> {
    failed(failure.source.name(), &failure.error)
}

/// Prints a status and a name, with the notes below them.
pub(crate) fn print(status: impl Display, name: &str, notes: &[String]) -> Result<()> {
    console::output(|out| {
        writeln!(out, "{status:<9} {}", printable(name))?;
        for note in notes {
            writeln!(out, "            {}", printable(note))?;
        }
        Ok(())
    })
}
