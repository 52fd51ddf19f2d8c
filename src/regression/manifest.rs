//! `baseline.toml`: one table for each figure, sorted by name so that git can merge it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::LOOK_REVISION;
use crate::diagram::{Facts, Subject};
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::hash::fingerprint;
use crate::settings::{self, Version};

const VERSION: i64 = 1;
/// A figure keeps each cell's state for this many cells in all: the contests' largest grid.
const MAX_STATES: usize = 10_000;
/// A sheet keeps the facts of this many cases.
const MAX_SUMMARIES: usize = 100;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Manifest {
    pub entries: BTreeMap<String, Entry>,
}

/// Which run of the command a figure belongs to, and so which runs may count it as removed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The input's stem.
    pub input: String,
    /// The name's template, with `{stem}` and `{dir}` filled in.
    pub series: String,
    /// The input's path from the baseline's folder, which tells apart inputs with one stem.
    pub path: String,
}

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub hash: String,
    pub look: u32,
    pub origin: Origin,
    pub case: Option<usize>,
    /// A fingerprint of the grids shown.
    pub grids: String,
    pub options: String,
    pub facts: Vec<Facts>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredManifest {
    #[serde(rename = "version")]
    _version: i64,
    look: u32,
    #[serde(default)]
    figures: BTreeMap<Spanned<String>, StoredEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    hash: Spanned<String>,
    look: Option<u32>,
    #[serde(default)]
    input: String,
    #[serde(default)]
    series: String,
    #[serde(default)]
    path: String,
    case: Option<usize>,
    #[serde(default)]
    grids: String,
    #[serde(default)]
    options: String,
    #[serde(default)]
    facts: Vec<Facts>,
}

/// Why a name cannot be a figure's, if it cannot. Those that can stay inside the folder on any system.
pub(super) fn name_fault(name: &str) -> Option<&'static str> {
    let has_drive = name.as_bytes().get(1) == Some(&b':');
    if name.split(['/', '\\']).any(|part| matches!(part, "" | "." | "..")) || has_drive {
        Some("is not a plain path inside the baseline's folder")
    } else if !name.to_ascii_lowercase().ends_with(".png") {
        Some("does not end in .png")
    } else {
        None
    }
}

impl Entry {
    pub fn new(figure: &Figure, origin: Origin) -> Self {
        let mut grids = String::new();
        for subject in figure.subjects() {
            grids += &format!(
                "{} {} {} ",
                subject.number(),
                subject.field().columns,
                subject.fingerprint()
            );
        }
        // Every step would repeat the same states.
        let max_states =
            if figure.step().is_some() { 0 } else { MAX_STATES / figure.subjects().count() };
        Self {
            hash: figure.hash(),
            look: LOOK_REVISION,
            origin,
            case: figure.case(),
            grids: fingerprint(grids),
            options: figure.recipe().to_string(),
            facts: figure
                .subjects()
                .take(MAX_SUMMARIES)
                .map(|subject| facts(subject, max_states))
                .collect(),
        }
    }
}

fn facts(subject: &dyn Subject, max_cells: usize) -> Facts {
    let mut facts = subject.facts(max_cells);
    let field = subject.field();
    let numbers = [("case", subject.number()), ("rows", field.rows), ("columns", field.columns)];
    for (key, number) in numbers {
        facts.insert(key.to_owned(), (number as i64).into());
    }
    facts
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let damaged = |error: Error| {
            error.or_help("the manifest is damaged: mend it, restore it from git, or delete it and accept again")
        };
        let stored: StoredManifest =
            settings::parse(text, VERSION, Version::Required).map_err(damaged)?;
        let mut entries = BTreeMap::new();
        for (name, entry) in stored.figures {
            let refuse = |at: &Spanned<String>, cause: String| {
                damaged(Error::input(cause).at_offset(text, at.span().start))
            };
            if let Some(fault) = name_fault(name.get_ref()) {
                return Err(refuse(&name, format!("the name `{name}` {fault}")));
            }
            let StoredEntry { hash, look, input, series, path, case, grids, options, facts } =
                entry;
            let digits = hash.get_ref().as_bytes();
            if digits.len() != 64
                || !digits.iter().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
            {
                return Err(refuse(&hash, "a hash is 64 lower-case hex digits".to_owned()));
            }
            let (hash, look, origin) =
                (hash.into_inner(), look.unwrap_or(stored.look), Origin { input, series, path });
            entries.insert(
                name.into_inner(),
                Entry { hash, look, origin, case, grids, options, facts },
            );
        }
        Ok(Self { entries })
    }
}

/// A string on one line, as a key needs it and as git merges best.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04X}", u32::from(character)),
        _ => character.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Written by `gridfig check --accept`.\nversion = {VERSION}\nlook = {LOOK_REVISION}"
        )?;
        for (name, Entry { hash, look, origin, case, grids, options, facts }) in &self.entries {
            writeln!(f, "\n[figures.{}]\nhash = \"{hash}\"", quoted(name))?;
            if *look != LOOK_REVISION {
                writeln!(f, "look = {look}")?;
            }
            let texts = [
                ("input", &origin.input),
                ("series", &origin.series),
                ("path", &origin.path),
                ("options", options),
                ("grids", grids),
            ];
            for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
                writeln!(f, "{key} = {}", quoted(text))?;
            }
            if let Some(case) = case {
                writeln!(f, "case = {case}")?;
            }
            writeln!(f, "facts = [")?;
            for summary in facts {
                writeln!(f, "  {},", Value::from(summary.clone()))?;
            }
            writeln!(f, "]")?;
        }
        Ok(())
    }
}
