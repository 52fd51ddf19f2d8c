//! The words of a `heading` line, as a stack for each row or column.

use std::sync::Arc;

use super::evaluator::Evaluator;
use super::wordings::{MAX_TEXTS, too_many_texts};
use crate::input::plain::for_each_character;
use crate::input::{MAX_SIDE, is_blank};
use crate::model::{Error, MAX_TEXT_CHARACTERS, Result, SideName, counted};
use crate::sketch::syntax::{At, LineSpan, SourceLines, TableRows};
use crate::surface::GridShape;

type Stack = Vec<Arc<str>>;

/// Past the limit, one more is enough to refuse them.
fn words_of(text: &str) -> Stack {
    text.split(is_blank)
        .filter(|word| !word.is_empty())
        .take(MAX_TEXTS + 1)
        .map(Arc::from)
        .collect()
}

/// One text by itself is spread over the cells: by its words, or if it is one, by its characters.
fn stacks_of(texts: &[&str], cell_count: usize) -> Vec<Stack> {
    let [only] = texts else { return texts.iter().map(|text| words_of(text)).collect() };
    let words = words_of(only);
    if cell_count == 1 {
        return vec![words];
    }
    let [word] = &words[..] else { return words.into_iter().map(|word| vec![word]).collect() };
    let mut stacks = Vec::new();
    for_each_character(word, |character| {
        if stacks.len() <= MAX_TEXTS {
            stacks.push(vec![Arc::from(character)]);
        }
    });
    stacks
}

impl<'c> Evaluator<'_, 'c> {
    /// There are no more stacks than the side has cells.
    pub fn headings(
        &mut self,
        side: SideName,
        rows: &TableRows,
        grid: &GridShape,
    ) -> Result<Arc<[Stack]>> {
        let (count, noun) =
            if side.is_level() { (grid.columns, "column") } else { (grid.rows, "row") };
        let mut stacks = self.stacks(rows, count)?;
        let word_count = stacks.iter().map(Vec::len).sum::<usize>();
        self.charge(word_count as u64)?;
        if word_count > MAX_TEXTS {
            return Err(self.place(too_many_texts(), self.statement.offset));
        }
        if stacks.iter().flatten().any(|word| word.chars().count() > MAX_TEXT_CHARACTERS) {
            let limit = counted(MAX_TEXT_CHARACTERS, "character");
            let error =
                Error::limit(format!("a word of these headings is past the limit of {limit}"));
            self.refuse_headings(rows, error)?;
            stacks.clear();
        }
        if stacks.len() > count {
            let found = counted(stacks.len(), "heading");
            let cause = format!("this is {found}, but the grid has {}", counted(count, noun));
            let help = "a text by itself is spread by its words or its characters; \
                give each heading its own quotes, as in \"\" \"sum\"";
            self.refuse_headings(rows, Error::input(cause).with_help(help))?;
            stacks.truncate(count);
        }
        Ok(stacks.into())
    }

    fn stacks(&mut self, rows: &TableRows, cell_count: usize) -> Result<Vec<Stack>> {
        let texts: Vec<&str> = match rows {
            TableRows::Items(items) => {
                let stack = |row: &Stack| row.iter().flat_map(|item| words_of(item)).collect();
                return Ok(items.value.iter().map(stack).collect());
            }
            TableRows::Written(texts) => texts.iter().map(|text| text.value.as_str()).collect(),
            TableRows::Read(named) => self.lines_of(named, cell_count)?,
        };
        Ok(stacks_of(&texts, cell_count))
    }

    /// A blank line stays, as a nonogram's row may have no clue.
    fn lines_of(&mut self, named: &At<SourceLines>, cell_count: usize) -> Result<Vec<&'c str>> {
        let (source, numbers) = self.open(&named.value, named.offset)?;
        let reaches_end = *numbers.end() == source.line_count();
        let mut lines: Vec<&str> =
            source.lines(numbers).take(MAX_SIDE + 1).map(|line| line.text).collect();
        if let LineSpan::Numbered { first, last: Some(last) }
        | LineSpan::AfterGrid { first, last: Some(last) } = named.value.lines
        {
            // A source has no line for the blank that ends it, but that one was named.
            lines.resize(lines.len().max((last + 1 - first).min(cell_count)), "");
            return Ok(lines);
        }
        let rest = &source.text()[source.text().trim_end().len()..];
        let blank_count = rest.matches('\n').count().saturating_sub(1);
        let is_open_ended = matches!(named.value.lines, LineSpan::Numbered { .. });
        let is_short = (2..cell_count).contains(&lines.len());
        if !(reaches_end && is_open_ended && is_short) || blank_count == 0 {
            return Ok(lines);
        }
        // Among other headings than clues, they may as well be stray.
        if lines.iter().all(|line| words_of(line).len() == 1) {
            let cause = "this source ends with a blank line, which may or may not be a heading";
            let error = self.error(named.offset, cause, "delete it, or write a 0 or a dash there");
            self.tolerate(&named.value, error)?;
        }
        lines.resize(cell_count.min(lines.len() + blank_count), "");
        Ok(lines)
    }

    /// Fails, unless the headings are a team's.
    fn refuse_headings(&mut self, rows: &TableRows, error: Error) -> Result<()> {
        let error = self.place(error, self.statement.offset);
        match rows {
            TableRows::Read(named) => self.tolerate(&named.value, error),
            TableRows::Written(_) | TableRows::Items(_) => Err(error),
        }
    }
}
