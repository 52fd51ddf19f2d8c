//! The lines of one case, to its cells.

use super::likeness::{ELLIPSIS, ELLIPSIS_CELLS};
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
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(line) = self.ellipsis {
            warnings.push(Warning::on_line(line, "read '…' as three dots, here and below"));
        }
        if let Some(line) = self.doubled_backslash {
            let repair = "read each doubled backslash as one, here and below";
            warnings.push(Warning::on_line(line, repair));
        }
        warnings
    }

    /// Refuses a file in which some rows have their backslashes doubled and others have not.
    fn check_backslashes(&self) -> Result<()> {
        let Some(error) = &self.long_row else { return Ok(()) };
        let Some(other) = self.single_backslash else { return Ok(()) };
        Err(error.clone().with_help(format!(
            "its backslashes look doubled, but those on line {other} do not; write each once"
        )))
    }
}

impl WrittenCase<'_> {
    /// Appends the case's cells, if they are a valid grid of the declared size.
    pub fn read(&self, repairs: &mut Repairs, cells: &mut Vec<u8>) -> Result<()> {
        self.check_size()?;
        let start = cells.len();
        for &line in self.lines.iter().take(self.rows) {
            self.read_row(line, repairs, cells)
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

    fn check_size(&self) -> Result<()> {
        let Syntax { a_noun, min_side, contest_sides, size_words, .. } = self.syntax;
        let short = self.rows.min(self.columns);
        let long = self.rows.max(self.columns);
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
        if self.is_strict && !(contest_sides.contains(&short) && contest_sides.contains(&long)) {
            let least = contest_sides.start();
            let most = contest_sides.end();
            let cause = format!("the contest allows {least} to {most} a side, not {}", size());
            return Err(line.error(cause).with_help(strict::help()));
        }
        Ok(())
    }

    /// Only a declared width can confirm a repair.
    fn may_repair(&self) -> bool {
        !self.is_strict && self.header.is_some()
    }

    fn read_row(&self, line: Line<'_>, repairs: &mut Repairs, cells: &mut Vec<u8>) -> Result<()> {
        let start = cells.len();
        let is_tidy = line.text.len() == self.columns && self.is_all_cells(line.text.as_bytes());
        if is_tidy {
            cells.extend_from_slice(line.text.as_bytes());
        } else {
            self.read_untidy_row(line, repairs, cells)?;
        }
        let row = &cells[start..];
        if row.len() != self.columns {
            let halved = match halve_backslashes(row) {
                Some(halved) if self.may_repair() && halved.len() == self.columns => halved,
                _ => return Err(diagnose::row_width(self, line)),
            };
            cells.truncate(start);
            cells.extend(halved);
            repairs.doubled_backslash.get_or_insert(line.number);
            repairs.long_row.get_or_insert_with(|| diagnose::row_width(self, line));
        } else if repairs.single_backslash.is_none() && row.contains(&b'\\') {
            repairs.single_backslash = Some(line.number);
        }
        repairs.check_backslashes()
    }

    fn read_untidy_row(
        &self,
        line: Line<'_>,
        repairs: &mut Repairs,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        // No repair shortens a row by more than half, so there is no need to read on.
        for (offset, character) in line.marks().take(2 * self.columns + 1) {
            match self.syntax.cell(character) {
                Some(cell) => cells.push(cell),
                None if character == ELLIPSIS && self.may_repair() => {
                    cells.extend_from_slice(ELLIPSIS_CELLS);
                    repairs.ellipsis.get_or_insert(line.number);
                }
                None => return Err(diagnose::stray(self, line, offset, character)),
            }
        }
        Ok(())
    }

    fn is_all_cells(&self, bytes: &[u8]) -> bool {
        // One pass for each character of the alphabet vectorises; a search for each byte does not.
        let count = |cell: &u8| bytes.iter().map(|byte| u16::from(byte == cell)).sum::<u16>();
        usize::from(self.syntax.alphabet.iter().map(count).sum::<u16>()) == bytes.len()
    }

    /// Where a column stands in the line as it was typed.
    fn offset_of(&self, line: Line<'_>, column: usize) -> usize {
        let are_backslashes_doubled = diagnose::width(line) != self.columns;
        // Cells are counted in halves, as each backslash of a doubled pair is half a cell.
        let mut halves = 0;
        for (offset, character) in line.marks() {
            halves += match character {
                ELLIPSIS => 2 * ELLIPSIS_CELLS.len(),
                '\\' if are_backslashes_doubled => 1,
                _ => 2,
            };
            if halves > 2 * column {
                return offset;
            }
        }
        0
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
