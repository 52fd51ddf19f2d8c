//! File names with `{stem}`, `{dir}`, `{path}`, `{case}` and `{step}` in them.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

use super::source::Source;
use crate::model::{Error, Result, Setting};
use crate::plan::Numbering;
use crate::spec::{Grouping, Options};

const MAX_PADDING: usize = 20;

#[derive(Clone, PartialEq, Eq)]
enum NamePart {
    Text(OsString),
    Stem,
    Dir,
    /// The input's path from this folder, without its extension.
    Path(PathBuf),
    /// With the least number of digits.
    Case(usize),
    Step(usize),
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

/// A name as text, with each byte that is not UTF-8 written as `%E9`.
pub(crate) fn as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// A path from a folder, spelled so that it cannot lead out of another folder that it is put in.
pub(crate) fn path_within(base: &Path, path: &Path) -> PathBuf {
    let mut within = PathBuf::new();
    for part in path.strip_prefix(base).unwrap_or(path).components() {
        match part {
            Component::Normal(name) => within.push(name),
            Component::ParentDir => within.push("_up"),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    within
}

/// Whether the figures of these options have a case, and a step, to be named by.
fn numbers(options: &Options) -> (bool, bool) {
    (options.grouping() != Grouping::Sheet, options.grouping() == Grouping::EachStep)
}

impl Template {
    /// The names that figures get in a folder.
    pub fn usual(options: &Options) -> Self {
        let (has_case, has_step) = numbers(options);
        let mut parts = vec![NamePart::Stem];
        if has_case {
            parts.extend([NamePart::Text("-".into()), NamePart::Case(0)]);
        }
        if has_step {
            parts.extend([NamePart::Text("-".into()), NamePart::Step(0)]);
        }
        parts.push(NamePart::Text(format!(".{}", options.file_format().extension()).into()));
        Self(parts)
    }

    /// `{path}` starts from `base`.
    pub fn parse(template: &OsStr, base: &Path, options: &Options) -> Result<Self> {
        let refuse = |cause: &str, help: &str| {
            Error::option(Setting::Output, format!("the name {} {cause}", template.display()))
                .with_help(help)
        };
        let fields = "a name may have {stem}, {dir}, {path}, {case}, {case:03} and {step}; write {{ for a brace";
        let (mut parts, mut rest) = (Vec::new(), template.as_encoded_bytes());
        while let Some(brace) = rest.iter().position(|byte| b"{}".contains(byte)) {
            parts.push(NamePart::Text(os_string(&rest[..brace])));
            let (part, length) = match &rest[brace..] {
                [b'{', b'{', ..] => (NamePart::Text("{".into()), 2),
                [b'}', b'}', ..] => (NamePart::Text("}".into()), 2),
                [b'}', ..] => (NamePart::Text("}".into()), 1),
                opened => {
                    let end = opened.iter().position(|&byte| byte == b'}');
                    let end = end.ok_or_else(|| refuse("has a { that is never closed", fields))?;
                    let name = String::from_utf8_lossy(&opened[1..end]);
                    (
                        field(&name, base).ok_or_else(|| {
                            refuse(&format!("has an unknown field {{{name}}}"), fields)
                        })?,
                        end + 1,
                    )
                }
            };
            match (&part, numbers(options)) {
                (NamePart::Case(_), (false, _)) => {
                    return Err(refuse(
                        "has {case}",
                        "a sheet holds all the cases; leave {case} out",
                    ));
                }
                (NamePart::Step(_), (_, false)) => {
                    return Err(refuse(
                        "has {step}",
                        "only --steps, without --sheet or GIF, makes a file for each step",
                    ));
                }
                _ => parts.push(part),
            }
            rest = &rest[brace + length..];
        }
        parts.push(NamePart::Text(os_string(rest)));
        Ok(Self(parts))
    }

    pub fn has_step(&self) -> bool {
        self.0.iter().any(|part| matches!(part, NamePart::Step(_)))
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
                NamePart::Case(_) | NamePart::Step(_) => glob += number,
            }
        }
        glob
    }

    /// The name of one figure. A field that has no value stays as it is spelled.
    pub fn expand(&self, Numbering { case, step }: Numbering) -> OsString {
        let number = |name: &str, value: Option<usize>, digits: usize| match (value, digits) {
            (Some(value), _) => format!("{value:0digits$}"),
            (None, 0) => format!("{{{name}}}"),
            (None, _) => format!("{{{name}:0{digits}}}"),
        };
        let mut name = OsString::new();
        for part in &self.0 {
            match part {
                NamePart::Text(text) => name.push(text),
                NamePart::Stem => name.push("{stem}"),
                NamePart::Dir => name.push("{dir}"),
                NamePart::Path(_) => name.push("{path}"),
                NamePart::Case(digits) => name.push(number("case", case, *digits)),
                NamePart::Step(digits) => name.push(number("step", step, *digits)),
            }
        }
        name
    }
}

fn field(spelled: &str, base: &Path) -> Option<NamePart> {
    let (name, digits) = match spelled.split_once(":0") {
        Some((name, digits)) => {
            (name, Some(digits.parse().ok().filter(|&digits| digits <= MAX_PADDING)?))
        }
        None => (spelled, None),
    };
    match (name, digits) {
        ("stem", None) => Some(NamePart::Stem),
        ("dir", None) => Some(NamePart::Dir),
        ("path", None) => Some(NamePart::Path(base.to_owned())),
        ("case", _) => Some(NamePart::Case(digits.unwrap_or(0))),
        ("step", _) => Some(NamePart::Step(digits.unwrap_or(0))),
        _ => None,
    }
}
