//! The functions that go over a list: `sum`, `min`, `max`, `len` and `upto`.

use std::sync::Arc;

use super::arithmetic;
use super::scope::{Halt, Position, RunningTotal, Scope, record_of, unless_lacking};
use crate::model::Error;
use crate::sketch::syntax::{MAX_DEPTH, Number, Operator, Total, TotalKind};

impl Scope<'_, '_> {
    pub(super) fn total(&mut self, total: &Arc<Total>, offset: usize) -> Result<Number, Halt> {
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
}
