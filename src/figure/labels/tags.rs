//! Labels beside marked cells. One that has no room there becomes a letter and a note.

use super::badge::{Badge, Obstacles};
use crate::model::geometry::{Bounds, Path, Point};
use crate::model::{Cell, letters};
use crate::scene::{Canvas, Pen};
use crate::surface::Lattice;
use crate::text::{Fonts, Text};
use crate::theme::colour;

/// A label wider than this many cells, and than this many ems, would hide too much of the grid.
const MAX_CELLS: f64 = 3.0;
const MAX_EMS: f64 = 9.0;

/// The labels of one grid, each with a place that no other label takes.
#[derive(Clone, Default)]
pub(crate) struct Tags {
    tags: Vec<Tag>,
    /// The size of a cell.
    cell: f64,
}

#[derive(Clone)]
struct Tag {
    badge: Badge,
    /// The centre of its cell.
    target: Point,
    place: Bounds,
    alternatives: Vec<Bounds>,
}

impl Tags {
    /// Depends on the labels alone, so that every view and step has the same canvas.
    /// `keep_clear` holds other text, such as the rulers. `notes` gathers the labels that have no
    /// room, by index, in the order of their letters.
    pub fn new(
        labels: &[(Cell, &str)],
        marked: &[Cell],
        lattice: &Lattice,
        keep_clear: &[Bounds],
        fonts: &Fonts,
        size: f64,
        notes: &mut Vec<usize>,
    ) -> Self {
        let mut placed = Self { tags: Vec::new(), cell: lattice.cell };
        if labels.is_empty() {
            return placed;
        }
        let mut taken = Obstacles::new(lattice.cell);
        for &bounds in keep_clear {
            taken.add(bounds);
        }
        // A label that lay on another marked cell could pass for that one's.
        for &cell in marked {
            taken.add(Bounds::around(lattice.centre(cell), lattice.cell * 0.8, lattice.cell * 0.8));
        }
        for (index, &(cell, label)) in labels.iter().enumerate() {
            let free = |badge: &Badge| -> Vec<Bounds> {
                let all = spots(badge, lattice, cell).into_iter();
                all.filter(|&spot| taken.covered_by(spot) == 0.0).collect()
            };
            let mut badge = Badge::around(fonts.line(label, size));
            let short = badge.width <= (MAX_CELLS * lattice.cell).max(MAX_EMS * size);
            let mut alternatives = if short { free(&badge) } else { Vec::new() };
            if alternatives.is_empty() {
                let note = notes.iter().position(|&noted| noted == index).unwrap_or_else(|| {
                    notes.push(index);
                    notes.len() - 1
                });
                badge = Badge::around(Text::plain(&letters(note), size));
                alternatives = free(&badge);
            }
            let fallback = || taken.freest(spots(&badge, lattice, cell)).unwrap_or_default();
            let place = alternatives.first().copied().unwrap_or_else(fallback);
            taken.add(place);
            placed.tags.push(Tag { badge, target: lattice.centre(cell), place, alternatives });
        }
        placed
    }

    pub fn bounds(&self) -> Option<Bounds> {
        self.tags.iter().map(|tag| tag.place).reduce(Bounds::union)
    }

    /// Draws the labels moved by `offset`. One that would cover one of the `badges`, or else one of
    /// the grid's own `details`, looks for a better place inside `within`.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        offset: Point,
        within: Bounds,
        [badges, details]: [&Obstacles; 2],
    ) {
        let mut places: Vec<Bounds> = self.tags.iter().map(|tag| tag.place.moved(offset)).collect();
        let colours =
            [colour::HALO, colour::MARK, colour::MARK_TEXT].map(|role| canvas.theme[role]);
        for (index, tag) in self.tags.iter().enumerate() {
            let allowed = |spot: &Bounds| {
                let clear = |(other, place): (usize, &Bounds)| {
                    other == index || place.overlap(*spot) == 0.0
                };
                spot.union(within) == within && places.iter().enumerate().all(clear)
            };
            let others = tag.alternatives.iter().map(|spot| spot.moved(offset)).filter(allowed);
            let harm =
                |spot: &Bounds| [badges, details].map(|found| found.covered_by(*spot) as u64);
            let best = std::iter::once(places[index]).chain(others).min_by_key(harm);
            places[index] = best.unwrap_or(places[index]);
            let bounds = tag.badge.draw(canvas, places[index].centre(), colours);
            point_at(canvas, bounds, tag.target + offset, self.cell);
        }
    }
}

/// Gives a label a tail that reaches into its cell, so that it cannot pass for another cell's.
fn point_at(canvas: &mut Canvas<'_>, label: Bounds, target: Point, cell: f64) {
    let (middle, radius) = (label.centre(), label.height() / 2.0);
    let spine = label.width() / 2.0 - radius;
    let root = Point::new(target.x.max(middle.x - spine).min(middle.x + spine), middle.y);
    let (along, colour) = ((target - root).unit(), canvas.theme[colour::MARK]);
    let reach = ((target - root).length() - cell * 0.27).max(1.5 * radius);
    let (base, half) = (along * (0.7 * radius), along.quarter_turn() * (0.62 * radius));
    let tail = Path::polygon([base - half, along * reach, base + half]);
    canvas.stamp(Pen::new(1.0).fill(tail, colour).finish(), root);
}

/// Places just outside a cell's frame, best first: above or below it, then beside it.
fn spots(badge: &Badge, lattice: &Lattice, cell: Cell) -> Vec<Bounds> {
    let size = lattice.cell;
    let beyond_edge = (size * 0.47).max(size * 0.4 + 1.0) + badge.height / 2.0;
    let beside = (size * 0.47).max(size * 0.4 + 1.0) + badge.width / 2.0;
    let slid = (badge.width - badge.height) / 2.0;
    let mut offsets = Vec::new();
    for x in [0.0, slid, -slid] {
        offsets.extend([Point::new(x, -beyond_edge), Point::new(x, beyond_edge)]);
    }
    offsets.extend([Point::new(beside, 0.0), Point::new(-beside, 0.0)]);
    let mut spots: Vec<Bounds> =
        offsets.into_iter().map(|offset| badge.bounds(lattice.centre(cell) + offset)).collect();
    // A place that keeps the figure from growing comes first.
    let ground = lattice.bounds().grown(1.0);
    spots.sort_by_key(|spot| spot.union(ground) != ground);
    spots
}
