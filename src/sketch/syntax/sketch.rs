//! A sketch as a program holds it.

use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use super::parsed::ParsedSketch;
use crate::model::{Error, Result};

/// What to draw on a grid, a plane or a graph, one line for each thing. `docs/sketches.md` describes the language.
///
/// ```
/// use gridfig::{Figure, GridReader, Options, Sketch};
///
/// let maze = GridReader::new().parse("S.#\n#.G\n")?.case(1)?;
/// let sketch = Sketch::parse("icon @S disc blue\nroute @S @G")?;
/// assert!(Figure::new(&maze, &Options::new().sketch(&sketch))?.warnings().is_empty());
/// # Ok::<(), gridfig::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sketch {
    pub(crate) text: Arc<[u8]>,
    sources: Arc<[String]>,
}

impl Sketch {
    /// Checks the lines. Their places are checked, and their sources read, when a figure is made.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = contents.as_ref();
        let mut parsed = ParsedSketch::default();
        parsed.add_file(None, bytes)?;
        let mut seen = BTreeSet::new();
        let mut sources: Vec<String> =
            parsed.sources().map(|named| named.lines.source.spelled()).collect();
        sources.retain(|name| seen.insert(name.clone()));
        Ok(Self { text: bytes.into(), sources: sources.into() })
    }

    /// What stands in the braces of its sources, each once: `input`, `answer`, or a file's path.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().map(String::as_str)
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
