//! Writes one file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::paths::{descriptor, folder_of, link_target, resolved};
use super::temporary::{create_temporary, fill_file, forget, keep_permissions};
use crate::model::{Error, Result};

/// Writes where a user asked: through a symbolic link, or straight into a device, a pipe or a file
/// that the shell has opened.
pub(crate) fn write_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    write(path, fill).map_err(|cause| Error::io("write", path, cause))
}

fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if let Some(descriptor) = descriptor(path) {
        return write_on(&descriptor, fill);
    }
    match fs::metadata(path) {
        Ok(found) if found.is_file() => {
            swap_in(&fs::canonicalize(path)?, Some(found.permissions()), fill)
        }
        Ok(_) => fill_file(File::create(path)?, fill),
        Err(_) => swap_in(&link_target(path)?, None, fill),
    }
}

/// Adds to an open file. It may be a log, so it is neither emptied nor replaced.
fn write_on(
    descriptor: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Opening one of these again would give it a second position, and later lines would overwrite
    // ours.
    let is_own = resolved(folder_of(descriptor)) == resolved(Path::new("/dev/fd"));
    if is_own && descriptor.ends_with("1") {
        return fill_file(io::stdout(), fill);
    }
    if is_own && descriptor.ends_with("2") {
        return fill_file(io::stderr(), fill);
    }
    if fs::symlink_metadata(descriptor)?.permissions().readonly() {
        return Err(io::Error::other("it is open only for reading"));
    }
    fill_file(File::options().append(true).open(descriptor)?, fill)
}

/// Fills a temporary file beside `path`, and then renames it.
fn swap_in(
    path: &Path,
    permissions: Option<fs::Permissions>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let temporary = create_with_folder(folder_of(path))?;
    let name = temporary.path().to_owned();
    let written = fill_and_rename(temporary, path, permissions, fill);
    forget(&name);
    written
}

fn create_with_folder(folder: &Path) -> io::Result<NamedTempFile> {
    match create_temporary(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            create_temporary(folder)
        }
        created => created,
    }
}

fn fill_and_rename(
    temporary: NamedTempFile,
    path: &Path,
    permissions: Option<fs::Permissions>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    fill_file(temporary.as_file(), fill)?;
    if let Some(permissions) = permissions {
        keep_permissions(temporary.as_file(), permissions);
    }
    temporary.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.png");
        fs::write(&path, "old").unwrap();
        let failed = write_file(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(failed.unwrap_err().to_string().contains("a.png"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
