//! The colours that a sketch can name.

use super::error::{SyntaxError, with_suggestion};
use super::words::LineWord;
use crate::model::Colour;

/// The first [`HUE_COUNT`] tell things apart, and are handed out in this order.
pub(super) const COLOUR_NAMES: [&str; 11] = [
    "blue", "orange", "green", "purple", "yellow", "red", "brown", "pink", "grey", "black", "white",
];
pub(crate) const HUE_COUNT: usize = 6;

/// Every way to write a colour, for a help.
pub(super) fn colour_list() -> String {
    format!("{} and #rrggbb", COLOUR_NAMES.join(", "))
}

/// The error for a name in a word.
pub(super) fn not_a_colour(name: &str, word: &LineWord) -> SyntaxError {
    let help = with_suggestion(name, &COLOUR_NAMES, format!("the colours are {}", colour_list()));
    word.error(format!("`{name:.40}` is not a colour"), help)
}

/// A colour as a sketch gives it. The theme says how it looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ink {
    /// One of the hues or, past their number, a shade of one.
    Hue(u32),
    Brown,
    Pink,
    Grey,
    Black,
    White,
    Exact(Colour),
    /// A level of the `heat` ramp, which `by=` gives a number.
    Ramp(u32),
}

impl Ink {
    pub const BLUE: Self = Self::Hue(0);
    pub const ORANGE: Self = Self::Hue(1);
    pub const YELLOW: Self = Self::Hue(4);
    pub const RED: Self = Self::Hue(5);

    pub fn parse(keyword: &str) -> Option<Self> {
        match keyword {
            "brown" => Some(Self::Brown),
            "pink" => Some(Self::Pink),
            "grey" => Some(Self::Grey),
            "black" => Some(Self::Black),
            "white" => Some(Self::White),
            _ if keyword.starts_with('#') => Colour::parse(keyword).map(Self::Exact),
            _ => COLOUR_NAMES
                .iter()
                .position(|name| *name == keyword)
                .map(|index| Self::Hue(index as u32)),
        }
    }

    /// Whether its name was plain text in a release.
    pub(super) fn gives_way_to_text(self) -> bool {
        matches!(self, Self::Brown | Self::Pink)
    }

    pub(super) fn parse_any_spelling(name: &str) -> Option<Self> {
        Self::parse(&name.to_ascii_lowercase().replace("gray", "grey"))
    }

    /// The hue whose name starts with a letter, as puzzles of coloured cells use them.
    pub fn of_initial(content: &str) -> Option<Self> {
        let is_initial =
            |name: &&str| content.len() == 1 && name[..1].eq_ignore_ascii_case(content);
        COLOUR_NAMES[..HUE_COUNT].iter().position(is_initial).map(|index| Self::Hue(index as u32))
    }
}
