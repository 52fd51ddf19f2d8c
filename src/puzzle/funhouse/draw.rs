//! A room, with as much of the beam as its stage shows, as scene items.

use super::rules::{ENTRY, FALLING, FLOOR, RISING, WALL};
use super::solve::{Beam, Pass};
use super::symbols;
use crate::diagram::Pen;
use crate::geometry::{Bounds, Point};
use crate::grid::{Cell, Heading, Window};
use crate::puzzle::{Number, Stage};
use crate::scene::{Board, Canvas, Item, Lattice, Route, Run};
use crate::theme::{Role, Word};

/// A straight stretch gets another arrowhead after this many cells.
const ARROW_SPACING: usize = 6;
/// Smaller arrowheads would only be lumps.
const MIN_ARROW_CELL: f64 = 10.0;

/// The styles of the board.
const DARK_FLOOR: u8 = 1;
const LIT_FLOOR: u8 = 2;
const SOLID: u8 = 3;

/// An arrow key has one bit for each heading, and this bit in a cell with a mirror.
const SHORT_ARROWS: u8 = 1 << 4;
/// The arrowhead at the tip of an unfinished beam is drawn however little room there is.
const TIP: u8 = 1 << 5;

fn headings(key: u8) -> impl Iterator<Item = Heading> {
    Heading::ALL.into_iter().filter(move |&heading| key & 1 << heading as u8 != 0)
}

/// What one window of a room shows at one stage.
pub(in crate::puzzle) struct Picture<'a> {
    beam: &'a Beam,
    window: Window,
    stage: Stage,
    floor: Vec<u8>,
    arrows: Vec<u8>,
    runs: Vec<Run>,
    /// How many passes of the beam are shown.
    length: usize,
}

impl Beam {
    /// One step for each bounce, and one more to reach the exit.
    pub(crate) fn last_step(&self) -> usize {
        self.bounce_count + 1
    }
}

impl<'a> Picture<'a> {
    pub fn new(beam: &'a Beam, window: Window, stage: Stage) -> Self {
        let grid = &beam.grid;
        let floor = window.map(|cell| match grid.at(cell) {
            WALL | ENTRY => SOLID,
            _ => DARK_FLOOR,
        });
        let arrows = vec![0; floor.len()];
        let mut picture = Self { beam, window, stage, floor, arrows, runs: Vec::new(), length: 0 };
        if stage.shows_solution() {
            picture.trace();
        }
        picture
    }

    fn trace(&mut self) {
        let (beam, window) = (self.beam, self.window);
        let (mut bounces, mut straight, mut follows) = (0, 0usize, false);
        for pass in beam.passes().take_while(|pass| pass.cell != beam.last.cell) {
            let Pass { cell, arriving, leaving } = pass;
            let index = window.contains(cell).then(|| window.index(cell));
            // Numbers give the direction, and need the space beside a mirror.
            let is_tip = Some(bounces) == self.stage.step;
            let crowded = pass.is_bounce() && (self.stage.explains || straight > 0) && !is_tip;
            if let Some(index) =
                index.filter(|_| straight.is_multiple_of(ARROW_SPACING) && !crowded)
            {
                let short = if pass.is_bounce() { SHORT_ARROWS } else { 0 };
                self.arrows[index] |= 1 << arriving as u8 | short | if is_tip { TIP } else { 0 };
            }
            if is_tip {
                break;
            }
            if let Some(index) = index {
                self.floor[index] = LIT_FLOOR;
                Route::extend(&mut self.runs, follows, cell, [arriving, leaving]);
            }
            follows = index.is_some();
            bounces += usize::from(pass.is_bounce());
            straight = if pass.is_bounce() { 0 } else { straight + 1 };
            self.length += 1;
        }
    }

    fn exit(&self) -> Option<Cell> {
        Some(self.beam.last.cell).filter(|_| self.stage.step.is_none())
    }

    /// The legend's word for what stands on a cell.
    fn word(&self, cell: Cell) -> Option<Word> {
        match self.beam.grid.at(cell) {
            FLOOR => None,
            ENTRY => Some(Word::Entry),
            WALL if Some(cell) == self.exit() => Some(Word::Exit),
            WALL => Some(Word::Wall),
            _ if !self.stage.shows_solution() => Some(Word::Mirror),
            _ if self.floor[self.window.index(cell)] == LIT_FLOOR => Some(Word::StruckMirror),
            _ => Some(Word::MissedMirror),
        }
    }

    pub fn words(&self) -> Vec<Word> {
        let mut words = Vec::new();
        self.window.map(|cell| words.extend(self.word(cell).filter(|word| !words.contains(word))));
        words.extend((!self.runs.is_empty()).then_some(Word::Beam));
        words.extend(self.numbered_bounces().next().map(|_| Word::Bounce));
        words
    }

    fn numbered_bounces(&self) -> impl Iterator<Item = (usize, Pass)> + '_ {
        let shown = self.beam.passes().take(if self.stage.explains { self.length } else { 0 });
        let numbered = (1..).zip(shown.filter(|pass| pass.is_bounce()));
        numbered.filter(|(_, pass)| self.window.contains(pass.cell))
    }

    pub fn details(&self, cell: Cell) -> Vec<Bounds> {
        let arrowheads = headings(self.arrows[self.window.index(cell)]).map(|heading| {
            let (down, right) = heading.step();
            Bounds::around(Point::new(right as f64, down as f64) * -0.28, 0.36, 0.36)
        });
        let has_fixture = !matches!(self.fixture(cell), Fixture::None);
        arrowheads.chain(has_fixture.then(|| Bounds::default().grown(0.4))).collect()
    }

    /// Each number stands inside its turn, on the face that was struck.
    pub fn numbers(&self, lattice: &Lattice, mut each: impl FnMut(Number)) {
        for (first, pass) in self.numbered_bounces() {
            let ((down, right), (up, left)) = (pass.leaving.step(), pass.arriving.step());
            let inside = Point::new((right - left) as f64, (down - up) as f64) * 0.28;
            each(Number {
                centre: lattice.centre(pass.cell) + inside * lattice.cell,
                first,
                second: None,
                diameter: 0.4,
                max_width: 0.44,
                roles: [Role::Halo, Role::Bounce, Role::BounceText],
            });
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, lattice: &Lattice) {
        let (theme, size) = (canvas.theme, lattice.cell);
        let fixtures = self.window.map(|cell| self.fixture(cell) as u8);

        if self.window != self.beam.grid.whole() {
            // Cropped floor has no wall to end it.
            canvas.push(Item::Slab(Box::new(lattice.ground(-1.0, theme[Role::FloorLine]))));
        }
        let styles = [
            (Role::Floor, Role::FloorLine),
            (Role::Lit, Role::LitLine),
            (Role::Wall, Role::WallLine),
        ];
        let styles = styles.map(|(fill, line)| (theme[fill], theme[line])).to_vec();
        let keys = self.floor.clone();
        canvas.push(Item::Board(Box::new(Board { lattice: *lattice, keys, styles })));

        if !self.runs.is_empty() {
            canvas.push(Item::Route(Box::new(Route {
                lattice: *lattice,
                colour: theme[Role::Beam],
                width: symbols::beam_width(size),
                chamfer: symbols::chamfer(size),
                runs: std::mem::take(&mut self.runs),
            })));
        }
        canvas.layer(*lattice, fixtures, |key| {
            let mut pen = Pen::new(size);
            match Fixture::ALL[usize::from(key)] {
                Fixture::None => {}
                Fixture::Entry => {
                    symbols::entry(&mut pen, self.beam.inward, self.stage.shows_solution(), theme)
                }
                Fixture::Exit => symbols::exit(&mut pen, self.beam.last.arriving, theme),
                Fixture::Rising => symbols::mirror(&mut pen, true, Role::Mirror, theme),
                Fixture::Falling => symbols::mirror(&mut pen, false, Role::Mirror, theme),
                Fixture::MissedRising => symbols::mirror(&mut pen, true, Role::MissedMirror, theme),
                Fixture::MissedFalling => {
                    symbols::mirror(&mut pen, false, Role::MissedMirror, theme)
                }
            }
            pen.finish_cell()
        });

        let fits = |key: u8| match key & (SHORT_ARROWS | TIP) {
            SHORT_ARROWS => symbols::has_room_for_short_arrowheads(size),
            _ => size >= MIN_ARROW_CELL,
        };
        let arrows = self.arrows.iter().map(|&key| if fits(key) { key } else { 0 });
        canvas.layer(*lattice, arrows.collect(), |key| {
            let mut pen = Pen::new(size);
            for heading in headings(key) {
                symbols::arrowhead(&mut pen, heading, key & SHORT_ARROWS != 0, theme);
            }
            pen.finish_cell()
        });
    }

    fn fixture(&self, cell: Cell) -> Fixture {
        match (self.word(cell), self.beam.grid.at(cell)) {
            (Some(Word::Entry), _) => Fixture::Entry,
            (Some(Word::Exit), _) => Fixture::Exit,
            (Some(Word::MissedMirror), RISING) => Fixture::MissedRising,
            (Some(Word::MissedMirror), _) => Fixture::MissedFalling,
            (_, RISING) => Fixture::Rising,
            (_, FALLING) => Fixture::Falling,
            _ => Fixture::None,
        }
    }
}

/// What stands on a cell, as a layer's key.
#[derive(Clone, Copy)]
enum Fixture {
    None,
    Entry,
    Exit,
    Rising,
    Falling,
    MissedRising,
    MissedFalling,
}

impl Fixture {
    const ALL: [Self; 7] = [
        Self::None,
        Self::Entry,
        Self::Exit,
        Self::Rising,
        Self::Falling,
        Self::MissedRising,
        Self::MissedFalling,
    ];
}
