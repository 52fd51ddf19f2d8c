//! The line above a grid that gives its size: its pattern, and the words that a file has there.

use std::fmt;
use std::str::FromStr;

/// A header has at most this many words.
pub(super) const MAX_HEADER_WORDS: usize = 12;

/// How many words a header has, and which of them give the size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub words: usize,
    pub rows: Option<usize>,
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
}

/// As `--header` takes it.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |word: usize| match (self.rows == Some(word), self.columns == Some(word)) {
            (true, true) => "N",
            (true, false) => "R",
            (false, true) => "C",
            (false, false) => "_",
        };
        f.write_str(&(0..self.words).map(letter).collect::<Vec<_>>().join(" "))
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
    pub count: usize,
}

impl HeaderWords {
    pub fn get(&self, index: usize) -> Option<usize> {
        self.values[index].map(|value| value as usize)
    }

    /// Each number with its index.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.count.min(MAX_HEADER_WORDS)).filter_map(|index| Some((index, self.get(index)?)))
    }

    pub fn add(&mut self, word: &str) {
        let mut push = |value: Option<u32>| {
            if self.count < MAX_HEADER_WORDS {
                self.values[self.count] = value;
            }
            self.count += 1;
        };
        match size_pair(word) {
            Some(pair) => pair.into_iter().for_each(|value| push(Some(value))),
            None => push(word.parse().ok()),
        }
    }
}

/// The numbers of `3x5` or `3×5`.
pub(super) fn size_pair(word: &str) -> Option<[u32; 2]> {
    let (first, second) = word.split_once(['x', 'X', '×'])?;
    Some([first.parse().ok()?, second.parse().ok()?])
}
