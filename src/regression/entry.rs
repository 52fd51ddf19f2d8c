//! What a baseline records of one figure.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::look::LOOK_REVISION;
use crate::diagram::{Facts, Subject};
use crate::figure::{Drawing, Figure};
use crate::model::{digest, fingerprint};
use crate::spec::Recipe;

/// A figure keeps each cell's state for this many cells in all: the contests' largest grid.
const MAX_STATES: usize = 10_000;
/// A sheet keeps the facts of this many cases.
const MAX_SUMMARIES: usize = 100;
/// The first case's facts have the start of each frame's hash under this key.
const FRAMES_KEY: &str = "frames";
/// These only name the frame that changed, so a few digits are enough.
const FRAME_DIGITS: usize = 6;
/// Half of a SHA-256 is enough for a seal, and keeps the manifest's lines short.
const SEAL_DIGITS: usize = 32;
/// The release with this look revision knew an animation only by its last frame.
const LOOK_WITHOUT_FRAMES: u32 = 1;

/// Which run of the command a figure belongs to, and so which runs may count it as removed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct EntryOrigin {
    /// The input's stem.
    pub input: String,
    /// The name's template, with `{stem}` and `{dir}` filled in.
    pub series: String,
    /// The input's path from the baseline's folder, which tells apart inputs with one stem.
    pub path: String,
}

/// The options that a figure was drawn with.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub(super) enum StoredOptions {
    Data(Recipe),
    /// As version 1 of the manifest has them.
    Flags(String),
}

impl Default for StoredOptions {
    fn default() -> Self {
        Self::Data(Recipe::default())
    }
}

impl fmt::Display for StoredOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Data(recipe) => recipe.fmt(f),
            Self::Flags(flags) => f.write_str(flags),
        }
    }
}

/// One figure's table in the manifest. A text that it lacks is empty.
#[derive(Clone, PartialEq)]
pub(super) struct BaselineEntry {
    pub hash: Box<str>,
    /// A fingerprint of the pixel hashes of all frames or pages, if there are several.
    pub frames: Box<str>,
    /// The [`seal`] of the tiles that gave this hash.
    pub tiles: Box<str>,
    /// The [`seal`] of a PNG file that has this hash.
    pub file: Box<str>,
    pub look: u32,
    pub origin: Arc<EntryOrigin>,
    pub case: Option<usize>,
    /// A fingerprint of the grids shown, with their numbers.
    pub grids: Box<str>,
    /// A fingerprint of the one grid shown, whatever its number.
    pub cells: Box<str>,
    pub options: Arc<StoredOptions>,
    /// A TOML array. As text it takes a tenth of the memory, and it is seldom read.
    pub facts: Box<str>,
}

/// Ties some content to the pixel hash that it is known to have. Meeting the same seal again
/// spares the hashing of every pixel, and a hash that was edited breaks it.
pub(super) fn seal(hash: &str, content: &[u8]) -> Box<str> {
    let digest = digest([hash.as_bytes(), content]);
    digest[..SEAL_DIGITS].into()
}

/// The earlier copy of a value if it is equal, so that many entries can keep just one.
pub(super) fn shared<T: PartialEq>(value: T, earlier: Option<&Arc<T>>) -> Arc<T> {
    match earlier {
        Some(earlier) if **earlier == value => Arc::clone(earlier),
        _ => Arc::new(value),
    }
}

impl BaselineEntry {
    pub fn new(
        figure: &Figure,
        drawing: &Drawing<'_>,
        origin: Arc<EntryOrigin>,
        old: Option<&Self>,
    ) -> Self {
        let mut grids = String::new();
        let mut cells = String::new();
        for subject in figure.subjects() {
            let [_, columns] = subject.surface().rows_and_columns();
            cells = format!("{columns} {}", subject.fingerprint());
            grids += &format!("{} {cells} ", subject.number());
        }
        let cells = if figure.case().is_some() { fingerprint(cells) } else { String::new() };

        // Every step would repeat the same states.
        let max_states =
            if figure.step().is_some() { 0 } else { MAX_STATES / figure.subjects().count() };
        let mut facts: Vec<Facts> = figure
            .subjects()
            .take(MAX_SUMMARIES)
            .map(|subject| facts_of(subject, max_states))
            .collect();
        let frame_hashes = drawing.frame_hashes();
        let mut frames = String::new();
        if !frame_hashes.is_empty() {
            frames = fingerprint(frame_hashes.concat());
            let starts: Vec<&str> = frame_hashes.iter().map(|hash| &hash[..FRAME_DIGITS]).collect();
            facts[0].insert(FRAMES_KEY.to_owned(), starts.join(" ").into());
        }

        let tiles = drawing.raster().tile_digest();
        let hash = match old {
            Some(old) if old.tiles == seal(&old.hash, &tiles) => old.hash.clone(),
            _ => drawing.hash().into(),
        };
        let options = StoredOptions::Data(figure.recipe().clone());
        Self {
            tiles: seal(&hash, &tiles),
            hash,
            frames: frames.into(),
            file: "".into(),
            look: LOOK_REVISION,
            origin,
            case: figure.case(),
            grids: fingerprint(grids).into(),
            cells: cells.into(),
            options: shared(options, old.map(|old| &old.options)),
            facts: facts_as_text(facts),
        }
    }

    /// Whether a figure that is drawn now has the pixels that this entry recorded.
    pub fn has_pixels_of(&self, new: &Self) -> bool {
        self.hash == new.hash && (self.frames == new.frames || !self.knows_frames())
    }

    /// Whether it would have recorded an animation's frames.
    pub fn knows_frames(&self) -> bool {
        self.look != LOOK_WITHOUT_FRAMES || !self.frames.is_empty()
    }

    /// The start of each frame's hash, unless it is an animation whose entry lacks them.
    pub fn frame_hashes(&self) -> Option<Vec<String>> {
        if self.frames.is_empty() {
            return Some(vec![self.hash[..FRAME_DIGITS].to_owned()]);
        }
        let facts = self.parsed_facts();
        let starts = facts.first()?.get(FRAMES_KEY)?.as_str()?;
        Some(starts.split(' ').map(str::to_owned).collect())
    }

    pub fn parsed_facts(&self) -> Vec<Facts> {
        match self.facts.parse::<Value>() {
            Ok(value) => value.try_into().unwrap_or_default(),
            Err(_) => Vec::new(),
        }
    }
}

/// One line for each case, which git merges best.
pub(super) fn facts_as_text(facts: Vec<Facts>) -> Box<str> {
    let lines: String =
        facts.into_iter().map(|summary| format!("  {},\n", Value::from(summary))).collect();
    format!("[\n{lines}]").into()
}

fn facts_of(subject: &dyn Subject, max_cells: usize) -> Facts {
    let mut facts = subject.facts(max_cells);
    let [rows, columns] = subject.surface().rows_and_columns();
    let numbers = [("case", subject.number()), ("rows", rows), ("columns", columns)];
    for (key, number) in numbers {
        facts.insert(key.to_owned(), (number as i64).into());
    }
    facts
}
