//! Turns a contest input file into finished figures.
//!
//! gridfig finds the grid in any problem's input, and a sketch of a few lines says what to show on
//! it. It also solves two puzzles, Fun House (a beam among mirrors) and the gear engine. Each case
//! is drawn as PNG, SVG, PDF or GIF, and the same input and options give the same pixels.
//!
//! - [`GridReader`] turns any problem's text into an [`Input`] of [`Case`]s.
//! - [`parse`] and [`Reader`] do so for the two puzzles, and [`Case::solve`] gives a [`Solution`].
//! - A [`Sketch`], or [`Options::add_line`], adds routes, distances, labels and more, or draws a plane
//!   or a graph.
//! - [`Figure`] and [`Figures`] draw cases with some [`Options`].
//! - [`Check`] compares figures with a baseline, and [`compare`] two images with each other.
//!
//! ```
//! use gridfig::{Figure, GridReader, Options, View};
//!
//! let maze = GridReader::new().parse("S.#\n#.G\n")?.case(1)?;
//! let sketch = Options::new().add_line("route @S @G").add_line("label @G \"goal\"");
//! assert!(Figure::new(&maze, &sketch)?.warnings().is_empty());
//!
//! let case = gridfig::parse("1 6\nI**I**\n0 0\n")?.case(1)?;
//! assert_eq!(case.solve().to_string(), "\nBBBBBB\n");
//! let figure = Figure::new(&case, &Options::new().view(View::Explain).width(600))?;
//! assert_eq!(figure.to_image().width(), 600);
//! # Ok::<(), gridfig::Error>(())
//! ```
//!
//! The default `cli` feature builds the command. Without it, the library needs no terminal crates.
//! The `settings` feature, which `cli` includes, adds `Settings` for front ends that take options
//! by name.

#[cfg(feature = "cli")]
mod cli;
mod diagram;
mod export;
mod figure;
mod host;
mod input;
mod model;
mod plan;
mod puzzle;
mod raster;
mod regression;
mod scene;
mod sketch;
mod spec;
mod surface;
mod text;
mod theme;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{main as command_line, run_words as command_line_of};
pub use export::Format;
pub use figure::Figure;
/// The version of the `image` crate whose types gridfig takes and returns.
pub use image;
pub use input::decode;
pub use input::plain::Split;
pub use model::{Axes, Error, ErrorKind, Position, Result, Tiling, Warning};
pub use plan::Figures;
#[cfg(feature = "settings")]
pub use plan::{Data, Settings};
pub use puzzle::{
    Beam, Case, Drive, GearState, GridReader, Group, GroupState, Input, Mistake, Puzzle, Reader,
    Solution, Verdict,
};
pub use raster::pixel_hash;
pub use regression::{
    Check, Difference, Finding, LOOK_REVISION, Region, Status, Tolerance, compare, compare_files,
};
pub use sketch::Sketch;
#[cfg(feature = "settings")]
pub use spec::Declaration;
pub use spec::{Options, View};

/// Parses a file's contents, recognising the puzzle and forgiving untidy text. See [`Reader`].
pub fn parse(contents: impl AsRef<[u8]>) -> Result<Input> {
    Reader::new().parse(contents)
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeDoctests;
