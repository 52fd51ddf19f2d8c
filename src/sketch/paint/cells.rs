//! What each cell of a window shows, and the layers that result.

use rustc_hash::FxHashMap;

use super::palette::{self, Ink, ValueRange};
use super::swatches;
use crate::diagram::{
    CellText, DiagramRequest, IconShape, Layer, LegendEntry, ListedWhen, Look, Mark, Patch,
    PatchForm, Shading, ShapeIcon,
};
use crate::model::{ByCell, Cell, Colour, Tiling, Window};
use crate::scene::Tint;
use crate::sketch::eval::Terrain;
use crate::theme::{Theme, colour};

/// What `--hide` can leave out of a plain grid.
pub(crate) const PLAIN_PARTS: &[&str] = &["lines", "frame", "text", "beam", "lit"];
/// A legend names this many contents.
pub(crate) const MAX_NAMED: usize = 24;
/// The keys of the two fills that every surface starts with.
const FLOOR: u32 = 1;
pub(crate) const SOLID: u32 = 2;

/// What a line writes on a cell. An empty text hides the cell's own.
pub(crate) struct TextOverride {
    /// `None` is the cell's own text.
    pub text: Option<Box<str>>,
    pub colour: Option<Colour>,
    pub size: Option<f64>,
}

/// What a line stands on a cell.
#[derive(Clone)]
pub(crate) struct CellIcon {
    pub shape: IconShape,
    pub character: Option<Box<str>>,
    pub ink: Option<Ink>,
    pub size: Option<f64>,
}

pub(crate) struct CellContents<'a> {
    pub terrain: &'a Terrain,
    pub look: &'a Look,
    pub theme: &'a Theme,
    pub request: DiagramRequest,
    /// Whether the cells' floor and own text are drawn too. A puzzle draws its own.
    pub is_plain: bool,
    /// The window, and the cells outside the grid that may be drawn on.
    pub area: Window,
    pub fills: ByCell<Shading>,
    /// The colours of pieces, bands and areas, which lie between a fill and text.
    pub covers: ByCell<Colour>,
    pub writings: ByCell<TextOverride>,
    pub standings: ByCell<CellIcon>,
    shading_keys: FxHashMap<Shading, u32>,
}

/// The layers of a surface, from the bottom.
pub(crate) struct CellLayers {
    pub floor: Vec<Layer>,
    /// The grid lines, which are drawn again over areas.
    pub lines: Layer,
    pub marks: Vec<Layer>,
}

impl<'a> CellContents<'a> {
    pub fn new(
        terrain: &'a Terrain,
        look: &'a Look,
        request: DiagramRequest,
        is_plain: bool,
        area: Window,
    ) -> Self {
        let theme = &look.theme;
        let (fills, covers) = (ByCell::empty(area), ByCell::empty(area));
        let (writings, standings, shading_keys) =
            (ByCell::empty(area), ByCell::empty(area), Default::default());
        let mut surface = Self {
            terrain,
            look,
            theme,
            request,
            is_plain,
            area,
            fills,
            covers,
            writings,
            standings,
            shading_keys,
        };
        for role in [colour::FLOOR, colour::WALL] {
            surface.fills.add(theme[role].into());
        }
        surface
    }

    pub fn fill_key(&mut self, shading: Shading) -> u32 {
        *self.shading_keys.entry(shading).or_insert_with(|| self.fills.add(shading))
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.fills.get(cell).is_some()
    }

    /// The text that a cell holds, where that is what it shows.
    pub fn own_text(&self, cell: Cell) -> Option<&'a str> {
        let terrain = self.terrain;
        let is_own = match self.writings.get(cell) {
            Some(writing) => writing.text.is_none(),
            None => self.standings.get(cell).is_none() && !terrain.has_solid(cell),
        };
        let is_own = is_own && self.look.shows("text");
        let text = (self.is_plain && is_own && terrain.grid.contains(cell))
            .then(|| terrain.text_of(cell))?;
        terrain.is_written(text).then_some(text)
    }

    /// Gives each content a colour in place of its text, and says which is which.
    pub fn add_stand_ins(&mut self, legend: &mut Vec<LegendEntry>) {
        let (terrain, theme) = (self.terrain, self.theme);
        let contents = &terrain.table.contents;
        let number = |content: &str| terrain.table.comma.number(content);
        let (mut spread, mut names) = (ValueRange::EMPTY, Vec::new());
        for content in contents.iter().filter(|content| terrain.is_written(content)) {
            match number(content) {
                Some(number) => spread.add(number),
                None => names.push(&**content),
            }
        }
        names.sort_unstable();
        let (mut keys, mut entries) = (vec![0; contents.len()], Vec::new());
        let mut has_numbers = false;
        for cell in self.request.window.cells() {
            let Some(text) = self.own_text(cell) else { continue };
            if self.is_filled(cell) {
                continue;
            }
            let key = &mut keys[terrain.content_of(cell)];
            if *key == 0 {
                let colour = match names.binary_search(&text) {
                    Ok(rank) => {
                        let colour = palette::distinct(rank, 85, theme);
                        if rank < MAX_NAMED {
                            entries.push(swatches::patch(
                                1 + rank,
                                text,
                                Some(colour.into()),
                                None,
                            ));
                        }
                        colour
                    }
                    Err(_) => {
                        has_numbers = true;
                        palette::ramp(spread.level(number(text).unwrap_or_default()), theme)
                    }
                };
                *key = self.fill_key(colour.into());
            }
            self.fills.set(cell, *key);
        }
        if has_numbers {
            entries.push(spread.legend_entry(0, "", theme));
        }
        legend.extend(
            entries
                .into_iter()
                .map(|entry| LegendEntry { listed_when: ListedWhen::TextIsIllegible, ..entry }),
        );
    }

    /// The key of a cell's fill, or of the ground that it has with none.
    fn ground_key(&self, cell: Cell) -> u32 {
        match self.fills.keys[self.area.index(cell)] {
            0 if self.terrain.has_solid(cell) => SOLID,
            0 => FLOOR,
            key => key,
        }
    }

    /// The colour that an icon on a cell lies on.
    fn ground(&self, cell: Cell) -> Colour {
        let fill = || self.fills.values[self.ground_key(cell) as usize].map(|fill| fill.colour);
        self.covers.get(cell).copied().or_else(fill).unwrap_or_default()
    }

    fn tint(&self, fill: Colour) -> Tint {
        let theme = self.theme;
        let line = match self.terrain.grid.tiling {
            _ if !self.look.shows("lines") => fill,
            Tiling::Points if fill == theme[colour::WALL] => fill,
            Tiling::Square if fill == theme[colour::WALL] => theme[colour::WALL_LINE],
            Tiling::Square if fill == theme[colour::FLOOR] => theme[colour::FLOOR_LINE],
            Tiling::Square => fill.mixed(theme.ink_on(fill), 12),
            Tiling::Points => theme[colour::RULE].mixed(theme[colour::FLOOR], 20),
            _ => theme[colour::RULE],
        };
        Tint { fill, line }
    }

    fn tints(&self, window: Window, key: impl FnMut(Cell) -> u32) -> ByCell<Tint> {
        let tint = |key: u32| {
            self.tint(self.fills.values[key as usize].map(|it| it.colour).unwrap_or_default())
        };
        ByCell::new(window, window.map(key), tint)
    }

    pub fn finish(self) -> CellLayers {
        let (terrain, grid, window) = (self.terrain, &self.terrain.grid, self.request.window);
        let whole =
            self.tints(window, |cell| if grid.contains(cell) { self.ground_key(cell) } else { 0 });
        let mut floor = Vec::new();
        if self.area != window || !self.is_plain {
            floor.push(Layer::Floor(self.tints(self.area, |cell| {
                let was_solid = || Some(terrain.text_of(cell)) == terrain.solid_content;
                match grid.contains(cell) {
                    true if self.is_plain => 0,
                    true if terrain.has_solid(cell) != was_solid() => self.ground_key(cell),
                    _ => self.fills.keys[self.area.index(cell)],
                }
            })));
        }
        if self.is_plain {
            if grid.tiling == Tiling::Square && self.look.shows("frame") {
                // A frame would close the openings in a thin wall round the grid.
                let role = if window == grid.whole() && !terrain.has_walled_border() {
                    colour::FRAME
                } else {
                    colour::FLOOR_LINE
                };
                let inset = -(self.request.cell / 40.0).round().max(1.0);
                floor.push(Layer::Plate { inset, colour: self.theme[role] });
            }
            floor.push(Layer::Floor(whole.clone()));
        }
        floor.extend(self.hatches());
        CellLayers { floor, lines: Layer::Lines(whole), marks: self.marks() }
    }

    fn hatches(&self) -> Vec<Layer> {
        if self.fills.values.iter().flatten().all(|fill| fill.hatch.is_none()) {
            return Vec::new();
        }
        let mut cells_by_key = vec![Vec::new(); self.fills.values.len()];
        for (cell, &key) in self.area.cells().zip(&self.fills.keys) {
            cells_by_key[key as usize].push(cell);
        }
        let mut layers = Vec::new();
        for (cells, fill) in cells_by_key.into_iter().zip(&self.fills.values) {
            if let Some(Shading { hatch: hatch @ Some(_), .. }) = *fill {
                let form = PatchForm::Groups { groups: vec![cells], inset: 0.02, rounding: 0.0 };
                layers.push(Layer::Marks(vec![Mark::Patch(Patch {
                    form,
                    fill: None,
                    hatch,
                    edge: None,
                })]));
            }
        }
        layers
    }

    /// The icons, the characters that serve as icons, and the text.
    fn marks(&self) -> Vec<Layer> {
        let (mut icons, mut characters) = (ByCell::empty(self.area), ByCell::empty(self.area));
        let mut labels = ByCell::empty(self.area);
        let (mut known_icons, mut known_labels) = (FxHashMap::default(), FxHashMap::default());
        for (index, cell) in self.area.cells().enumerate() {
            let (standing, writing) = (self.standings.get(cell), self.writings.get(cell));
            let own = if self.request.legible.text { self.own_text(cell) } else { None };
            let text =
                own.or(writing.and_then(|it| it.text.as_deref())).filter(|text| !text.is_empty());
            if standing.is_none() && text.is_none() {
                continue;
            }
            let mut ground = self.ground(cell);
            let mut needs_backing = self.is_crossed(cell);
            if let Some(standing) = standing {
                let key = (self.standings.keys[index], ground, text.is_some());
                let known = known_icons.entry(key);
                match &standing.character {
                    Some(character) => {
                        let label = || self.character(standing, character, ground, needs_backing);
                        characters.keys[index] = *known.or_insert_with(|| characters.add(label()));
                    }
                    None => {
                        icons.keys[index] = *known.or_insert_with(|| {
                            icons.add(
                                self.icon(standing, ground, text.is_some())
                                    .on_cell(self.request.cell),
                            )
                        })
                    }
                }
                needs_backing = !standing.shape.is_filled() && standing.shape != IconShape::Ring;
                if standing.shape.is_filled() {
                    ground = self.colour_of(standing, ground);
                }
            }
            let Some(text) = text else { continue };
            let content = own.map(|_| self.terrain.content_of(cell));
            let key = (self.writings.keys[index], content, ground, needs_backing);
            labels.keys[index] = *known_labels.entry(key).or_insert_with(|| {
                let chosen = writing.and_then(|writing| writing.colour);
                let colour = chosen
                    .filter(|it| it.contrast(ground) > 1.6)
                    .unwrap_or(self.theme.ink_on(ground));
                let (size, backing) =
                    (writing.and_then(|it| it.size), needs_backing.then_some(ground));
                labels.add(CellText { text: text.into(), colour, size, backing })
            });
        }
        let mut layers = Vec::new();
        layers.extend((!icons.is_empty()).then_some(Layer::Icons(icons)));
        layers
            .extend([characters, labels].into_iter().filter(|it| !it.is_empty()).map(Layer::Texts));
        layers
    }

    /// Whether lines, or a puzzle's own marks, run through a cell's centre.
    fn is_crossed(&self, cell: Cell) -> bool {
        let (terrain, grid) = (self.terrain, &self.terrain.grid);
        if !grid.contains(cell) || terrain.has_solid(cell) {
            return false;
        }
        let is_on_lines = grid.tiling == Tiling::Points && self.covers.get(cell).is_none();
        is_on_lines || !self.is_plain
    }

    fn colour_of(&self, standing: &CellIcon, ground: Colour) -> Colour {
        match standing.ink {
            Some(ink) => ink.line(self.theme),
            None if standing.shape.usual_role() == colour::TEXT => self.theme.ink_on(ground),
            None => self.theme[standing.shape.usual_role()],
        }
    }

    pub fn icon(&self, standing: &CellIcon, ground: Colour, has_text: bool) -> ShapeIcon {
        let is_stone = self.terrain.grid.tiling == Tiling::Points
            && standing.shape == IconShape::Disc
            && matches!(standing.ink, Some(Ink::Black | Ink::White));
        let size = match standing.shape {
            IconShape::Mirror(_) => 1.0,
            _ if is_stone => 0.9,
            _ if has_text => 0.8,
            _ => 0.6,
        };
        let fill = self.colour_of(standing, ground);
        let mut edge = (fill.contrast(ground) < 2.0).then(|| self.theme.ink_on(ground));
        if matches!(standing.shape, IconShape::Mirror(_)) && self.theme.is_print() {
            // The beam is as dark as the mirror.
            edge = Some(self.theme[colour::PAPER]);
        }
        ShapeIcon { shape: standing.shape, size: standing.size.unwrap_or(size), fill, edge }
    }

    fn character(
        &self,
        standing: &CellIcon,
        character: &str,
        ground: Colour,
        needs_backing: bool,
    ) -> CellText {
        let size = if character.starts_with(|it: char| it.is_ascii() || it.is_alphanumeric()) {
            0.62
        } else {
            0.8
        };
        let (colour, size) = (self.colour_of(standing, ground), standing.size.unwrap_or(size));
        CellText {
            text: character.into(),
            colour,
            size: Some(size),
            backing: needs_backing.then_some(ground),
        }
    }
}
