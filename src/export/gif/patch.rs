//! A frame's own pixels, as indices into its own palette.

use gif::Frame;
use rustc_hash::FxHashMap;

use super::lzw;
use super::reduction::CLEAR;
use crate::raster::{MAX_PALETTE, Rectangle, Rgba};

pub(super) struct Patch {
    part: Rectangle,
    /// In reading order.
    pub indices: Vec<u8>,
    palette: Vec<Rgba>,
    known: FxHashMap<Rgba, u8>,
}

impl Patch {
    /// All its pixels are transparent, and so keep what the screen has.
    pub fn new(part: &Rectangle) -> Self {
        let mut patch = Self::opaque(part);
        patch.index_of(CLEAR);
        patch
    }

    /// Its pixels are all still to be set.
    pub fn opaque(part: &Rectangle) -> Self {
        Self {
            part: part.clone(),
            indices: vec![0; part.pixel_count()],
            palette: Vec::new(),
            known: FxHashMap::default(),
        }
    }

    /// Adds a colour to the palette if it is new.
    pub fn index_of(&mut self, colour: Rgba) -> u8 {
        *self.known.entry(colour).or_insert_with(|| {
            self.palette.push(colour);
            (self.palette.len() - 1) as u8
        })
    }

    pub fn has_too_many_colours(&self) -> bool {
        self.palette.len() > MAX_PALETTE
    }

    /// Its buffer is compressed already.
    pub fn into_frame(self) -> Frame<'static> {
        let Rectangle { columns, rows } = &self.part;
        Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            transparent: self.known.get(&CLEAR).copied(),
            palette: Some(self.palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
            buffer: lzw::compress(&self.indices, self.palette.len()).into(),
            ..Frame::default()
        }
    }
}
