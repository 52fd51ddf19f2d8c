//! Reads an expression, and looks its names up.

use std::sync::Arc;

use super::error::SyntaxError;
use super::expression::{
    Expression, ExpressionKind, FieldUse, Function, Named, Operator, Total, TotalKind, Varies,
};
use super::fields::{Fields, MAX_DEPTH, continues_name, starts_name};
use super::names::look_up;
use super::number::Number;
use crate::input::is_blank;
use crate::model::counted;

/// This bounds how deep a row of operators makes the tree.
const MAX_OPERATORS: usize = 200;
pub(super) const NO_SPACES: &str = "an expression has no spaces: write, say, r+1,c-1";

const FUNCTIONS: [(&str, Function); 5] = [
    ("abs", Function::Abs),
    ("floor", Function::Floor),
    ("sqrt", Function::Sqrt),
    ("sin", Function::Sin),
    ("cos", Function::Cos),
];
const TOTALS: [(&str, TotalKind); 5] = [
    ("sum", TotalKind::Sum),
    ("min", TotalKind::Min),
    ("max", TotalKind::Max),
    ("len", TotalKind::Len),
    ("upto", TotalKind::UpTo),
];

/// What a name in a line can stand for.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub fields: &'a Fields,
    /// One for each `for`.
    pub variables: &'a [String],
}

pub(super) struct ExpressionReader<'a> {
    names: Names<'a>,
    /// What is still to be read.
    rest: &'a str,
    /// Where the text ends in its line.
    end: usize,
    open_brackets: usize,
    operator_count: usize,
}

type Parsed = Result<Expression, SyntaxError>;

impl<'a> Names<'a> {
    pub fn has(self, name: &str) -> bool {
        self.fields.find(name).is_some() || self.variables.iter().any(|known| known == name)
    }

    /// `offset` is where the text starts in its line.
    pub fn reader(self, text: &'a str, offset: usize) -> ExpressionReader<'a> {
        let end = offset + text.len();
        ExpressionReader { names: self, rest: text, end, open_brackets: 0, operator_count: 0 }
    }

    /// Reads a text that is one expression.
    pub fn expression(self, text: &'a str, offset: usize) -> Parsed {
        let mut reader = self.reader(text, offset);
        let expression = reader.expression()?;
        reader.finish()?;
        Ok(expression)
    }
}

impl<'a> ExpressionReader<'a> {
    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes over a sign, if it comes next.
    pub fn take(&mut self, sign: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start_matches(is_wanted);
        let taken = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        taken
    }

    pub fn expect(&mut self, sign: &str) -> Result<(), SyntaxError> {
        if self.take(sign) { Ok(()) } else { Err(self.unexpected(&format!("`{sign}`"))) }
    }

    pub fn finish(&self) -> Result<(), SyntaxError> {
        if self.rest.starts_with(is_blank) {
            return Err(SyntaxError::new(self.offset(), "a space cannot stand here", NO_SPACES));
        }
        if self.rest.is_empty() { Ok(()) } else { Err(self.unexpected("the word's end")) }
    }

    /// The error for what comes next, where something else should.
    pub fn unexpected(&self, wanted: &str) -> SyntaxError {
        let Some(next) = self.rest.chars().next().filter(|&next| !is_blank(next)) else {
            return SyntaxError::new(self.offset(), format!("{wanted} is missing here"), NO_SPACES);
        };
        let help = match next {
            '^' => "there are no powers: write x*x",
            '(' => "write a product with *, as in 2*(x+1)",
            _ if starts_name(next) => "write a product with *, as in 2*x",
            _ => "an expression has numbers, fields, + - * / %, brackets and functions",
        };
        SyntaxError::new(self.offset(), format!("`{next}` stands where {wanted} should"), help)
    }

    pub fn expression(&mut self) -> Parsed {
        const SIGNS: [(&str, Operator); 3] =
            [("+", Operator::Add), ("-", Operator::Subtract), ("−", Operator::Subtract)];
        self.chain(&SIGNS, Self::product)
    }

    fn product(&mut self) -> Parsed {
        const SIGNS: [(&str, Operator); 3] =
            [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
        self.chain(&SIGNS, Self::signed)
    }

    /// Reads some operands with these signs between them, from the left.
    fn chain(&mut self, signs: &[(&str, Operator)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        loop {
            let offset = self.offset();
            let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.take(sign)) else {
                return Ok(left);
            };
            self.count_operator()?;
            left = binary(offset, operator, left, operand(self)?);
        }
    }

    fn count_operator(&mut self) -> Result<(), SyntaxError> {
        self.operator_count += 1;
        if self.operator_count <= MAX_OPERATORS {
            return Ok(());
        }
        let cause = format!("this word is past the limit of {MAX_OPERATORS} operators");
        Err(SyntaxError::new(self.offset(), cause, "shorten it"))
    }

    fn signed(&mut self) -> Parsed {
        let offset = self.offset();
        if !(self.take("-") || self.take("−")) {
            return self.operand();
        }
        self.count_operator()?;
        Ok(call(offset, Function::Negate, self.signed()?))
    }

    fn operand(&mut self) -> Parsed {
        let offset = self.offset();
        if self.take("(") {
            let inside = self.bracketed()?;
            self.expect(")")?;
            return Ok(inside);
        }
        let after_point = self.rest.strip_prefix('.').unwrap_or(self.rest);
        if after_point.starts_with(|first: char| first.is_ascii_digit()) {
            return self.number();
        }
        if !self.rest.starts_with(starts_name) {
            return Err(self.unexpected("a number or a field"));
        }
        let name = self.take_while(continues_name);
        if self.take("(") { self.function(name, offset) } else { self.named(name, offset) }
    }

    fn bracketed(&mut self) -> Parsed {
        if self.open_brackets == MAX_DEPTH {
            let cause = format!("brackets are past the limit of {MAX_DEPTH} deep");
            return Err(SyntaxError::new(self.offset(), cause, "leave some out"));
        }
        self.open_brackets += 1;
        let inside = self.expression();
        self.open_brackets -= 1;
        inside
    }

    fn number(&mut self) -> Parsed {
        let offset = self.offset();
        let start = self.rest;
        self.take_while(|next| next.is_ascii_digit());
        for sign in [".", "e", "e-"] {
            // The dots of `1..9` belong to neither number.
            let after = self.rest.strip_prefix(sign).unwrap_or("");
            if after.starts_with(|next: char| next.is_ascii_digit()) {
                self.rest = after;
                self.take_while(|next| next.is_ascii_digit());
            }
        }
        let Ok(number) = Number::parse(&start[..start.len() - self.rest.len()]) else {
            let help = format!("whole numbers go up to {}", i64::MAX);
            return Err(SyntaxError::new(offset, "this is no number of 64 bits", help));
        };
        Ok(Expression { offset, varies: Varies::default(), kind: ExpressionKind::Number(number) })
    }

    fn named(&mut self, name: &str, offset: usize) -> Parsed {
        let leaf = |kind, varies| Ok(Expression { offset, varies, kind });
        let Names { fields, variables } = self.names;
        if let Some(index) = variables.iter().position(|variable| variable == name) {
            return leaf(
                ExpressionKind::Variable(index),
                Varies { depth: 0, variables: 1 << index },
            );
        }
        if let Some(level) = ["i", "j"].iter().position(|&position| position == name) {
            return leaf(
                ExpressionKind::Position(level),
                Varies { depth: level + 1, variables: 0 },
            );
        }
        if name == "case" {
            return leaf(ExpressionKind::Case, Varies::default());
        }
        let Some(field) = fields.find(name) else {
            let cause = format!("there is no field `{name:.40}`");
            return Err(SyntaxError::new(offset, cause, fields.help_with(name, variables)));
        };
        self.field(field, offset)
    }

    fn field(&mut self, field: usize, offset: usize) -> Parsed {
        let declared = &self.names.fields.all[field];
        let mut picks = Vec::new();
        let mut varies = Varies::default();
        while self.take("[") {
            if picks.len() == declared.lists.len() {
                let name = &declared.name;
                let depth = counted(picks.len(), "list");
                let cause = format!("`{name}` stands in {depth}, so this picks from nothing");
                let help = format!("read it as a list, as in {name}[n] or {name}:chars");
                return Err(SyntaxError::new(self.offset() - 1, cause, help));
            }
            let pick = self.bracketed()?;
            self.expect("]")?;
            varies = varies.with(pick.varies);
            picks.push(pick);
        }
        let first_level = varies.depth;
        varies.depth += declared.lists.len() - picks.len();
        if varies.depth > MAX_DEPTH {
            let cause = format!("lists are past the limit of {MAX_DEPTH} deep");
            return Err(SyntaxError::new(offset, cause, "pick from some of them"));
        }
        let used = FieldUse { offset, field, lists: declared.lists.clone(), picks, first_level };
        Ok(Expression { offset, varies, kind: ExpressionKind::Field(Arc::new(used)) })
    }

    /// Reads what follows a function's opening bracket.
    fn function(&mut self, name: &str, offset: usize) -> Parsed {
        if let Some(function) = look_up(&FUNCTIONS, name) {
            let argument = self.bracketed()?;
            self.expect(")")?;
            return Ok(call(offset, function, argument));
        }
        let Some(kind) = look_up(&TOTALS, name) else {
            let help = "the functions are abs, floor, sqrt, sin, cos, min, max, sum, len and upto";
            return Err(SyntaxError::new(
                offset,
                format!("there is no function `{name:.40}`"),
                help,
            ));
        };
        let first = self.bracketed()?;
        let expression = match kind {
            TotalKind::Min if self.take(",") => {
                binary(offset, Operator::Min, first, self.bracketed()?)
            }
            TotalKind::Max if self.take(",") => {
                binary(offset, Operator::Max, first, self.bracketed()?)
            }
            _ => total(offset, name, kind, first)?,
        };
        self.expect(")")?;
        Ok(expression)
    }
}

fn call(offset: usize, function: Function, of: Expression) -> Expression {
    Expression { offset, varies: of.varies, kind: ExpressionKind::Call(function, Box::new(of)) }
}

fn binary(offset: usize, operator: Operator, left: Expression, right: Expression) -> Expression {
    let varies = left.varies.with(right.varies);
    Expression { offset, varies, kind: ExpressionKind::Binary(operator, Box::new([left, right])) }
}

fn total(offset: usize, name: &str, kind: TotalKind, of: Expression) -> Parsed {
    let deepest = of.varies.depth.checked_sub(1);
    let Some(over) = deepest.and_then(|level| Named::by([&of]).level(level)) else {
        let help = "name a field that was read as a list, such as a[n] or s:chars";
        return Err(SyntaxError::new(
            offset,
            format!("this `{name}` has no list to go over"),
            help,
        ));
    };
    let depth = if kind == TotalKind::UpTo { of.varies.depth } else { over.number };
    let varies = Varies { depth, ..of.varies };
    Ok(Expression {
        offset,
        varies,
        kind: ExpressionKind::Total(Arc::new(Total { kind, of, over })),
    })
}
