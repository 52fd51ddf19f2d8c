//! The shape of a node, and the room that its text takes.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::model::geometry::{Bounds, Point};
use crate::text::Text;

pub(super) const RADIUS: f64 = 0.36;
/// The least distance from the centre of a node to an edge that passes it.
pub(super) const CLEARANCE: f64 = RADIUS + 0.08;
/// The usual distance between the centres of two discs side by side.
pub(super) const SPACING: f64 = 1.05;
/// How much further than its node a loop reaches.
pub(super) const LOOP_REACH: f64 = 0.55;
/// The ems of a node's name and of an edge's text.
pub(crate) const NAME_SIZE: f64 = 0.32;
pub(crate) const EDGE_TEXT_SIZE: f64 = 0.28;
/// A name this many ems wide still goes on a disc, in smaller type.
const MAX_DISC_EMS: f64 = 2.1;
/// Each round end of a pill holds this much of its text.
const TEXT_IN_END: f64 = 0.17;
/// A longer name is cut short, and a longer text breaks into lines.
const MAX_NAME_CHARACTERS: usize = 32;
const MAX_TEXT_EMS: f64 = 14.0;
/// The width of a digit, and the room round an edge's text.
const DIGIT_EMS: f64 = 0.696;
const PADDING_EMS: f64 = 0.6;

/// All points within `radius` of a level line, which reaches `spine` to each side of the centre.
#[derive(Clone, Copy)]
pub(crate) struct Pill {
    pub centre: Point,
    pub spine: f64,
    pub radius: f64,
}

impl Pill {
    pub(super) fn new(centre: Point, spine: f64) -> Self {
        Self { centre, spine, radius: RADIUS }
    }

    pub(super) fn all(centres: &[Point], spines: &[f64]) -> Vec<Self> {
        centres.iter().zip(spines).map(|(&centre, &spine)| Self::new(centre, spine)).collect()
    }

    pub fn bounds(self) -> Bounds {
        Bounds::around(self.centre, 2.0 * (self.spine + self.radius), 2.0 * self.radius)
    }

    /// The way from the nearest point of its spine to a point.
    pub(super) fn way_to(self, point: Point) -> Point {
        let way = point - self.centre;
        Point::new(way.x - way.x.clamp(-self.spine, self.spine), way.y)
    }

    pub(super) fn holds(self, point: Point) -> bool {
        self.way_to(point).length() < self.radius
    }

    /// The shortest way from its spine to that of another.
    pub(super) fn way_to_pill(self, other: Self) -> Point {
        Self { spine: self.spine + other.spine, ..self }.way_to(other.centre)
    }

    /// The distance from its spine to a straight line.
    pub(super) fn distance_to_line(self, from: Point, to: Point) -> f64 {
        if self.spine == 0.0 {
            return self.centre.distance_to_line(from, to);
        }
        let half = Point::new(self.spine, 0.0);
        let ends = [self.centre - half, self.centre + half];
        if lines_cross(ends, [from, to]) {
            return 0.0;
        }
        let from_ends = ends[0].distance_to_line(from, to).min(ends[1].distance_to_line(from, to));
        from_ends.min(self.way_to(from).length()).min(self.way_to(to).length())
    }
}

/// Lines that only touch, as at a common end, do not cross.
pub(super) fn lines_cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let parts = |from: Point, to: Point, one: Point, other: Point| {
        (to - from).cross(one - from) * (to - from).cross(other - from) < 0.0
    };
    parts(a, b, c, d) && parts(c, d, a, b)
}

/// As much of a name as a node shows.
pub(crate) fn shown_name(name: &str) -> Cow<'_, str> {
    if name.graphemes(true).nth(MAX_NAME_CHARACTERS).is_none() {
        return name.into();
    }
    let start: String = name.graphemes(true).take(MAX_NAME_CHARACTERS - 1).collect();
    format!("{start}…").into()
}

/// It measures in the built-in font, so that a layout is the same in any other.
fn ems_of(text: &str) -> f64 {
    // Most texts are numbers, and a tree may have 100,000.
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.len() as f64 * DIGIT_EMS;
    }
    // That font lacks the wide characters of East Asia, which are an em each.
    let wide_count = text.width().saturating_sub(text.chars().count());
    Text::plain(text, 1.0).width + 0.4 * wide_count as f64
}

/// The spine of a node that shows a name, with an em if that is stated.
pub(crate) fn spine_for(name: &str, size: Option<f64>) -> f64 {
    let width = ems_of(&shown_name(name)) * size.unwrap_or(NAME_SIZE);
    if width <= MAX_DISC_EMS * NAME_SIZE { 0.0 } else { width / 2.0 - TEXT_IN_END }
}

/// The room that a text takes on an edge.
pub(crate) fn edge_text_width(text: &str) -> f64 {
    (ems_of(text).min(MAX_TEXT_EMS) + PADDING_EMS) * EDGE_TEXT_SIZE
}
