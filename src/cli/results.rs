//! The ways in which `check`, `diff` and `build --check` hand over what they found.

use std::io;
use std::path::{Path, PathBuf};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;

use super::batch;
use super::console::{self, shown};
use super::request::Failure;
use crate::error::{Error, Flag, Result};
use crate::files;
use crate::phrase::printable;
use crate::regression::Status;
use crate::regression::diff::Comparer;
use crate::regression::item::{Item, Standing};
use crate::regression::report::{PAGE_NAME, Report};

#[derive(clap::Args)]
pub(super) struct ResultFlags {
    /// Write index.html and a diff PNG for each change into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Print each figure's name, status and notes instead, one JSON object per line
    #[arg(long)]
    pub json: bool,
    /// Write the results to this file as JUnit XML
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
pub(super) struct Results<'a> {
    pub title: &'a str,
    pub items: Vec<Item<'a>>,
    pub comparer: Comparer<'a>,
    pub read: Vec<PathBuf>,
    pub quiet: bool,
}

pub(super) fn failed(name: &Path, error: &Error) -> Item<'static> {
    let notes = Vec::from_iter(error.to_string().lines().map(str::to_owned));
    Item {
        name: name.to_string_lossy().into_owned(),
        standing: Standing::Failed,
        notes,
        pictures: None,
    }
}

/// Prints why some inputs give no figures, and keeps that for the results.
pub(super) fn split<T>(jobs: Vec<Result<T, Failure>>) -> (Vec<T>, Vec<Item<'static>>) {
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

    pub fn publish(&self, results: &Results<'_>) -> Result<()> {
        let Results { title, items, comparer, read, quiet } = results;
        if let Some(file) = &self.junit {
            let real = files::resolved(file);
            if read.iter().any(|path| files::resolved(path) == real) {
                return Err(Error::option(
                    Flag::Output,
                    format!("--junit {} would overwrite an input", shown(file)),
                ));
            }
        }
        if let Some(folder) = &self.report {
            let report = Report { folder, title, comparer: *comparer, compared: read };
            let count = items
                .iter()
                .filter(|it| it.standing != Standing::Compared(Status::Unchanged))
                .count();
            batch::with_bar(count, *quiet, |bar| report.write(items, &|| bar.inc(1)))?;
            if count > 0 || !quiet {
                console::remark(format_args!("wrote {}", shown(&folder.join(PAGE_NAME))));
            }
        }
        if let Some(file) = &self.junit {
            files::write(file, |out| junit(title, items).serialize(out).map_err(io::Error::other))?;
        }
        if !self.json {
            return Ok(());
        }
        console::output(|out| {
            items.iter().try_for_each(|Item { name, standing, notes, .. }| {
                crate::json::write_line(
                    out,
                    &ResultLine { name, status: standing.to_string(), notes },
                )
            })
        })
    }
}

fn junit(title: &str, items: &[Item<'_>]) -> quick_junit::Report {
    // XML has no way to spell these two, nor most control characters.
    let text = |text: &str| printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    let mut suite = TestSuite::new(title);
    for item in items {
        let mut status = match item.standing {
            Standing::Compared(Status::Unchanged) => TestCaseStatus::success(),
            Standing::Compared(_) => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Standing::Failed => TestCaseStatus::non_success(NonSuccessKind::Error),
            Standing::Skipped => TestCaseStatus::skipped(),
        };
        status.set_message(item.standing.to_string());
        status.set_description(Vec::from_iter(item.notes.iter().map(|note| text(note))).join("\n"));
        let mut case = TestCase::new(text(&item.name), status);
        case.set_classname(title);
        suite.add_test_case(case);
    }
    let mut report = quick_junit::Report::new(title);
    report.add_test_suite(suite);
    report
}

/// A status and a name, with the notes below them.
pub(super) fn print(status: impl std::fmt::Display, name: &str, notes: &[String]) -> Result<()> {
    console::output(|out| {
        writeln!(out, "{status:<9} {}", printable(name))?;
        notes.iter().try_for_each(|note| writeln!(out, "            {}", printable(note)))
    })
}
