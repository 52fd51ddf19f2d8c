//! Labels beside highlighted places. One that has no room there becomes a letter and a note.

use super::badge::Badge;
use super::obstacles::Obstacles;
use crate::diagram::{BadgeColours, Highlight};
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::letters;
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;
use crate::text::{Fonts, Text};
use crate::theme::colour;

/// A label wider than this many cells, and than this many ems, would hide too much of the grid.
const MAX_CELLS: f64 = 3.0;
const MAX_EMS: f64 = 9.0;
/// Labels keep off this share of each highlighted cell's width.
const KEPT_CLEAR: f64 = 0.8;

/// The labels of one grid, each with a place that no other label takes.
#[derive(Clone)]
pub(crate) struct Tags {
    tags: Vec<Tag>,
    /// The size of a cell.
    cell: f64,
}

#[derive(Clone)]
struct Tag {
    badge: Badge,
    /// The point that it labels.
    target: Point,
    place: Bounds,
    alternatives: Vec<Bounds>,
}

/// The labels of a figure that had no room on a grid, in the order of their letters.
#[derive(Default)]
pub(crate) struct Notes(Vec<Note>);

struct Note {
    /// Which of the highlights it belongs to. Every panel has the same ones.
    highlight: usize,
    text: String,
}

impl Notes {
    fn letter_for(&mut self, highlight: usize, text: &str) -> String {
        if let Some(known) = self.0.iter().position(|note| note.highlight == highlight) {
            return letters(known);
        }
        self.0.push(Note { highlight, text: text.to_owned() });
        letters(self.0.len() - 1)
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(index, note): (usize, &Note)| format!("{}: {}", letters(index), note.text);
        self.0.iter().enumerate().map(line).collect()
    }
}

/// What a label would rather not cover at one step, the worse first.
#[derive(Clone, Copy)]
pub(crate) struct Crowding<'a> {
    pub badges: &'a Obstacles,
    pub details: &'a Obstacles,
}

impl Tags {
    /// It depends on the highlights alone, so that every view and step has the same canvas.
    /// `other_text` holds the boxes of such things as the rulers.
    pub fn new(
        highlights: &[Highlight],
        lattice: &Lattice,
        other_text: &[Bounds],
        fonts: &Fonts,
        size: f64,
        notes: &mut Notes,
    ) -> Self {
        let mut placed = Self { tags: Vec::new(), cell: lattice.cell };
        if highlights.is_empty() {
            return placed;
        }
        let mut taken = Obstacles::new(lattice.cell);
        for &bounds in other_text {
            taken.add(bounds);
        }
        // A label that lay on another highlighted cell could pass for that one's.
        let side = lattice.cell * KEPT_CLEAR;
        for highlight in highlights {
            taken.add(Bounds::around(lattice.point(highlight.at), side, side));
        }
        for (index, highlight) in highlights.iter().enumerate() {
            let Some(label) = &highlight.label else { continue };
            let target = lattice.point(highlight.at);
            let free_spots = |badge: &Badge| {
                let mut spots = spots(badge, lattice, target);
                spots.retain(|&spot| taken.covered_by(spot) == 0.0);
                spots
            };
            let mut badge = Badge::around(fonts.line(label, size));
            let is_short = badge.width <= (MAX_CELLS * lattice.cell).max(MAX_EMS * size);
            let mut alternatives = if is_short { free_spots(&badge) } else { Vec::new() };
            if alternatives.is_empty() {
                badge = Badge::around(Text::plain(&notes.letter_for(index, label), size));
                alternatives = free_spots(&badge);
            }
            let place = match alternatives.first() {
                Some(&free) => free,
                None => taken.freest(spots(&badge, lattice, target)).unwrap_or_default(),
            };
            taken.add(place);
            placed.tags.push(Tag { badge, target, place, alternatives });
        }
        placed
    }

    pub fn boxes(&self) -> impl Iterator<Item = Bounds> {
        self.tags.iter().map(|tag| tag.place)
    }

    /// Draws the labels moved by `offset`. One that would cover something looks for a better place
    /// inside `within`. Returns their boxes.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        offset: Point,
        within: Bounds,
        crowding: Crowding<'_>,
    ) -> Vec<Bounds> {
        let theme = canvas.theme;
        let colours = BadgeColours {
            rim: theme[colour::HALO],
            fill: theme[colour::MARK],
            ink: theme[colour::MARK_TEXT],
        };
        let harm = |spot: Bounds| {
            (crowding.badges.covered_by(spot) as u64, crowding.details.covered_by(spot) as u64)
        };
        let mut places: Vec<Bounds> = self.tags.iter().map(|tag| tag.place.moved(offset)).collect();
        for (index, tag) in self.tags.iter().enumerate() {
            for spot in tag.alternatives.iter().map(|spot| spot.moved(offset)) {
                let mut others = places[..index].iter().chain(&places[index + 1..]);
                if within.contains(spot)
                    && harm(spot) < harm(places[index])
                    && others.all(|other| other.overlap(spot) == 0.0)
                {
                    places[index] = spot;
                }
            }
            let bounds = tag.badge.draw(canvas, places[index].centre(), colours);
            draw_tail(canvas, bounds, tag.target + offset, self.cell);
        }
        places
    }
}

/// Gives a label a tail that reaches into its cell, so that it cannot pass for another cell's.
fn draw_tail(canvas: &mut Canvas<'_>, label: Bounds, target: Point, cell: f64) {
    let middle = label.centre();
    let radius = label.height() / 2.0;
    let spine = label.width() / 2.0 - radius;
    let root = Point::new(target.x.max(middle.x - spine).min(middle.x + spine), middle.y);
    let along = (target - root).unit();
    let reach = ((target - root).length() - cell * 0.27).max(1.5 * radius);
    let base = along * (0.7 * radius);
    let half_base = along.quarter_turn() * (0.62 * radius);
    let tail = Path::polygon([base - half_base, along * reach, base + half_base]);
    canvas.stamp(Pen::new(1.0).fill(tail, canvas.theme[colour::MARK]).finish(), root);
}

/// Places just outside the frame round `target`, best first: above or below it, then beside it.
fn spots(badge: &Badge, lattice: &Lattice, target: Point) -> Vec<Bounds> {
    let frame_edge = (lattice.cell * 0.47).max(lattice.cell * 0.4 + 1.0);
    let above = frame_edge + badge.height / 2.0;
    let beside = frame_edge + badge.width / 2.0;
    let slid = (badge.width - badge.height) / 2.0;
    let mut offsets = Vec::new();
    for x in [0.0, slid, -slid] {
        offsets.extend([Point::new(x, -above), Point::new(x, above)]);
    }
    offsets.extend([Point::new(beside, 0.0), Point::new(-beside, 0.0)]);
    let mut spots: Vec<Bounds> =
        offsets.into_iter().map(|offset| badge.bounds(target + offset)).collect();
    // A place that keeps the figure from growing comes first.
    let ground = lattice.bounds().grown(1.0);
    spots.sort_by_key(|spot| !ground.contains(*spot));
    spots
}
