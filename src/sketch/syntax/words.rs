//! A line of a sketch as words.

use crate::input::is_blank;

#[derive(Clone)]
pub(crate) struct LineWord {
    /// Where the word starts in its line, in bytes.
    pub offset: usize,
    /// The `label` of `label=…`, in lower case.
    pub key: Option<String>,
    /// The rest, without its quotes.
    pub text: String,
    /// Whether the text starts with a quote, and so is plain text.
    pub is_quoted: bool,
    /// Whether any part of it was in quotes.
    pub has_quotes: bool,
}

/// What is wrong with a line, and where.
pub(crate) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
    pub help: String,
}

impl SyntaxError {
    pub fn new(offset: usize, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { offset, cause: cause.into(), help: help.into() }
    }
}

impl LineWord {
    /// The word as a keyword: in lower case and British spelling. Quoted text is never one.
    pub fn keyword(&self) -> String {
        if self.has_quotes || self.key.is_some() || self.text.len() > 16 {
            return String::new();
        }
        self.text.to_ascii_lowercase().replace("gray", "grey").replace("checkered", "checker")
    }

    pub fn slip(&self, cause: impl Into<String>, help: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.offset, cause, help)
    }
}

pub(crate) fn split(line: &str) -> Result<Vec<LineWord>, SyntaxError> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start_matches(is_blank));
    while !rest.is_empty() {
        let offset = line.len() - rest.len();
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let mut key = None;
        if letters > 0 && rest[letters..].starts_with('=') {
            key = Some(rest[..letters].to_ascii_lowercase());
            rest = &rest[letters + 1..];
        }
        let is_quoted = rest.starts_with(['"', '“']);
        let mut token = LineWord { offset, key, text: String::new(), is_quoted, has_quotes: false };
        if let Some((text, after)) = in_continental_quotes(rest) {
            token = LineWord { text: text.to_owned(), is_quoted: true, has_quotes: true, ..token };
            rest = after;
        }
        rest = read_text(line, rest, &mut token)?.trim_start_matches(is_blank);
        tokens.push(token);
    }
    Ok(tokens)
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
    token: &mut LineWord,
) -> Result<&'a str, SyntaxError> {
    if rest.starts_with('{')
        && let Some(end) = rest.find('}')
    {
        token.text += &rest[..end];
        rest = &rest[end..];
    }
    while let Some(next) = rest.chars().next().filter(|&next| !is_blank(next)) {
        let offset = line.len() - rest.len();
        rest = &rest[next.len_utf8()..];
        // Word processors curl the quotes.
        let closing = match next {
            '"' => '"',
            '“' if token.text.is_empty() => '”',
            _ => {
                token.text.push(next);
                continue;
            }
        };
        token.has_quotes = true;
        loop {
            let Some((text, after)) = rest.split_once(closing) else {
                let help = "end the text with a quote; inside it, write \"\" for one";
                return Err(SyntaxError::new(offset, "this quote is never closed", help));
            };
            token.text += text;
            rest = after;
            let Some(after) = rest.strip_prefix(closing) else { break };
            token.text.push(closing);
            rest = after;
        }
    }
    Ok(rest)
}

/// `did you mean "outline"?`, if one of some words is close to what was written.
pub(crate) fn suggestion<'a>(
    written: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let written = written.chars().take(32).collect::<String>().to_lowercase();
    let distance = |word: &&str| strsim::osa_distance(&written, word);
    let nearest = known.min_by_key(distance)?;
    (distance(&nearest) <= 1 + written.len() / 5).then(|| format!("did you mean \"{nearest}\"?"))
}
