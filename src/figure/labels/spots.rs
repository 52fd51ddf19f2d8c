//! The places that a label could take, the best first.

use std::f64::consts::FRAC_1_SQRT_2;

use super::block::Block;
use super::sites::Body;
use crate::diagram::Tie;
use crate::model::SideName;
use crate::model::geometry::{Bounds, Point, polyline};

/// These are in ems.
const GAP: f64 = 0.12;
const TAIL_LENGTH: f64 = 0.48;
const TIP_GAP: f64 = 0.2;
const STEM_LENGTH: f64 = 1.35;
const CARD_STEM_LENGTH: f64 = 0.8;
const BRACE_DEPTH: f64 = 0.8;
const STEM_WIDTH: f64 = 0.3;
/// A label that slides along its side keeps this much of itself over its stem.
const KEPT_OVER_STEM: f64 = 0.65;

/// How many rows of labels may stand behind each other, on a given side and on any.
const TIERS_OF_SIDE: u32 = 32;
const TIERS_OF_ANY_SIDE: u32 = 4;
/// A label tries this many places along its line, on each side of the middle.
const SHIFTS: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub bounds: Bounds,
    pub link: Link,
    pub backing: Backing,
    /// How much worse than the best it is with nothing in the way, in tiers.
    pub detour: f64,
    /// If it stands on the line that it is about, the way that this runs there.
    pub own_line: Option<Point>,
}

impl Spot {
    pub const NOWHERE: Self = Self {
        bounds: Bounds { min: Point::ORIGIN, max: Point::ORIGIN },
        link: Link::None,
        backing: Backing::None,
        detour: 0.0,
        own_line: None,
    };

    fn on_ground(centre: Point, block: &Block, detour: f64) -> Self {
        Self {
            bounds: Bounds::on_pixels(centre, block.size),
            backing: Backing::Ground,
            detour,
            ..Self::NOWHERE
        }
    }
}

/// What is drawn from a label to its target. Each runs from the label's `root` to the `tip`.
#[derive(Clone, Copy)]
pub(super) enum Link {
    None,
    Tail {
        root: Point,
        tip: Point,
    },
    Leader {
        root: Point,
        tip: Point,
    },
    Arrow {
        root: Point,
        tip: Point,
    },
    /// The root is its point, between its two ends.
    Brace {
        root: Point,
        ends: [Point; 2],
        are_cut: [bool; 2],
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backing {
    /// The label stands on the paper.
    None,
    /// A patch in the colour of the ground, which hides the lines there.
    Ground,
    /// A patch with a rim, which lies over the cells.
    Card,
}

impl Link {
    /// The box that other labels keep out of.
    pub fn bounds(self, em: f64) -> Option<Bounds> {
        match self {
            Self::None | Self::Tail { .. } => None,
            Self::Leader { root, tip } | Self::Arrow { root, tip } => Some(stem_box(root, tip, em)),
            Self::Brace { root, ends: [from, to], .. } => Some(Bounds::of([root, from, to])),
        }
    }
}

fn stem_box(root: Point, tip: Point, em: f64) -> Bounds {
    let aside = (root - tip).unit().quarter_turn() * (STEM_WIDTH * em / 2.0);
    Bounds::of([root - aside, root + aside, tip - aside, tip + aside])
}

/// A label and what it stands beside.
#[derive(Clone, Copy)]
pub(super) struct Beside<'a> {
    pub body: &'a Body,
    pub block: &'a Block,
    pub tie: Tie,
}

impl Beside<'_> {
    /// Tier by tier, and within each by the order of the sides.
    pub fn spots(self, sides: Vec<SideName>) -> impl Iterator<Item = Spot> {
        let tiers = if sides.len() == 1 { TIERS_OF_SIDE } else { TIERS_OF_ANY_SIDE };
        (0..tiers).flat_map(move |tier| {
            let mut spots: Vec<Spot> = sides.iter().map(|&side| self.spot(side, tier)).collect();
            for (index, side) in sides.iter().enumerate() {
                if side.is_level() && self.tie != Tie::Brace {
                    spots.extend(self.slid(spots[index]));
                }
            }
            spots
        })
    }

    /// The way that its stem may need, which others should leave free. So a row of wide labels
    /// makes a staircase in the margin.
    pub fn lane(self, side: SideName) -> Bounds {
        let tip = self.foot(side);
        let reach = self.reach(side, if self.body.is_open(side) { TIERS_OF_SIDE } else { 0 });
        stem_box(tip + side.outward().unit() * reach, tip, self.block.em)
    }

    /// The middle of the side that it stands on. Only that side reaches past the margin.
    fn foot(self, side: SideName) -> Point {
        let outward = side.outward();
        let edge = if self.body.is_open(side) { self.body.outer } else { self.body.inner };
        let cut_corner =
            if side.is_corner() { self.body.rounding * (1.0 - FRAC_1_SQRT_2) } else { 0.0 };
        let rim = edge.rim_point(outward) - outward * cut_corner;
        let middle = self.body.whole.centre();
        let pick = |outward: f64, rim: f64, middle: f64| if outward == 0.0 { middle } else { rim };
        Point::new(pick(outward.x, rim.x, middle.x), pick(outward.y, rim.y, middle.y))
    }

    fn backing(self, side: SideName) -> Backing {
        match (self.body.is_open(side), self.body.needs_tail) {
            (true, _) => Backing::None,
            (false, true) => Backing::Card,
            (false, false) => Backing::Ground,
        }
    }

    fn tier_depth(self, side: SideName) -> f64 {
        let Block { em, size, .. } = *self.block;
        let depth = match self.tie {
            Tie::Brace if side.is_level() => size.y + (BRACE_DEPTH + TIP_GAP) * em,
            Tie::Brace => size.x + (BRACE_DEPTH + TIP_GAP) * em,
            Tie::None | Tie::Arrow => size.y + GAP * em,
        };
        depth.ceil()
    }

    /// The distance from the foot to the label.
    fn reach(self, side: SideName, tier: u32) -> f64 {
        let ems = match self.tie {
            Tie::None if self.backing(side) == Backing::Card => TAIL_LENGTH,
            // The padding of a box already keeps its corner clear.
            Tie::None if side.is_corner() => 0.0,
            Tie::None => GAP,
            Tie::Arrow if self.backing(side) == Backing::Card => TIP_GAP + CARD_STEM_LENGTH,
            Tie::Arrow => TIP_GAP + STEM_LENGTH,
            Tie::Brace => TIP_GAP + BRACE_DEPTH,
        };
        ems * self.block.em + f64::from(tier) * self.tier_depth(side)
    }

    fn spot(self, side: SideName, tier: u32) -> Spot {
        let Block { em, size, .. } = *self.block;
        let outward = side.outward();
        let away = outward.unit();
        let foot = self.foot(side);
        let backing = self.backing(side);
        let root = foot + away * self.reach(side, tier);
        let tip = foot + away * (TIP_GAP * em);
        let link = match self.tie {
            Tie::None if tier > 0 => Link::Leader { root, tip },
            Tie::None if backing == Backing::Card => {
                Link::Tail { root, tip: foot + away * (GAP * em) }
            }
            Tie::None => Link::None,
            Tie::Arrow => Link::Arrow { root, tip },
            Tie::Brace => {
                let along = away.quarter_turn();
                let length = self.body.whole.size().dot(along).abs();
                let half = along * (length / 2.0 - (GAP * em).min(length / 8.0));
                let middle = root - away * (BRACE_DEPTH * em);
                let are_cut = [self.body.is_cut(-along), self.body.is_cut(along)];
                Link::Brace { root, ends: [middle - half, middle + half], are_cut }
            }
        };
        let bounds = Bounds::on_pixels(root + size.times(outward) * 0.5, size);
        Spot { bounds, link, backing, detour: f64::from(tier), own_line: None }
    }

    /// The spot moved to either side, as far as its link allows.
    fn slid(self, spot: Spot) -> Vec<Spot> {
        let most = (self.block.size.x / 2.0 - KEPT_OVER_STEM * self.block.em).floor();
        if most < self.block.em / 2.0 {
            return Vec::new();
        }
        let slid = |right: f64| Spot {
            bounds: spot.bounds.moved(Point::new(right, 0.0)),
            detour: spot.detour + 0.5,
            ..spot
        };
        let half = (most / 2.0).floor();
        [-half, half, -most, most].map(slid).to_vec()
    }
}

/// The middle of a box, and the places round that which lie inside it too.
pub(super) fn middle_spots(body: &Body, block: &Block, stride: f64) -> Vec<Spot> {
    let at = |offset: Point| {
        Spot::on_ground(body.whole.centre() + offset * stride, block, offset.length())
    };
    let mut spots = vec![at(Point::ORIGIN)];
    for steps in [1.0, 2.0] {
        let around = SideName::ALL.map(|side| at(side.outward() * steps));
        spots.extend(around.into_iter().filter(|spot| body.whole.contains(spot.bounds)));
    }
    spots
}

/// How a label keeps to its line.
#[derive(Clone, Copy)]
pub(super) struct LineHabit {
    /// It stands on the line only if that still shows for this many ems.
    pub shown_ems: f64,
    /// How much worse it is to stand beside the line, in tiers.
    pub detour_beside: f64,
    /// How far from the line it then stands, which may have to leave room for a head.
    pub gap_ems: f64,
}

/// From the middle towards both ends, by steps of `stride`. Left of the line comes before right.
pub(super) fn line_spots(
    line: &[Point],
    block: &Block,
    stride: f64,
    habit: LineHabit,
) -> Vec<Spot> {
    let length = polyline::length(line);
    let stride = stride.min(length / f64::from(3 * SHIFTS));
    let extent = |way: Point| way.x.abs() * block.size.x + way.y.abs() * block.size.y;
    let mut spots = Vec::new();
    for shift in -SHIFTS..=SHIFTS {
        let [point, ahead] = polyline::at(line, length / 2.0 + stride * f64::from(shift));
        let detour = f64::from(shift.abs()) / f64::from(SHIFTS);
        if length >= extent(ahead) + habit.shown_ems * block.em {
            spots.push(Spot { own_line: Some(ahead), ..Spot::on_ground(point, block, detour) });
        }
        let left = -ahead.quarter_turn();
        let aside = left * (extent(left) / 2.0 + habit.gap_ems * block.em);
        spots.push(Spot::on_ground(point + aside, block, detour + habit.detour_beside));
        spots.push(Spot::on_ground(point - aside, block, detour + habit.detour_beside));
    }
    spots.sort_by(|a, b| a.detour.total_cmp(&b.detour));
    spots
}
