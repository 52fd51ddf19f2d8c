//! Draws placed labels, with their backings and their links.

use super::placer::Placed;
use super::spots::{Backing, Link};
use crate::model::Colour;
use crate::model::geometry::{Bounds, Path, Point, polyline};
use crate::scene::{Canvas, Pen};
use crate::theme::colour;

/// These are in ems.
const LINE_WIDTH: f64 = 0.115;
const FINE_WIDTH: f64 = 0.06;
const HEAD_LENGTH: f64 = 0.62;
const HEAD_WIDTH: f64 = 0.58;
const TAIL_WIDTH: f64 = 0.7;
const CORNER_RADIUS: f64 = 0.32;
const BRACE_CURL: f64 = 0.4;
/// A typeset figure has lines this much finer.
const TYPESET_SHARE: f64 = 0.7;

/// Every link lies under every label. `surface` is the box outside which there is only paper.
pub(crate) fn draw_labels(canvas: &mut Canvas<'_>, labels: &[Placed<'_>], surface: Bounds) {
    for placed in labels {
        draw_link(canvas, placed);
    }
    let paper = canvas.theme[colour::PAPER];
    for placed in labels {
        let bounds = placed.spot.bounds;
        let mut ground = paper;
        match placed.spot.backing {
            Backing::None => {}
            Backing::Ground if surface.overlap(bounds) == 0.0 => {}
            Backing::Ground => {
                ground = placed.label.ground.unwrap_or(paper);
                let patch = Pen::new(1.0).fill(box_of(canvas, placed, 0.0), ground).finish();
                canvas.stamp(patch, bounds.centre());
            }
            Backing::Card => draw_card(canvas, placed),
        }
        placed.block.draw(canvas, bounds.centre(), ground);
    }
}

fn ink_of(canvas: &Canvas<'_>, placed: &Placed<'_>) -> Colour {
    canvas.theme.legible(placed.block.colour(), canvas.theme[colour::PAPER])
}

/// The label's box round the origin, with its sides moved in.
fn box_of(canvas: &Canvas<'_>, placed: &Placed<'_>, inset: f64) -> Path {
    let size = placed.block.size;
    let bounds = Bounds::around(Point::ORIGIN, size.x, size.y).grown(-inset);
    if canvas.theme.is_typeset() {
        return Path::polygon(bounds.corners());
    }
    Path::rounded(bounds, (CORNER_RADIUS * placed.block.em - inset).max(0.0))
}

fn draw_card(canvas: &mut Canvas<'_>, placed: &Placed<'_>) {
    let em = placed.block.em;
    let ink = ink_of(canvas, placed);
    let centre = placed.spot.bounds.centre();
    let mut pen = Pen::new(1.0);
    if let Link::Tail { root, tip } = placed.spot.link {
        let away = (root - tip).unit();
        // It starts inside the box, so that it meets a round corner too.
        let base = root + away * (CORNER_RADIUS * em / 2.0) - centre;
        let aside = away.quarter_turn() * (TAIL_WIDTH * em / 2.0);
        pen.fill(Path::polygon([base - aside, tip - centre, base + aside]), ink);
    }
    pen.fill(box_of(canvas, placed, 0.0), ink);
    let rim = (FINE_WIDTH * em).round().max(1.0);
    pen.fill(box_of(canvas, placed, rim), canvas.theme[colour::PAPER]);
    canvas.stamp(pen.finish(), centre);
}

fn draw_link(canvas: &mut Canvas<'_>, placed: &Placed<'_>) {
    let em = placed.block.em;
    let share = if canvas.theme.is_typeset() { TYPESET_SHARE } else { 1.0 };
    let mut width = (LINE_WIDTH * em * share).max(1.0);
    let mut heads = Vec::new();
    let line = match placed.spot.link {
        Link::None | Link::Tail { .. } => return,
        Link::Leader { root, tip } => {
            width = (FINE_WIDTH * em).max(1.0);
            vec![root, tip]
        }
        Link::Arrow { root, tip } => {
            let away = (root - tip).unit();
            let base = tip + away * (HEAD_LENGTH * em);
            let aside = away.quarter_turn() * (HEAD_WIDTH * em * share / 2.0);
            heads.push(vec![tip, base + aside, base - aside]);
            vec![root, base]
        }
        Link::Brace { root, ends } => brace(root, ends, em),
    };
    if placed.spot.backing == Backing::Card {
        // It may cross cells of any colour.
        let paper = canvas.theme[colour::PAPER];
        let rim = (2.0 * FINE_WIDTH * em).max(1.5);
        canvas.stroke_lines(vec![line.clone()], width + rim, paper);
        let outlines = heads.iter().map(|head| [&head[..], &head[..1]].concat()).collect();
        canvas.stroke_lines(outlines, rim, paper);
    }
    let ink = ink_of(canvas, placed);
    canvas.stroke_lines(vec![line], width, ink);
    canvas.fill_contours(heads, ink);
}

/// A curly brace from one end over its point to the other.
fn brace(point: Point, [from, to]: [Point; 2], em: f64) -> Vec<Point> {
    let middle = from.towards(to, 0.5);
    let half_depth = (point - middle) * 0.5;
    let curl = (to - from).unit() * (BRACE_CURL * em).min((to - from).length() / 4.0);
    let start = from + half_depth;
    let waist = middle + half_depth;
    let end = to + half_depth;
    let mut line = Vec::new();
    polyline::add_bend(&mut line, [from, start, start + curl]);
    polyline::add_bend(&mut line, [waist - curl, waist, point]);
    polyline::add_bend(&mut line, [point, waist, waist + curl]);
    polyline::add_bend(&mut line, [end - curl, end, to]);
    line
}
