//! Colours by role and words by name: built in, or read from a TOML file.

pub(crate) mod colour;
mod roles;
pub(crate) mod word;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;

use serde::Deserialize;
use toml::Spanned;

use crate::error::{Error, Result};
use crate::hash::fingerprint;
use crate::settings;
use roles::BUILT_IN;
pub(crate) use roles::{Role, Setting, Vocabulary, Word, roles, words};

const VERSION: i64 = 1;
const MAX_WORD_CHARACTERS: usize = 200;

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub const fn from_number(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits =
            text.strip_prefix('#').filter(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let long: String = match digits.len() {
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.to_owned(),
            _ => return None,
        };
        u32::from_str_radix(&long, 16).ok().map(Self::from_number)
    }
}

#[cfg(test)]
impl Colour {
    /// The contrast ratio that WCAG defines, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let [a, b] = [self, other].map(|colour| colour.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => libm::pow((bright + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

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
        let file: ThemeFile = settings::parse(text, VERSION, settings::Version::Optional)?;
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

    pub fn word(&self, word: Word) -> &str {
        self.words.get(word.key).map_or(word.default, String::as_str)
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
    known: &[&'static Setting<T>],
    key: &Spanned<String>,
    section: &str,
    text: &str,
) -> Result<&'static Setting<T>> {
    known.iter().copied().find(|setting| setting.key == key.get_ref()).ok_or_else(|| {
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
