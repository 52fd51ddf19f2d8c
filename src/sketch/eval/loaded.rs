//! A sketch with the files that its lines name, and the fields that a program gave it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host::Assets;
use crate::model::{Error, Result};
use crate::sketch::records::GivenField;
use crate::sketch::syntax::{ParsedSketch, SourceName, SourceText};

#[derive(Default)]
pub(crate) struct LoadedSketch {
    pub parsed: ParsedSketch,
    /// They are the first of the sketch's fields.
    pub given: Vec<GivenField>,
    files: BTreeMap<PathBuf, Arc<SourceText>>,
}

impl LoadedSketch {
    pub fn new(parsed: ParsedSketch, given: Vec<GivenField>, assets: &dyn Assets) -> Result<Self> {
        if let Some(named) = parsed.source_after_grid()
            && parsed.read_of_input().is_some()
        {
            let cause = "no grid is found to count lines from, as `read` takes the whole input";
            let help = "to follow a grid that is found, write `read {input}:+1- …`";
            return Err(parsed.place(
                Error::input(cause).with_help(help),
                named.address,
                named.offset,
            ));
        }
        let mut files = BTreeMap::new();
        for named in parsed.sources() {
            let SourceName::File(path) = &named.lines.source else { continue };
            if files.contains_key(path) {
                continue;
            }
            let bytes = assets.read(path).map_err(|error| {
                let error = error.or_help(&help_with_missing(path, &parsed));
                parsed.place(error, named.address, named.offset)
            })?;
            files.insert(path.clone(), Arc::new(SourceText::of_file(Some(path), &bytes)));
        }
        Ok(Self { parsed, given, files })
    }

    pub fn reads_answer(&self) -> bool {
        self.parsed.names_source(&SourceName::Answer)
    }

    /// The text of a file that a line names.
    pub fn file(&self, path: &Path) -> &Arc<SourceText> {
        &self.files[path]
    }

    /// The files that the lines read, each with its fingerprint.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.files.iter().map(|(path, text)| (path.as_path(), text.fingerprint()))
    }
}

/// A file with no extension may have been meant as a field.
fn help_with_missing(path: &Path, sketch: &ParsedSketch) -> String {
    if path.extension().is_some() || sketch.fields.all.is_empty() {
        return "a source is {input}, {answer}, or a path from the file that holds this line"
            .into();
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!("it is taken for a file, as it is no field; {}", sketch.fields.help_with(&name, &[]))
}
