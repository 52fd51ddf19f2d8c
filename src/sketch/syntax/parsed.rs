//! A whole sketch: its texts, its statements and the files that they read.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use super::parse;
use super::source_text::SourceText;
use super::statement::{LineAddress, SourceName, Statement, Verb};
use super::words::SyntaxError;
use crate::input::{Lines, decode};
use crate::model::{Error, Hint, Message, Result, Setting, Warning, message};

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
        ParsedSketch::default().add_file(None, bytes)?;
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
    setting: Setting,
    text: SourceText,
}

#[derive(Default)]
pub(crate) struct ParsedSketch {
    parts: Vec<SketchText>,
    pub(crate) statements: Vec<Statement>,
    /// Each distinct label, with the first statement that has it.
    pub(crate) labels: BTreeMap<String, usize>,
}

impl ParsedSketch {
    /// Appends a sketch's own text, and returns it. Its sources' paths start from its folder.
    pub fn add_file(&mut self, file: Option<&Path>, bytes: &[u8]) -> Result<&SourceText> {
        let folder = file.and_then(Path::parent).unwrap_or(Path::new(""));
        self.add(Setting::Sketch, file.map(|file| file.display().into()), bytes, folder)?;
        Ok(&self.parts[self.parts.len() - 1].text)
    }

    /// Appends the lines of the `add` option. Their sources' paths start from `folder`.
    pub fn add_lines(&mut self, lines: &str, folder: &Path) -> Result<()> {
        self.add(Setting::Add, Some(Hint::TextOf(Setting::Add).into()), lines.as_bytes(), folder)
    }

    fn add(
        &mut self,
        setting: Setting,
        name: Option<Message>,
        bytes: &[u8],
        folder: &Path,
    ) -> Result<()> {
        let earlier_bytes: usize = self.parts.iter().map(|part| part.text.text().len()).sum();
        if earlier_bytes + bytes.len() > MAX_BYTES {
            let cause = format!("the sketch is larger than the limit of {} MiB", MAX_BYTES >> 20);
            let error = Error::limit(cause).with_help("put its data in a source").blaming(setting);
            return Err(match name {
                Some(name) => error.in_text(name),
                None => error,
            });
        }
        let text: Arc<str> = decode(bytes).into();
        let part = self.parts.len();
        self.parts.push(SketchText { setting, text: SourceText::new(name, Arc::clone(&text)) });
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
        let SketchText { setting, text } = &self.parts[origin.part];
        text.place(error.blaming(*setting), origin.line, offset)
    }

    /// Names a line, as in `maze.sketch:3`.
    pub fn spot(&self, origin: LineAddress) -> Message {
        let name = self.parts[origin.part].text.name().cloned();
        message!(name.unwrap_or_else(|| "the sketch".into()), ":", origin.line)
    }

    pub fn warning(&self, origin: LineAddress, text: &str) -> Warning {
        Warning::new(message!(self.spot(origin), ": ", text))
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
