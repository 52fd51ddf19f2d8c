//! `baseline.toml`: one table for each figure, sorted by name so that git can merge it.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, Write};
use std::sync::Arc;

use serde::Deserialize;
use toml::{Spanned, Value};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use super::entry::{BaselineEntry, EntryOrigin, StoredOptions, facts_as_text, shared};
use super::look::LOOK_REVISION;
use super::name::name_fault;
use crate::diagram::Facts;
use crate::model::toml_file::{self, Version};
use crate::model::{Error, Result};

const VERSION: i64 = 2;
const ENTRY_START: &str = "[figures.";
/// Parsed TOML takes many times the memory of its text, so about this much is parsed at a time.
const PART_BYTES: usize = 64 << 10;
/// The length of a SHA-256 in hex.
const HASH_DIGITS: usize = 64;

#[derive(Default)]
pub(super) struct Manifest {
    pub entries: BTreeMap<Arc<str>, Arc<BaselineEntry>>,
    /// Whether the file has an older format.
    pub is_old: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredManifest {
    version: i64,
    look: u32,
    #[serde(default)]
    figures: BTreeMap<Spanned<String>, StoredEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    hash: Spanned<String>,
    look: Option<u32>,
    case: Option<usize>,
    #[serde(default)]
    input: String,
    #[serde(default)]
    series: String,
    #[serde(default)]
    path: String,
    #[serde(default)]
    frames: Box<str>,
    #[serde(default)]
    tiles: Box<str>,
    #[serde(default)]
    file: Box<str>,
    #[serde(default)]
    grids: Box<str>,
    #[serde(default)]
    cells: Box<str>,
    #[serde(default)]
    options: StoredOptions,
    #[serde(default)]
    facts: Vec<Facts>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let mut manifest = Self::default();
        manifest.add(text).map_err(|error| {
            error.or_help(
                "the manifest is damaged: mend it, restore it from git, or delete it and its PNGs \
                 and accept again",
            )
        })?;
        Ok(manifest)
    }

    /// Holds only a little of the text at a time. `None` leaves the file to [`Self::parse`], as
    /// only the whole text gives an error its true position.
    pub fn read_in_parts(file: impl BufRead) -> Option<Self> {
        let mut manifest = Self::default();
        let mut text = String::new();
        // Every part starts with the lines before the first entry.
        let mut head_length = None;
        for line in file.lines() {
            let line = line.ok()?;
            if line.starts_with(ENTRY_START) {
                let head_length = *head_length.get_or_insert(text.len());
                if text.len() > PART_BYTES {
                    manifest.add(&text).ok()?;
                    text.truncate(head_length);
                }
            }
            text.push_str(&line);
            text.push('\n');
        }
        manifest.add(&text).ok()?;
        Some(manifest)
    }

    fn add(&mut self, text: &str) -> Result<()> {
        let stored: StoredManifest = toml_file::parse(text, VERSION, Version::Required)?;
        self.is_old = stored.version < VERSION;
        let refuse = |at: &Spanned<String>, cause: String| {
            Err(Error::input(cause).at_offset(text, at.span().start))
        };
        for (name, found) in stored.figures {
            if let Some(fault) = name_fault(name.get_ref()) {
                return refuse(&name, format!("the name `{name}` {fault}"));
            }
            if !is_hash(found.hash.get_ref()) {
                return refuse(
                    &found.hash,
                    format!("a hash is {HASH_DIGITS} lower-case hex digits"),
                );
            }
            // Neighbouring entries mostly have the same origin and options.
            let earlier = self.entries.last_key_value().map(|(_, entry)| entry);
            let origin = EntryOrigin { input: found.input, series: found.series, path: found.path };
            let entry = BaselineEntry {
                hash: found.hash.into_inner().into(),
                frames: found.frames,
                tiles: found.tiles,
                file: found.file,
                look: found.look.unwrap_or(stored.look),
                origin: shared(origin, earlier.map(|entry| &entry.origin)),
                case: found.case,
                grids: found.grids,
                cells: found.cells,
                options: shared(found.options, earlier.map(|entry| &entry.options)),
                facts: facts_as_text(found.facts),
            };
            if self.entries.insert(name.get_ref().as_str().into(), Arc::new(entry)).is_some() {
                return refuse(&name, format!("the name `{name}` is there twice"));
            }
        }
        Ok(())
    }

    /// `files` has the seals of the PNGs that are written with it.
    pub fn write(&self, files: &HashMap<&str, Box<str>>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "# Written by `gridfig check --accept`.")?;
        writeln!(out, "version = {VERSION}\nlook = {LOOK_REVISION}")?;
        for (name, entry) in &self.entries {
            let file_seal = files.get(&**name).unwrap_or(&entry.file);
            write_entry(name, entry, file_seal, out)?;
        }
        Ok(())
    }
}

fn is_hash(text: &str) -> bool {
    text.len() == HASH_DIGITS
        && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

fn write_entry(
    name: &str,
    entry: &BaselineEntry,
    file_seal: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let quoted_name = TomlKeyBuilder::new(name).as_basic().to_toml_key();
    writeln!(out, "\n{ENTRY_START}{quoted_name}]")?;
    let texts: [(&str, &str); 9] = [
        ("hash", &entry.hash),
        ("frames", &entry.frames),
        ("tiles", &entry.tiles),
        ("file", file_seal),
        ("input", &entry.origin.input),
        ("series", &entry.origin.series),
        ("path", &entry.origin.path),
        ("grids", &entry.grids),
        ("cells", &entry.cells),
    ];
    for (key, text) in texts {
        if !text.is_empty() {
            let quoted = TomlStringBuilder::new(text).as_basic().to_toml_value();
            writeln!(out, "{key} = {quoted}")?;
        }
    }
    if entry.look != LOOK_REVISION {
        writeln!(out, "look = {}", entry.look)?;
    }
    if *entry.options != StoredOptions::default() {
        let options = Value::try_from(&*entry.options).map_err(io::Error::other)?;
        writeln!(out, "options = {options}")?;
    }
    if let Some(case) = entry.case {
        writeln!(out, "case = {case}")?;
    }
    writeln!(out, "facts = {}", entry.facts)
}
