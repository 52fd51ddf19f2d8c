//! Reads a theme from a TOML file, and prints one as such a file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::roles::{BUILT_IN, ThemeKey, Vocabulary};
use super::values::Theme;
use crate::model::{Colour, Error, Result, toml_file};

const VERSION: i64 = 1;
const MAX_WORD_CHARACTERS: usize = 200;

type Section = BTreeMap<Spanned<String>, Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    #[serde(rename = "version")]
    _version: Option<i64>,
    base: Option<Spanned<String>>,
    #[serde(default, alias = "colors")]
    colours: Section,
    #[serde(default)]
    words: Section,
}

impl Theme {
    pub fn parse(text: &str, vocabulary: &Vocabulary) -> Result<Self> {
        let file: ThemeFile = toml_file::parse(text, VERSION, toml_file::Version::Optional)?;
        let at = |value: &Spanned<String>, cause: String| {
            Error::input(cause).at_offset(text, value.span().start)
        };
        let mut theme = Self::default();
        if let Some(name) = &file.base {
            let Some(base) = Self::built_in(name.get_ref()) else {
                return Err(at(name, format!("there is no built-in theme `{name}`"))
                    .with_help(format!("the built-in themes are {}", BUILT_IN.join(", "))));
            };
            theme = base;
        }
        for (key, value) in &file.colours {
            let role = find(&vocabulary.roles, key, "colours", text)?;
            let Some(colour) = Colour::parse(value.get_ref()) else {
                return Err(at(value, format!("`{value}` is not a colour"))
                    .with_help("write \"#rrggbb\" or \"#rgb\""));
            };
            if colour != role.default[theme.base] {
                theme.colours.insert(role.key, colour);
            }
        }
        for (key, value) in &file.words {
            let word = find(&vocabulary.words, key, "words", text)?;
            if value.get_ref().chars().count() > MAX_WORD_CHARACTERS {
                return Err(at(value, format!("the limit is {MAX_WORD_CHARACTERS} characters")));
            }
            if value.get_ref() != word.default {
                theme.words.insert(word.key, value.get_ref().clone());
            }
        }
        Ok(theme)
    }

    /// The theme as a file to start from.
    #[cfg(any(feature = "cli", test))]
    pub fn to_file(&self, vocabulary: &Vocabulary) -> String {
        use super::values::toml_string;
        /// The comments line up after this many columns.
        const SETTING_WIDTH: usize = 41;

        let line = |key: &str, value: String, meaning: &str| {
            let setting = format!("{key} = {value}");
            format!("{setting:<SETTING_WIDTH$} # {meaning}\n")
        };
        let mut file =
            "# A gridfig theme. Any key that you delete takes its value from the base.\n"
                .to_owned();
        file += &format!("version = {VERSION}\nbase = \"{}\"\n", BUILT_IN[self.base]);
        file += "\n[colours]\n";
        for &role in &vocabulary.roles {
            file += &line(role.key, toml_string(self[role]), role.meaning);
        }
        file += "\n[words]\n";
        for &word in &vocabulary.words {
            file += &line(word.key, toml_string(self.word(word)), word.meaning);
        }
        file
    }
}

fn find<T>(
    known: &[&'static ThemeKey<T>],
    key: &Spanned<String>,
    section: &str,
    text: &str,
) -> Result<&'static ThemeKey<T>> {
    match known.iter().find(|entry| entry.key == key.get_ref()) {
        Some(entry) => Ok(entry),
        None => Err(Error::input(format!("unknown key `{key}` in [{section}]"))
            .at_offset(text, key.span().start)
            .with_help("`gridfig theme light` prints every key")),
    }
}
