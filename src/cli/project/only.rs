//! `--only`: which of a build file's figures a command is about.

use std::path::Path;

use glob::{MatchOptions, Pattern};

use crate::cli::commands::ownership::portable;
use crate::cli::jobs::job::{self, Job, Naming};
use crate::cli::jobs::source::Source;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;

#[derive(clap::Args)]
pub(crate) struct Only {
    /// Only the build file's figures whose paths end in this, such as 'maze-*.pdf'; repeatable
    #[arg(long = "only", id = "only", value_name = "GLOB", value_parser = pattern)]
    pub patterns: Vec<Pattern>,
}

/// As in a shell, `[^2]` is any character but `2`.
fn pattern(text: &str) -> Result<Pattern, String> {
    let text = portable(text.as_ref());
    let glob = as_written(text.trim_start_matches("./")).replace("[^", "[!");
    Pattern::new(&glob).map_err(|cause| cause.msg.to_owned())
}

/// `a.pdf` for `a.pdf.png`, which is that figure's name in a baseline.
fn as_written(name: &str) -> &str {
    const ENDINGS: [&str; 3] = [".pdf", ".svg", ".gif"];
    let written = name.strip_suffix(".png");
    written.filter(|written| ENDINGS.iter().any(|ending| written.ends_with(ending))).unwrap_or(name)
}

fn fits(pattern: &Pattern, name: &str) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let path = as_written(name);
    let mut endings = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]).chain([path]);
    endings.any(|ending| pattern.matches_with(ending, options))
}

impl Only {
    /// Whether a figure's path, or its name in a baseline, is wanted.
    pub fn takes(&self, name: &str) -> bool {
        self.patterns.is_empty() || self.patterns.iter().any(|pattern| fits(pattern, name))
    }

    fn takes_path(&self, path: &Path) -> bool {
        self.takes(&portable(path.as_os_str()))
    }

    /// Drops the figures of a job that are not wanted.
    pub fn narrow(&self, job: &mut Job) {
        if !self.patterns.is_empty() {
            let naming = &job.naming;
            job.figures.retain(|numbering| self.takes_path(&naming.path(numbering)));
        }
    }

    /// Whether an input that failed could have given a figure that is wanted. Its cases and steps
    /// are unknown, so the first ones and any that a pattern names are tried.
    pub fn may_take(&self, naming: &Naming, source: &Source) -> bool {
        let naming = naming.for_source(source);
        let mut numbers = vec![0, 1];
        for pattern in &self.patterns {
            let digits = pattern.as_str().split(|next: char| !next.is_ascii_digit());
            numbers.extend(digits.filter_map(|digits| digits.parse::<usize>().ok()));
        }
        numbers.iter().any(|&case| {
            let takes_step = |&step: &usize| {
                self.takes_path(&naming.path(Numbering { case: Some(case), step: Some(step) }))
            };
            numbers.iter().any(takes_step)
        })
    }

    /// Refuses a pattern that found neither a figure nor one that has `gone`, as a slip would
    /// otherwise pass.
    pub fn refuse_unmatched(&self, jobs: &[Job], gone: &[String]) -> Result<()> {
        for pattern in &self.patterns {
            let is_drawn =
                job::tasks(jobs).any(|task| fits(pattern, &portable(task.path().as_os_str())));
            if !is_drawn && !gone.iter().any(|name| fits(pattern, name)) {
                let error =
                    Error::option(Setting::Only, format!("--only {pattern} matches no figure"));
                return Err(error
                    .with_help("give the end of a figure's path, such as 'a-1.pdf' or 'out/*'"));
            }
        }
        Ok(())
    }
}
