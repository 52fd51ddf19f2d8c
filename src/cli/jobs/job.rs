//! Which figure goes to which file, settled before anything is written.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::source::Source;
use super::template::Template;
use crate::cli::console::{self, shown};
use crate::export::Format;
use crate::host::{folder_of, resolved};
use crate::model::{Error, Result, Setting};
use crate::plan::{Figures, Numbering};
use crate::regression::name::composed;
use crate::spec::{Options, Spec};

/// Names that someone meant as a picture's, and not as a folder's.
const OTHER_FORMATS: [&str; 9] =
    ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "eps", "avif", "apng"];

/// Where figures go: a template, under a folder whose own braces mean nothing.
#[derive(Clone)]
pub(crate) struct Naming {
    pub folder: PathBuf,
    pub template: Template,
}

impl Naming {
    /// Reads an output path relative to `base`, and settles the options' format by it.
    pub fn new(base: &Path, output: &Path, options: &mut Options) -> Result<Self> {
        let Some(format) = Format::of(output) else {
            let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let folder = base.join(output);
            let spelled_as_folder = output.to_string_lossy().ends_with(std::path::is_separator);
            if OTHER_FORMATS.contains(&ending.as_str()) && !spelled_as_folder && !folder.is_dir() {
                return Err(Error::option(
                    Setting::Output,
                    format!("gridfig cannot write .{ending} files"),
                )
                .with_help("end a file's name in .png, .svg, .pdf or .gif, or a folder's in /"));
            }
            if ["{stem}", "{dir}", "{path}", "{case"]
                .iter()
                .any(|field| output.to_string_lossy().contains(field))
            {
                console::warning(
                    &folder,
                    "this is a folder's name; only one that ends in .png, .svg, .pdf or .gif is a template",
                );
            }
            return Ok(Self { folder, template: Template::usual(options) });
        };
        if let Some(asked) = options.format.replace(format).filter(|&asked| asked != format) {
            let cause = format!(
                "--format {} cannot go with the name {}",
                asked.extension(),
                output.display()
            );
            return Err(Error::option(Setting::Format, cause)
                .with_help("leave --format out; the name says it"));
        }
        let template = Template::parse(output.as_os_str(), base, options)?;
        if !template.has_step() {
            options.bind_pages();
        }
        Ok(Self { folder: base.to_owned(), template })
    }

    pub fn for_source(&self, source: &Source) -> Self {
        Self { folder: self.folder.clone(), template: self.template.for_source(source) }
    }

    pub fn path(&self, numbering: Numbering) -> PathBuf {
        self.folder.join(self.template.expand(numbering))
    }
}

/// The figures of one input, and their files.
pub(crate) struct Job {
    pub source: Source,
    pub figures: Figures,
    pub spec: Arc<Spec>,
    pub naming: Naming,
}

impl Job {
    pub fn format(&self) -> Format {
        self.spec.format
    }

    pub fn path_of(&self, numbering: Numbering) -> PathBuf {
        self.naming.path(numbering)
    }
}

/// One figure of one job.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub job: &'a Job,
    pub index: usize,
}

pub(crate) fn tasks(jobs: &[Job]) -> impl Iterator<Item = Task<'_>> + Clone {
    jobs.iter().flat_map(|job| (0..job.figures.len()).map(move |index| Task { job, index }))
}

impl Task<'_> {
    pub fn numbering(self) -> Numbering {
        self.job.figures.numbering(self.index)
    }

    pub fn path(self) -> PathBuf {
        self.job.path_of(self.numbering())
    }

    fn description(self) -> String {
        let input = shown(self.job.source.name());
        match self.numbering() {
            Numbering { case: Some(case), step: Some(step) } => {
                format!("step {step} of case {case} of {input}")
            }
            Numbering { case: Some(case), step: None } => format!("case {case} of {input}"),
            Numbering { case: None, .. } => format!("the sheet of {input}"),
        }
    }
}

/// Refuses two figures with one file, and a figure whose file is being read. With the error comes
/// the index of the job at fault.
pub(crate) fn refuse_clashes<'a>(
    jobs: &'a [Job],
    also_read: impl Iterator<Item = &'a Path>,
) -> Result<(), (usize, Error)> {
    let read = HashSet::<&Path>::from_iter(
        jobs.iter().flat_map(|job| job.figures.files()).chain(also_read),
    );
    let read: HashSet<PathBuf> = read.into_iter().map(resolved).collect();
    let mut folders: HashMap<PathBuf, PathBuf> = HashMap::new();
    let mut taken: HashMap<PathBuf, Task<'_>> = HashMap::new();
    let (hasher, mut folded, mut alike) = (RandomState::new(), HashMap::new(), None);
    for (number, job) in jobs.iter().enumerate() {
        for task in tasks(std::slice::from_ref(job)) {
            let path = task.path();
            let folder = folder_of(&path);
            let real = match path.file_name() {
                Some(name) if !path.is_symlink() => {
                    folders.entry(folder.to_owned()).or_insert_with(|| resolved(folder)).join(name)
                }
                _ => resolved(&path),
            };
            let refuse = |cause: String, help: &str| {
                Err((number, Error::option(Setting::Output, cause).with_help(help)))
            };
            if read.contains(&real) {
                return refuse(
                    format!("{} would overwrite an input", shown(&path)),
                    "choose another name or folder",
                );
            }
            // A hash is enough for a warning, and a million of them take little memory.
            let spelling = hasher.hash_one(composed(&real.to_string_lossy()).to_lowercase());
            if let Some(first) = folded.insert(spelling, task) {
                alike.get_or_insert((first, task));
            }
            if let Some(first) = taken.insert(real, task) {
                let cause = format!(
                    "{} and {} would both be {}",
                    first.description(),
                    task.description(),
                    shown(&path)
                );
                return refuse(cause, mend(first, task));
            }
        }
    }
    if let Some((first, second)) = alike {
        console::warning(
            &second.path(),
            format_args!("on macOS and Windows this is the same file as {}", shown(&first.path())),
        );
    }
    Ok(())
}

fn mend(first: Task<'_>, second: Task<'_>) -> &'static str {
    let (one, other) = (&first.job.source, &second.job.source);
    if one.path == other.path {
        if !std::ptr::eq(first.job, second.job) {
            return "name each input once, or give each figure a name of its own";
        }
        if first.numbering().case == second.numbering().case {
            return "put {step} in the name, or add --sheet for one filmstrip";
        }
        return "put {case} in the name, pick one case with --case, or add --sheet";
    }
    if one.stem() != other.stem() {
        return "put {stem} in the name, as in '{stem}-{case}.png'";
    }
    if one.folder_name() != other.folder_name() {
        return "put {dir} in the name, as in '{dir}-{stem}-{case}.png', or {path} for nested folders";
    }
    "their stems and folders have the same names, so put {path} in the name, as in '{path}-{case}.png'"
}
