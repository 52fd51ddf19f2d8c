//! What the beam leaves on the cells of a window: lit floor, its line, arrowheads and numbers.

use std::ops::RangeInclusive;

use super::look::colour;
use super::solve::{Beam, reflect};
use super::syntax::{ENTRY, WALL};
use crate::diagram::{BadgeColours, DiagramRequest, Number, Numbers, Reveal};
use crate::model::{Anchor, Cell, Heading, Pass, Window};
use crate::scene::Stretch;
use crate::theme::Theme;

/// A straight stretch gets another arrowhead after this many cells.
const ARROW_SPACING: i32 = 6;

/// The keys of the floor's tints.
pub(super) const DARK_FLOOR: u32 = 1;
pub(super) const LIT_FLOOR: u32 = 2;
pub(super) const SOLID: u32 = 3;

/// An arrow key has one bit for each heading, and this bit in a cell with a mirror.
pub(super) const SHORT_ARROWS: u32 = 1 << 4;
/// The arrowhead at the tip of an unfinished beam is drawn however little room there is.
pub(super) const TIP: u32 = 1 << 5;

pub(super) struct Light<'a> {
    beam: &'a Beam,
    request: DiagramRequest,
    badge_colours: BadgeColours,
    /// A key for each cell of the window.
    pub floor: Vec<u32>,
    pub arrows: Vec<u32>,
    pub stretches: Vec<Stretch>,
    /// The last cell added to the stretches.
    previous: Option<Cell>,
    pub numbers: Numbers,
}

impl<'a> Light<'a> {
    /// The room before the beam has entered it.
    pub fn dark(beam: &'a Beam, request: DiagramRequest, theme: &Theme) -> Self {
        let floor = request.window.map(|cell| match beam.grid.at(cell) {
            WALL | ENTRY => SOLID,
            _ => DARK_FLOOR,
        });
        Self {
            beam,
            request,
            badge_colours: BadgeColours {
                rim: theme[colour::HALO],
                fill: theme[colour::BOUNCE],
                ink: theme[colour::BOUNCE_TEXT],
            },
            arrows: vec![0; floor.len()],
            floor,
            stretches: Vec::new(),
            previous: None,
            numbers: Numbers::default(),
        }
    }

    fn explains(&self) -> bool {
        self.request.reveal == Reveal::Explained
    }

    /// Goes from corner to corner, and visits only the cells that the window shows.
    pub fn follow_beam(&mut self) {
        let Self { beam, request, .. } = *self;
        let corners = beam.corners().iter().map(|&index| beam.grid.cell(index as usize));
        let mut from = beam.entry;
        let mut arriving = beam.inward;
        for (bounces, to) in corners.chain([beam.last.cell]).enumerate() {
            let length = (to.row - from.row).abs() + (to.column - from.column).abs();
            let is_tip = request.step == Some(bounces);
            let last_shown = if is_tip { 1 } else { length };
            let (down, right) = arriving.step();
            for distance in distances_within(request.window, from, arriving, last_shown) {
                let cell = from.moved((down * distance, right * distance));
                if cell == beam.last.cell {
                    return;
                }
                let pass = Pass { cell, arriving, leaving: reflect(beam.grid.at(cell), arriving) };
                if is_tip {
                    self.add_arrow(pass, TIP);
                    continue;
                }
                if self.has_room_for_arrow(pass, distance - 1) {
                    self.add_arrow(pass, 0);
                }
                self.cross(pass, bounces + 1);
            }
            if is_tip {
                return;
            }
            if !request.window.contains(to) {
                self.previous = None;
            }
            from = to;
            arriving = reflect(beam.grid.at(to), arriving);
        }
    }

    /// `straight` counts the cells since the last bounce.
    fn has_room_for_arrow(&self, pass: Pass, straight: i32) -> bool {
        // Numbers give the direction, and need the space beside a mirror.
        let is_crowded = pass.is_turn() && (self.explains() || straight > 0);
        !is_crowded && straight % ARROW_SPACING == 0
    }

    fn add_arrow(&mut self, pass: Pass, more_bits: u32) {
        let key = &mut self.arrows[self.request.window.index(pass.cell)];
        *key |= 1 << pass.arriving as u32 | more_bits;
        if pass.is_turn() {
            *key |= SHORT_ARROWS;
        }
    }

    fn cross(&mut self, pass: Pass, next_bounce: usize) {
        let Pass { cell, arriving, leaving } = pass;
        self.floor[self.request.window.index(cell)] = LIT_FLOOR;
        let follows = self.previous.replace(cell).is_some();
        match self.stretches.last_mut() {
            Some(stretch) if follows => stretch.headings.push(leaving),
            _ => self.stretches.push(Stretch { first: cell, headings: vec![arriving, leaving] }),
        }
        if !(self.explains() && pass.is_turn()) {
            return;
        }
        // Each number stands inside its turn, on the face that was struck.
        let number = Number {
            between: [Anchor::Cell(cell); 2],
            offset: (leaving.direction() - arriving.direction()) * 0.28,
            first: next_bounce,
            second: None,
            diameter: 0.4,
            max_width: 0.44,
            colours: self.badge_colours,
        };
        self.numbers.add(number, self.request.legible);
    }
}

/// Which of the distances from 1 to `length` along a heading lead to a cell of the window.
fn distances_within(
    window: Window,
    from: Cell,
    heading: Heading,
    length: i32,
) -> RangeInclusive<i32> {
    let first = window.first;
    let last = window.last();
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
