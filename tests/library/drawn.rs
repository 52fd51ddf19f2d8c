//! Draws a sketch, and finds where its colours are.

use gridfig::{Figure, Figures, GridReader, Options, Position};
use image::RgbaImage;

pub const CELL: f64 = 48.0;
/// The light theme's colours of lines and text.
pub const BLUE: u32 = 0x0072b2;
pub const RED: u32 = 0xc8372d;
pub const INK: u32 = 0x1f2630;
pub const RULER: u32 = 0x5f6b7e;

pub struct Drawn {
    pub figure: Figure,
    pub image: RgbaImage,
}

/// The box round some pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Patch {
    pub fn middle(self) -> [f64; 2] {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

pub fn figures(sketch: &str, input: &str, options: Options) -> gridfig::Result<Figures> {
    let options = options.add_line(sketch);
    Figures::new(&GridReader::new().parse_for(input, &options)?, &options)
}

pub fn draw(sketch: &str) -> Drawn {
    draw_with(sketch, Options::new())
}

pub fn draw_with(sketch: &str, options: Options) -> Drawn {
    draw_all(sketch, "", options.cell(CELL as u32)).remove(0)
}

pub fn draw_all(sketch: &str, input: &str, options: Options) -> Vec<Drawn> {
    let figures = figures(sketch, input, options).unwrap_or_else(|error| panic!("{error}"));
    figures.iter().map(|figure| Drawn { image: figure.to_image(), figure }).collect()
}

#[track_caller]
pub fn assert_refused(sketch: &str, cause: &str) {
    let error = figures(sketch, "", Options::new()).expect_err(sketch).to_string();
    assert!(error.contains(cause), "{sketch}: {error}");
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, slack: f64) {
    assert!((found - expected).abs() <= slack, "{found} is not within {slack} of {expected}");
}

impl Drawn {
    pub fn centre(&self, row: usize, column: usize) -> [f64; 2] {
        self.figure.centre(Position { row, column }).unwrap()
    }

    pub fn pixel(&self, [x, y]: [f64; 2]) -> u32 {
        u32::from_be_bytes(self.image.get_pixel(x as u32, y as u32).0) >> 8
    }

    /// The colour some cells right of and below a cell's centre.
    pub fn at(&self, row: usize, column: usize, [right, down]: [f64; 2]) -> u32 {
        let [x, y] = self.centre(row, column);
        self.pixel([x + right * CELL, y + down * CELL])
    }

    pub fn places_of(&self, colour: u32) -> Vec<[f64; 2]> {
        let places = self.image.enumerate_pixels().map(|(x, y, _)| [f64::from(x), f64::from(y)]);
        places.filter(|&place| self.pixel(place) == colour).collect()
    }

    /// The box round all pixels of a colour, of which there have to be some.
    #[track_caller]
    pub fn patch(&self, colour: u32) -> Patch {
        let places = self.places_of(colour);
        assert!(!places.is_empty(), "nothing has the colour {colour:06x}");
        let least = |axis: usize| places.iter().map(|place| place[axis]).fold(f64::MAX, f64::min);
        let most = |axis: usize| places.iter().map(|place| place[axis]).fold(0.0, f64::max) + 1.0;
        Patch { left: least(0), top: least(1), right: most(0), bottom: most(1) }
    }

    /// Whether the image's outermost pixels are all paper, so that nothing is cut off.
    pub fn has_clear_edge(&self) -> bool {
        let (width, height) = self.image.dimensions();
        let is_edge = |x: u32, y: u32| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        let paper = self.image.get_pixel(0, 0);
        self.image.enumerate_pixels().all(|(x, y, pixel)| !is_edge(x, y) || pixel == paper)
    }

    pub fn warnings(&self) -> String {
        self.figure.warnings().iter().map(|warning| format!("{warning}\n")).collect()
    }
}
