//! The files and fields that a program gives a sketch.

use std::fmt::Display;
use std::sync::Arc;

use crate::host::MemoryFiles;
use crate::sketch::GivenField;

#[derive(Clone, Debug, Default)]
pub(crate) struct InMemory {
    pub files: MemoryFiles,
    pub fields: Vec<GivenField>,
}

impl InMemory {
    pub(super) fn set_field<Row>(
        &mut self,
        name: String,
        depth: usize,
        rows: impl IntoIterator<Item = Row>,
    ) where
        Row: IntoIterator<Item: Display>,
    {
        let spelled = |row: Row| row.into_iter().map(|item| item.to_string()).collect();
        let rows = Arc::new(rows.into_iter().map(spelled).collect());
        self.add_field(GivenField { name, depth, rows });
    }

    /// It takes the place of an earlier one of its name.
    fn add_field(&mut self, field: GivenField) {
        self.fields.retain(|known| known.name != field.name);
        self.fields.push(field);
    }

    /// A figure's, with a panel's own over them.
    pub(super) fn overlaid_with(mut self, own: Self) -> Self {
        self.files.extend(own.files);
        for field in own.fields {
            self.add_field(field);
        }
        self
    }
}
