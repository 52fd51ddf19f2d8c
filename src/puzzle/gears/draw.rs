//! An engine, with as much of its solution as its stage shows, as scene items.

use super::rules::{EMPTY, STARTER};
use super::solve::{Drive, GearState, UNREACHED};
use super::symbols::{self, Face};
use crate::geometry::Bounds;
use crate::grid::{Cell, Window};
use crate::puzzle::{Number, Stage};
use crate::scene::{Canvas, Item, Lattice, for_used_keys};
use crate::theme::{Role, Word};

/// What one window of an engine shows at one stage.
pub(in crate::puzzle) struct Picture<'a> {
    drive: &'a Drive,
    window: Window,
    keys: Vec<u8>,
    /// The proof of each blocked group, as cell indices.
    walks: Vec<Vec<usize>>,
}

/// How many steps a search takes to cover all that it reaches.
fn steps(distances: &[u32]) -> usize {
    let reached = distances.iter().filter(|&&distance| distance != UNREACHED);
    reached.max().map_or(0, |&furthest| furthest as usize + 1)
}

impl Drive {
    /// The drive spreads from the starters one mesh a step, and then the jam from the clashes.
    pub(crate) fn last_step(&self) -> usize {
        (self.drive_steps() + steps(self.meshes_from_clash())).max(1)
    }

    pub(crate) fn drive_steps(&self) -> usize {
        steps(&self.from_starter)
    }
}

fn key(face: Face, starter: bool) -> u8 {
    1 + 2 * face as u8 + u8::from(starter)
}

fn unkey(key: u8) -> (Face, bool) {
    (Face::ALL[usize::from(key - 1) / 2], (key - 1) % 2 == 1)
}

impl<'a> Picture<'a> {
    pub fn new(drive: &'a Drive, window: Window, stage: Stage) -> Self {
        let grid = &drive.grid;
        let drive_steps = stage.step.map_or(0, |_| drive.drive_steps());
        let jam_step = stage.step.map(|step| step.saturating_sub(drive_steps));
        let is_driven = |meshes: u32| stage.step.is_none_or(|step| (meshes as usize) < step);
        let is_jammed = |index: usize| {
            jam_step.is_none_or(|step| (drive.meshes_from_clash()[index] as usize) < step)
        };

        let explains = stage.explains && jam_step != Some(0);
        let walks: Vec<Vec<usize>> = match explains {
            true => drive.groups().filter_map(|group| group.walk_indices()).collect(),
            false => Vec::new(),
        };
        let mut on_walk = vec![false; if explains { grid.cells().len() } else { 0 }];
        walks.iter().flatten().for_each(|&index| on_walk[index] = true);

        let keys = window.map(|cell| {
            let index = grid.index(cell);
            let meshes = drive.from_starter[index];
            let face = match drive.state_at(index) {
                None => Face::Peg,
                Some(_) if !is_driven(meshes) => Face::Unsolved,
                Some(GearState::Free) => Face::Free,
                Some(GearState::Blocked) if is_jammed(index) => {
                    if explains && !on_walk[index] {
                        Face::Faded
                    } else {
                        Face::Blocked
                    }
                }
                Some(_) if GearState::driven(meshes) == GearState::Clockwise => Face::Clockwise,
                Some(_) => Face::CounterClockwise,
            };
            key(face, grid.at(cell) == STARTER)
        });
        Self { drive, window, keys, walks }
    }

    pub fn words(&self) -> Vec<Word> {
        let faces = for_used_keys(&self.keys, unkey).into_iter().flatten();
        let mut words: Vec<Word> = faces
            .flat_map(|(face, starter)| {
                let plain = face.word().filter(|&word| !(starter && word == Word::Gear));
                plain.into_iter().chain(starter.then_some(Word::Starter))
            })
            .collect();
        words.extend(self.meshes().next().map(|_| Word::Mesh));
        words
    }

    /// Each visible mesh of each walk once, with its number and the number of its second crossing.
    fn meshes(&self) -> impl Iterator<Item = ([usize; 2], usize, Option<usize>)> + '_ {
        let all = self.walks.iter().flat_map(|walk| {
            let count = walk.len() - 1;
            (1..=count).filter_map(move |number| {
                // The two halves of a walk mirror each other for as long as they share gears.
                let twin = count + 1 - number;
                let twice = twin != number
                    && walk[number] == walk[twin - 1]
                    && walk[number - 1] == walk[twin];
                let ends = [walk[number - 1], walk[number]];
                (!twice || number < twin).then_some((ends, number, twice.then_some(twin)))
            })
        });
        all.filter(|(ends, ..)| {
            ends.iter().all(|&end| self.window.contains(self.drive.grid.cell(end)))
        })
    }

    pub fn details(&self, cell: Cell) -> Vec<Bounds> {
        Vec::from_iter((self.drive.grid.at(cell) != EMPTY).then(|| Bounds::default().grown(0.28)))
    }

    pub fn numbers(&self, lattice: &Lattice, mut each: impl FnMut(Number)) {
        for (ends, first, second) in self.meshes() {
            let [from, to] = ends.map(|end| lattice.centre(self.drive.grid.cell(end)));
            each(Number {
                centre: (from + to) * 0.5,
                first,
                second,
                diameter: 0.37,
                // Meshes may be half a cell apart, round a triangle.
                max_width: 0.49,
                roles: [Role::MeshText, Role::Mesh, Role::MeshText],
            });
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, lattice: &Lattice) {
        let theme = canvas.theme;
        let edge = (lattice.cell / 40.0).round().max(1.0);
        for (inset, role) in [(0.0, Role::PlateEdge), (edge, Role::Plate)] {
            canvas.push(Item::Slab(Box::new(lattice.ground(inset, theme[role]))));
        }
        canvas.layer(*lattice, std::mem::take(&mut self.keys), |key| {
            let (face, starter) = unkey(key);
            symbols::place(face, starter, lattice.cell, theme)
        });
    }
}
