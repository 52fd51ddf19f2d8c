//! What an engine is made of. Any arrangement is valid.

use crate::input::contest::Syntax;
use crate::model::counted;

pub(super) const EMPTY: u8 = b'.';
pub(super) const GEAR: u8 = b'*';
pub(super) const STARTER: u8 = b'I';

pub(super) const SYNTAX: Syntax = Syntax {
    noun: "engine",
    a_noun: "an engine",
    alphabet: &[EMPTY, GEAR, STARTER],
    alphabet_help: "an engine has '*' for a gear, 'I' for a starter, '.' for an empty place",
    answer_marks: "()BF",
    answer_heading: None,
    width_first: false,
    size_words: |rows, columns| {
        format!("{} by {}", counted(rows, "row"), counted(columns, "column"))
    },
    min_side: 1,
    contest_sides: 1..=100,
    slanted: true,
    // An engine has no mark that it must contain.
    recognises: |_| true,
    validate: |_, _| Ok(()),
};
