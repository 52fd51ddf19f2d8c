//! Reads the items of a format from one source.

use super::scope::{Position, Scope, record_of, unless_lacking};
use super::store::{LACKING, Records};
use super::words::{Span, Words};
use crate::input::plain::for_each_character;
use crate::model::{Error, Message, Result, grouped, message};
use crate::sketch::syntax::{
    Expression, Item, ItemKind, Length, LineAddress, Named, ParsedSketch, Read, SourceText,
};

const MAX_WORDS: u64 = 10_000_000;
/// The largest grid has nearly as many characters.
const MAX_CHARACTERS: usize = 20_000_000;
/// Advice on a source that ends too soon goes by this many of its last bytes.
const BYTES_FOR_ADVICE: usize = 200;

/// Whether a case goes on after an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    GoesOn,
    CaseEnds,
}

pub(super) struct Reader<'a> {
    pub sketch: &'a ParsedSketch,
    pub records: &'a mut Records,
    pub read: &'a Read,
    pub source: &'a SourceText,
    pub words: Words<'a>,
    pub position: Position,
    /// A record that reads no word counts as one, or a false count would have no end.
    word_count: u64,
    line_count: u64,
    /// The records that have been begun, from the outermost.
    open: Vec<OpenRecord>,
    /// What suggests that the format has left out a field.
    pub doubt: Option<Message>,
}

struct OpenRecord {
    index: u32,
    /// How many its list should have, if that is known.
    count: Option<u64>,
    /// Whether its list keeps to one line.
    is_on_one_line: bool,
    words_before: u64,
}

impl<'a> Reader<'a> {
    /// It has nothing to read until it is given words.
    pub fn new(
        sketch: &'a ParsedSketch,
        records: &'a mut Records,
        read: &'a Read,
        source: &'a SourceText,
    ) -> Self {
        Self {
            sketch,
            records,
            read,
            source,
            words: Words::new(source.text(), 0..0, false),
            position: Position::new(1, read.address, 0),
            word_count: 0,
            line_count: 0,
            open: Vec::new(),
            doubt: None,
        }
    }

    /// Reads the items of one case, or those before the cases.
    pub fn read_case(&mut self, items: &[Item]) -> Result<Flow> {
        self.open.clear();
        self.items(items)
    }

    fn items(&mut self, items: &[Item]) -> Result<Flow> {
        for item in items {
            if self.item(item)? == Flow::CaseEnds {
                return Ok(Flow::CaseEnds);
            }
        }
        Ok(Flow::GoesOn)
    }

    fn item(&mut self, item: &Item) -> Result<Flow> {
        match item.kind {
            ItemKind::Word { field } => {
                let span = self.word(item, field)?;
                self.store(field, span);
            }
            ItemKind::WordIfOnLine { field } => {
                let span =
                    if self.words.has_word_on_line() { self.word(item, field)? } else { LACKING };
                self.store(field, span);
            }
            ItemKind::Characters { field, list } => self.characters(item, field, list)?,
            ItemKind::List { list, ref length, ref items } => {
                return self.list(item, list, length, items);
            }
            ItemKind::RestOfLine => self.words.end_line(),
            ItemKind::Unless(ref phrase) if self.words.take_phrase(phrase) => {
                return Ok(Flow::CaseEnds);
            }
            ItemKind::Unless(_) => {}
        }
        Ok(Flow::GoesOn)
    }

    fn store(&mut self, field: Option<usize>, span: Span) {
        if let Some(field) = field {
            self.records.columns[field].spans.push(span);
        }
    }

    fn word(&mut self, item: &Item, field: Option<usize>) -> Result<Span> {
        let keeps_to_line = self.open.iter().any(|record| record.is_on_one_line);
        if keeps_to_line && !self.words.has_word_on_line() {
            return Err(self.ends_before("the line", item, field));
        }
        let Some(word) = self.words.next() else {
            return Err(self.ends_before(&self.read.source.source.describe(), item, field));
        };
        self.line_count += u64::from(word.starts_line);
        self.count_word(item.address, item.offset)?;
        Ok(word.span)
    }

    fn count_word(&mut self, address: LineAddress, offset: usize) -> Result<()> {
        self.word_count += 1;
        if self.word_count <= MAX_WORDS {
            return Ok(());
        }
        let cause = format!("this is past the limit of {} words or records", grouped(MAX_WORDS));
        Err(self.fault(Error::limit(cause), address, offset))
    }

    fn characters(&mut self, item: &Item, field: usize, list: usize) -> Result<()> {
        let text = self.source.text();
        let word = self.word(item, Some(field))?.in_text(text);
        let spans = &mut self.records.columns[field].spans;
        for_each_character(word, |character| {
            let start = character.as_ptr().addr() - text.as_ptr().addr();
            if spans.len() <= MAX_CHARACTERS {
                spans.push(Span::of(start..start + character.len()));
            }
        });
        let end = spans.len();
        if end > MAX_CHARACTERS {
            let cause = format!("this is past the limit of {} characters", grouped(MAX_CHARACTERS));
            return Err(self.fault(Error::limit(cause), item.address, item.offset));
        }
        self.records.begin_run(list);
        let run = self.records.last_run(list);
        run.end = end as u32;
        run.is_whole = true;
        Ok(())
    }

    fn list(&mut self, item: &Item, list: usize, length: &Length, items: &[Item]) -> Result<Flow> {
        self.records.begin_run(list);
        let mut count = None;
        match length {
            Length::Counted(expression) => match self.count(expression, item.address)? {
                Some(counted) => count = Some(counted),
                // A list whose count is lacking is lacking too.
                None => return Ok(Flow::GoesOn),
            },
            Length::ToLineEnd => self.choose_line(item)?,
            Length::ToSourceEnd => {}
        }
        let is_on_one_line = matches!(length, Length::ToLineEnd);
        let mut index = 0;
        while self.has_record(length, index, count) {
            self.records.last_run(list).end += 1;
            let record = OpenRecord { index, count, is_on_one_line, words_before: self.word_count };
            if self.record(item, record, items)? == Flow::CaseEnds {
                return Ok(Flow::CaseEnds);
            }
            index += 1;
        }
        self.records.last_run(list).is_whole = true;
        Ok(Flow::GoesOn)
    }

    /// A list to the line's end keeps to the line of a record that has begun. Any other takes the
    /// line of the next word.
    fn choose_line(&mut self, item: &Item) -> Result<()> {
        if self.open.last().is_some_and(|record| record.words_before < self.word_count) {
            return Ok(());
        }
        if self.words.peek().is_none() {
            return Err(self.ends_before(
                &self.read.source.source.describe(),
                item,
                first_field(item),
            ));
        }
        self.words.begin_line();
        Ok(())
    }

    fn has_record(&self, length: &Length, index: u32, count: Option<u64>) -> bool {
        match length {
            Length::Counted(_) => Some(index.into()) < count,
            Length::ToSourceEnd => self.words.peek().is_some(),
            Length::ToLineEnd if index == 0 => self.words.has_word_on_line(),
            Length::ToLineEnd => self.words.peek().is_some_and(|word| !word.starts_line),
        }
    }

    fn record(&mut self, list: &Item, record: OpenRecord, items: &[Item]) -> Result<Flow> {
        let first = self.words.peek();
        let lines_before = self.line_count;
        let position_before = self.words.position();
        let words_before = record.words_before;
        let is_counted = record.count.is_some();
        self.position.levels[self.open.len()] = record.index;
        self.open.push(record);
        let flow = self.items(items)?;
        if self.words.position() == position_before && !is_counted {
            let error = Error::input("a record reads no word here, so its list would have no end");
            return Err(self.fault(
                error.with_help("give it a field that is always there"),
                list.address,
                list.offset,
            ));
        }
        if self.word_count == words_before {
            self.count_word(list.address, list.offset)?;
        }
        if let Some(first) =
            first.filter(|first| !first.starts_line && self.line_count > lines_before)
        {
            self.doubt_record(first.span);
        }
        self.open.pop();
        Ok(flow)
    }

    fn doubt_record(&mut self, first_word: Span) {
        if self.doubt.is_some() {
            return;
        }
        let line = self.source.line_at(first_word.start as usize).number;
        let source =
            self.source.name().cloned().unwrap_or(self.read.source.source.describe().into());
        self.doubt = Some(message!(
            self.name_record(),
            format!(" starts within line {line} of "),
            source,
            " and runs on to the next, so the format has probably left out a field"
        ));
    }

    /// `None` if a field that it names is lacking.
    pub fn count(&mut self, expression: &Expression, address: LineAddress) -> Result<Option<u64>> {
        self.position.address = address;
        let mut scope =
            Scope { sketch: self.sketch, records: self.records, position: &mut self.position };
        let error = match unless_lacking(scope.whole(expression, "a count")) {
            Ok(Some(count @ ..0)) => {
                let error = Error::input(format!("this count is {count}, but cannot be negative"));
                scope.place(error.with_help("check the order of the fields"), expression.offset)
            }
            Ok(count) => return Ok(count.map(i64::unsigned_abs)),
            Err(error) => error,
        };
        let error = scope.with_source_of(error, &Named::by([expression]).fields);
        Err(self.in_record(error))
    }

    fn ends_before(&self, what: &str, item: &Item, field: Option<usize>) -> Error {
        let name = field.map_or("_", |field| &self.sketch.fields.all[field].name);
        let error = Error::input(format!("{what} ends before `{name}`"));
        let is_comma_list = |three: &[u8]| matches!(three, [b'0'..=b'9', b',' | b';', b'0'..=b'9']);
        let latest = self.source.text().as_bytes()[..self.words.position()].windows(3).rev();
        let has_commas = latest.take(BYTES_FOR_ADVICE).any(is_comma_list);
        let help = if has_commas && !self.read.is_of_numbers {
            "only spaces part words; `read numbers …` passes over commas too"
        } else {
            "check that the format has the file's fields, and that the counts are right"
        };
        self.fault(error.with_help(help), item.address, item.offset)
    }

    /// Points an error at the end of what has been read, and at a byte of the format.
    pub fn fault(&self, error: Error, address: LineAddress, offset: usize) -> Error {
        let error = self.source.place_at(self.in_record(error), self.words.position());
        error.also_showing(self.sketch.excerpt(address, offset))
    }

    fn in_record(&self, mut error: Error) -> Error {
        if !self.open.is_empty() {
            error = error.and_cause(format!(" ({})", self.name_record()));
        }
        match &self.doubt {
            Some(doubt) => error.with_help(doubt.clone()),
            None => error,
        }
    }

    /// The open records, from the innermost.
    fn name_record(&self) -> String {
        let name = |record: &OpenRecord| match record.count {
            Some(count) => record_of(record.index, count),
            None => format!("record {}", grouped(record.index + 1)),
        };
        self.open.iter().rev().map(name).collect::<Vec<String>>().join(" in ")
    }
}

fn first_field(item: &Item) -> Option<usize> {
    match &item.kind {
        ItemKind::Word { field } | ItemKind::WordIfOnLine { field } => *field,
        ItemKind::Characters { field, .. } => Some(*field),
        ItemKind::List { items, .. } => items.iter().find_map(first_field),
        ItemKind::RestOfLine | ItemKind::Unless(_) => None,
    }
}
