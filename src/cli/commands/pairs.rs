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
#[derive(Default)]
pub(crate) struct Pair {
    pub name: String,
    pub files: [Option<PathBuf>; 2],
    /// Whether it is in a folder and is no PNG.
    pub is_other: bool,
}

pub(crate) fn pairs(old: &Path, new: &Path, report: Option<&Path>) -> Result<Vec<Pair>> {
    let is_folder = |path: &Path| {
        fs::metadata(path)
            .map(|found| found.is_dir())
            .map_err(|cause| Error::io("read", path, cause))
    };
    match (is_folder(old)?, is_folder(new)?) {
        (true, true) => {}
        (false, false) => {
            let files = [old, new].map(|file| Some(file.to_owned()));
            return Ok(vec![Pair {
                name: new.to_string_lossy().into_owned(),
                files,
                is_other: false,
            }]);
        }
        _ => {
            return Err(Error::option(Setting::Input, "one is a folder and the other is not")
                .with_help("give two PNGs or two folders"));
        }
    }
    let mut pairs = BTreeMap::<Natural, Vec<Pair>>::new();
    for (side, root) in [old, new].into_iter().enumerate() {
        report.into_iter().try_for_each(|folder| report::refuse_inside(folder, root))?;
        for relative in files_in(root)? {
            let (name, path) = (relative.to_string_lossy().into_owned(), root.join(&relative));
            let is_other = Format::of(&relative) != Some(Format::Png) || path.is_dir();
            // One folder can hold two spellings of a name, and each is compared.
            let alike = pairs.entry(Natural(composed(&name).into())).or_default();
            match alike.iter_mut().find(|pair| pair.files[side].is_none()) {
                Some(pair) => pair.files[side] = Some(path),
                None => {
                    let mut pair = Pair { name, is_other, ..Pair::default() };
                    pair.files[side] = Some(path);
                    alike.push(pair);
                }
            }
        }
    }
    let pairs = Vec::from_iter(pairs.into_values().flatten());
    if pairs.iter().all(|pair| pair.is_other) {
        return Err(Error::input(format!(
            "neither {} nor {} holds a PNG",
            old.display(),
            new.display()
        )));
    }
    Ok(pairs)
}

/// The files in a folder and its subfolders, relative to it. A link back to a folder above counts as a file.
fn files_in(root: &Path) -> Result<Vec<PathBuf>> {
    let (mut found, mut pending) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(relative) = pending.pop() {
        let folder = root.join(&relative);
        let unreadable = |cause| Error::io("read", &folder, cause);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let leads_back = || {
                let target = resolved(&entry.path());
                relative.ancestors().any(|above| resolved(&root.join(above)).starts_with(&target))
            };
            let list =
                if entry.path().is_dir() && !leads_back() { &mut pending } else { &mut found };
            list.push(relative.join(entry.file_name()));
        }
    }
    found.sort();
    Ok(found)
}
