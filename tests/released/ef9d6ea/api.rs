//! A program written against commit ef9d6ea. With that of 24404cd, it uses every public item of
//! this release.

use std::error::Error as _;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use gridfig::image::RgbaImage;
use gridfig::{
    Axes, Case, Check, Error, ErrorKind, Figure, Figures, Format, GridReader, Input, LOOK_REVISION,
    Options, Position, Puzzle, Reader, Result, Sketch, Solution, Split, Status, Tiling, Tolerance,
    View, compare, parse,
};

const MAZE: &str = "2 3\nS.#\n#.G\nRDR\n";
const ROOM: &str = "5 5\nxxxxx\n*.\\.x\nx...x\nx...x\nxxxxx\n0 0\n";
const ENGINE: &str = "1 3\nI*I\n0 0\n";

fn data<T: Send + Sync + Unpin + Debug + Clone + UnwindSafe + RefUnwindSafe>() {}
fn key<T: Send + Sync + Debug + Copy + Eq + Hash + UnwindSafe + RefUnwindSafe>() {}
fn shown<T: Display>() {}
fn read_from_toml<T: serde::de::DeserializeOwned>() {}

fn maze() -> Result<Case> {
    GridReader::new().parse(MAZE)?.case(1)
}

fn hash(case: &Case, options: Options) -> Result<String> {
    Ok(Figure::new(case, &options)?.hash())
}

#[test]
fn types_keep_their_traits() {
    let _ = [data::<GridReader>, data::<Sketch>, data::<Options>, data::<Error>, data::<Input>];
    let _ = [key::<Axes>, key::<Split>, key::<Tiling>];
    let _ = [shown::<Axes>, shown::<Tiling>, shown::<View>];
    let _ = [read_from_toml::<Axes>, read_from_toml::<Split>, read_from_toml::<Tiling>];
    let _ = read_from_toml::<GridReader>;

    assert_eq!((Axes::default(), Tiling::default()), (Axes::Rc, Tiling::Square));
    let axes = [Axes::Rc, Axes::Xy, Axes::A1, Axes::Chess];
    assert_eq!(axes.map(|axes| axes as u8), [0, 1, 2, 3]);
    assert_eq!(axes.map(|axes| axes.to_string()), ["rc", "xy", "a1", "chess"]);
    let tilings = [
        (Tiling::Square, "square"),
        (Tiling::Points, "points"),
        (Tiling::Hex, "hex"),
        (Tiling::HexLeft, "hex-left"),
        (Tiling::HexOdd, "hex-odd"),
        (Tiling::HexEven, "hex-even"),
        (Tiling::HexCentred, "hex-centred"),
    ];
    for (index, (tiling, name)) in tilings.into_iter().enumerate() {
        assert_eq!((tiling as usize, tiling.to_string().as_str()), (index, name));
    }
    assert_eq!([Split::Chars, Split::Words].map(|split| split as u8), [0, 1]);
    assert_eq!([View::Input, View::Output].map(|view| view as u8), [3, 4]);
    assert_eq!([View::Input, View::Output].map(|view| view.to_string()), ["input", "output"]);
    assert_eq!((Puzzle::Grid as u8, Puzzle::Grid.to_string().as_str()), (2, "grid"));
    let revision: u32 = LOOK_REVISION;
    assert!(revision >= 2);
}

#[test]
fn reading_grids() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.in");
    std::fs::write(&path, MAZE).unwrap();
    let from_toml: GridReader = toml::from_str("lines = '2-3'\ntiling = 'square'").unwrap();
    let inputs: [Input; 7] = [
        GridReader::default().read(&path)?,
        GridReader::new().lines([2..=3]).parse(MAZE.as_bytes())?,
        GridReader::new().header(String::from("R C")).split(Split::Chars).parse(MAZE)?,
        GridReader::new().tiling(Tiling::Square).parse(String::from(MAZE))?,
        GridReader::new().rows(["S.#", "#.G"].map(str::chars))?,
        Reader::new().puzzle(Puzzle::Grid).parse(MAZE)?,
        from_toml.parse(MAZE)?,
    ];
    for input in inputs {
        assert_eq!((input.puzzle(), input.warnings()), (Some(Puzzle::Grid), &[][..]));
        assert_eq!(hash(&input.case(1)?, Options::new())?, hash(&maze()?, Options::new())?);
    }
    let blank = GridReader::new().blank(2, 5)?.case(1)?;
    let numbers = GridReader::new().rows(vec![vec![1, 20], vec![3, 4]])?.case(1)?;
    assert_eq!((blank.columns(), numbers.columns()), (5, 2));
    assert_eq!((maze()?.line(), blank.line()), (Some(2), None));

    let solution: Solution = parse(ROOM)?.case(1)?.try_solve()?;
    assert!(solution.beam().is_some());
    assert!(maze()?.try_solve().is_err() && maze()?.solve().to_string().is_empty());
    Ok(())
}

#[test]
fn errors() {
    let error: Error = Sketch::parse("fill 1,1\noutlin 1,1").unwrap_err();
    let parts: (&str, Option<&str>) = (error.message(), error.help());
    assert_eq!(parts, ("`outlin` is not a verb", Some("did you mean \"outline\"?")));
    assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Input, Some(2), Some(1)));
    let absent = GridReader::new().read("absent.in").unwrap_err();
    assert!(absent.source().unwrap().is::<std::io::Error>());
}

#[test]
fn sketching() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.sketch");
    std::fs::write(&path, "path @S moves={answer}").unwrap();
    let expected = hash(&maze()?, Options::new().add_line("route @S @G"))?;
    assert_ne!(expected, hash(&maze()?, Options::new())?);
    for options in [
        Options::new().sketch(&Sketch::parse(b"route @S @G")?),
        Options::new().sketch(&Sketch::from_str("path @S moves={input}:+1")?),
        Options::new().sketch_file(path).answer_text("RDR"),
        Options::new().axes(Axes::Chess).add_line(String::from("route a2 c1")),
    ] {
        assert_eq!(hash(&maze()?, options)?, expected);
    }
    Ok(())
}

#[test]
fn drawing() -> Result<()> {
    let room = parse(ROOM)?.case(1)?;
    let plain = Figure::new(&room, &Options::new())?;
    let image: RgbaImage = Figure::new(&room, &Options::new().scale(2))?.to_image();
    assert_eq!(image.width(), 2 * plain.width());
    assert!(plain.centre(Position { row: 1, column: 1 }).is_some());

    let font = std::fs::read("fonts/DejaVuSans-Bold.ttf").unwrap();
    let from_memory = Options::new().theme_text("base = 'dark'").font_bytes(font);
    assert_eq!(hash(&room, from_memory)?, hash(&room, Options::new().theme("dark"))?);
    assert_ne!(hash(&room, Options::new().hide(["beam", "exit"]))?, plain.hash());

    let titled = || Options::new().title("Title");
    let at_96 = hash(&room, titled().text_size(24.0))?;
    assert_eq!(hash(&room, titled().text_size(12.0).dpi(192))?, at_96);
    assert_ne!(hash(&room, titled().text_size(12.0))?, at_96);

    let steps = Figures::new(&parse(ROOM)?, &Options::new().only_steps([0, 2]))?;
    assert!(steps.iter().map(|figure| figure.step()).eq([Some(0), Some(2)]));

    let engine = parse(ENGINE)?.case(1)?;
    assert_ne!(hash(&engine, Options::new().teeth(true))?, hash(&engine, Options::new())?);
    let mut gif = Vec::new();
    Figure::new(&engine, &Options::new().spin(true))?.write(Format::Gif, &mut gif)?;
    assert!(gif.starts_with(b"GIF89a"));
    Ok(())
}

#[test]
fn panels() -> Result<()> {
    let room = parse(ROOM)?.case(1)?;
    let small = || Options::new().cell(16);
    let views = small().views([View::Puzzle, View::Solved]).caption("Before").caption("After");
    let panels = [
        (room.clone(), Options::new().view(View::Puzzle).caption("Before")),
        (room.clone(), Options::new().caption(String::from("After"))),
    ];
    assert_eq!(Figure::of_panels(panels, &small())?.hash(), hash(&room, views)?);

    let pair = |sketch: &str| -> Result<Figure> {
        let panels = vec![(room.clone(), Options::new()), (maze()?, Options::new().add_line(sketch))];
        Figure::of_panels(panels, &small())
    };
    assert_ne!(pair("fill 1,1")?.hash(), pair("fill 1,2")?.hash());

    let two = parse("1 3\nI*I\n1 2\nII\n")?;
    let sheet = Figures::new(&two, &small().sheet(true))?.iter().next().unwrap();
    assert_eq!(Figure::together(std::slice::from_ref(&two), &small())?.hash(), sheet.hash());
    let mixed: Figure = Figure::together(&[two, parse(ROOM)?], &small())?;
    assert!(mixed.case().is_none() && mixed.height() > sheet.height());
    Ok(())
}

#[test]
fn checking() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let animation = |colour: &str| {
        let sketch = format!("fill 1,2 {colour} once\nstep");
        Figure::new(&maze()?, &Options::new().add_line(sketch).format(Format::Gif))
    };
    let mut check = Check::new(folder.path())?;
    check.add("a.png", &animation("red")?)?;
    check.accept()?;
    assert_eq!(Check::new(folder.path())?.add("a.png", &animation("red")?)?.status(), Status::Unchanged);
    assert_eq!(Check::new(folder.path())?.add("a.png", &animation("blue")?)?.status(), Status::Changed);

    let edge = |middle: u8| {
        RgbaImage::from_fn(3, 1, |x, _| [[0, middle, 255][x as usize], 0, 0, 255].into())
    };
    let is_same = |tolerance: Tolerance| compare(&edge(100), &edge(140), tolerance).is_same();
    assert!(!is_same(Tolerance::exact().max_percent(33.0)));
    assert!(is_same(Tolerance::exact().max_percent(34.0)));
    assert!(is_same(Tolerance::exact().antialiasing(true)));
    Ok(())
}
