//! What a character needs of the shaper, whatever the font.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

const SOFT_HYPHEN: char = '\u{AD}';

/// One spelling for text that is the same to a reader.
pub(super) fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfc().filter(|&character| character != SOFT_HYPHEN).collect()
}

/// Whether a character is drawn as a space, as a tab is.
pub(super) fn is_control_space(character: char) -> bool {
    character.is_whitespace() && character.is_control()
}

/// Whether a character only steers others, as joiners and marks of direction do.
pub(super) fn is_invisible(character: char) -> bool {
    let selects_variant = matches!(character, '\u{FE00}'..='\u{FE0F}');
    selects_variant || (character.width() == Some(0) && !is_combining_mark(character))
}

/// Whether a character is Latin, Greek, Cyrillic or a symbol, and has one form wherever it stands.
pub(super) fn is_simple(character: char) -> bool {
    let is_in_range = matches!(
        character,
        '\0'..='\u{52F}' // From Basic Latin to the Cyrillic Supplement.
            | '\u{1D00}'..='\u{2DFF}' // Phonetic and accented letters, punctuation and symbols.
            | '\u{A640}'..='\u{A7FF}' // Rare Cyrillic and Latin letters.
            | '\u{FB00}'..='\u{FB06}' // Latin ligatures.
    );
    character.is_ascii()
        || (is_in_range && !is_combining_mark(character) && !is_invisible(character))
}
