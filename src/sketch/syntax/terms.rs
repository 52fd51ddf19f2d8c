//! Reads the words that name cells and sources.

use std::path::Path;

use super::statement::{Corner, LineSpan, Places, SourceLines, SourceName};
use super::words::{LineWord, SyntaxError};
use crate::input::number;
use crate::model::Place;

/// Coordinates beyond this are outside every grid.
const FAR: i64 = 1 << 24;

pub(crate) fn coordinate(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(text.parse().unwrap_or(FAR).clamp(-FAR, FAR) as i32)
}

fn corner(text: &str) -> Option<Corner> {
    let any_or = |text: &str| if text == "*" { Some(None) } else { coordinate(text).map(Some) };
    if let Some(row) = text.strip_prefix('*')
        && !text.contains(',')
    {
        return Some(Corner { first: None, second: Some(coordinate(row)?), is_lettered: true });
    }
    let place = Place::parse(text, |text| any_or(text).map(Wrap))?;
    Some(Corner { first: place.first.0, second: place.second.0, is_lettered: place.is_lettered })
}

fn range(text: &str) -> Option<Places> {
    let (least, greatest) = text.split_once("..")?;
    if let (Some(least), Some(greatest)) = (number(least), number(greatest)) {
        return Some(Places::Numbers(least.min(greatest), least.max(greatest)));
    }
    let [least, '.', '.', greatest] = Vec::from_iter(text.chars().take(5))[..] else { return None };
    Some(Places::Characters(least.min(greatest), least.max(greatest)))
}

/// The cells that a word names, if it has the shape of a place. `folder` is where paths start.
pub(crate) fn places(token: &LineWord, folder: &Path) -> Result<Option<Places>, SyntaxError> {
    if token.is_quoted {
        return Ok(None);
    }
    if let Some(held) = token.text.strip_prefix('@') {
        if held.is_empty() {
            let help =
                "write @S for the cells that hold S, @\" \" for spaces, or \"@\" for the sign";
            return Err(token.slip("this @ names nothing", help));
        }
        let range = if token.has_quotes { None } else { range(held) };
        return Ok(Some(range.unwrap_or_else(|| Places::Holding(held.to_owned()))));
    }
    if token.text.eq_ignore_ascii_case("all") {
        return Ok(Some(Places::All));
    }
    if token.key.is_some()
        && let Some(excerpt) = excerpt(token, folder)?
    {
        return Ok(Some(Places::Listed(excerpt)));
    }
    let (first, second) = token.text.split_once(':').unwrap_or((&token.text, &token.text));
    Ok(corner(first).zip(corner(second)).map(|corners| Places::Between(corners.into())))
}

/// The lines that a word such as `{answer}:2-` names, if it has that shape.
pub(crate) fn excerpt(token: &LineWord, folder: &Path) -> Result<Option<SourceLines>, SyntaxError> {
    let Some(opened) = token.text.strip_prefix('{') else { return Ok(None) };
    if token.is_quoted || opened.is_empty() {
        return Ok(None);
    }
    let Some((name, lines)) = opened.split_once('}').filter(|(name, _)| !name.is_empty()) else {
        let help = "a source is {input}, {answer} or {a/file.txt}; put plain text in quotes";
        return Err(token.slip("this source has no name in closed braces", help));
    };
    let source = match name.to_ascii_lowercase().as_str() {
        "input" => SourceName::Input,
        "answer" => SourceName::Answer,
        _ => SourceName::File(folder.join(name)),
    };
    let Some(lines) = line_span(lines) else {
        let help = "lines count from 1: write :3, :3-8, :3-, :{case}, or :+1 after {input}";
        return Err(token.slip(format!("`{lines:.20}` does not name lines"), help));
    };
    if matches!(lines, LineSpan::AfterGrid { .. }) && source != SourceName::Input {
        let cause = "only {input} has a grid to count lines from";
        return Err(token.slip(cause, "leave the + out"));
    }
    Ok(Some(SourceLines { source, lines }))
}

fn line_span(text: &str) -> Option<LineSpan> {
    if text.is_empty() {
        return Some(LineSpan::Numbered { first: 1, last: None });
    }
    let text = text.strip_prefix(':')?;
    if text.eq_ignore_ascii_case("{case}") {
        return Some(LineSpan::OfCase);
    }
    let line = |text: &str| text.parse::<u32>().ok().filter(|&line| line > 0).map(|it| it as usize);
    let (first, last) = match text.split_once('-') {
        None => (line(text)?, line(text)),
        Some((first, "")) => (line(first)?, None),
        Some((first, last)) => {
            (line(first)?, Some(line(last).filter(|&it| Some(it) >= line(first))?))
        }
    };
    if text.starts_with('+') {
        return Some(LineSpan::AfterGrid { first, last });
    }
    Some(LineSpan::Numbered { first, last })
}
struct Wrap(Option<i32>);
impl From<u16> for Wrap {
    fn from(n: u16) -> Self {
        Self(Some(n.into()))
    }
}
