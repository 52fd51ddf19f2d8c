//! A whole sketch: its texts, its statements and the files that they read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::parse;
use super::source_text::SourceText;
use super::statement::{LineAddress, SourceName, Statement, Verb};
use super::words::SyntaxError;
use crate::host::read_file;
use crate::input::{Lines, decode};
use crate::model::{Error, Result, Setting, Warning};

const MAX_BYTES: usize = 16 << 20;
/// A legend lists this many labels.
const MAX_LABELS: usize = 100;

/// What to draw on a grid, one line for each thing. `docs/sketches.md` describes the language.
///
/// ```
/// use gridfig::{Figure, GridReader, Options, Sketch};
///
/// let maze = GridReader::new().parse("S.#\n#.G\n")?.case(1)?;
/// let sketch = Sketch::parse("icon @S disc blue\nroute @S @G")?;
/// assert!(Figure::new(&maze, &Options::new().sketch(&sketch))?.warnings().is_empty());
/// # Ok::<(), gridfig::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sketch {
    pub(crate) text: Arc<[u8]>,
}

impl Sketch {
    /// Checks the lines. Their places are checked, and their sources read, when a figure is made.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = contents.as_ref();
        ParsedSketch::default().add(Setting::Sketch, None, bytes, Path::new(""))?;
        Ok(Self { text: bytes.into() })
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

/// One text of a sketch: its file, or the lines that were added to it.
struct SketchText {
    flag: Setting,
    text: SourceText,
}

#[derive(Default)]
pub(crate) struct ParsedSketch {
    parts: Vec<SketchText>,
    pub(crate) statements: Vec<Statement>,
    /// Each distinct label, with the first statement that has it.
    pub(crate) labels: BTreeMap<String, usize>,
    pub(crate) files: BTreeMap<PathBuf, SourceText>,
}

impl ParsedSketch {
    /// Appends a text. Its sources' paths start from `folder`.
    pub fn add(
        &mut self,
        flag: Setting,
        name: Option<&Path>,
        bytes: &[u8],
        folder: &Path,
    ) -> Result<()> {
        let size =
            bytes.len() + self.parts.iter().map(|part| part.text.text().len()).sum::<usize>();
        if size > MAX_BYTES {
            let cause = format!("the sketch is larger than the limit of {} MiB", MAX_BYTES >> 20);
            let error = Error::limit(cause).with_help("put its data in a source").blaming(flag);
            return Err(name.into_iter().fold(error, Error::in_file));
        }
        let text: Arc<str> = decode(bytes).into();
        let part = self.parts.len();
        self.parts.push(SketchText { flag, text: SourceText::new(name, Arc::clone(&text)) });
        // `case` holds to the end of its own text, so added lines serve every case.
        let mut cases = None;
        for line in Lines::new(&text).filter(|line| !line.trimmed().starts_with("```")) {
            let origin = LineAddress { part, line: line.number };
            let parsed = parse::statement(line.text, origin, folder);
            let Some(mut statement) = parsed.map_err(|slip| self.error(origin, slip))? else {
                continue;
            };
            if statement.verb == Verb::Case {
                cases = statement.cases;
                continue;
            }
            statement.cases = cases.clone();
            self.add_label(&statement)?;
            self.statements.push(statement);
        }
        Ok(())
    }

    fn add_label(&mut self, statement: &Statement) -> Result<()> {
        let Some(label) = &statement.label else { return Ok(()) };
        self.labels.entry(label.clone()).or_insert(self.statements.len());
        if self.labels.len() > MAX_LABELS {
            let error = Error::limit(format!("this is past the limit of {MAX_LABELS} labels"));
            return Err(self.place(error, statement.origin, statement.offset));
        }
        Ok(())
    }

    /// Reads the files that the lines name.
    pub fn load_files(&mut self) -> Result<()> {
        for statement in &self.statements {
            for excerpt in statement.excerpts() {
                let SourceName::File(path) = &excerpt.value.source else { continue };
                if self.files.contains_key(path) {
                    continue;
                }
                let bytes = read_file(path).map_err(|error| {
                    let help = "a source is {input}, {answer}, or a path from the file that holds this line";
                    self.place(error.or_help(help), statement.origin, excerpt.offset)
                })?;
                self.files.insert(path.clone(), SourceText::new(Some(path), decode(&bytes).into()));
            }
        }
        Ok(())
    }

    /// The files that the lines read, each with its fingerprint.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.files.iter().map(|(path, source)| (path.as_path(), source.fingerprint()))
    }

    /// The first statement with the label that this one has, so that they share an entry.
    pub(crate) fn first_labelled(&self, statement: usize) -> usize {
        self.statements[statement].label.as_ref().map_or(statement, |label| self.labels[label])
    }

    pub fn reads_answer(&self) -> bool {
        self.statements.iter().any(reads_answer)
    }

    pub(crate) fn error(&self, origin: LineAddress, slip: SyntaxError) -> Error {
        self.place(Error::input(slip.cause).with_help(slip.help), origin, slip.offset)
    }

    /// Points an error at a byte of a line.
    pub(crate) fn place(&self, error: Error, origin: LineAddress, offset: usize) -> Error {
        let SketchText { flag, text } = &self.parts[origin.part];
        text.place(error.blaming(*flag), origin.line, offset)
    }

    /// `maze.sketch:3`
    pub(crate) fn spot(&self, origin: LineAddress) -> String {
        let name = self.parts[origin.part].text.name();
        format!("{}:{}", name.unwrap_or(Path::new("the sketch")).display(), origin.line)
    }

    pub(crate) fn warning(&self, origin: LineAddress, message: &str) -> Warning {
        Warning::new(format!("{}: {message}", self.spot(origin)))
    }

    /// The word that starts at a byte of a line.
    pub(crate) fn word_at(&self, origin: LineAddress, offset: usize) -> &str {
        let line = self.parts[origin.part].text.line(origin.line).map_or("", |line| line.text);
        line[offset..].split_whitespace().next().unwrap_or_default()
    }
}

pub(crate) fn reads_answer(statement: &Statement) -> bool {
    statement.excerpts().iter().any(|excerpt| excerpt.value.source == SourceName::Answer)
}
