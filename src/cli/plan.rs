//! Which figure goes to which file, settled before anything is written.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::{self, shown};
use super::source::{Source, is_dash};
use super::template::Template;
use crate::error::{Error, Result};
use crate::figure::Style;
use crate::files;
use crate::options::{Format, Options};
use crate::plan::Figures;
use crate::puzzle::Input;

/// Names that someone meant as a picture's, and not as a folder's.
const OTHER_FORMATS: [&str; 9] =
    ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "eps", "avif", "apng"];

/// Where figures go: a template, under a folder whose own braces mean nothing.
#[derive(Clone)]
pub(super) struct Naming {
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
                    "output",
                    format!("gridfig cannot write .{ending} files"),
                )
                .with_help("end a file's name in .png, .svg, .pdf or .gif, or a folder's in /"));
            }
            if ["{stem}", "{dir}", "{case"]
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
            return Err(
                Error::option("format", cause).with_help("leave --format out; the name says it")
            );
        }
        Ok(Self {
            folder: base.to_owned(),
            template: Template::parse(output.as_os_str(), options)?,
        })
    }
}

/// The figures of one input, and their files.
pub(super) struct Job {
    pub source: Source,
    pub figures: Figures,
    pub style: Arc<Style>,
    pub naming: Naming,
}

impl Job {
    pub fn new(
        source: &Source,
        input: &Input,
        style: &Arc<Style>,
        naming: &Naming,
    ) -> Result<Self> {
        if let Some(cases) = &style.options.case {
            input.case(cases.highest_named()).map_err(|error| error.in_file(source.name()))?;
        }
        Self::of_cases_present(source, input, style, naming)
    }

    pub fn of_cases_present(
        source: &Source,
        input: &Input,
        style: &Arc<Style>,
        naming: &Naming,
    ) -> Result<Self> {
        let figures = Figures::of_those_present(input, style)
            .map_err(|error| error.in_file(source.name()))?;
        if input.case_count() == 0 {
            source.say_it_is_empty();
        }
        let naming =
            Naming { folder: naming.folder.clone(), template: naming.template.for_source(source) };
        Ok(Self { source: source.clone(), figures, style: Arc::clone(style), naming })
    }

    pub fn format(&self) -> Format {
        self.style.options.format.unwrap_or_default()
    }

    pub fn path_of(&self, shot: (Option<usize>, Option<usize>)) -> PathBuf {
        self.naming.folder.join(self.naming.template.expand(shot))
    }
}

/// One figure of one job.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub job: &'a Job,
    pub index: usize,
}

pub(super) fn tasks(jobs: &[Job]) -> impl Iterator<Item = Task<'_>> + Clone {
    jobs.iter().flat_map(|job| (0..job.figures.len()).map(move |index| Task { job, index }))
}

impl Task<'_> {
    pub fn path(self) -> PathBuf {
        self.job.path_of(self.job.figures.shot(self.index))
    }

    fn description(self) -> String {
        let input = shown(self.job.source.name());
        match self.job.figures.shot(self.index) {
            (Some(case), Some(step)) => format!("step {step} of case {case} of {input}"),
            (Some(case), None) => format!("case {case} of {input}"),
            (None, _) => format!("the sheet of {input}"),
        }
    }
}

/// The files that some options and sources read.
pub(super) fn files_read<'a>(
    options: &'a Options,
    sources: &'a [Source],
) -> impl Iterator<Item = &'a PathBuf> {
    let named = options.answer.iter().chain(&options.font).chain(options.theme_file());
    named.chain(sources.iter().map(|source| &source.0)).filter(|path| !is_dash(path))
}

/// Refuses two figures with one file, and a figure whose file is being read. With the error comes
/// the index of the job at fault.
pub(super) fn refuse_clashes<'a>(
    jobs: &[Job],
    read: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), (usize, Error)> {
    let read: HashSet<PathBuf> = read.map(|path| files::resolved(path)).collect();
    let mut folders: HashMap<PathBuf, PathBuf> = HashMap::new();
    let mut taken: HashMap<PathBuf, Task<'_>> = HashMap::new();
    for (number, job) in jobs.iter().enumerate() {
        for task in tasks(std::slice::from_ref(job)) {
            let path = task.path();
            let folder = files::folder_of(&path);
            let real = match path.file_name().filter(|_| !path.is_symlink()) {
                Some(name) => folders
                    .entry(folder.to_owned())
                    .or_insert_with(|| files::resolved(folder))
                    .join(name),
                None => files::resolved(&path),
            };
            let refuse = |cause: String, help: &str| {
                Err((number, Error::option("output", cause).with_help(help)))
            };
            if read.contains(&real) {
                return refuse(
                    format!("{} would overwrite an input", shown(&path)),
                    "choose another name or folder",
                );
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
    Ok(())
}

fn mend(first: Task<'_>, second: Task<'_>) -> &'static str {
    let [a, b] =
        [first, second].map(|task| (&task.job.source, task.job.figures.shot(task.index).0));
    if a.0.0 == b.0.0 && !std::ptr::eq(first.job, second.job) {
        "name each input once, or give each figure a name of its own"
    } else if a.0.0 == b.0.0 && a.1 == b.1 {
        "put {step} in the name, or add --sheet for one filmstrip"
    } else if a.0.0 == b.0.0 {
        "put {case} in the name, pick one case with --case, or add --sheet"
    } else if a.0.stem() == b.0.stem() && a.0.folder_name() == b.0.folder_name() {
        "their stems and folders have the same names, so draw them apart, each to its own place"
    } else if a.0.stem() == b.0.stem() {
        "put {dir} in the name, as in '{dir}-{stem}-{case}.png'"
    } else {
        "put {stem} in the name, as in '{stem}-{case}.png'"
    }
}
