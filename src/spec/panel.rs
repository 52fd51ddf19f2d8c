//! What one panel of a composed figure says for itself. The library and `gridfig.toml` share it.

use super::file_or_bytes::FileOrBytes;
use super::in_memory::InMemory;
use super::options::Options;
use super::places::Crop;
use super::steps::StepList;
use super::view::View;
use crate::model::Ranges;

/// The options that a panel has of its own. It takes all others from its figure.
pub(crate) struct PanelSpec {
    pub case: Option<Ranges>,
    view: Vec<View>,
    step: Option<StepList>,
    crop: Option<Crop>,
    sketch: Option<FileOrBytes>,
    add: Vec<String>,
    in_memory: InMemory,
    answer: Option<FileOrBytes>,
    hide: Vec<String>,
    pub teeth: bool,
    pub caption: Vec<String>,
}

impl PanelSpec {
    /// The keys of its fields in `gridfig.toml`.
    #[cfg(feature = "cli")]
    pub const KEYS: [&str; 10] =
        ["case", "view", "step", "crop", "sketch", "add", "answer", "hide", "teeth", "caption"];

    /// Takes what a panel may have, and drops the rest.
    pub fn new(options: Options) -> Self {
        let Options {
            case,
            view,
            step,
            crop,
            sketch,
            add,
            in_memory,
            answer,
            hide,
            teeth,
            caption,
            ..
        } = options;
        Self { case, view, step, crop, sketch, add, in_memory, answer, hide, teeth, caption }
    }

    /// All the options of this panel in a figure.
    pub fn within(self, figure: &Options) -> Options {
        let Self { case, view, step, crop, sketch, add, in_memory, answer, hide, teeth, caption } =
            self;
        Options {
            case,
            view,
            step,
            crop,
            sketch,
            add,
            in_memory: figure.in_memory.clone().overlaid_with(in_memory),
            answer,
            hide,
            teeth,
            caption,
            together: true,
            ..figure.clone()
        }
    }
}
