//! Compares figures with a baseline, and accepts what was found.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::Tolerance;
use super::finding::{Finding, Status};
use super::manifest::{Entry, Manifest, Origin, name_fault};
use super::report::{self, Item};
use super::store::{Reference, Store};
use crate::error::{Error, Flag, Result};
use crate::figure::Figure;
use crate::files;
use crate::options::Format;
use crate::phrase::{grouped, printable};

/// A comparison of figures with the baseline in a folder, as `gridfig check` makes it.
///
/// Only [`accept`](Self::accept) changes the folder. A check prints as a list of what differs,
/// followed by the counts.
///
/// ```
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let folder = tempfile::tempdir()?;
/// use gridfig::{Check, Figure, Options};
///
/// let figure = Figure::new(&gridfig::parse("I*I")?.case(1)?, &Options::new())?;
/// let mut check = Check::new(folder.path())?;
/// check.add("three-gears.png", &figure)?;
/// assert!(!check.passed());
/// check.accept()?;
///
/// let mut check = Check::new(folder.path())?;
/// check.add("three-gears.png", &figure)?;
/// assert!(check.passed(), "{check}");
/// # Ok(()) }
/// ```
pub struct Check {
    store: Store,
    manifest: Option<Manifest>,
    findings: BTreeMap<String, Finding>,
}

impl Check {
    /// Reads `baseline.toml` in a folder. Without one, every figure is new and the check fails.
    pub fn new(folder: impl Into<PathBuf>) -> Result<Self> {
        let store = Store { folder: folder.into() };
        Ok(Self { manifest: store.read_manifest()?, store, findings: BTreeMap::new() })
    }

    /// Compares a figure with the entry of this name: a relative path that ends in `.png`.
    pub fn add(&mut self, name: &str, figure: &Figure) -> Result<&Finding> {
        if self.findings.get(name).is_some_and(|earlier| earlier.status != Status::Removed) {
            return Err(Error::option(Flag::Name, format!("two figures are named `{name}`")));
        }
        // An entry that the command line made stays that command's.
        let origin = self.entry(name).map(|entry| entry.origin.clone()).unwrap_or_default();
        self.record(self.examine(name, figure.clone(), origin)?);
        Ok(&self.findings[name])
    }

    /// Counts every entry that was not [added](Self::add) as removed.
    pub fn prune(&mut self) -> Result<()> {
        self.remove_unseen(|_, _| true)
    }

    /// Whether the baseline exists and no figure is changed, new or removed.
    pub fn passed(&self) -> bool {
        self.manifest.is_some()
            && self.findings().all(|finding| finding.status == Status::Unchanged)
    }

    /// What was found, by name.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.values()
    }

    /// Writes `index.html`, and a diff PNG for each change, into a folder outside the baseline.
    pub fn write_report(&self, folder: impl AsRef<Path>) -> Result<()> {
        report::refuse_inside(folder.as_ref(), &self.store.folder)?;
        let items = self.findings().map(|finding| {
            let Finding { name, status, notes, reference, figure, .. } = finding;
            let stored = move || match reference {
                Reference::Agrees => files::read(&self.store.path(name).ok()?).ok(),
                _ => None,
            };
            Item {
                name: name.into(),
                status: *status,
                notes: notes.clone(),
                pictures: Box::new(move || {
                    [stored(), figure.as_ref().map(|new| new.draw().to_bytes(Format::Png))]
                }),
            }
        });
        report::write(folder.as_ref(), "gridfig check", items.collect(), Tolerance::exact())
    }

    /// Records what was found, writing only what differs and deleting only the removed entries' PNGs.
    ///
    /// A failed write changes nothing, and accepting again mends a run that was killed.
    pub fn accept(&self) -> Result<()> {
        let _lock = self.store.lock()?;
        // Another run may have accepted other figures since this check began.
        let before = self.store.read_manifest()?;
        let mut manifest = before.clone().unwrap_or_default();
        let (mut pictures, mut removed) = (Vec::new(), Vec::new());
        for (name, finding) in &self.findings {
            pictures.extend(finding.figure.as_deref().map(|figure| (name.as_str(), figure)));
            if finding.status == Status::Removed && manifest.entries.remove(name).is_some() {
                removed.push(name.as_str());
            }
            let redrawn = finding.figure.as_ref().and(self.entry(name));
            if let Some(entry) = finding.entry.as_deref().or(redrawn) {
                manifest.entries.insert(name.clone(), entry.clone());
            }
        }
        let changed = Some(&manifest).filter(|&manifest| before.as_ref() != Some(manifest));
        self.store.update(&pictures, &removed, changed)
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.manifest.as_ref()?.entries.get(name)
    }

    /// The costly half of [`Self::add`], which can run on many threads.
    pub(crate) fn examine(&self, name: &str, figure: Figure, origin: Origin) -> Result<Finding> {
        if let Some(fault) = name_fault(name) {
            return Err(Error::option(Flag::Name, format!("the name `{name}` {fault}")));
        }
        let old = self.entry(name);
        let (new, reference) = rayon::join(
            || Entry::new(&figure, origin),
            || match old {
                Some(old) => self.store.reference(name, &old.hash),
                None => self.store.path(name).map(|_| Reference::Missing),
            },
        );
        Ok(Finding::new(name.to_owned(), figure, new, old, reference?))
    }

    pub(crate) fn record(&mut self, finding: Finding) {
        self.findings.insert(finding.name.clone(), finding);
    }

    #[cfg(feature = "cli")]
    pub(crate) fn origin_if_changed(&self, name: &str) -> Option<&Origin> {
        let changed = self.findings.get(name)?.status == Status::Changed;
        self.entry(name).filter(|_| changed).map(|entry| &entry.origin)
    }

    /// The origin and case of each entry.
    #[cfg(feature = "cli")]
    pub(crate) fn recorded(&self) -> impl Iterator<Item = (&Origin, Option<usize>)> {
        let entries = self.manifest.iter().flat_map(|manifest| manifest.entries.values());
        entries.map(|entry| (&entry.origin, entry.case))
    }

    /// Counts as removed each entry that was not added, and whose origin and case are `in_scope`.
    pub(crate) fn remove_unseen(
        &mut self,
        in_scope: impl Fn(&Origin, Option<usize>) -> bool,
    ) -> Result<()> {
        for (name, entry) in self.manifest.iter().flat_map(|manifest| &manifest.entries) {
            if !self.findings.contains_key(name) && in_scope(&entry.origin, entry.case) {
                let reference = self.store.reference(name, &entry.hash)?;
                self.findings.insert(name.clone(), Finding::removed(name.clone(), reference));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.manifest.is_none() {
            writeln!(
                f,
                "there is no baseline at {}",
                printable(&self.store.manifest_path().to_string_lossy())
            )?;
        }
        for finding in self
            .findings()
            .filter(|found| found.status != Status::Unchanged || !found.notes.is_empty())
        {
            writeln!(f, "{finding}")?;
        }
        let count = |status: Status| {
            format!(
                "{} {status}",
                grouped(self.findings().filter(|found| found.status == status).count())
            )
        };
        f.write_str(&Status::ALL.map(count).join(", "))
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
