//! Input files and stdin, as the commands name and read them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console;
use crate::error::{Error, Flag, Result};
use crate::files;
use crate::options::{Material, Options};
use crate::plan::Setup;
use crate::puzzle::{Input, Reader};

const STDIN: &str = "stdin";

pub(super) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or `-` for stdin.
#[derive(Clone)]
pub(super) struct Source {
    pub path: PathBuf,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// No file means stdin.
    pub fn list(files: &[PathBuf]) -> Result<Vec<Self>> {
        if files.iter().filter(|file| is_dash(file)).count() > 1 {
            return Err(Error::option(Flag::Input, "stdin, `-`, can be read only once"));
        }
        let sources: Vec<Self> = files.iter().map(Self::new).collect();
        Ok(if sources.is_empty() { vec![Self::new("-")] } else { sources })
    }

    pub fn name(&self) -> &Path {
        if is_dash(&self.path) { Path::new(STDIN) } else { &self.path }
    }

    pub fn stem(&self) -> OsString {
        self.name().file_stem().unwrap_or_default().to_owned()
    }

    /// The name of the folder that holds the file, however the path was spelled.
    pub fn folder_name(&self) -> OsString {
        if is_dash(&self.path) {
            return STDIN.into();
        }
        let folder = files::folder_of(&self.path);
        let real = || files::resolved(folder).file_name().map(OsString::from);
        folder.file_name().map(OsString::from).or_else(real).unwrap_or_else(|| "root".into())
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        if !is_dash(&self.path) {
            return files::read(&self.path);
        }
        if io::stdin().is_terminal() {
            console::remark("reading from the terminal; end with Ctrl-D");
        }
        files::read_stream(io::stdin().lock(), 0, self.name())
    }

    /// Parses the file and prints its warnings.
    pub fn read(&self, reader: &Reader) -> Result<Input> {
        let input = reader.parse(self.bytes()?).map_err(|error| error.in_file(self.name()))?;
        input.warnings().iter().for_each(|warning| console::warning(self.name(), warning));
        Ok(input)
    }

    pub fn say_it_is_empty(&self) {
        console::remark(format_args!(
            "{} holds no case, so there is nothing to draw",
            console::shown(self.name())
        ));
    }
}

/// Loads what the options name. The answer may come from stdin.
pub(super) fn setup(options: &Options, sources: &[Source]) -> Result<Arc<Setup>> {
    if let Some(answer) = options.answer.as_ref().and_then(Material::path) {
        if sources.len() > 1 {
            return Err(Error::option(Flag::Answer, "--answer takes one input")
                .with_help("draw each input with its own answer"));
        }
        if is_dash(answer) && sources.iter().any(|source| is_dash(&source.path)) {
            return Err(Error::option(
                Flag::Answer,
                "the input and the answer cannot both be stdin",
            ));
        }
    }
    Setup::reading_with(options, |path| Source::new(path).bytes()).map(Arc::new)
}
