//! A figure's scene, kept while it is hashed and written.

use std::io::{self, Write};
use std::sync::OnceLock;

use super::about::about;
use super::compose::compose;
use super::content::Content;
use super::laid_out::Figure;
use super::omissions::omission_warnings;
use crate::export::{self, Format};
use crate::model::{Colour, Meter, Setting, Warning, message};
use crate::raster::{Raster, TileMap, raster_hash};
use crate::scene::Scene;
use crate::spec::Motion;
use crate::theme::colour;

const STEP_DELAY_MS: u32 = 500;
const SPIN_DELAY_MS: u32 = 40;
const MIN_PLAYED_DELAY_MS: u32 = 20;
/// Painting takes about this share of the time of a slow PNG, and compressing the rest.
const PAINTING_SHARE: f64 = 0.7;

pub(crate) struct Drawing<'a> {
    pub figure: &'a Figure,
    /// The frame that stands for the whole figure.
    scene: Scene,
    raster: OnceLock<Raster>,
    meter: Meter<'a>,
    pub warnings: Vec<Warning>,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(figure: &'a Figure, meter: Meter<'a>) -> Self {
        let Figure { content, frames, .. } = figure;
        // An animation stands for its last step, and a turning one for its first frame.
        let shown = if content.motion.runs_through_steps() { frames.len() - 1 } else { 0 };
        let (scene, omissions) = compose(figure, frames[shown]);
        let mut warnings = figure.planning_warnings.clone();
        for subject in content.subjects() {
            warnings.extend_from_slice(&subject.extent().warnings);
        }
        warnings.extend(omission_warnings(figure, omissions));
        warnings.extend(gif_warnings(content));
        Self { figure, scene, raster: OnceLock::new(), meter, warnings }
    }

    pub fn raster(&self) -> &Raster {
        // Of several frames, this is only one.
        let (painting, _) = self.meter.split(PAINTING_SHARE / self.figure.frames.len() as f64);
        self.raster.get_or_init(|| Raster::new(&self.scene, painting))
    }

    pub fn hash(&self) -> String {
        raster_hash(self.raster())
    }

    pub fn paper(&self) -> Colour {
        self.figure.content.spec.theme()[colour::PAPER]
    }

    fn scenes(&self) -> impl ExactSizeIterator<Item = Scene> + Clone {
        let frames = &self.figure.frames;
        frames.iter().enumerate().map(|(index, &frame)| {
            self.meter.report(index, frames.len());
            compose(self.figure, frame).0
        })
    }

    /// The pixel hash of each frame or page, if there are several.
    pub fn frame_hashes(&self) -> Vec<String> {
        if self.figure.frames.len() == 1 {
            return Vec::new();
        }
        self.scenes().map(|scene| raster_hash(&Raster::new(&scene, Meter::IDLE))).collect()
    }

    /// The first frame or page of the figure is 0.
    pub fn frame_png(&self, index: usize) -> Vec<u8> {
        let (scene, _) = compose(self.figure, self.figure.frames[index]);
        let raster = Raster::new(&scene, Meter::IDLE);
        in_memory(|out| export::png::write(&raster, None, Meter::IDLE, out))
    }

    /// Names a frame or a page, as in `frame 3 of 5 (step 2)`.
    pub fn frame_name(&self, index: usize) -> String {
        let Figure { content, frames, .. } = self.figure;
        let noun = if content.motion == Motion::Pages { "page" } else { "frame" };
        let name = format!("{noun} {} of {}", index + 1, frames.len());
        match frames[index].step {
            Some(step) => format!("{name} (step {step})"),
            None => name,
        }
    }

    /// The figure must have been checked for this format.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let figure = self.figure;
        match format {
            Format::Png => {
                let (_, compressing) = self.meter.split(PAINTING_SHARE);
                export::png::write(self.raster(), figure.dpi(), compressing, out)
            }
            Format::Svg => export::svg::write(&self.scene, &about(figure), out),
            Format::Pdf if figure.content.motion == Motion::Pages => {
                export::pdf::write(self.scenes(), &about(figure), out)
            }
            Format::Pdf => export::pdf::write([&self.scene].into_iter(), &about(figure), out),
            Format::Gif => self.write_gif(out),
        }
    }

    fn write_gif(&self, out: &mut dyn Write) -> io::Result<()> {
        let Content { spec, motion, .. } = &self.figure.content;
        let is_spin = *motion == Motion::Spin;
        let usual_delay = if is_spin { SPIN_DELAY_MS } else { STEP_DELAY_MS };
        let playing = export::gif::Playing {
            delay_ms: spec.delay_ms.unwrap_or(usual_delay),
            rests: !is_spin,
            matte: self.paper(),
        };
        export::gif::write(self.scenes().map(|scene| TileMap::new(&scene)), playing, out)
    }

    pub fn to_bytes(&self, format: Format) -> Vec<u8> {
        in_memory(|out| self.write(format, out))
    }
}

fn in_memory(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    bytes
}

fn gif_warnings(content: &Content) -> Vec<Warning> {
    let spec = &content.spec;
    let mut warnings = Vec::new();
    if content.motion.is_gif() && spec.dpi.is_some() && spec.text_size.is_none() {
        warnings.push(Warning::new(message!("a GIF cannot store ", Setting::Dpi)));
    }
    if spec.delay_ms.is_some_and(|delay| delay < MIN_PLAYED_DELAY_MS) {
        let slowed = format!(" under {MIN_PLAYED_DELAY_MS} ms as 100 ms");
        warnings.push(Warning::new(message!("browsers play a ", Setting::Delay, slowed)));
    }
    warnings
}
