//! Results as JUnit XML, in the form that Jenkins' schema allows.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use crate::cli::console::shown;
use crate::export::Format;
use crate::host::descriptor;
use crate::model::{Error, Result, Setting, markup_escaped, printable};
use crate::regression::Status;
use crate::regression::item::{ItemStatus, ReportItem};

/// A JUnit file names its root element within this many bytes.
const HEAD_BYTES: u64 = 1024;

pub(super) fn refusal(file: &Path, harmed: &str) -> Error {
    Error::option(Setting::Junit, format!("--junit {} would overwrite {harmed}", shown(file)))
        .with_help("give the results a file of their own, such as results.xml")
}

/// Refuses to replace anything but an earlier JUnit file, or an empty one such as `mktemp` makes.
pub(super) fn refuse_harm(file: &Path) -> Result<()> {
    // The command may be about to write a figure of this name.
    if Format::of(file).is_some() {
        return Err(refusal(file, "a picture"));
    }
    if !file.is_file() || descriptor(file).is_some() {
        return Ok(());
    }
    let head =
        head_of(file).map_err(|cause| Error::io("read", file, cause).blaming(Setting::Junit))?;
    // A test case's files may be empty, and are not ours to fill.
    let ending = file.extension().unwrap_or_default();
    let is_test_data = ["in", "ans", "out"].iter().any(|known| ending == *known);
    if (head.is_empty() && !is_test_data) || is_junit(&String::from_utf8_lossy(&head)) {
        return Ok(());
    }
    Err(refusal(file, "a file that is not JUnit XML"))
}

fn head_of(file: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(file)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

fn is_junit(head: &str) -> bool {
    let mut tags = head.trim_start_matches('\u{FEFF}').trim_start().split('<');
    let starts_with_tag = tags.next() == Some("");
    let root = tags.find(|tag| !tag.starts_with(['?', '!']));
    starts_with_tag && root.is_some_and(|root| root.starts_with("testsuite"))
}

/// Figures are drawn side by side, so only the whole run has a time.
pub(super) fn write(
    out: &mut dyn Write,
    title: &str,
    items: &[ReportItem<'_>],
    time: Duration,
) -> io::Result<()> {
    let count = |name| items.iter().filter(|item| element(item.status) == Some(name)).count();
    let totals = format!(
        r#"name="{title}" tests="{}" failures="{}" errors="{}" time="{:.3}""#,
        items.len(),
        count("failure"),
        count("error"),
        time.as_secs_f64()
    );
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites {totals}>")?;
    writeln!(out, r#"  <testsuite {totals} skipped="{}">"#, count("skipped"))?;
    for item in items {
        write_test_case(out, title, item)?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

fn write_test_case(out: &mut dyn Write, title: &str, item: &ReportItem<'_>) -> io::Result<()> {
    let name = escaped(&item.name);
    write!(out, r#"    <testcase name="{name}" classname="{title}" time="0""#)?;
    let Some(element) = element(item.status) else { return writeln!(out, "/>") };
    let status = item.status;
    let notes: Vec<String> = item.notes.iter().map(|note| escaped(note)).collect();
    writeln!(out, ">")?;
    writeln!(out, r#"      <{element} message="{status}">{}</{element}>"#, notes.join("\n"))?;
    writeln!(out, "    </testcase>")
}

fn escaped(text: &str) -> String {
    markup_escaped(&printable(text))
}

/// The element that marks a test case, unless it passed.
fn element(status: ItemStatus) -> Option<&'static str> {
    match status {
        ItemStatus::Compared(Status::Unchanged) => None,
        ItemStatus::Compared(_) => Some("failure"),
        ItemStatus::Failed => Some("error"),
        ItemStatus::Skipped => Some("skipped"),
    }
}
