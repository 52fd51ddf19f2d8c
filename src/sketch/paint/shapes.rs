//! The verbs that draw over cells: outlines, bands, walls, paths and beams.

use super::cells::TextOverride;
use super::painting::{LineToPaint, Painting, patch_layer};
use super::palette::Ink;
use super::{beams, swatches};
use crate::diagram::{Layer, Mark, Patch, PatchForm, Shading, Stroke, Trail, Walls};
use crate::model::geometry::{Point, polygon};
use crate::model::{Anchor, Cell};
use crate::sketch::eval::Ray;
use crate::sketch::syntax::{Switch, Verb};
use crate::theme::colour;

/// The widths that lines have if none is given, in cells.
const PATH_WIDTH: f64 = 0.09;
const OUTLINE_WIDTH: f64 = 0.075;
const EDGE_WIDTH: f64 = 0.035;
const WALL_WIDTH: f64 = 0.1;
const BAND_WIDTH: f64 = 0.74;

impl Painting<'_> {
    pub(crate) fn outline(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let (theme, width) = (self.surface.theme, brush.size_or(OUTLINE_WIDTH));
        // With no colour to tell it from, an outline is solid in print too.
        let usual = if theme.is_print() { Ink::Black } else { Ink::RED };
        let edge = Some(brush.ink_or(usual).stroke(width, brush.has(Switch::Dashed), theme));
        let form = PatchForm::Groups {
            groups: vec![cells.to_vec()],
            inset: (width / 2.0).min(0.1),
            rounding: 0.13,
        };
        self.outlines.push(Patch { form, fill: None, hatch: None, edge });
        self.list(brush, |rank, label| swatches::patch(rank, label, None, edge));
    }

    /// A tinted patch with an edge. Text on the `covered` cells then suits the tint.
    pub(crate) fn tinted(
        &mut self,
        brush: &LineToPaint<'_>,
        form: PatchForm,
        ink: Ink,
        width: f64,
        covered: &[Cell],
    ) -> Patch {
        let theme = self.surface.theme;
        let shading @ Shading { colour, hatch } = ink.tint(theme);
        let mut edge = ink.edge(width, theme);
        if brush.has(Switch::Dashed) {
            edge.dashes = &[3.0, 3.0];
        }
        let key = self.surface.covers.add(colour);
        for &cell in covered {
            self.surface.covers.set(cell, key);
        }
        self.list(brush, |rank, label| swatches::patch(rank, label, Some(shading), Some(edge)));
        Patch { form, fill: Some(colour), hatch, edge: Some(edge) }
    }

    pub(crate) fn piece(&mut self, brush: &LineToPaint<'_>, groups: Vec<Vec<Cell>>, ink: Ink) {
        let (cells, form) =
            (groups.concat(), PatchForm::Groups { groups, inset: 0.085, rounding: 0.16 });
        let patch = self.tinted(brush, form, ink, brush.size_or(EDGE_WIDTH), &cells);
        self.pieces.push(patch_layer(patch));
    }

    pub(crate) fn regions(
        &mut self,
        brush: &LineToPaint<'_>,
        groups: &[Vec<Cell>],
        colours: &[usize],
    ) {
        let mut by_colour = vec![Vec::new(); colours.iter().max().map_or(0, |most| most + 1)];
        for (number, (group, &colour)) in (1usize..).zip(groups.iter().zip(colours)) {
            by_colour[colour].push(group.clone());
            if brush.has(Switch::Numbered) && self.surface.area.contains(group[0]) {
                let text = Some(number.to_string().into());
                let key =
                    self.surface.writings.add(TextOverride { text, colour: None, size: None });
                self.surface.writings.set(group[0], key);
            }
        }
        for (colour, groups) in by_colour.into_iter().enumerate() {
            self.piece(brush, groups, brush.ink_or(Ink::Hue(colour)));
        }
    }

    pub(crate) fn band(&mut self, brush: &LineToPaint<'_>, stops: &[Cell]) {
        let (grid, mut covered) = (&self.surface.terrain.grid, vec![stops[0]]);
        for leg in stops.windows(2) {
            covered.extend(grid.way(leg[0], leg[1]));
        }
        let form =
            PatchForm::Band { stops: Anchor::all_of(stops), width: brush.size_or(BAND_WIDTH) };
        let patch = self.tinted(brush, form, brush.ink_or(Ink::ORANGE), EDGE_WIDTH, &covered);
        self.pieces.push(patch_layer(patch));
    }

    pub(crate) fn area(&mut self, brush: &LineToPaint<'_>, corners: &[Cell]) {
        let (grid, mut covered) = (&self.surface.terrain.grid, Vec::new());
        let at = |cell: &Cell| Point::new(f64::from(grid.halves(*cell)), f64::from(cell.row));
        let contour = Vec::from_iter(corners.iter().map(at));
        for [from, to] in polygon::hatched(&[contour], Point::ORIGIN, Point::new(0.0, 1.0), 1.0) {
            let row = from.y.round() as i32;
            let column = |x: f64| (x - f64::from(grid.indent(row))) / 2.0;
            let columns =
                column(from.x.min(to.x)).floor() as i32 + 1..column(from.x.max(to.x)).ceil() as i32;
            covered.extend(columns.map(|column| Cell::new(row, column)));
        }
        let form = || PatchForm::Polygon(Anchor::all_of(corners));
        let inside =
            self.tinted(brush, form(), brush.ink_or(Ink::BLUE), brush.size_or(0.065), &covered);
        // The grid lines run over the inside, but under the edge.
        self.pieces.push(patch_layer(Patch {
            form: form(),
            fill: None,
            hatch: None,
            edge: inside.edge,
        }));
        self.areas.push(patch_layer(Patch { edge: None, ..inside }));
    }

    pub(crate) fn wall(&mut self, brush: &LineToPaint<'_>, cells: &[Cell], sides: u8) {
        let theme = self.surface.theme;
        let usual = if theme.is_dark() { colour::CAPTION } else { colour::FRAME };
        let colour = brush.statement.ink.map_or(theme[usual], |ink| ink.line(theme));
        let stroke = Stroke { colour, width: brush.size_or(WALL_WIDTH), dashes: &[] };
        self.walls.push(Layer::Marks(vec![Mark::Walls(Walls {
            cells: cells.to_vec(),
            sides: (0..8).filter(|side| sides & 1 << side != 0).collect(),
            stroke,
        })]));
        self.list(brush, |rank, label| swatches::line(rank, label, stroke, false));
    }

    pub(crate) fn path(&mut self, brush: &LineToPaint<'_>, stops: &[Cell]) {
        let (theme, width) = (self.surface.theme, brush.size_or(PATH_WIDTH));
        let stroke = brush.ink_or(Ink::ORANGE).stroke(width, brush.has(Switch::Dashed), theme);
        let has_head = brush.statement.verb != Verb::Line && !brush.has(Switch::Line);
        let is_faint = stroke.colour.contrast(theme[colour::FLOOR]) < 1.5;
        self.trails.push(Trail {
            stops: Anchor::all_of(&stops[..=brush.progress.min(stops.len() - 1)]),
            stroke,
            has_head,
            is_curved: brush.has(Switch::Curved),
            casing: is_faint.then(|| theme[colour::GREY]),
        });
        self.list(brush, |rank, label| swatches::line(rank, label, stroke, has_head));
    }

    pub(crate) fn beam(&mut self, brush: &LineToPaint<'_>, rays: &[Ray]) {
        let (terrain, theme) = (self.surface.terrain, self.surface.theme);
        let (colour, lit) = match brush.statement.ink {
            Some(ink) => (ink.line(theme), ink.tint(theme).colour.mixed(theme[colour::FLOOR], 45)),
            None => (theme[colour::BEAM], theme[colour::LIT]),
        };
        self.has_mirrors = true;
        if !self.surface.look.shows("beam") {
            return;
        }
        let last_wave = brush.progress.min(u32::MAX as usize) as u32;
        let key = self.surface.fill_key(lit.into());
        for ray in rays.iter().take_while(|ray| ray.wave <= last_wave) {
            if self.surface.look.shows("lit")
                && !self.surface.is_filled(ray.cell)
                && !terrain.has_solid(ray.cell)
            {
                self.surface.fills.set(ray.cell, key);
            }
        }
        let width = brush.size_or(PATH_WIDTH);
        let icons = beams::icons(
            rays,
            last_wave,
            &terrain.grid,
            self.surface.area,
            self.surface.request.cell,
            width,
            colour,
        );
        self.beams.push(Layer::Icons(icons));
        self.list(brush, |rank, label| {
            swatches::line(rank, label, Stroke { colour, width, dashes: &[] }, true)
        });
    }
}
