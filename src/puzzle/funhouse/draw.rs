//! A room as a diagram, with as much of the beam as is asked for.

use super::light::{DARK_FLOOR, LIT_FLOOR, Light, SHORT_ARROWS, SOLID, TIP};
use super::look::{colour, word};
use super::solve::Beam;
use super::symbols::{self, Arrowhead, Lamp, Slant};
use super::syntax::{ENTRY, FLOOR, RISING, WALL};
use crate::diagram::{Diagram, DiagramRequest, Icon, Layer, Look, Mark};
use crate::model::geometry::Bounds;
use crate::model::{ByCell, Cell, Heading};
use crate::scene::{Pen, Tint, Track};
use crate::theme::{Role, Theme, Word};

/// Smaller arrowheads would only be lumps.
const MIN_ARROW_CELL: f64 = 10.0;

/// What stands on a cell. Its number is the key of its icon.
#[derive(Clone, Copy)]
enum Fixture {
    Entry = 1,
    Exit,
    Rising,
    Falling,
    MissedRising,
    MissedFalling,
}

impl Fixture {
    const ALL: [Self; 6] = [
        Self::Entry,
        Self::Exit,
        Self::Rising,
        Self::Falling,
        Self::MissedRising,
        Self::MissedFalling,
    ];
}

/// A room at one step.
struct Room<'a> {
    beam: &'a Beam,
    request: DiagramRequest,
    look: &'a Look,
    /// Whether any of the beam is drawn.
    is_lit: bool,
    light: Light<'a>,
}

pub(super) fn draw(
    beam: &Beam,
    diagram: &mut Diagram,
    request: DiagramRequest,
    look: &Look,
) -> Vec<Word> {
    let DiagramRequest { window, cell, .. } = request;
    let theme = &look.theme;
    let is_lit = request.step != Some(0) && look.shows("beam");
    let mut light = Light::dark(beam, request, theme);
    if is_lit {
        light.follow_beam();
    }
    let room = Room { beam, request, look, is_lit, light };
    let mut words = room.words();
    let fixtures = room.fixtures();
    let Light { floor, arrows, stretches, numbers, .. } = room.light;

    if theme.is_typeset() && look.shows("lines") {
        diagram.ground.push(Layer::Border { is_bold: window == beam.grid.whole() });
    } else if window != beam.grid.whole() {
        // Cropped floor has no wall to end it.
        diagram.ground.push(Layer::Plate { inset: -1.0, colour: theme[colour::FLOOR_LINE] });
    }
    diagram.ground.push(Layer::Floor(ByCell { window, keys: floor, values: floor_tints(look) }));
    if !stretches.is_empty() {
        words.push(word::BEAM);
        diagram.objects.push(Layer::Track(Track {
            colour: theme[colour::BEAM],
            width: symbols::beam_width(cell),
            chamfer: symbols::chamfer(cell),
            stretches,
        }));
    }
    diagram.objects.push(Layer::Icons(fixtures));
    if look.shows("arrows") {
        diagram
            .objects
            .push(Layer::Icons(ByCell::new(window, arrows, |key| arrow_icon(key, cell, theme))));
    }
    if !numbers.0.is_empty() {
        words.push(word::BOUNCE);
        diagram.badges.push(Layer::Marks(numbers.0.into_iter().map(Mark::Number).collect()));
    }
    words
}

/// The tint for each of the floor's keys.
fn floor_tints(look: &Look) -> Vec<Option<Tint>> {
    let tint = |fill: Role, line: Role| {
        let line = if look.shows("lines") { line } else { fill };
        Some(Tint { fill: look.theme[fill], line: look.theme[line] })
    };
    let dark = tint(colour::FLOOR, colour::FLOOR_LINE);
    let mut tints = vec![None; SOLID as usize + 1];
    tints[DARK_FLOOR as usize] = dark;
    tints[LIT_FLOOR as usize] =
        if look.shows("lit") { tint(colour::LIT, colour::LIT_LINE) } else { dark };
    tints[SOLID as usize] = tint(colour::WALL, colour::WALL_LINE);
    tints
}

impl Room<'_> {
    fn is_exit(&self, cell: Cell) -> bool {
        cell == self.beam.last.cell && self.request.step.is_none() && self.look.shows("exit")
    }

    fn is_missed(&self, cell: Cell) -> bool {
        self.is_lit && self.light.floor[self.request.window.index(cell)] != LIT_FLOOR
    }

    fn fixture(&self, cell: Cell) -> Option<Fixture> {
        match self.beam.grid.at(cell) {
            FLOOR => None,
            ENTRY => self.look.shows("entry").then_some(Fixture::Entry),
            WALL => self.is_exit(cell).then_some(Fixture::Exit),
            RISING if self.is_missed(cell) => Some(Fixture::MissedRising),
            RISING => Some(Fixture::Rising),
            _ if self.is_missed(cell) => Some(Fixture::MissedFalling),
            _ => Some(Fixture::Falling),
        }
    }

    /// The legend's words for what stands on the cells.
    fn words(&self) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        for cell in self.request.window.cells() {
            let word = match self.beam.grid.at(cell) {
                FLOOR => continue,
                ENTRY if self.look.shows("entry") => word::ENTRY,
                WALL if self.is_exit(cell) => word::EXIT,
                WALL | ENTRY => word::WALL,
                _ if !self.is_lit => word::MIRROR,
                _ if self.is_missed(cell) && self.request.step.is_some() => word::UNREACHED_MIRROR,
                _ if self.is_missed(cell) => word::MISSED_MIRROR,
                _ => word::STRUCK_MIRROR,
            };
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }

    fn fixtures(&self) -> ByCell<Icon> {
        let window = self.request.window;
        let keys = window.map(|cell| self.fixture(cell).map_or(0, |fixture| fixture as u32));
        ByCell::new(window, keys, |key| self.fixture_icon(Fixture::ALL[key as usize - 1]))
    }

    fn fixture_icon(&self, fixture: Fixture) -> Icon {
        let theme = &self.look.theme;
        let lamp = if self.is_lit { Lamp::On } else { Lamp::Off };
        let pen = &mut Pen::new(self.request.cell);
        match fixture {
            Fixture::Entry => symbols::entry(pen, self.beam.inward, lamp, theme),
            Fixture::Exit => symbols::exit(pen, self.beam.last.arriving, theme),
            Fixture::Rising => symbols::mirror(pen, Slant::Rising, colour::MIRROR, theme),
            Fixture::Falling => symbols::mirror(pen, Slant::Falling, colour::MIRROR, theme),
            Fixture::MissedRising => {
                symbols::mirror(pen, Slant::Rising, colour::MISSED_MIRROR, theme)
            }
            Fixture::MissedFalling => {
                symbols::mirror(pen, Slant::Falling, colour::MISSED_MIRROR, theme)
            }
        }
        Icon { details: vec![Bounds::default().grown(0.4)], ..Icon::new(pen.finish_cell()) }
    }
}

fn arrow_icon(key: u32, cell: f64, theme: &Theme) -> Icon {
    let kind = if key & SHORT_ARROWS == 0 { Arrowhead::Long } else { Arrowhead::Short };
    let fits = if kind == Arrowhead::Short && key & TIP == 0 {
        symbols::has_room_for_short_arrowheads(cell)
    } else {
        cell >= MIN_ARROW_CELL
    };
    let mut pen = Pen::new(cell);
    let mut details = Vec::new();
    for heading in Heading::ALL.into_iter().filter(|&heading| key & 1 << heading as u32 != 0) {
        details.push(Bounds::around(heading.direction() * -0.28, 0.36, 0.36));
        if fits {
            symbols::arrowhead(&mut pen, heading, kind, theme);
        }
    }
    Icon { details, ..Icon::new(pen.finish_cell()) }
}
