//! Errors and warnings: what is wrong, where, and how to mend it.

use std::fmt;
use std::io;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::phrase::{kebab_case, printable};

/// The result of anything in gridfig that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A puzzle file, theme, font, image or manifest is malformed.
    Input,
    /// The options are out of range, contradict each other or do not suit the input.
    Options,
    /// A stated limit would be passed.
    Limit,
    /// Reading or writing failed.
    Io,
}

/// The flag, or the key of `gridfig.toml`, that an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some are only the command's"))]
pub(crate) enum Flag {
    Add,
    Answer,
    Blank,
    Caption,
    Case,
    Cell,
    Columns,
    Crop,
    Delay,
    Dpi,
    Font,
    Format,
    Header,
    Hide,
    Input,
    Junit,
    Lines,
    Mark,
    Name,
    Neighbours,
    Only,
    Output,
    Puzzle,
    Report,
    Scale,
    Sheet,
    Sketch,
    Spin,
    Split,
    Step,
    Steps,
    Strict,
    Teeth,
    TextSize,
    Theme,
    Tiling,
    Title,
    Together,
    View,
    Watch,
    Width,
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&kebab_case(self))
    }
}

/// A failure with its place, its cause and its likely mend. Print it to see them all.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    file: Option<String>,
    case: Option<usize>,
    excerpt: Option<Excerpt>,
    flag: Option<Flag>,
    /// It is only ever read, so a panic cannot leave it half changed.
    io: Option<Arc<AssertUnwindSafe<io::Error>>>,
}

/// The part of a line that an error points at.
#[derive(Clone)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    after: String,
    /// The line as it stands in the file, unless it is long.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command looks it up"))]
    whole: Option<String>,
}

/// How many characters of a long line are shown on each side of the pointer.
const CONTEXT: usize = 50;

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            help: None,
            file: None,
            case: None,
            excerpt: None,
            flag: None,
            io: None,
        }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// Blames a flag, so that `gridfig.toml` can point at the key.
    pub(crate) fn option(flag: Flag, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Options, message).blaming(flag)
    }

    pub(crate) fn io(action: &str, path: &Path, cause: io::Error) -> Self {
        let message = format!("cannot {action} {}: {cause}", path.display());
        let mut error = Self::new(ErrorKind::Io, message);
        error.0.io = Some(Arc::new(AssertUnwindSafe(cause)));
        error
    }

    /// A fault in a TOML file, pointing at its place.
    pub(crate) fn toml(text: &str, cause: &toml::de::Error) -> Self {
        let offset = cause.span().map_or(0, |span| span.start);
        Self::input(cause.message().trim_end().replace("unknown field", "unknown key"))
            .at_offset(text, offset)
    }

    pub(crate) fn blaming(mut self, flag: Flag) -> Self {
        self.0.flag = Some(flag);
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a help, unless the error has a better one.
    pub(crate) fn or_help(mut self, help: &str) -> Self {
        self.0.help.get_or_insert_with(|| help.to_owned());
        self
    }

    /// Names the file, unless the error already lies in another.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        if self.0.kind != ErrorKind::Io || self.0.excerpt.is_some() {
            self.0.file.get_or_insert_with(|| file.display().to_string());
        }
        self
    }

    pub(crate) fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Points at a byte of one line.
    pub(crate) fn at(mut self, line: usize, text: &str, offset: usize) -> Self {
        let whole = (text.len() <= 20 * CONTEXT).then(|| text.to_owned());
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", &before[cut..]),
            None => before.to_owned(),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &after[..cut]),
            None => after.to_owned(),
        };
        self.0.excerpt = Some(Excerpt {
            line,
            column,
            before: printable(&before),
            after: printable(&after),
            whole,
        });
        self
    }

    /// Points at a byte of a whole text.
    pub(crate) fn at_offset(self, text: &str, offset: usize) -> Self {
        let offset = text.floor_char_boundary(offset);
        let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        self.at(text[..start].matches('\n').count() + 1, line, offset - start)
    }

    /// Moves the error to a byte of a settings file that holds the faulty line.
    #[cfg(feature = "cli")]
    pub(crate) fn moved_to(mut self, file: &Path, text: &str, offset: usize) -> Self {
        self.0.file = Some(file.display().to_string());
        self.at_offset(text, offset)
    }

    /// Moves the error to the line of a settings file that asked for the impossible.
    #[cfg(feature = "cli")]
    pub(crate) fn caused_at(mut self, file: &Path, text: &str, offset: usize) -> Self {
        if self.0.excerpt.is_some() {
            return self;
        }
        let case = self.0.case.take().map(|case| format!("case {case}: ")).unwrap_or_default();
        let input = self.0.file.replace(file.display().to_string()).map(|input| input + ": ");
        self.0.message = input.unwrap_or_default() + &case + &self.0.message;
        self.at_offset(text, offset)
    }

    /// The cause in one line, without its place or its mend.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    #[cfg(feature = "cli")]
    pub(crate) fn blamed_flag(&self) -> Option<Flag> {
        self.0.flag
    }

    #[cfg(feature = "cli")]
    pub(crate) fn faulty_line(&self) -> Option<&str> {
        self.0.excerpt.as_ref()?.whole.as_deref()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io.as_ref().map(|cause| cause.kind())
    }

    /// The likely mend, if gridfig knows one.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The case at fault, counting from 1.
    pub fn case(&self) -> Option<usize> {
        self.0.case
    }

    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The column at fault, counting characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, help, file, case, excerpt, .. } = &*self.0;
        let file = file.as_deref().map(printable);
        let spot = match (file, excerpt) {
            (Some(file), Some(at)) => Some(format!("{file}:{}:{}", at.line, at.column)),
            (None, Some(at)) => Some(format!("line {}, column {}", at.line, at.column)),
            (file, None) => file,
        };
        if let Some(spot) = spot {
            write!(f, "{spot}: ")?;
        }
        if let Some(case) = case {
            write!(f, "case {case}: ")?;
        }
        f.write_str(&printable(message))?;
        if let Some(Excerpt { line, before, after, .. }) = excerpt {
            write!(f, "\n{line:>5} | {before}{after}")?;
            let gutter = line.to_string().len().max(5);
            write!(f, "\n{:gutter$} | {:indent$}^", "", "", indent = before.width())?;
        }
        if let Some(help) = help {
            write!(f, "\n  help: {}", printable(help))?;
        }
        Ok(())
    }
}

// `unwrap` and `main` print with `Debug`, and their reader wants the pointer too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    /// The system's error, where reading or writing failed.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        let AssertUnwindSafe(cause) = self.0.io.as_deref()?;
        Some(cause)
    }
}

/// Something that gridfig worked around, and that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    line: Option<usize>,
    message: String,
}

impl Warning {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(crate) fn on_line(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    /// The input's line that the warning is about, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&printable(&self.message))
    }
}
