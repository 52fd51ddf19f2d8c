//! Goes through a sketch's reads, and lines their cases up with the input's.

use std::ops::Range;
use std::sync::Arc;

use super::given::GivenField;
use super::reader::{Flow, Reader};
use super::store::{Lack, Outcome, Records};
use super::words::Words;
use crate::model::{Error, Result, counted, grouped};
use crate::sketch::syntax::{Cases, Item, LineSpan, ParsedSketch, Read, SourceName, SourceText};

const MAX_CASES: usize = 1_000_000;
const NOT_REACHED: &str = "the answer could not be read as far as this case";

/// The sources, as reading needs them.
pub(crate) trait Texts {
    /// `None` if it is the answer, and there is none.
    fn of_read(&self, read: &Read) -> Result<Option<Arc<SourceText>>>;

    /// The bytes of the lines that a read names in a case, counting from 1.
    fn bytes(&self, read: &Read, source: &SourceText, case: usize) -> Result<Range<usize>>;

    /// Whether the answer may be a team's, so that its faults are only noted.
    fn notes_answer_faults(&self) -> bool;
}

/// One read, on its way through the cases.
struct Pass<'a> {
    reader: Reader<'a>,
    index: usize,
    texts: &'a dyn Texts,
    outcome: Outcome,
}

impl Records {
    /// `found_cases` is how many cases the input has, unless a read is to say so.
    pub fn read(
        sketch: &ParsedSketch,
        given: &[GivenField],
        texts: &dyn Texts,
        found_cases: Option<usize>,
        base: i32,
    ) -> Result<Self> {
        let mut records = Self::empty(&sketch.fields, sketch.reads.len(), base);
        for (field, value) in given.iter().enumerate() {
            value.store(field, &sketch.fields.all[field].lists, &mut records);
        }
        let first_with_cases = || sketch.reads.iter().position(|read| read.cases.is_some());
        let giver =
            sketch.read_of_input().or_else(first_with_cases).filter(|_| found_cases.is_none());
        let mut case_count = if giver.is_some() { None } else { Some(found_cases.unwrap_or(1)) };

        // A read that starts anew in each case has to wait for the one that gives the cases.
        let waits = |&index: &usize| Some(index) < giver && sketch.reads[index].starts_anew;
        let (later, sooner): (Vec<usize>, Vec<usize>) =
            (0..sketch.reads.len()).partition(|index| waits(index) || Some(*index) > giver);
        for index in sooner.into_iter().chain(later) {
            let cases_read = records.read_one(sketch, index, texts, case_count)?;
            if Some(index) == giver {
                case_count = Some(cases_read);
            }
        }
        records.case_count = case_count.unwrap_or(1);
        records.warn_of_shared_answer(sketch);
        Ok(records)
    }

    /// Returns how many cases the source has.
    fn read_one(
        &mut self,
        sketch: &ParsedSketch,
        index: usize,
        texts: &dyn Texts,
        case_count: Option<usize>,
    ) -> Result<usize> {
        let read = &sketch.reads[index];
        let Some(source) = texts.of_read(read)? else {
            self.outcomes[index].stop = Some((0, Lack::NoAnswer));
            return Ok(1);
        };
        for (column, field) in self.columns.iter_mut().zip(&sketch.fields.all) {
            if field.holder.read == Some(index) {
                column.source = Arc::clone(&source);
            }
        }
        let reader = Reader::new(sketch, self, read, &source);
        let mut pass = Pass { reader, index, texts, outcome: Outcome::default() };
        let cases_read = if read.starts_anew {
            pass.read_for_each_case(case_count.unwrap_or(1))?
        } else {
            pass.read_through(case_count)?
        };
        let outcome = Outcome { doubt: pass.reader.doubt, ..pass.outcome };
        if let Some(doubt) = &outcome.doubt {
            self.warnings.push(sketch.warning(read.address, doubt.clone()));
        }
        // A list of any length reads an empty file too, such as a program leaves when it fails.
        let lacks_nothing = outcome.stop.is_none() && outcome.lacks.is_empty();
        if lacks_nothing && source.is_blank() {
            let doubt = format!("{} is empty, so it has no records", read.source.source.describe());
            self.warnings.push(sketch.warning(read.address, doubt));
        }
        self.outcomes[index] = outcome;
        Ok(cases_read)
    }

    fn warn_of_shared_answer(&mut self, sketch: &ParsedSketch) {
        for (read, outcome) in sketch.reads.iter().zip(&self.outcomes) {
            let is_shared = read.source.source == SourceName::Answer
                && read.cases.is_none()
                && matches!(read.source.lines, LineSpan::Numbered { .. });
            if is_shared && self.case_count > 1 && outcome.stop.is_none() {
                let cases = counted(self.case_count, "case");
                let doubt = format!(
                    "the input has {cases}, and each gets the start of the answer; \
                     to read it case by case, start the format with `cases:`"
                );
                self.warnings.push(sketch.warning(read.address, doubt));
            }
        }
    }
}

impl Pass<'_> {
    fn is_answer(&self) -> bool {
        self.reader.read.source.source == SourceName::Answer
    }

    /// Takes up the lines that the read names in a case, counting from 0.
    fn open(&mut self, case: usize) -> Result<()> {
        let Reader { read, source, .. } = self.reader;
        let bytes = self.texts.bytes(read, source, case + 1)?;
        self.reader.words = Words::new(source.text(), bytes, read.is_of_numbers);
        Ok(())
    }

    fn read_case(&mut self, case: usize, items: &[Item]) -> Result<Flow> {
        self.reader.position.case = case;
        let flow = self.reader.read_case(items);
        if !matches!(flow, Ok(Flow::GoesOn)) {
            self.reader.records.close_case(&self.reader.sketch.fields, self.index, case);
        }
        flow
    }

    /// Fails, unless the fault only means that the answer is empty or a team's.
    fn tolerate(&self, error: Error) -> Result<Lack> {
        if !self.is_answer() {
            return Err(error);
        }
        if self.reader.source.is_blank() {
            return Ok(Lack::EmptyAnswer);
        }
        if !self.texts.notes_answer_faults() {
            return Err(error);
        }
        Ok(Lack::Fault(error.message().to_owned()))
    }

    fn read_for_each_case(&mut self, case_count: usize) -> Result<usize> {
        let Reader { read, source, .. } = self.reader;
        for case in 0..case_count {
            if self.is_answer()
                && read.source.lines == LineSpan::OfCase
                && case >= source.line_count()
            {
                self.outcome.stop = Some((case, Lack::FewerCases(case)));
                break;
            }
            if let Err(error) = self.open(case).and_then(|()| self.read_case(case, &read.head)) {
                self.reader.records.close_case(&self.reader.sketch.fields, self.index, case);
                self.outcome.lacks.insert(case, self.tolerate(error.in_case(case + 1))?);
            }
        }
        Ok(case_count)
    }

    /// Returns how many cases the source has. `wanted` is how many the input has, if that is known.
    fn read_through(&mut self, wanted: Option<usize>) -> Result<usize> {
        let read = self.reader.read;
        let mut cases_read = 0;
        if let Err(error) = self.read_head_and_cases(wanted, &mut cases_read) {
            let lack = self.tolerate(error)?;
            if read.cases.is_some() && matches!(lack, Lack::Fault(_)) {
                self.outcome.lacks.insert(cases_read, lack);
                self.outcome.stop = Some((cases_read + 1, Lack::Fault(NOT_REACHED.to_owned())));
            } else {
                self.outcome.stop = Some((0, lack));
            }
            cases_read += 1;
        }
        Ok(if read.cases.is_some() { cases_read } else { 1 })
    }

    /// `done` counts the cases that have been read whole.
    fn read_head_and_cases(&mut self, wanted: Option<usize>, done: &mut usize) -> Result<()> {
        let read = self.reader.read;
        self.open(0)?;
        let flow = self.read_case(0, &read.head)?;
        let Some(cases) = read.cases.as_ref().filter(|_| flow == Flow::GoesOn) else {
            return Ok(());
        };
        let stated = match &cases.count {
            Some(count) => Some(self.reader.count(count, cases.address)?.unwrap_or(0)),
            None => None,
        };
        let has_count = stated.is_some() || wanted.is_some();
        let mut zeros_start = None;
        if read.source.source == SourceName::Input && read.head.is_empty() && !has_count {
            zeros_start = closing_zeros(self.reader.words.clone());
        }
        while wanted != Some(*done) && stated != Some(*done as u64) {
            let is_case = match self.reader.words.peek() {
                None if !has_count => false,
                // A case may need no word. If it does, the source has fewer cases.
                None if stated.is_none() || self.is_answer() => {
                    self.read_numbered(cases, *done, has_count).is_ok()
                }
                Some(next) if zeros_start.is_some_and(|start| next.span.start >= start) => {
                    self.read_unless_end_mark(cases, *done)
                }
                _ => {
                    self.read_numbered(cases, *done, has_count)?;
                    true
                }
            };
            if !is_case {
                break;
            }
            *done += 1;
        }
        self.check_enough(cases, wanted, *done)
    }

    /// Closing zeros on several lines may be an empty case and then the mark of the end. Returns
    /// whether there was such a case.
    fn read_unless_end_mark(&mut self, cases: &Cases, case: usize) -> bool {
        let has_more_lines = self.reader.words.clone().skip(1).any(|word| word.starts_line);
        has_more_lines
            && self.read_numbered(cases, case, false).is_ok()
            && self.reader.words.peek().is_some()
    }

    /// Reads one of several cases, counting from 0. Without a count, each must read a word.
    fn read_numbered(&mut self, cases: &Cases, case: usize, has_count: bool) -> Result<()> {
        let position_before = self.reader.words.position();
        self.read_case(case, &cases.items).map_err(|error| error.in_case(case + 1))?;
        let error = if case >= MAX_CASES {
            Error::limit(format!("this is past the limit of {} cases", grouped(MAX_CASES)))
        } else if !has_count && self.reader.words.position() == position_before {
            Error::input("a case reads no word here, so the cases would have no end")
                .with_help("write what each case holds after `cases:`")
        } else {
            return Ok(());
        };
        Err(self.reader.fault(error, cases.address, cases.offset))
    }

    /// Only the answer may have fewer cases than the input.
    fn check_enough(&mut self, cases: &Cases, wanted: Option<usize>, done: usize) -> Result<()> {
        if self.is_answer() {
            self.outcome.stop = Some((done, Lack::FewerCases(done)));
            return Ok(());
        }
        let Some(wanted) = wanted.filter(|&wanted| wanted > done) else { return Ok(()) };
        let source = self.reader.read.source.source.describe();
        let cause = format!("{source} has {}, but the input has {wanted}", counted(done, "case"));
        Err(self.reader.fault(Error::input(cause), cases.address, cases.offset))
    }
}

/// Where the words start that are all `0` or `-1` up to the end.
fn closing_zeros(mut words: Words<'_>) -> Option<u32> {
    let mut start = None;
    while let Some(word) = words.next() {
        if !matches!(words.text_of(word), "0" | "-1") {
            start = None;
        } else if start.is_none() {
            start = Some(word.span.start);
        }
    }
    start
}
