//! Globs as a shell reads them, and the files that one in a build file names.

use std::path::{Component, Path, PathBuf};

use crate::model::{Error, Result, Setting, natural_order};

/// A shell also takes `[^2]` for any character but `2`. The `glob` crate knows only `[!2]`.
pub(super) fn from_shell(pattern: &str) -> String {
    pattern.replace("[^", "[!")
}

/// The files that a path or glob names, in natural order. As in a shell, a wildcard passes over
/// hidden files and folders.
pub(super) fn matches(base: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let literal = base.join(pattern);
    if literal.is_file() {
        return Ok(vec![literal]);
    }
    let Some(folder) = base.to_str() else {
        let cause = "a glob needs a folder whose name is UTF-8; run gridfig inside it";
        return Err(Error::option(Setting::Input, cause));
    };
    let whole = Path::new(&glob::Pattern::escape(folder)).join(from_shell(pattern));
    let found = glob::glob(&whole.to_string_lossy()).map_err(|cause| {
        Error::option(Setting::Input, format!("`{pattern}` is not a glob: {}", cause.msg))
    })?;

    let mut files = Vec::new();
    for path in found {
        let path = path.map_err(unreadable)?;
        if path.is_file() && hidden_parts(&path) <= hidden_parts(&literal) {
            files.push(path);
        }
    }
    files.sort_by(|a, b| natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(files)
}

fn unreadable(cause: glob::GlobError) -> Error {
    let path = cause.path().to_owned();
    Error::io("read", &path, cause.into()).blaming(Setting::Input)
}

/// How many of a path's names start with a dot.
fn hidden_parts(path: &Path) -> usize {
    let is_hidden = |part: &Component<'_>| match part {
        Component::Normal(name) => name.as_encoded_bytes().starts_with(b"."),
        _ => false,
    };
    path.components().filter(is_hidden).count()
}
