//! Makes a spec of some options: checks them, and reads the files that they name.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::checked::{GivenAnswer, Grouping, Size, Spec};
use super::file_or_bytes::FileOrBytes;
use super::options::Options;
use super::recipe::Recipe;
use super::steps::{PickedSteps, StepList, Steps};
use super::suitability::hidden_parts;
use crate::diagram::Look;
use crate::export::Format;
use crate::host::Assets;
use crate::input::decode;
use crate::model::{Counting, Error, Result, Setting, fingerprint};
use crate::puzzle::{Puzzle, vocabulary};
use crate::sketch::{LoadedSketch, ParsedSketch};
use crate::text::Fonts;
use crate::theme::Theme;

impl Spec {
    /// `puzzle` is what the inputs hold, if that is known before they are read.
    pub fn new(options: &Options, puzzle: Option<Puzzle>, assets: Arc<dyn Assets>) -> Result<Self> {
        options.validate()?;
        let may_be_puzzle = puzzle != Some(Puzzle::Grid);
        if may_be_puzzle && !options.has_sketch() {
            options.validate_for_puzzle()?;
        }
        let assets = options.in_memory.files.in_front_of(assets);
        let theme = load_theme(options, &*assets).map_err(|error| error.blaming(Setting::Theme))?;
        let mut recipe = recipe_of(options, &theme);
        let fonts = load_fonts(options, &*assets, &mut recipe)
            .map_err(|error| error.blaming(Setting::Font))?;
        let answer = load_answer(options, &*assets, &mut recipe)?;
        let sketch = load_sketch(options, &*assets, &mut recipe)?;
        let parsed = sketch.as_ref().map(|sketch| &sketch.parsed);
        if may_be_puzzle && parsed.is_some_and(|sketch| !sketch.makes_plain_grid()) {
            options.validate_for_puzzle()?;
        }
        if let Some(sketch) = parsed {
            options.check_suit_surface(sketch)?;
        }
        let counting = counting(options, parsed)?;
        options.check_letters(counting.axes)?;
        let has_rulers = options.rulers
            || parsed.and_then(|parsed| parsed.grid.as_ref()).is_some_and(|grid| grid.has_rulers);
        let hidden = hidden_parts(&options.hide)?;

        let mut files = options.files();
        if let Some(sketch) = &sketch {
            files.extend(sketch.files().map(|(path, _)| path));
        }
        Ok(Self {
            files: files.into_iter().map(Path::to_owned).collect(),
            cases: options.case.clone(),
            views: options.shown_views().to_vec(),
            steps: steps(options),
            crop: options.crop,
            sketch: sketch.map(Arc::new),
            answer: answer.map(Arc::new),
            grouping: options.grouping(),
            motion: options.motion(),
            size: size(options),
            scale: options.scale_factor(),
            text_size: options.text_pixels(),
            columns: options.columns.map(|columns| columns as usize),
            title: options.title.clone().filter(|title| !title.trim().is_empty()),
            captions: options.caption.clone(),
            has_rulers,
            has_legend: options.legend,
            counting,
            marks: options.mark.clone(),
            neighbours: options.neighbours.clone(),
            look: Arc::new(Look { theme, hidden, has_teeth: options.teeth || options.spin }),
            asks_for_teeth: options.teeth,
            fonts,
            is_transparent: options.transparent,
            format: options.file_format(),
            dpi: options.dpi,
            delay_ms: options.delay,
            gif_refusal: options.clone().format(Format::Gif).validate().err(),
            recipe,
            assets,
        })
    }
}

/// The options and the sketch's `grid` line may each say how places are written.
fn counting(options: &Options, sketch: Option<&ParsedSketch>) -> Result<Counting> {
    let mut axes = options.axes;
    let gridless = sketch.and_then(|sketch| sketch.gridless.as_ref());
    let mut is_zero_based = options.zero_based || gridless.is_some_and(|line| line.is_zero_based);
    if let Some(sketch) = sketch
        && let Some(grid) = &sketch.grid
    {
        is_zero_based |= grid.is_zero_based;
        if let Some(stated) = &grid.axes
            && let Some(other) = axes.replace(stated.value).filter(|&other| other != stated.value)
        {
            return Err(sketch.contradiction(
                grid,
                stated.offset,
                Setting::Axes,
                Setting::Axes.set_to(other),
            ));
        }
    }
    Ok(Counting { axes: axes.unwrap_or_default(), base: if is_zero_based { 0 } else { 1 } })
}

fn steps(options: &Options) -> Steps {
    if options.step.is_none() && options.every.is_none() {
        return if options.steps { Steps::All } else { Steps::Usual };
    }
    Steps::Picked(PickedSteps {
        list: options.step.clone().unwrap_or_else(StepList::all),
        every: options.every.unwrap_or(1) as usize,
    })
}

fn size(options: &Options) -> Size {
    match (options.cell, options.width) {
        (Some(cell), _) => Size::Cell(cell),
        (None, Some(width)) => Size::Width(width),
        (None, None) => Size::Auto,
    }
}

/// The recipe of all but the files that are still to be read.
fn recipe_of(options: &Options, theme: &Theme) -> Recipe {
    let mut recipe = options.recipe();
    recipe.set_text("theme", theme.identity());
    recipe.set(Recipe::THEME_VALUES, &theme.own_values());
    recipe.set_text("view", options.listed_views());
    // One step is the same picture however it was picked.
    if options.grouping() == Grouping::EachStep {
        recipe.set("steps", &true);
    } else {
        recipe.set("step", &options.step);
        recipe.set("every", &options.every);
    }
    // The resolution changes pixels only through the size of text.
    if options.text_size.is_some() {
        recipe.set("dpi", &options.dpi);
    }
    for (key, default) in [("theme", "light"), ("view", "solved"), ("scale", "1"), ("axes", "rc")] {
        recipe.drop_default(key, default);
    }
    recipe
}

fn load_theme(options: &Options, assets: &dyn Assets) -> Result<Theme> {
    let Some(given) = &options.theme else { return Ok(Theme::default()) };
    if let Some(theme) = options.built_in_theme() {
        return Ok(theme);
    }
    let bytes = given.bytes(assets).map_err(|error| as_unknown_theme(error, given))?;
    Theme::parse(&decode(&bytes), &vocabulary()).map_err(|error| error.in_file_if_any(given.path()))
}

/// A missing file with no extension was meant as the name of a built-in theme.
fn as_unknown_theme(error: Error, given: &FileOrBytes) -> Error {
    let Some(path) = given.path() else { return error };
    if path.extension().is_some() || error.io_kind() != Some(io::ErrorKind::NotFound) {
        return error;
    }
    Error::option(Setting::Theme, format!("there is no theme `{}`", path.display()))
        .with_help(format!("choose {} or a .toml file", Theme::NAMES.join(", ")))
}

fn load_fonts(options: &Options, assets: &dyn Assets, recipe: &mut Recipe) -> Result<Fonts> {
    let Some(given) = &options.font else { return Ok(Fonts::default()) };
    let bytes = given.bytes(assets)?;
    recipe.set_text("font", fingerprint(&bytes));
    Fonts::with_custom(bytes).map_err(|error| error.in_file_if_any(given.path()))
}

fn load_answer(
    options: &Options,
    assets: &dyn Assets,
    recipe: &mut Recipe,
) -> Result<Option<GivenAnswer>> {
    let Some(given) = &options.answer else { return Ok(None) };
    let bytes = given.piped_bytes(assets).map_err(|error| error.blaming(Setting::Answer))?;
    recipe.set_text("answer", fingerprint(&bytes));
    Ok(Some(GivenAnswer { file: given.path().map(Path::to_owned), bytes }))
}

fn load_sketch(
    options: &Options,
    assets: &dyn Assets,
    recipe: &mut Recipe,
) -> Result<Option<LoadedSketch>> {
    if !options.has_sketch() {
        return Ok(None);
    }
    let mut parsed = ParsedSketch::default();
    let fields = &options.in_memory.fields;
    for field in fields {
        parsed.add_given_field(&field.name, field.depth)?;
    }
    if let Some(given) = &options.sketch {
        let bytes = given.piped_bytes(assets).map_err(|error| error.blaming(Setting::Sketch))?;
        let file = given.path().map(|path| if path == "-" { Path::new("stdin") } else { path });
        let text = parsed.add_file(file, &bytes)?;
        recipe.set_text("sketch", text.fingerprint());
        recipe.set_sketch_lines(text.text());
    }
    let added: Vec<&str> = options.add.iter().map(|lines| lines.trim_end_matches('\n')).collect();
    parsed.add_lines(&added.join("\n"), &options.folder)?;

    let sketch = LoadedSketch::new(parsed, fields.clone(), assets)?;
    let mut sources = Vec::new();
    for (path, fingerprint) in sketch.files() {
        sources.push(format!("{}={fingerprint}", path.file_name().unwrap_or_default().display()));
    }
    sources.extend(fields.iter().map(|field| format!("{}={}", field.name, field.fingerprint())));
    recipe.set(Recipe::SOURCES, &sources);
    Ok(Some(sketch))
}
