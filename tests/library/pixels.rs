//! Reads pictures back, so that a wrong one cannot simply be accepted as a snapshot.

use gridfig::{Figure, Figures, Options, Position, View};
use image::RgbaImage;

use crate::grids::*;
use crate::support::*;

const CELL: i32 = 64;
const BEAM: u32 = 0xe6570a;
const ENTRY: u32 = 0x0072b2;
const EXIT: u32 = 0x009668;
const STRUCK: u32 = 0x1b3d66;
const MISSED: u32 = 0x9aa8ba;
const INK: u32 = 0x1f2630;
const BLOCKED: u32 = 0xc8372d;
const FADED: u32 = 0xf5d3d0;
const WHITE: u32 = 0xffffff;

struct Picture(Figure, RgbaImage);

impl Picture {
    fn of(figure: Figure) -> Self {
        let image = figure.to_image();
        Self(figure, image)
    }

    fn new(grid: &Grid, view: View) -> Self {
        Self::of(figure(&text(grid), 1, &Options::new().view(view)))
    }

    /// The colour some pixels right of and below a cell's centre.
    fn at(&self, cell: Position, (right, down): (i32, i32)) -> u32 {
        let [x, y] = self.0.centre(cell).unwrap();
        let pixel = self.1.get_pixel((x as i32 + right) as u32, (y as i32 + down) as u32);
        u32::from_be_bytes(pixel.0) >> 8
    }

    fn count(
        &self,
        cell: Position,
        xs: std::ops::Range<i32>,
        ys: std::ops::Range<i32>,
        colour: u32,
    ) -> usize {
        let points = ys.flat_map(|y| xs.clone().map(move |x| (x, y)));
        points.filter(|&point| self.at(cell, point) == colour).count()
    }

    fn has(&self, cell: Position, colour: u32) -> bool {
        self.count(cell, -32..32, -32..32, colour) > 0
    }

    /// How many pixels of a colour lie across a line that leads from a centre, `along` pixels out.
    fn breadth(&self, cell: Position, (x, y): (i32, i32), along: i32, colour: u32) -> usize {
        let points = (-13..=13).map(|aside| (x * along + y * aside, y * along + x * aside));
        points.filter(|&point| self.at(cell, point) == colour).count()
    }
}

fn heading(from: Position, to: Position) -> (i32, i32) {
    (to.column as i32 - from.column as i32, to.row as i32 - from.row as i32)
}

#[test]
fn the_beam_lies_on_exactly_the_traced_cells_and_sides() {
    for_all(40, rooms(), |room| {
        let (path, picture) = (naive_beam(&room), Picture::new(&room, View::Solved));
        let exit = path[path.len() - 1];
        for cell in positions(&room) {
            assert_eq!(picture.has(cell, BEAM), path.contains(&cell) && cell != exit, "{cell}");
            assert_eq!(picture.has(cell, EXIT), cell == exit, "{cell}");
            assert_eq!(picture.has(cell, ENTRY), cell == path[0], "{cell}");
            for (x, y) in [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter(|_| cell != exit) {
                let leads = |from: Position, to| from == cell && heading(from, to) == (x, y);
                let crossed = path.windows(2).any(|p| leads(p[0], p[1]) || leads(p[1], p[0]));
                assert_eq!(picture.at(cell, (x * 30, y * 30)) == BEAM, crossed, "{cell}");
            }
        }
    });
}

#[test]
fn mirrors_lie_at_45_degrees_unbroken_and_struck_ones_stand_out() {
    for_all(30, rooms(), |room| {
        let (path, picture) = (naive_beam(&room), Picture::new(&room, View::Solved));
        for cell in positions(&room).filter(|&cell| br"/\".contains(&at(&room, cell))) {
            let colour = if path.contains(&cell) { STRUCK } else { MISSED };
            for x in -22..22 {
                let y = if at(&room, cell) == b'/' { -1 - x } else { x };
                assert_eq!(picture.at(cell, (x, y)), colour, "{cell}");
            }
        }
    });
}

#[test]
fn arrowheads_and_the_exit_point_the_way_that_the_beam_goes() {
    for_all(40, rooms(), |room| {
        let (path, picture) = (naive_beam(&room), Picture::new(&room, View::Solved));
        let mut arrowheads = 0;
        for pair in path.windows(2).filter(|pair| at(&room, pair[1]) != b'x') {
            let breadth = |along| picture.breadth(pair[1], heading(pair[0], pair[1]), along, BEAM);
            if breadth(-25) > 6 {
                arrowheads += 1;
                assert!(breadth(-25) > breadth(-19), "{}", pair[1]);
            }
        }
        assert!(arrowheads > 0 || path.len() == 2);
        let [.., before, exit] = path[..] else { unreachable!() };
        let breadth = |along| picture.breadth(exit, heading(before, exit), along, WHITE);
        assert!(breadth(2) > breadth(15) && breadth(2) > breadth(-10));
    });
}

#[test]
fn each_gear_shows_its_state() {
    for_all(40, engines(), |engine| {
        let (states, picture) = (naive_states(&engine), Picture::new(&engine, View::Solved));
        for cell in positions(&engine) {
            let (fill, ink) = match at(&states, cell) {
                b'.' => (0xf0f3f8, 0xc0c8d5),
                b'(' => (0x7cc3ee, INK),
                b')' => (0xf7c359, INK),
                b'F' => (WHITE, 0x5f6b7e),
                _ => (BLOCKED, WHITE),
            };
            assert_eq!(picture.at(cell, (0, 21)), fill, "{cell}");
            assert!(picture.count(cell, -16..16, -16..16, ink) > 20, "{cell}");
            assert_eq!(picture.at(cell, (0, 27)) == INK, at(&engine, cell) == b'I', "{cell}");
        }
    });
}

#[test]
fn a_turning_gears_arrow_has_its_head_on_top_pointing_the_way_it_turns() {
    let picture = Picture::of(figure("I*", 1, &Options::new()));
    for (column, forward) in [(1, 1), (2, -1)] {
        let height = |x: i32| {
            picture.count(Position { row: 1, column }, x * forward..x * forward + 1, -22..-4, INK)
        };
        let (shaft, base, tip) = (height(-9), height(-1), height(7));
        assert!(base > 2 * shaft && base > 2 * tip && tip > 0, "{shaft}, {base}, {tip}");
        assert_eq!(height(12), 0, "the circle is open after the tip");
    }
}

#[test]
fn gears_touch_exactly_where_they_mesh() {
    let engine = vec![vec![b'*'; 3]; 3];
    let picture = Picture::new(&engine, View::Puzzle);
    let middle = Position { row: 2, column: 2 };
    for other in positions(&engine).filter(|&other| other != middle) {
        let ([x, y], [to_x, to_y]) =
            (picture.0.centre(middle).unwrap(), picture.0.centre(other).unwrap());
        let halfway = (((to_x - x) / 2.0) as i32, ((to_y - y) / 2.0) as i32);
        let toward = (halfway.0 * CELL / 2, halfway.1 * CELL / 2);
        let distance = (halfway.0.pow(2) + halfway.1.pow(2)).isqrt();
        assert_eq!((distance - CELL / 2).abs() <= 1, mesh(middle, other), "{other}");
        let rim = (toward.0 * 31 / 32 / distance, toward.1 * 31 / 32 / distance);
        assert!(
            picture.count(middle, rim.0 - 1..rim.0 + 2, rim.1 - 1..rim.1 + 2, INK) > 0,
            "{other}"
        );
    }
}

#[test]
fn the_puzzle_view_gives_nothing_away() {
    for_all(20, rooms(), |room| {
        let picture = Picture::new(&room, View::Puzzle);
        for cell in positions(&room) {
            assert!(
                ![BEAM, EXIT, MISSED, 0xfff0dc].iter().any(|&colour| picture.has(cell, colour))
            );
        }
    });
    for_all(20, engines(), |engine| {
        let picture = Picture::new(&engine, View::Puzzle);
        for gear in positions(&engine).filter(|&cell| at(&engine, cell) != b'.') {
            assert_eq!([(0, 21), (0, -14)].map(|point| picture.at(gear, point)), [WHITE; 2]);
        }
    });
}

#[test]
fn the_explain_view_fades_exactly_the_blocked_gears_off_the_walk() {
    for_all(40, engines(), |engine| {
        let (picture, solution) =
            (Picture::new(&engine, View::Explain), case(&text(&engine), 1).solve());
        for group in solution.drive().unwrap().groups() {
            let Some(walk) = group.walk() else { continue };
            for gear in group.gears() {
                let fill = if walk.contains(&gear) { BLOCKED } else { FADED };
                assert_eq!(picture.at(gear, (0, 14)), fill, "{gear}");
            }
        }
    });
}

fn steps(text: &str) -> Vec<Picture> {
    let options = Options::new().cases([1]).steps(true);
    Figures::new(&gridfig::parse(text).unwrap(), &options)
        .unwrap()
        .iter()
        .map(Picture::of)
        .collect()
}

#[test]
fn a_room_advances_bounce_by_bounce() {
    let bounces: Vec<Position> = case(ROOMS, 1).solve().beam().unwrap().bounces().collect();
    let pictures = steps(ROOMS);
    assert_eq!(pictures.len(), bounces.len() + 2);
    for (step, picture) in pictures.iter().enumerate().skip(1) {
        for mirror in &bounces {
            let reached = bounces.iter().take(step).any(|bounce| bounce == mirror);
            assert_eq!(picture.has(*mirror, STRUCK), reached, "step {step}, {mirror}");
        }
    }
}

#[test]
fn the_drive_spreads_and_then_the_jam() {
    let state = |picture: &Picture, column| match picture.at(Position { row: 1, column }, (0, 21)) {
        0x7cc3ee => '(',
        0xf7c359 => ')',
        BLOCKED => 'B',
        _ => '?',
    };
    let rows = steps("I**I**")
        .into_iter()
        .map(|picture| (1..=6).map(|column| state(&picture, column)).collect());
    let expected = ["??????", "(??(??", "())()?", "())()(", "(BB()(", "BBBB)(", "BBBBB(", "BBBBBB"];
    assert_eq!(rows.collect::<Vec<String>>(), expected);
}

#[test]
fn the_print_theme_is_grey_and_keeps_every_state_apart() {
    let print = dressed().theme("print");
    for text in [ROOMS, ENGINES] {
        assert!(figure(text, 1, &print).to_image().pixels().all(|p| p[0] == p[1] && p[1] == p[2]));
    }
    for cell in [4, 8, 16, 64] {
        let picture =
            Picture::of(figure("I**.*.I**I", 1, &Options::new().theme("print").cell(cell)));
        let reach = cell as i32 / 2;
        let look = |column| -> Vec<u32> {
            (-reach..reach).map(|y| picture.at(Position { row: 1, column }, (0, y))).collect()
        };
        let looks = std::collections::BTreeSet::from([1, 2, 3, 4, 5, 7, 8].map(look));
        assert_eq!(looks.len(), 7, "at --cell {cell}");
    }
}
