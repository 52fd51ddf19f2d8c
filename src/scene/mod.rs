//! A figure as plain data in pixels. The rasterizer and every exporter read the same scene, and
//! none of them knows what it shows.

mod board;
mod canvas;
mod items;
mod pen;
mod route;
mod scale;
mod symbol;
mod trace;

pub(crate) use board::{Board, LineWidths, Tint};
pub(crate) use canvas::Canvas;
pub(crate) use items::{Item, Scene, Slab, Stamps, SymbolId};
pub(crate) use pen::{Pen, centred_width};
pub(crate) use route::{Route, Stretch, Track};
pub(crate) use symbol::{Shape, Symbol};
pub(crate) use trace::Trace;
