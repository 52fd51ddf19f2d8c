//! The HTML of a report's page, which needs no other file.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::item::ReportItem;
use crate::model::{fingerprint, grouped, markup_escaped};

const TEMPLATE: &str = include_str!("report.html");
/// Past this size, a page lists its further changes without their pictures.
const MAX_PAGE_BYTES: usize = 96 << 20;

/// The picture of what differs in one item.
pub(super) struct DiffPicture<'a> {
    pub file_name: &'a str,
    pub png: Vec<u8>,
    /// The x and y of the pixel to zoom in on.
    pub focus: (u32, u32),
}

/// One item's part of the page.
pub(super) struct ItemHtml<'a> {
    head: String,
    pictures: String,
    /// The file of its diff, if it has one.
    pub diff_name: Option<&'a str>,
}

impl<'a> ItemHtml<'a> {
    pub fn new(
        item: &ReportItem<'_>,
        notes: &[String],
        old: Option<Vec<u8>>,
        new: Option<Vec<u8>>,
        diff: Option<DiffPicture<'a>>,
    ) -> Self {
        let name = markup_escaped(&item.name);
        let status = item.status;
        let (x, y) = diff.as_ref().map(|diff| diff.focus).unwrap_or_default();
        let proof = match &diff {
            Some(diff) => receipt(diff.file_name, &diff.png),
            None => String::new(),
        };
        let head = format!(
            "<section tabindex=\"0\"><h2><span class=\"status {status}\">{status}</span> {name}\
             </h2>{}<div class=\"panes\" data-x=\"{x}\" data-y=\"{y}\" data-diff=\"{proof}\">",
            list(notes),
        );

        let diff_name = diff.as_ref().map(|diff| diff.file_name);
        let mut pictures = String::new();
        for (role, png) in [("old", old), ("new", new), ("diff", diff.map(|diff| diff.png))] {
            let Some(png) = png else { continue };
            let _ = write!(
                pictures,
                "<figure class=\"{role}\"><figcaption>{role}</figcaption><div class=\"view\">\
                 <img alt=\"{role}: {name}\" src=\"{}\"></div></figure>",
                data_url(&png),
            );
        }
        Self { head, pictures, diff_name }
    }
}

/// A page that is being put together.
#[derive(Default)]
pub(super) struct ReportPage {
    body: String,
}

impl ReportPage {
    pub fn add(&mut self, item: &ItemHtml<'_>) {
        let has_room = self.body.len() < MAX_PAGE_BYTES || item.pictures.is_empty();
        self.body.push_str(&item.head);
        if has_room {
            self.body.push_str(&item.pictures);
        } else {
            self.body.push_str("the pictures are left out to keep this page small");
        }
        self.body.push_str("</div></section>\n");
    }

    pub fn add_unchanged(&mut self, items: &[&ReportItem<'_>]) {
        if items.is_empty() {
            return;
        }
        let open = if items.iter().any(|item| !item.notes.is_empty()) { " open" } else { "" };
        let count = grouped(items.len());
        let _ = write!(self.body, "<details{open}><summary>{count} unchanged</summary><ul>");
        for item in items {
            let name = markup_escaped(&item.name);
            let _ = write!(self.body, "<li>{name}{}</li>", list(&item.notes));
        }
        self.body.push_str("</ul></details>\n");
    }

    pub fn write(&self, title: &str, counts: &str, out: &mut dyn Write) -> io::Result<()> {
        let (head, tail) = TEMPLATE.split_once("<!-- items -->").unwrap_or((TEMPLATE, ""));
        let head = head.replace("{counts}", counts).replace("{title}", &markup_escaped(title));
        write!(out, "{head}{}{tail}", self.body)
    }
}

/// The page of an earlier report, which knows the diffs that were written with it.
pub(super) struct EarlierPage<'a> {
    /// The text, cut at every double quote.
    pieces: HashSet<&'a str>,
}

impl<'a> EarlierPage<'a> {
    /// `None` if gridfig did not write it.
    pub fn parse(text: &'a str) -> Option<Self> {
        let our_start = &TEMPLATE[..TEMPLATE.find("<title>").unwrap_or(TEMPLATE.len())];
        if !text.starts_with(our_start) {
            return None;
        }
        Some(Self { pieces: text.split('"').collect() })
    }

    pub fn vouches_for(&self, file_name: &str, png: &[u8]) -> bool {
        // A page without receipts is an older gridfig's, and vouches for the diffs that it shows.
        let has_receipts = self.pieces.contains(" data-diff=");
        let proof = if has_receipts { receipt(file_name, png) } else { data_url(png) };
        self.pieces.contains(proof.as_str())
    }
}

/// What a page keeps of a diff that it wrote, to know it again.
fn receipt(file_name: &str, png: &[u8]) -> String {
    fingerprint(file_name) + &fingerprint(png)
}

fn data_url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

fn list(notes: &[String]) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let items: String =
        notes.iter().map(|note| format!("<li>{}</li>", markup_escaped(note))).collect();
    format!("<ul>{items}</ul>")
}
