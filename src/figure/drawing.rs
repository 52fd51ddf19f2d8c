//! A figure's scene, kept while it is hashed and written.

use std::io::{self, Write};
use std::sync::OnceLock;

use super::Figure;
use super::compose::compose;
use super::content::Kind;
use crate::diagram::Depth;
use crate::error::Warning;
use crate::export::{self, About};
use crate::hash::raster_hash;
use crate::options::Format;
use crate::raster::Raster;
use crate::scene::Scene;
use crate::theme::colour;

const DEFAULT_DELAY_MS: u32 = 500;
/// A sheet's description spells out this many cases.
const MAX_DESCRIBED: usize = 20;

pub(crate) struct Drawing<'a> {
    figure: &'a Figure,
    scene: Scene,
    raster: OnceLock<Raster>,
    pub warnings: Vec<Warning>,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(figure: &'a Figure) -> Self {
        let (scene, mut warnings) = compose(&figure.content, &figure.layout, None);
        if figure.content.kind == Kind::Animation && figure.dpi().is_some() {
            warnings.push(Warning::new("a GIF cannot store --dpi"));
        }
        Self { figure, scene, raster: OnceLock::new(), warnings }
    }

    pub fn raster(&self) -> &Raster {
        self.raster.get_or_init(|| Raster::new(&self.scene))
    }

    pub fn hash(&self) -> String {
        raster_hash(self.raster())
    }

    /// The figure must have been checked for this format.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let Figure { content, layout } = self.figure;
        match format {
            Format::Png => export::png::write(self.raster(), self.figure.dpi(), out),
            Format::Svg => export::svg::write(&self.scene, &self.about(), out),
            Format::Pdf => export::pdf::write(&self.scene, &self.about(), out),
            Format::Gif => {
                let steps = 0..content.panels[0].subject.last_step() + 1;
                let frames = steps.map(|step| Raster::new(&compose(content, layout, Some(step)).0));
                let delay = content.style.options.delay.unwrap_or(DEFAULT_DELAY_MS);
                let size = (self.scene.width, self.scene.height);
                export::gif::write(frames, size, delay, content.style.theme[colour::PAPER], out)
            }
        }
    }

    pub fn to_bytes(&self, format: Format) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes).expect("writing to memory cannot fail");
        bytes
    }

    /// Says no more than the picture shows, so the puzzle view gives nothing away here either.
    fn about(&self) -> About {
        let content = &self.figure.content;
        let mut sentences = Vec::new();
        let described = if content.kind == Kind::Sheet { MAX_DESCRIBED } else { 1 };
        for panel in content.panels.iter().take(described) {
            sentences.push(panel.subject.introduction());
            match (content.kind, panel.step) {
                _ if panel.depth == Depth::Puzzle => {}
                (Kind::Filmstrip, _) | (_, None) => sentences.extend(panel.subject.conclusion()),
                (_, Some(0)) => {}
                (_, Some(step)) => sentences.push(format!("Step {step} of the solution.")),
            }
        }
        for (cell, label) in content.style.labels(content.panels[0].field()) {
            sentences.push(format!("Marked at {}: {label}", cell.position()));
        }
        let cases = if content.kind == Kind::Sheet { "Cases" } else { "Case" };
        About {
            title: content.title().unwrap_or_else(|| format!("{cases} {}", content.case_numbers())),
            description: sentences.join(" "),
            dpi: self.figure.dpi(),
        }
    }
}
