//! `--show`: prints figures in the terminal, as images where it can and else in half blocks.

use std::io::{self, IsTerminal};
use std::path::Path;

use image::{DynamicImage, Rgba, RgbaImage, imageops};
use rasteroid::term_misc::{EnvIdentifiers, Wininfo};
use rasteroid::{Encoder, RasterEncoder};

use super::console;
use super::jobs::job::{self, Job, Task};
use crate::figure::{Drawing, Figure};
use crate::model::{Colour, Error, Result, Setting, Warning, grouped, message};
use crate::plan::Numbering;

/// The whole image is held in memory to be made smaller.
const MAX_PIXELS: u64 = 1 << 26;
/// These stay free for a name, a remark and the prompt.
const SPARE_ROWS: u32 = 4;
/// The encoder leaves out darker half blocks, which on a light terminal would show as light ones.
const DARKEST_BLOCK: u8 = 36;
/// Moves the cursor to the top, and clears the screen.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J";

pub(super) struct Screen {
    terminal: EnvIdentifiers,
    encoder: RasterEncoder,
    /// What was last printed, to be kept while a watched file has a fault.
    last: Vec<u8>,
}

impl Screen {
    pub fn new() -> Self {
        // Asking from inside tmux would change the settings of the user's tmux server.
        let is_in_tmux = std::env::var_os("TMUX").is_some()
            || std::env::var("TERM").is_ok_and(|name| name.contains("tmux"));
        let terminal = if io::stdout().is_terminal() && !is_in_tmux {
            EnvIdentifiers::new()
        } else {
            EnvIdentifiers { data: Default::default(), is_kitty: false, is_sixel: false, bg: None }
        };
        Self { encoder: RasterEncoder::auto_detect(&terminal), terminal, last: Vec::new() }
    }

    pub fn clear() -> Result<()> {
        if !io::stdout().is_terminal() {
            return Ok(());
        }
        console::output(|out| out.write_all(CLEAR))
    }

    pub fn show_last(&self) -> Result<()> {
        console::output(|out| out.write_all(&self.last))
    }

    /// Prints every figure, and gives `warn` each one's input and warnings.
    pub fn show(&mut self, jobs: &[Job], mut warn: impl FnMut(&Path, Vec<Warning>)) -> Result<()> {
        let has_several = job::tasks(jobs).nth(1).is_some();
        for task in job::tasks(jobs) {
            let figure = task.figure();
            check_size(&figure)?;
            let drawing = figure.draw();
            self.print(&drawing, has_several.then(|| name_of(task)))?;
            warn(task.job.source.name(), drawing.warnings);
        }
        Ok(())
    }

    /// `name` goes over the figure.
    fn print(&mut self, drawing: &Drawing<'_>, name: Option<String>) -> Result<()> {
        let failure = |cause| Error::io("write to", Path::new("stdout"), io::Error::other(cause));
        // The window may have another size each time.
        let window = Wininfo::new(None, None, None, None, &self.terminal).map_err(failure)?;
        let image = on_paper(&drawing.raster().to_image(), drawing.paper());
        let image = DynamicImage::from(self.fitted(image, &window));

        self.last.clear();
        if let Some(name) = name {
            self.last.extend(format!("{name}\n").bytes());
        }
        self.encoder.encode_image(&image, &mut self.last, &window, None, None).map_err(failure)?;
        // Half blocks end their own last line.
        if self.encoder != RasterEncoder::Ascii {
            self.last.push(b'\n');
        }
        self.show_last()
    }

    fn fitted(&self, image: RgbaImage, window: &Wininfo) -> RgbaImage {
        let rows = u32::from(window.sc_height);
        let free_rows = rows.saturating_sub(SPARE_ROWS).max(1);
        if self.encoder != RasterEncoder::Ascii {
            let height = u32::from(window.spx_height) * free_rows / rows;
            return shrunk(image, window.spx_width.into(), height);
        }
        let mut blocks = shrunk(image, window.sc_width.into(), 2 * free_rows);
        for channel in blocks.iter_mut() {
            *channel = DARKEST_BLOCK.max(*channel);
        }
        blocks
    }
}

fn name_of(task: Task<'_>) -> String {
    let mut name = console::shown(task.job.source.name());
    let Numbering { case, step } = task.numbering();
    if let Some(case) = case {
        name += &format!(", case {case}");
    }
    if let Some(step) = step {
        name += &format!(", step {step}");
    }
    name
}

fn check_size(figure: &Figure) -> Result<()> {
    if u64::from(figure.width()) * u64::from(figure.height()) <= MAX_PIXELS {
        return Ok(());
    }
    let cause =
        format!("a figure in the terminal is past the limit of {} pixels", grouped(MAX_PIXELS));
    let help = message!("make it smaller with ", Setting::Width, " or ", Setting::Crop);
    Err(Error::limit(cause).with_help(help))
}

/// The terminal's own background could hide the ink of a transparent figure.
fn on_paper(image: &RgbaImage, Colour([red, green, blue]): Colour) -> RgbaImage {
    let paper = Rgba([red, green, blue, u8::MAX]);
    let mut opaque = RgbaImage::from_pixel(image.width(), image.height(), paper);
    imageops::overlay(&mut opaque, image, 0, 0);
    opaque
}

fn shrunk(image: RgbaImage, most_width: u32, most_height: u32) -> RgbaImage {
    let across = f64::from(most_width) / f64::from(image.width());
    let down = f64::from(most_height) / f64::from(image.height());
    let factor = across.min(down);
    if factor >= 1.0 {
        return image;
    }
    let side = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
    imageops::thumbnail(&image, side(image.width()), side(image.height()))
}
