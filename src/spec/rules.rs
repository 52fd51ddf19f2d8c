//! Which values and combinations of options have a meaning.

use std::ops::RangeInclusive;

use super::{Options, View};
use crate::model::{Error, Result, Setting, counted, grouped};

pub(crate) const MIN_CELL: u32 = 4;
const MAX_CELL: u32 = 512;
const MAX_SCALED_CELL: u32 = 1024;
pub(crate) const MAX_TEXT_CHARACTERS: usize = 5000;
const MAX_MARKS: usize = 1000;
const GIVES_AWAY: &str =
    "only the solved and explain views draw the solution; leave one of them out";

fn within(flag: Setting, value: Option<u32>, range: RangeInclusive<u32>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = (grouped(range.start()), grouped(range.end()));
    Err(Error::option(
        flag,
        format!("--{} must be from {least} to {most}, not {value}", flag.key()),
    ))
}

fn short_enough(flag: Setting, text: &str) -> Result<()> {
    if text.chars().count() <= MAX_TEXT_CHARACTERS {
        return Ok(());
    }
    let limit = counted(MAX_TEXT_CHARACTERS, "character");
    Err(Error::limit(format!("the text of --{} is past the limit of {limit}", flag.key()))
        .blaming(flag))
}

fn refuse(flag: Setting, cause: &str, help: &str) -> Result<()> {
    Err(Error::option(flag, cause).with_help(help))
}

impl Options {
    /// Checks what can be checked without an input.
    pub(crate) fn validate(&self) -> Result<()> {
        within(Setting::Cell, self.cell, MIN_CELL..=MAX_CELL)?;
        within(Setting::Width, self.width, 1..=1_000_000)?;
        within(Setting::Columns, self.columns, 1..=1_000_000)?;
        within(Setting::Dpi, self.dpi, 1..=10_000)?;
        within(Setting::Delay, self.delay, 10..=60_000)?;
        self.check_sizes()?;
        self.check_views()?;
        self.check_layout()?;
        self.check_letters()?;
        self.check_annotations()
    }

    /// Checks what matters only where there is a solution for an answer to be compared with.
    pub(crate) fn validate_for_puzzle(&self) -> Result<()> {
        match self.unsolved_views() {
            Some(views) if self.answer.is_some() => refuse(
                Setting::Answer,
                &format!("--view {views} cannot go with --answer"),
                GIVES_AWAY,
            ),
            _ => Ok(()),
        }
    }

    /// The largest cell that the scale allows.
    pub(crate) fn max_cell(&self) -> u32 {
        MAX_CELL.min(MAX_SCALED_CELL / self.scale_factor() as u32)
    }

    pub(crate) fn spelled_views(&self) -> String {
        Vec::from_iter(self.shown_views().iter().map(View::to_string)).join(",")
    }

    /// The views as their flag spells them, if none of them draws the solution.
    fn unsolved_views(&self) -> Option<String> {
        (!self.shown_views().iter().any(|view| view.is_solved())).then(|| self.spelled_views())
    }

    fn check_sizes(&self) -> Result<()> {
        if self.scale.is_some_and(|scale| scale.fract() != 0.0 || !(1.0..=8.0).contains(&scale)) {
            let help = "whole numbers keep every cell on whole pixels; for other sizes, use --cell";
            return refuse(Setting::Scale, "--scale must be a whole number from 1 to 8", help);
        }
        if self.cell.is_some_and(|cell| cell > self.max_cell()) {
            let cause =
                format!("--cell times --scale is past the limit of {}", grouped(MAX_SCALED_CELL));
            return Err(Error::limit(cause).blaming(Setting::Scale));
        }
        if self.text_pixels().is_some_and(|pixels| !(4.0..=400.0).contains(&pixels)) {
            let help = "a point is 1/72 of --dpi, which is 96 by default";
            return refuse(Setting::TextSize, "--text-size must come to 4 to 400 pixels", help);
        }
        if self.width.is_some() && self.cell.is_some() {
            let help = "each sets the size; keep one";
            return refuse(Setting::Width, "--width cannot go with --cell", help);
        }
        Ok(())
    }

    fn check_views(&self) -> Result<()> {
        if self.case.as_ref().is_some_and(|cases| cases.0.is_empty() || cases.contains(0)) {
            return refuse(Setting::Case, "--case needs numbers from 1", "cases count from 1");
        }
        if self.step.as_ref().is_some_and(|steps| steps.0.is_empty()) {
            return refuse(Setting::Step, "--step needs numbers", "steps count from 0");
        }
        if let Some(view) =
            self.view.iter().find(|&view| self.view.iter().filter(|&it| it == view).count() > 1)
        {
            return refuse(
                Setting::View,
                &format!("--view names {view} twice"),
                "name each view once",
            );
        }
        let steps = if self.steps { Setting::Steps } else { Setting::Step };
        if self.has_steps() && self.sheet && self.view.len() > 1 {
            let help = "leave --sheet out to get the views side by side at each step";
            return refuse(Setting::View, "a filmstrip shows one view", help);
        }
        let Some(views) = self.unsolved_views() else { return Ok(()) };
        if self.has_steps() {
            return refuse(
                steps,
                &format!("--view {views} cannot go with --{}", steps.key()),
                GIVES_AWAY,
            );
        }
        if self.is_animated() {
            return refuse(
                Setting::View,
                &format!("--view {views} cannot go with an animation"),
                GIVES_AWAY,
            );
        }
        Ok(())
    }

    fn check_layout(&self) -> Result<()> {
        if self.spin && !self.is_animated() {
            let help = "end the name in .gif; for a still picture, use --teeth";
            return refuse(Setting::Spin, "--spin makes a GIF", help);
        }
        if self.spin && self.has_steps() {
            return refuse(
                Setting::Spin,
                "--spin cannot go with steps",
                "it shows the finished engine turning",
            );
        }
        if self.together && (self.steps || (self.is_animated() && !self.spin)) {
            let help =
                "each case has steps of its own; pick some with --step, or draw the cases apart";
            return refuse(
                Setting::Together,
                "one sheet of several inputs cannot go through the steps",
                help,
            );
        }
        if self.is_animated() && self.sheet && !self.spin {
            let help = "for a filmstrip, use --steps --sheet and another format";
            return refuse(Setting::Sheet, "--sheet cannot go with an animation", help);
        }
        if self.columns.is_some() && !self.has_panels() {
            return refuse(
                Setting::Columns,
                "--columns needs --sheet",
                "add --sheet, or name several views",
            );
        }
        if self.delay.is_some() && !self.is_animated() {
            return refuse(Setting::Delay, "--delay needs an animation", "add --format gif");
        }
        Ok(())
    }

    pub(crate) fn has_panels(&self) -> bool {
        self.sheet || self.together || self.view.len() > 1
    }

    fn check_annotations(&self) -> Result<()> {
        short_enough(Setting::Title, self.title.as_deref().unwrap_or(""))?;
        for caption in &self.caption {
            short_enough(Setting::Caption, caption)?;
        }
        for mark in &self.mark {
            short_enough(Setting::Mark, &mark.label)?;
        }
        if self.mark.len() + self.neighbours.len() > MAX_MARKS {
            let limit = counted(MAX_MARKS, "cell");
            let cause = format!("--mark and --neighbours are past the limit of {limit}");
            return Err(Error::limit(cause).blaming(Setting::Mark));
        }
        Ok(())
    }
}
