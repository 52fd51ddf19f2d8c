//! The files that a pattern in a build file names.

use std::path::{Path, PathBuf};

use crate::model::{Error, Result, Setting};

/// The files that a path or glob names, in natural order. As in a shell, a wildcard passes over
/// hidden files and folders, and `[^2]` is any character but `2`.
pub(super) fn matches(base: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let literal = base.join(pattern);
    if literal.is_file() {
        return Ok(vec![literal]);
    }
    let refuse = |cause: String| Error::option(Setting::Input, cause);
    let folder = base.to_str().ok_or_else(|| {
        refuse("a glob needs a folder whose name is UTF-8; run gridfig inside it".to_owned())
    })?;
    let whole = Path::new(&glob::Pattern::escape(folder)).join(pattern.replace("[^", "[!"));
    let found = glob::glob(&whole.to_string_lossy())
        .map_err(|cause| refuse(format!("`{pattern}` is not a glob: {}", cause.msg)))?;
    let mut files = Vec::new();
    for path in found {
        let path = path.map_err(|cause| {
            let path = cause.path().to_owned();
            Error::io("read", &path, cause.into()).blaming(Setting::Input)
        })?;
        if path.is_file() && hidden_parts(&path) <= hidden_parts(&literal) {
            files.push(path);
        }
    }
    files.sort_by(|a, b| crate::model::natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(files)
}

/// How many of a path's names start with a dot.
fn hidden_parts(path: &Path) -> usize {
    let is_hidden = |part: &std::path::Component<'_>| matches!(part, std::path::Component::Normal(name) if name.as_encoded_bytes().starts_with(b"."));
    path.components().filter(is_hidden).count()
}
