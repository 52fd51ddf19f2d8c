//! Files that a program has in memory, in front of any others.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::assets::Assets;
use super::read::{MAX_FILE_BYTES, file_too_large};
use crate::model::Result;

#[derive(Clone, Default)]
pub(crate) struct MemoryFiles(BTreeMap<PathBuf, Arc<[u8]>>);

struct Overlay {
    files: MemoryFiles,
    others: Arc<dyn Assets>,
}

/// `./a` and `a` are one file.
fn key(name: &Path) -> PathBuf {
    name.components().filter(|part| *part != Component::CurDir).collect()
}

impl MemoryFiles {
    pub fn add(&mut self, name: &Path, contents: &[u8]) {
        self.0.insert(key(name), contents.into());
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn in_front_of(&self, others: Arc<dyn Assets>) -> Arc<dyn Assets> {
        if self.0.is_empty() { others } else { Arc::new(Overlay { files: self.clone(), others }) }
    }
}

impl Assets for Overlay {
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        match self.files.0.get(&key(name)) {
            Some(bytes) if bytes.len() > MAX_FILE_BYTES => Err(file_too_large().in_file(name)),
            Some(bytes) => Ok(bytes.to_vec()),
            None => self.others.read(name),
        }
    }

    fn exists(&self, name: &Path) -> bool {
        self.files.0.contains_key(&key(name)) || self.others.exists(name)
    }
}

impl fmt::Debug for MemoryFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.keys()).finish()
    }
}
