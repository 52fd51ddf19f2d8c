//! Gives each label in turn the spot where it does least harm.
//!
//! A label tries a bounded number of spots, and each is looked up in bounded time, so the cost
//! follows the number of labels.

use super::block::Block;
use super::choice::{Choice, InTheWay};
use super::groups::{Group, groups_of};
use super::lines::Lines;
use super::obstacles::Obstacles;
use super::sites::{Body, Site, Sites};
use super::spots::{Beside, LineHabit, Spot, line_spots, middle_spots};
use crate::diagram::{Label, Target, Tie};
use crate::model::Colour;
use crate::model::SideName::{
    self, Bottom, BottomLeft, BottomRight, Left, Right, Top, TopLeft, TopRight,
};
use crate::model::geometry::{Bounds, polyline};
use crate::text::Fonts;
use crate::theme::{Theme, colour};

/// A wider label breaks into lines, unless its target is as wide.
const MAX_EMS: f64 = 14.0;
/// The spots along a line are this many cells apart.
const LINE_STRIDE: f64 = 0.25;

const ON_LINE: LineHabit = LineHabit { shown_ems: 3.6, detour_beside: 1.0, gap_ems: 0.5 };
/// Beside an edge, a text could pass for that of another.
const ON_EDGE: LineHabit = LineHabit { shown_ems: 0.8, detour_beside: 30.0, gap_ems: 0.1 };
/// On a loop, a text would hide most of it.
const BY_LOOP: LineHabit =
    LineHabit { shown_ems: f64::INFINITY, detour_beside: 0.0, gap_ems: 0.05 };

/// The sides that a label tries, if nothing speaks for one.
const SIDES_OF_CELL: [SideName; 8] =
    [Top, Bottom, Right, Left, TopRight, TopLeft, BottomRight, BottomLeft];
const SIDES_OF_POINT: [SideName; 8] =
    [TopRight, TopLeft, BottomRight, BottomLeft, Top, Right, Bottom, Left];
const SIDES_OF_ARROW: [SideName; 4] = [Bottom, Top, Left, Right];

/// All that the labels of one frame are placed among.
pub(crate) struct Surroundings<'a> {
    pub sites: &'a dyn Sites,
    pub lines: &'a Lines,
    /// The boxes of such things as the rulers.
    pub other_text: Vec<Bounds>,
    /// The room that the layout has left. Without it, the labels take what they need.
    pub room: Option<Bounds>,
    pub fonts: &'a Fonts,
    pub sizes: LabelSizes,
}

/// The ems of labels that are given none, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct LabelSizes {
    pub usual: f64,
    /// That of one which has to fit between the texts of two cells.
    pub among_cells: f64,
    /// That of the text on an edge of a graph.
    pub on_edge: f64,
}

pub(crate) struct Placed<'a> {
    pub label: &'a Label,
    /// The texts of all the labels that stand as this one.
    pub texts: Vec<&'a str>,
    pub(super) block: Block,
    pub(super) spot: Spot,
    colour: Option<Colour>,
    /// Whether it lies on other text, as there was no room.
    pub is_crowded: bool,
}

impl Placed<'_> {
    /// The colour of its rim and its link.
    pub(super) fn ink(&self, theme: &Theme) -> Colour {
        theme.legible(self.colour, theme[colour::PAPER])
    }

    /// The box round it and its link.
    pub fn bounds(&self) -> Bounds {
        self.spot.link.bounds(self.block.em).into_iter().fold(self.spot.bounds, Bounds::union)
    }
}

/// A label that has its size, but no spot yet.
struct Waiting<'a> {
    group: Group<'a>,
    site: Site,
    block: Block,
}

/// Labels with the least choice come first, and so a short line or brace before a long one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    InMiddle,
    OnGivenSide,
    OnLine { length: u64 },
    Braced { length: u64 },
    Free,
}

impl Waiting<'_> {
    fn turn(&self) -> Turn {
        match &self.site {
            Site::Line(line) => Turn::OnLine { length: polyline::length(line) as u64 },
            Site::Span(body) if self.group.tie == Tie::Brace => {
                Turn::Braced { length: (body.whole.width() + body.whole.height()) as u64 }
            }
            Site::Span(_) if self.group.stands_in_middle() => Turn::InMiddle,
            Site::Place(_) | Site::Span(_) if self.group.first.side.is_some() => Turn::OnGivenSide,
            Site::Place(_) | Site::Span(_) => Turn::Free,
        }
    }

    fn beside<'b>(&'b self, body: &'b Body) -> Beside<'b> {
        Beside { body, block: &self.block, tie: self.group.tie }
    }

    fn lane(&self) -> Option<Bounds> {
        let (Site::Place(body) | Site::Span(body)) = &self.site else { return None };
        let side = self.group.first.side.filter(|_| self.group.tie != Tie::Brace)?;
        Some(self.beside(body).lane(side))
    }
}

/// Whether a label has to fit between the texts of other cells.
fn is_among_cells(group: &Group<'_>, site: &Site, sites: &dyn Sites) -> bool {
    let (Site::Place(body) | Site::Span(body)) = site else { return sites.has_cells() };
    let can_leave = match group.first.side {
        Some(side) => body.is_open(side),
        None => SideName::STRAIGHT.into_iter().any(|side| body.is_open(side)),
    };
    body.needs_tail && !can_leave && !group.stands_in_middle()
}

struct Placer<'a> {
    surroundings: &'a Surroundings<'a>,
    taken: Obstacles,
    lanes: Obstacles,
}

pub(crate) fn place_labels<'a>(
    labels: &'a [Label],
    surroundings: &Surroundings<'_>,
) -> Vec<Placed<'a>> {
    if labels.is_empty() {
        return Vec::new();
    }
    let em = surroundings.sizes.usual;
    let mut placer = Placer { surroundings, taken: Obstacles::new(em), lanes: Obstacles::new(em) };
    for &bounds in &surroundings.other_text {
        placer.taken.add_unless_crowded(bounds);
    }
    let mut queue: Vec<Waiting<'_>> =
        groups_of(labels).into_iter().filter_map(|group| placer.measure(group)).collect();
    queue.sort_by_key(Waiting::turn);
    for lane in queue.iter().filter_map(Waiting::lane) {
        placer.lanes.add_unless_crowded(lane);
    }
    queue.into_iter().map(|waiting| placer.place(waiting)).collect()
}

impl Placer<'_> {
    /// `None` if its target is not shown.
    fn measure<'g>(&self, group: Group<'g>) -> Option<Waiting<'g>> {
        let Surroundings { sites, fonts, sizes, .. } = self.surroundings;
        let site = sites.of(&group.first.target)?;
        let usual = match group.first.target {
            Target::Edge(_) => sizes.on_edge,
            _ if is_among_cells(&group, &site, *sites) => sizes.among_cells,
            _ => sizes.usual,
        };
        let em = group.size.map_or(usual, |cells| cells * sites.cell());
        let mut max_width = MAX_EMS * em;
        if let Site::Span(body) = &site {
            max_width = max_width.max(body.whole.width());
        }
        let block = Block::new(&group.parts, em, max_width, fonts);
        Some(Waiting { group, site, block })
    }

    fn place<'g>(&mut self, waiting: Waiting<'g>) -> Placed<'g> {
        if let Some(lane) = waiting.lane() {
            self.lanes.remove(lane);
        }
        let spot = self.spot_for(&waiting);
        let Waiting { group, block, .. } = waiting;
        // Labels may share their padding.
        let is_crowded = self.taken.covered_by(spot.bounds.grown(-block.em * 0.3)) > 0.0;
        self.taken.add_unless_crowded(spot.bounds);
        if let Some(link) = spot.link.bounds(block.em) {
            self.taken.add_unless_crowded(link);
        }
        let texts = group.parts.iter().map(|part| part.text).collect();
        Placed { label: group.first, texts, block, spot, colour: group.colour(), is_crowded }
    }

    fn spot_for(&self, waiting: &Waiting<'_>) -> Spot {
        let block = &waiting.block;
        let Surroundings { sites, lines, room, .. } = self.surroundings;
        let own_edge = match (&waiting.site, &waiting.group.first.target) {
            (Site::Line(line), Target::Edge(_)) => Some(&line[..]),
            _ => None,
        };
        let own_place = if let Site::Place(body) = &waiting.site { Some(body.whole) } else { None };
        let in_the_way = InTheWay {
            sites: *sites,
            lines,
            own_edge,
            own_place,
            taken: &self.taken,
            lanes: &self.lanes,
            room: *room,
        };
        let choice = Choice::new(in_the_way, block.em);
        let cell = sites.cell();
        match &waiting.site {
            Site::Line(line) if own_edge.is_some() => {
                let is_loop =
                    (line[line.len() - 1] - line[0]).length() < polyline::length(line) / 2.0;
                choice.among(line_spots(
                    line,
                    block,
                    f64::INFINITY,
                    if is_loop { BY_LOOP } else { ON_EDGE },
                ))
            }
            Site::Line(line) => choice.among(line_spots(line, block, LINE_STRIDE * cell, ON_LINE)),
            Site::Span(body) if waiting.group.stands_in_middle() => {
                choice.among(middle_spots(body, block, cell / 2.0))
            }
            Site::Place(body) | Site::Span(body) => {
                choice.among(waiting.beside(body).spots(self.sides(waiting, body)))
            }
        }
    }

    /// The sides that a label may take, the best first.
    fn sides(&self, waiting: &Waiting<'_>, body: &Body) -> Vec<SideName> {
        if let Some(side) = waiting.group.first.side {
            return vec![side];
        }
        let mut sides = match waiting.group.tie {
            Tie::Brace if body.whole.width() >= body.whole.height() => vec![Top, Bottom],
            Tie::Brace => vec![Right, Left],
            Tie::Arrow => SIDES_OF_ARROW.to_vec(),
            Tie::None if body.needs_tail => SIDES_OF_CELL.to_vec(),
            Tie::None => SIDES_OF_POINT.to_vec(),
        };
        if let Target::Place(place) = waiting.group.first.target
            && let Some(&ways) = self.surroundings.lines.ways.get(&place)
        {
            // So the name of a polygon's corner stands outside it.
            sides.sort_by_key(|side| (side.outward().unit().dot(ways) * 2.0).round() as i64);
        }
        // Outside the surface a label hides nothing, but past the rulers it is far away.
        sides.sort_by_key(|&side| !body.is_open(side) || side.is_corner() || body.is_far(side));
        sides
    }
}
