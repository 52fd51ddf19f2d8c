//! Makes a read of a `read` line, and declares its fields.

use std::path::Path;

use super::at::{At, LineAddress};
use super::error::SyntaxError;
use super::expression::{Expression, ExpressionKind};
use super::expression_reader::Names;
use super::fields::{Fields, Holder, MAX_DEPTH};
use super::format::{Cases, Item, ItemKind, Length, Read};
use super::format_words::{Core, USAGE, WrittenItem, split_format, too_deep};
use super::source_lines::{LineSpan, SourceLines, parse_source};
use super::words::LineWord;
use crate::input::is_blank;

/// Declares the items of one line.
struct Declarer<'a> {
    fields: &'a mut Fields,
    address: LineAddress,
    read: usize,
    /// Whether a count has named something that differs from case to case.
    counts_by_case: bool,
}

/// Adds a read, or goes on with an earlier one of the same source. `words` start with the verb.
pub(super) fn add_read(
    line: &str,
    words: &[LineWord],
    address: LineAddress,
    folder: &Path,
    reads: &mut Vec<Read>,
    fields: &mut Fields,
) -> Result<(), SyntaxError> {
    let (fresh, format_start) = read_without_format(words, address, folder)?;
    let items = split_format(line, format_start)?;
    if items.is_empty() {
        return Err(SyntaxError::new(line.trim_end().len(), "`read` needs a format", USAGE));
    }
    let is_same =
        |read: &Read| read.source == fresh.source && read.is_of_numbers == fresh.is_of_numbers;
    let index = reads.iter().position(is_same).unwrap_or(reads.len());
    if index == reads.len() {
        reads.push(fresh);
    }
    let mut declarer = Declarer { fields, address, read: index, counts_by_case: false };
    for item in &items {
        declarer.add_to(&mut reads[index], item)?;
    }
    Ok(())
}

/// Also gives the byte at which the format starts.
fn read_without_format(
    words: &[LineWord],
    address: LineAddress,
    folder: &Path,
) -> Result<(Read, usize), SyntaxError> {
    let mut last = &words[0];
    let mut offset = last.offset;
    let mut source = SourceLines::WHOLE_INPUT;
    let mut rest = words[1..].iter().peekable();
    if let Some(&word) = rest.peek()
        && let Some(named) = parse_source(word, folder)?
    {
        source = named;
        offset = word.offset;
        last = word;
        rest.next();
    }
    let numbers = rest.next_if(|word| word.keyword() == "numbers");
    let read = Read {
        starts_anew: !matches!(source.lines, LineSpan::Numbered { .. }),
        source,
        address,
        offset,
        is_of_numbers: numbers.is_some(),
        head: Vec::new(),
        cases: None,
    };
    Ok((read, numbers.unwrap_or(last).end))
}

impl Declarer<'_> {
    fn add_to(&mut self, read: &mut Read, written: &WrittenItem<'_>) -> Result<(), SyntaxError> {
        if let Core::Cases = written.core {
            read.cases = Some(self.cases(read, written)?);
            return Ok(());
        }
        let is_per_case = read.starts_anew || read.cases.is_some();
        let holder = Holder { list: None, read: Some(self.read), is_per_case };
        let item = self.item(written, &written.counts, holder, 0)?;
        if let Some(cases) = &mut read.cases {
            cases.items.push(item);
            return Ok(());
        }
        read.head.push(item);
        if self.counts_by_case && !read.starts_anew {
            read.starts_anew = true;
            self.fields.make_per_case(self.read);
        }
        Ok(())
    }

    fn cases(&mut self, read: &Read, written: &WrittenItem<'_>) -> Result<Cases, SyntaxError> {
        let offset = written.offset;
        if read.cases.is_some() {
            let help = "for records within a case, write (x y)[n]";
            return Err(SyntaxError::new(offset, "this source has `cases` twice", help));
        }
        let count = written.counts.first().filter(|count| !count.value.is_empty());
        let count = count.map(|count| self.count(count, 0)).transpose()?;
        if read.starts_anew || self.counts_by_case {
            let cause = "what comes before `cases` already belongs to one case";
            return Err(SyntaxError::new(offset, cause, "put `cases:` first, or leave it out"));
        }
        Ok(Cases { count, address: self.address, offset, items: Vec::new() })
    }

    /// `counts` are those of the item's lists that are still to be made, and `depth` lists are open.
    fn item(
        &mut self,
        written: &WrittenItem<'_>,
        counts: &[At<&str>],
        holder: Holder,
        depth: usize,
    ) -> Result<Item, SyntaxError> {
        let kind = match counts.split_first() {
            Some((count, inner_counts)) => {
                self.list(written, count, inner_counts, holder, depth)?
            }
            None => self.single(written, holder)?,
        };
        Ok(Item { address: self.address, offset: written.offset, kind })
    }

    fn list(
        &mut self,
        written: &WrittenItem<'_>,
        count: &At<&str>,
        inner_counts: &[At<&str>],
        holder: Holder,
        depth: usize,
    ) -> Result<ItemKind, SyntaxError> {
        if depth == MAX_DEPTH {
            return Err(too_deep(count.offset));
        }
        let length = match count.value {
            "" => Length::ToSourceEnd,
            word if word.eq_ignore_ascii_case("line") => Length::ToLineEnd,
            _ => Length::Counted(self.count(count, depth)?),
        };
        let list = self.fields.add_list(holder);
        let inside = Holder { list: Some(list), ..holder };
        let mut items = Vec::new();
        match &written.core {
            Core::Record(members) if inner_counts.is_empty() => {
                for member in members {
                    items.push(self.item(member, &member.counts, inside, depth + 1)?);
                }
            }
            _ => items.push(self.item(written, inner_counts, inside, depth + 1)?),
        }
        Ok(ItemKind::List { list, length, items })
    }

    fn single(
        &mut self,
        written: &WrittenItem<'_>,
        holder: Holder,
    ) -> Result<ItemKind, SyntaxError> {
        let offset = written.offset;
        Ok(match written.core {
            Core::Word("_") | Core::Characters("_") => ItemKind::Word { field: None },
            Core::WordIfOnLine("_") => ItemKind::WordIfOnLine { field: None },
            Core::Word(name) => ItemKind::Word { field: Some(self.field(name, holder, offset)?) },
            Core::WordIfOnLine(name) => {
                ItemKind::WordIfOnLine { field: Some(self.field(name, holder, offset)?) }
            }
            Core::Characters(name) => {
                let list = self.fields.add_list(holder);
                let field = self.field(name, Holder { list: Some(list), ..holder }, offset)?;
                self.fields.all[field].is_characters = true;
                ItemKind::Characters { field, list }
            }
            Core::RestOfLine => ItemKind::RestOfLine,
            Core::Unless(text) => {
                let words = text.split(is_blank).filter(|word| !word.is_empty());
                ItemKind::Unless(words.map(str::to_lowercase).collect())
            }
            // A record always has a count, so only `cases` comes here.
            Core::Cases | Core::Record(_) => {
                let cause = "`cases` cannot stand inside a record";
                return Err(SyntaxError::new(
                    offset,
                    cause,
                    "write, say, `read T cases[T]: n a[n]`",
                ));
            }
        })
    }

    fn field(&mut self, name: &str, holder: Holder, offset: usize) -> Result<usize, SyntaxError> {
        let help = "choose another name, or write _ for a word that is not needed";
        self.fields.add(name, holder).map_err(|cause| SyntaxError::new(offset, cause, help))
    }

    /// A count inside `depth` lists.
    fn count(&mut self, written: &At<&str>, depth: usize) -> Result<Expression, SyntaxError> {
        let names = Names { fields: self.fields, variables: &[] };
        let count = names.expression(written.value, written.offset)?;
        if count.varies.depth > depth {
            let help = "add a list up with sum(k), or give each record its own, as in (a[k])[n]";
            let cause = "this count has a value for each record of a list, where one is needed";
            return Err(SyntaxError::new(written.offset, cause, help));
        }
        let mut later_field = None;
        count.for_each_part(&mut |part| {
            self.counts_by_case |= matches!(part.kind, ExpressionKind::Case);
            let ExpressionKind::Field(used) = &part.kind else { return };
            let holder = self.fields.all[used.field].holder;
            self.counts_by_case |= holder.is_per_case;
            if holder.read > Some(self.read) {
                later_field = Some(part.offset);
            }
        });
        if let Some(offset) = later_field {
            let cause = "this field's source is read only after the whole of this one";
            return Err(SyntaxError::new(offset, cause, "move its `read` to the top"));
        }
        Ok(count)
    }
}
