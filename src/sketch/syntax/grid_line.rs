//! The `grid` line, with which a sketch makes its own surface.

use serde::Deserialize;
use serde::de::value::{self, StrDeserializer};

use super::at::{At, LineAddress};
use super::blanks::{Corners, TextBlank, TextPart};
use super::error::SyntaxError;
use super::expression::{Expression, Named};
use super::expression_reader::Names;
use super::loops::{Loops, varies_of};
use super::source_lines::{SourceLines, parse_source};
use super::verb_line::LineContext;
use super::words::LineWord;
use crate::model::{Axes, Tiling, suggestion};

const USAGE: &str =
    "write, say, `grid R,C`, `grid -4,-2:8,8`, `grid {t}` or `grid \"S.#\" \"..G\"`";
const KEYWORDS: [&str; 14] = [
    "rulers",
    "zero-based",
    "rc",
    "xy",
    "xy-down",
    "a1",
    "chess",
    "square",
    "points",
    "hex",
    "hex-left",
    "hex-odd",
    "hex-even",
    "hex-centred",
];

pub(crate) struct GridLine {
    pub address: LineAddress,
    /// Where its size or its table stands, or else the verb.
    pub offset: usize,
    pub cells: GridCells,
    pub tiling: Option<At<Tiling>>,
    pub axes: Option<At<Axes>>,
    pub is_zero_based: bool,
    pub has_rulers: bool,
}

pub(crate) enum GridCells {
    /// The grid that was found, or else one that fits all places.
    Unstated,
    /// A size, or with an opposite corner two corners.
    Empty(Corners),
    Rows(Vec<TextBlank>),
    Items {
        table: Expression,
        loops: Loops,
    },
    /// The grid that is found in a source.
    Found(SourceLines),
}

impl GridLine {
    pub(super) fn parse(
        line: LineContext<'_>,
        verb: &LineWord,
        words: &[LineWord],
    ) -> Result<Self, SyntaxError> {
        let mut grid = Self {
            address: line.address,
            offset: verb.offset,
            cells: GridCells::Unstated,
            tiling: None,
            axes: None,
            is_zero_based: false,
            has_rulers: false,
        };
        for word in words {
            if !grid.read_keyword(word)? {
                grid.add_cells(cells(line, word)?, word)?;
            }
        }
        Ok(grid)
    }

    pub fn states_cells(&self) -> bool {
        !matches!(self.cells, GridCells::Unstated)
    }

    /// Returns whether the word was a keyword.
    fn read_keyword(&mut self, word: &LineWord) -> Result<bool, SyntaxError> {
        let keyword = word.keyword();
        let named = || StrDeserializer::<value::Error>::new(&keyword);
        if let Ok(tiling) = Tiling::deserialize(named()) {
            set_once(&mut self.tiling, tiling, word, "this line has two tilings")?;
        } else if let Ok(axes) = Axes::deserialize(named()) {
            set_once(&mut self.axes, axes, word, "this line has two kinds of axes")?;
        } else if keyword == "zero-based" {
            self.is_zero_based = true;
        } else if keyword == "rulers" {
            self.has_rulers = true;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn add_cells(&mut self, more: GridCells, word: &LineWord) -> Result<(), SyntaxError> {
        match (&mut self.cells, more) {
            (GridCells::Unstated, first) => {
                self.cells = first;
                self.offset = word.offset;
            }
            (GridCells::Rows(rows), GridCells::Rows(more)) => rows.extend(more),
            _ => return Err(word.error("this grid already has its size or its table", USAGE)),
        }
        Ok(())
    }
}

fn set_once<T>(
    slot: &mut Option<At<T>>,
    value: T,
    word: &LineWord,
    cause: &str,
) -> Result<(), SyntaxError> {
    match slot.replace(At { offset: word.offset, value }) {
        Some(_) => Err(word.error(cause, "keep one")),
        None => Ok(()),
    }
}

fn cells(line: LineContext<'_>, word: &LineWord) -> Result<GridCells, SyntaxError> {
    let names = Names { fields: line.fields, variables: &[] };
    if word.is_quoted && word.key.is_none() {
        let row = if line.is_below_read {
            TextBlank::parse(word, names)?
        } else {
            TextBlank { offset: word.offset, parts: vec![TextPart::Plain(word.text.clone())] }
        };
        refuse_lists(row.expressions(), word)?;
        return Ok(GridCells::Rows(vec![row]));
    }
    if word.is_marked_as_text()
        && line.is_below_read
        && let Ok(blank) = TextBlank::parse(word, names)
        && let Some(table) = blank.alone()
    {
        return items(table, word);
    }
    if let Some(lines) = parse_source(word, line.folder)? {
        return Ok(GridCells::Found(lines));
    }
    if word.key.is_some() || !word.text.contains(',') {
        let is_keyword_like = word.text.len() > 2 && !names.has(&word.text);
        let guess = suggestion(&word.text, &KEYWORDS).filter(|_| is_keyword_like);
        let cause = format!("`grid` has no use for `{:.40}`", word.written(line.text));
        return Err(word.error(cause, guess.unwrap_or_else(|| USAGE.to_owned())));
    }
    let corners = Corners::parse(word, names)?;
    if corners.has_star() {
        return Err(word.error("a grid's size cannot be *", "`grid` alone fits all that is drawn"));
    }
    refuse_lists(corners.expressions(), word)?;
    Ok(GridCells::Empty(corners))
}

fn items(table: &Expression, word: &LineWord) -> Result<GridCells, SyntaxError> {
    let depth = table.varies.depth;
    if depth > 2 {
        let cause = format!("this has {depth} levels of lists, but a grid has rows and columns");
        return Err(word.error(cause, "pick one table, as in {t[1]}"));
    }
    let loops = Loops::new(&Named::by([table]), 0..depth, Vec::new(), Vec::new())?;
    Ok(GridCells::Items { table: table.clone(), loops })
}

fn refuse_lists<'a>(
    expressions: impl Iterator<Item = &'a Expression>,
    word: &LineWord,
) -> Result<(), SyntaxError> {
    if varies_of(expressions).depth == 0 {
        return Ok(());
    }
    let help = "write max(r) for the largest of a list, or `grid` alone to fit all that is drawn";
    Err(word.error("this has a value for each record of a list, but there is one grid", help))
}
