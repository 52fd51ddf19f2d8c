//! The marks of an engine, in cell units. A gear fills its cell, so meshed gears touch.

use super::look::{colour, word};
use super::teeth::{self, Wheel};
use crate::diagram::{Look, Sign};
use crate::model::Colour;
use crate::model::geometry::{Path, Point, polygon};
use crate::scene::{Pen, Symbol};
use crate::theme::{Theme, Word};

/// Below this cell size the arrow is bolder and the starter's ring has no gap.
const DETAILED: f64 = 24.0;
/// Below this, an arrow is only the way that the gear's top moves, and a letter is a bar or nothing.
const LETTERED: f64 = 14.0;
/// Below this, the fill is all that a gear shows.
const MARKED: f64 = 8.0;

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
    let (Spot { face, is_starter: starter }, mut pen) = (spot, Pen::new(size));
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
        return toothed(pen, spot, turn, [theme[fill], theme[ink], theme[colour::OUTLINE]]);
    }
    let rim = pen.at_least(0.032, (size / 16.0).min(0.9));
    let ring = pen.at_least(0.09, (size / 8.0).clamp(1.0, 2.4));
    let mut inner = 0.5 - if starter { ring } else { rim };
    pen.disc(0.5, theme[colour::OUTLINE]);
    // Without the gap, a dark fill would swallow the ring.
    if starter && (size >= DETAILED || (face == Face::Blocked && size >= MARKED)) {
        pen.disc(inner, theme[colour::RING_GAP]);
        inner -= pen.at_least(0.035, 0.7);
    }
    pen.disc(inner, theme[fill]);
    if size >= MARKED {
        // In a small starter, a full-size mark would run into the ring.
        let scale = if starter && size < DETAILED { 0.85 } else { 1.0 };
        mark(pen.scale(scale), face, theme[ink]);
    }
    pen.finish_cell()
}

fn toothed(mut pen: Pen, spot: Spot, turn: f64, [fill, ink, outline]: [Colour; 3]) -> Symbol {
    let turn = match spot.face {
        Face::Clockwise => turn,
        Face::CounterClockwise => -turn,
        _ => 0.0,
    };
    let Wheel { corners, root } = teeth::wheel(pen.size(), turn);
    let rim = pen.at_least(0.02, (pen.size() / 24.0).min(0.9));
    let inside = polygon::inset(&corners, rim);
    pen.fill(Path::polygon(corners), outline).fill(Path::polygon(inside), fill);
    let mut scale = 0.95;
    if spot.is_starter {
        let (radius, ring) = (root - rim - 0.035, pen.at_least(0.05, 1.2));
        // On a dark fill, only the colour of the mark shows.
        let ring_colour = if spot.face == Face::Blocked { ink } else { outline };
        pen.disc(radius, ring_colour).disc(radius - ring, fill);
        scale = if pen.size() < DETAILED { 0.62 } else { 0.82 };
    }
    mark(pen.scale(scale), spot.face, ink);
    pen.finish()
}

/// The arrows that stand for the brackets of an answer.
pub(super) fn sign(claimed: char) -> Option<Sign> {
    match claimed {
        '(' => Some(|pen, ink| clockwise_arrow(pen.scale(1.2), ink)),
        ')' => Some(|pen, ink| clockwise_arrow(pen.scale(1.2).flip(), ink)),
        _ => None,
    }
}

fn mark(pen: &mut Pen, face: Face, ink: Colour) {
    let lettered = pen.size() >= LETTERED;
    let letter_size = if pen.size() >= DETAILED { 0.52 } else { 0.6 };
    match face {
        Face::Clockwise => clockwise_arrow(pen, ink),
        Face::CounterClockwise => clockwise_arrow(pen.flip(), ink),
        Face::Unsolved => drop(pen.disc(pen.at_least(0.07, 0.9), ink)),
        Face::Free if lettered => drop(pen.letter('F', letter_size, ink)),
        Face::Blocked | Face::Faded if lettered => drop(pen.letter('B', letter_size, ink)),
        Face::Blocked | Face::Faded => drop(pen.line(&[(-0.14, 0.0), (0.14, 0.0)], 0.18, ink)),
        Face::Free | Face::Peg => {}
    }
}

/// Most of a circle, with its head at the top pointing right.
fn clockwise_arrow(pen: &mut Pen, ink: Colour) {
    if pen.size() < LETTERED {
        pen.polygon(&[(-0.15, -0.23), (0.27, 0.0), (-0.15, 0.23)], ink);
        return;
    }
    let (radius, width, length, half, tail) = if pen.size() >= DETAILED {
        (0.225, 0.072, 0.21, 0.122, -12.0)
    } else {
        (0.2, 0.09, 0.28, 0.165, 25.0)
    };
    // The head lies along the chord, not the tangent, so that it follows the circle.
    let (base, tip) = (Point::toward(256.0) * radius, Point::toward(280.0).quarter_turn());
    let side = tip.quarter_turn() * half;
    let head = [base - side, base + tip * length, base + side].map(|corner| (corner.x, corner.y));
    pen.arc(radius, (tail, 260.0), width, ink).polygon(&head, ink);
}

pub(super) fn swatch(word: Word, size: f64, cell: f64, look: &Look) -> Symbol {
    let theme = &look.theme;
    if word == word::MESH {
        let (ink, mut pen) = (theme[colour::MESH_TEXT], Pen::new(size));
        let rim = pen.at_least(0.045, 1.0);
        pen.disc(0.38, ink).disc(0.38 - rim, theme[colour::MESH]);
        return pen.letter('1', 0.5, ink).finish_cell();
    }
    let face = Face::ALL.into_iter().find(|face| face.word() == Some(word));
    let drawn_at = if cell < LETTERED { cell } else { size };
    let spot = Spot { face: face.unwrap_or(Face::Unsolved), is_starter: word == word::STARTER };
    place(spot, look.has_teeth.then_some(0.0), drawn_at, theme).scaled(size / drawn_at)
}
