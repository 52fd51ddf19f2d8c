//! Reads the contests' format: cases under headers of two numbers, until `0 0`.

mod cells;
mod diagnose;
mod file;
mod likeness;
mod strict;
mod syntax;
mod written;

pub(crate) use file::{CaseSpan, Strictness, read};
pub(crate) use strict::check as check_spelling;
pub(crate) use syntax::{Flaw, Syntax};
