//! `gridfig diff`

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::console::{self, shown};
use super::{Outcome, batch};
use crate::error::{Error, Flag, Result};
use crate::files;
use crate::options::Format;
use crate::phrase::grouped;
use crate::regression::report::{self, Item};
use crate::regression::{Difference, Status, Tolerance, compare_files};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridfig diff old.png new.png
  gridfig diff before/ after/ --tolerance 2 --report report")]
pub(super) struct Arguments {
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
    /// Write index.html and a diff PNG for each change into this folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

/// A name, and the file that each side has for it.
struct Pair {
    name: PathBuf,
    files: [Option<PathBuf>; 2],
}

pub(super) fn run(arguments: &Arguments) -> Result<Outcome> {
    let tolerance =
        Tolerance::exact().per_channel(arguments.tolerance).max_pixels(arguments.max_pixels);
    let pairs = pairs(arguments)?;
    let compare = |pair: &Pair| match &pair.files {
        [Some(old), Some(new)] => compare_files(old, new, tolerance).map(Some),
        _ => Ok(None),
    };
    let (mut outcome, mut statuses) = (Outcome::Success, Vec::new());
    batch::run(pairs.iter(), false, compare, |pair, compared| {
        let Some(difference) = outcome.survive(compared) else { return Ok(()) };
        let status = match &difference {
            Some(difference) if difference.is_same() => Status::Unchanged,
            Some(_) => Status::Changed,
            None if pair.files[0].is_none() => Status::New,
            None => Status::Removed,
        };
        statuses.push((pair, status));
        print_finding(pair, status, difference.as_ref())
    })?;

    let count = |status: Status| statuses.iter().filter(|found| found.1 == status).count();
    if !statuses.is_empty() {
        console::print(
            Status::ALL.map(|status| format!("{} {status}", grouped(count(status)))).join(", "),
        )?;
    }
    if let Some(folder) = &arguments.report {
        let items = statuses.iter().map(|&(pair, status)| Item {
            name: pair.name.clone(),
            status,
            notes: Vec::new(),
            pictures: Box::new(move || {
                pair.files.each_ref().map(|file| files::read(file.as_ref()?).ok())
            }),
        });
        report::write(folder, "gridfig diff", items.collect(), tolerance)?;
        console::remark(format_args!("wrote {}", shown(&folder.join("index.html"))));
    }
    Ok(outcome.max(Outcome::differences_if(count(Status::Unchanged) < statuses.len())))
}

fn print_finding(pair: &Pair, status: Status, difference: Option<&Difference>) -> Result<()> {
    let name = shown(&pair.name);
    console::output(|out| match difference {
        None => writeln!(out, "{status:<9} {name}"),
        Some(difference) if difference.changed_pixels() == 0 => Ok(()),
        Some(difference) if difference.is_same() => {
            writeln!(out, "{status:<9} {name}: {difference}, within --max-pixels")
        }
        Some(difference) => {
            writeln!(out, "{status:<9} {name}: {difference}")?;
            difference.regions().iter().try_for_each(|region| writeln!(out, "            {region}"))
        }
    })
}

fn pairs(Arguments { old, new, report, .. }: &Arguments) -> Result<Vec<Pair>> {
    let is_folder = |path: &Path| {
        fs::metadata(path)
            .map(|found| found.is_dir())
            .map_err(|cause| Error::io("read", path, cause))
    };
    match (is_folder(old)?, is_folder(new)?) {
        (false, false) => {
            return Ok(vec![Pair {
                name: new.clone(),
                files: [Some(old.clone()), Some(new.clone())],
            }]);
        }
        (true, true) => {}
        _ => {
            return Err(Error::option(Flag::Input, "one is a folder and the other is not")
                .with_help("give two PNGs or two folders"));
        }
    }
    if let Some(folder) = report {
        [old, new].into_iter().try_for_each(|compared| report::refuse_inside(folder, compared))?;
    }
    let (before, after) = (pictures_in(old)?, pictures_in(new)?);
    if before.is_empty() && after.is_empty() {
        return Err(Error::input(format!(
            "neither {} nor {} holds a PNG",
            old.display(),
            new.display()
        )));
    }
    let pair = |name: &PathBuf| Pair {
        name: name.clone(),
        files: [
            before.contains(name).then(|| old.join(name)),
            after.contains(name).then(|| new.join(name)),
        ],
    };
    Ok(before.union(&after).map(pair).collect())
}

/// The PNGs in a folder and its subfolders, relative to it. Links to folders are not followed.
fn pictures_in(root: &Path) -> Result<BTreeSet<PathBuf>> {
    let (mut pictures, mut pending) = (BTreeSet::new(), vec![PathBuf::new()]);
    while let Some(relative) = pending.pop() {
        let folder = root.join(&relative);
        let unreadable = |cause| Error::io("read", &folder, cause);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = relative.join(entry.file_name());
            if entry.file_type().map_err(unreadable)?.is_dir() {
                pending.push(name);
            } else if Format::of(&name) == Some(Format::Png) {
                pictures.insert(name);
            }
        }
    }
    Ok(pictures)
}
