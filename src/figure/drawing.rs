//! A figure's scene, kept while it is hashed and written.

use std::io::{self, Write};
use std::sync::OnceLock;

use super::Figure;
use super::compose::compose;
use super::content::{FigureKind, Frame, Motion, Panel};
use crate::diagram::Reveal;
use crate::export::{self, About, Format};
use crate::model::Warning;
use crate::raster::{Raster, raster_hash};
use crate::scene::Scene;
use crate::theme::colour;

const STEP_DELAY_MS: u32 = 500;
const SPIN_DELAY_MS: u32 = 40;
const MIN_PLAYED_DELAY_MS: u32 = 20;
/// A sheet's description spells out this many cases.
const MAX_DESCRIBED: usize = 20;

pub(crate) struct Drawing<'a> {
    pub figure: &'a Figure,
    frames: Vec<Frame>,
    scene: Scene,
    raster: OnceLock<Raster>,
    pub warnings: Vec<Warning>,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(figure: &'a Figure) -> Self {
        let Figure { content, layout } = figure;
        let frames =
            content.frames().expect("the frames were checked when the figure was laid out");
        // An animation stands for its last step, and a turning one for its first frame.
        let shown =
            if content.motion == Motion::Steps { frames[frames.len() - 1] } else { frames[0] };
        let (scene, mut warnings) = compose(content, layout, shown);
        if content.is_animated()
            && figure.dpi().is_some()
            && content.style.options.text_size.is_none()
        {
            warnings.push(Warning::new("a GIF cannot store --dpi"));
        }
        if content.style.options.delay.is_some_and(|delay| delay < MIN_PLAYED_DELAY_MS) {
            warnings.push(Warning::new(format!(
                "browsers play a --delay under {MIN_PLAYED_DELAY_MS} ms as 100 ms"
            )));
        }
        Self { figure, frames, scene, raster: OnceLock::new(), warnings }
    }

    pub fn raster(&self) -> &Raster {
        self.raster.get_or_init(|| Raster::new(&self.scene))
    }

    pub fn hash(&self) -> String {
        raster_hash(self.raster())
    }

    /// The pixel hash of each frame or page, if there are several.
    pub fn frame_hashes(&self) -> Vec<String> {
        if self.frames.len() == 1 {
            return Vec::new();
        }
        (0..self.frames.len()).map(|index| raster_hash(&self.frame_raster(index))).collect()
    }

    fn frame_raster(&self, index: usize) -> Raster {
        let Figure { content, layout } = self.figure;
        Raster::new(&compose(content, layout, self.frames[index]).0)
    }

    /// The first frame or page of the figure is 0.
    pub fn frame_png(&self, index: usize) -> Vec<u8> {
        let mut png = Vec::new();
        export::png::write(&self.frame_raster(index), None, &mut png)
            .expect("writing to memory cannot fail");
        png
    }

    /// `frame 3 of 5 (step 2)`, or the same of a page.
    pub fn frame_name(&self, index: usize) -> String {
        let noun = if self.figure.content.style.options.is_paged { "page" } else { "frame" };
        let name = format!("{noun} {} of {}", index + 1, self.frames.len());
        match self.frames[index].step {
            Some(step) => format!("{name} (step {step})"),
            None => name,
        }
    }

    /// The figure must have been checked for this format.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let Figure { content, layout } = self.figure;
        let scenes = self.frames.iter().map(|&frame| compose(content, layout, frame).0);
        match format {
            Format::Png => export::png::write(self.raster(), self.figure.dpi(), out),
            Format::Svg => export::svg::write(&self.scene, &self.about(), out),
            Format::Pdf if content.style.options.is_paged => {
                export::pdf::write(scenes, &self.about(), out)
            }
            Format::Pdf => export::pdf::write([&self.scene].into_iter(), &self.about(), out),
            Format::Gif => {
                let (style, is_spin) = (&content.style, content.motion == Motion::Spin);
                let usual_delay = if is_spin { SPIN_DELAY_MS } else { STEP_DELAY_MS };
                let playing = export::gif::Playing {
                    delay_ms: style.options.delay.unwrap_or(usual_delay),
                    rests: !is_spin,
                    matte: style.look.theme[colour::PAPER],
                };
                export::gif::write(scenes.map(|scene| Raster::new(&scene)), playing, out)
            }
        }
    }

    pub fn to_bytes(&self, format: Format) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).expect("writing to memory cannot fail");
        bytes
    }

    /// Whether the figure has the whole of a panel's grid at its last step.
    fn shows_ending(&self, panel: &Panel) -> bool {
        let content = &self.figure.content;
        let is_last =
            |step: Option<usize>| step.is_none_or(|step| step >= panel.subject.last_step());
        let reaches_end = match content.kind {
            FigureKind::Filmstrip => content.panels.iter().any(|panel| is_last(panel.step)),
            FigureKind::Single | FigureKind::Sheet => {
                self.frames.iter().any(|frame| is_last(frame.step))
            }
        };
        reaches_end && panel.window == panel.grid().whole()
    }

    /// Says no more than the picture shows, so the puzzle view gives nothing away here either.
    fn about(&self) -> About {
        let content = &self.figure.content;
        let mut sentences = Vec::new();
        let described = if content.kind == FigureKind::Filmstrip { 1 } else { MAX_DESCRIBED };
        for panel in content.panels.iter().take(described) {
            sentences.push(panel.subject.introduction());
            match (content.kind, panel.step) {
                _ if panel.reveal == Reveal::Puzzle => {}
                (FigureKind::Filmstrip, _) | (_, None) if self.shows_ending(panel) => {
                    sentences.extend(panel.subject.conclusion());
                }
                (FigureKind::Filmstrip, _) | (_, None) => {}
                (_, Some(0)) => {}
                (_, Some(step)) => sentences.push(format!("Step {step} of the solution.")),
            }
            sentences.extend(
                panel
                    .subcaption(None)
                    .filter(|text| !text.is_empty())
                    .map(|text| format!("Caption: {text}")),
            );
        }
        if content.style.options.view.len() > 1 {
            let mut seen = std::collections::HashSet::new();
            sentences.retain(|sentence| seen.insert(sentence.clone()));
        }
        for (cell, label) in content.style.labels(content.panels[0].grid()) {
            sentences.push(format!("Marked at {}: {label}", cell.position()));
        }
        let cases = if content.kind == FigureKind::Sheet { "Cases" } else { "Case" };
        About {
            title: content.title().unwrap_or_else(|| format!("{cases} {}", content.case_numbers())),
            description: sentences.join(" "),
            dpi: self.figure.dpi(),
        }
    }
}
