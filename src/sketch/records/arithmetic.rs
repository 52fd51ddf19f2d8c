//! The operators and functions, exact on whole numbers and the same on every machine.

use std::cmp::Ordering;

use crate::sketch::syntax::{Function, Number, Operator};

/// Why there is no result.
#[derive(Clone, Copy)]
pub(super) enum Undefined {
    Overflow,
    DivisionByZero,
    NegativeRoot,
}

impl Undefined {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Overflow => "this overflows",
            Self::DivisionByZero => "this divides by zero",
            Self::NegativeRoot => "this is the square root of a negative number",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Overflow => {
                "whole numbers are exact to 64 bits; multiply by 1.0 for a rounded one"
            }
            Self::DivisionByZero | Self::NegativeRoot => "`if` can leave such records out",
        }
    }
}

fn exact(whole: Option<i64>) -> Result<Number, Undefined> {
    whole.map(Number::Whole).ok_or(Undefined::Overflow)
}

fn finite(real: f64) -> Result<Number, Undefined> {
    if real.is_finite() { Ok(Number::Real(real)) } else { Err(Undefined::Overflow) }
}

pub(super) fn order(left: Number, right: Number) -> Ordering {
    match (left.whole(), right.whole()) {
        (Some(left), Some(right)) => left.cmp(&right),
        _ => left.real().total_cmp(&right.real()),
    }
}

pub(super) fn apply(operator: Operator, left: Number, right: Number) -> Result<Number, Undefined> {
    if matches!(operator, Operator::Divide | Operator::Remainder) && right.real() == 0.0 {
        return Err(Undefined::DivisionByZero);
    }
    match (operator, left, right) {
        (Operator::Min, ..) => Ok(std::cmp::min_by(left, right, |a, b| order(*a, *b))),
        (Operator::Max, ..) => Ok(std::cmp::max_by(left, right, |a, b| order(*a, *b))),
        (Operator::Add, Number::Whole(a), Number::Whole(b)) => exact(a.checked_add(b)),
        (Operator::Subtract, Number::Whole(a), Number::Whole(b)) => exact(a.checked_sub(b)),
        (Operator::Multiply, Number::Whole(a), Number::Whole(b)) => exact(a.checked_mul(b)),
        (Operator::Divide, Number::Whole(a), Number::Whole(b)) if a.wrapping_rem(b) == 0 => {
            exact(a.checked_div(b))
        }
        (Operator::Remainder, Number::Whole(a), Number::Whole(b)) => {
            let rest = a.wrapping_rem(b);
            Ok(Number::Whole(if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest }))
        }
        (Operator::Add, ..) => finite(left.real() + right.real()),
        (Operator::Subtract, ..) => finite(left.real() - right.real()),
        (Operator::Multiply, ..) => finite(left.real() * right.real()),
        (Operator::Divide, ..) => finite(left.real() / right.real()),
        (Operator::Remainder, ..) => finite(remainder(left.real(), right.real())),
    }
}

/// It has the divisor's sign.
fn remainder(dividend: f64, divisor: f64) -> f64 {
    let rest = libm::fmod(dividend, divisor);
    if rest != 0.0 && (rest < 0.0) != (divisor < 0.0) { rest + divisor } else { rest }
}

pub(super) fn call(function: Function, number: Number) -> Result<Number, Undefined> {
    match (function, number) {
        (Function::Negate, Number::Whole(whole)) => exact(whole.checked_neg()),
        (Function::Negate, Number::Real(real)) => finite(-real),
        (Function::Abs, Number::Whole(whole)) => exact(whole.checked_abs()),
        (Function::Abs, Number::Real(real)) => finite(real.abs()),
        (Function::Floor, Number::Whole(_)) => Ok(number),
        (Function::Floor, Number::Real(real)) => exact(Number::Real(real.floor()).whole()),
        (Function::Sqrt, _) if number.real() < 0.0 => Err(Undefined::NegativeRoot),
        (Function::Sqrt, _) => finite(number.real().sqrt()),
        (Function::Sin, _) => sine(number, 0.0),
        (Function::Cos, _) => sine(number, 90.0),
    }
}

/// The sine of some degrees and `more`. It is exact where it is 0, a half or 1, so that it can
/// name a cell.
fn sine(degrees: Number, more: f64) -> Result<Number, Undefined> {
    let angle = apply(Operator::Remainder, degrees, Number::Whole(360))?.real() + more;
    let sine = libm::sin(angle.to_radians());
    let is_exact =
        remainder(angle, 30.0) == 0.0 && ![60.0, 120.0].contains(&remainder(angle, 180.0));
    finite(if is_exact { (sine * 2.0).round() / 2.0 } else { sine })
}
