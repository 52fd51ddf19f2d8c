//! `--only`: which of a build file's figures a command is about.

use std::path::Path;

use glob::{MatchOptions, Pattern};

use super::ownership::portable;
use super::plan::{Job, Naming};
use super::source::Source;
use crate::error::{Error, Flag, Result};
use crate::options::Format;
use crate::plan::Numbering;

#[derive(clap::Args)]
pub(super) struct Only {
    /// Only the build file's figures whose paths end in this, such as 'maze-*.pdf'; repeatable
    #[arg(long = "only", id = "only", value_name = "GLOB", value_parser = pattern)]
    pub patterns: Vec<Pattern>,
}

/// As in a shell, `[^2]` is any character but `2`.
fn pattern(text: &str) -> Result<Pattern, String> {
    let text = portable(text.as_ref()).trim_start_matches("./").replace("[^", "[!");
    Pattern::new(&text).map_err(|cause| cause.msg.to_owned())
}

impl Only {
    /// Whether a figure's path, or its name in a baseline, is wanted.
    pub fn takes(&self, name: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let in_baseline = format!("{name}.png");
        let mut spellings = vec![name];
        match name.strip_suffix(".png") {
            Some(written) if Format::of(Path::new(written)).is_some() => spellings.push(written),
            Some(_) => {}
            None => spellings.push(&in_baseline),
        }
        let mut endings = Vec::new();
        for spelling in spellings {
            endings.push(spelling);
            endings.extend(spelling.match_indices('/').map(|(slash, _)| &spelling[slash + 1..]));
        }
        let fits =
            |pattern: &Pattern| endings.iter().any(|ending| pattern.matches_with(ending, options));
        self.patterns.is_empty() || self.patterns.iter().any(fits)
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

    /// Whether an input that failed could have given a figure that is wanted. Its cases and steps are
    /// unknown, so the first ones and any that a pattern names are tried.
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

    /// Refuses patterns that found nothing, as a slip in one would otherwise pass.
    pub fn refuse_unmatched(&self, found: impl Iterator<Item = String> + Clone) -> Result<()> {
        for pattern in &self.patterns {
            let alone = Self { patterns: vec![pattern.clone()] };
            if !found.clone().any(|name| alone.takes(&name)) {
                return Err(Error::option(
                    Flag::Only,
                    format!("--only {pattern} matches no figure"),
                )
                .with_help(
                    "give the end of a figure's path, such as 'maze-1.pdf' or 'figures/*'",
                ));
            }
        }
        Ok(())
    }
}
