//! Which files `gridfig diff` compares with which.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::export::Format;
use crate::host::resolved;
use crate::model::{Error, Result, Setting};
use crate::regression::name::{Natural, composed};
use crate::regression::report;

/// A name, and the file that each side has for it.
pub(super) struct Pair {
    pub name: String,
    pub old: Option<PathBuf>,
    pub new: Option<PathBuf>,
    /// What a folder holds besides PNGs is listed, and not compared.
    pub is_skipped: bool,
}

#[derive(Clone, Copy)]
enum DiffSide {
    Old,
    New,
}

impl Pair {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.old.iter().chain(&self.new)
    }

    fn file_on(&mut self, side: DiffSide) -> &mut Option<PathBuf> {
        match side {
            DiffSide::Old => &mut self.old,
            DiffSide::New => &mut self.new,
        }
    }
}

pub(super) fn pairs(old: &Path, new: &Path, report: Option<&Path>) -> Result<Vec<Pair>> {
    let are_folders = is_folder(old)?;
    if are_folders != is_folder(new)? {
        return Err(Error::option(Setting::Input, "one is a folder and the other is not")
            .with_help("give two PNGs or two folders"));
    }
    if are_folders {
        return pairs_in_folders(old, new, report);
    }
    Ok(vec![Pair {
        name: new.to_string_lossy().into_owned(),
        old: Some(old.to_owned()),
        new: Some(new.to_owned()),
        is_skipped: false,
    }])
}

fn is_folder(path: &Path) -> Result<bool> {
    let metadata = fs::metadata(path).map_err(|cause| Error::io("read", path, cause))?;
    Ok(metadata.is_dir())
}

fn pairs_in_folders(old: &Path, new: &Path, report: Option<&Path>) -> Result<Vec<Pair>> {
    // One folder can hold two spellings of a name, and each is compared.
    let mut by_name: BTreeMap<Natural, Vec<Pair>> = BTreeMap::new();
    for (side, root) in [(DiffSide::Old, old), (DiffSide::New, new)] {
        if let Some(report) = report {
            report::refuse_inside(report, root)?;
        }
        for relative in files_in(root)? {
            let name = relative.to_string_lossy().into_owned();
            let path = root.join(&relative);
            let alike = by_name.entry(Natural(composed(&name).into())).or_default();
            let mut files = alike.iter_mut().map(|pair| pair.file_on(side));
            if let Some(vacant) = files.find(|file| file.is_none()) {
                *vacant = Some(path);
                continue;
            }
            let is_skipped = Format::of(&relative) != Some(Format::Png) || path.is_dir();
            let mut pair = Pair { name, old: None, new: None, is_skipped };
            *pair.file_on(side) = Some(path);
            alike.push(pair);
        }
    }
    let pairs: Vec<Pair> = by_name.into_values().flatten().collect();
    if pairs.iter().all(|pair| pair.is_skipped) {
        let cause = format!("neither {} nor {} holds a PNG", old.display(), new.display());
        return Err(Error::input(cause));
    }
    Ok(pairs)
}

/// The files in a folder and its subfolders, relative to it. A link back to a folder above counts
/// as a file.
fn files_in(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut pending = vec![PathBuf::new()];
    while let Some(relative) = pending.pop() {
        let folder = root.join(&relative);
        let unreadable = |cause| Error::io("read", &folder, cause);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let child = relative.join(entry.file_name());
            if entry.path().is_dir() && !leads_back(&entry.path(), root, &relative) {
                pending.push(child);
            } else {
                files.push(child);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Whether a link leads to a folder that holds any on the way from `root` down to `relative`.
fn leads_back(link: &Path, root: &Path, relative: &Path) -> bool {
    let target = resolved(link);
    relative.ancestors().any(|above| resolved(&root.join(above)).starts_with(&target))
}
