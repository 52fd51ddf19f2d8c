//! File names with `{stem}`, `{dir}`, `{path}`, `{case}` and `{step}` in them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::source::Source;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;
use crate::spec::{Grouping, Options};

const MAX_PADDING: usize = 20;
const FIELDS_HELP: &str =
    "a name may have {stem}, {dir}, {path}, {case}, {case:03} and {step}; write {{ for a brace";

#[derive(Clone, PartialEq, Eq)]
enum NamePart {
    Text(OsString),
    Stem,
    Dir,
    /// The input's path from this folder, without its extension.
    Path(PathBuf),
    Case {
        min_digits: usize,
    },
    Step {
        min_digits: usize,
    },
}

#[derive(Clone)]
pub(crate) struct Template(Vec<NamePart>);

#[cfg(unix)]
fn os_string(bytes: &[u8]) -> OsString {
    <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).to_owned()
}

#[cfg(not(unix))]
fn os_string(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}

impl Template {
    /// The names that figures get in a folder.
    pub fn usual(options: &Options) -> Self {
        let mut parts = vec![NamePart::Stem];
        if options.grouping() != Grouping::Sheet {
            parts.push(NamePart::Text("-".into()));
            parts.push(NamePart::Case { min_digits: 0 });
        }
        if options.grouping() == Grouping::EachStep {
            parts.push(NamePart::Text("-".into()));
            parts.push(NamePart::Step { min_digits: 0 });
        }
        parts.push(NamePart::Text(format!(".{}", options.file_format().extension()).into()));
        Self(parts)
    }

    /// `{path}` starts from `base`.
    pub fn parse(template: &OsStr, base: &Path, options: &Options) -> Result<Self> {
        let mut parts = Vec::new();
        let mut rest = template.as_encoded_bytes();
        while let Some(brace) = rest.iter().position(|byte| b"{}".contains(byte)) {
            parts.push(NamePart::Text(os_string(&rest[..brace])));
            let (part, after) = part_at_brace(&rest[brace..], base)
                .map_err(|cause| bad_name(template, &cause).with_help(FIELDS_HELP))?;
            refuse_unnumbered(&part, options.grouping(), template)?;
            parts.push(part);
            rest = after;
        }
        parts.push(NamePart::Text(os_string(rest)));
        Ok(Self(parts))
    }

    pub fn has_step(&self) -> bool {
        self.0.iter().any(|part| matches!(part, NamePart::Step { .. }))
    }

    /// The template with `{stem}`, `{dir}` and `{path}` filled in.
    pub fn for_source(&self, source: &Source) -> Self {
        let filled = |part: &NamePart| match part {
            NamePart::Stem => NamePart::Text(source.stem()),
            NamePart::Dir => NamePart::Text(source.folder_name()),
            NamePart::Path(base) => NamePart::Text(source.path_from(base).into()),
            other => other.clone(),
        };
        Self(self.0.iter().map(filled).collect())
    }

    /// A glob for every name that this can give, with a pattern for the numbers.
    pub fn glob(&self, number: &str) -> String {
        let mut glob = String::new();
        for part in &self.0 {
            match part {
                NamePart::Text(text) => glob += &glob::Pattern::escape(&text.to_string_lossy()),
                NamePart::Path(_) if glob.is_empty() || glob.ends_with('/') => glob += "**/?*",
                NamePart::Stem | NamePart::Dir | NamePart::Path(_) => glob += "?*",
                NamePart::Case { .. } | NamePart::Step { .. } => glob += number,
            }
        }
        glob
    }

    /// The name of one figure. A field that has no value stays as it is spelled.
    pub fn expand(&self, numbering: Numbering) -> OsString {
        let mut name = OsString::new();
        for part in &self.0 {
            match part {
                NamePart::Text(text) => name.push(text),
                NamePart::Stem => name.push("{stem}"),
                NamePart::Dir => name.push("{dir}"),
                NamePart::Path(_) => name.push("{path}"),
                NamePart::Case { min_digits } => {
                    name.push(number_field("case", numbering.case, *min_digits));
                }
                NamePart::Step { min_digits } => {
                    name.push(number_field("step", numbering.step, *min_digits));
                }
            }
        }
        name
    }
}

fn number_field(field: &str, value: Option<usize>, min_digits: usize) -> String {
    match value {
        Some(value) => format!("{value:0min_digits$}"),
        None if min_digits == 0 => format!("{{{field}}}"),
        None => format!("{{{field}:0{min_digits}}}"),
    }
}

fn bad_name(template: &OsStr, cause: &str) -> Error {
    Error::option(Setting::Output, format!("the name {} {cause}", template.display()))
}

/// Reads the field or the plain brace that some text starts with, and gives the text after it.
fn part_at_brace<'a>(text: &'a [u8], base: &Path) -> Result<(NamePart, &'a [u8]), String> {
    match text {
        [b'{', b'{', after @ ..] => return Ok((NamePart::Text("{".into()), after)),
        [b'}', b'}', after @ ..] | [b'}', after @ ..] => {
            return Ok((NamePart::Text("}".into()), after));
        }
        _ => {}
    }
    let Some(end) = text.iter().position(|&byte| byte == b'}') else {
        return Err("has a { that is never closed".to_owned());
    };
    let spelled = String::from_utf8_lossy(&text[1..end]);
    match field(&spelled, base) {
        Some(part) => Ok((part, &text[end + 1..])),
        None => Err(format!("has an unknown field {{{spelled}}}")),
    }
}

/// The field that is spelled like `stem` or `case:03`.
fn field(spelled: &str, base: &Path) -> Option<NamePart> {
    match spelled {
        "stem" => return Some(NamePart::Stem),
        "dir" => return Some(NamePart::Dir),
        "path" => return Some(NamePart::Path(base.to_owned())),
        _ => {}
    }
    let (name, padding) = spelled.split_once(":0").unwrap_or((spelled, "0"));
    let min_digits: usize = padding.parse().ok()?;
    if min_digits > MAX_PADDING {
        return None;
    }
    match name {
        "case" => Some(NamePart::Case { min_digits }),
        "step" => Some(NamePart::Step { min_digits }),
        _ => None,
    }
}

/// Refuses a field for a number that these figures do not have.
fn refuse_unnumbered(part: &NamePart, grouping: Grouping, template: &OsStr) -> Result<()> {
    match part {
        NamePart::Case { .. } if grouping == Grouping::Sheet => {
            let help = "a sheet holds all the cases; leave {case} out";
            Err(bad_name(template, "has {case}").with_help(help))
        }
        NamePart::Step { .. } if grouping != Grouping::EachStep => {
            let help = "only --steps, without --sheet or GIF, makes a file for each step";
            Err(bad_name(template, "has {step}").with_help(help))
        }
        _ => Ok(()),
    }
}
