//! Input files and stdin, as the commands name and read them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::input_flags::InputFlags;
use super::template::path_within;
use crate::cli::console;
use crate::host::{Assets, Disk, folder_of, read_file, read_stream, resolved};
use crate::model::{Error, Result, Setting};
use crate::puzzle::Input;
use crate::spec::{FileOrBytes, Options, Spec};

pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or `-` for stdin. A blank grid may have no file, and then the path is empty.
#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// No file means stdin, unless the grid is blank.
    pub fn list(files: &[PathBuf], flags: &InputFlags) -> Result<Vec<Self>> {
        flags.check()?;
        if files.is_empty() && flags.blank.is_some() {
            return Ok(vec![Self::new("")]);
        }
        if files.iter().filter(|file| is_dash(file)).count() > 1 {
            return Err(Error::option(Setting::Input, "stdin, `-`, can be read only once"));
        }
        let sources: Vec<Self> = files.iter().map(Self::new).collect();
        Ok(if sources.is_empty() { vec![Self::new("-")] } else { sources })
    }

    pub fn name(&self) -> &Path {
        match self.path.to_str() {
            Some("-") => Path::new("stdin"),
            Some("") => Path::new("blank"),
            _ => &self.path,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        (self.name() == self.path).then_some(&self.path)
    }

    pub fn stem(&self) -> OsString {
        self.name().file_stem().unwrap_or_default().to_owned()
    }

    /// The name of the folder that holds the file, however the path was spelled.
    pub fn folder_name(&self) -> OsString {
        if self.file().is_none() {
            return self.name().into();
        }
        let folder = folder_of(&self.path);
        let real = || resolved(folder).file_name().map(OsString::from);
        folder.file_name().map(OsString::from).or_else(real).unwrap_or_else(|| "root".into())
    }

    /// The file's path from a folder, without its extension. Links are not followed, as test data
    /// often links one case to another.
    pub fn path_from(&self, base: &Path) -> PathBuf {
        let mut base = base.to_owned();
        if self.path.is_absolute() {
            base = std::env::current_dir().unwrap_or_default().join(base);
        }
        path_within(&base, &self.name().with_extension(""))
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        if let Some(file) = self.file() {
            return read_file(file);
        }
        if !is_dash(&self.path) {
            return Ok(Vec::new());
        }
        if io::stdin().is_terminal() {
            console::remark("reading from the terminal; end with Ctrl-D");
        }
        read_stream(io::stdin().lock(), 0, self.name())
    }

    /// Parses the file and prints its warnings and, unless `quiet`, the grids that were found.
    pub fn read(&self, flags: &InputFlags, quiet: bool) -> Result<Input> {
        let input = flags.parse(self.bytes()?).map_err(|error| error.in_file(self.name()))?;
        if !quiet && let Some(summary) = input.summary() {
            console::remark(format_args!("{}: {summary}", console::shown(self.name())));
        }
        for warning in input.warnings() {
            console::pass_on(self.name(), warning);
        }
        Ok(self.file().into_iter().fold(input, Input::read_from))
    }

    pub fn say_it_is_empty(&self) {
        console::remark(format_args!(
            "{} holds no case, so there is nothing to draw",
            console::shown(self.name())
        ));
    }
}

/// The disk, and stdin for a sketch or an answer that is named `-`.
struct DiskOrStdin;

impl Assets for DiskOrStdin {
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        Disk.read(name)
    }

    fn exists(&self, name: &Path) -> bool {
        Disk.exists(name)
    }

    fn read_file_or_pipe(&self, name: &Path) -> Result<Vec<u8>> {
        Source::new(name).bytes()
    }
}

/// Loads what the options name. The sketch or the answer may come from stdin.
pub(crate) fn spec(options: &Options, flags: &InputFlags, sources: &[Source]) -> Result<Arc<Spec>> {
    if options.answer.is_some() && sources.len() > 1 {
        return Err(Error::option(Setting::Answer, "--answer takes one input")
            .with_help("draw each input with its own answer"));
    }
    let mut from_stdin = Vec::new();
    if sources.iter().any(|source| is_dash(&source.path)) {
        from_stdin.push(Setting::Input);
    }
    for (flag, material) in [(Setting::Sketch, &options.sketch), (Setting::Answer, &options.answer)]
    {
        if material.as_ref().and_then(FileOrBytes::path).is_some_and(is_dash) {
            from_stdin.push(flag);
        }
    }
    if let [first, second, ..] = from_stdin[..] {
        return Err(Error::option(
            second,
            format!("the {} and the {} cannot both be stdin", first.key(), second.key()),
        )
        .with_help("name a file for one of them"));
    }
    Spec::new(options, flags.puzzle(), Arc::new(DiskOrStdin)).map(Arc::new)
}
