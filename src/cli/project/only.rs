//! `--only`: which of a build file's figures a command is about.

use std::path::Path;

use glob::{MatchOptions, Pattern};

use crate::cli::globs;
use crate::cli::jobs::job::{self, Job};
use crate::cli::jobs::naming::Naming;
use crate::cli::jobs::paths::portable;
use crate::cli::jobs::source::Source;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;

#[derive(clap::Args)]
pub(crate) struct Only {
    /// Only the build file's figures whose paths end in this, such as 'maze-*.pdf'; repeatable
    #[arg(long = "only", id = "only", value_name = "GLOB", value_parser = pattern)]
    pub patterns: Vec<Pattern>,
}

fn pattern(text: &str) -> Result<Pattern, String> {
    let text = portable(text);
    let glob = globs::from_shell(as_written(text.trim_start_matches("./")));
    Pattern::new(&glob).map_err(|cause| cause.msg.to_owned())
}

/// `a.pdf` for `a.pdf.png`, which is that figure's name in a baseline.
fn as_written(name: &str) -> &str {
    let Some(written) = name.strip_suffix(".png") else { return name };
    let has_own_ending = [".pdf", ".svg", ".gif"].iter().any(|ending| written.ends_with(ending));
    if has_own_ending { written } else { name }
}

/// Whether a pattern matches a whole name, or what follows one of its slashes.
fn fits(pattern: &Pattern, name: &str) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let mut ending = as_written(name);
    while !pattern.matches_with(ending, options) {
        let Some((_, shorter)) = ending.split_once('/') else { return false };
        ending = shorter;
    }
    true
}

impl Only {
    /// Whether a figure's path, or its name in a baseline, is wanted.
    pub fn takes(&self, name: &str) -> bool {
        self.patterns.is_empty() || self.patterns.iter().any(|pattern| fits(pattern, name))
    }

    fn takes_path(&self, path: &Path) -> bool {
        self.takes(&portable(path))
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
        for &case in &numbers {
            for &step in &numbers {
                if self.takes_path(&naming.path(Numbering { case: Some(case), step: Some(step) })) {
                    return true;
                }
            }
        }
        false
    }

    /// Refuses a pattern that found neither a figure nor one that has `gone`, as a slip would
    /// otherwise pass.
    pub fn refuse_unmatched(&self, jobs: &[Job], gone: &[String]) -> Result<()> {
        for pattern in &self.patterns {
            let is_drawn = job::tasks(jobs).any(|task| fits(pattern, &portable(task.path())));
            if !is_drawn && !gone.iter().any(|name| fits(pattern, name)) {
                let cause = format!("--only {pattern} matches no figure");
                let help = "give the end of a figure's path, such as 'a-1.pdf' or 'out/*'";
                return Err(Error::option(Setting::Only, cause).with_help(help));
            }
        }
        Ok(())
    }
}
