//! Finds the word that a field has at one record, and the length of the lists that it runs over.

use std::sync::Arc;

use super::scope::{Halt, Scope};
use super::store::{LACKING, Run};
use super::words::Span;
use crate::model::{Error, counted, grouped};
use crate::sketch::syntax::{FieldUse, Level, ListUse, NoNumber, Number};

impl<'a> Scope<'a, '_> {
    pub(super) fn spelling(&self, used: &FieldUse, span: Span) -> &'a str {
        span.in_text(self.records.columns[used.field].source.text())
    }

    pub(super) fn field_number(&mut self, used: &FieldUse) -> Result<Number, Halt> {
        let span = self.span(used)?;
        let word = self.spelling(used, span);
        Number::parse(word).map_err(|fault| {
            let (cause, help) = match fault {
                NoNumber::Past64Bits => {
                    ("which is past 64 bits", "write it with a decimal point to have it rounded")
                }
                NoNumber::Text if word.contains(|next: char| next.is_ascii_digit()) => {
                    ("where a number is needed", "`read numbers …` passes over all but the numbers")
                }
                NoNumber::Text => {
                    ("where a number is needed", "check the order of the fields in `read`")
                }
            };
            let cause = format!("`{}` is “{word:.40}”, {cause}", self.name_of(used));
            let source = &self.records.columns[used.field].source;
            let error = source.place_at(Error::input(cause).with_help(help), span.start as usize);
            error.also_showing(self.sketch.excerpt(self.position.address, used.offset)).into()
        })
    }

    /// Also shows where the first of some fields was read that has a word here.
    pub fn with_source_of(&mut self, error: Error, fields: &[Arc<FieldUse>]) -> Error {
        for used in fields {
            if let Ok(span) = self.span(used) {
                let source = &self.records.columns[used.field].source;
                return error.also_showing(source.excerpt_at(span.start as usize));
            }
        }
        error
    }

    pub(super) fn span(&mut self, used: &FieldUse) -> Result<Span, Halt> {
        let record = self.record(used, used.lists.len())?;
        let span = self.records.columns[used.field].spans.get(record);
        span.copied().filter(|&span| span != LACKING).ok_or(Halt::Lacks)
    }

    pub(super) fn whole_word(&mut self, used: &FieldUse) -> Result<Span, Halt> {
        let run = self.run(used, used.lists.len() - 1)?;
        let characters =
            &self.records.columns[used.field].spans[run.start as usize..run.end as usize];
        let (first, last) = characters.first().zip(characters.last()).ok_or(Halt::Lacks)?;
        Ok(Span { start: first.start, end: last.end })
    }

    /// The run of one of a field's lists.
    fn run(&mut self, used: &FieldUse, index: usize) -> Result<Run, Halt> {
        let outer_record = self.record(used, index)?;
        self.records.runs[used.lists[index]].get(outer_record).copied().ok_or(Halt::Lacks)
    }

    /// The record that is meant in the innermost of a field's first `depth` lists.
    fn record(&mut self, used: &FieldUse, depth: usize) -> Result<usize, Halt> {
        let Some(innermost) = depth.checked_sub(1) else {
            let is_per_case = self.sketch.fields.all[used.field].holder.is_per_case;
            return Ok(if is_per_case { self.position.case } else { 0 });
        };
        let run = self.run(used, innermost)?;
        let index = match used.picks.get(innermost) {
            Some(pick) => self.whole(pick, "an index")?.saturating_sub(self.records.base),
            None => self.position.levels[used.first_level + innermost - used.picks.len()].into(),
        };
        if (0..run.length().into()).contains(&index) {
            return Ok(run.start as usize + index as usize);
        }
        if !run.is_whole && (index >= 0 || run.length() == 0) {
            return Err(Halt::Lacks);
        }
        Err(self.past_end(used, index, run))
    }

    fn past_end(&self, used: &FieldUse, index: i64, run: Run) -> Halt {
        let base = self.records.base;
        let number = index.saturating_add(base);
        let held = counted(run.length() as usize, "item");
        let cause = format!("`{}` has {held}, and none is number {number}", self.name_of(used));
        let help = if number == 0 {
            "lists count from 1, unless the `grid` line says zero-based".to_owned()
        } else {
            format!("lists count from {base}; `if` can leave records out")
        };
        self.fault(used.offset, cause, help)
    }

    /// How many records the lists of a level have.
    pub(super) fn length(&mut self, level: &Level) -> Result<u32, Halt> {
        let mut whole: Option<(&ListUse, u32)> = None;
        let mut shortest = u32::MAX;
        for list in &level.lists {
            let run = self.run(&list.field, list.index)?;
            shortest = shortest.min(run.length());
            // A list that was cut short has the records that it has.
            if !run.is_whole {
                if run.length() == 0 {
                    return Err(Halt::Lacks);
                }
                continue;
            }
            let (first, length) = *whole.get_or_insert((list, run.length()));
            if length != run.length() {
                return Err(self.unequal(first, length, list, run.length()));
            }
        }
        Ok(shortest)
    }

    fn unequal(&self, first: &ListUse, length: u32, other: &ListUse, other_length: u32) -> Halt {
        let cause = format!(
            "`{}` has {} and `{}` has {}, so they cannot run side by side",
            self.name_of(&first.field),
            counted(length as usize, "record"),
            self.name_of(&other.field),
            grouped(other_length)
        );
        let help = "pick from one of them, as in x[k]; for every pair, add `for k=1..len(x)`";
        self.fault(other.field.offset, cause, help)
    }
}
