//! Hands results to programs and browsers, as `--json`, `--junit` and `--report` ask.

use std::cell::Cell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde::Serialize;

use super::{items, junit};
use crate::cli::console::{self, Verbosity, shown};
use crate::cli::jobs::source::is_dash;
use crate::cli::outcome::Outcome;
use crate::cli::progress;
use crate::host::{resolved, write_file};
use crate::model::{Error, Result, Setting, json};
use crate::regression::Status;
use crate::regression::diff::Comparer;
use crate::regression::item::{ItemStatus, ReportItem};
use crate::regression::report::{PAGE_NAME, Report};

#[derive(clap::Args)]
pub(crate) struct ResultFlags {
    /// Write index.html and a diff PNG for each change into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Print each figure's name, status and notes instead, one JSON object per line
    #[arg(long)]
    pub json: bool,
    /// Write the results to this file as JUnit XML; - is stdout
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}

/// One line of `--json`. The fields are a promise to scripts.
#[derive(Serialize)]
struct ResultLine<'a> {
    name: &'a str,
    status: String,
    notes: &'a [String],
}

/// What a command found, and what it read to find it.
pub(crate) struct Results<'a> {
    pub items: Vec<ReportItem<'a>>,
    pub comparer: Comparer<'a>,
    pub files_read: Vec<PathBuf>,
    pub verbosity: Verbosity,
}

/// Hands over the results of one run.
pub(crate) struct Publisher<'a> {
    flags: &'a ResultFlags,
    title: &'static str,
    started: Instant,
    has_tried_junit: Cell<bool>,
}

impl ResultFlags {
    pub fn are_given(&self) -> bool {
        self.report.is_some() || self.json || self.junit.is_some()
    }

    /// Whether stdout is for a program, and so has no room for a list.
    pub fn take_stdout(&self) -> bool {
        self.json || self.junit.as_deref().is_some_and(is_dash)
    }

    /// The file for JUnit XML, unless that goes to stdout.
    fn junit_file(&self) -> Option<&Path> {
        self.junit.as_deref().filter(|file| !is_dash(file))
    }

    /// Runs a command that publishes its results. If it stops short of that, the JUnit file says
    /// why, as an earlier one would pass for this run's.
    pub fn publishing(
        &self,
        title: &'static str,
        command: impl FnOnce(&Publisher<'_>) -> Result<Outcome>,
    ) -> Result<Outcome> {
        if self.json && self.junit.as_deref().is_some_and(is_dash) {
            let cause = "--junit - and --json cannot both go to stdout";
            return Err(Error::option(Setting::Junit, cause).with_help("name a file for --junit"));
        }
        if let Some(file) = self.junit_file() {
            junit::refuse_harm(file)?;
        }
        let publisher = Publisher {
            flags: self,
            title,
            started: Instant::now(),
            has_tried_junit: Cell::new(false),
        };
        let outcome = command(&publisher);
        if let Err(error) = &outcome {
            publisher.record_in_junit(error);
        }
        outcome
    }
}

impl Publisher<'_> {
    pub fn publish(&self, results: &Results<'_>) -> Result<()> {
        self.refuse_junit_clash(&results.files_read)?;
        if let Some(folder) = &self.flags.report {
            self.write_report(folder, results)?;
        }
        self.write_junit(&results.items)?;
        if self.flags.json {
            console::output(|out| write_json(out, &results.items))?;
        }
        Ok(())
    }

    fn refuse_junit_clash(&self, files_read: &[PathBuf]) -> Result<()> {
        let Some(file) = self.flags.junit_file() else { return Ok(()) };
        let real = resolved(file);
        if files_read.iter().any(|path| resolved(path) == real) {
            return Err(junit::refusal(file, "an input"));
        }
        if let Some(folder) = &self.flags.report
            && resolved(&folder.join(PAGE_NAME)) == real
        {
            return Err(junit::refusal(file, "the report"));
        }
        Ok(())
    }

    fn write_report(&self, folder: &Path, results: &Results<'_>) -> Result<()> {
        let report = Report {
            folder,
            title: self.title,
            comparer: results.comparer,
            compared: &results.files_read,
        };
        let unchanged = ItemStatus::Compared(Status::Unchanged);
        let differing = results.items.iter().filter(|item| item.status != unchanged).count();
        progress::with_bar(differing, results.verbosity, |bar| {
            report.write(&results.items, &|| bar.follow(|_| ()))
        })?;
        if differing > 0 || results.verbosity == Verbosity::Normal {
            console::remark(format_args!("wrote {}", shown(&folder.join(PAGE_NAME))));
        }
        Ok(())
    }

    fn write_junit(&self, items: &[ReportItem<'_>]) -> Result<()> {
        let Some(file) = &self.flags.junit else { return Ok(()) };
        self.has_tried_junit.set(true);
        let fill =
            |out: &mut dyn Write| junit::write(out, self.title, items, self.started.elapsed());
        if is_dash(file) { console::output(fill) } else { write_file(file, fill) }
    }

    /// Writes the error that stopped a command as its only result.
    fn record_in_junit(&self, error: &Error) {
        if self.has_tried_junit.get() || error.blamed_setting() == Some(Setting::Junit) {
            return;
        }
        if let Err(unwritten) = self.write_junit(&[items::failed(self.title.as_ref(), error)]) {
            console::error(&unwritten);
        }
    }
}

fn write_json(out: &mut dyn Write, items: &[ReportItem<'_>]) -> io::Result<()> {
    for item in items {
        let line =
            ResultLine { name: &item.name, status: item.status.to_string(), notes: &item.notes };
        json::write_line(out, &line)?;
    }
    Ok(())
}
