//! Checks the options, and loads what they name.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use crate::diagram::Look;
use crate::figure::Style;
use crate::host::read_file;
use crate::input::decode;
use crate::model::{Error, Result, Setting, fingerprint};
use crate::puzzle::{self, Input, Puzzle};
use crate::sketch::{PLAIN_PARTS, ParsedSketch, Sketch, SourceText};
use crate::spec::{FileOrBytes, Options, Recipe, Recorded, View};
use crate::text::Fonts;
use crate::theme::Theme;

/// All that figures need besides their input.
pub(crate) struct Setup {
    pub style: Arc<Style>,
    /// The contents of the answer file.
    pub answer: Option<Vec<u8>>,
    pub script: Option<Arc<ParsedSketch>>,
}

impl Setup {
    /// For some inputs that a program has read.
    pub fn new(options: &Options, inputs: &[Input]) -> Result<Arc<Self>> {
        let puzzles = inputs.iter().filter_map(Input::puzzle);
        let setup = Self::reading_with(options, puzzles.clone().next(), read_file)?;
        setup.check_suits(puzzles)?;
        Ok(Arc::new(setup))
    }

    /// `read` fetches the files that may be stdin.
    pub fn reading_with(
        options: &Options,
        puzzle: Option<Puzzle>,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        options.validate()?;
        if puzzle != Some(Puzzle::Grid) {
            options.validate_for_puzzle()?;
        }
        let mut recipe = options.recipe();
        let theme = load_theme(options).map_err(|error| error.blaming(Setting::Theme))?;
        recipe.set("theme", Some(Recorded::One(theme.identity())));
        recipe.drop_default("theme", "light");
        let values = theme.own_values();
        recipe.set(Recipe::THEME_VALUES, (!values.is_empty()).then_some(Recorded::Many(values)));
        recipe.set("view", Some(Recorded::One(options.spelled_views())));
        recipe.drop_default("view", "solved");
        recipe.drop_default("scale", "1");
        // One step is the same picture however it was picked.
        if options.has_figure_per_step() {
            recipe.set("steps", Some(Recorded::Switch(true)));
        } else {
            recipe.set("step", options.step.as_ref().map(|steps| Recorded::One(steps.to_string())));
        }
        if options.text_size.is_some() {
            recipe.set("dpi", options.dpi.map(|dpi| Recorded::One(dpi.to_string())));
        }
        recipe.drop_default("axes", "rc");

        let mut fonts = Fonts::default();
        if let Some(font) = &options.font {
            let bytes = font.bytes(read_file).map_err(|error| error.blaming(Setting::Font))?;
            recipe.set("font", Some(Recorded::One(fingerprint(&bytes))));
            let refused = |error| font.name_in(error).blaming(Setting::Font);
            fonts = Fonts::with_custom(bytes).map_err(refused)?;
        }
        let mut answer = None;
        if let Some(material) = &options.answer {
            let bytes = material.bytes(&read).map_err(|error| error.blaming(Setting::Answer))?;
            recipe.set("answer", Some(Recorded::One(fingerprint(&bytes))));
            answer = Some(bytes);
        }
        let script = load_script(options, read, &mut recipe)?.map(Arc::new);
        let look = Look {
            theme,
            hidden: hidden_parts(options)?,
            has_teeth: options.teeth || options.spin,
        };
        let style = Style { options: options.clone(), look: Arc::new(look), fonts, recipe };
        Ok(Self { style: Arc::new(style), answer, script })
    }

    /// The files that the options and the sketch read.
    #[cfg(feature = "cli")]
    pub fn files(&self) -> Vec<&Path> {
        let mut files = self.options().files();
        files.extend(self.script.iter().flat_map(|script| script.files()).map(|(path, _)| path));
        files
    }

    /// Refuses what none of the puzzles to be drawn has.
    pub fn check_suits(&self, puzzles: impl Iterator<Item = Puzzle> + Clone) -> Result<()> {
        let (Some(first), look) = (puzzles.clone().next(), &self.style.look) else { return Ok(()) };
        if self.options().teeth && !puzzles.clone().any(Puzzle::has_gears) {
            return Err(Error::option(
                Setting::Teeth,
                "--teeth needs an engine, as nothing else has gears",
            ));
        }
        let is_spelled =
            self.options().view.iter().any(|view| matches!(view, View::Input | View::Output));
        let mut known = Vec::from_iter(puzzles.flat_map(parts_of));
        known.extend(if is_spelled { PLAIN_PARTS } else { &[] });
        match look.hidden.iter().find(|part| !known.contains(&&part.as_str())) {
            Some(part) => Err(Error::option(
                Setting::Hide,
                format!("--hide {part} names no part of this puzzle"),
            )
            .with_help(format!("the parts of `{first}` are {}", parts_of(first).join(", ")))),
            None => Ok(()),
        }
    }

    pub fn options(&self) -> &Options {
        &self.style.options
    }
}

impl Options {
    /// Draws a sketch on each grid. The paths of its sources start from the working folder.
    #[must_use]
    pub fn sketch(self, sketch: &Sketch) -> Self {
        Self { sketch: Some(FileOrBytes::Memory(Arc::clone(&sketch.text))), ..self }
    }
}

fn parts_of(puzzle: Puzzle) -> &'static [&'static str] {
    if puzzle == Puzzle::Grid { PLAIN_PARTS } else { puzzle.parts() }
}

fn hidden_parts(options: &Options) -> Result<Vec<String>> {
    let known =
        BTreeSet::from_iter(Puzzle::solvable().chain([Puzzle::Grid]).flat_map(parts_of).copied());
    let hidden = Vec::from_iter(options.hide.iter().map(|part| part.trim().to_lowercase()));
    if let Some(part) = hidden.iter().find(|part| !known.contains(part.as_str())) {
        return Err(Error::option(Setting::Hide, format!("there is no part `{part}` to hide"))
            .with_help(format!("the parts are {}", Vec::from_iter(known).join(", "))));
    }
    Ok(hidden)
}

fn load_script(
    options: &Options,
    read: impl Fn(&Path) -> Result<Vec<u8>>,
    recipe: &mut Recipe,
) -> Result<Option<ParsedSketch>> {
    if options.sketch.is_none() && options.add.is_empty() {
        return Ok(None);
    }
    let mut script = ParsedSketch::default();
    if let Some(material) = &options.sketch {
        let bytes = material.bytes(read).map_err(|error| error.blaming(Setting::Sketch))?;
        let name = material.path().map(|path| if path == "-" { Path::new("stdin") } else { path });
        let folder = name.and_then(Path::parent).unwrap_or(Path::new(""));
        script.add(Setting::Sketch, name, &bytes, folder)?;
        let text = SourceText::new(None, decode(&bytes).into());
        recipe.set("sketch", Some(Recorded::One(text.fingerprint().to_owned())));
        recipe.set_sketch_lines(text.text());
    }
    let added = options.added_lines().join("\n");
    script.add(Setting::Add, Some(Path::new("--add")), added.as_bytes(), &options.folder)?;
    script.load_files()?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let sources =
        Vec::from_iter(script.files().map(|(path, print)| format!("{}={print}", name(path))));
    recipe.set(Recipe::SOURCES, (!sources.is_empty()).then_some(Recorded::Many(sources)));
    Ok(Some(script))
}

fn load_theme(options: &Options) -> Result<Theme> {
    let Some(material) = &options.theme else { return Ok(Theme::default()) };
    if let Some(theme) = options.built_in_theme() {
        return Ok(theme);
    }
    if let FileOrBytes::File(path) = material
        && path.extension().is_none()
        && !path.exists()
    {
        return Err(Error::option(
            Setting::Theme,
            format!("there is no theme `{}`", path.display()),
        )
        .with_help(format!("choose {} or a .toml file", Theme::NAMES.join(", "))));
    }
    let bytes = material.bytes(read_file)?;
    Theme::parse(&decode(&bytes), &puzzle::vocabulary()).map_err(|error| material.name_in(error))
}
