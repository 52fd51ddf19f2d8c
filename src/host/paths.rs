//! Where a path really leads.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

/// Linux follows this many symbolic links.
const MAX_LINKS: usize = 40;

/// The folder that holds a file: `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The absolute path without links or dots, as far as it exists, so that paths can be compared.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if real.is_symlink() {
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    real
}

/// The way from a folder to a file, which stays the same when both move together.
#[cfg(feature = "cli")]
pub(crate) fn relative(from: &Path, to: &Path) -> PathBuf {
    let from = resolved(from);
    let to = resolved(to);
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect()
}

/// The open file, such as `/dev/fd/3`, that a path names or links to.
pub(crate) fn descriptor(path: &Path) -> Option<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        if target.file_name()?.as_encoded_bytes().iter().all(u8::is_ascii_digit) {
            let folder = resolved(folder_of(&target));
            if folder == Path::new("/dev/fd")
                || (folder.starts_with("/proc") && folder.ends_with("fd"))
            {
                return Some(target);
            }
        }
        target = folder_of(&target).join(fs::read_link(&target).ok()?);
    }
    None
}

/// Where a chain of symbolic links ends, though no file is there yet.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target = folder_of(&target).join(next);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}
