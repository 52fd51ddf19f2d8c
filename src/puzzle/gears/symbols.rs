//! The marks of an engine, in cell units. A gear fills its cell, so meshed gears touch.

use super::look::{colour, word};
use super::teeth::{self, Wheel};
use crate::diagram::Look;
use crate::model::Colour;
use crate::model::geometry::{Path, Point, polygon};
use crate::scene::{Pen, Symbol};
use crate::theme::{Theme, Word};

/// Below this cell size the arrow is bolder and the starter's ring has no gap.
const MIN_DETAILED_CELL: f64 = 24.0;
/// Below this, an arrow is only the way that the gear's top moves, and a letter is a bar or
/// nothing.
const MIN_LETTERED_CELL: f64 = 14.0;
/// Below this, the fill is all that a gear shows.
const MIN_MARKED_CELL: f64 = 8.0;

/// What a place looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Peg,
    Unsolved,
    Clockwise,
    CounterClockwise,
    Free,
    Blocked,
    Faded,
}

impl Face {
    pub const ALL: [Self; 7] = [
        Self::Peg,
        Self::Unsolved,
        Self::Clockwise,
        Self::CounterClockwise,
        Self::Free,
        Self::Blocked,
        Self::Faded,
    ];

    pub fn word(self) -> Option<Word> {
        match self {
            Self::Peg => None,
            Self::Unsolved => Some(word::GEAR),
            Self::Clockwise => Some(word::CLOCKWISE),
            Self::CounterClockwise => Some(word::COUNTER_CLOCKWISE),
            Self::Free => Some(word::FREE),
            Self::Blocked => Some(word::BLOCKED),
            Self::Faded => Some(word::FADED),
        }
    }
}

/// What one place shows.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub face: Face,
    pub is_starter: bool,
}

/// `teeth` is how far through one tooth the turning gears have turned, if gears have teeth.
pub(super) fn place(spot: Spot, teeth: Option<f64>, size: f64, theme: &Theme) -> Symbol {
    let Spot { face, is_starter } = spot;
    let mut pen = Pen::new(size);
    let (fill, ink) = match face {
        Face::Peg => return pen.disc(pen.at_least(0.06, 0.8), theme[colour::PEG]).finish_cell(),
        Face::Unsolved => (colour::GEAR, colour::AXLE),
        Face::Clockwise => (colour::CLOCKWISE, colour::ARROW),
        Face::CounterClockwise => (colour::COUNTER_CLOCKWISE, colour::ARROW),
        Face::Free => (colour::FREE, colour::FREE_TEXT),
        Face::Blocked => (colour::BLOCKED, colour::BLOCKED_TEXT),
        Face::Faded => (colour::FADED, colour::FADED_TEXT),
    };
    if let Some(turn) = teeth
        && size >= teeth::MIN_CELL
    {
        return toothed(pen, spot, turn, theme[fill], theme[ink], theme[colour::OUTLINE]);
    }
    let rim = pen.at_least(0.032, (size / 16.0).min(0.9));
    let ring = pen.at_least(0.09, (size / 8.0).clamp(1.0, 2.4));
    let mut inner = 0.5 - if is_starter { ring } else { rim };
    pen.disc(0.5, theme[colour::OUTLINE]);
    // Without the gap, a dark fill would swallow the ring.
    if is_starter
        && (size >= MIN_DETAILED_CELL || (face == Face::Blocked && size >= MIN_MARKED_CELL))
    {
        pen.disc(inner, theme[colour::RING_GAP]);
        inner -= pen.at_least(0.035, 0.7);
    }
    pen.disc(inner, theme[fill]);
    if size >= MIN_MARKED_CELL {
        // In a small starter, a full-size mark would run into the ring.
        let scale = if is_starter && size < MIN_DETAILED_CELL { 0.85 } else { 1.0 };
        mark(pen.scale(scale), face, theme[ink]);
    }
    pen.finish_cell()
}

fn toothed(
    mut pen: Pen,
    spot: Spot,
    turn: f64,
    fill: Colour,
    ink: Colour,
    outline: Colour,
) -> Symbol {
    let turn = match spot.face {
        Face::Clockwise => turn,
        Face::CounterClockwise => -turn,
        Face::Peg | Face::Unsolved | Face::Free | Face::Blocked | Face::Faded => 0.0,
    };
    let Wheel { corners, root } = teeth::wheel(pen.size(), turn);
    let rim = pen.at_least(0.02, (pen.size() / 24.0).min(0.9));
    let inside = polygon::inset(&corners, rim);
    pen.fill(Path::polygon(corners), outline).fill(Path::polygon(inside), fill);
    let mut scale = 0.95;
    if spot.is_starter {
        let radius = root - rim - 0.035;
        let ring = pen.at_least(0.05, 1.2);
        // On a dark fill, only the colour of the mark shows.
        let ring_colour = if spot.face == Face::Blocked { ink } else { outline };
        pen.disc(radius, ring_colour).disc(radius - ring, fill);
        scale = if pen.size() < MIN_DETAILED_CELL { 0.62 } else { 0.82 };
    }
    mark(pen.scale(scale), spot.face, ink);
    pen.finish()
}

/// The arrows that stand for the brackets of an answer.
pub(super) fn sign(claimed: char, side: f64, ink: Colour) -> Option<Symbol> {
    let mut pen = Pen::new(side);
    pen.scale(1.2);
    match claimed {
        '(' => clockwise_arrow(&mut pen, ink),
        ')' => clockwise_arrow(pen.flip(), ink),
        _ => return None,
    }
    Some(pen.finish())
}

fn mark(pen: &mut Pen, face: Face, ink: Colour) {
    let is_lettered = pen.size() >= MIN_LETTERED_CELL;
    let letter_size = if pen.size() >= MIN_DETAILED_CELL { 0.52 } else { 0.6 };
    match face {
        Face::Clockwise => clockwise_arrow(pen, ink),
        Face::CounterClockwise => clockwise_arrow(pen.flip(), ink),
        Face::Unsolved => {
            pen.disc(pen.at_least(0.07, 0.9), ink);
        }
        Face::Free if is_lettered => {
            pen.letter('F', letter_size, ink);
        }
        Face::Blocked | Face::Faded if is_lettered => {
            pen.letter('B', letter_size, ink);
        }
        Face::Blocked | Face::Faded => {
            pen.line(&[(-0.14, 0.0), (0.14, 0.0)], 0.18, ink);
        }
        Face::Free | Face::Peg => {}
    }
}

/// The measures of a round arrow, in cell units.
struct RoundArrow {
    radius: f64,
    width: f64,
    head_length: f64,
    half_head_width: f64,
    tail_degrees: f64,
}

const FINE_ARROW: RoundArrow = RoundArrow {
    radius: 0.225,
    width: 0.072,
    head_length: 0.21,
    half_head_width: 0.122,
    tail_degrees: -12.0,
};
const BOLD_ARROW: RoundArrow = RoundArrow {
    radius: 0.2,
    width: 0.09,
    head_length: 0.28,
    half_head_width: 0.165,
    tail_degrees: 25.0,
};

/// Most of a circle, with its head at the top pointing right.
fn clockwise_arrow(pen: &mut Pen, ink: Colour) {
    if pen.size() < MIN_LETTERED_CELL {
        pen.polygon(&[(-0.15, -0.23), (0.27, 0.0), (-0.15, 0.23)], ink);
        return;
    }
    let arrow = if pen.size() >= MIN_DETAILED_CELL { FINE_ARROW } else { BOLD_ARROW };
    let base = Point::toward(256.0) * arrow.radius;
    // The head lies along the chord, not the tangent, so that it follows the circle.
    let ahead = Point::toward(280.0).quarter_turn();
    let side = ahead.quarter_turn() * arrow.half_head_width;
    pen.arc(arrow.radius, (arrow.tail_degrees, 260.0), arrow.width, ink);
    pen.fill(Path::polygon([base - side, base + ahead * arrow.head_length, base + side]), ink);
}

pub(super) fn swatch(word: Word, size: f64, cell: f64, look: &Look) -> Symbol {
    let theme = &look.theme;
    if word == word::MESH {
        let ink = theme[colour::MESH_TEXT];
        let mut pen = Pen::new(size);
        let rim = pen.at_least(0.045, 1.0);
        pen.disc(0.38, ink).disc(0.38 - rim, theme[colour::MESH]);
        return pen.letter('1', 0.5, ink).finish_cell();
    }
    let face = Face::ALL.into_iter().find(|face| face.word() == Some(word));
    let drawn_at = if cell < MIN_LETTERED_CELL { cell } else { size };
    let spot = Spot { face: face.unwrap_or(Face::Unsolved), is_starter: word == word::STARTER };
    place(spot, look.has_teeth.then_some(0.0), drawn_at, theme).scaled(size / drawn_at)
}
