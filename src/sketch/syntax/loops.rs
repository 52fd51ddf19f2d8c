//! The loops that a line goes through: its lists from the outermost, and then each `for`.

use std::ops;

use super::clauses::{Condition, Range};
use super::error::SyntaxError;
use super::expression::{Expression, Level, Named, Varies};

#[derive(Default)]
pub(crate) struct Loops {
    /// Those that no loop changes.
    pub conditions: Vec<Condition>,
    /// From the outermost.
    pub nest: Vec<Loop>,
}

pub(crate) struct Loop {
    pub over: Over,
    /// They are tested as soon as they can be, so that they guard the loops inside.
    pub conditions: Vec<Condition>,
}

pub(crate) enum Over {
    Lists(Level),
    Range(Range),
}

impl Over {
    /// Whether a value changes as it goes round.
    pub fn changes(&self, varies: Varies) -> bool {
        match self {
            Self::Lists(level) => varies.depth > level.number,
            Self::Range(range) => varies.variables & 1 << range.variable != 0,
        }
    }
}

impl Loops {
    /// The loops over some `levels` of what is `named`, and over some ranges.
    pub(super) fn new(
        named: &Named,
        levels: ops::Range<usize>,
        ranges: Vec<Range>,
        conditions: Vec<Condition>,
    ) -> Result<Self, SyntaxError> {
        let mut overs = Vec::new();
        for number in levels {
            overs.push(Over::Lists(level_of(named, number, &ranges)?));
        }
        overs.extend(ranges.into_iter().map(Over::Range));
        let nest = overs.into_iter().map(|over| Loop { over, conditions: Vec::new() }).collect();
        let mut loops = Self { conditions: Vec::new(), nest };
        // They keep their order, as one may guard the next.
        let mut inside = None;
        for condition in conditions {
            let varies = varies_of(&condition.sides);
            inside = inside.max(loops.nest.iter().rposition(|around| around.over.changes(varies)));
            match inside {
                Some(index) => loops.nest[index].conditions.push(condition),
                None => loops.conditions.push(condition),
            }
        }
        Ok(loops)
    }
}

pub(super) fn varies_of<'a>(expressions: impl IntoIterator<Item = &'a Expression>) -> Varies {
    let all = expressions.into_iter();
    all.fold(Varies::default(), |varies, expression| varies.with(expression.varies))
}

fn level_of(named: &Named, number: usize, ranges: &[Range]) -> Result<Level, SyntaxError> {
    let Some(level) = named.level(number) else {
        let (name, list) = if number == 0 { ("i", "no list") } else { ("j", "no list in a list") };
        let cause = format!("`{name}` counts the records of a list, but this line names {list}");
        let help = "to count by itself, add `for k=1..n` and write k";
        return Err(SyntaxError::new(named.position_offset.unwrap_or(0), cause, help));
    };
    let inner_variables = ranges.iter().fold(0, |bits, range| bits | 1 << range.variable);
    if let Some(list) = level.lists.iter().find(|list| list.variables() & inner_variables != 0) {
        let cause = "this is a whole list for each value of `for`, where one item is needed";
        let help =
            "pick the item with another `for`, as in `t[k][m] for k=1..n for m=1..len(t[k])`";
        return Err(SyntaxError::new(list.field.offset, cause, help));
    }
    Ok(level)
}
