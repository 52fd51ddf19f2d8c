//! The words that name lines of a source, such as `{answer}:2-`.

use std::path::{Path, PathBuf};

use super::error::SyntaxError;
use super::words::LineWord;

/// Some lines of a source.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct SourceLines {
    pub source: SourceName,
    pub lines: LineSpan,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum SourceName {
    Input,
    Answer,
    File(PathBuf),
}

/// Lines count from 1, and `last` is `None` where they run to the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineSpan {
    Numbered { first: usize, last: Option<usize> },
    AfterGrid { first: usize, last: Option<usize> },
    OfCase,
}

impl SourceLines {
    pub const WHOLE_INPUT: Self = Self { source: SourceName::Input, lines: LineSpan::ALL };
}

impl LineSpan {
    pub const ALL: Self = Self::Numbered { first: 1, last: None };
}

impl SourceName {
    /// What stands in its braces.
    pub(super) fn spelled(&self) -> String {
        match self {
            Self::Input => "input".to_owned(),
            Self::Answer => "answer".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// What a message calls it.
    pub fn describe(&self) -> String {
        match self {
            Self::Input => "the input".to_owned(),
            Self::Answer => "the answer".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }
}

/// `None` if the word does not have the shape of a source. `folder` is where paths start.
pub(super) fn parse_source(
    word: &LineWord,
    folder: &Path,
) -> Result<Option<SourceLines>, SyntaxError> {
    let Some(opened) = word.text.strip_prefix('{') else { return Ok(None) };
    if word.is_quoted || opened.is_empty() {
        return Ok(None);
    }
    let Some((name, lines)) = opened.split_once('}').filter(|(name, _)| !name.is_empty()) else {
        let help = "a source is {input}, {answer} or {a/file.txt}; put plain text in quotes";
        return Err(word.error("this source has no name in closed braces", help));
    };
    let source = match name.to_ascii_lowercase().as_str() {
        "input" => SourceName::Input,
        "answer" => SourceName::Answer,
        _ => SourceName::File(folder.join(name)),
    };
    let Some(lines) = line_span(lines) else {
        let help = "lines count from 1: write :3, :3-8, :3-, :{case}, or :+1 after {input}";
        return Err(word.error(format!("`{lines:.20}` does not name lines"), help));
    };
    if matches!(lines, LineSpan::AfterGrid { .. }) && source != SourceName::Input {
        let cause = "only {input} has a grid to count lines from";
        return Err(word.error(cause, "leave the + out"));
    }
    Ok(Some(SourceLines { source, lines }))
}

fn line_span(text: &str) -> Option<LineSpan> {
    if text.is_empty() {
        return Some(LineSpan::ALL);
    }
    let text = text.strip_prefix(':')?;
    if text.eq_ignore_ascii_case("{case}") {
        return Some(LineSpan::OfCase);
    }
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first = line_number(first)?;
    let last = if last.is_empty() { None } else { Some(line_number(last)?) };
    if last.is_some_and(|last| last < first) {
        return None;
    }
    if text.starts_with('+') {
        return Some(LineSpan::AfterGrid { first, last });
    }
    Some(LineSpan::Numbered { first, last })
}

fn line_number(text: &str) -> Option<usize> {
    let number: u32 = text.parse().ok()?;
    (number > 0).then_some(number as usize)
}

/// Whether a word starts with `{input}` or `{answer}`.
pub(super) fn is_named_source(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.starts_with("{input}") || text.starts_with("{answer}")
}
