//! The verbs that draw over cells: outlines, pieces, bands, areas, walls, paths and beams.

use rustc_hash::FxHashMap;

use super::beams::{beam_keys, beam_symbol};
use super::cells::{CellContents, TextOverride};
use super::line::LineToPaint;
use super::painting::Painting;
use super::walls::wall_stroke;
use crate::diagram::{
    Icon, Layer, Mark, Patch, PatchForm, Shading, Stroke, Swatch, Trail, Walls, page_factor,
};
use crate::model::geometry::{Point, polygon};
use crate::model::{Anchor, ByCell, Cell, CellList, Opacity};
use crate::sketch::eval::{CellGroup, Ray};
use crate::sketch::syntax::{
    Ink, LineStyle, MAX_OUTLINE_INSET, PIECE_INSET, PathStyle, RegionsStyle, TextStyle,
};
use crate::surface::GridShape;
use crate::theme::{Theme, colour};

/// The widths that lines have if none is given, in cells.
const PATH_WIDTH: f64 = 0.09;
const OUTLINE_WIDTH: f64 = 0.075;
const EDGE_WIDTH: f64 = 0.035;
const AREA_EDGE_WIDTH: f64 = 0.065;
const BAND_WIDTH: f64 = 0.74;
/// A line that is widened to show on a page still fits a corridor.
const MAX_WIDENED: f64 = 0.7;
const DASHED_EDGE: &[f64] = &[3.0, 3.0];

/// The look of a piece, a band or an area.
#[derive(Clone, Copy)]
struct Tinted {
    inside: Shading,
    opacity: Opacity,
    edge: Stroke,
}

impl Tinted {
    fn new(style: LineStyle, usual_ink: Ink, usual_width: f64, theme: &Theme) -> Self {
        let ink = style.ink.unwrap_or(usual_ink);
        let mut edge = Stroke::solid(ink.edge(theme), style.width.unwrap_or(usual_width));
        if style.is_dashed {
            edge.dashes = DASHED_EDGE;
        }
        let mut inside = ink.tint(theme);
        if theme.is_typeset() && style.ink.is_none() {
            edge.colour = theme[colour::BLACK];
            inside = Ink::Grey.tint(theme);
        }
        Self { inside, opacity: style.opacity.unwrap_or_default(), edge }
    }

    fn patch(self, form: PatchForm) -> Patch {
        Patch {
            form,
            fill: Some(self.inside.colour),
            opacity: self.opacity,
            hatch: self.inside.hatch.filter(|_| self.opacity != Opacity(0)),
            edge: Some(self.edge),
        }
    }
}

impl Painting<'_> {
    /// A usual width as the theme has it, or more where a large grid would make it a hairline.
    fn on_page(&self, width: f64) -> f64 {
        let width = width * self.cells.theme.line_share();
        (width * page_factor(self.cells.request.window)).min(MAX_WIDENED)
    }

    pub(super) fn outline(&mut self, line: LineToPaint<'_>, cells: &CellList, style: LineStyle) {
        let theme = self.cells.theme;
        // With no colour to tell it from, an outline is solid in print too.
        let usual_ink = if theme.is_print() { Ink::Black } else { Ink::RED };
        // It has to stand out from the grid lines that it runs along, even where those are black.
        let width = self.on_page(OUTLINE_WIDTH).max(OUTLINE_WIDTH);
        let edge = style.stroke(usual_ink, width, theme);
        let inset = (edge.width / 2.0).min(MAX_OUTLINE_INSET);
        let form = PatchForm::Groups { groups: vec![cells.clone()], inset, rounding: 0.13 };
        self.outlines.push(Patch::outline(form, edge));
        self.list(line, Swatch::Patch { fill: None, edge: Some(edge) });
    }

    /// Lists a tinted patch, and notes the cells under it so that their text suits the tint.
    fn cover(
        &mut self,
        line: LineToPaint<'_>,
        cells: impl IntoIterator<Item = Cell>,
        look: Tinted,
    ) {
        let mut keys = FxHashMap::default();
        for cell in cells {
            let colour = look.opacity.blend(look.inside.colour, self.cells.ground_colour(cell));
            let key = *keys.entry(colour).or_insert_with(|| self.cells.covers.add(colour));
            self.cells.covers.set(cell, key);
        }
        let fill = Some(self.cells.on_floor(look.inside, look.opacity));
        self.list(line, Swatch::Patch { fill, edge: Some(look.edge) });
    }

    pub(super) fn piece(&mut self, line: LineToPaint<'_>, cells: &CellList, style: LineStyle) {
        self.add_pieces(line, vec![cells.clone()], style);
    }

    fn add_pieces(&mut self, line: LineToPaint<'_>, groups: Vec<CellList>, style: LineStyle) {
        let look = Tinted::new(style, Ink::BLUE, EDGE_WIDTH, self.cells.theme);
        self.cover(line, groups.iter().flat_map(CellList::iter), look);
        let form = PatchForm::Groups { groups, inset: PIECE_INSET, rounding: 0.16 };
        self.pieces.push(Mark::Patch(look.patch(form)));
    }

    pub(super) fn regions(
        &mut self,
        line: LineToPaint<'_>,
        groups: &[CellGroup],
        style: RegionsStyle,
    ) {
        let hue_count = groups.iter().map(|group| group.hue + 1).max().unwrap_or(0);
        let mut by_hue = vec![Vec::new(); hue_count];
        for (index, group) in groups.iter().enumerate() {
            by_hue[group.hue].push(group.cells.clone());
            if style.is_numbered
                && let Some(first) = group.cells.first()
                && self.cells.area.contains(first)
            {
                let text = Some((index + 1).to_string().into());
                let key = self.cells.texts.add(TextOverride {
                    text,
                    style: TextStyle::default(),
                    is_entry: true,
                });
                self.cells.texts.set(first, key);
            }
        }
        for (hue, groups) in by_hue.into_iter().enumerate() {
            let ink = style.line.ink.or(Some(Ink::Hue(hue as u32)));
            self.add_pieces(line, groups, LineStyle { ink, ..style.line });
        }
    }

    pub(super) fn band(&mut self, line: LineToPaint<'_>, stops: &[Cell], style: LineStyle) {
        let mut covered = vec![stops[0]];
        for leg in stops.windows(2) {
            covered.extend(self.cells.terrain.grid.way(leg[0], leg[1]));
        }
        // The style's width is the band's own, and not its edge's.
        let edge_style = LineStyle { width: None, ..style };
        let look = Tinted::new(edge_style, Ink::ORANGE, EDGE_WIDTH, self.cells.theme);
        self.cover(line, covered, look);
        let width = style.width.unwrap_or(BAND_WIDTH);
        let form = PatchForm::Band { stops: Anchor::all_of(stops), width, is_curved: false };
        self.pieces.push(Mark::Patch(look.patch(form)));
    }

    pub(super) fn area(&mut self, line: LineToPaint<'_>, corners: &[Cell], style: LineStyle) {
        let look = Tinted::new(style, Ink::BLUE, self.on_page(AREA_EDGE_WIDTH), self.cells.theme);
        self.cover(line, cells_inside(corners, &self.cells.terrain.grid), look);
        let form = PatchForm::Polygon(Anchor::all_of(corners));
        // The grid lines run over the inside, but under the edge.
        self.areas.push(Mark::Patch(Patch { edge: None, ..look.patch(form.clone()) }));
        self.pieces.push(Mark::Patch(Patch::outline(form, look.edge)));
    }

    pub(super) fn walls(
        &mut self,
        line: LineToPaint<'_>,
        cells: &CellList,
        sides: &[usize],
        style: LineStyle,
    ) {
        let stroke = wall_stroke(style, self.cells.theme);
        self.walls.push(Walls { cells: cells.clone(), sides: sides.to_vec(), stroke });
        self.list(line, Swatch::Line { stroke, has_head: false });
    }

    pub(super) fn path(&mut self, line: LineToPaint<'_>, stops: &[Cell], style: PathStyle) {
        let theme = self.cells.theme;
        let stroke = style.line.stroke(Ink::ORANGE, self.on_page(PATH_WIDTH), theme);
        let last_shown = line.progress.min(stops.len() - 1);
        self.trails.push(Trail {
            stops: Anchor::all_of(&stops[..=last_shown]),
            stroke,
            has_head: style.has_head,
            course: style.course,
            is_closed: false,
            is_endless: false,
            casing: None,
        });
        self.list(line, Swatch::Line { stroke, has_head: style.has_head });
    }

    pub(super) fn beam(&mut self, line: LineToPaint<'_>, rays: &[Ray], style: LineStyle) {
        let CellContents { terrain, theme, look, request, area, .. } = self.cells;
        self.has_mirrors = true;
        if !look.shows("beam") {
            return;
        }
        let lit = match style.ink {
            Some(ink) => ink.tint(theme).colour.mixed(theme[colour::FLOOR], 45),
            None => theme[colour::LIT],
        };
        let lit_key = self.cells.fill_key(lit.into());
        let last_wave = u32::try_from(line.progress).unwrap_or(u32::MAX);
        if look.shows("lit") {
            for ray in rays.iter().take_while(|ray| ray.wave <= last_wave) {
                if !self.cells.is_filled(ray.cell) && !terrain.has_solid(ray.cell) {
                    self.cells.fills.set(ray.cell, lit_key);
                }
            }
        }
        let colour = style.ink.map_or(theme[colour::BEAM], |ink| ink.visible(theme));
        let stroke = Stroke::solid(colour, style.width.unwrap_or(self.on_page(PATH_WIDTH)));
        let keys = beam_keys(rays, last_wave, &terrain.grid, area);
        let icons =
            ByCell::new(area, keys, |key| Icon::new(beam_symbol(key, request.cell, stroke)));
        self.beams.push(Layer::Icons(icons));
        self.list(line, Swatch::Line { stroke, has_head: true });
    }
}

/// The cells whose centres lie inside a polygon through the centres of others.
fn cells_inside(corners: &[Cell], grid: &GridShape) -> Vec<Cell> {
    // Counted in half cells and rows, every centre has whole coordinates on any tiling.
    let centre = |cell: &Cell| Point::new(f64::from(grid.halves(*cell)), f64::from(cell.row));
    let contour: Vec<Point> = corners.iter().map(centre).collect();
    let mut inside = Vec::new();
    for [from, to] in polygon::hatched(&[contour], Point::ORIGIN, Point::new(0.0, 1.0), 1.0) {
        let row = from.y.round() as i32;
        let column_at = |x: f64| (x - f64::from(grid.indent(row))) / 2.0;
        let first = column_at(from.x.min(to.x)).floor() as i32 + 1;
        let end = column_at(from.x.max(to.x)).ceil() as i32;
        inside.extend((first..end).map(|column| Cell::new(row, column)));
    }
    inside
}
