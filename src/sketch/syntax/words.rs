//! A line of a sketch as words.

use super::error::SyntaxError;
use crate::input::is_blank;

const MAX_KEYWORD_BYTES: usize = 16;

pub(super) struct LineWord {
    /// Where the word starts in its line, in bytes.
    pub offset: usize,
    /// Where its text starts, after any key and any opening quote.
    pub text_offset: usize,
    pub end: usize,
    /// The `label` of `label=…`, in lower case.
    pub key: Option<String>,
    /// The rest, without its quotes.
    pub text: String,
    /// Whether the text starts with a quote, and so is plain text.
    pub is_quoted: bool,
    /// Whether any part of it was in quotes.
    pub has_quotes: bool,
}

impl LineWord {
    /// The word as a keyword: in lower case and British spelling. Quoted text is never one.
    pub fn keyword(&self) -> String {
        if self.has_quotes || self.key.is_some() || self.text.len() > MAX_KEYWORD_BYTES {
            return String::new();
        }
        self.text.to_ascii_lowercase().replace("gray", "grey").replace("checkered", "checker")
    }

    /// The word as it stands in its line, with its key and its quotes.
    pub fn written<'a>(&self, line: &'a str) -> &'a str {
        &line[self.offset..self.end]
    }

    /// Whether it is text by its looks, whatever it says.
    pub fn is_marked_as_text(&self) -> bool {
        self.key.is_none() && (self.is_quoted || self.text.starts_with('{'))
    }

    pub fn error(&self, cause: impl Into<String>, help: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.offset, cause, help)
    }
}

pub(super) fn split_words(line: &str) -> Result<Vec<LineWord>, SyntaxError> {
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(is_blank);
    while !rest.is_empty() {
        let offset = line.len() - rest.len();
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let mut key = None;
        if letters > 0 && rest[letters..].starts_with('=') {
            key = Some(rest[..letters].to_ascii_lowercase());
            rest = &rest[letters + 1..];
        }
        let is_quoted = rest.starts_with(['"', '“']);
        let text_offset =
            line.len() - rest.strip_prefix(['"', '“', '„', '«']).unwrap_or(rest).len();
        let text = String::new();
        let mut word =
            LineWord { offset, text_offset, end: 0, key, text, is_quoted, has_quotes: false };
        if let Some((text, after)) = in_continental_quotes(rest) {
            word = LineWord { text: text.to_owned(), is_quoted: true, has_quotes: true, ..word };
            rest = after;
        }
        rest = read_text(line, rest, &mut word)?;
        word.end = line.len() - rest.len();
        rest = rest.trim_start_matches(is_blank);
        words.push(word);
    }
    Ok(words)
}

/// The text of a word such as `„a b“` or `«a b»`, and what follows it. These marks are quotes only
/// in pairs round a whole word, as one alone can be an icon.
fn in_continental_quotes(rest: &str) -> Option<(&str, &str)> {
    let mut characters = rest.chars();
    let closing: &[char] = match characters.next()? {
        '„' => &['“', '”'],
        '«' => &['»'],
        _ => return None,
    };
    let (text, after) = characters.as_str().split_once(closing)?;
    if after.starts_with(|next| !is_blank(next)) {
        return None;
    }
    // French sets a space inside each mark.
    match text.strip_prefix(is_blank) {
        Some(text) => Some((text.strip_suffix(is_blank)?, after)),
        None => Some((text, after)),
    }
}

/// Reads up to the next space outside quotes and braces, and returns what follows.
fn read_text<'a>(
    line: &str,
    mut rest: &'a str,
    word: &mut LineWord,
) -> Result<&'a str, SyntaxError> {
    if rest.starts_with('{')
        && let Some(end) = rest.find('}')
    {
        word.text += &rest[..end];
        rest = &rest[end..];
    }
    while let Some(next) = rest.chars().next().filter(|&next| !is_blank(next)) {
        let offset = line.len() - rest.len();
        rest = &rest[next.len_utf8()..];
        // Word processors curl the quotes.
        let closing = match next {
            '"' => '"',
            '“' if word.text.is_empty() => '”',
            _ => {
                word.text.push(next);
                continue;
            }
        };
        word.has_quotes = true;
        loop {
            let Some((text, after)) = rest.split_once(closing) else {
                let help = "end the text with a quote; inside it, write \"\" for one";
                return Err(SyntaxError::new(offset, "this quote is never closed", help));
            };
            word.text += text;
            rest = after;
            let Some(after) = rest.strip_prefix(closing) else { break };
            word.text.push(closing);
            rest = after;
        }
    }
    Ok(rest)
}
