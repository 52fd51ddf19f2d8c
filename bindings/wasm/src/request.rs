//! What a caller asks for, as JSON. The contents of its files come beside it, one after another.

use std::collections::BTreeMap;

use gridfig::{Data, Format, Result, Settings};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Request {
    data: Option<GivenData>,
    /// Names and values, as [`Settings::new`] takes them.
    options: Vec<(String, String)>,
    files: Vec<File>,
    fields: BTreeMap<String, Field>,
    pub format: Format,
    /// The pixel whose place is asked for.
    pub pixel: [f64; 2],
    /// A first figure that has more pixels than this is only described.
    pub most_pixels: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum GivenData {
    File(String),
    Lines(Vec<String>),
    Rows(Vec<Vec<String>>),
}

#[derive(Deserialize)]
struct File {
    name: String,
    length: usize,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a field is a number, a string, a list or a list of lists")]
enum Field {
    One(String),
    List(Vec<String>),
    Table(Vec<Vec<String>>),
}

impl Request {
    pub fn data(&self) -> Data {
        match &self.data {
            None => Data::Nothing,
            Some(GivenData::File(name)) => Data::File(name.into()),
            Some(GivenData::Lines(lines)) => Data::Lines(lines.clone()),
            Some(GivenData::Rows(rows)) => Data::Rows(rows.clone()),
        }
    }

    pub fn settings(&self, mut contents: &[u8]) -> Result<Settings> {
        let pairs = self.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let mut settings = Settings::new(pairs)?;
        let mut options = settings.options.format(self.format);
        for File { name, length } in &self.files {
            options = options.file(name, contents.split_off(..*length).unwrap_or_default());
        }
        for (name, field) in &self.fields {
            options = match field {
                Field::One(value) => options.field(name, value),
                Field::List(items) => options.list(name, items),
                Field::Table(rows) => options.table(name, rows),
            };
        }
        settings.options = options;
        Ok(settings)
    }
}
