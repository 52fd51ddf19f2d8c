//! The flags that say how inputs are read.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use crate::model::{Error, Hint, Result, Setting, message};
use crate::puzzle::{GridReader, Input, Puzzle, Reader};
use crate::sketch::ParsedSketch;

#[derive(Clone, Default, clap::Args)]
pub(crate) struct InputFlags {
    #[command(flatten)]
    pub reader: Reader,
    #[command(flatten)]
    pub grid: GridReader,
    /// Draw an empty grid of this many rows and columns, such as 5x8
    #[arg(long, value_name = "RxC", help_heading = "Reading any grid")]
    pub blank: Option<Blank>,
}

/// The size of an empty grid.
#[derive(Clone, Copy)]
pub(crate) struct Blank {
    rows: usize,
    columns: usize,
}

impl FromStr for Blank {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, columns) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, ""));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok(Self { rows, columns }),
            _ => Err("expected rows and columns from 1, such as 5x8".to_owned()),
        }
    }
}

impl<'de> Deserialize<'de> for Blank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl InputFlags {
    /// The flags given that only a plain grid can use.
    pub fn grid_flags(&self) -> Vec<Setting> {
        let mut given = Vec::new();
        for (flag, is_given) in [
            (Setting::Blank, self.blank.is_some()),
            (Setting::Lines, self.grid.lines.is_some()),
            (Setting::Header, self.grid.header.is_some()),
            (Setting::Frames, self.grid.frames),
            (Setting::Split, self.grid.split.is_some()),
            (Setting::Tiling, self.grid.tiling.is_some()),
        ] {
            if is_given {
                given.push(flag);
            }
        }
        given
    }

    /// The puzzle that the flags name. A blank grid can only be a plain one.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self.reader.puzzle {
            None if self.blank.is_some() => Some(Puzzle::Grid),
            named => named,
        }
    }

    pub fn check(&self) -> Result<()> {
        Reader { puzzle: self.puzzle(), ..self.reader }.check()?;
        self.grid.guide()?;
        let flags = self.grid_flags();
        if let Some(&flag) = flags.first()
            && self.puzzle() != Some(Puzzle::Grid)
        {
            let help =
                message!("use `gridfig draw`, or add ", Setting::Puzzle.set_to(Puzzle::Grid));
            return Err(
                Error::option(flag, message!(flag, " is only for a plain grid")).with_help(help)
            );
        }
        if self.blank.is_some() {
            self.grid.refuse_finding(Setting::Blank, "a blank grid is not read from the file")?;
        }
        Ok(())
    }

    /// Refuses the flags that say otherwise than a sketch.
    pub fn check_against(&self, sketch: &ParsedSketch) -> Result<()> {
        sketch.reader_for(&self.grid)?;
        if self.blank.is_some() {
            sketch.require_grid(Setting::Blank, "leave it out")?;
        }
        let grid = sketch.grid.as_ref();
        if let Some(grid) = grid.filter(|grid| grid.states_cells() && self.blank.is_some()) {
            return Err(sketch.contradiction(
                grid,
                grid.offset,
                Setting::Blank,
                Hint::Name(Setting::Blank),
            ));
        }
        let keeps_puzzle =
            sketch.draws_found_grid() && grid.is_none_or(|grid| grid.tiling.is_none());
        let Some(puzzle) = self.puzzle().filter(|&puzzle| puzzle != Puzzle::Grid && !keeps_puzzle)
        else {
            return Ok(());
        };
        let cause = message!(
            Setting::Puzzle.set_to(puzzle),
            " cannot go with a sketch that reads the input or makes its own grid"
        );
        Err(Error::option(Setting::Puzzle, cause).with_help(message!(
            "leave ",
            Setting::Puzzle,
            " out"
        )))
    }

    pub fn parse(&self, bytes: Vec<u8>, sketch: Option<&ParsedSketch>) -> Result<Input> {
        let no_sketch = ParsedSketch::default();
        let sketch = sketch.unwrap_or(&no_sketch);
        if let Some(blank) = self.blank {
            return sketch.reader_for(&self.grid)?.blank_beside(blank.rows, blank.columns, bytes);
        }
        let is_plain =
            self.reader.puzzle.map_or(sketch.makes_plain_grid(), |puzzle| puzzle == Puzzle::Grid);
        if is_plain {
            return sketch.parse_input(&self.grid, bytes.into());
        }
        self.reader.parse_bytes(bytes.into())
    }
}
