//! A whole sketch: its texts and their statements.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::action::Action;
use super::at::LineAddress;
use super::colouring::Colouring;
use super::error::SyntaxError;
use super::expression_reader::Names;
use super::fields::{Fields, Holder};
use super::format::Read;
use super::grammar::SurfaceKind;
use super::grid_line::GridLine;
use super::gridless_line::GridlessLine;
use super::read_line::add_read;
use super::source_text::SourceText;
use super::statement::Statement;
use super::template::Template;
use super::verb_line::{LineContext, VerbLine, parse_verb_line};
use super::words::{LineWord, split_words};
use crate::input::{Lines, decode};
use crate::model::{Error, Excerpt, Hint, Message, Ranges, Result, Setting, Warning, message};

const MAX_BYTES: usize = 16 << 20;
/// A legend lists this many labels.
pub(crate) const MAX_LABELS: usize = 100;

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
    /// By statement, what is filled in for each record.
    pub templates: BTreeMap<usize, Template>,
    /// Each distinct label that names no field, with the first statement that has it.
    pub labels: BTreeMap<Arc<str>, usize>,
    /// Each distinct way to colour by values, with the first statement that has it.
    colourings: FxHashMap<Arc<Colouring>, usize>,
    pub reads: Vec<Read>,
    pub fields: Fields,
    /// A sketch has at most one of these two.
    pub grid: Option<GridLine>,
    pub gridless: Option<GridlessLine>,
    pub has_search: bool,
    pub has_wording: bool,
    pub warnings: Vec<Warning>,
    /// The cases that the next line serves, unless it serves all.
    cases: Option<Arc<Ranges>>,
}

impl ParsedSketch {
    /// Declares a field that a program gives, in `depth` lists. It counts as read above all lines.
    pub fn add_given_field(&mut self, name: &str, depth: usize) -> Result<()> {
        let mut holder = Holder { list: None, read: None, is_per_case: false };
        for _ in 0..depth {
            holder.list = Some(self.fields.add_list(holder));
        }
        self.fields.add(name, holder).map_err(|cause| Error::option(Setting::Sketch, cause))?;
        Ok(())
    }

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
        self.cases = None;
        for line in Lines::new(text) {
            // A sketch that was copied from Markdown may still have its fences.
            if line.trimmed().starts_with("```") || line.trimmed().starts_with('#') {
                continue;
            }
            let address = LineAddress::new(self.texts.len() - 1, line.number);
            let parsed = self.add_line(line.text, address, folder).map_err(|error| {
                self.place(Error::input(error.cause).with_help(error.help), address, error.offset)
            })?;
            if let Some(parsed) = parsed {
                self.add_verb_line(parsed)?;
            }
        }
        Ok(())
    }

    /// Takes in a `read` line or a surface's, and returns any other.
    fn add_line(
        &mut self,
        text: &str,
        address: LineAddress,
        folder: &Path,
    ) -> Result<Option<VerbLine>, SyntaxError> {
        let mut words = split_words(text)?;
        let Some(keyword) = words.first().map(LineWord::keyword) else { return Ok(None) };
        let is_surface = ["grid", "plane", "graph"].contains(&keyword.as_str());
        if self.cases.is_some() && (keyword == "read" || is_surface) {
            let cause = format!("`{keyword}` serves every case, so it cannot follow `case`");
            return Err(words[0].error(cause, "move it up, or write `case all` above it"));
        }
        if keyword == "read" {
            add_read(text, &words, address, folder, &mut self.reads, &mut self.fields)?;
            return Ok(None);
        }
        let line = LineContext {
            text,
            address,
            folder,
            fields: &self.fields,
            is_below_read: self.has_read(),
            surface: self.surface(),
        };
        let verb = words.remove(0);
        if !is_surface {
            return parse_verb_line(line, &verb, words).map(Some);
        }
        if self.has_surface_line() {
            let cause = format!("this sketch already has a `{}` line", self.surface().noun());
            return Err(verb.error(cause, "keep one"));
        }
        if keyword == "grid" {
            self.grid = Some(GridLine::parse(line, &verb, &words)?);
            return Ok(None);
        }
        if self.statements.iter().any(|statement| statement.action.needs_surface()) {
            let cause =
                format!("`{keyword}` says what places are, so it cannot follow a line that draws");
            return Err(verb.error(cause, "move it up"));
        }
        let names = Names { fields: &self.fields, variables: &[] };
        self.gridless = Some(GridlessLine::parse(address, &verb, &words, names)?);
        Ok(None)
    }

    pub fn surface(&self) -> SurfaceKind {
        self.gridless.as_ref().map_or(SurfaceKind::Grid, GridlessLine::surface)
    }

    /// Fields that a program gives count as read.
    pub fn has_read(&self) -> bool {
        !self.reads.is_empty() || !self.fields.all.is_empty()
    }

    pub fn has_surface_line(&self) -> bool {
        self.grid.is_some() || self.gridless.is_some()
    }

    fn add_verb_line(&mut self, line: VerbLine) -> Result<()> {
        let VerbLine { mut statement, template, warnings } = line;
        if let Action::Case(picked) = statement.action {
            self.cases = picked;
            return Ok(());
        }
        for warning in warnings {
            self.warnings.push(self.warning(statement.address, &warning));
        }
        statement.cases = self.cases.clone();
        self.has_search |= statement.action.is_search();
        self.has_wording |= statement.action.has_wording();
        if let Some(label) = &statement.extras().label {
            self.labels.entry(Arc::clone(label)).or_insert(self.statements.len());
            self.check_label_count(self.labels.len(), &statement)?;
        }
        if let Some(colouring) =
            statement.extras().colouring.as_ref().filter(|colouring| colouring.by.is_some())
        {
            // A later line that chooses no colours has those of this one.
            let unchosen = Arc::new(Colouring { chosen: Vec::new(), ..(**colouring).clone() });
            for key in [Arc::clone(colouring), unchosen] {
                self.colourings.entry(key).or_insert(self.statements.len());
            }
        }
        self.templates.extend(template.map(|template| (self.statements.len(), template)));
        self.statements.push(statement);
        Ok(())
    }

    /// The first statement with the `by=` that this one has, so that they share their colours.
    pub fn first_coloured(&self, statement: usize) -> Option<usize> {
        self.colourings.get(self.statements[statement].extras().colouring.as_ref()?).copied()
    }

    /// Refuses a statement with which a sketch has `count` different labels, if that is too many.
    pub fn check_label_count(&self, count: usize, statement: &Statement) -> Result<()> {
        if count <= MAX_LABELS {
            return Ok(());
        }
        let error = Error::limit(format!("this is past the limit of {MAX_LABELS} labels"));
        Err(self.place(error, statement.address, statement.offset))
    }

    /// Points an error at a byte of a line.
    pub fn place(&self, error: Error, address: LineAddress, offset: usize) -> Error {
        let text = &self.texts[address.text()];
        text.lines.place(error.blaming(text.setting), address.line(), offset)
    }

    /// Shows a byte of a line beside an error in the data.
    pub fn excerpt(&self, address: LineAddress, offset: usize) -> Excerpt {
        self.texts[address.text()].lines.excerpt(address.line(), offset)
    }

    /// Names a line, as in `maze.sketch:3`.
    pub fn name_line(&self, address: LineAddress) -> Message {
        let name = self.texts[address.text()].lines.name().cloned();
        message!(name.unwrap_or_else(|| "the sketch".into()), ":", address.line())
    }

    pub fn warning(&self, address: LineAddress, text: impl Into<Message>) -> Warning {
        Warning::new(message!(self.name_line(address), ": ", text))
    }

    /// The word that starts at a byte of a line.
    pub fn word_at(&self, address: LineAddress, offset: usize) -> &str {
        let Some(line) = self.texts[address.text()].lines.line(address.line()) else { return "" };
        line.text[offset..].split_whitespace().next().unwrap_or_default()
    }
}
