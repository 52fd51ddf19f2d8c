//! Refuses options that ask for what the puzzles to be drawn do not have.

use std::collections::BTreeSet;

use super::checked::{Motion, Spec};
use super::options::Options;
use super::rules::checked_cell;
use super::view::View;
use crate::model::{Error, Result, Setting, message};
use crate::puzzle::Puzzle;
use crate::sketch::{PLAIN_PARTS, ParsedSketch, SurfaceKind};

const PLANE_PARTS: [&str; 3] = ["x-axis", "y-axis", "lines"];

/// What can be hidden of a puzzle.
fn parts_of(puzzle: Puzzle) -> &'static [&'static str] {
    if puzzle == Puzzle::Grid { PLAIN_PARTS } else { puzzle.parts() }
}

/// The names of the parts to hide, each of which some puzzle has.
pub(super) fn hidden_parts(written: &[String]) -> Result<Vec<String>> {
    let puzzles = Puzzle::solvable().chain([Puzzle::Grid]);
    let known: BTreeSet<&str> = puzzles.flat_map(parts_of).copied().chain(PLANE_PARTS).collect();
    let hidden: Vec<String> = written.iter().map(|part| part.trim().to_lowercase()).collect();
    if let Some(part) = hidden.iter().find(|part| !known.contains(part.as_str())) {
        let known: Vec<&str> = known.into_iter().collect();
        return Err(Error::option(Setting::Hide, format!("there is no part `{part}` to hide"))
            .with_help(format!("the parts are {}", known.join(", "))));
    }
    Ok(hidden)
}

impl Options {
    /// Refuses what a sketch's surface does not have.
    pub(super) fn check_suit_surface(&self, sketch: &ParsedSketch) -> Result<()> {
        let is_plane = sketch.surface() == SurfaceKind::Plane;
        if let Some(pixels) = self.cell
            && !is_plane
            && !self.together
        {
            checked_cell(pixels, self.scale_factor())?;
        }
        if let Some(crop) = self.crop
            && (!is_plane || crop.points().is_none())
        {
            sketch.require_grid(
                Setting::Crop,
                "a plane takes numbers, and `if` picks a part of a graph",
            )?;
        }
        if self.view.contains(&View::Input) && sketch.gridless.is_some() {
            let cause = message!(
                Setting::View.set_to(View::Input),
                " has no meaning on a ",
                sketch.surface().noun()
            );
            return Err(
                Error::option(Setting::View, cause).with_help("it has no characters to show")
            );
        }
        Ok(())
    }
}

impl Spec {
    /// Refuses what none of the puzzles has. It is enough for one of them to have teeth or a part.
    pub fn check_suits_any(&self, puzzles: &[Puzzle]) -> Result<()> {
        let Some(&first) = puzzles.first() else { return Ok(()) };
        if self.asks_for_teeth && !puzzles.iter().any(|puzzle| puzzle.has_gears()) {
            return Err(needs_gears(Setting::Teeth));
        }
        let mut known: Vec<&str> =
            puzzles.iter().flat_map(|&puzzle| parts_of(puzzle)).copied().collect();
        if self.views.contains(&View::Input) || self.views.contains(&View::Output) {
            known.extend(PLAIN_PARTS);
        }
        let surface = self.parsed_sketch().map_or(SurfaceKind::Grid, ParsedSketch::surface);
        if surface != SurfaceKind::Grid {
            return self.check_hidden_on(surface);
        }
        let Some(part) = self.look.hidden.iter().find(|part| !known.contains(&part.as_str()))
        else {
            return Ok(());
        };
        let cause = message!(Setting::Hide.set_to(part), " names no part of this puzzle");
        let help = format!("the parts of `{first}` are {}", parts_of(first).join(", "));
        Err(Error::option(Setting::Hide, cause).with_help(help))
    }

    fn check_hidden_on(&self, surface: SurfaceKind) -> Result<()> {
        let known: &[&str] = if surface == SurfaceKind::Plane { &PLANE_PARTS } else { &[] };
        let Some(part) = self.look.hidden.iter().find(|part| !known.contains(&part.as_str()))
        else {
            return Ok(());
        };
        let cause = message!(Setting::Hide.set_to(part), " names no part of a ", surface.noun());
        let help = format!("the parts of a plane are {}; a graph has none", PLANE_PARTS.join(", "));
        Err(Error::option(Setting::Hide, cause).with_help(help))
    }

    /// Refuses the options that mark cells, where a panel's sketch has none.
    pub fn refuse_marks(&self, sketch: &ParsedSketch) -> Result<()> {
        if !self.marks.is_empty() {
            sketch.require_grid(Setting::Mark, "add a sketch line with `label` or `icon`")?;
        }
        if !self.neighbours.is_empty() {
            sketch.require_grid(Setting::Neighbours, "add a sketch line with `line`")?;
        }
        Ok(())
    }

    /// Refuses what every input that is drawn must have.
    pub fn check_suits(&self, puzzle: Puzzle) -> Result<()> {
        if puzzle == Puzzle::Grid && self.views.contains(&View::Output) {
            return Err(Error::option(Setting::View, "a plain grid has no output to show")
                .with_help("to show an answer's table, add the sketch line 'values {answer}'"));
        }
        if self.motion == Motion::Spin && !puzzle.has_gears() {
            return Err(needs_gears(Setting::Spin));
        }
        Ok(())
    }
}

fn needs_gears(setting: Setting) -> Error {
    Error::option(setting, message!(setting, " needs an engine, as nothing else has gears"))
}
