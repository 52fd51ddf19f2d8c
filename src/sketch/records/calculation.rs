//! Works an expression out at one record.

use std::borrow::Cow;

use super::arithmetic::{self, Undefined};
use super::scope::{Halt, Scope};
use crate::sketch::syntax::{Expression, ExpressionKind, Number};

impl<'a> Scope<'a, '_> {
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

    pub(super) fn undefined(&self, undefined: Undefined, offset: usize) -> Halt {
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
}
