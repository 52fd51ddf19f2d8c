//! Joins the records of a line's innermost loop into one statement, or one for each value of `by=`.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::scope::{Halt, Scope, unless_lacking};
use crate::model::Result;
use crate::sketch::syntax::{Arguments, At, Join, JoinKind, Moves, Template, Term};

pub(super) struct Shapes<'a> {
    join: &'a Join,
    lines: Vec<Arguments>,
    by_value: FxHashMap<Option<Arc<str>>, usize>,
    /// The places that the current record adds.
    places: Vec<Term>,
}

impl<'a> Shapes<'a> {
    pub fn new(join: &'a Join) -> Self {
        Self { join, lines: Vec::new(), by_value: FxHashMap::default(), places: Vec::new() }
    }

    /// The shapes so far. Later records start new ones.
    pub fn take(&mut self) -> Vec<Arguments> {
        self.by_value.clear();
        std::mem::take(&mut self.lines)
    }

    /// Adds the current record, and returns how many places its shape then has.
    pub fn add_record(
        &mut self,
        scope: &mut Scope<'_, '_>,
        template: &Template,
        check: &mut dyn FnMut(&Term) -> Result<()>,
    ) -> Result<usize, Halt> {
        if self.join.kind == JoinKind::Headings {
            return self.add_headings(scope, template);
        }
        let joined = self.join.places.clone();
        self.places.clear();
        self.places.extend_from_slice(&template.arguments.places[joined.clone()]);
        for blank in template.blanks.places.iter().filter(|blank| joined.contains(&blank.index)) {
            scope.fill_place(blank, &mut self.places[blank.index - joined.start])?;
        }
        self.places.iter().try_for_each(check)?;

        let index = self.shape_of_record(scope, template)?;
        let places = &mut self.lines[index].places;
        let fixed_count = template.arguments.places.len() - joined.len();
        if self.join.kind == JoinKind::Moves && places.len() > fixed_count {
            add_moves(&mut places[joined.start], &self.places[0]);
            return Ok(places.len());
        }
        let fixed_after = fixed_count - joined.start;
        for place in self.places.drain(..) {
            places.insert(places.len() - fixed_after, place);
        }
        Ok(places.len())
    }

    /// The texts before the first that names a field stand once, as do those after the last.
    fn add_headings(
        &mut self,
        scope: &mut Scope<'_, '_>,
        template: &Template,
    ) -> Result<usize, Halt> {
        let mut line = None;
        if unless_lacking(scope.passes(&self.join.gaps_unless))? == Some(true) {
            line = unless_lacking(scope.fill_line(template, |_| true))?;
        }
        // The template's own texts are empty where they name fields.
        let texts = &line.as_ref().unwrap_or(&template.arguments).texts;
        let stack_of = |text: &At<String>| vec![Arc::from(text.value.as_str())];
        let blanks = &template.blanks.texts;
        let filled = blanks[0].0..blanks[blanks.len() - 1].0 + 1;

        let mut so_far = self.lines.pop().unwrap_or_else(|| template.arguments.clone());
        let stacks = match so_far.items.take() {
            None => texts.iter().map(stack_of).collect(),
            Some(At { value: mut stacks, .. }) => {
                let end = stacks.len() - (texts.len() - filled.end);
                stacks.splice(end..end, texts[filled].iter().map(stack_of));
                stacks
            }
        };
        let count = stacks.len();
        let items = Some(At { offset: texts[0].offset, value: stacks });
        self.lines.push(Arguments { items, ..line.unwrap_or(so_far) });
        Ok(count)
    }

    /// The index of the current record's shape, which starts with only its fixed places.
    fn shape_of_record(
        &mut self,
        scope: &mut Scope<'_, '_>,
        template: &Template,
    ) -> Result<usize, Halt> {
        if self.join.has_fixed_look && !self.lines.is_empty() {
            return Ok(0);
        }
        let mut line = scope.fill_line(template, |index| !self.join.places.contains(&index))?;
        line.places.drain(self.join.places.clone());
        let index = *self.by_value.entry(line.by.clone()).or_insert(self.lines.len());
        match self.lines.get(index) {
            None => self.lines.push(line),
            Some(shape) if has_same_look(shape, &line) => {}
            Some(_) => {
                let cause =
                    "a joined shape has one width, opacity, text and label, but its records differ";
                let help = "by= makes a shape for each value, and r,c:r,c one for each record";
                return Err(scope.fault(template.offset, cause, help));
            }
        }
        Ok(index)
    }

    /// Where there was no record, the fixed places make a shape by themselves.
    pub fn add_fixed_places(
        &mut self,
        scope: &mut Scope<'_, '_>,
        template: &Template,
    ) -> Result<(), Halt> {
        if self.join.has_fixed_look && self.join.places.len() < template.arguments.places.len() {
            self.shape_of_record(scope, template)?;
        }
        Ok(())
    }
}

fn has_same_look(shape: &Arguments, other: &Arguments) -> bool {
    let has_same_texts =
        shape.texts.iter().zip(&other.texts).all(|(text, other)| text.value == other.value);
    shape.size == other.size
        && shape.opacity == other.opacity
        && shape.range == other.range
        && shape.label == other.label
        && has_same_texts
}

fn add_moves(walk: &mut Term, more: &Term) {
    if let Some(At { value: Moves::Filled(so_far), .. }) = walk.moves.as_deref_mut()
        && let Some(At { value: Moves::Filled(more), .. }) = more.moves.as_deref()
    {
        so_far.push(' ');
        so_far.push_str(more);
    }
}
