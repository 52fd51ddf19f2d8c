//! What one line of a sketch says, or one record of it.

use std::sync::Arc;

use super::action::{Action, TableRows};
use super::arguments::{Arguments, Unfit};
use super::at::{At, LineAddress};
use super::colouring::Colouring;
use super::grammar::{Grammar, Param};
use super::move_keys::MoveKeys;
use super::source_lines::{SourceLines, SourceName};
use super::terms::{Moves, Places, Term};
use super::verbs::Verb;
use crate::diagram::ValueRange;
use crate::model::Ranges;

/// An action, with what any verb may have besides.
pub(crate) struct Statement {
    pub action: Action,
    pub grammar: &'static Grammar,
    pub address: LineAddress,
    /// Where the verb stands in the line.
    pub offset: usize,
    /// The cases that it serves, unless it serves all.
    pub cases: Option<Arc<Ranges>>,
    extras: Option<Box<Extras>>,
    /// Whether it has an entry in the legend, by its label or by its colours.
    pub is_listed: bool,
    /// Whether it shows only during its own step.
    pub is_once: bool,
    /// Whether each of its moves, waves or records is a step.
    pub grows: bool,
}

/// The parts that few statements have. They are kept apart, as a sketch may have a million lines.
pub(crate) struct Extras {
    pub except: Vec<Term>,
    pub keys: MoveKeys,
    pub label: Option<Arc<str>>,
    pub colouring: Option<Arc<Colouring>>,
    /// The value that chooses its colour.
    pub by: Option<Arc<str>>,
    /// The ends of its ramp, if they are stated.
    pub range: Option<Arc<ValueRange>>,
}

static NO_EXTRAS: Extras = Extras {
    except: Vec::new(),
    keys: MoveKeys::Usual,
    label: None,
    colouring: None,
    by: None,
    range: None,
};

impl Extras {
    fn of(arguments: Arguments) -> Option<Box<Self>> {
        let Arguments { except, keys, label, colouring, by, range, .. } = arguments;
        let has_colours = colouring.is_some() || by.is_some() || range.is_some();
        if except.is_empty() && keys.is_none() && label.is_none() && !has_colours {
            return None;
        }
        let keys = keys.map(|keys| keys.value).unwrap_or_default();
        Some(Box::new(Self { except, keys, label, colouring, by, range }))
    }
}

impl Statement {
    pub(super) fn new(
        verb: &'static Verb,
        mut arguments: Arguments,
        address: LineAddress,
        offset: usize,
    ) -> Result<Self, Unfit> {
        let least = verb.grammar.places.least();
        if arguments.places.len() < least {
            let lacking = if least > 1 { "a place to start and one to end" } else { "a place" };
            return Err(Unfit::Lacks(lacking));
        }
        let action = (verb.action)(&mut arguments)?;
        let has_colour_key = arguments.has(Param::Heat)
            || arguments.has(Param::Auto)
            || arguments.colouring.is_some();
        Ok(Self {
            is_listed: has_colour_key || arguments.label.is_some(),
            is_once: arguments.has(Param::Once) || matches!(action, Action::Caption(_)),
            grows: arguments.has(Param::Grow),
            action,
            grammar: &verb.grammar,
            address,
            offset,
            cases: None,
            extras: Extras::of(arguments),
        })
    }

    pub fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&NO_EXTRAS)
    }

    pub fn serves(&self, case: usize) -> bool {
        self.cases.as_ref().is_none_or(|cases| cases.contains(case))
    }

    /// Every word that names cells.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let operands = self.action.operands();
        operands.places.iter().chain(&self.extras().except).chain(operands.avoid)
    }

    /// Every source that it reads.
    pub fn sources(&self) -> Vec<At<&SourceLines>> {
        let mut sources = Vec::new();
        if let Some(TableRows::Read(rows)) = self.action.operands().rows {
            sources.push(At { offset: rows.offset, value: &rows.value });
        }
        for term in self.terms() {
            if let Places::Listed(lines) = &term.places {
                sources.push(At { offset: term.offset, value: &**lines });
            }
            if let Some(At { offset, value: Moves::Read(lines) }) = term.moves.as_deref() {
                sources.push(At { offset: *offset, value: lines });
            }
        }
        sources
    }

    pub fn reads(&self, source: &SourceName) -> bool {
        self.sources().iter().any(|read| read.value.source == *source)
    }
}
