//! A room as a diagram, with as much of the beam as is shown so far.

use std::ops::RangeInclusive;

use super::look::{colour, word};
use super::solve::{Beam, reflect};
use super::symbols;
use super::syntax::{ENTRY, FLOOR, RISING, WALL};
use crate::diagram::{Diagram, Icon, Layer, Look, Number, Numbers, Track};
use crate::model::geometry::Bounds;
use crate::model::{ByCell, Cell, Heading, Pass, Window};
use crate::puzzle::rules::Progress;
use crate::scene::{Pen, Stretch, Tint};
use crate::theme::{Role, Word};

/// A straight stretch gets another arrowhead after this many cells.
const ARROW_SPACING: i32 = 6;
/// Smaller arrowheads would only be lumps.
const MIN_ARROW_CELL: f64 = 10.0;

/// The keys of the floor's tints.
const DARK_FLOOR: u32 = 1;
const LIT_FLOOR: u32 = 2;
const SOLID: u32 = 3;

/// An arrow key has one bit for each heading, and this bit in a cell with a mirror.
const SHORT_ARROWS: u32 = 1 << 4;
/// The arrowhead at the tip of an unfinished beam is drawn however little room there is.
const TIP: u32 = 1 << 5;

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

/// What the beam leaves on the cells of a window.
struct Light<'a> {
    beam: &'a Beam,
    progress: Progress,
    look: &'a Look,
    /// Whether any of the beam is drawn.
    is_lit: bool,
    floor: Vec<u32>,
    arrows: Vec<u32>,
    stretches: Vec<Stretch>,
    /// The last cell added to the stretches.
    previous: Option<Cell>,
    numbers: Numbers,
}

pub(super) fn diagram(beam: &Beam, progress: Progress, look: &Look) -> (Diagram, Vec<Word>) {
    let (window, theme) = (progress.window, &look.theme);
    let light = Light::new(beam, progress, look);
    let mut words = light.words();
    let fixtures = window.map(|cell| light.fixture(cell).map_or(0, |fixture| fixture as u32));
    let Light { floor, arrows, stretches, numbers, is_lit, .. } = light;

    let mut ground = Vec::new();
    if window != beam.grid.whole() {
        // Cropped floor has no wall to end it.
        ground.push(Layer::Plate { inset: |_| -1.0, colour: theme[colour::FLOOR_LINE] });
    }
    let tint = |fill: Role, line: Role| {
        Some(Tint { fill: theme[fill], line: theme[if look.shows("lines") { line } else { fill }] })
    };
    let dark = tint(colour::FLOOR, colour::FLOOR_LINE);
    let values = vec![
        None,
        dark,
        if look.shows("lit") { tint(colour::LIT, colour::LIT_LINE) } else { dark },
        tint(colour::WALL, colour::WALL_LINE),
    ];
    ground.push(Layer::Floor(ByCell { window, keys: floor, values }));

    let mut layers = Vec::new();
    if !stretches.is_empty() {
        words.push(word::BEAM);
        let (width, chamfer) = (symbols::beam_width, symbols::chamfer);
        layers.push(Layer::Track(Track { colour: theme[colour::BEAM], width, chamfer, stretches }));
    }
    let fixture = |key: u32| fixture_icon(Fixture::ALL[key as usize - 1], beam, is_lit);
    layers.push(Layer::Icons(ByCell::new(window, fixtures, fixture)));
    if look.shows("arrows") {
        layers.push(Layer::Icons(ByCell::new(window, arrows, arrow_icon)));
    }
    if !numbers.0.is_empty() {
        words.push(word::BOUNCE);
    }
    (Diagram { ground, layers, numbers, ..Diagram::default() }, words)
}

impl<'a> Light<'a> {
    fn new(beam: &'a Beam, progress: Progress, look: &'a Look) -> Self {
        let floor = progress.window.map(|cell| match beam.grid.at(cell) {
            WALL | ENTRY => SOLID,
            _ => DARK_FLOOR,
        });
        let arrows = vec![0; floor.len()];
        let (stretches, previous, numbers) = Default::default();
        let is_lit = progress.shows_solution() && look.shows("beam");
        let mut light =
            Self { beam, progress, look, is_lit, floor, arrows, stretches, previous, numbers };
        if is_lit {
            light.follow_beam();
        }
        light
    }

    /// Goes from corner to corner, and visits only the cells that the window shows.
    fn follow_beam(&mut self) {
        let (beam, progress) = (self.beam, self.progress);
        let corners = beam.corners().iter().map(|&index| beam.grid.cell(index as usize));
        let (mut from, mut arriving) = (beam.entry, beam.inward);
        for (bounces, to) in corners.chain([beam.last.cell]).enumerate() {
            let length = (to.row - from.row).abs() + (to.column - from.column).abs();
            let is_tip = progress.step == Some(bounces);
            let last_shown = if is_tip { 1 } else { length };
            let (down, right) = arriving.step();
            for distance in distances_within(progress.window, from, arriving, last_shown) {
                let cell = from.moved((down * distance, right * distance));
                if cell == beam.last.cell {
                    return;
                }
                let pass = Pass { cell, arriving, leaving: reflect(beam.grid.at(cell), arriving) };
                self.add_arrow(pass, distance - 1, is_tip);
                if !is_tip {
                    self.cross(pass, bounces + 1);
                }
            }
            if is_tip {
                return;
            }
            if !progress.window.contains(to) {
                self.previous = None;
            }
            (from, arriving) = (to, reflect(beam.grid.at(to), arriving));
        }
    }

    /// `straight` counts the cells since the last bounce.
    fn add_arrow(&mut self, pass: Pass, straight: i32, is_tip: bool) {
        // Numbers give the direction, and need the space beside a mirror.
        let is_crowded = pass.is_turn() && (self.progress.explains || straight > 0) && !is_tip;
        if is_crowded || straight % ARROW_SPACING != 0 {
            return;
        }
        let key = &mut self.arrows[self.progress.window.index(pass.cell)];
        *key |= 1 << pass.arriving as u32;
        if pass.is_turn() {
            *key |= SHORT_ARROWS;
        }
        if is_tip {
            *key |= TIP;
        }
    }

    fn cross(&mut self, pass: Pass, next_bounce: usize) {
        let Pass { cell, arriving, leaving } = pass;
        self.floor[self.progress.window.index(cell)] = LIT_FLOOR;
        let follows = self.previous.replace(cell).is_some();
        match self.stretches.last_mut() {
            Some(stretch) if follows => stretch.headings.push(leaving),
            _ => self.stretches.push(Stretch { first: cell, headings: vec![arriving, leaving] }),
        }
        if !(self.progress.explains && pass.is_turn()) {
            return;
        }
        // Each number stands inside its turn, on the face that was struck.
        let number = Number {
            between: [cell, cell],
            offset: (leaving.direction() - arriving.direction()) * 0.28,
            first: next_bounce,
            second: None,
            diameter: 0.4,
            max_width: 0.44,
            roles: [colour::HALO, colour::BOUNCE, colour::BOUNCE_TEXT],
        };
        self.numbers.add(number, self.progress.legible);
    }

    fn is_exit(&self, cell: Cell) -> bool {
        cell == self.beam.last.cell && self.progress.step.is_none() && self.look.shows("exit")
    }

    fn is_missed(&self, cell: Cell) -> bool {
        self.is_lit && self.floor[self.progress.window.index(cell)] != LIT_FLOOR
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
        for cell in self.progress.window.cells() {
            let word = match self.beam.grid.at(cell) {
                FLOOR => continue,
                ENTRY if self.look.shows("entry") => word::ENTRY,
                WALL if self.is_exit(cell) => word::EXIT,
                WALL | ENTRY => word::WALL,
                _ if !self.is_lit => word::MIRROR,
                _ if self.is_missed(cell) && self.progress.step.is_some() => word::UNREACHED_MIRROR,
                _ if self.is_missed(cell) => word::MISSED_MIRROR,
                _ => word::STRUCK_MIRROR,
            };
            if !words.contains(&word) {
                words.push(word);
            }
        }
        words
    }
}

/// Which of the distances from 1 to `length` along a heading lead to a cell of the window.
fn distances_within(
    window: Window,
    from: Cell,
    heading: Heading,
    length: i32,
) -> RangeInclusive<i32> {
    let (first, last) = (window.first, window.last());
    let (nearest, furthest) = match heading {
        Heading::East => (first.column - from.column, last.column - from.column),
        Heading::West => (from.column - last.column, from.column - first.column),
        Heading::South => (first.row - from.row, last.row - from.row),
        Heading::North => (from.row - last.row, from.row - first.row),
    };
    let is_in_line = match heading {
        Heading::East | Heading::West => window.row_range().contains(&from.row),
        Heading::South | Heading::North => window.column_range().contains(&from.column),
    };
    nearest.max(1)..=if is_in_line { furthest.min(length) } else { 0 }
}

fn fixture_icon(fixture: Fixture, beam: &Beam, is_lit: bool) -> Icon {
    let (inward, outward) = (beam.inward, beam.last.arriving);
    let icon = Icon::new(move |size, theme| {
        let pen = &mut Pen::new(size);
        match fixture {
            Fixture::Entry => symbols::entry(pen, inward, is_lit, theme),
            Fixture::Exit => symbols::exit(pen, outward, theme),
            Fixture::Rising => symbols::mirror(pen, true, colour::MIRROR, theme),
            Fixture::Falling => symbols::mirror(pen, false, colour::MIRROR, theme),
            Fixture::MissedRising => symbols::mirror(pen, true, colour::MISSED_MIRROR, theme),
            Fixture::MissedFalling => symbols::mirror(pen, false, colour::MISSED_MIRROR, theme),
        }
        pen.finish_cell()
    });
    icon.with_details([Bounds::default().grown(0.4)])
}

fn arrow_icon(key: u32) -> Icon {
    let headings = move || Heading::ALL.into_iter().filter(move |&it| key & 1 << it as u32 != 0);
    let icon = Icon::new(move |size, theme| {
        let fits = match key & (SHORT_ARROWS | TIP) {
            SHORT_ARROWS => symbols::has_room_for_short_arrowheads(size),
            _ => size >= MIN_ARROW_CELL,
        };
        let mut pen = Pen::new(size);
        if fits {
            for heading in headings() {
                symbols::arrowhead(&mut pen, heading, key & SHORT_ARROWS != 0, theme);
            }
        }
        pen.finish_cell()
    });
    icon.with_details(headings().map(|it| Bounds::around(it.direction() * -0.28, 0.36, 0.36)))
}
