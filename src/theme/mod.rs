//! Colours by role and words by name: built in, or read from a TOML file.

pub(crate) mod colour;
mod file;
mod roles;
mod values;
pub(crate) mod word;

pub(crate) use roles::{Role, ThemeKey, Vocabulary, Word, roles, words};
pub(crate) use values::Theme;
