//! A sketch with the files that its lines name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::host::Assets;
use crate::model::Result;
use crate::sketch::syntax::{ParsedSketch, SourceName, SourceText};

pub(crate) struct LoadedSketch {
    pub parsed: ParsedSketch,
    files: BTreeMap<PathBuf, SourceText>,
}

impl LoadedSketch {
    pub fn new(parsed: ParsedSketch, assets: &dyn Assets) -> Result<Self> {
        let mut files = BTreeMap::new();
        for statement in &parsed.statements {
            for named in statement.sources() {
                let SourceName::File(path) = named.value else { continue };
                if files.contains_key(path) {
                    continue;
                }
                let bytes = assets.read(path).map_err(|error| {
                    let help = "a source is {input}, {answer}, \
                        or a path from the file that holds this line";
                    parsed.place(error.or_help(help), statement.address, named.offset)
                })?;
                files.insert(path.clone(), SourceText::of_file(Some(path), &bytes));
            }
        }
        Ok(Self { parsed, files })
    }

    pub fn reads_answer(&self) -> bool {
        self.parsed.reads(&SourceName::Answer)
    }

    /// The text of a file that a line names.
    pub fn file(&self, path: &Path) -> &SourceText {
        &self.files[path]
    }

    /// The files that the lines read, each with its fingerprint.
    pub fn files(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.files.iter().map(|(path, text)| (path.as_path(), text.fingerprint()))
    }
}
