//! Where figures go, as an output path says.

use std::path::{Path, PathBuf, is_separator};

use super::source::Source;
use super::template::Template;
use crate::cli::console;
use crate::export::Format;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;
use crate::spec::Options;

/// Endings that someone meant as a picture's, and not as a folder's.
const OTHER_FORMATS: [&str; 9] =
    ["jpg", "jpeg", "webp", "bmp", "tif", "tiff", "eps", "avif", "apng"];
/// What someone wrote who meant a template.
const FIELD_STARTS: [&str; 4] = ["{stem}", "{dir}", "{path}", "{case"];

/// A template, under a folder whose own braces mean nothing.
#[derive(Clone)]
pub(crate) struct Naming {
    pub folder: PathBuf,
    pub template: Template,
}

impl Naming {
    /// Reads an output path relative to `base`, and settles the options' format by it.
    pub fn new(base: &Path, output: &Path, options: &mut Options) -> Result<Self> {
        let Some(format) = Format::of(output) else {
            return Self::in_folder(base, output, options);
        };
        if let Some(asked) = options.format
            && asked != format
        {
            let cause = format!(
                "--format {} cannot go with the name {}",
                asked.extension(),
                output.display()
            );
            let help = "leave --format out; the name says it";
            return Err(Error::option(Setting::Format, cause).with_help(help));
        }
        options.format = Some(format);
        let template = Template::parse(output.as_os_str(), base, options)?;
        if !template.has_step() {
            options.bind_pages();
        }
        Ok(Self { folder: base.to_owned(), template })
    }

    fn in_folder(base: &Path, output: &Path, options: &Options) -> Result<Self> {
        let folder = base.join(output);
        let written = output.to_string_lossy();
        let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_surely_folder = written.ends_with(is_separator) || folder.is_dir();
        if OTHER_FORMATS.contains(&ending.as_str()) && !is_surely_folder {
            let cause = format!("gridfig cannot write .{ending} files");
            let help = "end a file's name in .png, .svg, .pdf or .gif, or a folder's in /";
            return Err(Error::option(Setting::Output, cause).with_help(help));
        }
        if FIELD_STARTS.iter().any(|field| written.contains(field)) {
            let warning = "this is a folder's name; only one that ends in .png, .svg, .pdf or .gif \
                           is a template";
            console::warning(&folder, warning);
        }
        Ok(Self { folder, template: Template::usual(options) })
    }

    pub fn for_source(&self, source: &Source) -> Self {
        Self { folder: self.folder.clone(), template: self.template.for_source(source) }
    }

    pub fn path(&self, numbering: Numbering) -> PathBuf {
        self.folder.join(self.template.expand(numbering))
    }
}
