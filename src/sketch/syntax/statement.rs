//! What one line of a sketch says.

use std::path::Path;
use std::sync::Arc;

use super::action::{Action, TableRows};
use super::arguments::{Arguments, Unfit};
use super::at::{At, LineAddress};
use super::error::{SyntaxError, suggestion};
use super::grammar::{Grammar, Param};
use super::move_keys::MoveKeys;
use super::parse::parse_arguments;
use super::source_lines::SourceName;
use super::terms::{Moves, Places, Term};
use super::verbs::{VERBS, Verb};
use super::words::{LineWord, split_words};
use crate::input::is_blank;
use crate::model::{Ranges, counted};

/// An action, with what any verb may have besides.
pub(crate) struct Statement {
    pub action: Action,
    pub grammar: &'static Grammar,
    pub address: LineAddress,
    /// Where the verb stands in the line.
    pub offset: usize,
    /// The cases that it serves, unless it serves all.
    pub cases: Option<Arc<Ranges>>,
    pub except: Vec<Term>,
    pub keys: MoveKeys,
    pub label: Option<String>,
    /// Whether it has an entry in the legend, by its label or by its colours.
    pub is_listed: bool,
    /// Whether it shows only during its own step.
    pub is_once: bool,
    /// Whether each of its moves or waves is a step.
    pub grows: bool,
}

impl Statement {
    /// `None` for a blank line or a comment. `folder` is where the paths of sources start.
    pub(super) fn parse(
        line: &str,
        address: LineAddress,
        folder: &Path,
    ) -> Result<Option<Self>, SyntaxError> {
        if line.trim_start_matches(is_blank).starts_with('#') {
            return Ok(None);
        }
        let words = split_words(line)?;
        let Some((first, rest)) = words.split_first() else { return Ok(None) };
        let verb = find_verb(first)?;
        let grammar = &verb.grammar;
        let mut arguments = parse_arguments(grammar, first, rest, folder)?;
        if let Some(extra) = arguments.places.get(grammar.places.most()) {
            let cause =
                format!("`{}` takes {}", grammar.name, counted(grammar.places.most(), "place"));
            return Err(SyntaxError::new(extra.offset, cause, grammar.usage()));
        }
        let action = make_action(verb, &mut arguments).map_err(|unfit| match unfit {
            Unfit::Lacks(what) => {
                let cause = format!("`{}` needs {what}", grammar.name);
                SyntaxError::new(line.trim_end().len(), cause, grammar.usage())
            }
            Unfit::Contradiction(cause) => first.error(cause, "keep one"),
        })?;
        let has_colour_key = arguments.has(Param::Heat) || arguments.has(Param::Auto);
        Ok(Some(Self {
            action,
            grammar,
            address,
            offset: first.offset,
            cases: None,
            is_listed: has_colour_key || arguments.label.is_some(),
            is_once: arguments.has(Param::Once),
            grows: arguments.has(Param::Grow),
            except: arguments.except,
            keys: arguments.keys.map(|keys| keys.value).unwrap_or_default(),
            label: arguments.label,
        }))
    }

    pub fn serves(&self, case: usize) -> bool {
        self.cases.as_ref().is_none_or(|cases| cases.contains(case))
    }

    /// Every word that names cells.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let operands = self.action.operands();
        operands.places.iter().chain(&self.except).chain(operands.avoid)
    }

    /// Every source that it reads.
    pub fn sources(&self) -> Vec<At<&SourceName>> {
        let mut sources = Vec::new();
        if let Some(TableRows::Read(rows)) = self.action.operands().rows {
            sources.push(At { offset: rows.offset, value: &rows.value.source });
        }
        for term in self.terms() {
            if let Places::Listed(lines) = &term.places {
                sources.push(At { offset: term.offset, value: &lines.source });
            }
            if let Some(At { offset, value: Moves::Read(lines) }) = term.moves.as_deref() {
                sources.push(At { offset: *offset, value: &lines.source });
            }
        }
        sources
    }

    pub fn reads(&self, source: &SourceName) -> bool {
        self.sources().iter().any(|read| read.value == source)
    }
}

fn find_verb(word: &LineWord) -> Result<&'static Verb, SyntaxError> {
    let keyword = word.keyword();
    if let Some(verb) = VERBS.iter().find(|verb| verb.grammar.name == keyword) {
        return Ok(verb);
    }
    let names: Vec<&str> = VERBS.iter().map(|verb| verb.grammar.name).collect();
    let help = suggestion(&word.text, &names)
        .unwrap_or_else(|| format!("the verbs are {}", names.join(", ")));
    Err(word.error(format!("`{:.40}` is not a verb", word.text), help))
}

fn make_action(verb: &Verb, arguments: &mut Arguments) -> Result<Action, Unfit> {
    let least = verb.grammar.places.least();
    if arguments.places.len() < least {
        return Err(Unfit::Lacks(if least > 1 {
            "a place to start and one to end"
        } else {
            "a place"
        }));
    }
    (verb.action)(arguments)
}
