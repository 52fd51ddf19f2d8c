//! A looping GIF. Frames stream, and each holds only the pixels that changed.

mod change;
mod lzw;
mod patch;
mod reduction;
mod screen;

use std::io::{self, Write};

use gif::{DisposalMethod, EncodingError, Frame, Repeat};

use crate::model::Colour;
use crate::raster::TileMap;
use change::change;
use reduction::CLEAR;
use screen::Screen;

/// The last frame rests for this many delays, and for at least this many hundredths of a second.
const REST_DELAYS: u32 = 4;
const MIN_REST: u32 = 200;
/// GIF counts time in hundredths of a second.
const MS_PER_TICK: u32 = 10;

#[derive(Clone, Copy)]
pub(crate) struct Playing {
    pub delay_ms: u32,
    /// Whether the last frame stays for longer.
    pub rests: bool,
    /// GIF has no partial transparency, so edges are blended with this.
    pub matte: Colour,
}

/// There is at least one frame, and all have one size of at most 65,535 a side.
pub(crate) fn write(
    mut images: impl Iterator<Item = TileMap>,
    playing: Playing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(mut image) = images.next() else { return Ok(()) };
    let mut encoder =
        gif::Encoder::new(out, image.width as u16, image.height as u16, &[]).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    let delay = (playing.delay_ms + MS_PER_TICK / 2) / MS_PER_TICK;
    let mut screen = Screen::new(image.whole(), playing.matte);
    let mut part = image.whole();
    for next in images {
        let change = change(&image, &next);
        if change.clears {
            // This frame wipes its rectangle when it ends, and the next draws all of that again.
            part = part.union(&change.part);
        }
        let mut frame = Frame { delay: delay as u16, ..screen.show(image, &part).into_frame() };
        if change.clears {
            frame.dispose = DisposalMethod::Background;
            screen.wipe(&part);
        } else {
            part = change.part;
        }
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)?;
        image = next;
    }
    let rest = if playing.rests { (delay * REST_DELAYS).max(MIN_REST) } else { delay };
    let mut dispose = DisposalMethod::Keep;
    // Not every player wipes the screen before it plays the first frame again.
    if image.colours_by_kind().any(|colours| colours.contains(&CLEAR)) {
        part = image.whole();
        dispose = DisposalMethod::Background;
    }
    let frame = Frame { delay: rest as u16, dispose, ..screen.show(image, &part).into_frame() };
    encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)?;
    encoder.into_inner().map_err(io_error)?;
    Ok(())
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
