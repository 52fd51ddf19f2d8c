//! Sketches on a plane, read back from their pixels.

use gridfig::{Figure, GridReader, Options, Position, View};

use crate::drawn::*;

const PAPER: u32 = 0xffffff;
/// Blue at 22% over the paper, once and twice.
const TINT: u32 = 0xc7e0ee;
const DOUBLE_TINT: u32 = 0x9bc8e1;
const POINTS: &str = "read n (x y)[n]\nplane";

fn bare() -> Options {
    Options::new().hide(["x-axis", "y-axis"])
}

fn drawn(sketch: &str, input: &str, options: Options) -> Drawn {
    draw_all(sketch, input, options).remove(0)
}

/// A window of 10 by 10 with 40 pixels a unit, and where its points lie.
struct Window {
    drawn: Drawn,
    zero: [f64; 2],
}

impl Window {
    fn new(lines: &str) -> Self {
        let sketch = format!("plane 0,0:10,10\n{lines}\nicon 0,0 square #123456 size=0.1");
        let drawn = drawn(&sketch, "", bare().unit(40.0));
        Self { zero: drawn.patch(0x123456).middle(), drawn }
    }

    fn at(&self, x: f64, y: f64) -> u32 {
        self.drawn.pixel([self.zero[0] + 40.0 * x, self.zero[1] - 40.0 * y])
    }

    /// The least and the greatest x and y of a colour.
    fn reach(&self, colour: u32) -> [f64; 4] {
        let Patch { left, top, right, bottom } = self.drawn.patch(colour);
        let [x, y] = self.zero;
        [left - x, y - bottom, right - x, y - top].map(|pixels| pixels / 40.0)
    }

    #[track_caller]
    fn assert_reach(&self, colour: u32, expected: [f64; 4]) {
        for (found, expected) in self.reach(colour).into_iter().zip(expected) {
            assert_near(found, expected, 0.08);
        }
    }
}

#[test]
fn areas_are_translucent_and_may_be_only_their_borders() {
    let window = Window::new("area 1,1:5,5\narea 3,3 9,3 3,9\narea 6,0.5:9,2 opacity=0");
    assert_eq!([window.at(2.0, 2.0), window.at(4.0, 4.0)], [TINT, DOUBLE_TINT]);
    assert_eq!([window.at(8.0, 8.0), window.at(7.0, 1.0)], [PAPER, PAPER]);
    assert_eq!(window.at(7.0, 2.0), BLUE);

    let star = Window::new("area 1,1 9,6 1,6 9,1 5,9.5");
    assert_eq!(star.at(5.0, 5.0), TINT);
}

#[test]
fn circles_have_their_radius_in_units() {
    Window::new("circle 4,5 r=2.5").assert_reach(BLUE, [1.5, 2.5, 6.5, 7.5]);
    Window::new("circle 4,5 r=0").assert_reach(BLUE, [3.95, 4.95, 4.05, 5.05]);
    let rim = Window::new("circle 5,3-1000000000 r=1000000000");
    assert_eq!([rim.at(1.0, 2.5), rim.at(1.0, 3.0), rim.at(1.0, 3.5)], [TINT, BLUE, PAPER]);
    assert_eq!(Window::new("circle 0,0 r=1e18").at(9.5, 9.5), TINT);
}

#[test]
fn lines_and_bands_end_where_they_should() {
    Window::new("band 2,4 7,4 blue").assert_reach(BLUE, [2.0, 3.7, 7.0, 4.3]);
    Window::new("band 2,4 2.3,4 blue").assert_reach(BLUE, [2.0, 3.75, 2.3, 4.25]);
    Window::new("line 4,3 6,4 endless red").assert_reach(RED, [0.0, 1.0, 10.0, 6.0]);
    Window::new("line 40,5 50,5 endless red").assert_reach(RED, [0.0, 5.0, 10.0, 5.0]);
    Window::new("line -1e18,-1e18 1e18,1e18 red").assert_reach(RED, [0.05, 0.05, 10.0, 10.0]);
}

#[test]
fn a_curved_band_leaves_the_straight_way() {
    assert_eq!(Window::new("band 1,4 9,4 curved blue").at(5.0, 4.0), PAPER);
    assert_ne!(Window::new("band 1,4 9,4 blue").at(5.0, 4.0), PAPER);
}

#[test]
fn a_path_has_one_head_and_a_closed_one_a_head_on_each_leg() {
    let open = Window::new("path 1,1 9,1 9,9 red");
    assert_eq!([open.at(4.9, 1.07), open.at(9.07, 8.7)], [PAPER, RED]);
    let closed = Window::new("path 1,1 9,1 9,9 closed red");
    assert_eq!([closed.at(4.9, 1.07), closed.at(9.07, 4.9)], [RED, RED]);
}

#[test]
fn shapes_are_cut_at_the_window_but_not_what_stands_at_a_point_inside() {
    let window =
        Window::new("area -5,2:5,4\nicon 10,10 disc red size=1\nicon 11,5 disc blue size=3");
    window.assert_reach(TINT, [0.0, 2.05, 4.95, 3.95]);
    window.assert_reach(RED, [9.2, 9.2, 10.8, 10.8]);
    assert_eq!(window.at(9.5, 5.0), PAPER);
    assert!(
        Window::new("text 10,5 \"a long text\"\nlabel 0,10 \"label\" left").drawn.has_clear_edge()
    );
}

#[test]
fn sizes_count_in_64_pixels_whatever_the_range() {
    for (far, options) in
        [("3", bare()), ("1e9", bare()), ("1e-9", bare().width(1500)), ("9", bare().unit(20.0))]
    {
        let sketch = format!("plane\nicon 0,0 square red size=0.5\nicon {far},{far}");
        assert_near(drawn(&sketch, "", options).patch(RED).height(), 31.0, 1.5);
    }
}

#[test]
fn points_near_the_ends_of_64_bits_are_told_apart() {
    for base in [1_000_000_000_000_000_000i64, i64::MAX - 3, i64::MIN] {
        let input = format!("3 {base} {base} {} {base} {} {base}", base + 1, base + 3);
        let drawn =
            drawn(&format!("{POINTS}\nicon x,y by=i colours=1:red,2:blue,3:black"), &input, bare());
        let [first, second, third] = [RED, BLUE, INK].map(|colour| drawn.patch(colour).middle()[0]);
        assert!(second - first > 100.0);
        assert_near(third - second, 2.0 * (second - first), 1.5);
    }
}

#[test]
fn whatever_the_points_the_picture_has_a_sensible_size() {
    let inputs = [
        "0",
        "1 3 4",
        "3 5 5 5 5 5 5",
        "3 1 7 2 7 90 7",
        "2 0 -4 0 4",
        "2 1e-9 2e-9 3e-9 1e-9",
        "1 1e-300 0",
        "2 1e30 1 1e30 2",
        "2 -1e100 -1e100 1e100 1e100",
        "2 9223372036854775807 1e-50 9223372036854775807 2e-50",
        "2 -9223372036854775808 0 9223372036854775807 0",
    ];
    for input in inputs {
        for words in ["", "stretch down"] {
            let sketch = format!(
                "{POINTS} {words}\narea x,y\npath x,y closed\nband x,y\ncircle x,y r=0\nicon x,y red\nlabel x,y \"{{i}}\""
            );
            let drawn = drawn(&sketch, input, Options::new());
            let (width, height) = drawn.image.dimensions();
            assert!(
                (600..1000).contains(&width.max(height)) && width.min(height) > 120,
                "{input}: {width}×{height}"
            );
            assert!(drawn.has_clear_edge() && !drawn.places_of(RULER).is_empty(), "{input}");
            assert_eq!(drawn.places_of(RED).is_empty(), input == "0", "{input}");
        }
    }
}

#[test]
fn y_grows_upwards_unless_down_and_only_stretch_makes_units_differ() {
    let run = |words: &str| {
        let drawn = drawn(&format!("plane {words}\nicon 0,0 red\nicon 100,10 blue"), "", bare());
        let [from, to] = [RED, BLUE].map(|colour| drawn.patch(colour).middle());
        (to[1] - from[1]) / (to[0] - from[0])
    };
    assert_near(run(""), -0.1, 0.005);
    assert_near(run("down"), 0.1, 0.005);
    assert!(run("stretch") < -0.5);
    assert!(drawn("plane\nline 0,0 1000,1", "", bare()).warnings().contains("add `stretch`"));
}

#[test]
fn many_points_get_smaller_dots() {
    let dot = |count: usize| {
        let sketch = format!("plane\nicon k%97,k%89 blue for k=1..{count}\nicon -50,-50 red");
        drawn(&sketch, "", bare()).patch(RED).height()
    };
    assert!(dot(10) >= 10.0 && dot(5000) <= 4.0);
}

#[test]
fn records_give_the_pixels_of_their_lines_written_out() {
    let input = "3\n1 2.5\n4 0\n6 3";
    let with_records = format!(
        "{POINTS}\narea 0,0 x,y joined\ncircle x,y r=i/2 red\nicon x,y disc\ntext x,y \"{{y}}\""
    );
    let written_out = "plane\narea 0,0 1,2.5 4,0 6,3\ncircle 1,2.5 r=0.5 red\ncircle 4,0 r=1 red\ncircle 6,3 r=1.5 red\n\
        icon 1,2.5 4,0 disc\nicon 6,3 disc\ntext 1,2.5 \"2.5\"\ntext 4,0 \"0\"\ntext 6,3 \"3\"";
    assert!(
        drawn(&with_records, input, Options::new()).image
            == drawn(written_out, "", Options::new()).image
    );
}

#[test]
fn steps_and_views_share_one_window() {
    let sketch = format!(
        "{POINTS}\nread {{answer}} a b\nicon x,y red\nstep\npath x,y grow\nstep\nicon a,b blue\nlabel a,b \"far\""
    );
    let options = Options::new().answer_text("30 20");
    let mut all = draw_all(&sketch, "3 0 0 4 1 5 5", options.clone().steps(true));
    assert_eq!(all.len(), 5);
    assert!(all.windows(2).skip(1).all(|pair| pair[0].image != pair[1].image));
    all.push(drawn(&sketch, "3 0 0 4 1 5 5", options.view(View::Puzzle)));
    assert!(all[5].places_of(BLUE).is_empty() && !all[4].places_of(BLUE).is_empty());
    assert!(all.iter().all(|step| step.patch(RED).middle() == all[0].patch(RED).middle()));
}

#[test]
fn a_crop_is_the_window_and_a_plane_has_no_cells() {
    let lines = "\narea 0,0 9,1 4,7";
    let cropped =
        drawn(&format!("plane{lines}"), "", Options::new().crop_plane((5.5, 4.0), (-1.0, 0.5)));
    assert!(
        cropped.image == drawn(&format!("plane -1,0.5:5.5,4{lines}"), "", Options::new()).image
    );
    assert_eq!(cropped.figure.centre(Position { row: 1, column: 1 }), None);

    let options = Options::new().add_line("plane\nicon 1,1");
    let case = GridReader::new().parse_for("", &options).unwrap().case(1).unwrap();
    assert_eq!((case.rows(), case.columns(), case.solve().to_string()), (0, 0, String::new()));
    assert!(Figure::new(&case, &options).unwrap().warnings().is_empty());
}

#[test]
fn what_a_plane_cannot_do_is_refused_with_its_cause() {
    for (sketch, cause) in [
        ("plane\nfill 1,1", "`fill` has no meaning on a plane"),
        ("plane\nroute 1,1 2,2", "`route` has no meaning on a plane"),
        ("grid 3,3\ncircle 1,1 r=2", "`circle` has no meaning on a grid"),
        ("icon 1,1\nplane", "cannot follow a line that draws"),
        ("plane\ngrid 3,3", "already has a `plane` line"),
        ("plane 1,1:1,5", "corners that differ in x and in y"),
        ("plane 4,5", "two opposite corners"),
        ("plane strech", "no use for `strech`"),
        ("plane\ncircle 1,1", "needs a radius"),
        ("plane\ncircle 1,1 r=-2", "a radius is not negative"),
        ("plane\ncircle 1,1 r=1e101", "past the limit of 1e100"),
        ("plane\ncircle k,0 r=1 for k=0..100000", "limit of 100,000 circles"),
        ("plane\narea k,0:k+1,1 for k=0..1000000", "limit of 1,000,000 areas"),
        ("plane\nicon 1e101,0", "past the limit of 1e100"),
        ("plane\nicon 1,1:2,2", "a rectangle has no meaning for `icon`"),
        ("plane\nicon @S", "no use for `@S`"),
        ("plane\npath 1,1 moves=RR", "moves= has no meaning on a plane"),
        ("plane\ntext 1,1", "needs a text"),
        ("plane\nline 0,0 1,1 endless curved", "an endless line cannot"),
    ] {
        assert_refused(sketch, cause);
    }
    for (options, cause) in [
        (Options::new().unit(0.0), "must be above 0"),
        (Options::new().unit(1e6), "30,000 pixels a side"),
        (Options::new().mark(1, 1), "`mark` has no meaning on a plane"),
        (Options::new().view(View::Input), "input has no meaning on a plane"),
        (Options::new().hide(["frame"]), "no part of a plane"),
        (Options::new().crop_plane((0.0, 0.0), (f64::NAN, 1.0)), "corners that differ"),
    ] {
        let error = figures("plane\nline 0,0 1,1", "", options).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for options in [Options::new().unit(20.5), Options::new().crop_plane((1.5, 1.0), (2.0, 2.0))] {
        let error = figures("grid 3,3", "", options).unwrap_err();
        assert_eq!(error.help(), Some("only a plane takes fractions"));
    }
}

#[test]
fn the_words_of_planes_and_graphs_stay_text_on_a_grid() {
    for word in ["endless", "directed"] {
        let bare = draw(&format!("grid 1,1\ntext 1,1 {word}"));
        assert!(bare.image == draw(&format!("grid 1,1\ntext 1,1 \"{word}\"")).image);
    }
}
