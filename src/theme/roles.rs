//! How a colour or a word is declared, with its built-in values.

use crate::model::Colour;

/// The built-in themes, in the order in which a role lists its colours.
pub(super) const BUILT_IN: [&str; 4] = ["light", "dark", "print", "ink"];

/// One line of a theme file.
#[derive(PartialEq, Eq)]
pub(crate) struct ThemeKey<Value> {
    pub key: &'static str,
    pub default: Value,
    pub meaning: &'static str,
}

/// What a colour is for.
pub(crate) type Role = &'static ThemeKey<[Colour; BUILT_IN.len()]>;

/// A text that gridfig writes into figures.
pub(crate) type Word = &'static ThemeKey<&'static str>;

/// Every key that a theme file may set, in the order in which they are printed.
pub(crate) struct Vocabulary {
    pub roles: Vec<Role>,
    pub words: Vec<Word>,
}

/// Declares a constant for each role, and `ALL`.
macro_rules! roles {
    ($($name:ident $key:literal [$($colour:literal),*], $meaning:literal;)*) => {
        $(pub(crate) const $name: $crate::theme::Role = &$crate::theme::ThemeKey {
            key: $key,
            default: [$($crate::model::Colour::from_number($colour)),*],
            meaning: $meaning,
        };)*
        pub(crate) const ALL: &[$crate::theme::Role] = &[$($name),*];
    };
}

/// Declares a constant for each word, and `ALL`.
macro_rules! words {
    ($($name:ident $key:literal $default:literal, $meaning:literal;)*) => {
        $(pub(crate) const $name: $crate::theme::Word =
            &$crate::theme::ThemeKey { key: $key, default: $default, meaning: $meaning };)*
        pub(crate) const ALL: &[$crate::theme::Word] = &[$($name),*];
    };
}

pub(crate) use {roles, words};
