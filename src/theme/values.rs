//! Colours by role and words by name: built in, or read from a TOML file.

pub(crate) mod colour;
mod roles;
pub(crate) mod word;

use std::collections::BTreeMap;
use std::ops::Index;

use serde::Deserialize;
use toml::Spanned;

use crate::model::{Colour, Error, Result, fingerprint, toml_file};
use roles::BUILT_IN;
pub(crate) use roles::{Role, ThemeKey, Vocabulary, Word, roles, words};

const VERSION: i64 = 1;
const MAX_WORD_CHARACTERS: usize = 200;

/// A built-in theme, and the values that a file sets otherwise.
#[derive(Default)]
pub(crate) struct Theme {
    /// An index into [`BUILT_IN`].
    base: usize,
    colours: BTreeMap<&'static str, Colour>,
    words: BTreeMap<&'static str, String>,
}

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
    pub const NAMES: [&str; 3] = BUILT_IN;

    pub fn built_in(name: &str) -> Option<Self> {
        let base = BUILT_IN.iter().position(|known| *known == name)?;
        Some(Self { base, ..Self::default() })
    }

    pub fn parse(text: &str, vocabulary: &Vocabulary) -> Result<Self> {
        let file: ThemeFile = toml_file::parse(text, VERSION, toml_file::Version::Optional)?;
        let at = |value: &Spanned<String>, cause: String| {
            Error::input(cause).at_offset(text, value.span().start)
        };
        let mut theme = match &file.base {
            None => Self::default(),
            Some(name) => Self::built_in(name.get_ref()).ok_or_else(|| {
                at(name, format!("there is no built-in theme `{name}`"))
                    .with_help(format!("the built-in themes are {}", BUILT_IN.join(", ")))
            })?,
        };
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

    /// Whether colours are greys, so that patterns and dashes have to tell things apart.
    pub fn is_print(&self) -> bool {
        BUILT_IN[self.base] == "print"
    }

    pub fn is_dark(&self) -> bool {
        let paper = self[colour::PAPER];
        paper.contrast(Colour([255; 3])) > paper.contrast(Colour([0; 3]))
    }

    /// The colour of text that stands out most on a ground.
    pub fn ink_on(&self, ground: Colour) -> Colour {
        let (text, paper) = (self[colour::TEXT], self[colour::PAPER]);
        let (light, dark) = if self.is_dark() { (text, paper) } else { (paper, text) };
        // On a middle tone, light text reads better than its contrast ratio says.
        if ground.contrast(light) * 1.2 >= ground.contrast(dark) { light } else { dark }
    }

    pub fn word(&self, word: Word) -> &str {
        self.words.get(word.key).map_or(word.default, String::as_str)
    }

    /// What differs from the base, so that a baseline can name what was edited.
    pub fn own_values(&self) -> Vec<String> {
        let colours =
            self.colours.iter().map(|(key, it)| format!("colour {key}={}", toml_string(it)));
        let words = self.words.iter().map(|(key, it)| format!("word {key}={}", toml_string(it)));
        colours.chain(words).collect()
    }

    /// The base, and a fingerprint of what differs from it. It stays the same when a release adds
    /// roles, so baselines can store it.
    pub fn identity(&self) -> String {
        let mut changes = Vec::new();
        for (key, colour) in &self.colours {
            changes.push(format!("{key}={}", toml_string(colour)));
        }
        for (key, word) in &self.words {
            changes.push(format!("{key}={}", toml_string(word)));
        }
        changes.sort();
        if changes.is_empty() {
            return BUILT_IN[self.base].to_owned();
        }
        format!("{}+{}", BUILT_IN[self.base], fingerprint(changes.join(" ")))
    }

    /// The theme as a file to start from.
    #[cfg(any(feature = "cli", test))]
    pub fn to_file(&self, vocabulary: &Vocabulary) -> String {
        let line = |key: &str, value: String, meaning: &str| {
            format!("{:<41} # {meaning}\n", format!("{key} = {value}"))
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

fn toml_string(text: impl ToString) -> String {
    toml::Value::from(text.to_string()).to_string()
}

fn find<T>(
    known: &[&'static ThemeKey<T>],
    key: &Spanned<String>,
    section: &str,
    text: &str,
) -> Result<&'static ThemeKey<T>> {
    known.iter().copied().find(|entry| entry.key == key.get_ref()).ok_or_else(|| {
        Error::input(format!("unknown key `{key}` in [{section}]"))
            .at_offset(text, key.span().start)
            .with_help("`gridfig theme light` prints every key")
    })
}

impl Index<Role> for Theme {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        self.colours.get(role.key).unwrap_or(&role.default[self.base])
    }
}
