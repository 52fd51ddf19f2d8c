//! The marks of a room, in cell units. Each is drawn pointing east.

use super::look::{colour, word};
use crate::diagram::Look;
use crate::model::Heading;
use crate::scene::{Pen, Symbol, centred_width};
use crate::theme::{Role, Theme, Word};

/// Below this cell size, marks lose their detail.
const MIN_DETAILED_CELL: f64 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slant {
    Rising,
    Falling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrowhead {
    Long,
    /// It ends before a turn, where a mirror follows at once.
    Short,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lamp {
    /// It has the start of the beam.
    On,
    Off,
}

/// In pixels: odd or even with the cell, so that the beam's edges are sharp.
pub(super) fn beam_width(cell: f64) -> f64 {
    let odd = cell % 2.0;
    let least = if cell < 15.0 { 2.0 - odd } else { 2.0 + odd };
    centred_width(cell * 0.1, cell).max(least)
}

fn mirror_width(cell: f64) -> f64 {
    (cell * 0.09).max(1.1)
}

/// How early the beam turns, in pixels. It stays on its own side of the mirror, so a mirror struck
/// on both faces shows two turns and no crossing.
pub(super) fn chamfer(cell: f64) -> f64 {
    let clearance = (beam_width(cell) + mirror_width(cell)) / 2.0 + cell * 0.03;
    (clearance * std::f64::consts::SQRT_2).min(cell * 0.45)
}

pub(super) fn mirror(pen: &mut Pen, slant: Slant, role: Role, theme: &Theme) {
    let thinner = if role == colour::MISSED_MIRROR { 0.85 } else { 1.0 };
    let width = pen.at_least(mirror_width(pen.size()) / pen.size() * thinner, 1.0);
    let reach = 0.36;
    let lift = if slant == Slant::Rising { reach } else { -reach };
    pen.face(Heading::East).line(&[(-reach, lift), (reach, -lift)], width, theme[role]);
}

pub(super) fn has_room_for_short_arrowheads(cell: f64) -> bool {
    cell >= 20.0 && 2.5 * beam_width(cell) <= 0.34 * cell
}

/// Starts at the cell's edge.
pub(super) fn arrowhead(pen: &mut Pen, heading: Heading, kind: Arrowhead, theme: &Theme) {
    let is_short = kind == Arrowhead::Short;
    let beam = beam_width(pen.size());
    let base = if is_short { -0.5 } else { -0.42 };
    let length = pen.at_least(if is_short { 0.28 } else { 0.34 }, 2.5 * beam);
    let half = pen.at_least(if is_short { 0.14 } else { 0.165 }, 1.5 * beam);
    let corners = [(base, -half), (base + length, 0.0), (base, half)];
    pen.face(heading).polygon(&corners, theme[colour::BEAM]);
}

pub(super) fn entry(pen: &mut Pen, inward: Heading, lamp: Lamp, theme: &Theme) {
    let fill = theme[colour::ENTRY];
    let ink = theme[colour::ENTRY_MARK];
    pen.face(inward).square(0.5, fill);
    let detailed = pen.size() >= MIN_DETAILED_CELL;
    if detailed {
        let ring = pen.at_least(0.055, 1.1);
        pen.disc(0.31, ink).disc(0.31 - ring, fill);
    }
    if lamp == Lamp::On {
        let half = beam_width(pen.size()) / pen.size() / 2.0;
        pen.polygon(&[(0.0, -half), (0.5, -half), (0.5, half), (0.0, half)], theme[colour::BEAM]);
    }
    pen.disc(if detailed { 0.15 } else { 0.27 }, ink);
}

pub(super) fn exit(pen: &mut Pen, outward: Heading, theme: &Theme) {
    let ink = theme[colour::EXIT_MARK];
    pen.face(outward).square(0.5, theme[colour::EXIT]);
    if pen.size() >= MIN_DETAILED_CELL {
        pen.line(&[(-0.27, 0.0), (0.0, 0.0)], 0.13, ink);
        pen.polygon(&[(-0.05, -0.24), (0.35, 0.0), (-0.05, 0.24)], ink);
    } else {
        pen.polygon(&[(-0.27, -0.33), (0.36, 0.0), (-0.27, 0.33)], ink);
    }
}

pub(super) fn swatch(word: Word, size: f64, cell: f64, look: &Look) -> Symbol {
    let theme = &look.theme;
    let is_simplified = cell < MIN_DETAILED_CELL && matches!(word, word::ENTRY | word::EXIT);
    let mut pen = Pen::new(if is_simplified { cell } else { size });
    let floor = |pen: &mut Pen, [line, fill]: [Role; 2]| {
        pen.square(0.5, theme[line]).square(0.5 - 1.0 / size, theme[fill]);
    };
    let dark = [colour::FLOOR_LINE, colour::FLOOR];
    let lit = if look.shows("lit") { [colour::LIT_LINE, colour::LIT] } else { dark };
    match word {
        word::ENTRY => entry(&mut pen, Heading::East, Lamp::Off, theme),
        word::EXIT => exit(&mut pen, Heading::East, theme),
        word::BEAM => {
            floor(&mut pen, lit);
            let half = beam_width(size) / size / 2.0;
            let colour = theme[colour::BEAM];
            pen.polygon(&[(-0.5, -half), (0.5, -half), (0.5, half), (-0.5, half)], colour);
            pen.polygon(&[(-0.18, -0.22), (0.28, 0.0), (-0.18, 0.22)], colour);
        }
        word::MIRROR | word::STRUCK_MIRROR | word::MISSED_MIRROR | word::UNREACHED_MIRROR => {
            let is_faint = [word::MISSED_MIRROR, word::UNREACHED_MIRROR].contains(&word);
            floor(&mut pen, if word == word::STRUCK_MIRROR { lit } else { dark });
            let role = if is_faint { colour::MISSED_MIRROR } else { colour::MIRROR };
            mirror(&mut pen, Slant::Rising, role, theme);
        }
        word::BOUNCE => {
            pen.disc(0.38, theme[colour::BOUNCE]).letter('1', 0.52, theme[colour::BOUNCE_TEXT]);
        }
        // The wall is the only word left.
        _ => {
            pen.square(0.5, theme[colour::WALL]);
        }
    }
    pen.finish_cell().scaled(size / pen.size())
}
