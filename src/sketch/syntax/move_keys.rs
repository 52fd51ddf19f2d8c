//! The letters that stand for moves.

use super::error::SyntaxError;
use super::words::LineWord;
use crate::input::is_blank;
use crate::model::Heading;

/// The order in which `keys=` gives its letters.
const HEADINGS: [Heading; 4] = [Heading::North, Heading::South, Heading::West, Heading::East];

#[derive(Clone, Copy, Default)]
pub(crate) enum MoveKeys {
    #[default]
    Usual,
    Chosen([char; 4]),
}

impl MoveKeys {
    pub(super) fn parse(word: &LineWord) -> Result<Self, SyntaxError> {
        let letters: Vec<char> = word.text.chars().filter(|&letter| !is_blank(letter)).collect();
        let is_repeated = |index: usize| letters[..index].contains(&letters[index]);
        match <[char; 4]>::try_from(&letters[..]) {
            Ok(keys) if !(1..keys.len()).any(is_repeated) => Ok(Self::Chosen(keys)),
            _ => {
                let cause = "keys= takes four different characters: up, down, left and right";
                Err(word.error(cause, "write, say, keys=WSAD"))
            }
        }
    }

    pub fn heading_of(self, letter: char) -> Option<Heading> {
        let Self::Chosen(keys) = self else { return usual_heading(letter) };
        // Two keys may differ only in their case.
        let exact = keys.iter().position(|&key| key == letter);
        let alike = || keys.iter().position(|key| key.to_lowercase().eq(letter.to_lowercase()));
        exact.or_else(alike).map(|index| HEADINGS[index])
    }

    /// Says which letters are moves.
    pub fn advice(self) -> String {
        match self {
            Self::Usual => "moves are UDLR, NSEW or ^v<>, each with or without a count after it; \
                keys= names other letters"
                .to_owned(),
            Self::Chosen(keys) => format!("with keys=, the moves are {}", String::from_iter(keys)),
        }
    }
}

fn usual_heading(letter: char) -> Option<Heading> {
    match letter.to_ascii_uppercase() {
        'R' | 'E' | '>' => Some(Heading::East),
        'D' | 'S' | 'V' => Some(Heading::South),
        'L' | 'W' | '<' => Some(Heading::West),
        'U' | 'N' | '^' => Some(Heading::North),
        _ => None,
    }
}
