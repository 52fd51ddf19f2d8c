//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// DOS and Windows end a copied file with this byte, even one in UTF-16.
const CTRL_Z: u8 = 0x1A;
/// `…`, the no-break space and `×` in Windows-1252. A grid full of them would pass for Cyrillic.
const GRID_MARKS: &[u8] = b"\x85\xA0\xD7";

/// A file's text as gridfig reads it, in whichever encoding it was saved. What cannot be decoded
/// becomes U+FFFD.
pub fn decode(mut bytes: &[u8]) -> Cow<'_, str> {
    if bytes.len() % 2 == 1 {
        bytes = bytes.strip_suffix(&[CTRL_Z]).unwrap_or(bytes);
    }
    let text = decode_whole(bytes);
    let Some(kept) = text.trim_end().strip_suffix(char::from(CTRL_Z)) else { return text };
    kept.trim_end_matches(char::from(CTRL_Z)).to_owned().into()
}

fn decode_whole(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        let mut beyond_utf_8 = line.utf8_chunks().flat_map(|chunk| chunk.invalid());
        if beyond_utf_8.any(|byte| !GRID_MARKS.contains(byte)) {
            detector.feed(line, false);
        }
    }
    // Without this hint, a file with a single `œ` or `ì` is taken for Central European.
    let encoding = detector.guess(Some(b"fr"), Utf8Detection::Deny);
    if encoding != WINDOWS_1252 {
        return encoding.decode(bytes).0;
    }
    // A file that two editors have saved may be UTF-8 in parts, and releases read those as such.
    let mut mixed = String::new();
    for chunk in bytes.utf8_chunks() {
        mixed += chunk.valid();
        mixed += &encoding.decode_without_bom_handling(chunk.invalid()).0;
    }
    mixed.into()
}
