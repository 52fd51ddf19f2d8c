//! One `[[figure]]` of a build file, over its defaults, as a request.

use std::path::Path;

use toml::de::DeTable;

use super::input_keys::{InputFinder, InputKeys, refuse_control_characters};
use super::table::LayeredTable;
use crate::cli::jobs::naming::Naming;
use crate::cli::jobs::request::{PanelRequest, Request};
use crate::export::Format;
use crate::model::{Error, Result, Setting};
use crate::spec::{Options, PanelSpec};

/// `base` is the folder of the build file.
pub(super) fn request<'a>(
    figure: &LayeredTable<'a>,
    panel_tables: &[DeTable<'a>],
    base: &Path,
    finder: &mut InputFinder<'_>,
) -> Result<Request> {
    let has_panels = !panel_tables.is_empty();
    let (input_keys, mut options) = figure.decode()?;
    let output = input_keys.output()?;
    options.together |= has_panels;
    let naming = settle(figure, &mut options, base, output)?;
    let flags = input_keys.flags(|key| figure.is_own(key));

    let mut panels = Vec::new();
    for table in panel_tables {
        refuse_figure_keys(table, figure.text)?;
        panels.push(panel(&figure.overlaid_with(table.clone()), &options, base, finder)?);
    }
    let mut sources = Vec::new();
    if !has_panels {
        flags.check()?;
        sources = finder.sources(&input_keys, &options)?;
    }

    // To its panels, even a figure's own keys are defaults.
    let mut defaulted = vec![Setting::Teeth, Setting::Hide];
    defaulted.retain(|setting| has_panels || !figure.is_own(setting.key()));
    let is_globbed = input_keys.has_glob();
    Ok(Request { sources, is_globbed, flags, options, naming, panels, defaulted })
}

/// Drops each default that the figure has no use for, checks what is left, and reads the output.
fn settle(
    figure: &LayeredTable<'_>,
    options: &mut Options,
    base: &Path,
    output: &Path,
) -> Result<Naming> {
    if !figure.is_own("format") && Format::of(output).is_some() {
        options.format = None;
    }
    if figure.is_own("cell") && !figure.is_own("width") {
        options.width = None;
    }
    if figure.is_own("width") && !figure.is_own("cell") {
        options.cell = None;
    }
    if !figure.is_own("columns") && !options.has_panels() {
        options.columns = None;
    }
    // The output's name settles the format, and so whether the figure is animated.
    let naming = Naming::new(base, output, options)?;
    if !figure.is_own("delay") && !options.is_animated() {
        options.delay = None;
    }
    if !figure.is_own("dpi") && options.is_animated() && options.text_size.is_none() {
        options.dpi = None;
    }
    options.validate()?;
    for path in options.files() {
        refuse_control_characters(Setting::Input, &path.to_string_lossy())?;
    }
    options.rebase(base);
    Ok(naming)
}

/// Refuses a key of a panel that only a whole figure can have.
fn refuse_figure_keys(panel: &DeTable<'_>, text: &str) -> Result<()> {
    let is_allowed = |key: &str| {
        key != "output" && (PanelSpec::KEYS.contains(&key) || InputKeys::NAMES.contains(&key))
    };
    let Some(key) = panel.keys().find(|key| !is_allowed(key.get_ref())) else { return Ok(()) };
    let others = PanelSpec::KEYS.join(", ");
    let help = format!("a panel has `input`, the keys that say how to read it, and {others}");
    let error = Error::input(format!("a panel has no key `{key}`")).with_help(help);
    Err(error.at_offset(text, key.span().start))
}

fn panel(
    table: &LayeredTable<'_>,
    figure: &Options,
    base: &Path,
    finder: &mut InputFinder<'_>,
) -> Result<PanelRequest> {
    let (mut input_keys, mut options) = table.decode()?;
    if table.is_own("blank") && !table.is_own("input") {
        input_keys.input.clear();
    }
    options.rebase(base);
    let mut panel = PanelSpec::new(options);
    // The figure's captions are for its panels in turn, so no panel inherits them.
    if !table.is_own("caption") {
        panel.caption.clear();
    }
    let flags = input_keys.flags(|key| table.is_own(key));
    flags.check()?;
    let options = panel.within(figure);
    Ok(PanelRequest { sources: finder.sources(&input_keys, &options)?, flags, options })
}
