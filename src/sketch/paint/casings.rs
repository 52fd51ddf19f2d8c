//! The edges that set a line off from a ground of its own tone.

use super::cells::CellContents;
use super::palette::{MIN_LINE_CONTRAST, is_faint};
use crate::diagram::{Mark, Patch, PatchForm, Stroke, Trail, Walls};
use crate::model::{Cell, CellList, Colour};
use crate::theme::colour;

/// How much wider than a line its casing is, in cells.
const CASING_WIDTH: f64 = 0.05;

pub(super) struct Casings<'a> {
    pub cells: &'a CellContents<'a>,
    pub has_ramp: bool,
}

impl Casings<'_> {
    pub fn trails(&self, trails: Vec<Trail>) -> Vec<Mark> {
        let theme = self.cells.theme;
        let mut marks = Vec::new();
        for mut trail in trails {
            let line = trail.stroke.colour;
            if is_faint(line, theme) {
                trail.casing = Some(theme[colour::GREY]);
            } else if self.has_ramp || (theme.is_dark() && self.is_lost_on_way(&trail)) {
                // A ramp has every tone, and a dark theme's fills are nearly as bright as its lines.
                trail.casing = Some(theme[colour::PAPER]);
            }
            marks.push(Mark::Trail(trail));
        }
        marks
    }

    pub fn outlines(&self, outlines: Vec<Patch>) -> Vec<Mark> {
        let mut marks = Vec::new();
        for outline in outlines {
            if let (PatchForm::Groups { groups, .. }, Some(edge)) = (&outline.form, outline.edge) {
                let on_ramp = self.has_ramp.then(|| self.cells.theme[colour::PAPER]);
                if let Some(casing) = self.casing_on_floor(edge.colour, &groups[0]).or(on_ramp) {
                    let wider = Stroke::solid(casing, edge.width + CASING_WIDTH);
                    marks.push(Mark::Patch(Patch::outline(outline.form.clone(), wider)));
                }
            }
            marks.push(Mark::Patch(outline));
        }
        marks
    }

    pub fn walls(&self, all: Vec<Walls>) -> Vec<Mark> {
        let mut marks = Vec::new();
        for walls in all {
            if let Some(casing) = self.casing_on_floor(walls.stroke.colour, &walls.cells) {
                let stroke = Stroke::solid(casing, walls.stroke.width + CASING_WIDTH);
                marks.push(Mark::Walls(Walls { stroke, ..walls.clone() }));
            }
            marks.push(Mark::Walls(walls));
        }
        marks
    }

    /// A line of the floor's own tone needs one, unless its cells all have other colours.
    fn casing_on_floor(&self, line: Colour, cells: &CellList) -> Option<Colour> {
        let theme = self.cells.theme;
        let is_lost = is_faint(line, theme) && cells.iter().any(|cell| self.is_lost_on(line, cell));
        is_lost.then(|| theme[colour::GREY])
    }

    fn is_lost_on_way(&self, trail: &Trail) -> bool {
        let grid = &self.cells.terrain.grid;
        let mut way = trail.stops.windows(2).flat_map(|leg| grid.way(leg[0].cell(), leg[1].cell()));
        way.any(|cell| self.is_lost_on(trail.stroke.colour, cell))
    }

    fn is_lost_on(&self, line: Colour, cell: Cell) -> bool {
        line.contrast(self.cells.ground_colour(cell)) < MIN_LINE_CONTRAST
    }
}
