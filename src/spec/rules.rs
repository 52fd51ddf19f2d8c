//! Which values and combinations of options have a meaning.

use std::ops::RangeInclusive;

use super::checked::{MAX_CELL, MAX_SCALED_CELL, MIN_CELL, Motion, max_cell};
use super::options::Options;
use super::places::WrittenPlace;
use crate::model::{
    Axes, Error, MAX_TEXT_CHARACTERS, Message, Result, Setting, counted, grouped,
    lettered_axes_advice, message,
};

const MAX_MARKS: usize = 1000;
const GIVES_AWAY: &str =
    "only the solved and explain views draw the solution; leave one of them out";

fn refuse(setting: Setting, cause: impl Into<Message>, help: impl Into<Message>) -> Result<()> {
    Err(Error::option(setting, cause).with_help(help))
}

fn check_range(setting: Setting, value: Option<u32>, range: RangeInclusive<u32>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    if range.contains(&value) {
        return Ok(());
    }
    let least = grouped(range.start());
    let most = grouped(range.end());
    let cause = message!(setting, format!(" must be from {least} to {most}, not {value}"));
    Err(Error::option(setting, cause))
}

/// The cell size of a grid or a graph.
pub(crate) fn checked_cell(pixels: f64, scale: f64) -> Result<u32> {
    if !(f64::from(MIN_CELL)..=f64::from(MAX_CELL)).contains(&pixels) {
        let cause = message!(
            Setting::Cell,
            format!(" must be from {MIN_CELL} to {MAX_CELL}, not {pixels}")
        );
        return Err(Error::option(Setting::Cell, cause));
    }
    if pixels.fract() != 0.0 {
        let cause = message!(Setting::Cell, format!(" must be a whole number, not {pixels}"));
        return Err(Error::option(Setting::Cell, cause).with_help("only a plane takes fractions"));
    }
    if pixels as u32 > max_cell(scale) {
        let product = message!(Setting::Cell, " times ", Setting::Scale);
        let cause = message!(product, " is past the limit of ", grouped(MAX_SCALED_CELL));
        return Err(Error::limit(cause).blaming(Setting::Scale));
    }
    Ok(pixels as u32)
}

fn check_length(setting: Setting, text: &str) -> Result<()> {
    if text.chars().count() <= MAX_TEXT_CHARACTERS {
        return Ok(());
    }
    let limit = counted(MAX_TEXT_CHARACTERS, "character");
    let cause = message!("the text of ", setting, " is past the limit of ", limit);
    Err(Error::limit(cause).blaming(setting))
}

impl Options {
    /// Checks what can be checked without an input.
    pub(crate) fn validate(&self) -> Result<()> {
        check_range(Setting::Width, self.width, 1..=1_000_000)?;
        check_range(Setting::Columns, self.columns, 1..=1_000_000)?;
        check_range(Setting::Every, self.every, 1..=u32::MAX)?;
        check_range(Setting::Dpi, self.dpi, 1..=10_000)?;
        check_range(Setting::Delay, self.delay, 10..=60_000)?;
        self.check_sizes()?;
        self.check_selection()?;
        self.check_views()?;
        self.check_motion()?;
        // A sketch may still name lettered axes.
        if !self.has_sketch() {
            self.check_letters(self.axes.unwrap_or_default())?;
        }
        self.check_annotations()
    }

    /// Checks what matters only where there is a solution for an answer to be compared with.
    pub(super) fn validate_for_puzzle(&self) -> Result<()> {
        if self.answer.is_some() {
            self.require_solution(Setting::Answer, Setting::Answer)?;
        }
        Ok(())
    }

    /// Refuses views of which none draws the solution, as `other` needs one that does.
    fn require_solution(&self, blamed: Setting, other: impl Into<Message>) -> Result<()> {
        if self.shown_views().iter().any(|view| view.is_solved()) {
            return Ok(());
        }
        let views = Setting::View.set_to(self.listed_views());
        refuse(blamed, message!(views, " cannot go with ", other), GIVES_AWAY)
    }

    fn check_sizes(&self) -> Result<()> {
        if self.scale.is_some_and(|scale| scale.fract() != 0.0 || !(1.0..=8.0).contains(&scale)) {
            let cause = message!(Setting::Scale, " must be a whole number from 1 to 8");
            let help = "whole numbers keep every cell on whole pixels; for other sizes, use ";
            return refuse(Setting::Scale, cause, message!(help, Setting::Cell));
        }
        // A sketch or a panel may still make it the unit of a plane.
        if let Some(pixels) = self.cell
            && !self.has_sketch()
            && !self.together
        {
            checked_cell(pixels, self.scale_factor())?;
        }
        if self.text_pixels().is_some_and(|pixels| !(4.0..=400.0).contains(&pixels)) {
            let cause = message!(Setting::TextSize, " must come to 4 to 400 pixels");
            let help = message!("a point is 1/72 of ", Setting::Dpi, ", which is 96 by default");
            return refuse(Setting::TextSize, cause, help);
        }
        if self.width.is_some() && self.cell.is_some() {
            let cause = message!(Setting::Width, " cannot go with ", Setting::Cell);
            return refuse(Setting::Width, cause, "each sets the size; keep one");
        }
        Ok(())
    }

    fn check_selection(&self) -> Result<()> {
        if self.case.as_ref().is_some_and(|cases| cases.0.is_empty() || cases.contains(0)) {
            let cause = message!(Setting::Case, " needs numbers from 1");
            return refuse(Setting::Case, cause, "cases count from 1");
        }
        if self.step.as_ref().is_some_and(|steps| steps.is_empty()) {
            let cause = message!(Setting::Step, " needs numbers");
            return refuse(Setting::Step, cause, "steps count from 0");
        }
        Ok(())
    }

    fn check_views(&self) -> Result<()> {
        for (index, view) in self.view.iter().enumerate() {
            if self.view[index + 1..].contains(view) {
                let cause = message!(Setting::View, " names ", view, " twice");
                return refuse(Setting::View, cause, "name each view once");
            }
        }
        if self.has_steps() && self.sheet && self.view.len() > 1 {
            let help = message!(
                "leave ",
                Setting::Sheet,
                " out to get the views side by side at each step"
            );
            return refuse(Setting::View, "a filmstrip shows one view", help);
        }
        if self.has_steps() {
            let picker = if self.step.is_some() { Setting::Step } else { Setting::Every };
            let steps = if self.steps { Setting::Steps } else { picker };
            self.require_solution(steps, steps)?;
        }
        if self.is_animated() {
            self.require_solution(Setting::View, "an animation")?;
        }
        Ok(())
    }

    /// Checks that the panels and the frames can go together.
    fn check_motion(&self) -> Result<()> {
        if self.spin && !self.is_animated() {
            let help = message!("end the name in .gif; for a still picture, use ", Setting::Teeth);
            return refuse(Setting::Spin, message!(Setting::Spin, " makes a GIF"), help);
        }
        if self.spin && self.has_steps() {
            let cause = message!(Setting::Spin, " cannot go with steps");
            return refuse(Setting::Spin, cause, "it shows the finished engine turning");
        }
        let animates_steps = self.motion() == Motion::Animation;
        if self.together && (self.steps || animates_steps) {
            let cause = "one sheet of several inputs cannot go through the steps";
            let pick = message!("each case has steps of its own; pick some with ", Setting::Step);
            return refuse(Setting::Together, cause, message!(pick, ", or draw the cases apart"));
        }
        if self.sheet && animates_steps {
            let cause = message!(Setting::Sheet, " cannot go with an animation");
            let filmstrip = message!(Setting::Steps, " ", Setting::Sheet);
            let help = message!("for a filmstrip, use ", filmstrip, " and another format");
            return refuse(Setting::Sheet, cause, help);
        }
        if self.columns.is_some() && !self.has_panels() {
            let cause = message!(Setting::Columns, " needs ", Setting::Sheet);
            let help = message!("add ", Setting::Sheet, ", or name several views");
            return refuse(Setting::Columns, cause, help);
        }
        if self.delay.is_some() && !self.is_animated() {
            let cause = message!(Setting::Delay, " needs an animation");
            return refuse(Setting::Delay, cause, message!("add ", Setting::Format.set_to("gif")));
        }
        Ok(())
    }

    pub(super) fn check_letters(&self, axes: Axes) -> Result<()> {
        if axes.has_letters() {
            return Ok(());
        }
        let check = |setting: Setting, place: WrittenPlace| {
            if !place.is_lettered() {
                return Ok(());
            }
            let cause = message!(setting.set_to(place), " needs lettered axes");
            refuse(setting, cause, message!(lettered_axes_advice(), ", such as 2,3"))
        };
        for corner in self.crop.iter().filter_map(|crop| crop.cells()).flatten() {
            check(Setting::Crop, corner)?;
        }
        for mark in &self.mark {
            check(Setting::Mark, mark.place)?;
        }
        for &place in &self.neighbours {
            check(Setting::Neighbours, place)?;
        }
        Ok(())
    }

    fn check_annotations(&self) -> Result<()> {
        check_length(Setting::Title, self.title.as_deref().unwrap_or(""))?;
        for caption in &self.caption {
            check_length(Setting::Caption, caption)?;
        }
        for mark in &self.mark {
            check_length(Setting::Mark, &mark.label)?;
        }
        if self.mark.len() + self.neighbours.len() > MAX_MARKS {
            let both = message!(Setting::Mark, " and ", Setting::Neighbours);
            let cause = message!(both, " are past the limit of ", counted(MAX_MARKS, "cell"));
            return Err(Error::limit(cause).blaming(Setting::Mark));
        }
        Ok(())
    }
}
