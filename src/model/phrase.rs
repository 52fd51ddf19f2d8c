//! Numbers, characters and users' text, made fit to stand in a message.

/// The longest title, caption, label or other text that a user may give.
pub(crate) const MAX_TEXT_CHARACTERS: usize = 5000;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 row`, `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Orders names as people count, with `2` before `10`.
pub(crate) fn natural_order(a: &str, b: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

/// A character in quotes, with its code point when its looks could mislead.
pub(crate) fn quoted(character: char) -> String {
    match character {
        ' '..='~' => format!("'{character}'"),
        _ if character.is_control() => format!("U+{:04X}", u32::from(character)),
        _ => format!("'{character}' (U+{:04X})", u32::from(character)),
    }
}

/// Asks whether one of some words was meant, if it is close to what was written.
pub(crate) fn suggestion(written: &str, known: &[&str]) -> Option<String> {
    const MAX_COMPARED: usize = 32;
    let written = written.chars().take(MAX_COMPARED).collect::<String>().to_lowercase();
    let distance = |word: &str| strsim::osa_distance(&written, word);
    let nearest = known.iter().min_by_key(|word| distance(word))?;
    // A longer word may have more slips in it.
    let is_close = distance(nearest) <= 1 + written.len() / 5;
    is_close.then(|| format!("did you mean \"{nearest}\"?"))
}

/// Text that cannot move a terminal's cursor or change its colours.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |character: char| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(harmless).collect()
}

/// Text for an element or a quoted attribute of HTML or XML.
pub(crate) fn markup_escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            // XML has no way to write these.
            '\u{FFFE}' | '\u{FFFF}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0, 999, 5000, 1234567].map(grouped), ["0", "999", "5,000", "1,234,567"]);
    }

    #[test]
    fn escape_sequences_do_not_reach_the_terminal() {
        assert_eq!(printable("a\x1b[2J\tb"), "a\u{FFFD}[2J b");
    }
}
