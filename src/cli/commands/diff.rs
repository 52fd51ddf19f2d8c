//! `gridfig diff`

use std::cmp::Reverse;
use std::path::PathBuf;

use super::pairs::{Pair, pairs};
use crate::cli::batch;
use crate::cli::console;
use crate::cli::outcome::Outcome;
use crate::cli::results::publisher::{self, Publisher, ResultFlags, Results};
use crate::host::read_file;
use crate::model::{Result, counted};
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

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a number from 0 to 100")
}

fn region(text: &str) -> Result<Region, &'static str> {
    let numbers: Option<Vec<u32>> =
        text.split([',', 'x', 'X', '×']).map(|it| it.trim().parse().ok()).collect();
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
    let DiffArguments { old, new, results: flags, .. } = arguments;
    let tolerance = Tolerance::exact()
        .per_channel(arguments.tolerance)
        .max_pixels(arguments.max_pixels)
        .max_percent(arguments.max_percent.unwrap_or(0.0))
        .antialiasing(arguments.antialiasing);
    let comparer = Comparer { tolerance, ignored: &arguments.ignore };
    let allowance = match (arguments.max_percent, arguments.max_pixels) {
        (None, _) => "--max-pixels",
        (Some(_), 0) => "--max-percent",
        (Some(_), _) => "--max-pixels or --max-percent",
    };
    let pairs = pairs(old, new, flags.report.as_deref())?;
    let (mut outcome, mut items) = (Outcome::Success, Vec::new());
    batch::run(
        pairs.iter(),
        false,
        |pair| examine(pair, comparer, allowance),
        |pair, examined| {
            let item = match examined {
                Ok(item) => item,
                Err(error) => {
                    console::error(&error);
                    outcome = Outcome::Trouble;
                    items.push(publisher::failed(pair.name.as_ref(), &error));
                    return Ok(());
                }
            };
            if !flags.take_stdout() {
                print_item(&item)?;
            }
            items.push(item);
            Ok(())
        },
    )?;

    let statuses = || items.iter().map(|item| item.status);
    if !flags.take_stdout() && statuses().any(|it| it != ItemStatus::Failed) {
        console::print(ItemStatus::tally(statuses()))?;
    }
    let differs = statuses()
        .any(|it| matches!(it, ItemStatus::Compared(status) if status != Status::Unchanged));
    let read = pairs.iter().flat_map(|pair| pair.files.iter().flatten().cloned()).collect();
    publisher.publish(&Results { items, comparer, read, quiet: false })?;
    Ok(outcome.max(Outcome::differences_if(differs)))
}

fn examine<'a>(pair: &'a Pair, comparer: Comparer<'_>, allowance: &str) -> Result<ReportItem<'a>> {
    let name = pair.name.clone();
    if pair.is_other {
        return Ok(ReportItem {
            name,
            status: ItemStatus::Skipped,
            notes: vec![why_skipped(pair)],
            pictures: None,
        });
    }
    let (mut notes, mut piped) = (Vec::new(), [None, None]);
    let status = match &pair.files {
        [Some(old), Some(new)] => {
            let (before, after) = (load::bytes(old)?, load::bytes(new)?);
            let difference = comparer.pngs([(&before, old), (&after, new)], None)?;
            // A pipe cannot be read again for the report.
            piped = [(!old.is_file()).then_some(before), (!new.is_file()).then_some(after)];
            if !difference.is_same() {
                notes = described(&difference);
            } else if difference.changed_pixels() > 0 {
                notes.push(format!("{difference}, within {allowance}"));
            }
            if difference.is_same() { Status::Unchanged } else { Status::Changed }
        }
        [None, _] => Status::New,
        [_, None] => Status::Removed,
    };
    let pictures = move || {
        [0, 1].map(|side| {
            piped[side].clone().or_else(|| load::bytes(pair.files[side].as_ref()?).ok())
        })
    };
    Ok(ReportItem {
        name,
        status: ItemStatus::Compared(status),
        notes,
        pictures: Some(Box::new(pictures)),
    })
}

fn why_skipped(pair: &Pair) -> String {
    if pair.files.iter().flatten().any(|path| path.is_dir()) {
        return "this link leads back to a folder above it".to_owned();
    }
    let bytes = |path: &PathBuf| path.is_file().then(|| read_file(path).ok()).flatten();
    let detail = match &pair.files {
        [None, _] => "only the new folder has it",
        [_, None] => "only the old folder has it",
        [Some(old), Some(new)] => match bytes(old).zip(bytes(new)) {
            Some((old, new)) if old == new => "its bytes are the same",
            Some(_) => "its bytes differ",
            None => "it could not be read",
        },
    };
    format!("not a PNG; {detail}")
}

/// A summary, and then the largest regions from the top.
fn described(difference: &Difference) -> Vec<String> {
    let mut largest = Vec::new();
    for &region in difference.regions() {
        let place =
            largest.partition_point(|it: &Region| Reverse(it.area()) <= Reverse(region.area()));
        largest.insert(place, region);
        largest.truncate(MAX_LISTED);
    }
    largest.sort_by_key(|region| (region.y, region.x));
    let mut notes = vec![difference.to_string()];
    notes.extend(largest.iter().map(Region::to_string));
    let more = difference.regions().len() - largest.len();
    notes.extend((more > 0).then(|| format!("and {}, none larger", counted(more, "more region"))));
    notes
}

fn print_item(ReportItem { name, status, notes, .. }: &ReportItem<'_>) -> Result<()> {
    match notes.split_first() {
        Some((summary, rest)) => publisher::print(status, &format!("{name}: {summary}"), rest),
        None if *status == ItemStatus::Compared(Status::Unchanged) => Ok(()),
        None => publisher::print(status, name, &[]),
    }
}
