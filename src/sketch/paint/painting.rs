//! Turns what each line found into fills, text, icons and layers.

use rustc_hash::FxHashSet;

use super::cells::{CellContents, CellIcon, MAX_NAMED, SOLID, TextOverride};
use super::palette::{self, Ink, RAMP_LEVELS, ValueRange};
use super::swatches;
use crate::diagram::{
    Diagram, IconShape, Layer, LegendEntry, ListedWhen, Mark, Patch, Stroke, Swatch, Trail,
};
use crate::model::{Cell, Tiling};
use crate::sketch::eval::{Evaluated, Evaluation, Timeline, UNREACHED, Values};
use crate::sketch::syntax::{Statement, Switch, Verb};
use crate::theme::colour;

/// A sketch's entries follow a puzzle's in the legend, and each line may have this many.
const FIRST_RANK: usize = 1024;
const RANKS_PER_LINE: usize = MAX_NAMED + 1;

/// One line, as far as it has grown.
pub(crate) struct LineToPaint<'a> {
    pub statement: &'a Statement,
    pub item: &'a Evaluated,
    /// How many of its moves or waves are shown.
    pub progress: usize,
    /// The first statement that has this one's label.
    pub labelled_with: usize,
}

/// The layers of each kind. Within a kind, a later line lies on top.
pub(crate) struct Painting<'a> {
    pub surface: CellContents<'a>,
    pub timeline: &'a Timeline,
    pub areas: Vec<Layer>,
    pub pieces: Vec<Layer>,
    pub walls: Vec<Layer>,
    pub beams: Vec<Layer>,
    pub trails: Vec<Trail>,
    pub outlines: Vec<Patch>,
    pub legend: Vec<LegendEntry>,
    has_heat: bool,
    pub has_mirrors: bool,
}

impl LineToPaint<'_> {
    fn rank(&self) -> usize {
        FIRST_RANK + self.labelled_with * RANKS_PER_LINE
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.statement.has(switch)
    }

    pub fn ink_or(&self, usual: Ink) -> Ink {
        self.statement.ink.unwrap_or(usual)
    }

    pub fn size_or(&self, usual: f64) -> f64 {
        self.statement.size.unwrap_or(usual)
    }
}

impl<'a> Painting<'a> {
    pub fn new(surface: CellContents<'a>, timeline: &'a Timeline) -> Self {
        let (areas, pieces, walls, beams, trails, outlines, legend) = Default::default();
        Self {
            surface,
            timeline,
            areas,
            pieces,
            walls,
            beams,
            trails,
            outlines,
            legend,
            has_heat: false,
            has_mirrors: false,
        }
    }

    pub fn paint(&mut self, brush: &LineToPaint<'_>) {
        match (&brush.item.found, brush.statement.verb) {
            (Evaluation::Cells(cells), Verb::Fill) => self.fill(brush, cells),
            (Evaluation::Cells(cells), Verb::Block) => self.block(brush, cells),
            (Evaluation::Cells(cells), Verb::Text) => self.text(brush, cells),
            (Evaluation::Cells(cells), Verb::Icon) => self.icon(brush, cells),
            (Evaluation::Cells(cells), _) if cells.is_empty() => {}
            (Evaluation::Cells(cells), Verb::Outline) => self.outline(brush, cells),
            (Evaluation::Cells(cells), Verb::Piece) => {
                self.piece(brush, vec![cells.clone()], brush.ink_or(Ink::BLUE))
            }
            (Evaluation::Cells(cells), Verb::Band) => self.band(brush, cells),
            (Evaluation::Cells(cells), Verb::Area) => self.area(brush, cells),
            (Evaluation::Cells(cells), Verb::Path | Verb::Line | Verb::Route) => {
                self.path(brush, cells)
            }
            (Evaluation::Walls(cells, sides), _) => self.wall(brush, cells, *sides),
            (Evaluation::Values(values), _) => self.values(brush, values),
            (Evaluation::Groups(groups, colours), _) => self.regions(brush, groups, colours),
            (Evaluation::Rays(rays), _) => self.beam(brush, rays),
            _ => {}
        }
    }

    /// Lists a line in the legend, if it has a label.
    pub fn list(
        &mut self,
        brush: &LineToPaint<'_>,
        entry: impl FnOnce(usize, &str) -> LegendEntry,
    ) {
        if let Some(label) = &brush.statement.label {
            self.legend.push(entry(brush.rank(), label));
        }
    }

    fn spread(&self, brush: &LineToPaint<'_>) -> ValueRange {
        self.timeline.spreads.get(&brush.item.cue.statement).copied().unwrap_or(ValueRange::EMPTY)
    }

    /// The fill of each level of the ramp, which the legend then shows.
    fn ramp(&mut self, brush: &LineToPaint<'_>, needs: ListedWhen) -> [u32; RAMP_LEVELS] {
        let (spread, theme) = (self.spread(brush), self.surface.theme);
        if !spread.is_empty() {
            let entry = spread.legend_entry(
                brush.rank(),
                brush.statement.label.as_deref().unwrap_or(""),
                theme,
            );
            self.legend.push(LegendEntry { listed_when: needs, ..entry });
        }
        self.has_heat = true;
        std::array::from_fn(|level| self.surface.fill_key(palette::ramp(level, theme).into()))
    }

    fn fill(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let (terrain, theme) = (self.surface.terrain, self.surface.theme);
        if brush.has(Switch::Auto) {
            return self.fill_by_content(brush, cells);
        }
        if brush.has(Switch::Heat) {
            let (spread, keys) = (self.spread(brush), self.ramp(brush, ListedWhen::Always));
            for &cell in cells {
                if let Some(number) = terrain.number_of(cell) {
                    self.surface.fills.set(cell, keys[spread.level(number)]);
                }
            }
            return;
        }
        let is_checker = brush.has(Switch::Checker);
        let shading = brush.ink_or(if is_checker { Ink::Grey } else { Ink::YELLOW }).fill(theme);
        let key = self.surface.fill_key(shading);
        let grid = &terrain.grid;
        // The bottom left square is dark, as on a chessboard. Hexagons need three colours.
        let middle = self.surface.fill_key(shading.colour.mixed(theme[colour::FLOOR], 55).into());
        for &cell in cells {
            let shade = match !grid.tiling.shape().has_headings() {
                _ if !is_checker => 0,
                true => (grid.halves(cell) - 3 * cell.row).div_euclid(2).rem_euclid(3),
                false => (grid.rows as i32 - 1 - cell.row + cell.column).rem_euclid(2),
            };
            if shade != 1 {
                self.surface.fills.set(cell, if shade == 0 { key } else { middle });
            }
        }
        self.list(brush, |rank, label| swatches::patch(rank, label, Some(shading), None));
    }

    fn fill_by_content(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let (terrain, theme) = (self.surface.terrain, self.surface.theme);
        let Some(contents) = self.timeline.contents.get(&brush.item.cue.statement) else { return };
        let mut keys = vec![0; terrain.table.contents.len()];
        let initials = Vec::from_iter(contents.iter().map_while(|text| Ink::of_initial(text)));
        let are_colours = initials.len() == contents.len()
            && FxHashSet::from_iter(&initials).len() == initials.len();
        for (rank, text) in contents.iter().enumerate() {
            let shading = if are_colours { initials[rank] } else { Ink::Hue(rank) }.fill(theme);
            for &content in terrain.contents_spelled(text) {
                keys[content as usize] = self.surface.fill_key(shading);
            }
            if rank < MAX_NAMED {
                let name = format!("{} {text}", brush.statement.label.as_deref().unwrap_or(""));
                self.legend.push(swatches::patch(
                    brush.rank() + rank,
                    name.trim(),
                    Some(shading),
                    None,
                ));
            }
        }
        for &cell in cells.iter().filter(|&&cell| terrain.grid.contains(cell)) {
            match keys[terrain.content_of(cell)] {
                0 => {}
                key => self.surface.fills.set(cell, key),
            }
        }
    }

    fn block(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let terrain = self.surface.terrain;
        for &cell in cells.iter().filter(|&&cell| terrain.has_solid(cell)) {
            self.surface.fills.set(cell, SOLID);
        }
        let wall = self.surface.theme[colour::WALL];
        self.list(brush, |rank, label| swatches::patch(rank, label, Some(wall.into()), None));
    }

    fn writing(&mut self, brush: &LineToPaint<'_>, text: Option<Box<str>>) -> u32 {
        let colour = brush.statement.ink.map(|ink| ink.line(self.surface.theme));
        self.surface.writings.add(TextOverride { text, colour, size: brush.statement.size })
    }

    fn list_text(&mut self, brush: &LineToPaint<'_>, text: &str) {
        let theme = self.surface.theme;
        let colour =
            brush.statement.ink.map_or(theme[colour::TEXT], |ink| ink.edge(0.0, theme).colour);
        let letter = text.chars().next().unwrap_or(' ');
        self.list(brush, |rank, label| {
            LegendEntry::new(rank, label, Swatch::Letter { letter, colour })
        });
    }

    fn text(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let (terrain, text) = (self.surface.terrain, brush.statement.text());
        let key = self.writing(brush, text.map(Box::from));
        for &cell in cells {
            self.surface.writings.set(cell, key);
        }
        let own = cells
            .iter()
            .find(|&&cell| terrain.grid.contains(cell))
            .map(|&cell| terrain.text_of(cell));
        self.list_text(brush, text.or(own).unwrap_or(""));
    }

    fn icon(&mut self, brush: &LineToPaint<'_>, cells: &[Cell]) {
        let Statement { icon: Some(shape), ink, size, .. } = *brush.statement else { return };
        let standing =
            CellIcon { shape, character: brush.statement.text().map(Box::from), ink, size };
        if let Some(character) = brush.statement.text() {
            self.list_text(brush, character);
        } else {
            let swatch = CellIcon { size: Some(0.8), ..standing.clone() };
            let icon = self.surface.icon(&swatch, self.surface.theme[colour::PAPER], false);
            self.list(brush, |rank, label| LegendEntry::new(rank, label, Swatch::Icon(icon)));
        }
        let key = self.surface.standings.add(standing);
        for &cell in cells {
            self.surface.standings.set(cell, key);
        }
    }

    fn values(&mut self, brush: &LineToPaint<'_>, values: &Values) {
        let (terrain, request, spread) =
            (self.surface.terrain, self.surface.request, self.spread(brush));
        let is_heat = brush.has(Switch::Heat);
        let is_legible = request.legible.text || brush.statement.size.is_some();
        let needs = if is_heat { ListedWhen::Always } else { ListedWhen::TextIsIllegible };
        let ramp = (is_heat || !is_legible).then(|| self.ramp(brush, needs));
        if !is_heat {
            self.list_text(brush, "1");
        }
        let (hidden, mut keys) = (self.writing(brush, Some("".into())), Vec::new());
        for cell in request.window.cells() {
            let entry = values.entries[terrain.index_of(cell)];
            if entry == UNREACHED || (values.texts.is_none() && entry as usize > brush.progress) {
                continue;
            }
            let number = values.number(entry);
            if let Some((ramp, number)) = ramp.as_ref().zip(number)
                && (is_heat || !self.surface.is_filled(cell))
            {
                self.surface.fills.set(cell, ramp[spread.level(number)]);
            }
            let mut key = hidden;
            if is_legible || number.is_none() {
                keys.resize(keys.len().max(entry as usize + 1), None);
                key = *keys[entry as usize]
                    .get_or_insert_with(|| self.writing(brush, Some(values.text(entry))));
            }
            self.surface.writings.set(cell, key);
        }
    }

    /// Where there is a beam, the characters that turn it are drawn as mirrors.
    fn add_mirrors(&mut self) {
        let mut known: Vec<(IconShape, u32)> = Vec::new();
        for cell in self.surface.request.window.cells() {
            let Some(shape) = self.surface.own_text(cell).and_then(mirror) else {
                continue;
            };
            if !known.iter().any(|&(other, _)| other == shape) {
                let mirror = CellIcon { shape, character: None, ink: None, size: None };
                known.push((shape, self.surface.standings.add(mirror)));
            }
            let key = known.iter().find(|&&(other, _)| other == shape).map_or(0, |&(_, key)| key);
            self.surface.standings.set(cell, key);
        }
    }

    /// Lays the sketch into a puzzle's diagram, or into an empty one.
    pub fn finish(mut self, mut diagram: Diagram) -> Diagram {
        if self.has_mirrors {
            self.add_mirrors();
        }
        let (theme, is_plain) = (self.surface.theme, self.surface.is_plain);
        if is_plain && !self.surface.request.legible.text {
            self.surface.add_stand_ins(&mut self.legend);
        }
        let grid = &self.surface.terrain.grid;
        let is_covered =
            grid.tiling == Tiling::Points || (!self.areas.is_empty() && !grid.has_plate);
        let has_lines = is_covered && self.surface.look.shows("lines");
        let cells = self.surface.finish();
        diagram.ground.extend(cells.floor.into_iter().chain(self.areas));
        diagram.ground.extend(has_lines.then_some(cells.lines));
        diagram.ground.extend(self.pieces);
        diagram.objects.extend(self.walls.into_iter().chain(self.beams));
        if !self.trails.is_empty() {
            for trail in &mut self.trails {
                trail.casing = trail.casing.or(self.has_heat.then(|| theme[colour::PAPER]));
            }
            diagram.objects.push(Layer::Marks(self.trails.into_iter().map(Mark::Trail).collect()));
        }
        diagram.objects.extend(cells.marks);
        for outline in self.outlines {
            // A ramp has every tone, so a line on it needs a casing.
            if self.has_heat
                && let Some(Stroke { width, .. }) = outline.edge
            {
                let edge =
                    Some(Stroke { colour: theme[colour::PAPER], width: width + 0.05, dashes: &[] });
                diagram.objects.push(patch_layer(Patch { edge, ..outline.clone() }));
            }
            diagram.objects.push(patch_layer(outline));
        }
        diagram.legend.extend(self.legend);
        diagram
    }
}

pub(crate) fn patch_layer(patch: Patch) -> Layer {
    Layer::Marks(vec![Mark::Patch(patch)])
}

fn mirror(content: &str) -> Option<IconShape> {
    Some(IconShape::Mirror(match content {
        "-" => 0.0,
        "\\" => 45.0,
        "|" => 90.0,
        "/" => 135.0,
        _ => return None,
    }))
}
