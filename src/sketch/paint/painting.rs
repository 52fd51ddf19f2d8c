//! Paints each evaluation on a grid with the code for its kind, and stacks the results into a diagram.

use rustc_hash::FxHashMap;

use super::beams::add_mirrors;
use super::casings::Casings;
use super::cells::{Backdrop, CellContents};
use super::label_grounds::add_grounds;
use super::line::LineToPaint;
use super::stand_ins::add_stand_ins;
use super::value_colours::ValueColours;
use super::walls::own_walls;
use crate::diagram::{
    Diagram, Layer, LegendEntry, Mark, Patch, ScaleKey, Scales, Swatch, Trail, Walls, Wording,
};
use crate::model::GridLines;
use crate::sketch::eval::{Evaluation, Summary};
use crate::sketch::syntax::{
    Filling, IconStyle, Ink, LineStyle, PathStyle, RegionsStyle, TextStyle, ValuesStyle,
};

/// What has been painted so far, by kind. Within a kind, a later line lies on top.
pub(crate) struct Painting<'a> {
    pub(super) cells: CellContents<'a>,
    pub(super) summary: &'a Summary,
    pub(super) scales: &'a Scales,
    /// By the statement that says how they are coloured, the inks of the values so far needed.
    pub(super) value_colours: FxHashMap<usize, ValueColours<'a>>,
    /// They lie under the grid lines.
    pub(super) areas: Vec<Mark>,
    pub(super) pieces: Vec<Mark>,
    pub(super) walls: Vec<Walls>,
    /// A beam may fill the grid, and beams of two colours may share a cell, so each is a layer.
    pub(super) beams: Vec<Layer>,
    pub(super) trails: Vec<Trail>,
    /// They lie over text and icons.
    pub(super) outlines: Vec<Patch>,
    pub(super) wording: Wording,
    pub(super) legend: Vec<LegendEntry>,
    pub(super) has_ramp: bool,
    pub(super) has_mirrors: bool,
}

impl<'a> Painting<'a> {
    pub fn new(cells: CellContents<'a>, summary: &'a Summary, scales: &'a Scales) -> Self {
        Self {
            walls: own_walls(cells.terrain, cells.theme),
            cells,
            summary,
            scales,
            value_colours: FxHashMap::default(),
            areas: Vec::new(),
            pieces: Vec::new(),
            beams: Vec::new(),
            trails: Vec::new(),
            outlines: Vec::new(),
            wording: Wording::default(),
            legend: Vec::new(),
            has_ramp: false,
            has_mirrors: false,
        }
    }

    /// The methods for verbs that change cells are in `cell_verbs.rs`, and the others in
    /// `shapes.rs`.
    pub fn paint(&mut self, line: LineToPaint<'_>, evaluation: &Evaluation) {
        let pen = |style: LineStyle| line.pen(style);
        let lettering = |style: TextStyle| TextStyle { ink: line.ink.or(style.ink), ..style };
        match evaluation {
            Evaluation::Nothing
            | Evaluation::NoRoute
            | Evaluation::Caption(_)
            | Evaluation::Open { .. }
            | Evaluation::Written { .. }
            | Evaluation::OnPlane(_)
            | Evaluation::OnGraph(_) => {}
            Evaluation::Fill { cells, filling, opacity } => {
                self.has_ramp |= matches!(line.ink, Some(Ink::Ramp(_)));
                let filling = line.ink.map_or(*filling, |ink| Filling::Plain(Some(ink)));
                self.fill(line, cells, filling, *opacity)
            }
            Evaluation::Block { cells } => self.block(line, cells),
            Evaluation::Text { cells, text, style } => {
                self.text(line, cells, text.as_ref(), lettering(*style))
            }
            Evaluation::CornerText { cells, text, corner, style } => {
                self.corner_text(line, cells, text, *corner, lettering(*style))
            }
            Evaluation::Labels { style, .. } => {
                self.add_wording(line, evaluation, style.text.ink);
                self.list(line, line.label_swatch(*style, self.cells.theme));
            }
            Evaluation::Headings { stacks, style, .. } => {
                self.add_wording(line, evaluation, style.ink);
                let first = stacks.iter().flatten().next().map_or("", |word| word);
                self.list_text(line, first, style.ink);
            }
            Evaluation::Icon { cells, style } => {
                self.icon(line, cells, &IconStyle { ink: line.ink.or(style.ink), ..style.clone() })
            }
            Evaluation::Values { values, style } => {
                self.values(line, values, ValuesStyle { text: lettering(style.text), ..*style })
            }
            Evaluation::Outline { cells, style } => self.outline(line, cells, pen(*style)),
            Evaluation::Piece { cells, style } => self.piece(line, cells, pen(*style)),
            Evaluation::Band { stops, style } => self.band(line, stops, pen(*style)),
            Evaluation::Area { corners, style } => self.area(line, corners, pen(*style)),
            Evaluation::Walls { cells, sides, style } => {
                self.walls(line, cells, sides, pen(*style))
            }
            Evaluation::Path { stops, style, .. } => {
                // Its text comes once it is whole.
                if line.progress >= stops.len() - 1 {
                    self.add_wording(line, evaluation, style.line.ink);
                }
                self.path(line, stops, PathStyle { line: pen(style.line), ..*style })
            }
            Evaluation::Regions { groups, style } => {
                self.regions(line, groups, RegionsStyle { line: pen(style.line), ..*style })
            }
            Evaluation::Beam { rays, style } => self.beam(line, rays, pen(*style)),
        }
    }

    /// Lists a line in the legend, if it has a label.
    pub(super) fn list(&mut self, line: LineToPaint<'_>, swatch: Swatch) {
        self.legend.extend(line.entry(swatch, self.cells.theme));
    }

    /// `ink` is the one that the line names.
    fn add_wording(&mut self, line: LineToPaint<'_>, evaluation: &Evaluation, ink: Option<Ink>) {
        evaluation.add_wording(&mut self.wording, line.word_colour(ink, self.cells.theme));
    }

    /// Lays the sketch into a puzzle's diagram, or into an empty one. This sets the order of the
    /// kinds, from the bottom.
    pub fn finish(self, diagram: &mut Diagram) {
        // Every field is named, so that the compiler notices a kind that is left out.
        let Self {
            mut cells,
            summary: _,
            scales,
            value_colours: _,
            areas,
            pieces,
            walls,
            beams,
            trails,
            outlines,
            mut wording,
            mut legend,
            has_ramp,
            has_mirrors,
        } = self;
        if has_mirrors {
            add_mirrors(&mut cells);
        }
        if cells.backdrop == Backdrop::PlainGrid && !cells.request.legible.text {
            legend.extend(add_stand_ins(&mut cells, scales.get(&ScaleKey::OwnTexts)));
        }
        let grid = &cells.terrain.grid;
        let areas_cover_lines = !areas.is_empty() && !grid.has_plate;
        let floor_lacks_lines = grid.tiling.lines() == GridLines::Through;
        let casings = Casings { cells: &cells, has_ramp };

        diagram.ground.extend(cells.floor_layers());
        diagram.ground.push(Layer::Marks(areas));
        if (areas_cover_lines || floor_lacks_lines) && cells.look.shows("lines") {
            diagram.ground.push(Layer::Lines(cells.grid_tints()));
        }
        diagram.ground.push(Layer::Marks(pieces));
        diagram.objects.push(Layer::Marks(casings.walls(walls)));
        diagram.objects.extend(beams);
        diagram.objects.push(Layer::Marks(casings.trails(trails)));
        diagram.objects.extend(cells.lettering_layers());
        diagram.objects.extend(cells.corner_layers());
        diagram.objects.push(Layer::Marks(casings.outlines(outlines)));
        add_grounds(&mut wording.labels, &cells);
        diagram.wording = wording;
        diagram.legend.extend(legend);
    }
}
