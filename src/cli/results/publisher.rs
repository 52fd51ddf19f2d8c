//! The ways in which `check`, `diff` and `build --check` hand over what they found.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde::Serialize;

use super::junit;
use crate::cli::batch;
use crate::cli::console::{self, shown};
use crate::cli::flags::as_flag;
use crate::cli::jobs::request::Failure;
use crate::cli::jobs::source::is_dash;
use crate::cli::outcome::Outcome;
use crate::host::{resolved, write_file};
use crate::model::{Error, Result, Setting, printable};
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
    pub read: Vec<PathBuf>,
    pub quiet: bool,
}

/// Hands over the results of one run.
pub(crate) struct Publisher<'a> {
    flags: &'a ResultFlags,
    title: &'static str,
    started: Instant,
    has_junit_written: Cell<bool>,
}

pub(crate) fn failed(name: &Path, error: &Error) -> ReportItem<'static> {
    let notes = Vec::from_iter(error.spelled(as_flag).to_string().lines().map(str::to_owned));
    ReportItem {
        name: name.to_string_lossy().into_owned(),
        status: ItemStatus::Failed,
        notes,
        pictures: None,
    }
}

/// Prints why some inputs give no figures, and keeps that for the results.
pub(crate) fn split<T>(jobs: Vec<Result<T, Failure>>) -> (Vec<T>, Vec<ReportItem<'static>>) {
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for job in jobs {
        match job {
            Ok(job) => good.push(job),
            Err(Failure { source, error }) => {
                console::error(&error);
                bad.push(failed(source.name(), &error));
            }
        }
    }
    (good, bad)
}

impl ResultFlags {
    pub fn are_given(&self) -> bool {
        self.report.is_some() || self.json || self.junit.is_some()
    }

    /// Whether stdout is for a program, and so has no room for a list.
    pub fn take_stdout(&self) -> bool {
        self.json || self.junit.as_deref().is_some_and(is_dash)
    }

    /// Runs a command that publishes its results. If it stops short of that, the JUnit file says
    /// why, as an earlier one would pass for this run's.
    pub fn publishing(
        &self,
        title: &'static str,
        command: impl FnOnce(&Publisher<'_>) -> Result<Outcome>,
    ) -> Result<Outcome> {
        match &self.junit {
            Some(file) if is_dash(file) && self.json => {
                return Err(Error::option(
                    Setting::Junit,
                    "--junit - and --json cannot both go to stdout",
                )
                .with_help("name a file for --junit"));
            }
            Some(file) if !is_dash(file) => junit::refuse_harm(file)?,
            _ => {}
        }
        let started = Instant::now();
        let publisher =
            Publisher { flags: self, title, started, has_junit_written: Cell::new(false) };
        let outcome = command(&publisher);
        if let Err(error) = &outcome
            && error.blamed_setting() != Some(Setting::Junit)
            && !publisher.has_junit_written.get()
            && let Err(unwritten) = publisher.write_junit(&[failed(title.as_ref(), error)])
        {
            console::error(&unwritten);
        }
        outcome
    }
}

impl Publisher<'_> {
    fn write_junit(&self, items: &[ReportItem<'_>]) -> Result<()> {
        let Some(file) = &self.flags.junit else { return Ok(()) };
        self.has_junit_written.set(true);
        let fill = |out: &mut dyn std::io::Write| {
            junit::write(out, self.title, items, self.started.elapsed())
        };
        if is_dash(file) { console::output(fill) } else { write_file(file, fill) }
    }

    fn refuse_clash(&self, read: &[PathBuf]) -> Result<()> {
        let Some(file) = self.flags.junit.as_deref().filter(|file| !is_dash(file)) else {
            return Ok(());
        };
        let real = resolved(file);
        if read.iter().any(|path| resolved(path) == real) {
            return Err(junit::refusal(file, "an input"));
        }
        if self
            .flags
            .report
            .as_ref()
            .is_some_and(|folder| resolved(&folder.join(PAGE_NAME)) == real)
        {
            return Err(junit::refusal(file, "the report"));
        }
        Ok(())
    }

    pub fn publish(&self, results: &Results<'_>) -> Result<()> {
        let Results { items, comparer, read, quiet } = results;
        self.refuse_clash(read)?;
        if let Some(folder) = &self.flags.report {
            let report = Report { folder, title: self.title, comparer: *comparer, compared: read };
            let count = items
                .iter()
                .filter(|it| it.status != ItemStatus::Compared(Status::Unchanged))
                .count();
            batch::with_bar(count, *quiet, |bar| report.write(items, &|| bar.inc(1)))?;
            if count > 0 || !quiet {
                console::remark(format_args!("wrote {}", shown(&folder.join(PAGE_NAME))));
            }
        }
        self.write_junit(items)?;
        if !self.flags.json {
            return Ok(());
        }
        console::output(|out| {
            items.iter().try_for_each(|ReportItem { name, status, notes, .. }| {
                crate::model::json::write_line(
                    out,
                    &ResultLine { name, status: status.to_string(), notes },
                )
            })
        })
    }
}

/// A status and a name, with the notes below them.
pub(crate) fn print(status: impl std::fmt::Display, name: &str, notes: &[String]) -> Result<()> {
    console::output(|out| {
        writeln!(out, "{status:<9} {}", printable(name))?;
        notes.iter().try_for_each(|note| writeln!(out, "            {}", printable(note)))
    })
}
