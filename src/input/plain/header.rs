//! The line above a grid that gives its size: its pattern, and the words that a file has there.

use std::fmt;
use std::str::FromStr;

/// A header has at most this many words.
pub(super) const MAX_HEADER_WORDS: usize = 12;
/// A header that holds the rows, the columns and nothing else has this many words.
pub(super) const SIZE_WORDS: usize = 2;
/// No file has this many lines or columns. A larger number counts as this one, so that adding to it
/// cannot overflow where `usize` has 32 bits.
const MAX_VALUE: u32 = 1 << 30;

/// How many words a header has, and which of them give the size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub words: usize,
    /// The index of the word that gives the rows.
    pub rows: Option<usize>,
    /// The index of the word that gives the columns.
    pub columns: Option<usize>,
}

impl Header {
    /// Whether it gives the rows and the columns, perhaps as one number.
    pub fn gives_both(self) -> bool {
        self.rows.is_some() && self.columns.is_some()
    }

    /// Whether it gives the rows and the columns as a number each, which seldom fits by chance.
    pub fn gives_each(self) -> bool {
        self.gives_both() && self.rows != self.columns
    }

    /// Whether its first two words are the rows and the columns, in either order.
    pub fn starts_with_sizes(self) -> bool {
        matches!((self.rows, self.columns), (Some(0), Some(1)) | (Some(1), Some(0)))
    }

    /// Whether the word at an index gives a size.
    pub fn is_size(self, index: usize) -> bool {
        self.rows == Some(index) || self.columns == Some(index)
    }
}

/// Writes the pattern that `from_str` reads, such as `R C _`.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |word: usize| match (self.rows == Some(word), self.columns == Some(word)) {
            (true, true) => "N",
            (true, false) => "R",
            (false, true) => "C",
            (false, false) => "_",
        };
        let letters: Vec<&str> = (0..self.words).map(letter).collect();
        f.write_str(&letters.join(" "))
    }
}

impl FromStr for Header {
    type Err = String;

    fn from_str(pattern: &str) -> Result<Self, String> {
        let mut header = Self::default();
        for word in pattern.split([' ', ',']).filter(|word| !word.is_empty()) {
            let sizes = match word {
                "R" | "r" => vec![&mut header.rows],
                "C" | "c" => vec![&mut header.columns],
                "N" | "n" => vec![&mut header.rows, &mut header.columns],
                "_" => Vec::new(),
                _ => return Err(format!("`{word}` is not R, C, N or _; write, say, 'R C _'")),
            };
            for size in sizes {
                if size.replace(header.words).is_some() {
                    return Err(format!("`{word}` gives a size for the second time"));
                }
            }
            header.words += 1;
        }
        if !(1..=MAX_HEADER_WORDS).contains(&header.words) {
            return Err(format!("a header has 1 to {MAX_HEADER_WORDS} words, such as 'R C _'"));
        }
        Ok(header)
    }
}

/// The words of a header, each with its value if it is a whole number.
#[derive(Clone, Copy, Default)]
pub(super) struct HeaderWords {
    values: [Option<u32>; MAX_HEADER_WORDS],
    /// How many words there are, which may be more than `values` holds.
    pub count: usize,
}

impl HeaderWords {
    pub fn get(&self, index: usize) -> Option<usize> {
        self.values[index].map(|value| value.min(MAX_VALUE) as usize)
    }

    /// The value of a word, if a grid could have that many rows or columns.
    pub fn size(&self, index: usize) -> Option<usize> {
        self.get(index).filter(|&size| size > 0)
    }

    /// Each number with its index.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.count.min(MAX_HEADER_WORDS)).filter_map(|index| Some((index, self.get(index)?)))
    }

    /// Adds a word, or the two numbers of one such as `3x5`.
    pub fn add(&mut self, word: &str) {
        match size_pair(word) {
            Some([first, second]) => {
                self.push(Some(first));
                self.push(Some(second));
            }
            None => self.push(word.parse().ok()),
        }
    }

    fn push(&mut self, value: Option<u32>) {
        if self.count < MAX_HEADER_WORDS {
            self.values[self.count] = value;
        }
        self.count += 1;
    }
}

/// The numbers of `3x5` or `3×5`.
pub(super) fn size_pair(word: &str) -> Option<[u32; 2]> {
    let (first, second) = word.split_once(['x', 'X', '×'])?;
    Some([first.parse().ok()?, second.parse().ok()?])
}
