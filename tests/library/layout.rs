//! Sizes, canvases and the agreement of image, file and hash.

use gridfig::{ErrorKind, Figure, Figures, Format, Options, Position, View, pixel_hash};
use image::RgbaImage;
use proptest::prelude::*;
use proptest::sample::select;
use sha2::{Digest, Sha256};

use crate::grids::*;
use crate::support::*;

const FIRST: Position = Position { row: 1, column: 1 };

fn options() -> impl Strategy<Value = Options> {
    let looks =
        (4..70u32, select(&["light", "dark", "print"]), select(&[View::Solved, View::Explain]));
    (looks, any::<[bool; 5]>(), "[a-zA-Zжλ ]{0,40}").prop_map(|((cell, theme, view), on, words)| {
        let options = Options::new().cell(cell).theme(theme).view(view).title(&words);
        let options = options.rulers(on[0]).legend(on[1]).transparent(on[2]);
        let options = if on[3] { options.labelled_mark(1, 1, words) } else { options };
        if on[4] { options.neighbours(1, 1) } else { options }
    })
}

fn canvas(figure: &Figure) -> (u32, u32, Option<[f64; 2]>) {
    (figure.width(), figure.height(), figure.centre(FIRST))
}

fn is_framed(image: &RgbaImage) -> bool {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let mut edge = image.enumerate_pixels().filter(|&(x, y, _)| x % right == 0 || y % bottom == 0);
    edge.all(|(.., pixel)| pixel == image.get_pixel(0, 0))
}

#[test]
fn image_file_and_hash_agree_and_nothing_is_cut_off() {
    for_all(150, (prop_oneof![rooms(), engines()], options()), |(grid, options)| {
        let figure = figure(&text(&grid), 1, &options);
        let image = figure.to_image();
        assert_eq!(image.dimensions(), (figure.width(), figure.height()));
        assert!(decoded(&bytes(&figure, Format::Png)) == image);
        assert_eq!(pixel_hash(&image), figure.hash());
        assert!(is_framed(&image));
    });
}

#[test]
fn an_image_of_many_bands_or_many_colours_decodes_exactly() {
    for options in [Options::new().cell(200), dressed().cell(120), dressed().transparent(true)] {
        let figure = figure(ENGINES, 2, &options);
        assert!(decoded(&bytes(&figure, Format::Png)) == figure.to_image());
    }
    let wider_than_deflates_window = figure(&"I*.".repeat(700), 1, &Options::new().cell(16));
    let file = decoded(&bytes(&wider_than_deflates_window, Format::Png));
    assert!(file.width() > 32_768 && file == wider_than_deflates_window.to_image());
}

#[test]
fn the_hash_is_as_the_docs_define_it() {
    let image = RgbaImage::from_raw(2, 1, vec![1, 2, 3, 4, 9, 9, 9, 0]).unwrap();
    let digest = Sha256::digest([0, 0, 0, 2, 0, 0, 0, 1, 1, 2, 3, 4, 0, 0, 0, 0]);
    let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(pixel_hash(&image), hex);
}

#[test]
fn a_figure_does_not_depend_on_what_was_drawn_before() {
    let draw = || bytes(&figure(ENGINES, 1, &dressed()), Format::Png);
    let alone = std::thread::spawn(draw).join().unwrap();
    for (text, cell) in [(ROOMS, 64), (ENGINES, 63), (ENGINES, 200)] {
        bytes(&figure(text, 2, &dressed().cell(cell)), Format::Png);
        assert!(draw() == alone);
    }
}

#[test]
fn views_share_one_canvas() {
    for_all(100, (prop_oneof![rooms(), engines()], options()), |(grid, options)| {
        let [puzzle, solved, explain] = [View::Puzzle, View::Solved, View::Explain]
            .map(|view| canvas(&figure(&text(&grid), 1, &options.clone().view(view))));
        assert_eq!((puzzle, explain), (solved, solved));
    });
}

#[test]
fn steps_run_from_the_puzzle_to_the_finished_view_on_one_canvas() {
    for_all(40, (prop_oneof![rooms(), engines()], options()), |(grid, options)| {
        let input = gridfig::parse(text(&grid)).unwrap();
        let steps = Figures::new(&input, &options.clone().steps(true)).unwrap();
        let first = steps.iter().next().unwrap();
        assert!(steps.iter().all(|step| canvas(&step) == canvas(&first)));
        assert!(steps.iter().map(|step| step.step().unwrap()).eq(0..steps.len()));

        let options = options.legend(false);
        let steps = Figures::new(&input, &options.clone().steps(true)).unwrap();
        let hash = |options: &Options| figure(&text(&grid), 1, options).hash();
        assert_eq!(steps.iter().last().unwrap().hash(), hash(&options));
        assert_eq!(steps.iter().next().unwrap().hash(), hash(&options.view(View::Puzzle)));
    });
}

#[test]
fn width_is_exact_and_uses_the_largest_cell() {
    let cell = |figure: &Figure| {
        figure.centre(Position { row: 1, column: 2 }).unwrap()[0] - figure.centre(FIRST).unwrap()[0]
    };
    for (text, step) in [(ROOMS, 1), (ENGINES, 2)] {
        for width in [200, 333, 1001] {
            let fitted = figure(text, 1, &Options::new().width(width));
            assert_eq!(fitted.width(), width);
            assert!(
                figure(text, 1, &Options::new().cell(cell(&fitted) as u32 + step)).width() > width
            );
            let dressed = figure(text, 1, &dressed().width(width)).to_image();
            assert!(dressed.width() == width && is_framed(&dressed));
        }
    }
}

#[test]
fn an_engine_rounds_an_odd_cell_up() {
    let [odd, even] = [31, 32].map(|cell| figure(ENGINES, 1, &Options::new().cell(cell)).hash());
    assert_eq!(odd, even);
}

#[test]
fn the_contests_largest_cases_are_light_by_default() {
    let dense = |mix: &'static str| {
        proptest::collection::vec(proptest::collection::vec(select(mix.as_bytes()), 100), 100)
    };
    for_all(6, select(&[".*I", "..***I", "...**I", ".****"]).prop_flat_map(dense), |engine| {
        let figure = figure(&text(&engine), 1, &Options::new());
        assert!((2000..2500).contains(&figure.width()));
        assert!(bytes(&figure, Format::Png).len() < 256 << 10);
    });
    let mirrors =
        |row: usize| (0..18).map(move |column| br"/\"[(row * row + column * column) / 7 % 2]);
    let mut room: Grid =
        (0..20).map(|row| [b'x'].into_iter().chain(mirrors(row)).chain([b'x']).collect()).collect();
    (room[0], room[19], room[9][0]) = (vec![b'x'; 20], vec![b'x'; 20], b'*');
    assert!(bytes(&figure(&text(&room), 1, &Options::new()), Format::Png).len() < 256 << 10);
}

#[test]
fn a_crop_shows_the_whole_grids_solution() {
    let [whole, part] = [Options::new(), Options::new().crop((1, 2), (1, 3))]
        .map(|options| figure("I**I**", 1, &options));
    let fill = |figure: &Figure| {
        let [x, y] = figure.centre(Position { row: 1, column: 2 }).unwrap();
        *figure.to_image().get_pixel(x as u32, y as u32 + 20)
    };
    assert_eq!((fill(&part), part.centre(FIRST)), (fill(&whole), None));
}

#[test]
fn a_missing_glyph_is_a_warning_that_names_it() {
    assert!(figure(GEARS, 1, &Options::new().title("Größe Ελλάδα Ёжик")).warnings().is_empty());
    let warnings = figure(GEARS, 1, &Options::new().title("歯")).warnings();
    assert!(warnings.len() == 1 && warnings[0].to_string().contains('歯'), "{warnings:?}");
}

#[test]
fn options_without_a_meaning_are_errors() {
    let plain = Options::new;
    for options in [
        plain().cell(3),
        plain().cell(513),
        plain().cell(32).width(500),
        plain().width(5),
        plain().view(View::Puzzle).steps(true).sheet(true),
        plain().view(View::Puzzle).answer("any"),
        plain().steps(true),
        plain().columns(2),
        plain().delay(100),
        plain().mark(0, 1),
        plain().neighbours(1, 99),
        plain().crop((1, 1), (99, 1)),
        plain().theme("sepia"),
    ] {
        let error = Figure::new(&case(GEARS, 1), &options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Options, "{options:?}");
    }
}
