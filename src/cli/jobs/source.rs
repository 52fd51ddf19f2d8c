//! Input files and stdin, as the commands name and read them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::paths::path_within;
use crate::cli::console::{self, Verbosity, shown};
use crate::cli::flags::as_flag;
use crate::host::{folder_of, read_file, read_stream, resolved};
use crate::model::{Error, Result, Setting};
use crate::puzzle::Input;
use crate::sketch::ParsedSketch;
use crate::spec::InputFlags;

pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file, or `-` for stdin. A blank grid or a sketch's own may have no file, and then the path is
/// empty.
#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    /// What it comes to if no input was named and the sketch turns out to need one.
    unnamed: Option<Unnamed>,
    /// The sketch that gives its name to figures for which no input was named.
    namesake: Option<PathBuf>,
}

#[derive(Clone)]
enum Unnamed {
    Stdin,
    Refused(Error),
}

impl Source {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), unnamed: None, namesake: None }
    }

    /// No input, which is an error unless the sketch needs none.
    pub fn missing(refusal: Error) -> Self {
        Self { unnamed: Some(Unnamed::Refused(refusal)), ..Self::blank() }
    }

    /// Whether it is stdin only because no file was named.
    pub fn is_implied_stdin(&self) -> bool {
        matches!(self.unnamed, Some(Unnamed::Stdin))
    }

    /// What an input that was not named comes to, now that the sketch is known. `stdin_is_taken`
    /// says that the sketch or the answer came from there.
    pub fn settled(
        &self,
        sketch: Option<&ParsedSketch>,
        file: Option<&Path>,
        stdin_is_taken: bool,
    ) -> Result<Self> {
        let Some(unnamed) = &self.unnamed else { return Ok(self.clone()) };
        let Some(sketch) = sketch.filter(|sketch| !sketch.needs_input()) else {
            return match unnamed {
                Unnamed::Stdin => Ok(Self::new("-")),
                Unnamed::Refused(refusal) => Err(refusal.clone()),
            };
        };
        // `grid` alone takes the grid that a pipe brings, if one does.
        let is_piped = self.is_implied_stdin() && !stdin_is_taken && !io::stdin().is_terminal();
        let source =
            if is_piped && sketch.draws_found_grid() { Self::new("-") } else { Self::blank() };
        let namesake = file.filter(|file| !is_dash(file)).map(Path::to_owned);
        Ok(Self { namesake: namesake.or(Some("blank".into())), ..source })
    }

    pub fn blank() -> Self {
        Self::new("")
    }

    /// Stands for several inputs that share one sheet, and gives that sheet its stem.
    pub fn together() -> Self {
        Self::new("together")
    }

    /// No file means stdin, unless the grid is blank.
    pub fn list(files: &[PathBuf], flags: &InputFlags) -> Result<Vec<Self>> {
        flags.check()?;
        if files.is_empty() {
            let stdin = Self { unnamed: Some(Unnamed::Stdin), ..Self::new("-") };
            return Ok(vec![if flags.blank.is_some() { Self::blank() } else { stdin }]);
        }
        if files.iter().filter(|file| is_dash(file)).count() > 1 {
            return Err(Error::option(Setting::Input, "stdin, `-`, can be read only once"));
        }
        Ok(files.iter().map(Self::new).collect())
    }

    pub fn name(&self) -> &Path {
        if let Some(sketch) = &self.namesake {
            return sketch;
        }
        match self.path.to_str() {
            Some("-") => Path::new("stdin"),
            Some("") => Path::new("blank"),
            _ => &self.path,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        let is_file = !is_dash(&self.path) && !self.path.as_os_str().is_empty();
        is_file.then_some(&self.path)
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
        if let Some(name) = folder.file_name() {
            return name.into();
        }
        resolved(folder).file_name().unwrap_or("root".as_ref()).into()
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

    /// Parses the file, and prints which grids were found and any warnings.
    pub fn read(
        &self,
        flags: &InputFlags,
        sketch: Option<&ParsedSketch>,
        verbosity: Verbosity,
    ) -> Result<Input> {
        let input = flags.parse(self.bytes()?, sketch);
        let input = input.map_err(|error| error.in_file(self.name()))?;
        if verbosity == Verbosity::Normal
            && let Some(summary) = input.summary()
        {
            let summary = summary.spelled(as_flag);
            console::remark(format_args!("{}: {}", shown(self.name()), summary.as_str()));
        }
        for warning in input.warnings() {
            console::pass_on(self.name(), warning);
        }
        Ok(input.read_from(self.file()))
    }

    pub fn say_it_is_empty(&self) {
        let name = shown(self.name());
        console::remark(format_args!("{name} holds no case, so there is nothing to draw"));
    }
}
