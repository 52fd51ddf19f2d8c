//! Text that names options without spelling them, since each front end has its own spelling.

use std::fmt::Display;
use std::ops::Range;

use super::setting::Setting;

/// An option, as a message names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hint {
    /// The option itself.
    Name(Setting),
    /// The option with a value that it has, or should have.
    Value(Setting, String),
    /// The lines that the option holds, in the place of a file's name.
    TextOf(Setting),
}

/// How a front end writes a hint.
pub(crate) type Spelling = fn(&Hint) -> String;

/// The library's own spelling, which follows the names of its methods.
fn as_method(hint: &Hint) -> String {
    let method = |setting: &Setting| setting.key().replace('-', "_");
    match hint {
        Hint::Name(setting) => format!("`{}`", method(setting)),
        Hint::Value(setting, value) => format!("`{}` {value}", method(setting)),
        Hint::TextOf(setting) => method(setting),
    }
}

impl Setting {
    pub fn set_to(self, value: impl Display) -> Hint {
        Hint::Value(self, value.to_string())
    }
}

/// A text that knows where its hints stand. [`message!`] makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    text: String,
    /// Each hint, with the bytes of the text that spell it.
    hints: Vec<(Range<usize>, Hint)>,
}

/// Joins texts, numbers, settings, hints and other messages into a [`Message`].
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::model::Message::default()$(.followed_by($part))+
    };
}
pub(crate) use message;

impl Message {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn followed_by(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        let start = self.text.len();
        for (bytes, hint) in next.hints {
            self.hints.push((start + bytes.start..start + bytes.end, hint));
        }
        self.text += &next.text;
        self
    }

    /// Puts a remark in brackets at the end of its first clause, which a semicolon ends.
    pub fn with_aside(mut self, remark: &str) -> Self {
        let aside = format!(" ({remark})");
        let place = self.text.find("; ").unwrap_or(self.text.len());
        self.text.insert_str(place, &aside);
        for (bytes, _) in self.hints.iter_mut().filter(|(bytes, _)| bytes.start >= place) {
            *bytes = bytes.start + aside.len()..bytes.end + aside.len();
        }
        self
    }

    pub fn mentions(&self, setting: Setting) -> bool {
        self.hints.iter().any(|(_, hint)| match hint {
            Hint::Name(named) | Hint::Value(named, _) | Hint::TextOf(named) => *named == setting,
        })
    }

    fn of_hint(hint: Hint, spelling: Spelling) -> Self {
        let text = spelling(&hint);
        Self { hints: vec![(0..text.len(), hint)], text }
    }

    /// The same message with its hints in another spelling.
    #[cfg(feature = "cli")]
    pub fn spelled(&self, spelling: Spelling) -> Self {
        let mut spelled = Self::default();
        let mut copied = 0;
        for (bytes, hint) in &self.hints {
            spelled = spelled
                .followed_by(&self.text[copied..bytes.start])
                .followed_by(Self::of_hint(hint.clone(), spelling));
            copied = bytes.end;
        }
        spelled.followed_by(&self.text[copied..])
    }
}

impl<T: Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self { text: text.to_string(), hints: Vec::new() }
    }
}

impl From<Hint> for Message {
    fn from(hint: Hint) -> Self {
        Self::of_hint(hint, as_method)
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Hint::Name(setting).into()
    }
}
