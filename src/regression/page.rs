//! The HTML of a report's page.

use std::fmt::Write as _;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::item::ReportItem;
use crate::model::{grouped, markup_escaped};

pub(super) const PAGE: &str = include_str!("report.html");

/// Past this size, a page lists its further changes without their pictures.
const MAX_PAGE_BYTES: usize = 96 << 20;

/// One item's part of the page.
#[derive(Default)]
pub(super) struct ItemHtml {
    pub head: String,
    pub pictures: String,
    /// Empty if it has no diff.
    pub diff_name: String,
}

impl ItemHtml {
    pub fn add_to(&self, html: &mut String) {
        let has_room = html.len() < MAX_PAGE_BYTES || self.pictures.is_empty();
        html.push_str(&self.head);
        html.push_str(if has_room {
            &self.pictures
        } else {
            "the pictures are left out to keep this page small"
        });
        html.push_str("</div></section>\n");
    }
}

pub(super) fn data_url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

pub(super) fn add_unchanged(html: &mut String, items: &[&ReportItem<'_>]) {
    if items.is_empty() {
        return;
    }
    let open = if items.iter().any(|item| !item.notes.is_empty()) { " open" } else { "" };
    let _ =
        write!(html, "<details{open}><summary>{} unchanged</summary><ul>", grouped(items.len()));
    for item in items {
        let _ = write!(html, "<li>{}{}</li>", markup_escaped(&item.name), list(&item.notes));
    }
    html.push_str("</ul></details>\n");
}

pub(super) fn list(notes: &[String]) -> String {
    let items: String =
        notes.iter().map(|note| format!("<li>{}</li>", markup_escaped(note))).collect();
    if items.is_empty() { items } else { format!("<ul>{items}</ul>") }
}
