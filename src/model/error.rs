//! Errors: what is wrong, where, and how to mend it.

use std::fmt;
use std::io;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::faulty_line::FaultyLine;
use super::message::{Message, message};
use super::phrase::printable;
use super::setting::Setting;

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

/// A failure with its place, its cause and its likely mend. Print it to see them all.
#[derive(Clone)]
pub struct Error(Box<ErrorDetails>);

#[derive(Clone)]
struct ErrorDetails {
    kind: ErrorKind,
    message: Message,
    help: Option<Message>,
    file: Option<Message>,
    case: Option<usize>,
    line: Option<FaultyLine>,
    /// Where a sketch and its data clash, the one of the two that is not at fault.
    other_place: Option<Excerpt>,
    setting: Option<Setting>,
    /// It is only ever read, so a panic cannot leave it half changed.
    io: Option<Arc<AssertUnwindSafe<io::Error>>>,
}

/// A place that an error shows besides its own.
#[derive(Clone)]
pub(crate) struct Excerpt {
    file: Option<Message>,
    line: FaultyLine,
}

impl Excerpt {
    /// `offset` is a byte of the line's text.
    pub fn new(file: Option<Message>, line: usize, text: &str, offset: usize) -> Self {
        Self { file, line: FaultyLine::new(line, text, offset) }
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(ErrorDetails {
            kind,
            message: message.into(),
            help: None,
            file: None,
            case: None,
            line: None,
            other_place: None,
            setting: None,
            io: None,
        }))
    }

    pub(crate) fn input(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// Blames an option, so that `gridfig.toml` can point at the key.
    pub(crate) fn option(setting: Setting, message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Options, message).blaming(setting)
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

    pub(crate) fn blaming(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a help, unless the error has a better one.
    pub(crate) fn or_help(mut self, help: &str) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    /// Puts more advice after the help that the error has.
    pub(crate) fn and_help(mut self, more: impl Into<Message>) -> Self {
        let help = match self.0.help.take() {
            Some(help) => message!(help, "; ", more),
            None => more.into(),
        };
        self.with_help(help)
    }

    /// Puts more words after the cause.
    pub(crate) fn and_cause(mut self, more: impl Into<Message>) -> Self {
        self.0.message = message!(self.0.message, more);
        self
    }

    /// Also shows another place, unless it already does.
    pub(crate) fn also_showing(mut self, other: Excerpt) -> Self {
        self.0.other_place.get_or_insert(other);
        self
    }

    pub(crate) fn has_other_place(&self) -> bool {
        self.0.other_place.is_some()
    }

    /// Names the file, unless the error already lies in another.
    pub(crate) fn in_file(self, file: &Path) -> Self {
        self.in_text(file.display())
    }

    /// Names the file, if there is one.
    pub(crate) fn in_file_if_any(self, file: Option<&Path>) -> Self {
        match file {
            Some(file) => self.in_file(file),
            None => self,
        }
    }

    /// Names the text at fault, which need not be a file.
    pub(crate) fn in_text(mut self, name: impl Into<Message>) -> Self {
        // A failure to read or write has its file in its message.
        if self.0.kind != ErrorKind::Io || self.0.line.is_some() {
            self.0.file.get_or_insert_with(|| name.into());
        }
        self
    }

    pub(crate) fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Points at a byte of one line.
    pub(crate) fn at(mut self, line: usize, text: &str, offset: usize) -> Self {
        self.0.line = Some(FaultyLine::new(line, text, offset));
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
        self.0.file = Some(file.display().into());
        self.at_offset(text, offset)
    }

    /// Moves the error to the line of a settings file that asked for the impossible.
    #[cfg(feature = "cli")]
    pub(crate) fn caused_at(mut self, file: &Path, text: &str, offset: usize) -> Self {
        if self.0.line.is_some() {
            return self;
        }
        if let Some(case) = self.0.case.take() {
            self.0.message = message!("case ", case, ": ", self.0.message);
        }
        if let Some(input) = self.0.file.take() {
            self.0.message = message!(input, ": ", self.0.message);
        }
        self.moved_to(file, text, offset)
    }

    /// The same error with its options in a front end's spelling.
    #[cfg(feature = "cli")]
    pub(crate) fn spelled(&self, spelling: super::Spelling) -> Self {
        let mut error = self.clone();
        error.0.message = self.0.message.spelled(spelling);
        error.0.help = self.0.help.as_ref().map(|help| help.spelled(spelling));
        error.0.file = self.0.file.as_ref().map(|file| file.spelled(spelling));
        if let Some(other) = &mut error.0.other_place {
            other.file = other.file.as_ref().map(|file| file.spelled(spelling));
        }
        error
    }

    /// The cause in one line, without its place or its mend.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn blamed_setting(&self) -> Option<Setting> {
        self.0.setting
    }

    #[cfg(feature = "cli")]
    pub(crate) fn faulty_line(&self) -> Option<&str> {
        self.0.line.as_ref()?.whole.as_deref()
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io.as_ref().map(|cause| cause.kind())
    }

    /// The likely mend, if gridfig knows one.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(Message::as_str)
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The name of the file at fault, to which the [`line`](Self::line) belongs.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_ref().map(Message::as_str)
    }

    /// The option at fault, as `gridfig.toml` names it, if one is blamed.
    pub fn setting(&self) -> Option<&'static str> {
        self.0.setting.map(Setting::key)
    }

    /// The case at fault, counting from 1.
    pub fn case(&self) -> Option<usize> {
        self.0.case
    }

    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line.as_ref().map(|line| line.number)
    }

    /// The column at fault, counting characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.line.as_ref().map(|line| line.column)
    }
}

fn name_place(file: Option<&Message>, line: Option<&FaultyLine>) -> Option<String> {
    let file = file.map(|file| printable(file.as_str()));
    let Some(FaultyLine { number, column, .. }) = line else { return file };
    Some(match file {
        Some(file) => format!("{file}:{number}:{column}"),
        None => format!("line {number}, column {column}"),
    })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ErrorDetails { message, help, file, case, line, other_place, .. } = &*self.0;
        if let Some(place) = name_place(file.as_ref(), line.as_ref()) {
            write!(f, "{place}: ")?;
        }
        if let Some(case) = case {
            write!(f, "case {case}: ")?;
        }
        f.write_str(&printable(message.as_str()))?;
        if let Some(line) = line {
            write!(f, "\n{line}")?;
        }
        if let Some(Excerpt { file, line }) = other_place
            && let Some(place) = name_place(file.as_ref(), Some(line))
        {
            write!(f, "\n  with {place}:\n{line}")?;
        }
        if let Some(help) = help {
            write!(f, "\n  help: {}", printable(help.as_str()))?;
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
