//! Colours by role and words by name: built in, or read from a TOML file.

mod roles;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;

use serde::Deserialize;
use toml::Spanned;

use crate::error::{Error, Result};
use crate::settings;
use roles::{BUILT_IN, Setting};
pub(crate) use roles::{Role, Word};

const VERSION: i64 = 1;
const MAX_WORD_CHARACTERS: usize = 200;

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    fn from_number(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// `#rrggbb` or `#rgb`.
    fn parse(text: &str) -> Option<Self> {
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

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

pub(crate) struct Theme {
    /// An index into [`BUILT_IN`].
    base: usize,
    colours: Vec<Colour>,
    words: Vec<Cow<'static, str>>,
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
        BUILT_IN.iter().position(|known| *known == name).map(Self::from_column)
    }

    fn from_column(base: usize) -> Self {
        Self {
            base,
            colours: Role::SETTINGS
                .iter()
                .map(|role| Colour::from_number(role.value[base]))
                .collect(),
            words: Word::SETTINGS.iter().map(|word| word.value.into()).collect(),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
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
            let index = find(Role::SETTINGS, key, "colours", text)?;
            theme.colours[index] = Colour::parse(value.get_ref()).ok_or_else(|| {
                at(value, format!("`{value}` is not a colour"))
                    .with_help("write \"#rrggbb\" or \"#rgb\"")
            })?;
        }
        for (key, value) in &file.words {
            let index = find(Word::SETTINGS, key, "words", text)?;
            if value.get_ref().chars().count() > MAX_WORD_CHARACTERS {
                return Err(at(value, format!("the limit is {MAX_WORD_CHARACTERS} characters")));
            }
            theme.words[index] = value.get_ref().clone().into();
        }
        Ok(theme)
    }

    pub fn word(&self, word: Word) -> &str {
        &self.words[word as usize]
    }

    /// Each key with its value as TOML, and its meaning: the colours, then the words.
    fn sections(&self) -> [Vec<(&'static str, String, &'static str)>; 2] {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let colours = Role::SETTINGS.iter().zip(&self.colours);
        let words = Word::SETTINGS.iter().zip(&self.words);
        [
            colours
                .map(|(role, colour)| (role.key, quoted(&colour.to_string()), role.meaning))
                .collect(),
            words.map(|(word, text)| (word.key, quoted(text), word.meaning)).collect(),
        ]
    }

    /// The base, and only what differs from it. It stays the same when a release adds roles.
    pub fn identity(&self) -> String {
        let (ours, plain) =
            (self.sections().concat(), Self::from_column(self.base).sections().concat());
        let changed = ours.iter().zip(&plain).filter(|(ours, plain)| ours != plain);
        let mut changes: Vec<String> =
            changed.map(|((key, value, _), _)| format!(" {key}={value}")).collect();
        changes.sort();
        BUILT_IN[self.base].to_owned() + &changes.concat()
    }
}

fn find<T>(
    known: &[Setting<T>],
    key: &Spanned<String>,
    section: &str,
    text: &str,
) -> Result<usize> {
    known.iter().position(|setting| setting.key == key.get_ref()).ok_or_else(|| {
        Error::input(format!("unknown key `{key}` in [{section}]"))
            .at_offset(text, key.span().start)
            .with_help("`gridfig theme light` prints every key")
    })
}

impl Default for Theme {
    fn default() -> Self {
        Self::from_column(0)
    }
}

impl Index<Role> for Theme {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.colours[role as usize]
    }
}

/// The theme as a file to start from.
impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# A gridfig theme. Any key that you delete takes its value from the base.")?;
        writeln!(f, "version = {VERSION}\nbase = \"{}\"", BUILT_IN[self.base])?;
        for (name, section) in ["colours", "words"].into_iter().zip(self.sections()) {
            writeln!(f, "\n[{name}]")?;
            for (key, value, meaning) in section {
                writeln!(f, "{:<41} # {meaning}", format!("{key} = {value}"))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Colour) -> f64 {
        let [red, green, blue] = colour.0.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => libm::pow((bright + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn built_in_themes_keep_text_at_wcag_contrast() {
        use Role::*;
        let pairs = [
            (Text, Paper),
            (Caption, Paper),
            (Wrong, Paper),
            (MarkText, Mark),
            (WrongText, Wrong),
            (BounceText, Bounce),
            (MeshText, Mesh),
            (FreeText, Free),
            (BlockedText, Blocked),
            (FadedText, Faded),
            (Arrow, Clockwise),
            (Arrow, CounterClockwise),
        ];
        for name in BUILT_IN {
            let theme = Theme::built_in(name).unwrap();
            for (ink, ground) in pairs {
                let [a, b] = [ink, ground].map(|role| luminance(theme[role]) + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.5, "{name}: {ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn a_printed_theme_reads_back_the_same() {
        for name in BUILT_IN {
            let printed = Theme::built_in(name).unwrap().to_string();
            let read = Theme::parse(&printed).unwrap();
            assert_eq!((read.to_string(), read.identity()), (printed, name.to_owned()));
        }
    }
}
