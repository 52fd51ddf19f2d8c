//! A folder with a diff PNG for each change, and one page that needs no other file.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::diff::{Comparison, Tolerance};
use super::{Status, load};
use crate::error::{Error, Flag, Result};
use crate::files;
use crate::phrase::{grouped, markup_escaped};

const PAGE: &str = include_str!("report.html");
/// Past this size, a page lists its further changes without their pictures.
const MAX_PAGE_BYTES: usize = 96 << 20;

pub(crate) struct Item<'a> {
    pub name: PathBuf,
    pub status: Status,
    pub notes: Vec<String>,
    /// The old and the new PNG, fetched one item at a time.
    pub pictures: Box<dyn Fn() -> [Option<Vec<u8>>; 2] + 'a>,
}

/// A report among the pictures that it is about would change them, or be taken for one of them.
pub(crate) fn refuse_inside(report: &Path, compared: &Path) -> Result<()> {
    if files::resolved(report).starts_with(files::resolved(compared)) {
        let cause = format!("the report would lie inside {}", compared.display());
        return Err(
            Error::option(Flag::Report, cause).with_help("give the report a folder of its own")
        );
    }
    Ok(())
}

pub(crate) fn write(
    folder: &Path,
    title: &str,
    mut items: Vec<Item<'_>>,
    tolerance: Tolerance,
) -> Result<()> {
    items.sort_by(|a, b| (a.status, &a.name).cmp(&(b.status, &b.name)));
    let count = |status: Status| items.iter().filter(|item| item.status == status).count();
    let counts =
        Status::ALL.map(|status| format!("{} {status}", grouped(count(status)))).join(", ");
    remove_earlier_diffs(folder);
    let mut page = Page { folder, tolerance, html: String::new(), diff_names: HashSet::new() };
    let (differing, unchanged) = items.split_at(items.len() - count(Status::Unchanged));
    differing.iter().try_for_each(|item| page.add(item))?;
    page.add_unchanged(unchanged);

    let (head, rest) = PAGE.split_once("<!-- items -->").unwrap_or((PAGE, ""));
    let head = head.replace("{counts}", &counts).replace("{title}", &markup_escaped(title));
    files::write(&folder.join("index.html"), |out| write!(out, "{head}{}{rest}", page.html))
}

/// An earlier run's diffs would pass for this run's, so they go. Only a folder that holds a report of ours loses any.
fn remove_earlier_diffs(folder: &Path) {
    let our_start = &PAGE.as_bytes()[..PAGE.find("<title>").unwrap_or(PAGE.len())];
    let mut start = vec![0; our_start.len()];
    let read =
        File::open(folder.join("index.html")).and_then(|mut page| page.read_exact(&mut start));
    if read.is_ok() && start == our_start {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().ends_with(b".diff.png") {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

struct Page<'a> {
    folder: &'a Path,
    tolerance: Tolerance,
    html: String,
    diff_names: HashSet<String>,
}

impl Page<'_> {
    fn add(&mut self, item: &Item<'_>) -> Result<()> {
        let mut notes = item.notes.clone();
        let [old, new] = (item.pictures)();
        let (mut diff, mut focus) = (None, (0, 0));
        if let (Some(old), Some(new)) = (&old, &new) {
            match load::decode(Cursor::new(old))
                .and_then(|old| Ok((old, load::decode(Cursor::new(new))?)))
            {
                Ok((old, new)) => {
                    let comparison = Comparison::new(old, new, self.tolerance);
                    notes.push(comparison.difference.to_string());
                    focus = comparison.focus();
                    diff = Some(self.write_diff(&item.name, &comparison)?);
                }
                Err(error) => notes.push(format!("no diff: {}", error.message())),
            }
        } else if old.is_none() && item.status != Status::New {
            notes.push("there is no old picture to show".to_owned());
        }
        let has_room = self.html.len() < MAX_PAGE_BYTES;
        if !has_room {
            notes.push("the pictures are left out to keep this page small".to_owned());
        }

        let (name, status) = (markup_escaped(&item.name.to_string_lossy()), item.status);
        let html = &mut self.html;
        let _ = write!(
            html,
            r#"<section tabindex="0"><h2><span class="status {status}">{status}</span> {name}</h2>"#
        );
        html.push_str(&list(&notes));
        let _ = write!(html, r#"<div class="panes" data-x="{}" data-y="{}">"#, focus.0, focus.1);
        let pictures = if has_room { [old, new, diff] } else { [None, None, None] };
        for (role, png) in ["old", "new", "diff"].into_iter().zip(pictures) {
            let Some(png) = png else { continue };
            let _ = write!(
                html,
                r#"<figure class="{role}"><figcaption>{role}</figcaption><div class="view"><img alt="{role}: {name}" src="data:image/png;base64,{}"></div></figure>"#,
                BASE64_STANDARD.encode(png),
            );
        }
        html.push_str("</div></section>\n");
        Ok(())
    }

    fn add_unchanged(&mut self, items: &[Item<'_>]) {
        if items.is_empty() {
            return;
        }
        let open = if items.iter().any(|item| !item.notes.is_empty()) { " open" } else { "" };
        let _ = write!(
            self.html,
            "<details{open}><summary>{} unchanged</summary><ul>",
            grouped(items.len())
        );
        for item in items {
            let _ = write!(
                self.html,
                "<li>{}{}</li>",
                markup_escaped(&item.name.to_string_lossy()),
                list(&item.notes)
            );
        }
        self.html.push_str("</ul></details>\n");
    }

    /// Writes `a/b.png` as `a-b.diff.png`, numbered if that name is taken, and returns the bytes.
    fn write_diff(&mut self, name: &Path, comparison: &Comparison) -> Result<Vec<u8>> {
        let bare = name.with_extension("");
        let parts = bare.components().filter(|part| matches!(part, Component::Normal(_)));
        let stem =
            parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-");
        let stem = &stem[stem.ceil_char_boundary(stem.len().saturating_sub(200))..];
        let mut file = format!("{stem}.diff.png");
        let mut copies = 1;
        while !self.diff_names.insert(file.to_lowercase()) {
            copies += 1;
            file = format!("{stem}-{copies}.diff.png");
        }
        let mut png = Vec::new();
        files::write(&self.folder.join(file), |out| {
            let encoder = PngEncoder::new_with_quality(
                &mut png,
                CompressionType::Default,
                FilterType::NoFilter,
            );
            comparison.picture().write_with_encoder(encoder).map_err(io::Error::other)?;
            out.write_all(&png)
        })?;
        Ok(png)
    }
}

fn list(notes: &[String]) -> String {
    let items: String =
        notes.iter().map(|note| format!("<li>{}</li>", markup_escaped(note))).collect();
    if items.is_empty() { items } else { format!("<ul>{items}</ul>") }
}
