//! Which values and combinations of options have a meaning.

use std::ops::RangeInclusive;

use super::{Options, View};
use crate::error::{Error, Flag, Result};
use crate::phrase::{counted, grouped};

pub(crate) const MIN_CELL: u32 = 4;
pub(crate) const MAX_CELL: u32 = 512;
pub(crate) const MAX_TEXT_CHARACTERS: usize = 5000;
const MAX_MARKS: usize = 1000;
const GIVES_AWAY: &str = "the puzzle view shows nothing of the solution; leave one of them out";

fn within(flag: Flag, value: Option<u32>, range: RangeInclusive<u32>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = (grouped(range.start()), grouped(range.end()));
    Err(Error::option(flag, format!("--{flag} must be from {least} to {most}, not {value}")))
}

fn short_enough(flag: Flag, text: &str) -> Result<()> {
    if text.chars().count() <= MAX_TEXT_CHARACTERS {
        return Ok(());
    }
    let limit = counted(MAX_TEXT_CHARACTERS, "character");
    Err(Error::limit(format!("the text of --{flag} is past the limit of {limit}")).blaming(flag))
}

fn refuse(flag: Flag, cause: &str, help: &str) -> Result<()> {
    Err(Error::option(flag, cause).with_help(help))
}

impl Options {
    /// Checks what can be checked without an input.
    pub(crate) fn validate(&self) -> Result<()> {
        within(Flag::Cell, self.cell, MIN_CELL..=MAX_CELL)?;
        within(Flag::Width, self.width, 1..=1_000_000)?;
        within(Flag::Columns, self.columns, 1..=1_000_000)?;
        within(Flag::Dpi, self.dpi, 1..=10_000)?;
        within(Flag::Delay, self.delay, 10..=60_000)?;
        self.check_views()?;
        self.check_layout()?;
        self.check_letters()?;
        self.check_annotations()
    }

    /// Checks what matters only where there is a solution for an answer to be compared with.
    pub(crate) fn validate_for_puzzle(&self) -> Result<()> {
        if self.view == Some(View::Puzzle) && self.answer.is_some() {
            return refuse(Flag::Answer, "--view puzzle cannot go with --answer", GIVES_AWAY);
        }
        Ok(())
    }

    fn check_views(&self) -> Result<()> {
        if self.case.as_ref().is_some_and(|cases| cases.0.is_empty() || cases.contains(0)) {
            return refuse(Flag::Case, "--case needs numbers from 1", "cases count from 1");
        }
        if self.view != Some(View::Puzzle) {
            return Ok(());
        }

        if self.steps {
            return refuse(Flag::Steps, "--view puzzle cannot go with --steps", GIVES_AWAY);
        }
        if self.is_animated() {
            return refuse(Flag::View, "--view puzzle cannot go with an animation", GIVES_AWAY);
        }
        Ok(())
    }

    fn check_layout(&self) -> Result<()> {
        if self.width.is_some() && self.cell.is_some() {
            let help = "each sets the size; keep one";
            return refuse(Flag::Width, "--width cannot go with --cell", help);
        }
        if self.is_animated() && self.sheet {
            let help = "for a filmstrip, use --steps --sheet and another format";
            return refuse(Flag::Sheet, "--sheet cannot go with an animation", help);
        }
        if self.columns.is_some() && !self.sheet {
            return refuse(Flag::Columns, "--columns needs --sheet", "add --sheet");
        }
        if self.delay.is_some() && !self.is_animated() {
            return refuse(Flag::Delay, "--delay needs an animation", "add --format gif");
        }
        Ok(())
    }

    fn check_annotations(&self) -> Result<()> {
        short_enough(Flag::Title, self.title.as_deref().unwrap_or(""))?;
        for mark in &self.mark {
            short_enough(Flag::Mark, &mark.label)?;
        }
        if self.mark.len() + self.neighbours.len() > MAX_MARKS {
            let limit = counted(MAX_MARKS, "cell");
            let cause = format!("--mark and --neighbours are past the limit of {limit}");
            return Err(Error::limit(cause).blaming(Flag::Mark));
        }
        Ok(())
    }
}
