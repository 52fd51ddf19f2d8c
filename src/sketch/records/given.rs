//! Fields that a program hands over, with no source to read.

use std::sync::Arc;

use super::store::{Records, Run};
use super::words::Span;
use crate::model::fingerprint;
use crate::sketch::syntax::SourceText;

#[derive(Clone, Debug)]
pub(crate) struct GivenField {
    pub name: String,
    /// 0 for one value, 1 for a list and 2 for a table.
    pub depth: usize,
    /// A list is one row, and a value is one row of one.
    pub rows: Arc<Vec<Vec<String>>>,
}

impl GivenField {
    pub fn fingerprint(&self) -> String {
        fingerprint(format!("{} {:?}", self.depth, self.rows))
    }

    /// Lays the values out as a text, so that an error can point at one. `lists` are the field's.
    pub(super) fn store(&self, field: usize, lists: &[usize], records: &mut Records) {
        let mut text = String::new();
        let mut spans = Vec::new();
        let mut rows = Vec::new();
        for row in self.rows.iter() {
            let start = spans.len() as u32;
            for value in row {
                spans.push(Span::of(text.len()..text.len() + value.len()));
                text += value;
                text.push(' ');
            }
            text.push('\n');
            rows.push(Run { start, end: spans.len() as u32, is_whole: true });
        }
        if let [outer, _] = *lists {
            records.runs[outer] = vec![Run { start: 0, end: rows.len() as u32, is_whole: true }];
        }
        if let Some(&inner) = lists.last() {
            records.runs[inner] = rows;
        }
        let name = format!("the field {}", self.name);
        records.columns[field].source = Arc::new(SourceText::new(Some(name.into()), text.into()));
        records.columns[field].spans = spans;
    }
}
