//! A baseline's folder. No name, whatever the manifest says, leads out of it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::entry::{BaselineEntry, seal};
use super::finding::Redraw;
use super::load;
use super::manifest::Manifest;
use super::reference::{CheckedReference, Reference};
use crate::export::Format;
use crate::host::Staging;
use crate::input;
use crate::model::{Error, Result, Setting, message};

const MANIFEST: &str = "baseline.toml";

pub(super) struct Store {
    pub folder: PathBuf,
}

impl Store {
    pub fn manifest_path(&self) -> PathBuf {
        self.folder.join(MANIFEST)
    }

    pub fn read_manifest(&self) -> Result<Option<Manifest>> {
        let path = self.manifest_path();
        if let Ok(file) = File::open(&path)
            && let Some(manifest) = Manifest::read_in_parts(BufReader::new(file))
        {
            return Ok(Some(manifest));
        }
        // A manifest is as large as the check that wrote it, so the limit on inputs does not apply.
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(cause) => return Err(Error::io("read", &path, cause)),
        };
        match Manifest::parse(&input::decode(&bytes)) {
            Ok(manifest) => Ok(Some(manifest)),
            Err(error) => Err(error.in_file(&path)),
        }
    }

    /// Makes the folder and keeps other runs from accepting into it, where the system can lock it.
    pub fn lock(&self) -> Result<Option<File>> {
        fs::create_dir_all(&self.folder).map_err(|cause| Error::io("make", &self.folder, cause))?;
        match File::open(&self.folder) {
            Ok(folder) if folder.lock().is_ok() => Ok(Some(folder)),
            _ => Ok(None),
        }
    }

    /// Deletes what killed accepts left, and needs the lock. A folder stays while it is the only
    /// proof that gridfig wrote a picture which `listed` lacks.
    pub fn sweep(&self, listed: &Manifest) {
        for folder in Staging::left_in(&self.folder) {
            let staged = staged_manifest(&folder).unwrap_or_default();
            let mut unlisted =
                staged.entries.keys().filter(|name| !listed.entries.contains_key(*name));
            if !unlisted.any(|name| self.was_written_with(name, &staged)) {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }

    /// Whether a picture has the very bytes that a manifest was written with.
    fn was_written_with(&self, name: &str, manifest: &Manifest) -> bool {
        let Some(entry) = manifest.entries.get(name) else { return false };
        let path = self.folder.join(name);
        path.is_file() && load::bytes(&path).is_ok_and(|png| seal(&entry.hash, &png) == entry.file)
    }

    /// Refuses to replace a file that no manifest lists, unless it has its new entry's pixels or a
    /// killed accept left it.
    pub fn refuse_foreign<'a>(
        &self,
        unlisted: impl Iterator<Item = (&'a str, &'a BaselineEntry)>,
    ) -> Result<()> {
        let mut killed: Option<Vec<Manifest>> = None;
        for (name, entry) in unlisted {
            let path = self.path(name)?;
            if is_real_folder(&path) {
                continue;
            }
            match self.reference(name, entry)?.state {
                Reference::Agrees | Reference::Missing => continue,
                Reference::Disagrees(_) => {}
            }
            let killed = killed.get_or_insert_with(|| self.staged_manifests());
            if !killed.iter().any(|staged| self.was_written_with(name, staged)) {
                let cause = "the baseline does not list this file, and accepting would replace it \
                    with other pixels";
                return Err(Error::input(cause)
                    .in_file(&path)
                    .with_help(message!("move it away, or choose another ", Setting::Name)));
            }
        }
        Ok(())
    }

    /// The manifests that killed accepts left.
    fn staged_manifests(&self) -> Vec<Manifest> {
        let folders = Staging::left_in(&self.folder);
        folders.iter().filter_map(|folder| staged_manifest(folder)).collect()
    }

    /// The file of a name that has no [`name_fault`](super::name::name_fault).
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        for parent in Path::new(name).ancestors().skip(1) {
            if parent.as_os_str().is_empty() {
                continue;
            }
            let folder = self.folder.join(parent);
            if folder.is_symlink() {
                return Err(Error::input("this symbolic link could lead out of the baseline")
                    .in_file(&folder)
                    .with_help("replace it with a real folder"));
            }
        }
        Ok(self.folder.join(name))
    }

    pub fn reference(&self, name: &str, entry: &BaselineEntry) -> Result<CheckedReference> {
        Ok(CheckedReference::read(&self.path(name)?, entry))
    }

    /// Changes nothing until everything is written. The manifest goes last, so that doing the same
    /// again mends a run that was cut short.
    pub fn update(
        &self,
        pictures: &[(&str, &Redraw)],
        removed: &[&str],
        manifest: &Manifest,
    ) -> Result<()> {
        let names = pictures.iter().map(|(name, _)| *name).chain(removed.iter().copied());
        for name in names.chain([MANIFEST]) {
            self.refuse_obstacle(name, manifest)?;
        }
        let staging = Staging::new(&self.folder)?;
        let files = pictures.par_iter().map(|(name, redraw)| {
            let png = redraw().draw().to_bytes(Format::Png);
            staging.add(self.path(name)?, |out| out.write_all(&png))?;
            Ok((*name, seal(&manifest.entries[*name].hash, &png)))
        });
        let files = files.collect::<Result<HashMap<_, _>>>()?;
        staging.add(self.manifest_path(), |out| manifest.write(&files, out))?;
        for name in removed {
            self.remove_picture(name)?;
        }
        staging.commit()
    }

    /// Refuses a folder where a file must go, and a file where a folder must.
    fn refuse_obstacle(&self, name: &str, manifest: &Manifest) -> Result<()> {
        let refuse = |path: &Path, cause: &str| {
            Err(Error::input(cause).in_file(path).with_help(message!(
                "move it away, or choose another ",
                Setting::Name,
                "; nothing was accepted"
            )))
        };
        let path = self.path(name)?;
        if is_real_folder(&path) {
            return refuse(&path, "this folder has the name of a figure");
        }
        for (end, _) in name.match_indices('/') {
            let parent = &name[..end];
            let folder = self.folder.join(parent);
            if manifest.entries.contains_key(parent) || (folder.exists() && !folder.is_dir()) {
                return refuse(&folder, "this file has the name of a figure's folder");
            }
        }
        Ok(())
    }

    fn remove_picture(&self, name: &str) -> Result<()> {
        let path = self.path(name)?;
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                Err(Error::io("remove", &path, cause))
            }
            _ => Ok(()),
        }
    }
}

fn is_real_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

/// The manifest that a killed accept had written, but not yet moved out of its staging folder.
fn staged_manifest(staging: &Path) -> Option<Manifest> {
    for entry in fs::read_dir(staging).ok()?.flatten() {
        // A picture is no text, so it fails at its first line.
        if let Ok(file) = File::open(entry.path())
            && let Some(manifest) = Manifest::read_in_parts(BufReader::new(file))
        {
            return Some(manifest);
        }
    }
    None
}
