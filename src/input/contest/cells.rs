//! The lines of one case, to its cells.

use super::syntax::Syntax;
use super::written::WrittenCase;
use super::{diagnose, strict};
use crate::input::{Line, MAX_SIDE};
use crate::model::{Error, Result, Warning, grouped};

/// The first line of the file on which each kind of damage was seen.
#[derive(Default)]
pub(super) struct Repairs {
    ellipsis: Option<usize>,
    doubled_backslash: Option<usize>,
    single_backslash: Option<usize>,
    /// The refusal to fall back on, should a later row show that not all backslashes are doubled.
    long_row: Option<Error>,
}

impl Repairs {
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let repairs = [
            (self.ellipsis, "read '…' as three dots, here and below"),
            (self.doubled_backslash, "read each doubled backslash as one, here and below"),
        ];
        repairs.into_iter().filter_map(|(line, repair)| Some(Warning::on_line(line?, repair)))
    }
}

impl WrittenCase<'_> {
    /// Appends the case's cells, if they are a valid grid of the declared size.
    pub fn read(&self, strict: bool, repairs: &mut Repairs, cells: &mut Vec<u8>) -> Result<()> {
        self.check_size(strict)?;
        let start = cells.len();
        for &line in self.lines.iter().take(self.rows) {
            self.read_row(line, strict, repairs, cells)
                .map_err(|error| diagnose::swapped_size(self).unwrap_or(error))?;
        }
        if self.lines.len() != self.rows {
            return Err(diagnose::row_count(self));
        }
        if self.syntax.slanted {
            diagnose::honeycomb(self.lines)?;
        }
        (self.syntax.validate)(&cells[start..], self.columns).map_err(|flaw| {
            let line = self.lines[flaw.cell.row as usize];
            line.error_at(self.offset_of(line, flaw.cell.column as usize), flaw.cause)
                .with_help(flaw.help)
        })
    }

    fn check_size(&self, strict: bool) -> Result<()> {
        let Syntax { a_noun, min_side, contest_sides, size_words, .. } = self.syntax;
        let (short, long) = (self.rows.min(self.columns), self.rows.max(self.columns));
        let line = self.opening();
        if long > MAX_SIDE {
            let message = format!("this size is past the limit of {} a side", grouped(MAX_SIDE));
            return Err(Error::limit(message)
                .at(line.number, line.text, line.start())
                .with_help("check the size, or split the grid"));
        }
        let size = || size_words(self.rows, self.columns);
        if short < *min_side {
            return Err(line
                .error(format!("{a_noun} cannot be {}", size()))
                .with_help(format!("each side is at least {min_side}; `0 0` ends the file")));
        }
        if strict && !(contest_sides.contains(&short) && contest_sides.contains(&long)) {
            let (least, most) = (contest_sides.start(), contest_sides.end());
            let cause = format!("the contest allows {least} to {most} a side, not {}", size());
            return Err(line.error(cause).with_help(strict::help()));
        }
        Ok(())
    }

    fn read_row(
        &self,
        line: Line<'_>,
        strict: bool,
        repairs: &mut Repairs,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let start = cells.len();
        // Only a declared width can confirm a repair.
        let may_repair = !strict && self.header.is_some();
        let tidy = line.text.len() == self.columns && self.is_all_cells(line.text.as_bytes());
        if tidy {
            cells.extend_from_slice(line.text.as_bytes());
        } else {
            // No repair shortens a row by more than half, so there is no need to read on.
            for (offset, character) in line.marks().take(2 * self.columns + 1) {
                match self.syntax.cell(character) {
                    Some(cell) => cells.push(cell),
                    None if character == '…' && may_repair => {
                        cells.extend_from_slice(b"...");
                        repairs.ellipsis.get_or_insert(line.number);
                    }
                    None => return Err(diagnose::stray(self, line, offset, character)),
                }
            }
        }
        if cells.len() - start != self.columns {
            let is_mended = |row: &Vec<u8>| may_repair && row.len() == self.columns;
            let Some(row) = halve_backslashes(&cells[start..]).filter(is_mended) else {
                return Err(diagnose::row_width(self, line));
            };
            cells.truncate(start);
            cells.extend(row);
            repairs.doubled_backslash.get_or_insert(line.number);
            repairs.long_row.get_or_insert_with(|| diagnose::row_width(self, line));
        } else if repairs.single_backslash.is_none() && cells[start..].contains(&b'\\') {
            repairs.single_backslash = Some(line.number);
        }
        match (&repairs.long_row, repairs.single_backslash) {
            (Some(error), Some(other)) => Err(error.clone().with_help(format!(
                "its backslashes look doubled, but those on line {other} do not; write each once"
            ))),
            _ => Ok(()),
        }
    }

    fn is_all_cells(&self, bytes: &[u8]) -> bool {
        // One pass for each character of the alphabet vectorises; a search for each byte does not.
        let count = |cell: &u8| bytes.iter().map(|byte| u16::from(byte == cell)).sum::<u16>();
        usize::from(self.syntax.alphabet.iter().map(count).sum::<u16>()) == bytes.len()
    }

    /// Where a column stands in the line as it was typed.
    fn offset_of(&self, line: Line<'_>, column: usize) -> usize {
        let doubled = diagnose::width(line) != self.columns;
        let mut halves = 0;
        let found = line.marks().find(|&(_, character)| {
            halves += match character {
                '…' => 6,
                '\\' if doubled => 1,
                _ => 2,
            };
            halves > 2 * column
        });
        found.map_or(0, |(offset, _)| offset)
    }
}

/// The row with `\\` read as `\`, if none of its backslashes stands alone.
fn halve_backslashes(row: &[u8]) -> Option<Vec<u8>> {
    let mut halved = Vec::with_capacity(row.len());
    let mut cells = row.iter().copied();
    while let Some(cell) = cells.next() {
        if cell == b'\\' && cells.next() != Some(b'\\') {
            return None;
        }
        halved.push(cell);
    }
    Some(halved)
}
