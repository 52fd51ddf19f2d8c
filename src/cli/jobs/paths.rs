//! Paths as they are written into a figure's name and into a baseline.

use std::ffi::OsStr;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

/// A path that reads the same on every system: with `/`, and `%E9` for a byte that is not UTF-8.
pub(crate) fn portable(path: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            text += &format!("%{byte:02X}");
        }
    }
    text.replace(MAIN_SEPARATOR, "/")
}

/// A path from a folder, spelled so that it cannot lead out of another folder that it is put in.
pub(crate) fn path_within(base: &Path, path: &Path) -> PathBuf {
    let mut within = PathBuf::new();
    for part in path.strip_prefix(base).unwrap_or(path).components() {
        match part {
            Component::Normal(name) => within.push(name),
            Component::ParentDir => within.push("_up"),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    within
}
