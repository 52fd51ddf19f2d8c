//! How the records of a line's innermost loop make one statement.

use std::ops::Range;

use super::arguments::Arguments;
use super::blanks::{Blanks, PlaceBlank, PlaceWord};
use super::clauses::Condition;
use super::grammar::{BareWords, Grammar, ManyPlaces, Param};
use super::loops::{Loop, varies_of};

pub(crate) struct Join {
    pub kind: JoinKind,
    /// The places that each record adds. Those before and after them stand once.
    pub places: Range<usize>,
    /// Whether the records differ in nothing but their places.
    pub has_fixed_look: bool,
    /// A record that fails one of these leaves a gap among headings.
    pub gaps_unless: Vec<Condition>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum JoinKind {
    /// Each record adds places to a shape.
    Places,
    /// Each record adds moves to the walk from one place.
    Moves,
    /// Each record adds headings to a strip.
    Headings,
    /// The records could as well be a statement each. Together they only cost far less.
    Batch,
}

impl Join {
    /// `None` if each record of the loop is a statement of its own.
    pub(super) fn new(
        grammar: &Grammar,
        line: &Arguments,
        blanks: &Blanks,
        innermost: &mut Loop,
    ) -> Option<Self> {
        let over = &innermost.over;
        let has_fixed_look = !over.changes(varies_of(blanks.besides_places()));
        let of_all = |kind| Self {
            kind,
            places: 0..line.places.len(),
            has_fixed_look,
            gaps_unless: Vec::new(),
        };
        let texts = blanks.texts.iter().flat_map(|(_, text)| text.expressions());
        if grammar.bare_words == BareWords::Headings && over.changes(varies_of(texts)) {
            let gaps_unless = std::mem::take(&mut innermost.conditions);
            return Some(Self { gaps_unless, ..of_all(JoinKind::Headings) });
        }
        let is_one_point =
            line.places.len() == 1 && blanks.places.first().is_some_and(PlaceBlank::is_point);
        match grammar.many_places {
            ManyPlaces::OneShape if is_one_point || line.has(Param::Joined) => {}
            ManyPlaces::EachAlone if has_fixed_look && may_batch(line, blanks) => {
                return Some(of_all(JoinKind::Batch));
            }
            ManyPlaces::OneShape | ManyPlaces::EachAlone | ManyPlaces::Other => return None,
        }
        let is_changed = |blank: &&PlaceBlank| over.changes(varies_of(blank.expressions()));
        let changed: Vec<&PlaceBlank> = blanks.places.iter().filter(is_changed).collect();
        let (Some(first), Some(last)) = (changed.first(), changed.last()) else {
            return Some(of_all(JoinKind::Places));
        };
        let start = varies_of(first.place.iter().flat_map(PlaceWord::expressions));
        let is_one_walk = changed.len() == 1 && !over.changes(start);
        let kind = if is_one_walk { JoinKind::Moves } else { JoinKind::Places };
        Some(Self { places: first.index..last.index + 1, ..of_all(kind) })
    }
}

/// A batch has no steps, and a fault in its moves could not name its record.
fn may_batch(line: &Arguments, blanks: &Blanks) -> bool {
    !line.has(Param::Grow)
        && blanks.gathered.is_empty()
        && line.places.iter().all(|term| term.moves.is_none())
}
