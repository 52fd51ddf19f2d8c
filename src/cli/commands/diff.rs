//! `gridfig diff`: compares two PNGs, or two folders of them.

use std::path::{Path, PathBuf};

use super::pairs::{Pair, pairs};
use crate::cli::batch;
use crate::cli::console::{self, Verbosity};
use crate::cli::outcome::Outcome;
use crate::cli::results::items;
use crate::cli::results::publisher::{Publisher, ResultFlags, Results};
use crate::host::read_file;
use crate::model::{Meter, Result, counted};
use crate::regression::diff::Comparer;
use crate::regression::item::{ItemStatus, ReportItem};
use crate::regression::{Difference, Region, Status, Tolerance, load};

/// An image lists this many regions, the largest.
const MAX_LISTED: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig diff old.png new.png
  gridfig diff old.png new.png --ignore 0,0,640x40 --antialiasing
  gridfig diff before/ after/ --tolerance 2 --report report")]
pub(crate) struct DiffArguments {
    /// A PNG, or a folder of them
    old: PathBuf,
    /// The PNG, or the folder, to compare it with
    new: PathBuf,
    /// Ignore pixels whose channels each differ by at most this, out of 255
    #[arg(long, value_name = "N", default_value_t = 0)]
    tolerance: u8,
    /// Allow this many changed pixels in each image
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_pixels: u64,
    /// Allow this share of each image's compared pixels to change, from 0 to 100
    #[arg(long, value_name = "P", value_parser = percent)]
    max_percent: Option<f64>,
    /// Ignore a box of pixels, counted from 0 at the top left; may be repeated
    #[arg(long, value_name = "X,Y,WxH", value_parser = region)]
    ignore: Vec<Region>,
    /// Ignore edge pixels that only blend their neighbours in other shares
    #[arg(long)]
    antialiasing: bool,
    #[command(flatten)]
    results: ResultFlags,
}

impl DiffArguments {
    fn comparer(&self) -> Comparer<'_> {
        let tolerance = Tolerance::exact()
            .per_channel(self.tolerance)
            .max_pixels(self.max_pixels)
            .max_percent(self.max_percent.unwrap_or(0.0))
            .antialiasing(self.antialiasing);
        Comparer { tolerance, ignored: &self.ignore }
    }

    /// The flags that let some changed pixels pass.
    fn allowance(&self) -> &'static str {
        match self.max_percent {
            None => "--max-pixels",
            Some(_) if self.max_pixels == 0 => "--max-percent",
            Some(_) => "--max-pixels or --max-percent",
        }
    }
}

fn percent(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').trim().parse() {
        Ok(number @ 0.0..=100.0) => Ok(number),
        _ => Err("expected a number from 0 to 100"),
    }
}

fn region(text: &str) -> Result<Region, &'static str> {
    let numbers: Option<Vec<u32>> =
        text.split([',', 'x', 'X', '×']).map(|number| number.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y, width, height]) if width > 0 && height > 0 => {
            Ok(Region { x, y, width, height })
        }
        _ => Err("expected a corner and a size in pixels, as in 10,20,300x40"),
    }
}

pub(crate) fn run(arguments: &DiffArguments) -> Result<Outcome> {
    arguments.results.publishing("gridfig diff", |publisher| diff(arguments, publisher))
}

fn diff(arguments: &DiffArguments, publisher: &Publisher<'_>) -> Result<Outcome> {
    let pairs = pairs(&arguments.old, &arguments.new, arguments.results.report.as_deref())?;
    let prints_list = !arguments.results.take_stdout();
    let mut items = Vec::new();
    let examine = |pair, _: Meter<'_>| examine(arguments, pair);
    batch::run(pairs.iter(), Verbosity::Normal, examine, |pair, examined| {
        match examined {
            Ok(item) => {
                if prints_list {
                    print_item(&item)?;
                }
                items.push(item);
            }
            Err(error) => {
                console::error(&error);
                items.push(items::failed(pair.name.as_ref(), &error));
            }
        }
        Ok(())
    })?;

    let statuses = items.iter().map(|item| item.status);
    if prints_list && statuses.clone().any(|status| status != ItemStatus::Failed) {
        console::print(ItemStatus::tally(statuses.clone()))?;
    }
    let outcome = statuses.map(outcome_of).max().unwrap_or(Outcome::Success);
    publisher.publish(&Results {
        items,
        comparer: arguments.comparer(),
        files_read: pairs.iter().flat_map(Pair::files).cloned().collect(),
        verbosity: Verbosity::Normal,
    })?;
    Ok(outcome)
}

fn outcome_of(status: ItemStatus) -> Outcome {
    match status {
        ItemStatus::Compared(Status::Unchanged) | ItemStatus::Skipped => Outcome::Success,
        ItemStatus::Compared(_) => Outcome::Differences,
        ItemStatus::Failed => Outcome::Trouble,
    }
}

fn examine<'a>(arguments: &DiffArguments, pair: &'a Pair) -> Result<ReportItem<'a>> {
    let name = pair.name.clone();
    if pair.is_skipped {
        let notes = vec![why_skipped(pair)];
        return Ok(ReportItem { name, status: ItemStatus::Skipped, notes, pictures: None });
    }
    let (Some(old), Some(new)) = (&pair.old, &pair.new) else {
        let status = if pair.old.is_none() { Status::New } else { Status::Removed };
        let picture = |file: &Option<PathBuf>| load::bytes(file.as_ref()?).ok();
        return Ok(ReportItem {
            name,
            status: ItemStatus::Compared(status),
            notes: Vec::new(),
            pictures: Some(Box::new(move || [picture(&pair.old), picture(&pair.new)])),
        });
    };

    let old_png = load::bytes(old)?;
    let new_png = load::bytes(new)?;
    let difference = arguments.comparer().pngs([(&old_png, old), (&new_png, new)], None)?;
    let status = if difference.is_same() { Status::Unchanged } else { Status::Changed };
    let old_again = read_again(old, old_png);
    let new_again = read_again(new, new_png);
    Ok(ReportItem {
        name,
        status: ItemStatus::Compared(status),
        notes: notes_on(&difference, arguments.allowance()),
        pictures: Some(Box::new(move || [old_again(), new_again()])),
    })
}

/// A way to get a PNG for the report. Only a pipe's bytes are kept, as it cannot be read twice.
fn read_again(file: &Path, png: Vec<u8>) -> impl Fn() -> Option<Vec<u8>> {
    let kept = if file.is_file() { None } else { Some(png) };
    move || match &kept {
        Some(png) => Some(png.clone()),
        None => load::bytes(file).ok(),
    }
}

fn why_skipped(pair: &Pair) -> String {
    if pair.files().any(|path| path.is_dir()) {
        return "this link leads back to a folder above it".to_owned();
    }
    let bytes = |path: &Path| if path.is_file() { read_file(path).ok() } else { None };
    let detail = match (&pair.old, &pair.new) {
        (None, _) => "only the new folder has it",
        (_, None) => "only the old folder has it",
        (Some(old), Some(new)) => match (bytes(old), bytes(new)) {
            (Some(old), Some(new)) if old == new => "its bytes are the same",
            (Some(_), Some(_)) => "its bytes differ",
            _ => "it could not be read",
        },
    };
    format!("not a PNG; {detail}")
}

/// A summary, and then the largest regions from the top.
fn notes_on(difference: &Difference, allowance: &str) -> Vec<String> {
    if difference.is_same() {
        return match difference.changed_pixels() {
            0 => Vec::new(),
            _ => vec![format!("{difference}, within {allowance}")],
        };
    }
    // There may be millions of regions, so they are not all sorted.
    let mut largest: Vec<Region> = Vec::new();
    for &region in difference.regions() {
        let place = largest.partition_point(|kept| kept.area() >= region.area());
        largest.insert(place, region);
        largest.truncate(MAX_LISTED);
    }
    largest.sort_by_key(|region| (region.y, region.x));
    let mut notes = vec![difference.to_string()];
    notes.extend(largest.iter().map(Region::to_string));
    let more = difference.regions().len() - largest.len();
    if more > 0 {
        notes.push(format!("and {}, none larger", counted(more, "more region")));
    }
    notes
}

fn print_item(item: &ReportItem<'_>) -> Result<()> {
    let ReportItem { name, status, notes, .. } = item;
    match notes.split_first() {
        Some((summary, rest)) => items::print(status, &format!("{name}: {summary}"), rest),
        None if *status == ItemStatus::Compared(Status::Unchanged) => Ok(()),
        None => items::print(status, name, &[]),
    }
}
