//! Reads a place as people write it, such as `2,3` or `c4`. Options and sketches both do so here.

const MAX_LETTERS: usize = 3;
const ALPHABET_SIZE: u16 = 26;

/// Two coordinates in the order written. Which is the row depends on the axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place<Coordinate> {
    pub first: Coordinate,
    pub second: Coordinate,
    /// Whether `first` was written in letters, of which `a` is 0.
    pub is_lettered: bool,
}

impl<Coordinate> Place<Coordinate> {
    pub fn numbered(first: Coordinate, second: Coordinate) -> Self {
        Self { first, second, is_lettered: false }
    }

    /// Options and sketches differ in what they take for a number, so `read` says.
    pub fn parse(text: &str, read: impl Fn(&str) -> Option<Coordinate>) -> Option<Self>
    where
        Coordinate: From<u16>,
    {
        if let Some((first, second)) = text.split_once(',') {
            return Some(Self::numbered(read(first)?, read(second)?));
        }
        let (column, row) = split_letters(text)?;
        Some(Self { first: column.into(), second: read(row)?, is_lettered: true })
    }

    pub fn map<Other>(self, convert: impl Fn(Coordinate) -> Other) -> Place<Other> {
        Place {
            first: convert(self.first),
            second: convert(self.second),
            is_lettered: self.is_lettered,
        }
    }
}

/// The letters for an index: `a` to `z`, then `aa`.
pub(crate) fn letters(index: usize) -> String {
    let size = usize::from(ALPHABET_SIZE);
    let last = char::from(b'a' + (index % size) as u8);
    if index < size { last.to_string() } else { format!("{}{last}", letters(index / size - 1)) }
}

/// The index that some letters stand for, and the text after them.
fn split_letters(text: &str) -> Option<(u16, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if !(1..=MAX_LETTERS).contains(&count) {
        return None;
    }
    let mut number = 0;
    for letter in text[..count].bytes() {
        number = number * ALPHABET_SIZE + u16::from(letter.to_ascii_lowercase() - b'a') + 1;
    }
    Some((number - 1, &text[count..]))
}
