//! Whether two GIFs play alike, however their frames are cut and compressed.

use std::num::NonZero;

use gif::{DecodeOptions, Decoder, DisposalMethod, Frame, MemoryLimit};

use crate::figure::MAX_GIF_PIXELS;
use crate::raster::{Rectangle, Rgba};

/// A file that is damaged, or is no GIF.
struct Unplayable;

/// Plays a GIF once.
struct Player<'a> {
    decoder: Decoder<&'a [u8]>,
    screen: Rectangle,
    /// In reading order.
    pixels: Vec<Rgba>,
    /// For each row, whether it has been drawn on since it was compared.
    is_touched: Vec<bool>,
    /// When the frame that shows now ends, in hundredths of a second.
    end: u64,
    /// The pixels that take its place then, unless it stays.
    leaves: Option<(Rectangle, Vec<Rgba>)>,
}

/// Whether both show the same pixels at each moment, and loop alike.
pub(crate) fn play_alike(stored: &[u8], drawn: &[u8]) -> bool {
    compare(stored, drawn).unwrap_or(false)
}

fn compare(stored: &[u8], drawn: &[u8]) -> Result<bool, Unplayable> {
    let stored = open(stored)?;
    let drawn = open(drawn)?;
    if screen_of(&stored) != screen_of(&drawn) || stored.repeat() != drawn.repeat() {
        return Ok(false);
    }
    let mut stored = Player::new(stored);
    let mut drawn = Player::new(drawn);
    let mut now = 0;
    loop {
        stored.play_to(now)?;
        drawn.play_to(now)?;
        if !show_the_same(&mut stored, &mut drawn) {
            return Ok(false);
        }
        // An optimiser may have joined equal frames, so the two need not change together.
        let next = stored.end.min(drawn.end);
        if next == now {
            return Ok(stored.end == drawn.end);
        }
        now = next;
    }
}

fn open(bytes: &[u8]) -> Result<Decoder<&[u8]>, Unplayable> {
    // No frame that gridfig draws is larger.
    const MAX_FRAME_BYTES: NonZero<u64> = NonZero::new(MAX_GIF_PIXELS).unwrap();
    let mut options = DecodeOptions::new();
    options.check_frame_consistency(true);
    options.set_memory_limit(MemoryLimit::Bytes(MAX_FRAME_BYTES));
    options.read_info(bytes).map_err(|_| Unplayable)
}

fn screen_of(decoder: &Decoder<&[u8]>) -> Rectangle {
    Rectangle { columns: 0..decoder.width().into(), rows: 0..decoder.height().into() }
}

fn show_the_same(first: &mut Player<'_>, second: &mut Player<'_>) -> bool {
    let Rectangle { columns, rows } = first.screen.clone();
    for row in rows {
        let is_touched = first.is_touched[row as usize] || second.is_touched[row as usize];
        let pixels = first.screen.indices_of(row, &columns);
        if is_touched && first.pixels[pixels.clone()] != second.pixels[pixels] {
            return false;
        }
    }
    first.is_touched.fill(false);
    second.is_touched.fill(false);
    true
}

impl<'a> Player<'a> {
    fn new(decoder: Decoder<&'a [u8]>) -> Self {
        let screen = screen_of(&decoder);
        Self {
            decoder,
            pixels: vec![Rgba::default(); screen.pixel_count()],
            is_touched: vec![false; screen.rows.len()],
            screen,
            end: 0,
            leaves: None,
        }
    }

    /// Goes on to the frame that shows at some time, or else to the last.
    fn play_to(&mut self, time: u64) -> Result<(), Unplayable> {
        while self.end <= time {
            let Some(frame) = self.decoder.read_next_frame().map_err(|_| Unplayable)? else {
                break;
            };
            let frame = frame.clone();
            self.clear_up();
            self.draw(&frame)?;
            self.end += u64::from(frame.delay);
        }
        Ok(())
    }

    fn clear_up(&mut self) {
        let Some((part, pixels)) = self.leaves.take() else { return };
        for row in part.rows.clone() {
            let left = &pixels[part.indices_of(row, &part.columns)];
            self.pixels[self.screen.indices_of(row, &part.columns)].copy_from_slice(left);
            self.is_touched[row as usize] = true;
        }
    }

    fn draw(&mut self, frame: &Frame<'_>) -> Result<(), Unplayable> {
        let left = usize::from(frame.left);
        let top = u32::from(frame.top);
        let part = Rectangle {
            columns: left..left + usize::from(frame.width),
            rows: top..top + u32::from(frame.height),
        };
        self.leaves = match frame.dispose {
            DisposalMethod::Any | DisposalMethod::Keep => None,
            DisposalMethod::Background => {
                Some((part.clone(), vec![Rgba::default(); part.pixel_count()]))
            }
            DisposalMethod::Previous => Some((self.screen.clone(), self.pixels.clone())),
        };
        let (palette, _) = self.decoder.palette().map_err(|_| Unplayable)?.as_chunks();
        for row in part.rows.clone() {
            let indices = &frame.buffer[part.indices_of(row, &part.columns)];
            let pixels = &mut self.pixels[self.screen.indices_of(row, &part.columns)];
            for (pixel, &index) in pixels.iter_mut().zip(indices) {
                if Some(index) != frame.transparent {
                    let &[red, green, blue] = palette.get(usize::from(index)).ok_or(Unplayable)?;
                    *pixel = [red, green, blue, u8::MAX];
                }
            }
            self.is_touched[row as usize] = true;
        }
        Ok(())
    }
}
