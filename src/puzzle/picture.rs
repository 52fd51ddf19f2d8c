//! What every puzzle offers to a figure.

use super::solution::{Solution, Solved};
use super::{funhouse, gears};
use crate::geometry::{Bounds, Point};
use crate::grid::{Cell, Window};
use crate::scene::{Canvas, Lattice};
use crate::theme::{Role, Word};

/// How much of a solution is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// 0 is the bare puzzle, and `None` the finished solution.
    pub step: Option<usize>,
    pub explains: bool,
}

impl Stage {
    pub fn shows_solution(self) -> bool {
        self.step != Some(0)
    }
}

/// A number that the explain view lays over the grid.
pub(crate) struct Number {
    pub centre: Point,
    pub first: usize,
    pub second: Option<usize>,
    /// In cell units.
    pub diameter: f64,
    pub max_width: f64,
    /// The badge's rim, fill and ink.
    pub roles: [Role; 3],
}

/// One window of one case at one stage.
pub(crate) struct Picture<'a>(Kind<'a>);

enum Kind<'a> {
    Room(funhouse::Picture<'a>),
    Engine(gears::Picture<'a>),
}

impl<'a> Picture<'a> {
    pub fn new(solution: &'a Solution, window: Window, stage: Stage) -> Self {
        let step = stage.step.filter(|&step| step == 0 || step < solution.last_step());
        let stage = Stage { step, ..stage };
        Self(match solution.solved() {
            Solved::Funhouse(beam) => Kind::Room(funhouse::Picture::new(beam, window, stage)),
            Solved::Gears(drive) => Kind::Engine(gears::Picture::new(drive, window, stage)),
        })
    }

    /// The legend's word for each mark that is present, in any order and perhaps twice.
    pub fn words(&self) -> Vec<Word> {
        match &self.0 {
            Kind::Room(room) => room.words(),
            Kind::Engine(engine) => engine.words(),
        }
    }

    /// Draws the grid. Only the methods below may be called afterwards, as the cells move into the scene.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, lattice: &Lattice) {
        match &mut self.0 {
            Kind::Room(room) => room.draw(canvas, lattice),
            Kind::Engine(engine) => engine.draw(canvas, lattice),
        }
    }

    /// The boxes round what a cell shows, in cell units from its centre.
    pub fn details(&self, cell: Cell) -> Vec<Bounds> {
        match &self.0 {
            Kind::Room(room) => room.details(cell),
            Kind::Engine(engine) => engine.details(cell),
        }
    }

    pub fn numbers(&self, lattice: &Lattice, each: impl FnMut(Number)) {
        match &self.0 {
            Kind::Room(room) => room.numbers(lattice, each),
            Kind::Engine(engine) => engine.numbers(lattice, each),
        }
    }
}
