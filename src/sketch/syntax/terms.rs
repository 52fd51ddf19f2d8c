//! The words that name places.

use std::path::Path;

use super::at::At;
use super::error::SyntaxError;
use super::node_name::NodeName;
use super::source_lines::{SourceLines, parse_source};
use super::words::LineWord;
use crate::input::{ExactNumber, number};
use crate::model::{FAR_COORDINATE, Place};
use crate::surface::plane::ExactPoint;

/// One word that names cells, with the moves that follow it.
#[derive(Clone)]
pub(crate) struct Term {
    /// Where the word starts in its line.
    pub offset: usize,
    pub places: Places,
    /// Whether it is written as a rectangle, a row or a column, although that may be one cell.
    pub is_rectangle: bool,
    pub moves: Option<Box<At<Moves>>>,
}

/// The larger kinds are boxed, as a sketch may have a million places.
#[derive(Clone)]
pub(crate) enum Places {
    /// The stand-in for a place that names fields.
    Nowhere,
    All,
    /// Two opposite corners, which for one cell are the same.
    Between([Place<Coordinate>; 2]),
    Holding(Held),
    Listed(Box<SourceLines>),
    /// Two opposite corners on a plane, which for one point are the same.
    Points(Box<[ExactPoint; 2]>),
    Node(NodeName),
}

/// What the cells hold that an `@` names.
#[derive(Clone)]
pub(crate) enum Held {
    /// One of some characters, or a word.
    Text(String),
    CharacterFrom(char, char),
    NumberFrom(ExactNumber, ExactNumber),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coordinate {
    /// It is written `*`.
    Any,
    Is(i32),
}

impl From<u16> for Coordinate {
    fn from(number: u16) -> Self {
        Self::Is(number.into())
    }
}

#[derive(Clone)]
pub(crate) enum Moves {
    Written(String),
    /// Fields gave them, so they do not stand in the line.
    Filled(String),
    Read(SourceLines),
}

/// A whole number that may be negative.
pub(crate) fn parse_coordinate(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let far = i64::from(FAR_COORDINATE);
    Some(text.parse().unwrap_or(far).clamp(-far, far) as i32)
}

fn corner(text: &str) -> Option<Place<Coordinate>> {
    // In `*3`, the star stands for any letter.
    if let Some(row) = text.strip_prefix('*').and_then(parse_coordinate) {
        return Some(Place {
            first: Coordinate::Any,
            second: Coordinate::Is(row),
            is_lettered: true,
        });
    }
    Place::parse(text, |written| match written {
        "*" => Some(Coordinate::Any),
        _ => parse_coordinate(written).map(Coordinate::Is),
    })
}

fn rectangle(text: &str) -> Option<Places> {
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    Some(Places::Between([corner(first)?, corner(second)?]))
}

/// Reads `x,y` or `x1,y1:x2,y2` of any numbers.
pub(crate) fn parse_points(text: &str) -> Option<[ExactPoint; 2]> {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some([number(x.trim())?, number(y.trim())?])
    };
    let (first, second) = text.split_once(':').unwrap_or((text, text));
    Some([point(first)?, point(second)?])
}

/// Reads `1..9` or `a..z`.
fn range(text: &str) -> Option<Held> {
    let (from, to) = text.split_once("..")?;
    if let (Some(from), Some(to)) = (number(from), number(to)) {
        return Some(Held::NumberFrom(from.min(to), from.max(to)));
    }
    let characters: Vec<char> = text.chars().take(5).collect();
    let [from, '.', '.', to] = characters[..] else { return None };
    Some(Held::CharacterFrom(from.min(to), from.max(to)))
}

/// `None` if the word does not have the shape of a place. `folder` is where paths start.
pub(super) fn parse_term(word: &LineWord, folder: &Path) -> Result<Option<Term>, SyntaxError> {
    let Some(places) = parse_places(word, folder)? else { return Ok(None) };
    let is_rectangle = match places {
        Places::All => true,
        Places::Between(_) => word.text.contains([':', '*']),
        _ => false,
    };
    Ok(Some(Term { offset: word.offset, places, is_rectangle, moves: None }))
}

fn parse_places(word: &LineWord, folder: &Path) -> Result<Option<Places>, SyntaxError> {
    if word.is_quoted {
        return Ok(None);
    }
    if let Some(held) = word.text.strip_prefix('@') {
        if held.is_empty() {
            let help =
                "write @S for the cells that hold S, @\" \" for spaces, or \"@\" for the sign";
            return Err(word.error("this @ names nothing", help));
        }
        let range = if word.has_quotes { None } else { range(held) };
        return Ok(Some(Places::Holding(range.unwrap_or_else(|| Held::Text(held.to_owned())))));
    }
    if word.text.eq_ignore_ascii_case("all") {
        return Ok(Some(Places::All));
    }
    if word.key.is_some()
        && let Some(lines) = parse_source(word, folder)?
    {
        return Ok(Some(Places::Listed(Box::new(lines))));
    }
    Ok(rectangle(&word.text))
}
