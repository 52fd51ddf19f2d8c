//! A baseline's folder. No name, whatever the manifest says, leads out of it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::load;
use super::manifest::Manifest;
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::files::Staging;
use crate::input;
use crate::options::Format;

const MANIFEST: &str = "baseline.toml";

/// How the PNG beside a hash stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reference {
    Agrees,
    Missing,
    /// With what is wrong.
    Disagrees(String),
}

pub(super) struct Store {
    pub folder: PathBuf,
}

impl Store {
    pub fn manifest_path(&self) -> PathBuf {
        self.folder.join(MANIFEST)
    }

    pub fn read_manifest(&self) -> Result<Option<Manifest>> {
        let path = self.manifest_path();
        match input::read_text(&path) {
            Err(error) if error.io_kind() == Some(io::ErrorKind::NotFound) => Ok(None),
            text => Manifest::parse(&text?).map(Some).map_err(|error| error.in_file(&path)),
        }
    }

    /// Makes the folder and keeps other runs from accepting into it, where the system can lock one.
    pub fn lock(&self) -> Result<Option<File>> {
        fs::create_dir_all(&self.folder).map_err(|cause| Error::io("make", &self.folder, cause))?;
        let lock = File::open(&self.folder).ok().filter(|folder| folder.lock().is_ok());
        Ok(lock.inspect(|_| Staging::sweep(&self.folder)))
    }

    /// The file of a name that has no [`name_fault`](super::manifest::name_fault).
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        let folders =
            Path::new(name).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty());
        match folders.map(|folder| self.folder.join(folder)).find(|folder| folder.is_symlink()) {
            Some(link) => Err(Error::input("this symbolic link could lead out of the baseline")
                .in_file(&link)
                .with_help("replace it with a real folder")),
            None => Ok(self.folder.join(name)),
        }
    }

    pub fn reference(&self, name: &str, hash: &str) -> Result<Reference> {
        let path = self.path(name)?;
        Ok(match fs::symlink_metadata(&path) {
            Err(_) => Reference::Missing,
            Ok(found) if !found.is_file() => {
                Reference::Disagrees("it is not a plain file".to_owned())
            }
            Ok(_) => match load::identify(&path) {
                Ok(found) if found.hash.as_deref() == Some(hash) => Reference::Agrees,
                Ok(_) => Reference::Disagrees("it has other pixels".to_owned()),
                Err(error) => Reference::Disagrees(error.message().to_owned()),
            },
        })
    }

    /// Changes nothing until everything is written. The manifest goes last, so that doing the same
    /// again mends a run that was cut short.
    pub fn update(
        &self,
        pictures: &[(&str, &Figure)],
        removed: &[&str],
        manifest: Option<&Manifest>,
    ) -> Result<()> {
        if pictures.is_empty() && manifest.is_none() {
            return Ok(());
        }
        let staging = Staging::new(&self.folder)?;
        pictures.par_iter().try_for_each(|(name, figure)| {
            staging.add(self.path(name)?, |out| figure.draw().write(Format::Png, out))
        })?;
        if let Some(manifest) = manifest {
            staging.add(self.manifest_path(), |out| write!(out, "{manifest}"))?;
        }
        removed.iter().try_for_each(|name| self.remove_picture(name))?;
        staging.commit()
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
