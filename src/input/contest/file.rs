//! A file's outline: titles, cases under their headers, `0 0`, and what follows.

use super::cells::Repairs;
use super::diagnose::{self, ChosenBy};
use super::likeness::LAST_HEADER;
use super::syntax::Syntax;
use super::written::WrittenCase;
use crate::input::binary::refuse_binary;
use crate::input::{Line, Lines, MAX_SIDE};
use crate::model::{Error, Result, Warning};

/// Every grid of a file, each checked against its puzzle's rules.
#[derive(Default)]
pub(crate) struct ContestFile {
    /// Which of the syntaxes given, unless there was nothing to tell by.
    pub syntax: Option<usize>,
    pub cells: Vec<u8>,
    pub spans: Vec<CaseSpan>,
    pub warnings: Vec<Warning>,
}

/// Where one grid lies in [`ContestFile::cells`]. Small, as a file may hold millions.
#[derive(Clone, Copy)]
pub(crate) struct CaseSpan {
    pub start: u32,
    pub rows: u16,
    pub columns: u16,
    /// The lines of its header, its first row and its last row.
    pub opening: u32,
    pub first_line: u32,
    pub last_line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strictness {
    Forgiving,
    /// Only the contest's own format and sizes.
    Exact,
}

/// Reads a file in the `chosen` syntax, or in the first that recognises its first grid.
pub(crate) fn read(
    text: &str,
    syntaxes: &[&Syntax],
    chosen: Option<usize>,
    strictness: Strictness,
) -> Result<ContestFile> {
    refuse_binary(text)?;
    let mut outliner = Outliner {
        syntaxes,
        is_strict: strictness == Strictness::Exact,
        chosen_by: if chosen.is_some() { ChosenBy::User } else { ChosenBy::FirstGrid },
        repairs: Repairs::default(),
        file: ContestFile { syntax: chosen, ..ContestFile::default() },
    };
    let mut lines = Lines::new(text);
    match lines.find(|line| line.header().is_some()) {
        Some(header) => {
            outliner.skip_titles(Lines::new(text).take(header.number - 1))?;
            outliner.read_cases(header, lines)?;
        }
        None => outliner.read_bare_grid(Lines::new(text))?,
    }
    let mut file = outliner.file;
    file.warnings.extend(outliner.repairs.warnings());
    file.warnings.sort_by_key(Warning::line);
    Ok(file)
}

/// Walks through a file, and adds each case to `file`.
struct Outliner<'s> {
    syntaxes: &'s [&'s Syntax],
    is_strict: bool,
    chosen_by: ChosenBy,
    repairs: Repairs,
    file: ContestFile,
}

impl<'s> Outliner<'s> {
    fn skip_titles<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>) -> Result<()> {
        let mut first = None;
        let mut previous = None;
        for line in lines.filter(|line| !line.is_filler()) {
            if line.resembles_row(self.syntaxes) {
                return Err(diagnose::row_above_header(line, previous).in_case(1));
            }
            if line.is_spoiled_header(self.syntaxes) {
                return Err(diagnose::bad_header(line).in_case(1));
            }
            first.get_or_insert(line.number);
            previous = Some(line);
        }
        if let Some(number) = first {
            let warning = Warning::on_line(number, "skipped the text above the first header");
            self.file.warnings.push(warning);
        }
        Ok(())
    }

    fn read_cases<'a>(&mut self, first_header: Line<'a>, mut lines: Lines<'a>) -> Result<()> {
        let mut next = Some(first_header);
        let mut rows = Vec::new();
        while let Some(header) = next
            && let Some(numbers) = header.header()
        {
            if numbers == LAST_HEADER {
                return self.skip_epilogue(lines);
            }
            rows.clear();
            // One row past the limit is enough to refuse the grid.
            while rows.len() <= MAX_SIDE {
                next = lines.next_filled();
                match next {
                    Some(line) if line.header().is_none() => rows.push(line),
                    _ => break,
                }
            }
            let syntax = self.syntax_for(&rows);
            let (row_count, columns) = syntax.rows_and_columns(numbers);
            self.add(&WrittenCase {
                syntax,
                header: Some(header),
                lines: &rows,
                rows: row_count,
                columns,
                ends_file: next.is_none(),
                is_strict: self.is_strict,
            })?;
        }
        Ok(())
    }

    fn skip_epilogue(&mut self, mut lines: Lines<'_>) -> Result<()> {
        let Some(first) = lines.next_filled() else { return Ok(()) };
        let mut previous = first;
        while let Some(line) = lines.next_filled() {
            let opens_case = previous.header().is_some_and(|numbers| numbers != LAST_HEADER)
                && line.resembles_row(self.syntaxes);
            let closes_file =
                line.header() == Some(LAST_HEADER) && previous.resembles_row(self.syntaxes);
            if opens_case || closes_file {
                return Err(previous
                    .error("another case follows the `0 0` that ends the file")
                    .in_case(self.file.spans.len() + 1)
                    .with_help("if two files were joined, delete the `0 0` between them"));
            }
            previous = line;
        }
        self.file.warnings.push(Warning::on_line(first.number, "skipped the text after `0 0`"));
        Ok(())
    }

    fn read_bare_grid(&mut self, lines: Lines<'_>) -> Result<()> {
        let rows: Vec<Line<'_>> =
            lines.filter(|line| !line.is_filler()).take(MAX_SIDE + 1).collect();
        let Some(first) = rows.first() else {
            return Err(Error::input("the file is empty").with_help(
                "a case is a line with two numbers, then its grid; `0 0` ends the file",
            ));
        };
        diagnose::bare_grid(&rows, self.syntaxes).map_err(|error| error.in_case(1))?;
        let syntax = self.syntax_for(&rows);
        self.add(&WrittenCase {
            syntax,
            header: None,
            lines: &rows,
            rows: rows.len(),
            columns: first.marks().count(),
            ends_file: true,
            is_strict: self.is_strict,
        })
    }

    /// The index of the first syntax that claims some rows, or else of the last.
    fn recognise(&self, rows: &[Line<'_>]) -> usize {
        let found = self.syntaxes.iter().position(|syntax| (syntax.recognises)(rows));
        found.unwrap_or(self.syntaxes.len() - 1)
    }

    /// The file's syntax. If none was chosen, the first grid's rows settle it.
    fn syntax_for(&mut self, rows: &[Line<'_>]) -> &'s Syntax {
        let index = self.file.syntax.unwrap_or_else(|| self.recognise(rows));
        self.file.syntax = Some(index);
        self.syntaxes[index]
    }

    fn add(&mut self, case: &WrittenCase<'_>) -> Result<()> {
        let start = self.file.cells.len();
        if let Err(error) = case.read(&mut self.repairs, &mut self.file.cells) {
            let other = self.syntaxes[self.recognise(case.lines)];
            let error = diagnose::other_puzzle(case, other, self.chosen_by).unwrap_or(error);
            return Err(error.in_case(self.file.spans.len() + 1));
        }
        self.file.spans.push(CaseSpan {
            start: start as u32,
            rows: case.rows as u16,
            columns: case.columns as u16,
            opening: case.opening().number as u32,
            first_line: case.lines[0].number as u32,
            last_line: case.lines[case.rows - 1].number as u32,
        });
        Ok(())
    }
}
