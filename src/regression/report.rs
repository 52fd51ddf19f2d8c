//! A folder with a diff PNG for each change, and one page that needs no other file.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::fs;
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::diff::Comparer;
use super::finding::Status;
use super::item::{ItemStatus, ReportItem};
use super::overlay::Overlay;
use super::page::{ItemHtml, PAGE, add_unchanged, data_url, list};
use crate::host::{Staging, read_file, resolved};
use crate::model::{Error, Result, Setting, fingerprint, markup_escaped, natural_order};

pub(crate) const PAGE_NAME: &str = "index.html";
const DIFF_ENDING: &str = ".diff.png";
/// The pictures of this many items are in memory at once.
const ROUND: usize = 32;

pub(crate) struct Report<'a> {
    pub folder: &'a Path,
    pub title: &'a str,
    pub comparer: Comparer<'a>,
    /// The files that were compared, which must stay even if an earlier report wrote them.
    pub compared: &'a [PathBuf],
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
        let mut items = Vec::from_iter(items);
        items.sort_by(|a, b| {
            a.standing.cmp(&b.standing).then_with(|| natural_order(&a.name, &b.name))
        });
        let is_unchanged =
            |item: &&ReportItem<'_>| item.standing == ItemStatus::Compared(Status::Unchanged);
        let (unchanged, differing): (Vec<_>, Vec<_>) =
            items.iter().copied().partition(is_unchanged);
        let named = with_diff_names(&differing);
        let mut earlier = self.earlier_files();
        self.refuse_harm(named.iter().filter_map(|(_, name)| name.as_deref()), &earlier)?;

        fs::create_dir_all(self.folder).map_err(|cause| Error::io("make", self.folder, cause))?;
        let (staging, mut html) = (Staging::new(self.folder)?, String::new());
        for round in named.chunks(ROUND) {
            let sections = round.par_iter().map(|(item, diff_name)| {
                self.section(item, diff_name.as_deref(), &staging).inspect(|_| advance())
            });
            for section in sections.collect::<Result<Vec<ItemHtml>>>()? {
                earlier.remove(&section.diff_name);
                section.add_to(&mut html);
            }
        }
        add_unchanged(&mut html, &unchanged);
        let (head, rest) = PAGE.split_once("<!-- items -->").unwrap_or((PAGE, ""));
        let counts = ItemStatus::tally(items.iter().map(|item| item.standing));
        let head =
            head.replace("{counts}", &counts).replace("{title}", &markup_escaped(self.title));
        staging.add(self.folder.join(PAGE_NAME), |out| write!(out, "{head}{html}{rest}"))?;
        // An earlier run's diffs would pass for this run's.
        for name in earlier.iter().filter(|name| *name != PAGE_NAME) {
            let _ = fs::remove_file(self.folder.join(name));
        }
        staging.commit()
    }

    /// The files that an earlier report wrote here, and that still are as it wrote them.
    fn earlier_files(&self) -> HashSet<String> {
        let our_start = &PAGE[..PAGE.find("<title>").unwrap_or(PAGE.len())];
        let page = read_file(&self.folder.join(PAGE_NAME)).unwrap_or_default();
        let page = String::from_utf8_lossy(&page);
        if !page.starts_with(our_start) {
            return HashSet::new();
        }
        let values = HashSet::<&str>::from_iter(page.split('"'));
        let compared = HashSet::<PathBuf>::from_iter(self.compared.iter().map(|it| resolved(it)));
        let mut names = HashSet::from([PAGE_NAME.to_owned()]);
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let is_plain = entry.file_type().is_ok_and(|kind| kind.is_file());
            if !is_plain || !name.ends_with(DIFF_ENDING) || compared.contains(&resolved(&path)) {
                continue;
            }
            let png = read_file(&path).unwrap_or_default();
            // A page without receipts is an older gridfig's, and vouches for the diffs that it shows.
            let has_receipts = values.contains(" data-diff=");
            let proof = if has_receipts { receipt(&name, &png) } else { data_url(&png) };
            if values.contains(proof.as_str()) {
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

    fn section(
        &self,
        item: &ReportItem<'_>,
        diff_name: Option<&str>,
        staging: &Staging,
    ) -> Result<ItemHtml> {
        let (mut notes, mut section) = (item.notes.clone(), ItemHtml::default());
        let [old, new] = item.pictures.as_ref().map(|fetch| fetch()).unwrap_or_default();
        let (mut diff, mut focus, mut proof) = (None, (0, 0), String::new());
        if let (Some(old), Some(new), Some(diff_name)) = (&old, &new, diff_name) {
            let (mut overlay, unnamed) = (Overlay::default(), Path::new(""));
            match self.comparer.pngs([(old, unnamed), (new, unnamed)], Some(&mut overlay)) {
                Ok(difference) => {
                    let path = self.folder.join(diff_name);
                    let png = overlay.to_png().map_err(|cause| Error::io("write", &path, cause))?;
                    staging.add(path, |out| out.write_all(&png))?;
                    if !notes.contains(&difference.to_string()) {
                        notes.push(difference.to_string());
                    }
                    notes.extend(
                        self.comparer
                            .ignored
                            .iter()
                            .map(|it| format!("ignored, and hatched: {it}")),
                    );
                    (focus, proof) =
                        (overlay.focus(difference.regions()), receipt(diff_name, &png));
                    (diff, section.diff_name) = (Some(png), diff_name.to_owned());
                }
                Err(error) => notes.push(format!("no diff: {}", error.message())),
            }
        } else if old.is_none()
            && matches!(item.standing, ItemStatus::Compared(Status::Changed | Status::Removed))
        {
            notes.push("there is no old picture to show".to_owned());
        }

        let (name, standing, (x, y)) = (markup_escaped(&item.name), item.standing, focus);
        section.head = format!(
            r#"<section tabindex="0"><h2><span class="status {standing}">{standing}</span> {name}</h2>{}<div class="panes" data-x="{x}" data-y="{y}" data-diff="{proof}">"#,
            list(&notes),
        );
        for (role, png) in ["old", "new", "diff"].into_iter().zip([old, new, diff]) {
            let Some(png) = png else { continue };
            let _ = write!(
                section.pictures,
                r#"<figure class="{role}"><figcaption>{role}</figcaption><div class="view"><img alt="{role}: {name}" src="{}"></div></figure>"#,
                data_url(&png),
            );
        }
        Ok(section)
    }
}

/// What a page keeps of a diff that it wrote, to know it again.
fn receipt(name: &str, png: &[u8]) -> String {
    fingerprint(name) + &fingerprint(png)
}

/// Names the diff of `a/b.png` `a-b.diff.png`, numbered if that name is taken.
fn with_diff_names<'a>(items: &[&'a ReportItem<'a>]) -> Vec<(&'a ReportItem<'a>, Option<String>)> {
    let (mut taken, mut named) = (HashSet::new(), Vec::new());
    for &item in items {
        if item.standing != ItemStatus::Compared(Status::Changed) {
            named.push((item, None));
            continue;
        }
        let bare = Path::new(&item.name).with_extension("");
        let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
        let stem = Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("-");
        let stem = &stem[stem.ceil_char_boundary(stem.len().saturating_sub(200))..];
        let (mut file, mut copies) = (format!("{stem}{DIFF_ENDING}"), 1);
        while !taken.insert(file.to_lowercase()) {
            copies += 1;
            file = format!("{stem}-{copies}{DIFF_ENDING}");
        }
        named.push((item, Some(file)));
    }
    named
}
