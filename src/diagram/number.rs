//! Numbers on badges, which an explanation lays over the grid.

use super::request::Legible;
use crate::model::geometry::Point;
use crate::model::{Anchor, Colour};

pub(crate) struct Number {
    /// It stands midway between these places, moved by `offset`.
    pub between: [Anchor; 2],
    pub offset: Point,
    pub first: usize,
    pub second: Option<usize>,
    pub diameter: f64,
    pub max_width: f64,
    pub colours: BadgeColours,
}

#[derive(Clone, Copy)]
pub(crate) struct BadgeColours {
    pub rim: Colour,
    pub fill: Colour,
    pub ink: Colour,
}

impl Number {
    fn highest(&self) -> usize {
        self.second.unwrap_or(self.first)
    }
}

#[derive(Default)]
pub(crate) struct Numbers(pub Vec<Number>);

impl Numbers {
    /// Where no number can be read, a diagram keeps only enough to say which cell size would do.
    pub fn add(&mut self, number: Number, legible: Legible) {
        if legible.numbers {
            self.0.push(number);
        } else {
            self.keep_if_widest(number);
        }
    }

    /// Keeps the highest single number and the highest pair.
    pub fn keep_if_widest(&mut self, number: Number) {
        let is_alike = |kept: &&mut Number| kept.second.is_some() == number.second.is_some();
        match self.0.iter_mut().find(is_alike) {
            Some(kept) if kept.highest() < number.highest() => *kept = number,
            Some(_) => {}
            None => self.0.push(number),
        }
    }
}
