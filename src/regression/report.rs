//! A report's folder: a diff PNG for each change, and one page. No other file in it is touched.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::diff::Comparer;
use super::finding::Status;
use super::item::{ItemStatus, ReportItem};
use super::overlay::Overlay;
use super::page::{DiffPicture, EarlierPage, ItemHtml, ReportPage};
use crate::host::{Staging, read_file, resolved};
use crate::model::{Error, Result, Setting, natural_order};

pub(crate) const PAGE_NAME: &str = "index.html";
const DIFF_ENDING: &str = ".diff.png";
/// A diff's name keeps this much of the end of its item's, which any file system allows.
const MAX_STEM_BYTES: usize = 200;
/// The pictures of this many items are in memory at once.
const ITEMS_AT_ONCE: usize = 32;

pub(crate) struct Report<'a> {
    pub folder: &'a Path,
    pub title: &'a str,
    pub comparer: Comparer<'a>,
    /// The files that were compared, which must stay even if an earlier report wrote them.
    pub compared: &'a [PathBuf],
}

/// An item that is not unchanged, and so gets a section of the page.
struct DifferingItem<'a> {
    item: &'a ReportItem<'a>,
    /// The file for its diff, if it changed.
    diff_name: Option<String>,
}

/// A report among the pictures that it is about would change them, or be taken for one of them.
pub(crate) fn refuse_inside(report: &Path, compared: &Path) -> Result<()> {
    if resolved(report).starts_with(resolved(compared)) {
        return Err(refusal(format!("the report would lie inside {}", compared.display())));
    }
    Ok(())
}

fn refusal(cause: String) -> Error {
    Error::option(Setting::Report, cause).with_help("give the report a folder of its own")
}

impl Report<'_> {
    /// Writes everything or nothing. `advance` is called once for each item.
    pub fn write(&self, items: &[ReportItem<'_>], advance: &(dyn Fn() + Sync)) -> Result<()> {
        let mut items: Vec<&ReportItem<'_>> = items.iter().collect();
        items.sort_by(|a, b| a.status.cmp(&b.status).then_with(|| natural_order(&a.name, &b.name)));
        let is_unchanged =
            |item: &&ReportItem<'_>| item.status == ItemStatus::Compared(Status::Unchanged);
        let (unchanged, differing): (Vec<_>, Vec<_>) =
            items.iter().copied().partition(is_unchanged);
        let differing = with_diff_names(&differing);
        let mut earlier = self.earlier_files();
        let diff_names = differing.iter().filter_map(|differing| differing.diff_name.as_deref());
        self.refuse_harm(diff_names, &earlier)?;

        fs::create_dir_all(self.folder).map_err(|cause| Error::io("make", self.folder, cause))?;
        let staging = Staging::new(self.folder)?;
        let mut page = ReportPage::default();
        for round in differing.chunks(ITEMS_AT_ONCE) {
            let sections = round.par_iter().map(|differing| {
                let section = self.section(differing, &staging)?;
                advance();
                Ok(section)
            });
            for section in sections.collect::<Result<Vec<ItemHtml<'_>>>>()? {
                if let Some(name) = section.diff_name {
                    earlier.remove(name);
                }
                page.add(&section);
            }
        }
        page.add_unchanged(&unchanged);
        let counts = ItemStatus::tally(items.iter().map(|item| item.status));
        staging.add(self.folder.join(PAGE_NAME), |out| page.write(self.title, &counts, out))?;
        // An earlier run's diffs would pass for this run's.
        for name in earlier.iter().filter(|name| *name != PAGE_NAME) {
            let _ = fs::remove_file(self.folder.join(name));
        }
        staging.commit()
    }

    /// The files that an earlier report wrote here, and that still are as it wrote them.
    fn earlier_files(&self) -> HashSet<String> {
        let bytes = read_file(&self.folder.join(PAGE_NAME)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let Some(page) = EarlierPage::parse(&text) else { return HashSet::new() };
        let compared: HashSet<PathBuf> = self.compared.iter().map(|path| resolved(path)).collect();
        let mut names = HashSet::from([PAGE_NAME.to_owned()]);
        let Ok(entries) = fs::read_dir(self.folder) else { return names };
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = entry.path();
            let is_plain = entry.file_type().is_ok_and(|kind| kind.is_file());
            if !is_plain || !name.ends_with(DIFF_ENDING) || compared.contains(&resolved(&path)) {
                continue;
            }
            let png = read_file(&path).unwrap_or_default();
            if page.vouches_for(&name, &png) {
                names.insert(name);
            }
        }
        names
    }

    fn refuse_harm<'a>(
        &self,
        diffs: impl Iterator<Item = &'a str>,
        earlier: &HashSet<String>,
    ) -> Result<()> {
        for name in diffs.chain([PAGE_NAME]) {
            let path = self.folder.join(name);
            if !earlier.contains(name) && fs::symlink_metadata(&path).is_ok() {
                let cause =
                    format!("the report would overwrite {}, which is not its own", path.display());
                return Err(refusal(cause));
            }
        }
        Ok(())
    }

    fn section<'a>(
        &self,
        differing: &'a DifferingItem<'_>,
        staging: &Staging,
    ) -> Result<ItemHtml<'a>> {
        let item = differing.item;
        let [old, new] = match &item.pictures {
            Some(fetch) => fetch(),
            None => [None, None],
        };
        let had_picture =
            matches!(item.status, ItemStatus::Compared(Status::Changed | Status::Removed));
        let mut notes = item.notes.clone();
        let mut diff = None;
        if let (Some(old), Some(new), Some(diff_name)) = (&old, &new, &differing.diff_name) {
            diff = self.stage_diff(old, new, diff_name, staging, &mut notes)?;
        } else if old.is_none() && had_picture {
            notes.push("there is no old picture to show".to_owned());
        }
        Ok(ItemHtml::new(item, &notes, old, new, diff))
    }

    /// Draws what differs between two PNGs. The notes gain what it shows, or why there is none.
    fn stage_diff<'a>(
        &self,
        old: &[u8],
        new: &[u8],
        file_name: &'a str,
        staging: &Staging,
        notes: &mut Vec<String>,
    ) -> Result<Option<DiffPicture<'a>>> {
        let mut overlay = Overlay::default();
        let unnamed = Path::new("");
        let compared = self.comparer.pngs([(old, unnamed), (new, unnamed)], Some(&mut overlay));
        let difference = match compared {
            Ok(difference) => difference,
            Err(error) => {
                notes.push(format!("no diff: {}", error.message()));
                return Ok(None);
            }
        };
        let path = self.folder.join(file_name);
        let png = overlay.to_png().map_err(|cause| Error::io("write", &path, cause))?;
        staging.add(path, |out| out.write_all(&png))?;

        let summary = difference.to_string();
        if !notes.contains(&summary) {
            notes.push(summary);
        }
        for area in self.comparer.ignored {
            notes.push(format!("ignored, and hatched: {area}"));
        }
        Ok(Some(DiffPicture { file_name, png, focus: overlay.focus(difference.regions()) }))
    }
}

fn with_diff_names<'a>(items: &[&'a ReportItem<'a>]) -> Vec<DifferingItem<'a>> {
    let mut taken = HashSet::new();
    let mut named = Vec::new();
    for &item in items {
        let mut diff_name = None;
        if item.status == ItemStatus::Compared(Status::Changed) {
            diff_name = Some(take_diff_name(&item.name, &mut taken));
        }
        named.push(DifferingItem { item, diff_name });
    }
    named
}

/// Names the diff of `a/b.png` `a-b.diff.png`, numbered if that name is taken in any letter case.
fn take_diff_name(item_name: &str, taken: &mut HashSet<String>) -> String {
    let bare = Path::new(item_name).with_extension("");
    let mut parts = Vec::new();
    for component in bare.components() {
        if let Component::Normal(part) = component {
            parts.push(part.to_string_lossy());
        }
    }
    let joined = parts.join("-");
    let start = joined.ceil_char_boundary(joined.len().saturating_sub(MAX_STEM_BYTES));
    let stem = &joined[start..];

    let mut name = format!("{stem}{DIFF_ENDING}");
    let mut copies = 1;
    while !taken.insert(name.to_lowercase()) {
        copies += 1;
        name = format!("{stem}-{copies}{DIFF_ENDING}");
    }
    name
}
