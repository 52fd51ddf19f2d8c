//! Writing and reading the facts of a case.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::diagram::Facts;
use crate::model::Position;

pub(crate) fn to_facts(facts: impl Serialize) -> Facts {
    Facts::try_from(facts).expect("facts are a struct of numbers and strings")
}

/// `None` if a baseline holds another puzzle's facts.
pub(crate) fn from_facts<T: DeserializeOwned>(facts: &Facts) -> Option<T> {
    facts.clone().try_into().ok()
}

/// A position as files give it.
pub(super) fn pair(Position { row, column }: Position) -> [usize; 2] {
    [row, column]
}

/// A list that is written as it is made, since a large case has millions of positions.
#[cfg(feature = "cli")]
pub(super) struct Streamed<Make>(pub Make);

#[cfg(feature = "cli")]
impl<Make: Fn() -> Items, Items: Iterator<Item: Serialize>> Serialize for Streamed<Make> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}
