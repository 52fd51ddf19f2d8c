//! Reads a file or a stream into memory, up to a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::read_log::log_read;
use crate::model::{Error, Result};

/// The largest file that gridfig reads into memory.
pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

pub(crate) fn file_too_large() -> Error {
    Error::limit(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
        .with_help("split it into smaller files")
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>> {
    log_read(path);
    let file = File::open(path).map_err(|cause| Error::io("read", path, cause))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > MAX_FILE_BYTES as u64 {
        return Err(file_too_large().in_file(path));
    }
    read_stream(file, length as usize, path)
}

pub(crate) fn read_stream(stream: impl Read, expected: usize, name: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    let mut stream = stream.take(MAX_FILE_BYTES as u64 + 1);
    stream.read_to_end(&mut bytes).map_err(|cause| Error::io("read", name, cause))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large().in_file(name));
    }
    Ok(bytes)
}
