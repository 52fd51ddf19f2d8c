//! How a line gives each value a colour: `by=` and `colours=`.

use super::error::SyntaxError;
use super::ink::{Ink, not_a_colour};
use super::words::LineWord;

/// Lines whose colourings are equal give a value the same colour.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colouring {
    /// The expression of `by=`, as it is written.
    pub by: Option<String>,
    /// Whether the values are numbers on a ramp.
    pub is_heat: bool,
    pub chosen: Vec<(String, Ink)>,
}

impl Colouring {
    pub fn chosen_for(&self, value: &str) -> Option<Ink> {
        self.chosen.iter().rfind(|(known, _)| known == value).map(|&(_, ink)| ink)
    }

    /// Reads a word such as `colours=R:red,B:blue`.
    pub(super) fn choose(&mut self, word: &LineWord) -> Result<(), SyntaxError> {
        const USAGE: &str = "write, say, colours=R:red,B:blue";
        let mut rest = word.text.as_str();
        loop {
            // A value has at least one character, which may be a colon or a comma.
            let Some((colon, _)) = rest.match_indices(':').find(|&(index, _)| index > 0) else {
                return Err(word.error("colours= takes pairs of a value and a colour", USAGE));
            };
            let after = &rest[colon + 1..];
            let (name, more) = after.split_once(',').unwrap_or((after, ""));
            let ink = Ink::parse_any_spelling(name).ok_or_else(|| not_a_colour(name, word))?;
            self.chosen.push((rest[..colon].to_owned(), ink));
            if more.is_empty() {
                return Ok(());
            }
            rest = more;
        }
    }
}
