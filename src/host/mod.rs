//! The library's only door to files: reading them up to a limit, and writing them whole or not at
//! all.

mod assets;
mod memory;
mod paths;
mod read;
mod read_log;
mod staging;
mod temporary;
mod write;

pub(crate) use assets::{Assets, Disk};
pub(crate) use memory::MemoryFiles;
pub(crate) use paths::resolved;
#[cfg(feature = "cli")]
pub(crate) use paths::{descriptor, folder_of, relative};
#[cfg(feature = "cli")]
pub(crate) use read::read_stream;
pub(crate) use read::{MAX_FILE_BYTES, file_too_large, read_file};
#[cfg(feature = "cli")]
pub(crate) use read_log::{FileStamp, ReadLog, logging_reads};
pub(crate) use staging::Staging;
#[cfg(feature = "cli")]
pub(crate) use temporary::abandon_unfinished;
pub(crate) use write::write_file;
