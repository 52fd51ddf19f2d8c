//! The file formats, and the names that end in them.

use std::path::Path;

/// A file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[cfg_attr(feature = "settings", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Pixels
    #[default]
    Png,
    /// Vectors, for the web
    Svg,
    /// Vectors, for LaTeX
    Pdf,
    /// A case's steps as one looping animation
    Gif,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    /// The format that a file name ends in, in any letter case.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
        let named = |format: &Self| name.ends_with(format!(".{}", format.extension()).as_bytes());
        [Self::Png, Self::Svg, Self::Pdf, Self::Gif].into_iter().find(named)
    }
}
