//! The puzzles. Each is a folder with its rules, solver, diagram, colours and words, and an arm of
//! [`Puzzle`].

mod answer;
mod case;
mod facts;
mod funhouse;
mod gears;
mod grid;
mod grid_reader;
mod reader;
mod rules;
mod solution;
mod subject;
mod verdict;

use std::fmt;

use crate::model::{Error, Result, Setting, kebab_case};
use crate::theme::{Vocabulary, colour, word};
pub(crate) use answer::Answer;
pub use case::{Case, Input};
pub(crate) use facts::{from_facts, to_facts};
pub use funhouse::Beam;
pub use gears::{Drive, GearState, Group, GroupState};
pub use grid_reader::GridReader;
pub use reader::Reader;
use rules::Rules;
pub use solution::Solution;
pub(crate) use subject::{PuzzleContext, SolvedCase};
pub use verdict::{Mistake, Verdict};

/// A puzzle that gridfig knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "cli",
    derive(clap::ValueEnum, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Puzzle {
    /// A beam in a room of mirrors
    Funhouse,
    /// Gears that turn, stay free or block
    Gears,
    /// Any problem's grid, drawn as it is
    Grid,
}

impl Puzzle {
    fn rules(self) -> Option<&'static Rules> {
        PUZZLES.iter().copied().find(|rules| rules.puzzle == self)
    }

    /// Every puzzle that has rules.
    pub(crate) fn solvable() -> impl Iterator<Item = Self> {
        PUZZLES.iter().map(|rules| rules.puzzle)
    }

    /// What `--hide` can leave out of a solved case.
    pub(crate) fn parts(self) -> &'static [&'static str] {
        self.rules().map_or(&[], |rules| rules.parts)
    }

    pub(crate) fn has_gears(self) -> bool {
        self.rules().is_some_and(|rules| rules.has_gears)
    }

    pub(crate) fn refuse_unsolvable(self) -> Result<()> {
        if self != Self::Grid {
            return Ok(());
        }
        Err(Error::option(Setting::Puzzle, "a plain grid has no rules, so it cannot be solved")
            .with_help("`gridfig draw` draws it"))
    }
}

/// Each puzzle's rules, in the order in which they are tried on a file.
const PUZZLES: &[&Rules] = &[&funhouse::RULES, &gears::RULES];

/// The name that `--puzzle` takes.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&kebab_case(self))
    }
}

/// Every colour and word that a theme can set.
pub(crate) fn vocabulary() -> Vocabulary {
    let mut vocabulary = Vocabulary { roles: colour::ALL.to_vec(), words: Vec::new() };
    for rules in PUZZLES {
        vocabulary.roles.extend(rules.roles);
        vocabulary.words.extend(rules.words);
    }
    vocabulary.words.extend(word::ALL);
    vocabulary
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Theme;

    #[test]
    fn built_in_themes_keep_text_at_wcag_contrast() {
        let pairs = [
            ("text", "paper"),
            ("caption", "paper"),
            ("wrong", "paper"),
            ("mark-text", "mark"),
            ("wrong-text", "wrong"),
            ("bounce-text", "bounce"),
            ("mesh-text", "mesh"),
            ("free-text", "free"),
            ("blocked-text", "blocked"),
            ("faded-text", "faded"),
            ("arrow", "clockwise"),
            ("arrow", "counter-clockwise"),
        ];
        let role = |key| vocabulary().roles.into_iter().find(|role| role.key == key).unwrap();
        for name in Theme::NAMES {
            let theme = Theme::built_in(name).unwrap();
            for (ink, ground) in pairs {
                let contrast = theme[role(ink)].contrast(theme[role(ground)]);
                assert!(contrast >= 4.5, "{name}: {ink} on {ground}");
            }
        }
    }

    #[test]
    fn a_printed_theme_reads_back_the_same() {
        for name in Theme::NAMES {
            let printed = Theme::built_in(name).unwrap().to_file(&vocabulary());
            let read = Theme::parse(&printed, &vocabulary()).unwrap();
            assert_eq!((read.to_file(&vocabulary()), read.identity()), (printed, name.to_owned()));
        }
    }
}
