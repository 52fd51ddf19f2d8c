//! A program written against commit 24404cd. It uses every public item of that release.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use gridfig::{
    Beam, Case, Check, Difference, Drive, Error, ErrorKind, Figure, Figures, Finding, Format,
    GearState, Group, GroupState, Input, LOOK_REVISION, Mistake, Options, Position, Puzzle, Reader,
    Region, Result, Solution, Status, Tolerance, Verdict, View, Warning, compare, compare_files,
    parse, pixel_hash,
};
use image::RgbaImage;

const ROOM: &str = "5 5\nxxxxx\n*.\\.x\nx...x\nx...x\nxxxxx\n0 0\n";
const ENGINES: &str = "1 5\nI*I.*\n1 2\nII\n0 0\n";

fn at(row: usize, column: usize) -> Position {
    Position { row, column }
}

fn shared<T: Send + Sync + Unpin + Debug>() {}
fn cloned<T: Send + Sync + Unpin + Debug + Clone>() {}
fn data<T: Send + Sync + Unpin + Debug + Clone + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Send + Sync + Debug + Copy + Eq + UnwindSafe + RefUnwindSafe>() {}
fn key<T: Send + Sync + Debug + Copy + Eq + Hash + UnwindSafe + RefUnwindSafe>() {}
fn shown<T: Display>() {}
fn read_from_toml<T: serde::de::DeserializeOwned + Default>() {}

#[test]
fn types_keep_their_traits() {
    let _ = [shared::<Check>, shared::<Finding>, cloned::<Figure>, cloned::<Figures>];
    let _ = [data::<Input>, data::<Case>, data::<Solution>, data::<Beam>, data::<Drive>];
    let _ = [data::<Group<'_>>, data::<Verdict>, data::<Options>, data::<Difference>];
    let _ = [data::<Error>, data::<Warning>, data::<Reader>];
    let _ = [value::<ErrorKind>, value::<Mistake>, value::<Region>, value::<Tolerance>];
    let _ = [key::<Position>, key::<Puzzle>, key::<Format>, key::<View>, key::<Status>];
    let _ = [key::<GearState>, key::<GroupState>];
    let _ = [shown::<Error>, shown::<Warning>, shown::<Position>, shown::<Puzzle>];
    let _ = [shown::<Solution>, shown::<Mistake>, shown::<Check>, shown::<Finding>];
    let _ = [shown::<Status>, shown::<Region>, shown::<Difference>];
    let _ = [read_from_toml::<Options>, read_from_toml::<View>, read_from_toml::<Format>];

    let reader = Reader::default();
    let copy = reader;
    assert_eq!(reader.parse(ROOM).unwrap().puzzle(), copy.parse(ROOM).unwrap().puzzle());
    assert_eq!((View::default(), Format::default()), (View::Solved, Format::Png));
    assert!(Verdict::default().is_right());
    assert_eq!(Tolerance::default(), Tolerance::exact());
    assert_eq!(BTreeSet::from([at(2, 1), at(1, 2)]).first(), Some(&at(1, 2)));
    let statuses = [Status::Changed, Status::New, Status::Removed, Status::Unchanged];
    assert!(statuses.is_sorted());
    assert_eq!([Format::Png, Format::Svg, Format::Pdf, Format::Gif].map(|f| f as u8), [0, 1, 2, 3]);
    assert_eq!([View::Puzzle, View::Solved, View::Explain].map(|view| view as u8), [0, 1, 2]);
}

#[test]
fn reading() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.in");
    std::fs::write(&path, ROOM).unwrap();
    let input: Input = Reader::new().puzzle(Puzzle::Funhouse).strict(true).read(&path)?;
    assert_eq!((input.puzzle(), input.cases().clone().len()), (Some(Puzzle::Funhouse), 1));
    let case: Case = input.case(1)?;
    assert_eq!((case.number(), case.rows(), case.columns()), (1, 5, 5));
    assert_eq!([case.puzzle(), Puzzle::Gears].map(|it| it.to_string()), ["funhouse", "gears"]);

    let titled = parse(format!("Sample\n{ENGINES}").into_bytes())?;
    let warnings: &[Warning] = titled.warnings();
    assert_eq!(warnings[0].line(), Some(1));
    assert_eq!(HashSet::from([warnings[0].clone()]).len(), 1);

    let error: Error = parse("1 2\nI?\n").unwrap_err();
    assert_eq!((error.case(), error.line(), error.column()), (Some(1), Some(2), Some(2)));
    let errors = [
        error.clone(),
        input.case(2).unwrap_err(),
        parse("5000 1\n*\n").unwrap_err(),
        Reader::new().read(folder.path().join("absent")).unwrap_err(),
    ];
    let kinds = [ErrorKind::Input, ErrorKind::Options, ErrorKind::Limit, ErrorKind::Io];
    assert_eq!(errors.map(|error| error.kind()), kinds);
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains('?'));
    let other: Result<u8, String> = Ok(1);
    assert!(other.is_ok());
    Ok(())
}

#[test]
fn solving() -> Result<()> {
    let room: Solution = parse(ROOM)?.case(1)?.solve();
    assert_eq!(room.to_string(), "HOUSE 1\nxxxxx\n*.\\.x\nx...x\nx...x\nxx&xx\n");
    let beam: &Beam = room.beam().unwrap();
    assert_eq!((beam.entry(), beam.exit()), (at(2, 1), at(5, 3)));
    assert!(beam.bounces().eq([at(2, 3)]) && room.drive().is_none());

    let engine = parse(ENGINES)?.case(1)?.solve();
    let drive: &Drive = engine.drive().unwrap();
    let states = [1, 2, 4, 5].map(|column| drive.state(at(1, column)));
    let turning = [GearState::Clockwise, GearState::CounterClockwise].map(Some);
    assert_eq!(states, [turning[0], turning[1], None, Some(GearState::Free)]);
    let groups: Vec<Group<'_>> = drive.groups().collect();
    assert_eq!([groups[0].state(), groups[1].state()], [GroupState::Turning, GroupState::Free]);
    assert_eq!((groups[0].gears().count(), groups[0].starters().count()), (3, 2));

    let jammed = parse(ENGINES)?.case(2)?.solve();
    let group = jammed.drive().unwrap().groups().next().unwrap();
    assert_eq!((group.state(), group.walk()), (GroupState::Blocked, Some(vec![at(1, 1), at(1, 2)])));
    assert_eq!(jammed.drive().unwrap().state(at(1, 1)), Some(GearState::Blocked));
    assert_eq!(jammed.case().number(), 2);
    Ok(())
}

#[test]
fn drawing() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let case = parse(ROOM)?.case(1)?;
    let options = Options::new()
        .view(View::Explain)
        .crop((0, 0), (3, 3))
        .rulers(true)
        .legend(true)
        .title(String::from("Case {case}"))
        .zero_based(true)
        .cell(32)
        .theme("dark")
        .font(Path::new("fonts/DejaVuSans-Bold.ttf"))
        .transparent(true)
        .dpi(192)
        .mark(1, 1)
        .labelled_mark(2, 2, "here")
        .neighbours(1, 2);
    let figure: Figure = Figure::new(&case, &options)?;
    let image: RgbaImage = figure.to_image();
    assert_eq!(image.dimensions(), (figure.width(), figure.height()));
    assert_eq!(pixel_hash(&image), figure.hash());
    assert_eq!((figure.case(), figure.step()), (Some(1), None));
    let [first, second]: [[f64; 2]; 2] = [1, 2].map(|column| figure.centre(at(1, column)).unwrap());
    assert_eq!(second[0] - first[0], 32.0);
    assert_eq!(figure.warnings(), Vec::<Warning>::new());
    figure.save(folder.path().join("a.svg"))?;
    for format in [Format::Png, Format::Svg, Format::Pdf, Format::Gif] {
        let mut bytes = Vec::new();
        figure.write(format, &mut bytes)?;
        assert!(!bytes.is_empty());
    }

    let animated = Options::default().format(Format::Gif).delay(100).width(200);
    assert_eq!(Figure::new(&case, &animated)?.width(), 200);
    let steps: Figures = Figures::new(&parse(ROOM)?, &Options::new().steps(true))?;
    assert_eq!((steps.len(), steps.iter().len(), steps.is_empty()), (3, 3, false));
    let pages = Figures::new(&parse(ROOM)?, &Options::new().steps(true).format(Format::Pdf))?;
    assert_eq!(pages.len(), 3);
    let from_toml: Options = toml::from_str("view = 'puzzle'\ncell = 8\nmark = '1,1'").unwrap();
    let built = Options::new().view(View::Puzzle).cell(8).mark(1, 1);
    assert_eq!(Figure::new(&case, &from_toml)?.hash(), Figure::new(&case, &built)?.hash());
    Ok(())
}

#[test]
fn judging() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let answer: PathBuf = folder.path().join("a.ans");
    std::fs::write(&answer, "\n()B.F\n").unwrap();
    let options = Options::new().cases(1..=2).sheet(true).columns(1).answer(answer);
    let verdicts: Vec<Verdict> = Figures::new(&parse(ENGINES)?, &options)?.verdicts().collect();
    assert_eq!((verdicts[0].case(), verdicts[0].is_right()), (1, false));
    let mistake: &Mistake = &verdicts[0].mistakes()[0];
    assert_eq!((mistake.position(), mistake.claimed()), (at(1, 3), Some('B')));
    assert_eq!(mistake.expected(), '(');
    let problems: &[String] = verdicts[1].problems();
    assert_eq!(problems.len(), 1);
    Ok(())
}

#[test]
fn checking() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let (baseline, report) = (folder.path().join("baseline"), folder.path().join("report"));
    let case = parse(ENGINES)?.case(1)?;
    let [old, new] = [View::Puzzle, View::Solved].map(|view| Options::new().view(view));
    let (old, new) = (Figure::new(&case, &old)?, Figure::new(&case, &new)?);

    let mut check = Check::new(&baseline)?;
    assert_eq!(check.add("a.png", &old)?.status(), Status::New);
    check.add("b.png", &old)?;
    check.accept()?;
    let mut check = Check::new(baseline.clone())?;
    let finding: &Finding = check.add("a.png", &new)?;
    let notes: &[String] = finding.notes();
    assert_eq!((finding.name(), finding.status(), notes.len()), ("a.png", Status::Changed, 1));
    check.prune()?;
    assert!(check.findings().map(Finding::status).eq([Status::Changed, Status::Removed]));
    assert!(!check.passed());
    check.write_report(&report)?;
    assert!(report.join("index.html").is_file());
    let revision: u32 = LOOK_REVISION;
    assert!(revision >= 1);

    let tolerance = Tolerance::exact().per_channel(1).max_pixels(2);
    let difference: Difference = compare(&old.to_image(), &new.to_image(), tolerance);
    let changed: u64 = difference.changed_pixels();
    let Region { x, y, width, height, .. } = difference.regions()[0];
    assert!(!difference.is_same() && changed > 2);
    assert!(x + width <= old.width() && y + height <= old.height());
    assert!(compare_files(baseline.join("a.png"), baseline.join("b.png"), tolerance)?.is_same());
    Ok(())
}
