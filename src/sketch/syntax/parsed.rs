//! A whole sketch: its texts and their statements.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::action::Action;
use super::at::LineAddress;
use super::source_lines::SourceName;
use super::source_text::SourceText;
use super::statement::Statement;
use crate::input::{Lines, decode};
use crate::model::{Error, Hint, Message, Result, Setting, Warning, message};

const MAX_BYTES: usize = 16 << 20;
/// A legend lists this many labels.
const MAX_LABELS: usize = 100;

/// One text of a sketch: its file, or the lines that were added to it.
struct SketchText {
    /// The option that gave it.
    setting: Setting,
    lines: SourceText,
}

#[derive(Default)]
pub(crate) struct ParsedSketch {
    texts: Vec<SketchText>,
    /// A `case` line is not among them. It has been applied to those that follow it.
    pub statements: Vec<Statement>,
    /// Each distinct label, with the first statement that has it.
    pub labels: BTreeMap<String, usize>,
}

impl ParsedSketch {
    /// Appends a sketch's own text, and returns it. Its sources' paths start from its folder.
    pub fn add_file(&mut self, file: Option<&Path>, bytes: &[u8]) -> Result<&SourceText> {
        let folder = file.and_then(Path::parent).unwrap_or(Path::new(""));
        self.add(Setting::Sketch, file.map(|file| file.display().into()), bytes, folder)?;
        Ok(&self.texts[self.texts.len() - 1].lines)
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
        let earlier_bytes: usize = self.texts.iter().map(|text| text.lines.text().len()).sum();
        if earlier_bytes + bytes.len() > MAX_BYTES {
            let cause = format!("the sketch is larger than the limit of {} MiB", MAX_BYTES >> 20);
            let error = Error::limit(cause).with_help("put its data in a source").blaming(setting);
            return Err(match name {
                Some(name) => error.in_text(name),
                None => error,
            });
        }
        let text: Arc<str> = decode(bytes).into();
        self.texts.push(SketchText { setting, lines: SourceText::new(name, Arc::clone(&text)) });
        self.add_statements(&text, folder)
    }

    /// Parses the text that was added last.
    fn add_statements(&mut self, text: &str, folder: &Path) -> Result<()> {
        // `case` holds to the end of its own text, so added lines serve every case.
        let mut cases = None;
        for line in Lines::new(text) {
            // A sketch that was copied from Markdown may still have its fences.
            if line.trimmed().starts_with("```") {
                continue;
            }
            let address = LineAddress { text: self.texts.len() - 1, line: line.number };
            let parsed = Statement::parse(line.text, address, folder).map_err(|error| {
                self.place(Error::input(error.cause).with_help(error.help), address, error.offset)
            })?;
            let Some(mut statement) = parsed else { continue };
            if let Action::Case(picked) = statement.action {
                cases = picked;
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
            return Err(self.place(error, statement.address, statement.offset));
        }
        Ok(())
    }

    /// The first statement with the label that this one has, so that they share an entry.
    pub fn first_labelled(&self, statement: usize) -> usize {
        match &self.statements[statement].label {
            Some(label) => self.labels[label],
            None => statement,
        }
    }

    pub fn reads(&self, source: &SourceName) -> bool {
        self.statements.iter().any(|statement| statement.reads(source))
    }

    /// Points an error at a byte of a line.
    pub fn place(&self, error: Error, address: LineAddress, offset: usize) -> Error {
        let text = &self.texts[address.text];
        text.lines.place(error.blaming(text.setting), address.line, offset)
    }

    /// Names a line, as in `maze.sketch:3`.
    pub fn name_line(&self, address: LineAddress) -> Message {
        let name = self.texts[address.text].lines.name().cloned();
        message!(name.unwrap_or_else(|| "the sketch".into()), ":", address.line)
    }

    pub fn warning(&self, address: LineAddress, text: &str) -> Warning {
        Warning::new(message!(self.name_line(address), ": ", text))
    }

    /// The word that starts at a byte of a line.
    pub fn word_at(&self, address: LineAddress, offset: usize) -> &str {
        let Some(line) = self.texts[address.text].lines.line(address.line) else { return "" };
        line.text[offset..].split_whitespace().next().unwrap_or_default()
    }
}
