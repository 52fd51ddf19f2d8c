//! Compares figures with a baseline, and accepts what was found.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::diff::Comparer;
use super::entry::{BaselineEntry, EntryOrigin};
use super::finding::{Finding, Redraw, Status};
use super::item::{ItemStatus, ReportItem};
use super::load;
use super::manifest::Manifest;
use super::name::{Natural, composed, name_fault};
use super::reference::{CheckedReference, Reference};
use super::report::{self, Report};
use super::store::Store;
use crate::export::Format;
use crate::figure::Figure;
use crate::model::{Error, Meter, Result, Setting, Warning, printable};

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
    /// The recorded names that are not in composed form, by that form.
    decomposed: HashMap<String, Arc<str>>,
    findings: BTreeMap<Natural, Box<Finding>>,
}

impl Check {
    /// Reads `baseline.toml` in a folder. Without one, every figure is new and the check fails.
    pub fn new(folder: impl Into<PathBuf>) -> Result<Self> {
        let store = Store { folder: folder.into() };
        let manifest = store.read_manifest()?;
        let mut decomposed = HashMap::new();
        if let Some(manifest) = &manifest {
            for name in manifest.entries.keys() {
                let composed = composed(name);
                if composed != **name {
                    decomposed.insert(composed.into_owned(), Arc::clone(name));
                }
            }
        }
        Ok(Self { manifest, decomposed, store, findings: BTreeMap::new() })
    }

    /// Compares a figure with the entry of this name: a relative path that ends in `.png`.
    pub fn add(&mut self, name: &str, figure: &Figure) -> Result<&Finding> {
        let name = &self.recorded_name(name);
        if self.finding(name).is_some_and(|earlier| earlier.status != Status::Removed) {
            return Err(named_twice(name));
        }
        // An entry that the command line made stays that command's.
        let origin = self.entry(name).map(|entry| entry.origin.clone()).unwrap_or_default();
        let figure = figure.clone();
        let (finding, _warnings) =
            self.examine(name, Box::new(move || figure.clone()), origin, Meter::IDLE)?;
        self.record(finding)?;
        Ok(&self.findings[&Natural(name.as_str().into())])
    }

    /// Counts every entry that was not [added](Self::add) as removed.
    pub fn prune(&mut self) -> Result<()> {
        self.remove_unseen(|_, _, _| true)
    }

    /// Whether the baseline exists and no figure is changed, new or removed.
    pub fn passed(&self) -> bool {
        self.manifest.is_some()
            && self.findings().all(|finding| finding.status == Status::Unchanged)
    }

    /// What was found, in the natural order of the names.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings.values().map(|finding| &**finding)
    }

    /// Writes `index.html`, and a diff PNG for each change, into a folder outside the baseline.
    /// It replaces an earlier report, and refuses to replace any other file.
    pub fn write_report(&self, folder: impl AsRef<Path>) -> Result<()> {
        report::refuse_inside(folder.as_ref(), &self.store.folder)?;
        let report = Report {
            folder: folder.as_ref(),
            title: "gridfig check",
            comparer: Comparer::default(),
            compared: &[],
        };
        report.write(&self.items(), &|| ())
    }

    /// Records what was found, writing only what differs and deleting only the removed entries'
    /// PNGs.
    ///
    /// A failed write changes nothing, and accepting again mends a run that was killed. It refuses
    /// to replace a picture that the baseline does not list with other pixels.
    pub fn accept(&self) -> Result<()> {
        let lock = self.store.lock()?;
        // Another run may have accepted other figures since this check began.
        let stored = self.store.read_manifest()?;
        let mut is_outdated = stored.as_ref().is_none_or(|manifest| manifest.is_old);
        let mut manifest = stored.unwrap_or_default();
        self.refuse_foreign(&manifest)?;
        let mut pictures = Vec::new();
        let mut removed = Vec::new();
        for finding in self.findings() {
            let name = &*finding.name;
            if let Some(redraw) = &finding.redraw {
                pictures.push((name, redraw));
            }
            if let Some(entry) = &finding.entry {
                let replaced = manifest.entries.insert(finding.name.clone(), Arc::clone(entry));
                is_outdated |= replaced.as_ref() != Some(entry);
            } else if manifest.entries.remove(name).is_some() {
                removed.push(name);
            }
        }
        if is_outdated || !pictures.is_empty() || !removed.is_empty() {
            self.store.update(&pictures, &removed, &manifest)?;
        }
        if lock.is_some() {
            self.store.sweep(&manifest);
        }
        Ok(())
    }

    fn refuse_foreign(&self, listed: &Manifest) -> Result<()> {
        let unlisted =
            self.findings().filter(|finding| !listed.entries.contains_key(&finding.name));
        self.store.refuse_foreign(
            unlisted.filter_map(|finding| Some((&*finding.name, finding.entry.as_deref()?))),
        )
    }

    /// What [`Self::accept`] would refuse of the files that lie in the folder now.
    #[cfg(feature = "cli")]
    pub(crate) fn foresee_refusal(&self) -> Result<()> {
        self.refuse_foreign(self.manifest.as_ref().unwrap_or(&Manifest::default()))
    }

    fn entry(&self, name: &str) -> Option<&Arc<BaselineEntry>> {
        self.manifest.as_ref()?.entries.get(name)
    }

    fn finding(&self, name: &str) -> Option<&Finding> {
        self.findings.get(&Natural(name.into())).map(|finding| &**finding)
    }

    /// The name as the baseline has it, however its accents are stored.
    fn recorded_name(&self, name: &str) -> String {
        if self.entry(name).is_some() {
            return name.to_owned();
        }
        let name = composed(name);
        match self.decomposed.get(&*name) {
            Some(recorded) => recorded.to_string(),
            None => name.into_owned(),
        }
    }

    /// Shares the manifest's copy of a name, if it has one.
    fn shared_name(&self, name: &str) -> Arc<str> {
        if let Some(manifest) = &self.manifest
            && let Some((recorded, _)) = manifest.entries.get_key_value(name)
        {
            return Arc::clone(recorded);
        }
        name.into()
    }

    /// The costly half of [`Self::add`], which can run on many threads.
    pub(crate) fn examine(
        &self,
        name: &str,
        redraw: Redraw,
        origin: Arc<EntryOrigin>,
        meter: Meter<'_>,
    ) -> Result<(Box<Finding>, Vec<Warning>)> {
        if let Some(fault) = name_fault(name) {
            return Err(Error::option(Setting::Name, format!("the name `{name}` {fault}")));
        }
        let name = &self.recorded_name(name);
        let old = self.entry(name);
        let figure = redraw();
        let drawing = figure.draw_with(meter);
        let mut new = BaselineEntry::new(&figure, &drawing, origin, old.map(Arc::as_ref));
        let reference = match old {
            Some(old) => self.store.reference(name, old)?,
            None => {
                // A name that leads out of the folder is refused even if it is new.
                self.store.path(name)?;
                CheckedReference::missing()
            }
        };
        new.file = reference.seal;
        let is_stored =
            reference.state == Reference::Agrees && old.is_some_and(|old| old.has_pixels_of(&new));
        let mut finding = Finding::new(self.shared_name(name), &drawing, new, old, reference.state);
        if !is_stored {
            finding.redraw = Some(redraw);
        }
        Ok((Box::new(finding), drawing.warnings))
    }

    pub(crate) fn record(&mut self, finding: Box<Finding>) -> Result<()> {
        match self.findings.insert(Natural(finding.name.clone()), finding) {
            Some(earlier) if earlier.status != Status::Removed => Err(named_twice(&earlier.name)),
            _ => Ok(()),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn manifest_path(&self) -> PathBuf {
        self.store.manifest_path()
    }

    pub(crate) fn items(&self) -> Vec<ReportItem<'_>> {
        let mut items = Vec::new();
        for finding in self.findings() {
            items.push(ReportItem {
                name: finding.name.to_string(),
                status: ItemStatus::Compared(finding.status),
                notes: finding.notes.clone(),
                pictures: Some(Box::new(move || self.pictures(finding))),
            });
        }
        items
    }

    /// The old and the new PNG of a finding.
    fn pictures(&self, finding: &Finding) -> [Option<Vec<u8>>; 2] {
        let Some(redraw) = &finding.redraw else { return [self.stored_png(finding), None] };
        match finding.changed_frame {
            // The baseline keeps no picture of this frame.
            Some(frame) => [None, Some(redraw().draw().frame_png(frame))],
            None => [self.stored_png(finding), Some(redraw().draw().to_bytes(Format::Png))],
        }
    }

    fn stored_png(&self, finding: &Finding) -> Option<Vec<u8>> {
        if finding.reference != Reference::Agrees {
            return None;
        }
        let path = self.store.path(&finding.name).ok()?;
        load::bytes(&path).ok()
    }

    /// Where a grid has only moved to another number, says so.
    #[cfg(feature = "cli")]
    pub(crate) fn explain_renumbering(&mut self) {
        if let Some(manifest) = &self.manifest {
            super::renumbering::explain(manifest, &mut self.findings);
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn origin_if_changed(&self, name: &str) -> Option<&EntryOrigin> {
        let name = &self.recorded_name(name);
        if self.finding(name)?.status != Status::Changed {
            return None;
        }
        Some(&self.entry(name)?.origin)
    }

    /// The origin and case of each entry.
    #[cfg(feature = "cli")]
    pub(crate) fn recorded(&self) -> impl Iterator<Item = (&EntryOrigin, Option<usize>)> {
        let entries = self.manifest.iter().flat_map(|manifest| manifest.entries.values());
        entries.map(|entry| (&*entry.origin, entry.case))
    }

    /// Counts as removed each entry that was not added, and whose name, origin and case are
    /// `in_scope`.
    pub(crate) fn remove_unseen(
        &mut self,
        in_scope: impl Fn(&str, &EntryOrigin, Option<usize>) -> bool,
    ) -> Result<()> {
        let Some(manifest) = &self.manifest else { return Ok(()) };
        for (name, entry) in &manifest.entries {
            if self.finding(name).is_none() && in_scope(name, &entry.origin, entry.case) {
                let reference = self.store.reference(name, entry)?;
                let finding = Finding::removed(name, reference.state);
                self.findings.insert(Natural(name.clone()), Box::new(finding));
            }
        }
        Ok(())
    }
}

fn named_twice(name: &str) -> Error {
    Error::option(Setting::Name, format!("two figures are named `{name}`"))
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.manifest.is_none() {
            let path = self.store.manifest_path();
            writeln!(f, "there is no baseline at {}", printable(&path.to_string_lossy()))?;
        }
        for finding in self.findings() {
            if finding.status != Status::Unchanged || !finding.notes.is_empty() {
                writeln!(f, "{finding}")?;
            }
        }
        let statuses = self.findings.values().map(|finding| ItemStatus::Compared(finding.status));
        f.write_str(&ItemStatus::tally(statuses))
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
