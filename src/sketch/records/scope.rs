//! Works an expression out at one record of one case.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::arithmetic::{self, Undefined};
use super::store::{LACKING, Records, Run};
use super::words::Span;
use crate::model::{Error, Message, counted, grouped};
use crate::sketch::syntax::{
    Comparison, Condition, Expression, ExpressionKind, FieldUse, Level, LineAddress, ListUse,
    MAX_DEPTH, Named, NoNumber, Number, Operator, ParsedSketch, Total, TotalKind,
};

/// All the lines of a sketch may try this many records of a case.
const MAX_TRIED: u64 = 100_000_000;

/// Why there is no value.
pub(crate) enum Halt {
    /// The record lacks a field, and is skipped.
    Lacks,
    Fault(Error),
}

/// Where a line stands among its records.
pub(crate) struct Position {
    /// It counts from 0.
    pub(super) case: usize,
    pub(super) address: LineAddress,
    /// By level, the record's index in its list.
    pub(super) levels: [u32; MAX_DEPTH],
    /// The value of each `for`.
    pub(super) values: [i64; MAX_DEPTH],
    pub tried: u64,
    /// The latest result of each total, by its address. Without these, `v/max(v)` is quadratic.
    totals: FxHashMap<usize, RunningTotal>,
}

#[derive(Default)]
struct RunningTotal {
    /// The outer positions and the values of `for` that it holds for.
    key: Vec<i64>,
    /// How many records it has taken in.
    taken: u32,
    value: Option<Number>,
}

pub(crate) struct Scope<'a, 'p> {
    pub sketch: &'a ParsedSketch,
    pub records: &'a Records,
    pub position: &'p mut Position,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

/// `None` where a field is lacking.
pub(super) fn unless_lacking<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Error> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Lacks) => Ok(None),
        Err(Halt::Fault(error)) => Err(error),
    }
}

/// Names one of a list's records. `index` counts from 0.
pub(super) fn record_of(index: u32, count: u64) -> String {
    format!("record {} of {}", grouped(index + 1), grouped(count))
}

impl Position {
    /// Before the first record of a line. `case` counts from 1.
    pub fn new(case: usize, address: LineAddress, tried: u64) -> Self {
        Self {
            case: case - 1,
            address,
            levels: [0; MAX_DEPTH],
            values: [0; MAX_DEPTH],
            tried,
            totals: FxHashMap::default(),
        }
    }
}

impl<'a> Scope<'a, '_> {
    pub fn fault(
        &self,
        offset: usize,
        cause: impl Into<Message>,
        help: impl Into<Message>,
    ) -> Halt {
        self.place(Error::input(cause).with_help(help), offset).into()
    }

    /// Points an error at a byte of the line.
    pub fn place(&self, error: Error, offset: usize) -> Error {
        self.sketch.place(error, self.position.address, offset)
    }

    pub(super) fn name_of(&self, used: &FieldUse) -> &'a str {
        &self.sketch.fields.all[used.field].name
    }

    /// Counts records towards the limit.
    pub(super) fn try_records(&mut self, count: u64, offset: usize) -> Result<(), Halt> {
        self.position.tried = self.position.tried.saturating_add(count);
        if self.position.tried <= MAX_TRIED {
            return Ok(());
        }
        let cause = format!("this is past the limit of {} records tried", grouped(MAX_TRIED));
        Err(self.place(Error::limit(cause).with_help("go through fewer"), offset).into())
    }

    pub(super) fn number(&mut self, expression: &Expression) -> Result<Number, Halt> {
        let outcome = match &expression.kind {
            ExpressionKind::Number(number) => return Ok(*number),
            ExpressionKind::Field(used) | ExpressionKind::WholeWord(used) => {
                return self.field_number(used);
            }
            ExpressionKind::Text(_) => {
                return Err(self.fault(
                    expression.offset,
                    "a number is needed here",
                    "drop the quotes",
                ));
            }
            ExpressionKind::Case => Ok(Number::Whole(self.position.case as i64 + 1)),
            ExpressionKind::Position(level) => {
                Ok(Number::Whole(self.records.base + i64::from(self.position.levels[*level])))
            }
            ExpressionKind::Variable(index) => Ok(Number::Whole(self.position.values[*index])),
            ExpressionKind::Call(function, of) => arithmetic::call(*function, self.number(of)?),
            ExpressionKind::Binary(operator, sides) => {
                arithmetic::apply(*operator, self.number(&sides[0])?, self.number(&sides[1])?)
            }
            ExpressionKind::Total(total) => return self.total(total, expression.offset),
        };
        outcome.map_err(|undefined| self.undefined(undefined, expression.offset))
    }

    fn undefined(&self, undefined: Undefined, offset: usize) -> Halt {
        self.fault(offset, undefined.cause(), undefined.help())
    }

    /// `what` needs a whole number, such as "a count".
    pub fn whole(&mut self, expression: &Expression, what: &str) -> Result<i64, Halt> {
        let number = self.number(expression)?;
        number.whole().ok_or_else(|| {
            let cause =
                format!("this is {:?}, but {what} is a whole number of 64 bits", number.real());
            self.fault(expression.offset, cause, "floor(…) rounds down")
        })
    }

    /// A field keeps its spelling.
    pub(super) fn text(&mut self, expression: &Expression) -> Result<Cow<'a, str>, Halt> {
        let (used, span) = match &expression.kind {
            ExpressionKind::Field(used) => (used, self.span(used)?),
            ExpressionKind::WholeWord(used) => (used, self.whole_word(used)?),
            ExpressionKind::Text(text) => return Ok(text.to_string().into()),
            _ => return Ok(self.number(expression)?.to_string().into()),
        };
        Ok(self.spelling(used, span).into())
    }

    pub(super) fn spelling(&self, used: &FieldUse, span: Span) -> &'a str {
        span.in_text(self.records.columns[used.field].source.text())
    }

    fn field_number(&mut self, used: &FieldUse) -> Result<Number, Halt> {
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
            let error = self.place_in_source(Error::input(cause).with_help(help), used, span);
            error.and_place_of(self.place(Error::input(""), used.offset)).into()
        })
    }

    pub(super) fn place_in_source(&self, error: Error, used: &FieldUse, span: Span) -> Error {
        self.records.columns[used.field].source.place_at(error, span.start as usize)
    }

    /// Also shows where the first field of an expression was read, unless an error shows data.
    pub fn with_source_of(&mut self, error: Error, expression: &Expression) -> Error {
        for used in Named::by([expression]).fields {
            if let Ok(span) = self.span(&used)
                && !error.has_other_place()
            {
                return error.and_place_of(self.place_in_source(Error::input(""), &used, span));
            }
        }
        error
    }

    pub(super) fn span(&mut self, used: &FieldUse) -> Result<Span, Halt> {
        let record = self.record(used, used.lists.len())?;
        let span = self.records.columns[used.field].spans.get(record);
        span.copied().filter(|&span| span != LACKING).ok_or(Halt::Lacks)
    }

    fn whole_word(&mut self, used: &FieldUse) -> Result<Span, Halt> {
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

    fn total(&mut self, total: &Arc<Total>, offset: usize) -> Result<Number, Halt> {
        let level = total.over.number;
        let current = self.position.levels[level];
        let end =
            if total.kind == TotalKind::UpTo { current + 1 } else { self.length(&total.over)? };
        let address = Arc::as_ptr(total).addr();
        let mut running = self.position.totals.remove(&address).unwrap_or_default();
        if !self.key_of(total).eq(running.key.iter().copied()) || running.taken > end {
            running = RunningTotal { key: self.key_of(total).collect(), taken: 0, value: None };
        }
        self.try_records((end - running.taken).into(), offset)?;
        let outcome = self.add_up(total, &mut running, end, offset);
        self.position.levels[level] = current;
        outcome?;
        let value = running.value;
        self.position.totals.insert(address, running);
        match total.kind {
            TotalKind::Min | TotalKind::Max => value.ok_or(Halt::Lacks),
            TotalKind::Sum | TotalKind::Len | TotalKind::UpTo => {
                Ok(value.unwrap_or(Number::Whole(0)))
            }
        }
    }

    fn key_of(&self, total: &Total) -> impl Iterator<Item = i64> {
        let Position { case, levels, values, .. } = &*self.position;
        let named = total.of.varies.variables;
        let variables = (0..MAX_DEPTH).take_while(move |&index| named >> index != 0);
        let named_values =
            variables.filter(move |index| named & 1 << index != 0).map(|index| values[index]);
        let outer = levels[..total.over.number].iter().map(|&index| index.into());
        outer.chain(named_values).chain([*case as i64])
    }

    /// Takes in the records before `end`, and passes over those that lack a field.
    fn add_up(
        &mut self,
        total: &Total,
        running: &mut RunningTotal,
        end: u32,
        offset: usize,
    ) -> Result<(), Halt> {
        let operator = match total.kind {
            TotalKind::Min => Operator::Min,
            TotalKind::Max => Operator::Max,
            TotalKind::Sum | TotalKind::Len | TotalKind::UpTo => Operator::Add,
        };
        for index in running.taken..end {
            self.position.levels[total.over.number] = index;
            let item = match total.kind {
                TotalKind::Len => self.text(&total.of).map(|_| Number::Whole(1)),
                _ => self.number(&total.of),
            };
            let in_record =
                |error: Error| error.and_cause(format!(" ({})", record_of(index, end.into())));
            let Some(item) = unless_lacking(item).map_err(in_record)? else { continue };
            let value =
                running.value.map_or(Ok(item), |so_far| arithmetic::apply(operator, so_far, item));
            running.value = Some(value.map_err(|undefined| self.undefined(undefined, offset))?);
        }
        running.taken = end;
        Ok(())
    }

    pub(super) fn passes(&mut self, conditions: &[Condition]) -> Result<bool, Halt> {
        for Condition { comparison, sides } in conditions {
            let order = self.compare(*comparison, sides)?;
            let holds = match comparison {
                Comparison::Equal => order.is_eq(),
                Comparison::Unequal => order.is_ne(),
                Comparison::Less => order.is_lt(),
                Comparison::AtMost => order.is_le(),
                Comparison::Greater => order.is_gt(),
                Comparison::AtLeast => order.is_ge(),
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Numbers compare by value and texts by their characters. A text only differs from a number.
    fn compare(
        &mut self,
        comparison: Comparison,
        sides: &[Expression; 2],
    ) -> Result<Ordering, Halt> {
        let [left, right] = sides;
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
        let has_quotes = sides.iter().any(|side| matches!(side.kind, ExpressionKind::Text(_)));
        match (self.number_if_any(left)?, self.number_if_any(right)?) {
            (Some(left), Some(right)) => Ok(arithmetic::order(left, right)),
            (Some(_), None) | (None, Some(_)) if !is_equality && !has_quotes => {
                Ok(arithmetic::order(self.number(left)?, self.number(right)?))
            }
            _ => Ok(self.text(left)?.cmp(&self.text(right)?)),
        }
    }

    fn number_if_any(&mut self, expression: &Expression) -> Result<Option<Number>, Halt> {
        match &expression.kind {
            ExpressionKind::Text(_) => Ok(None),
            ExpressionKind::Field(_) => Ok(Number::parse(&self.text(expression)?).ok()),
            _ => self.number(expression).map(Some),
        }
    }
}
