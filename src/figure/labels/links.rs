//! Draws the arrows, leaders and braces that tie labels to their targets.

use rustc_hash::FxHashMap;

use super::placer::Placed;
use super::spots::{Backing, Link};
use crate::figure::layers::closed;
use crate::model::Colour;
use crate::model::geometry::{Point, polyline};
use crate::scene::Canvas;
use crate::theme::{Theme, colour};

/// These are in ems.
const LINE_WIDTH: f64 = 0.115;
const LEADER_WIDTH: f64 = 0.06;
const CASING_WIDTH: f64 = 0.12;
const HEAD_LENGTH: f64 = 0.62;
const HEAD_WIDTH: f64 = 0.58;
const BRACE_CURL: f64 = 0.4;

/// The links of one look, which cost far less as one shape.
struct Links {
    look: LinkLook,
    lines: Vec<Vec<Point>>,
    heads: Vec<Vec<Point>>,
}

#[derive(Clone, Copy)]
struct LinkLook {
    ink: Colour,
    em: f64,
    is_leader: bool,
    /// Whether it may cross cells of any colour.
    is_cased: bool,
}

pub(super) fn draw_links(canvas: &mut Canvas<'_>, labels: &[Placed<'_>]) {
    let mut all: Vec<Links> = Vec::new();
    let mut known = FxHashMap::default();
    for placed in labels {
        let link = placed.spot.link;
        if matches!(link, Link::None | Link::Tail { .. }) {
            continue;
        }
        let look = LinkLook {
            ink: placed.ink(canvas.theme),
            em: placed.block.em,
            is_leader: matches!(link, Link::Leader { .. }),
            is_cased: placed.spot.backing == Backing::Card,
        };
        let key = (look.ink, look.em.to_bits(), look.is_leader, look.is_cased);
        let index = *known.entry(key).or_insert(all.len());
        if index == all.len() {
            all.push(Links { look, lines: Vec::new(), heads: Vec::new() });
        }
        all[index].add(link, canvas.theme);
    }
    for links in all {
        links.draw(canvas);
    }
}

impl Links {
    fn add(&mut self, link: Link, theme: &Theme) {
        let em = self.look.em;
        match link {
            Link::None | Link::Tail { .. } => {}
            Link::Leader { root, tip } => self.lines.push(vec![root, tip]),
            Link::Arrow { root, tip } => {
                let away = (root - tip).unit();
                let base = tip + away * (HEAD_LENGTH * em);
                let aside = away.quarter_turn() * (HEAD_WIDTH * em * theme.line_share() / 2.0);
                self.heads.push(vec![tip, base + aside, base - aside]);
                self.lines.push(vec![root, base]);
            }
            Link::Brace { root, ends, are_cut } => self.lines.push(brace(root, ends, are_cut, em)),
        }
    }

    fn draw(self, canvas: &mut Canvas<'_>) {
        let Self { look, lines, heads } = self;
        let ems =
            if look.is_leader { LEADER_WIDTH } else { LINE_WIDTH * canvas.theme.line_share() };
        let width = (ems * look.em).max(1.0);
        if look.is_cased {
            let paper = canvas.theme[colour::PAPER];
            let casing = (CASING_WIDTH * look.em).max(1.5);
            canvas.stroke_lines(lines.clone(), width + casing, paper);
            let outlines = heads.iter().map(|head| closed(head)).collect();
            canvas.stroke_lines(outlines, casing, paper);
        }
        canvas.stroke_lines(lines, width, look.ink);
        canvas.fill_contours(heads, look.ink);
    }
}

/// A curly brace from one end over its point to the other. An end that is cut has no curl.
fn brace(point: Point, [from, to]: [Point; 2], are_cut: [bool; 2], em: f64) -> Vec<Point> {
    let middle = from.towards(to, 0.5);
    let half_depth = (point - middle) * 0.5;
    let curl = (to - from).unit() * (BRACE_CURL * em).min((to - from).length() / 4.0);
    let start = from + half_depth;
    let waist = middle + half_depth;
    let end = to + half_depth;
    let mut line = Vec::new();
    polyline::add_bend(&mut line, [if are_cut[0] { start } else { from }, start, start + curl]);
    polyline::add_bend(&mut line, [waist - curl, waist, point]);
    polyline::add_bend(&mut line, [point, waist, waist + curl]);
    polyline::add_bend(&mut line, [end - curl, end, if are_cut[1] { end } else { to }]);
    line
}
