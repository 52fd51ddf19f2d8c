//! A file's outline: titles, cases under their headers, `0 0`, and what follows.

use super::cells::Repairs;
use super::diagnose;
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

/// Reads a file in the `chosen` syntax, or in the first that recognises its first grid.
pub(crate) fn read(
    text: &str,
    syntaxes: &[&Syntax],
    chosen: Option<usize>,
    strict: bool,
) -> Result<ContestFile> {
    refuse_binary(text)?;
    let mut outliner = Outliner {
        syntaxes,
        strict,
        chosen: chosen.is_some(),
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

struct Outliner<'s> {
    syntaxes: &'s [&'s Syntax],
    strict: bool,
    chosen: bool,
    repairs: Repairs,
    file: ContestFile,
}

impl Outliner<'_> {
    fn skip_titles<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>) -> Result<()> {
        let (mut first, mut previous) = (None, None);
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
        while let Some((header, numbers)) = next.and_then(|line| Some((line, line.header()?))) {
            if numbers == [0, 0] {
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
            let size = self.syntaxes[syntax].size(numbers);
            self.add(Some(header), &rows, size, next.is_none())?;
        }
        Ok(())
    }

    fn skip_epilogue(&mut self, mut lines: Lines<'_>) -> Result<()> {
        let Some(first) = lines.next_filled() else { return Ok(()) };
        let mut previous = first;
        while let Some(line) = lines.next_filled() {
            let opens = previous.header().is_some_and(|numbers| numbers != [0, 0])
                && line.resembles_row(self.syntaxes);
            let closes = line.header() == Some([0, 0]) && previous.resembles_row(self.syntaxes);
            if opens || closes {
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
        self.add(None, &rows, (rows.len(), first.marks().count()), true)
    }

    fn recognise(&self, rows: &[Line<'_>]) -> usize {
        let found = self.syntaxes.iter().position(|syntax| (syntax.recognises)(rows));
        found.unwrap_or(self.syntaxes.len() - 1)
    }

    fn syntax_for(&mut self, rows: &[Line<'_>]) -> usize {
        let syntax = self.file.syntax.unwrap_or_else(|| self.recognise(rows));
        *self.file.syntax.insert(syntax)
    }

    fn add(
        &mut self,
        header: Option<Line<'_>>,
        lines: &[Line<'_>],
        (rows, columns): (usize, usize),
        ends_file: bool,
    ) -> Result<()> {
        let index = self.syntax_for(lines);
        let case =
            WrittenCase { syntax: self.syntaxes[index], header, lines, rows, columns, ends_file };
        let start = self.file.cells.len();
        if let Err(error) = case.read(self.strict, &mut self.repairs, &mut self.file.cells) {
            let other = self.syntaxes[self.recognise(lines)];
            let error = diagnose::other_puzzle(&case, other, self.chosen).unwrap_or(error);
            return Err(error.in_case(self.file.spans.len() + 1));
        }
        let span = CaseSpan {
            start: start as u32,
            rows: rows as u16,
            columns: columns as u16,
            opening: case.opening().number as u32,
            first_line: lines[0].number as u32,
            last_line: lines[rows - 1].number as u32,
        };
        self.file.spans.push(span);
        Ok(())
    }
}
