//! Input files and stdin, as the commands name and read them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console;
use crate::error::{Error, Result};
use crate::figure::Style;
use crate::files;
use crate::options::Options;
use crate::puzzle::{Input, Reader};

const STDIN: &str = "stdin";

pub(super) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or `-` for stdin.
#[derive(Clone)]
pub(super) struct Source(pub PathBuf);

impl Source {
    /// No file means stdin.
    pub fn list(files: &[PathBuf]) -> Result<Vec<Self>> {
        if files.iter().filter(|file| is_dash(file)).count() > 1 {
            return Err(Error::option("input", "stdin, `-`, can be read only once"));
        }
        let sources: Vec<Self> = files.iter().cloned().map(Self).collect();
        Ok(if sources.is_empty() { vec![Self("-".into())] } else { sources })
    }

    pub fn name(&self) -> &Path {
        if is_dash(&self.0) { Path::new(STDIN) } else { &self.0 }
    }

    pub fn stem(&self) -> OsString {
        self.name().file_stem().unwrap_or_default().to_owned()
    }

    /// The name of the folder that holds the file, however the path was spelled.
    pub fn folder_name(&self) -> OsString {
        if is_dash(&self.0) {
            return STDIN.into();
        }
        let folder = files::folder_of(&self.0);
        let real = || files::resolved(folder).file_name().map(OsString::from);
        folder.file_name().map(OsString::from).or_else(real).unwrap_or_else(|| "root".into())
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        if !is_dash(&self.0) {
            return files::read(&self.0);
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
pub(super) fn style(options: &Options, sources: &[Source]) -> Result<Arc<Style>> {
    if let Some(answer) = &options.answer {
        if sources.len() > 1 {
            return Err(Error::option("answer", "--answer takes one input")
                .with_help("draw each input with its own answer"));
        }
        if is_dash(answer) && sources.iter().any(|source| is_dash(&source.0)) {
            return Err(Error::option("answer", "the input and the answer cannot both be stdin"));
        }
    }
    Style::reading_answer_with(options, |path| Source(path.to_owned()).bytes()).map(Arc::new)
}
