//! A table of a build file, laid over the tables that it inherits from.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::input_keys::InputKeys;
use crate::model::{Error, Result, toml_file};
use crate::spec::Options;

/// A panel inherits from its figure, and a figure from `[defaults]`.
pub(super) struct LayeredTable<'a> {
    /// The text of the whole file, which errors point into.
    pub text: &'a str,
    pub merged: DeTable<'a>,
    own: DeTable<'a>,
}

impl<'a> LayeredTable<'a> {
    pub fn empty(text: &'a str) -> Self {
        Self { text, merged: DeTable::new(), own: DeTable::new() }
    }

    /// A table that inherits from this one.
    pub fn overlaid_with(&self, own: DeTable<'a>) -> Self {
        let mut merged = self.merged.clone();
        merged.extend(own.clone());
        Self { text: self.text, merged, own }
    }

    pub fn is_own(&self, key: &str) -> bool {
        self.own.contains_key(key)
    }

    /// Checks every key and value.
    pub fn decode(&self) -> Result<(InputKeys, Options)> {
        let option_keys = Options::keys();
        let mut input_table = DeTable::new();
        let mut option_table = DeTable::new();
        for (key, value) in self.merged.clone() {
            let name: &str = key.get_ref();
            if InputKeys::NAMES.contains(&name) {
                input_table.insert(key, value);
            } else if name == "neighbors" || option_keys.iter().any(|known| known == name) {
                option_table.insert(key, value);
            } else {
                let help = "a figure has `input`, `output`, and any option of `gridfig render` \
                            under its flag's name";
                let error = Error::input(format!("unknown key `{name}`")).with_help(help);
                return Err(error.at_offset(self.text, key.span().start));
            }
        }
        let input_keys = toml_file::decode(Spanned::new(0..0, input_table), self.text)?;
        let options = toml_file::decode(Spanned::new(0..0, option_table), self.text)?;
        Ok((input_keys, options))
    }
}

pub(super) fn as_table<'a>(value: &Spanned<DeValue<'a>>, text: &str) -> Result<DeTable<'a>> {
    match value.get_ref().as_table() {
        Some(table) => Ok(table.clone()),
        None => {
            Err(Error::input("expected a table of options").at_offset(text, value.span().start))
        }
    }
}
