//! Compares a figure of `gridfig build` with its file, and brings that file up to date.

use std::path::{Path, PathBuf};

use crate::cli::console;
use crate::cli::jobs::job::Task;
use crate::export::Format;
use crate::export::png::pixels_per_metre;
use crate::figure::Drawing;
use crate::host::write_file;
use crate::model::{Meter, Result, Warning};
use crate::regression::Status;
use crate::regression::gif_frames::play_alike;
use crate::regression::item::{ItemStatus, ReportItem};
use crate::regression::load::{self, Identity};

pub(super) const LEFT_OVER: &str = "nothing makes this figure any more; delete it";
const IS_POINTER: &str = "this is a Git LFS pointer, not the figure; run `git lfs pull`";
const BYTES_DIFFER: &str =
    "its bytes differ, though it may look the same; `gridfig check --project` compares pixels";

/// What becomes of a file that is missing or out of date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stale {
    Report,
    Rewrite,
}

/// The item says how the file stood before it was rewritten.
pub(super) fn update<'a>(
    task: Task<'a>,
    stale: Stale,
    meter: Meter<'_>,
) -> Result<(ReportItem<'a>, Vec<Warning>)> {
    let format = task.job.format();
    let path = task.path();
    let figure = task.figure();
    let drawing = figure.draw_with(meter);
    let bytes = drawing.to_bytes(format);

    // A file that cannot be read counts as changed.
    let stored = path.is_file().then(|| std::fs::read(&path).unwrap_or_default());
    let is_current = |stored: &[u8]| match format {
        // The bytes of a PNG or a GIF depend on its compressor, so an optimised copy still counts.
        Format::Png => stored == bytes || shows(stored, &path, &drawing, figure.dpi()),
        // Git may check text out with other line ends.
        Format::Svg => stored == bytes || stored.iter().filter(|&&byte| byte != b'\r').eq(&bytes),
        Format::Gif => stored == bytes || play_alike(stored, &bytes),
        Format::Pdf => stored == bytes,
    };
    let status = match &stored {
        None => ItemStatus::Compared(Status::New),
        Some(stored) if is_current(stored) => ItemStatus::Compared(Status::Unchanged),
        Some(stored) if load::refuse_lfs_pointer(stored).is_err() => ItemStatus::Failed,
        Some(_) => ItemStatus::Compared(Status::Changed),
    };
    let notes = match status {
        ItemStatus::Failed => vec![IS_POINTER.to_owned()],
        ItemStatus::Compared(Status::Changed) if matches!(format, Format::Svg | Format::Pdf) => {
            vec![BYTES_DIFFER.to_owned()]
        }
        _ => Vec::new(),
    };

    if stale == Stale::Rewrite && status != ItemStatus::Compared(Status::Unchanged) {
        console::warn_if_read_only(&path);
        write_file(&path, |out| out.write_all(&bytes))?;
    }
    let name = path.to_string_lossy().into_owned();
    let pictures = move || {
        let drawn = task.figure().draw().to_bytes(Format::Png);
        [stored_png(&task.path()), Some(drawn)]
    };
    Ok((ReportItem { name, status, notes, pictures: Some(Box::new(pictures)) }, drawing.warnings))
}

/// Whether a stored PNG has the pixels of a drawing, and its resolution.
fn shows(png: &[u8], file: &Path, drawing: &Drawing<'_>, dpi: Option<u32>) -> bool {
    let Ok(stored) = load::identify(png, file) else { return false };
    stored == Identity { hash: Some(drawing.hash()), pixels_per_metre: dpi.map(pixels_per_metre) }
}

/// The item of a file that nothing makes any more.
pub(super) fn left_over(name: String) -> ReportItem<'static> {
    let path = PathBuf::from(&name);
    ReportItem {
        name,
        status: ItemStatus::Compared(Status::Removed),
        notes: vec![LEFT_OVER.to_owned()],
        pictures: Some(Box::new(move || [stored_png(&path), None])),
    }
}

fn stored_png(path: &Path) -> Option<Vec<u8>> {
    if Format::of(path) != Some(Format::Png) {
        return None;
    }
    load::bytes(path).ok()
}
