//! Fills the blanks of a line in at one record.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::scope::{Halt, Scope, unless_lacking};
use crate::diagram::ValueRange;
use crate::input::MAX_SIDE;
use crate::input::plain::is_one_character;
use crate::model::{Error, MAX_TEXT_CHARACTERS, Opacity, counted, grouped};
use crate::sketch::syntax::{
    Arguments, At, Expression, FALLING_RANGE, IconPicture, ItemRows, Loop, Loops, MAX_SIZE, Moves,
    Over, PlaceBlank, Template, Term, TextBlank, TextPart, Weight, is_size,
};

/// What a table has for an item that is lacking, or that `if` leaves out.
const NO_ITEM: &str = ".";
/// So many bytes of text cost as much as trying a record.
const BYTES_PER_RECORD: usize = 4;

impl<'a> Scope<'a, '_> {
    /// The line at the current record. Of its places, only those whose index is wanted are filled in.
    pub(super) fn fill_line(
        &mut self,
        template: &Template,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<Arguments, Halt> {
        let mut line = template.arguments.clone();
        for blank in template.blanks.places.iter().filter(|blank| is_wanted(blank.index)) {
            self.fill_place(blank, &mut line.places[blank.index])?;
        }
        self.fill_look(template, &mut line)?;
        Ok(line)
    }

    /// Fills in all but the places.
    fn fill_look(&mut self, template: &Template, line: &mut Arguments) -> Result<(), Halt> {
        let blanks = &template.blanks;
        if let Some(size) = &blanks.size {
            line.size = Some(self.size(size)?);
        }
        if let Some(stroke) = &blanks.stroke {
            line.stroke = Some(self.size(stroke)?);
        }
        if let Some(opacity) = &blanks.opacity {
            line.opacity = Some(self.opacity(opacity)?);
        }
        if let Some(radius) = &blanks.radius {
            line.radius = Some(self.radius(radius)?);
        }
        if let Some(weight) = &blanks.weight {
            line.weight =
                Some(Weight { number: self.number(weight)?, text: self.text(weight)?.into() });
        }
        if let Some(ends) = &blanks.range {
            line.range = Some(self.range(ends)?.into());
        }
        if let Some(label) = &blanks.label {
            line.label = Some(self.short_text(label)?.into());
        }
        if let Some(icon) = &blanks.icon {
            line.icon = Some(IconPicture::Character(self.character(icon)?));
        }
        for (index, text) in &blanks.texts {
            let text =
                if template.has_rows() { self.filled(text)? } else { self.short_text(text)? };
            line.texts[*index].value = text.into_owned();
        }
        if let Some(table) = &blanks.table {
            let offset = line.texts[0].offset;
            let loops = &template.repetition.table;
            let value = if template.has_headings() {
                self.headings(table, loops)?
            } else {
                self.items(table, loops)?
            };
            line.items = Some(At { offset, value });
        }
        if let Some(by) = &blanks.by {
            if line.colouring.as_ref().is_some_and(|colouring| colouring.is_heat) {
                self.number(by)?;
            }
            line.by = Some(self.text(by)?.into());
        }
        Ok(())
    }

    pub(super) fn fill_place(&mut self, blank: &PlaceBlank, term: &mut Term) -> Result<(), Halt> {
        if let Some(place) = &blank.place {
            term.places = self.places(place)?;
        }
        if let Some(moves) = &blank.moves {
            let value = Moves::Filled(self.filled(moves)?.into_owned());
            term.moves = Some(Box::new(At { offset: moves.offset, value }));
        }
        Ok(())
    }

    fn size(&mut self, expression: &Expression) -> Result<f64, Halt> {
        let size = self.number(expression)?;
        if is_size(size.real()) {
            return Ok(size.real());
        }
        let cause = format!("this is {size}, but a size is above 0 and up to {MAX_SIZE} cells");
        Err(self.fault(expression.offset, cause, "scale it, as in size=v/max(v), and add `if v>0`"))
    }

    fn radius(&mut self, expression: &Expression) -> Result<f64, Halt> {
        let radius = self.number(expression)?;
        if radius.real() >= 0.0 {
            return Ok(radius.real());
        }
        let cause = format!("this is {radius}, but a radius is not negative");
        Err(self.fault(expression.offset, cause, "write r=abs(r), or add `if r>=0`"))
    }

    fn opacity(&mut self, expression: &Expression) -> Result<Opacity, Halt> {
        let share = self.number(expression)?;
        Opacity::of(share.real()).ok_or_else(|| {
            let cause = format!("this is {share}, but an opacity is from 0 to 1");
            self.fault(expression.offset, cause, "scale it, as in opacity=v/max(v)")
        })
    }

    fn range(&mut self, [least, greatest]: &[Expression; 2]) -> Result<ValueRange, Halt> {
        let from = self.number(least)?;
        let to = self.number(greatest)?;
        ValueRange::between(from.exact(), to.exact()).ok_or_else(|| {
            let cause = format!("{FALLING_RANGE}: it is {from}..{to}");
            self.fault(least.offset, cause, "put the lower end first")
        })
    }

    fn character(&mut self, blank: &TextBlank) -> Result<Arc<str>, Halt> {
        let text = self.short_text(blank)?;
        if is_one_character(&text) {
            return Ok(text.into());
        }
        let cause = format!("this is “{text:.40}”, but an icon from a field is one character");
        let help = "write it with `text`, or pick the icon as in `icon r,c star if s=\"goal\"`";
        Err(self.fault(blank.offset, cause, help))
    }

    pub fn filled(&mut self, blank: &TextBlank) -> Result<Cow<'a, str>, Halt> {
        let mut text = Cow::Borrowed("");
        for part in &blank.parts {
            let more = match part {
                TextPart::Plain(plain) => plain.clone().into(),
                TextPart::Value(expression) => self.text(expression)?,
            };
            self.try_records((more.len() / BYTES_PER_RECORD) as u64, blank.offset)?;
            text += more;
        }
        Ok(text)
    }

    fn short_text(&mut self, blank: &TextBlank) -> Result<Cow<'a, str>, Halt> {
        let text = self.filled(blank)?;
        if text.chars().count() <= MAX_TEXT_CHARACTERS {
            return Ok(text);
        }
        let cause =
            format!("this text is past the limit of {}", counted(MAX_TEXT_CHARACTERS, "character"));
        Err(self.place(Error::limit(cause), blank.offset).into())
    }

    /// The rows of a table. `loops` are those of its rows and its columns, as far as it has them.
    pub fn items(&mut self, table: &Expression, loops: &Loops) -> Result<ItemRows, Halt> {
        self.items_or(NO_ITEM, table, loops)
    }

    /// A row of words for each heading.
    fn headings(&mut self, table: &Expression, loops: &Loops) -> Result<ItemRows, Halt> {
        let rows = self.items_or("", table, loops)?;
        if loops.nest.len() > 1 {
            return Ok(rows);
        }
        Ok(rows.into_iter().flatten().map(|item| vec![item]).collect())
    }

    fn items_or(
        &mut self,
        no_item: &'static str,
        table: &Expression,
        loops: &Loops,
    ) -> Result<ItemRows, Halt> {
        let Some((columns, outer)) = loops.nest.split_last() else {
            return Ok(vec![vec![self.text(table)?.into()]]);
        };
        let levels = self.position.levels;
        let rows = self.rows(table, outer.first(), columns, no_item);
        self.position.levels = levels;
        rows
    }

    fn rows(
        &mut self,
        table: &Expression,
        rows: Option<&Loop>,
        columns: &Loop,
        no_item: &'static str,
    ) -> Result<ItemRows, Halt> {
        let mut known = FxHashMap::default();
        let mut items = Vec::new();
        for row in 0..rows.map_or(Ok(1), |rows| self.side(rows, table))? {
            let is_shown = rows.map_or(Ok(true), |rows| self.shows(rows, row))?;
            let length = match self.side(columns, table) {
                Err(Halt::Lacks) if rows.is_some() => 0,
                length => length?,
            };
            let mut cells = Vec::new();
            for column in 0..length {
                let mut text = None;
                if is_shown && self.shows(columns, column)? {
                    text = unless_lacking(self.text(table))?;
                }
                let shared = known.entry(text.unwrap_or(no_item.into()));
                cells.push(Arc::clone(shared.or_insert_with_key(|text| Arc::from(&**text))));
            }
            items.push(cells);
        }
        Ok(items)
    }

    /// How many rows or columns a table has.
    fn side(&mut self, side: &Loop, table: &Expression) -> Result<u32, Halt> {
        let Over::Lists(level) = &side.over else { return Ok(0) };
        let length = self.length(level)?;
        if length as usize > MAX_SIDE {
            let items = counted(length as usize, "item");
            let cause =
                format!("this list has {items}, past the limit of {} a side", grouped(MAX_SIDE));
            return Err(self.place(Error::limit(cause), table.offset).into());
        }
        self.try_records(length.into(), table.offset)?;
        Ok(length)
    }

    /// Goes to a row or a column of a table, and returns whether its conditions hold there.
    fn shows(&mut self, side: &Loop, index: u32) -> Result<bool, Error> {
        if let Over::Lists(level) = &side.over {
            self.position.levels[level.number] = index;
        }
        Ok(unless_lacking(self.passes(&side.conditions))? == Some(true))
    }
}
