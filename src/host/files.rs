//! Reading files up to a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::model::{Error, Result};

/// The largest file that gridfig reads into memory.
pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Temporary files and folders that an interrupted program should take with it.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Some files, each as it stood before it was read.
pub(crate) type Reads = Vec<(PathBuf, Option<Stamp>)>;

/// The files read since a watched run began.
static READS: Mutex<Option<Reads>> = Mutex::new(None);

/// What changes when a file is written or replaced.
#[derive(PartialEq)]
pub(crate) struct Stamp {
    length: u64,
    times: [Option<SystemTime>; 2],
    /// The file's number, and when it last changed in any way. `cp -p` cannot set these back.
    #[cfg(unix)]
    identity: (u64, i64, i64),
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        Some(Self {
            length: found.len(),
            times: [found.modified().ok(), found.created().ok()],
            #[cfg(unix)]
            identity: (found.ino(), found.ctime(), found.ctime_nsec()),
        })
    }
}

fn reads() -> MutexGuard<'static, Option<Reads>> {
    READS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn log_read(path: &Path) {
    if let Some(reads) = &mut *reads() {
        reads.push((path.to_owned(), Stamp::of(path)));
    }
}

/// Does some work, and lists the files that it read or looked for.
#[cfg(feature = "cli")]
pub(crate) fn logging_reads<T>(work: impl FnOnce() -> T) -> (T, Reads) {
    *reads() = Some(Vec::new());
    let result = work();
    (result, reads().take().unwrap_or_default())
}

pub(crate) fn exists(path: &Path) -> bool {
    log_read(path);
    path.is_file()
}

pub(crate) fn too_large() -> Error {
    Error::limit(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
        .with_help("split it into smaller files")
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    log_read(path);
    let file = File::open(path).map_err(|cause| Error::io("read", path, cause))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > MAX_FILE_BYTES as u64 {
        return Err(too_large().in_file(path));
    }
    read_stream(file, length as usize, path)
}

pub(crate) fn read_stream(stream: impl Read, expected: usize, name: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    let mut stream = stream.take(MAX_FILE_BYTES as u64 + 1);
    stream.read_to_end(&mut bytes).map_err(|cause| Error::io("read", name, cause))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large().in_file(name));
    }
    Ok(bytes)
}

/// Writes where a user asked: through a symbolic link, or straight into a device, a pipe or a file
/// that the shell has opened.
pub(crate) fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    if let Some(descriptor) = descriptor(path) {
        return write_on(&descriptor, fill).map_err(|cause| Error::io("write", path, cause));
    }
    let written = match fs::metadata(path) {
        Ok(found) if found.is_file() => {
            fs::canonicalize(path).and_then(|real| swap_in(&real, Some(found.permissions()), fill))
        }
        Ok(_) => File::create(path).and_then(|file| fill_file(&file, fill)),
        Err(_) => link_target(path).and_then(|target| swap_in(&target, None, fill)),
    };
    written.map_err(|cause| Error::io("write", path, cause))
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

/// Where a chain of symbolic links ends, though no file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target = folder_of(&target).join(next);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Files that wait in a hidden folder until all are written, so that a full disk changes none.
pub(crate) struct Staging {
    folder: tempfile::TempDir,
    /// Each file, and where it goes.
    waiting: Mutex<Vec<(tempfile::TempPath, PathBuf)>>,
}

impl Staging {
    const PREFIX: &str = ".gridfig-staging-";

    pub fn new(parent: &Path) -> Result<Self> {
        // A signal waits until the folder is listed.
        let mut unfinished = unfinished();
        let made = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(parent);
        let folder = made.map_err(|cause| Error::io("write into", parent, cause))?;
        unfinished.push(folder.path().to_owned());
        Ok(Self { folder, waiting: Mutex::default() })
    }

    /// The folders that killed runs left. No other run may be staging in this one.
    pub fn left_in(parent: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        let is_staging = |entry: &fs::DirEntry| {
            entry.file_name().as_encoded_bytes().starts_with(Self::PREFIX.as_bytes())
                && entry.file_type().is_ok_and(|kind| kind.is_dir())
        };
        entries.filter(is_staging).map(|entry| entry.path()).collect()
    }

    pub fn add(
        &self,
        path: PathBuf,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let written = start(self.folder.path()).and_then(|file| {
            forget(file.path());
            if let Ok(replaced) = fs::symlink_metadata(&path)
                && replaced.is_file()
            {
                keep_permissions(file.as_file(), replaced.permissions());
            }
            fill_file(file.as_file(), fill).map(|()| file.into_temp_path())
        });
        let file = written.map_err(|cause| Error::io("write", &path, cause))?;
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push((file, path));
        Ok(())
    }

    /// Moves the files into place, in the order added. A symbolic link is replaced, never followed.
    pub fn commit(mut self) -> Result<()> {
        // A signal waits until all are moved.
        let _uninterrupted = unfinished();
        for (file, path) in self.waiting.get_mut().unwrap_or_else(PoisonError::into_inner).drain(..)
        {
            let moved =
                fs::create_dir_all(folder_of(&path)).and_then(|()| Ok(file.persist(&path)?));
            moved.map_err(|cause| Error::io("write", &path, cause))?;
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        forget(self.folder.path());
    }
}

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
    let (from, to) = (resolved(from), resolved(to));
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(to.components().skip(shared)).collect()
}

fn swap_in(
    path: &Path,
    permissions: Option<fs::Permissions>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = folder_of(path);
    let temporary = start(folder).or_else(|cause| match cause.kind() {
        io::ErrorKind::NotFound => fs::create_dir_all(folder).and_then(|()| start(folder)),
        _ => Err(cause),
    })?;
    let name = temporary.path().to_owned();
    let written = fill_file(temporary.as_file(), fill).and_then(|()| {
        if let Some(permissions) = permissions {
            keep_permissions(temporary.as_file(), permissions);
        }
        temporary.persist(path).map(drop).map_err(|failure| failure.error)
    });
    forget(&name);
    written
}

fn keep_permissions(file: &File, permissions: fs::Permissions) {
    // Some file systems have no permissions to keep; the picture matters more.
    let _ = file.set_permissions(permissions);
}

fn start(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    // Our own `File::create_new` gives the usual permissions, where tempfile's are private.
    tempfile::Builder::new().prefix(".gridfig-").suffix(".tmp").make_in(folder, |name| {
        unfinished().push(name.to_owned());
        File::create_new(name).inspect_err(|_| forget(name))
    })
}

fn fill_file(
    file: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(64 << 10, file);
    fill(&mut writer)?;
    writer.flush()
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn forget(name: &Path) {
    unfinished().retain(|other| other != name);
}

/// Deletes the half-written files. No new one can be started while the guard lives.
#[cfg(feature = "cli")]
pub(crate) fn abandon_unfinished() -> impl Sized {
    let names = unfinished();
    // Another thread may have listed its file and not yet created it.
    std::thread::sleep(std::time::Duration::from_millis(20));
    for name in names.iter() {
        let _ = fs::remove_file(name).or_else(|_| fs::remove_dir_all(name));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.png");
        fs::write(&path, "old").unwrap();
        let failed = write(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(failed.unwrap_err().to_string().contains("a.png"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
