//! An engine as a diagram, with as much of its solution as is asked for.

use super::look::{colour, word};
use super::solve::{Drive, GearState};
use super::symbols::{self, Face, Spot};
use super::syntax::STARTER;
use crate::diagram::{
    BadgeColours, Diagram, DiagramRequest, Icon, Layer, Look, Mark, Number, Numbers, Reveal,
};
use crate::model::geometry::{Bounds, Point};
use crate::model::{Anchor, ByCell};
use crate::theme::{Theme, Word};

impl Spot {
    fn key(self) -> u32 {
        1 + 2 * self.face as u32 + u32::from(self.is_starter)
    }

    fn of_key(key: u32) -> Self {
        Self { face: Face::ALL[(key as usize - 1) / 2], is_starter: key.is_multiple_of(2) }
    }

    fn icon(self, teeth: Option<f64>, cell: f64, theme: &Theme) -> Icon {
        let mut icon = Icon::new(symbols::place(self, teeth, cell, theme));
        if self.face != Face::Peg {
            icon.details.push(Bounds::default().grown(0.28));
        }
        icon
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

pub(super) fn draw(
    drive: &Drive,
    diagram: &mut Diagram,
    request: DiagramRequest,
    look: &Look,
) -> Vec<Word> {
    let DiagramRequest { window, step, cell, .. } = request;
    let theme = &look.theme;
    let jam = step.map(|step| step.saturating_sub(drive.drive_steps()));
    let explains = request.reveal == Reveal::Explained && jam != Some(0);
    let spreading = Spreading { drive: step, jam, explains };
    let keys = window.map(|cell| {
        let face = face(drive, drive.grid.index(cell), &spreading);
        Spot { face, is_starter: drive.grid.at(cell) == STARTER }.key()
    });
    let spots = ByCell::new(window, keys, Spot::of_key);
    let mut words = Vec::new();
    for spot in spots.values.iter().flatten() {
        spot.add_words(&mut words);
    }

    if look.shows("plate") {
        let edge = (cell / 40.0).round().max(1.0);
        diagram.ground.push(Layer::Plate { inset: 0.0, colour: theme[colour::PLATE_EDGE] });
        diagram.ground.push(Layer::Plate { inset: edge, colour: theme[colour::PLATE] });
    }
    let teeth = look.has_teeth.then_some(request.turn);
    let is_shown = |spot: Spot| spot.face != Face::Peg || look.shows("pegs");
    let icons = spots.convert(|spot| is_shown(spot).then(|| spot.icon(teeth, cell, theme)));
    diagram.objects.push(Layer::Icons(icons));
    let numbers = if explains { numbers(drive, request, theme) } else { Numbers::default() };
    if !numbers.0.is_empty() {
        words.push(word::MESH);
        diagram.badges.push(Layer::Marks(numbers.0.into_iter().map(Mark::Number).collect()));
    }
    words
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
    if GearState::driven(meshes) == GearState::Clockwise {
        Face::Clockwise
    } else {
        Face::CounterClockwise
    }
}

/// Each visible mesh of each walk once, with its number and the number of its second crossing.
fn numbers(drive: &Drive, request: DiagramRequest, theme: &Theme) -> Numbers {
    let ink = theme[colour::MESH_TEXT];
    let colours = BadgeColours { rim: ink, fill: theme[colour::MESH], ink };
    let mut numbers = Numbers::default();
    for walk in &drive.proofs().walks {
        for first in 1..walk.len() {
            // The two halves of a walk mirror each other for as long as they share gears.
            let twin = walk.len() - first;
            let is_crossed_twice =
                twin != first && walk[first] == walk[twin - 1] && walk[first - 1] == walk[twin];
            let between = [walk[first - 1], walk[first]].map(|index| drive.grid.cell(index));
            let is_visible = between.iter().all(|&cell| request.window.contains(cell));
            if !is_visible || (is_crossed_twice && twin < first) {
                continue;
            }
            let number = Number {
                between: between.map(Anchor::Cell),
                offset: Point::ORIGIN,
                first,
                second: is_crossed_twice.then_some(twin),
                diameter: 0.37,
                // Meshes may be half a cell apart, round a triangle.
                max_width: 0.49,
                colours,
            };
            numbers.add(number, request.legible);
        }
    }
    numbers
}
