//! Turns a file's bytes into the text that its cases are read from.

use std::borrow::Cow;

use crate::host::{MAX_FILE_BYTES, file_too_large};
use crate::input::decode;
use crate::model::Result;

/// The text of a file, which takes over its bytes where they are plain UTF-8.
pub(super) fn text_of(bytes: Cow<'_, [u8]>) -> Result<String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large());
    }
    match decode(&bytes) {
        Cow::Borrowed(text) if text.len() == bytes.len() => {}
        text => return Ok(text.into_owned()),
    }
    Ok(String::from_utf8(bytes.into_owned()).expect("the bytes are their own text"))
}
