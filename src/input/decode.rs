//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;
use std::path::Path;

use crate::error::Result;
use crate::files;

/// Never fails: what cannot be decoded becomes a character that no grid accepts.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes).into(), Cow::from),
    };
    if let Some(kept) = text.trim_end().strip_suffix('\x1A') {
        let length = kept.trim_end_matches('\x1A').len();
        match &mut text {
            Cow::Borrowed(text) => *text = &text[..length],
            Cow::Owned(text) => text.truncate(length),
        }
    }
    text
}

/// A settings file as text.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&files::read(path)?).into_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    // `copy` on DOS and Windows appends its Ctrl-Z as a single byte.
    let odd = odd.iter().map(|&byte| if byte == 0x1A { '\x1A' } else { '\u{FFFD}' });
    characters.map(|decoded| decoded.unwrap_or('\u{FFFD}')).chain(odd).collect()
}

/// As much of Notepad's "ANSI" as a puzzle file needs: `×`, `…` and the no-break space.
fn windows_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0x80..0xA0 => '\u{FFFD}',
            _ => char::from(byte),
        }));
    }
    text
}
