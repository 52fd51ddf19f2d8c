//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// DOS and Windows end a copied file with this byte, even one in UTF-16.
const CTRL_Z: u8 = 0x1A;
/// Without this hint, a file with a single `œ` or `ì` is taken for Central European.
const WESTERN: &[u8] = b"fr";

/// Never fails: what cannot be decoded becomes U+FFFD.
pub(crate) fn decode(mut bytes: &[u8]) -> Cow<'_, str> {
    if bytes.len() % 2 == 1 {
        bytes = bytes.strip_suffix(&[CTRL_Z]).unwrap_or(bytes);
    }
    let text = decode_whole(bytes);
    let Some(kept) = text.trim_end().strip_suffix(char::from(CTRL_Z)) else { return text };
    kept.trim_end_matches(char::from(CTRL_Z)).to_owned().into()
}

fn decode_whole(bytes: &[u8]) -> Cow<'_, str> {
    if Encoding::for_bom(bytes).is_none()
        && let Ok(text) = str::from_utf8(bytes)
    {
        return text.into();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes);
    if encoding != WINDOWS_1252 {
        return text;
    }
    // A file that two editors have saved may be UTF-8 in parts, and releases read those as such.
    let mut mixed = String::new();
    for chunk in bytes.utf8_chunks() {
        mixed += chunk.valid();
        mixed += &encoding.decode_without_bom_handling(chunk.invalid()).0;
    }
    mixed.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_reads_whole_and_beside_utf_8() {
        for text in ["cœur € l’eau", "œ", "sì", "4×3\n…\u{A0}", "½ ± µ", "þð"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
        assert_eq!(decode(&[b"caf\xE9\n", "4×3 …".as_bytes()].concat()), "café\n4×3 …");
    }

    #[test]
    fn a_final_ctrl_z_is_dropped() {
        let files: [&[u8]; 4] =
            [b"I\x1A", b"I\x1A\x1A\n", b"\xFF\xFEI\0\x1A", b"\xFE\xFF\0I\0\x1A"];
        assert_eq!(files.map(decode), ["I"; 4]);
    }
}
