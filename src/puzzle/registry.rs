//! The list of the puzzles that have rules, and what follows from it.

use super::kind::Puzzle;
use super::rules::Rules;
use super::{funhouse, gears};
use crate::theme::{Vocabulary, colour, word};

/// Each puzzle's rules, in the order in which they are tried on a file.
pub(super) const PUZZLES: &[&Rules] = &[&funhouse::RULES, &gears::RULES];

impl Puzzle {
    fn rules(self) -> Option<&'static Rules> {
        PUZZLES.iter().copied().find(|rules| rules.puzzle == self)
    }

    /// Every puzzle that has rules.
    pub(crate) fn solvable() -> impl Iterator<Item = Self> {
        PUZZLES.iter().map(|rules| rules.puzzle)
    }

    /// What the `hide` option can leave out of a solved case.
    pub(crate) fn parts(self) -> &'static [&'static str] {
        self.rules().map_or(&[], |rules| rules.parts)
    }

    pub(crate) fn has_gears(self) -> bool {
        self.rules().is_some_and(|rules| rules.has_gears)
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
