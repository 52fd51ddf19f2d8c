//! Sets headings in the margins of a grid, one for each row or column.

use std::sync::Arc;

use super::layers::cell_text_size;
use crate::diagram::HeadingStrip;
use crate::input::number;
use crate::model::geometry::{Bounds, Point};
use crate::model::{Cell, Colour, RowShift, SideName};
use crate::scene::Canvas;
use crate::surface::Lattice;
use crate::text::{Fonts, Text};
use crate::theme::colour;

/// These are in ems.
const GAP: f64 = 0.55;
const LEADING: f64 = 1.2;
const SPACE: f64 = 0.85;
/// A letter may reach this far over its capitals, or under its baseline.
const OVERSHOOT: f64 = 0.22;

pub(super) struct Headings {
    words: Vec<Word>,
    /// A word that would be too small to read.
    pub omitted: Option<Arc<str>>,
    /// One that is wider than its column.
    pub too_wide: Option<Arc<str>>,
}

struct Word {
    text: Text,
    centre: Point,
    colour: Option<Colour>,
}

/// The words of one heading, and the point on the grid's edge that they stand beside.
struct Stack<'a> {
    words: &'a [Arc<str>],
    foot: Point,
}

impl Headings {
    /// They stand outside `inked`, the box round the grid and what its cells show.
    pub fn new(strips: &[HeadingStrip], lattice: &Lattice, inked: Bounds, fonts: &Fonts) -> Self {
        let mut headings = Self { words: Vec::new(), omitted: None, too_wide: None };
        for side in SideName::STRAIGHT {
            let mut depth = inked.depth_past(lattice.bounds(), side.outward());
            for strip in strips.iter().filter(|strip| strip.side == side) {
                depth = headings.add_strip(strip, depth, lattice, fonts);
            }
        }
        headings
    }

    pub fn boxes(&self) -> impl Iterator<Item = Bounds> {
        self.words.iter().map(|Word { text, centre, .. }| {
            Bounds::around(*centre, text.width, text.cap_height() + 2.0 * OVERSHOOT * text.size)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme;
        for word in &self.words {
            canvas.text(&word.text, word.centre, theme.legible(word.colour, theme[colour::PAPER]));
        }
    }

    /// Sets a strip some depth from the grid, and returns the depth at which it ends.
    fn add_strip(
        &mut self,
        strip: &HeadingStrip,
        depth: f64,
        lattice: &Lattice,
        fonts: &Fonts,
    ) -> f64 {
        let stacks = shown_stacks(strip, lattice);
        let words = || stacks.iter().flat_map(|stack| stack.words);
        let Some(first) = words().next() else { return depth };
        let ems = words().map(|word| fonts.line(word, 1.0).width).fold(0.0, f64::max);
        let usual = cell_text_size(lattice.cell, if strip.side.is_level() { ems } else { 1.0 });
        let Some(size) = strip.size.map(|cells| cells * lattice.cell).or(usual) else {
            self.omitted.get_or_insert_with(|| Arc::clone(first));
            return depth;
        };
        if strip.side.is_level() && stacks.len() > 1 && self.too_wide.is_none() {
            self.too_wide =
                words().find(|word| fonts.line(word, size).width > lattice.cell).cloned();
        }
        let start = depth + (GAP * size).round();
        let slots = slots_for(&stacks, strip.side, size, ems);
        let mut deepest = 0.0;
        for stack in &stacks {
            let foot = stack.foot + strip.side.outward() * start;
            let (texts, slots) = set(stack.words, slots, size, fonts);
            deepest = slots.depth_of(texts.len()).max(deepest);
            self.add_stack(texts, slots, foot, strip);
        }
        (start + deepest).round()
    }

    fn add_stack(&mut self, mut texts: Vec<Text>, slots: Slots, foot: Point, strip: &HeadingStrip) {
        // Words are in reading order, so over and left of the grid the last is nearest.
        if matches!(strip.side, SideName::Top | SideName::Left) {
            texts.reverse();
        }
        for (index, text) in texts.into_iter().enumerate() {
            let depth = index as f64 * slots.pitch + slots.length / 2.0;
            let centre = foot + strip.side.outward() * depth;
            self.words.push(Word { text, centre, colour: strip.colour });
        }
    }
}

/// The room that each word of a stack has, away from the grid.
#[derive(Clone, Copy)]
struct Slots {
    length: f64,
    pitch: f64,
}

impl Slots {
    /// How far some words reach. There is at least one.
    fn depth_of(self, count: usize) -> f64 {
        (count - 1) as f64 * self.pitch + self.length
    }
}

/// Beside a row, only clues and letters line up in slots. `ems` is the width of the widest word.
fn slots_for(stacks: &[Stack<'_>], side: SideName, size: f64, ems: f64) -> Option<Slots> {
    if side.is_level() {
        return Some(Slots { length: Text::cap_height_at(size), pitch: (LEADING * size).round() });
    }
    let words = || stacks.iter().flat_map(|stack| stack.words);
    let are_clues = stacks.iter().any(|stack| stack.words.len() > 1)
        && words().all(|word| number(word).is_some());
    let are_letters = words().all(|word| word.chars().count() == 1);
    (are_clues || are_letters)
        .then(|| Slots { length: ems * size, pitch: ((ems + SPACE) * size).round() })
}

/// Without slots, the words read as one line of text.
fn set(words: &[Arc<str>], slots: Option<Slots>, size: f64, fonts: &Fonts) -> (Vec<Text>, Slots) {
    if let Some(slots) = slots {
        return (words.iter().map(|word| fonts.line(word, size)).collect(), slots);
    }
    let text = fonts.line(&words.join(" "), size);
    let slots = Slots { length: text.width, pitch: 0.0 };
    (vec![text], slots)
}

/// Those of the window's rows or columns. The strip ends at the grid's last.
fn shown_stacks<'a>(strip: &'a HeadingStrip, lattice: &Lattice) -> Vec<Stack<'a>> {
    let (shown, count) = if strip.side.is_level() {
        (lattice.window.column_range(), lattice.grid.columns)
    } else {
        (lattice.window.row_range(), lattice.grid.rows)
    };
    let grid_box = lattice.bounds();
    let mut stacks = Vec::new();
    for (index, words) in ((count - strip.stacks.len()) as i32..).zip(strip.stacks.iter()) {
        if shown.contains(&index) && !words.is_empty() {
            stacks.push(Stack { words, foot: foot_of(index, strip.side, lattice, grid_box) });
        }
    }
    stacks
}

/// Where a row or a column meets one side of the grid.
fn foot_of(index: i32, side: SideName, lattice: &Lattice, grid_box: Bounds) -> Point {
    let outward = side.outward();
    let edge = grid_box.rim_point(outward);
    let window = lattice.window;
    if side.is_level() {
        let row = if side == SideName::Top { window.first.row } else { window.last().row };
        return Point::new(lattice.centre(Cell::new(row, index)).x, edge.y);
    }
    let end = lattice.row_ends(index)[usize::from(side == SideName::Right)];
    match lattice.grid.tiling.row_shift() {
        // Headings that followed these rows would zigzag.
        RowShift::Steady(0) | RowShift::Alternating { .. } => Point::new(edge.x, end.y),
        RowShift::Steady(_) | RowShift::Centred => {
            let reach =
                if lattice.grid.has_plate { lattice.plate_reach() } else { lattice.cell / 2.0 };
            end + outward * reach
        }
    }
}
