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
use super::reference::Reference;
use super::report::{self, Report};
use super::store::Store;
use crate::export::Format;
use crate::figure::Figure;
use crate::model::{Error, Result, Setting, Warning, printable};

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
        let names = manifest.iter().flat_map(|manifest| manifest.entries.keys());
        let decomposed = names
            .filter(|name| composed(name) != ***name)
            .map(|name| (composed(name).into_owned(), name.clone()))
            .collect();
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
        self.record(self.examine(name, Box::new(move || figure.clone()), origin)?.0)?;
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

    /// Records what was found, writing only what differs and deleting only the removed entries' PNGs.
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
        let (mut pictures, mut removed) = (Vec::new(), Vec::new());
        for Finding { name, entry, redraw, .. } in self.findings() {
            pictures.extend(redraw.as_ref().map(|redraw| (&**name, redraw)));
            match entry {
                Some(entry) => {
                    is_outdated |= manifest.entries.insert(name.clone(), Arc::clone(entry)).as_ref()
                        != Some(entry)
                }
                None => removed.extend(manifest.entries.remove(name).map(|_| &**name)),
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
        self.decomposed.get(&*name).map_or(&*name, |recorded| recorded).to_owned()
    }

    /// The costly half of [`Self::add`], which can run on many threads.
    pub(crate) fn examine(
        &self,
        name: &str,
        redraw: Redraw,
        origin: Arc<EntryOrigin>,
    ) -> Result<(Box<Finding>, Vec<Warning>)> {
        if let Some(fault) = name_fault(name) {
            return Err(Error::option(Setting::Name, format!("the name `{name}` {fault}")));
        }
        let (name, figure) = (&self.recorded_name(name), redraw());
        let (old, drawing) = (self.entry(name), figure.draw());
        let mut new = BaselineEntry::new(&figure, &drawing, origin, old.map(|old| &**old));
        let (reference, file) = match old {
            Some(old) => self.store.reference(name, old)?,
            None => (self.store.path(name).map(|_| Reference::Missing)?, "".into()),
        };
        let is_stored =
            reference == Reference::Agrees && old.is_some_and(|old| old.has_pixels_of(&new));
        new.file = file;
        let recorded =
            self.manifest.as_ref().and_then(|it| it.entries.get_key_value(name.as_str()));
        let name = recorded.map_or_else(|| name.as_str().into(), |(name, _)| Arc::clone(name));
        let finding = Finding::new(name, &drawing, new, old, reference);
        Ok((
            Box::new(Finding { redraw: (!is_stored).then_some(redraw), ..finding }),
            drawing.warnings,
        ))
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
        for Finding { name, status, notes, reference, redraw, changed_frame, .. } in self.findings()
        {
            let pictures = move || {
                // The baseline keeps no picture of this frame.
                if let (Some(frame), Some(redraw)) = (changed_frame, redraw) {
                    return [None, Some(redraw().draw().frame_png(*frame))];
                }
                let stored = (*reference == Reference::Agrees)
                    .then(|| load::bytes(&self.store.path(name).ok()?).ok());
                [
                    stored.flatten(),
                    redraw.as_ref().map(|redraw| redraw().draw().to_bytes(Format::Png)),
                ]
            };
            let (name, standing, notes) =
                (name.to_string(), ItemStatus::Compared(*status), notes.clone());
            items.push(ReportItem { name, standing, notes, pictures: Some(Box::new(pictures)) });
        }
        items
    }

    /// Where a grid has only moved to another number, says so instead of what differs at each number.
    #[cfg(feature = "cli")]
    pub(crate) fn explain_renumbering(&mut self) {
        let Some(manifest) = &self.manifest else { return };
        // Version 1 has no fingerprint of the cells, but mostly a grid keeps its pixels.
        let marks = |entry: &BaselineEntry| {
            [&entry.cells, &entry.hash].map(|mark| (entry.origin.series.clone(), mark.clone()))
        };
        let mut vacated = HashMap::new();
        for finding in self.findings.values().filter(|it| it.status != Status::Unchanged) {
            if let Some(old) = manifest.entries.get(&finding.name)
                && let Some(case) = old.case
            {
                vacated.extend(marks(old).map(|mark| (mark, case)));
            }
        }
        if vacated.is_empty() {
            return;
        }
        let mut moves = HashMap::new();
        for finding in self.findings.values_mut().filter(|it| it.status != Status::Unchanged) {
            let Some((new, case)) =
                finding.entry.clone().and_then(|it| Some((it.clone(), it.case?)))
            else {
                continue;
            };
            let is_same_grid = finding.status == Status::Changed && finding.input_notes == 0;
            if !is_same_grid
                && let Some(&was) = marks(&new).iter().find_map(|mark| vacated.get(mark))
                && was != case
            {
                moves.insert((new.origin.series.clone(), was), case);
                finding.blame_numbering(format!("this was case {was}"));
            }
        }
        for finding in self
            .findings
            .values_mut()
            .filter(|it| it.input_notes > 0 || it.status == Status::Removed)
        {
            let old = manifest
                .entries
                .get(&finding.name)
                .and_then(|old| Some((old.origin.series.clone(), old.case?)));
            if let Some(old) = old
                && let Some(now) = moves.get(&old)
            {
                finding.blame_numbering(format!("what was case {} is now case {now}", old.1));
            }
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn origin_if_changed(&self, name: &str) -> Option<&EntryOrigin> {
        let name = &self.recorded_name(name);
        let changed = self.finding(name)?.status == Status::Changed;
        changed.then_some(&*self.entry(name)?.origin)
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
        for (name, entry) in self.manifest.iter().flat_map(|manifest| &manifest.entries) {
            if self.finding(name).is_none() && in_scope(name, &entry.origin, entry.case) {
                let (reference, _) = self.store.reference(name, entry)?;
                self.findings
                    .insert(Natural(name.clone()), Box::new(Finding::removed(name, reference)));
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
        f.write_str(&ItemStatus::tally(
            self.findings.values().map(|it| ItemStatus::Compared(it.status)),
        ))
    }
}

impl fmt::Debug for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
