//! An engine as a diagram, with as much of its solution as is shown so far.

use super::look::{colour, word};
use super::solve::{Drive, GearState};
use super::symbols::{self, Face, Spot};
use super::syntax::STARTER;
use crate::diagram::{Diagram, Icon, Layer, Look, Number, Numbers};
use crate::model::ByCell;
use crate::model::geometry::{Bounds, Point};
use crate::puzzle::rules::Progress;
use crate::theme::Word;

impl Spot {
    fn key(self) -> u32 {
        1 + 2 * self.face as u32 + u32::from(self.is_starter)
    }

    fn of_key(key: u32) -> Self {
        Self { face: Face::ALL[(key as usize - 1) / 2], is_starter: key.is_multiple_of(2) }
    }

    fn icon(self, teeth: Option<f64>) -> Icon {
        let icon = Icon::new(move |size, theme| symbols::place(self, teeth, size, theme));
        if self.face == Face::Peg {
            icon
        } else {
            icon.with_details([Bounds::default().grown(0.28)])
        }
    }

    fn add_words(self, words: &mut Vec<Word>) {
        if self.is_starter {
            words.push(word::STARTER);
        }
        if !(self.is_starter && self.face == Face::Unsolved) {
            words.extend(self.face.word());
        }
    }
}

/// How far the drive and the jam have spread. `None` is all the way.
struct Spreading {
    drive: Option<usize>,
    jam: Option<usize>,
    explains: bool,
}

pub(super) fn diagram(drive: &Drive, progress: Progress, look: &Look) -> (Diagram, Vec<Word>) {
    let jam = progress.step.map(|step| step.saturating_sub(drive.drive_steps()));
    let spreading =
        Spreading { drive: progress.step, jam, explains: progress.explains && jam != Some(0) };
    let keys = progress.window.map(|cell| {
        let face = face(drive, drive.grid.index(cell), &spreading);
        Spot { face, is_starter: drive.grid.at(cell) == STARTER }.key()
    });
    let spots = ByCell::new(progress.window, keys, Spot::of_key);

    let mut words = Vec::new();
    for spot in spots.values.iter().flatten() {
        spot.add_words(&mut words);
    }
    let numbers = if spreading.explains { numbers(drive, progress) } else { Numbers::default() };
    if !numbers.0.is_empty() {
        words.push(word::MESH);
    }
    let edge = |cell: f64| (cell / 40.0).round().max(1.0);
    let theme = &look.theme;
    let mut ground = vec![
        Layer::Plate { inset: |_| 0.0, colour: theme[colour::PLATE_EDGE] },
        Layer::Plate { inset: edge, colour: theme[colour::PLATE] },
    ];
    if !look.shows("plate") {
        ground.clear();
    }
    let teeth = look.has_teeth.then_some(progress.turn);
    let icon =
        |spot: Spot| (spot.face != Face::Peg || look.shows("pegs")).then(|| spot.icon(teeth));
    let layers = vec![Layer::Icons(spots.convert(icon))];
    (Diagram { ground, layers, numbers, ..Diagram::default() }, words)
}

fn face(drive: &Drive, index: usize, spreading: &Spreading) -> Face {
    let Some(state) = drive.state_at(index) else { return Face::Peg };
    let meshes = drive.from_starter[index];
    if spreading.drive.is_some_and(|step| meshes as usize >= step) {
        return Face::Unsolved;
    }
    if state == GearState::Free {
        return Face::Free;
    }
    let has_jammed = |step: usize| step > 0 && (drive.jam().from_clash[index] as usize) < step;
    if state == GearState::Blocked && spreading.jam.is_none_or(has_jammed) {
        let is_aside = spreading.explains && !drive.proofs().is_walked[index];
        return if is_aside { Face::Faded } else { Face::Blocked };
    }
    match GearState::driven(meshes) {
        GearState::Clockwise => Face::Clockwise,
        _ => Face::CounterClockwise,
    }
}

/// Each visible mesh of each walk once, with its number and the number of its second crossing.
fn numbers(drive: &Drive, progress: Progress) -> Numbers {
    let mut numbers = Numbers::default();
    for walk in &drive.proofs().walks {
        for first in 1..walk.len() {
            // The two halves of a walk mirror each other for as long as they share gears.
            let twin = walk.len() - first;
            let is_crossed_twice =
                twin != first && walk[first] == walk[twin - 1] && walk[first - 1] == walk[twin];
            let between = [walk[first - 1], walk[first]].map(|index| drive.grid.cell(index));
            let is_visible = between.iter().all(|&cell| progress.window.contains(cell));
            if !is_visible || (is_crossed_twice && twin < first) {
                continue;
            }
            let number = Number {
                between,
                offset: Point::ORIGIN,
                first,
                second: is_crossed_twice.then_some(twin),
                diameter: 0.37,
                // Meshes may be half a cell apart, round a triangle.
                max_width: 0.49,
                roles: [colour::MESH_TEXT, colour::MESH, colour::MESH_TEXT],
            };
            numbers.add(number, progress.legible);
        }
    }
    numbers
}
