//! Tests the `if` of a line at one record.

use std::cmp::Ordering;

use super::arithmetic;
use super::scope::{Halt, Scope};
use crate::sketch::syntax::{Comparison, Condition, Expression, ExpressionKind, Number};

impl Scope<'_, '_> {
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
