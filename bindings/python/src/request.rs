//! What `gridfig/_request.py` makes of a call's arguments.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridfig::{Data, Result, Settings};
use pyo3::FromPyObject;
use pyo3::pybacked::PyBackedBytes;

#[derive(FromPyObject)]
pub struct Request {
    data: Option<GivenData>,
    /// Names and values, as [`Settings::new`] takes them.
    options: Vec<(String, String)>,
    files: BTreeMap<PathBuf, PyBackedBytes>,
    fields: BTreeMap<String, Field>,
}

#[derive(FromPyObject)]
enum GivenData {
    File(PathBuf),
    Lines(Vec<String>),
    Rows(Vec<Vec<String>>),
}

#[derive(FromPyObject)]
enum Field {
    One(String),
    List(Vec<String>),
    Table(Vec<Vec<String>>),
}

impl Request {
    pub fn into_parts(self) -> Result<(Settings, Data)> {
        let pairs = self.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let mut settings = Settings::new(pairs)?;
        for (name, contents) in self.files {
            settings.options = settings.options.file(name, contents);
        }
        for (name, field) in self.fields {
            settings.options = match field {
                Field::One(value) => settings.options.field(name, value),
                Field::List(items) => settings.options.list(name, items),
                Field::Table(rows) => settings.options.table(name, rows),
            };
        }
        let data = match self.data {
            None => Data::Nothing,
            Some(GivenData::File(path)) => Data::File(path),
            Some(GivenData::Lines(lines)) => Data::Lines(lines),
            Some(GivenData::Rows(rows)) => Data::Rows(rows),
        };
        Ok((settings, data))
    }
}
