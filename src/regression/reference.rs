//! The state of the reference PNG, which a baseline keeps beside each hash.

use std::fs;
use std::path::Path;

use super::entry::{BaselineEntry, seal};
use super::load;

/// How the PNG beside a hash stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reference {
    Agrees,
    Missing,
    /// With a note of what is wrong.
    Disagrees(Box<str>),
}

/// What reading an entry's PNG showed.
pub(super) struct CheckedReference {
    pub state: Reference,
    /// The file's seal if it agrees, and otherwise empty.
    pub seal: Box<str>,
}

impl CheckedReference {
    pub fn read(path: &Path, entry: &BaselineEntry) -> Self {
        let Ok(metadata) = fs::symlink_metadata(path) else { return Self::missing() };
        if !metadata.is_file() {
            return Self::disagreeing("it is not a plain file");
        }
        let png = match load::bytes(path) {
            Ok(png) => png,
            Err(error) => return Self::disagreeing(error.message()),
        };
        if load::refuse_lfs_pointer(&png).is_err() {
            return Self::faulty("the reference PNG is a Git LFS pointer; run `git lfs pull`");
        }
        let seal = seal(&entry.hash, &png);
        if seal != entry.file {
            match load::identify(&png, path) {
                Ok(found) if found.hash.as_deref() == Some(&entry.hash) => {}
                Ok(_) => return Self::disagreeing("it has other pixels"),
                Err(error) => return Self::disagreeing(error.message()),
            }
        }
        Self { state: Reference::Agrees, seal }
    }

    pub fn missing() -> Self {
        Self { state: Reference::Missing, seal: "".into() }
    }

    fn disagreeing(cause: &str) -> Self {
        Self::faulty(&format!("the reference PNG disagrees with its hash: {cause}"))
    }

    fn faulty(note: &str) -> Self {
        Self { state: Reference::Disagrees(note.into()), seal: "".into() }
    }
}
