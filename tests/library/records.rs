//! A line over records has the very pixels of those lines written out.

use gridfig::{Axes, Figure, Figures, GridReader, Options, Sketch, Tiling, View};

use crate::dice::Dice;

fn hashes(sketch: &str, input: &str, options: Options) -> Vec<String> {
    let options = options.add_line(sketch).cell(20).legend(true);
    let figures = GridReader::new()
        .parse_for(input, &options)
        .and_then(|input| Figures::new(&input, &options));
    let figures = figures.unwrap_or_else(|error| panic!("{error}\nin:\n{sketch}\non:\n{input}"));
    figures.iter().map(|figure| figure.hash()).collect()
}

/// Both have the same steps, with the same pixels.
#[track_caller]
fn same(sketch: &str, input: &str, written: &str) {
    let steps = || Options::new().steps(true);
    let expected = hashes(written, "", steps());
    assert_eq!(
        hashes(sketch, input, steps()),
        expected,
        "\n{sketch}\non:\n{input}\nis not:\n{written}"
    );
}

struct Record {
    r: usize,
    c: usize,
    v: usize,
    s: char,
}

fn records(dice: &mut Dice) -> Vec<Record> {
    let mut record = |_| Record {
        r: 1 + dice.below(4),
        c: 1 + dice.below(4),
        v: 1 + dice.below(3),
        s: dice.pick(&['a', 'b', 'Q']),
    };
    let mut all: Vec<Record> = (0..7).map(&mut record).collect();
    all.truncate(1 + dice.below(7));
    all
}

fn as_input(records: &[Record]) -> String {
    let rows = records.iter().map(|Record { r, c, v, s }| format!("{r} {c} {v} {s}\n"));
    format!("{}\n{}", records.len(), rows.collect::<String>())
}

type Writer = fn(&Record, usize) -> String;

/// Each line, and what it is for one record and its number.
const LINES: [(&str, Writer); 14] = [
    ("fill r,c blue label=\"wet\"", |row, _| format!("fill {},{} blue label=wet", row.r, row.c)),
    ("fill r,* green", |row, _| format!("fill {},* green", row.r)),
    ("block r+1,c", |row, _| format!("block {},{}", row.r + 1, row.c)),
    ("text r,c \"{s}{v*i}\"", |row, i| {
        format!("text {},{} \"{}{}\"", row.r, row.c, row.s, row.v * i)
    }),
    ("text c,r {v} red", |row, _| format!("text {},{} \"{}\" red", row.c, row.r, row.v)),
    ("icon r,c {s}", |row, _| format!("icon {},{} \"{}\"", row.r, row.c, row.s)),
    ("icon r,c disc size=v/4", |row, _| {
        format!("icon {},{} disc size={}", row.r, row.c, row.v as f64 / 4.0)
    }),
    ("piece r,c:r,c+v-1", |row, _| {
        format!("piece {0},{1}:{0},{2}", row.r, row.c, row.c + row.v - 1)
    }),
    ("outline r,c:5,5 dashed", |row, _| format!("outline {},{}:5,5 dashed", row.r, row.c)),
    ("line r,c c,r+v-1", |row, _| format!("line {0},{1} {1},{2}", row.r, row.c, row.r + row.v - 1)),
    ("path r,c moves=\"R{v-1}D\"", |row, _| {
        format!("path {},{} moves={}D", row.r, row.c, "R".repeat(row.v - 1))
    }),
    ("wall r,c top", |row, _| format!("wall {},{} top", row.r, row.c)),
    ("cells r,c {s}", |row, _| format!("cells {},{} \"{}\"", row.r, row.c, row.s)),
    ("route r,c 6,6 purple", |row, _| format!("route {},{} 6,6 purple", row.r, row.c)),
];

type Filter = fn(&Record) -> bool;

const CONDITIONS: [(&str, Filter); 4] = [
    ("", |_| true),
    (" if v>1", |row| row.v > 1),
    (" if s!=\"a\"", |row| row.s != 'a'),
    (" if r<=c if v%2=1", |row| row.r <= row.c && row.v % 2 == 1),
];

const HEAD: &str = "read n (r c v s)[n]\ngrid 6,6\n";

#[test]
fn random_lines_have_the_pixels_of_their_records_written_out() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let records = records(&mut dice);
        let mut sketch = HEAD.to_owned();
        let mut written = "grid 6,6\n".to_owned();
        for _ in 0..1 + dice.below(4) {
            let (condition, passes) = dice.pick(&CONDITIONS);
            let picked = || records.iter().zip(1..).filter(|(record, _)| passes(record));
            let points: Vec<String> =
                picked().map(|(row, _)| format!("{},{}", row.r, row.c)).collect();
            match dice.below(4) {
                0 => {
                    let verb =
                        dice.pick(&["path", "line", "band", "area", "outline", "piece", "regions"]);
                    sketch += &format!("{verb} r,c{condition}\n");
                    if !points.is_empty() {
                        written += &format!("{verb} {}\n", points.join(" "));
                    }
                }
                1 => {
                    let (line, key) =
                        dice.pick(&[("route 5,1 1,5", "avoid"), ("fill all", "except")]);
                    sketch += &format!("{line} {key}=r,c{condition}\n");
                    let gathered: String =
                        points.iter().map(|point| format!(" {key}={point}")).collect();
                    written += &format!("{line}{gathered}\n");
                }
                _ => {
                    let (line, write) = dice.pick(&LINES);
                    sketch += &format!("{line}{condition}\n");
                    written.extend(picked().map(|(record, i)| write(record, i) + "\n"));
                }
            }
            if dice.below(4) == 0 {
                sketch += "step\n";
                written += "step\n";
            }
        }
        let grid = dice.pick(&["grid 6,6", "grid rulers"]);
        let on_grid = |lines: &str| lines.replace("grid 6,6", grid);
        same(&on_grid(&sketch), &as_input(&records), &on_grid(&written));
    }
}

#[test]
fn random_growing_lines_have_the_steps_of_their_records_written_out() {
    // These are indices of `LINES`. Where a kind comes twice, its lines have to take turns.
    const KINDS: [&[usize]; 9] =
        [&[0, 1], &[0, 1], &[3, 4], &[3, 4], &[5, 6], &[7], &[8], &[9, 10, 13], &[9, 10, 11]];
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let records = records(&mut dice);
        let mut sketch = format!("{HEAD}caption \"{{i}}: {{s}}\" grow\n");
        let mut steps: Vec<String> = records
            .iter()
            .zip(1..)
            .map(|(row, i)| format!("caption \"{i}: {}\"\n", row.s))
            .collect();
        for kind in KINDS {
            if dice.below(2) == 0 {
                continue;
            }
            let (line, write) = LINES[dice.pick(kind)];
            let (condition, passes) = dice.pick(&CONDITIONS);
            let once = dice.pick(&["", " once"]);
            sketch += &format!("{line} grow{once}{condition}\n");
            for (index, record) in records.iter().enumerate().filter(|(_, record)| passes(record)) {
                steps[index] += &format!("{}{once}\n", write(record, index + 1));
            }
        }
        same(&sketch, &as_input(&records), &format!("grid 6,6\n{}", steps.join("step\n")));
    }
}

#[test]
fn a_single_point_joins_over_the_last_loop() {
    let points = "read n (x y)[n]\ngrid 4,4\n";
    let input = "3  1 1  2 4  4 2";
    let on_grid = |lines: &str| format!("grid 4,4\n{lines}");
    for (line, written) in [
        ("path x[n+1-i],y[n+1-i] closed if x>0", "path 4,2 2,4 1,1 closed"),
        ("area 4,1 x,y 4,4 joined", "area 4,1 1,1 2,4 4,2 4,4"),
        ("path 4,1 x,y 4,4 joined if x>9", "path 4,1 4,4"),
        ("piece x,y:x,y", "piece 1,1\npiece 2,4\npiece 4,2"),
        ("line x,k for k=1..y", "line 1,1\nline 2,1 2,2 2,3 2,4\nline 4,1 4,2"),
        ("line x[i],y[i] x[i+1],y[i+1] if i<n", "line 1,1 2,4\nline 2,4 4,2"),
        ("distances x,y", "distances places={p.txt}"),
        ("path 1,1 moves=\"R{x-1}L{x-1}D\" joined", "path 1,1 moves=DRLDRRRLLLD"),
        ("route 1,2 4,1 avoid=k,1 for k=1..3", "route 1,2 4,1 avoid=1,1:3,1"),
        ("fill k,1 for k=2..1", ""),
    ] {
        let options = || Options::new().file("p.txt", "1 1 2 4 4 2");
        assert_eq!(
            hashes(&format!("{points}{line}"), input, options()),
            hashes(&on_grid(written), "", options()),
            "{line}"
        );
    }
    let nested = "read n (k (x y)[k])[n]\ngrid 4,4\npiece x,y";
    same(nested, "2  2 1 1 1 2  1 3 3", "grid 4,4\npiece 1,1 1,2\npiece 3,3");
    same(
        &format!("{nested} grow"),
        "2  2 1 1 1 2  1 3 3",
        "grid 4,4\npiece 1,1 1,2\nstep\npiece 3,3",
    );
    same(&format!("{points}path x,y grow"), input, "grid 4,4\npath 1,1 2,4 4,2 grow");
    same("read s:chars\ngrid 4,4\npath 1,1 moves={s}", "RDR", "grid 4,4\npath 1,1 moves=RDR");
}

#[test]
fn growing_records_change_what_searches_find_and_come_before_moves() {
    let head = "read (r c)[]\ngrid 2,3\n";
    let written = "grid 2,3\nblock 1,2\nroute 1,1 1,3\nstep\nblock 2,2";
    same(&format!("{head}block r,c grow\nroute 1,1 1,3"), "1 2 2 2", written);
    let written = "grid 2,3\nfill 1,2\nstep\nfill 2,2\nstep\npath 2,1 2,2";
    same(&format!("{head}path 2,1 2,2 grow\nfill r,c grow"), "1 2 2 2", written);
    let nested = "read t[2][2]\ngrid 2,2\nfill i,j grow if t>0\noutline k,* grow once for k=1..2";
    let written = "grid 2,2\nfill 1,1\noutline 1,* once\nstep\nfill 1,2\noutline 1,* once\n\
        step\nfill 2,2\noutline 2,* once";
    same(nested, "1 1 0 1", written);
}

#[test]
fn a_later_record_undoes_an_earlier_one_of_any_line() {
    for (first, second) in [("block", "open"), ("fill red", "fill blue"), ("cells", "cells")] {
        let [on, off] = if first == "cells" { ["\"a\"", "\"b\""] } else { ["", ""] };
        let sketch = format!(
            "read t[]\ngrid 1,2\n{first} 1,1 {on} grow if t=1\n{second} 1,1 {off} grow if t=2"
        );
        let written = format!(
            "grid 1,2\n{first} 1,1 {on}\nstep\n{second} 1,1 {off}\nstep\n{first} 1,1 {on}\nstep"
        );
        same(&format!("{sketch}\nstep"), "1 2 1", &written);
    }
    let marked =
        "read c[]\ngrid 1,2\ncaption {i+0*c} grow\nfill all grey\nfill 1,c grow\nfill 1,1 red";
    same(marked, "2 1", "grid 1,2\ncaption 1\nfill 1,2\nfill 1,1 red\nstep\ncaption 2");
}

#[test]
fn a_trace_that_comes_back_to_its_cells_shows_their_latest_records() {
    let sketch = "read (c v)[]\ngrid 1,3\nfill 1,c blue grow if v<5\nfill 1,c red grow if v>4\n\
                  text 1,c \"{v}\" grow\nicon 1,c disc size=v/10 grow if v>2";
    let mut dice = Dice::new(1);
    let mut input = String::new();
    let mut steps = Vec::new();
    for _ in 0..30 {
        let column = 1 + dice.below(3);
        let value = 1 + dice.below(9);
        input += &format!("{column} {value}\n");
        let colour = if value < 5 { "blue" } else { "red" };
        let mut step = format!("fill 1,{column} {colour}\ntext 1,{column} \"{value}\"\n");
        if value > 2 {
            step += &format!("icon 1,{column} disc size=0.{value}\n");
        }
        steps.push(step);
    }
    same(sketch, &input, &format!("grid 1,3\n{}", steps.join("step\n")));
}

#[test]
fn records_move_together_through_a_for_that_they_share() {
    let head = "read (r v)[]\ngrid 2,5\n";
    let moving =
        format!("{head}icon r,1+v*t disc for t=0..2 grow once\ncaption {{t}} for t=0..2 grow");
    let written = "grid 2,5\nicon 1,1 2,1 disc once\ncaption 0\nstep\nicon 1,2 2,3 disc once\ncaption 1\n\
        step\nicon 1,3 2,5 disc\ncaption 2";
    same(&moving, "1 1 2 2", written);
    let written = "grid 2,5\npath 1,1 once\npath 2,1 once\nstep\npath 1,1 1,2\npath 2,1 2,3";
    same(&format!("{head}path r,1+v*t for t=0..1 grow"), "1 1 2 2", written);
    let written = "grid 2,5\nfill 1,1\nstep\nfill 2,1\nstep\nfill 2,2";
    same(&format!("{head}fill r,k for k=1..v grow"), "1 1 2 2", written);
}

#[test]
fn by_gives_each_value_a_colour_and_an_entry() {
    let head = "read (r c v)[]\ngrid 3,3\n";
    let input = "1 1 10  1 3 9  3 3 10";
    let last = |sketch: &str| hashes(&format!("{head}{sketch}"), input, Options::new());
    assert_eq!(last("fill r,c by=v"), last("fill 1,3 blue label=9\nfill 1,1 3,3 orange label=10"));
    assert_eq!(
        last("path r,c by=v colours=9:red"),
        last("path 1,3 red label=9\npath 1,1 3,3 blue label=10")
    );
    assert_eq!(
        last("fill r,c by=v if v=9\nicon r,c disc by=v if v=10"),
        last("fill 1,3 blue label=9\nicon 1,1 3,3 disc orange label=10")
    );
    assert_eq!(last("fill r,c by=v heat"), last("cells r,c {v}\nfill all heat\ntext all \"\""));
    assert_eq!(last("fill r,c label=\"v{v}\""), last("fill 1,1 3,3 label=v10\nfill 1,3 label=v9"));
    assert_eq!(
        last("fill r,c by=v label=\"v{v}\""),
        last("fill 1,1 3,3 orange label=v10\nfill 1,3 blue label=v9")
    );
    assert_eq!(
        last("fill r,c by=v colours=9:red\noutline r,c by=v if v=9"),
        last("fill r,c by=v colours=9:red\noutline 1,3 red")
    );
    let auto = "grid \"a.\"\nfill all auto colours=a:green,.:red";
    same(auto, "", "grid \"a.\"\nfill 1,2 red label=.\nfill 1,1 green label=a");
}

#[test]
fn a_grid_line_makes_the_grid_that_a_file_and_flags_would() {
    let found = |reader: GridReader, text: &str, options: Options| {
        Figure::new(&reader.parse(text).unwrap().case(1).unwrap(), &options.cell(20).legend(true))
            .unwrap()
            .hash()
    };
    let made = |sketch: &str, input: &str| hashes(sketch, input, Options::new()).remove(0);
    let plain = |text: &str| found(GridReader::new(), text, Options::new());
    assert_eq!(made("grid \"S.#\" \"..G\"", ""), plain("S.#\n..G"));
    assert_eq!(made("grid \"10 2\" \"3 #\"", ""), plain("2 2\n10 2\n3 #"));
    assert_eq!(made("read t:chars[2]\ngrid {t}", "S.# ..G"), plain("S.#\n..G"));
    assert_eq!(made("read a[]\ngrid {a*2}", "5 6 7"), plain("3\n10 12 14"));
    assert_eq!(made("grid {input}", "S.#\n..G"), plain("S.#\n..G"));
    assert_eq!(made("grid 3,2 xy-down", ""), plain("...\n..."));
    let flags = Options::new().axes(Axes::Xy).zero_based(true).rulers(true).add_line("fill 0,1");
    let hexagons = found(GridReader::new().tiling(Tiling::Hex), "ab\ncd", flags);
    assert_eq!(made("grid hex xy zero-based rulers\nfill 0,1", "ab\ncd"), hexagons);
    assert_eq!(
        found(
            GridReader::new(),
            "ab\ncd",
            Options::new().add_line("grid hex xy zero-based rulers\nfill 0,1")
        ),
        hexagons
    );

    let drawn = "fill x,y\nstep\npath 0,0 moves=U2";
    let between = format!("read (x y)[]\ngrid -4,-1:3,2 xy rulers\n{drawn}");
    assert_eq!(
        made(&format!("read (x y)[]\ngrid xy rulers\n{drawn}"), "-4 1 3 -1"),
        made(&between, "-4 1 3 -1")
    );
    assert_eq!(made("grid -1,5:0,7\nfill -1,7", ""), made("grid 2,3\nfill 1,3", ""));
    assert_eq!(
        made("read a[2]\ngrid 1,2 zero-based\nfill 0,i if a[i]=8", "8 9"),
        made("grid 1,2\nfill 1,1", "")
    );
    let error =
        GridReader::new().parse_for("", &Options::new().add_line("grid 2,2 xy").axes(Axes::Rc));
    assert!(error.unwrap_err().message().contains("contradicts"));
}

#[test]
fn a_grid_fits_a_joined_walk_and_no_more() {
    let sketch = "read (d k)[]\ngrid xy rulers\npath 0,0 moves=\"{d}{k}\" joined";
    same(sketch, "R 4\nU 2\nL 6\nD 3", "grid -2,-1:4,2 xy rulers\npath 0,0 moves=R4U2L6D3");
}

#[test]
fn a_table_is_a_whole_list_unless_the_line_runs_over_it() {
    same(
        "read t[2][2]\ngrid 2,2\nvalues {t} heat if t>1",
        "1 2 3 40",
        "grid 2,2\nvalues \". 2\" \"3 40\" heat",
    );
    same(
        "read t[2][1][2]\ngrid 1,2\nvalues {t} grow once",
        "1 2 3 4",
        "grid 1,2\nvalues \"1 2\" once\nstep\nvalues \"3 4\"",
    );
    same("read (r s:chars)[]\ngrid 2,2\ncells r,1 {s}", "2 ab 1 c", "grid \"c.\" \"ab\"");
    same("read t:chars[]\ngrid 2,2\ncells j,i {t}", "ab c", "grid \"ac\" \"b.\"");
    same("read t:chars[]\ngrid 2,3\ncells i,i {t}", "ab cd", "grid \"ab.\" \".cd\"");
}

#[test]
fn the_puzzle_view_leaves_out_the_answer_and_the_searches() {
    let input = "read n (r c)[n]\ngrid 3,3\nblock r,c\n";
    let sketch =
        format!("{input}read {{answer}} a b\nfill a,b\nroute 1,1 3,3\npath 1,1 moves={{answer}}:2");
    let drawn = |sketch: &str, view| {
        hashes(sketch, "1 2 2", Options::new().view(view).answer_text("1 3\nDD"))
    };
    assert_eq!(drawn(&sketch, View::Puzzle), drawn(input, View::Solved));
    assert_eq!(
        drawn("read {answer} t[1][2]\ngrid {t}", View::Puzzle),
        drawn("grid 1,2", View::Solved)
    );
    assert_ne!(drawn(&sketch, View::Solved), drawn(input, View::Solved));
}

#[test]
fn what_a_file_holds_is_only_ever_text() {
    for word in ["red", "{answer}", "a\"b", "size=3", "@S", "1,1", "{n}", "once"] {
        let written = format!("grid 1,2\ntext 1,2 \"{}\"", word.replace('"', "\"\""));
        same("read n s\ngrid 1,2\ntext 1,2 {s}", &format!("1 {word}"), &written);
    }
}

#[test]
fn released_sketches_keep_their_braces_and_words() {
    let on_grid =
        |line: &str| hashes(line, "2 3\n...\n...", Options::new().file("t", "1 2 3\n4 5 6"));
    for (line, spelled) in [
        ("text 1,1 \"{n}\"", "read {t} n\ntext 1,1 \"{{n}}\""),
        ("text 1,1 if size=0.5", "text 1,1 \"if\" size=0.5"),
        ("text 1,1 for label=1..3", "text 1,1 \"for\" label=\"1..3\""),
        ("text 1,1 joined\ntext 1,2 weighted", "text 1,1 \"joined\"\ntext 1,2 \"weighted\""),
        ("text 1,1 a,b\ntext 1,2 1+1,2", "text 1,1 \"a,b\"\ntext 1,2 \"1+1,2\""),
        ("cells if 1<2", "cells \"if\" \"1<2\""),
        ("cells if “a=b”", "cells \"if\" \"a=b\""),
        ("cells a,b", "cells \"a,b\""),
        ("icon 1,1 ,\nicon 1,2 {", "icon 1,1 \",\"\nicon 1,2 \"{\""),
        ("values {t}", "values \"1 2 3\" \"4 5 6\""),
        ("read {t} t\nvalues {./t}", "values {t}"),
    ] {
        assert_eq!(on_grid(line), on_grid(spelled), "{line}");
    }
}

#[test]
fn a_program_gives_files_and_fields_in_memory() {
    let sketch = "grid {t}\nicon r,c disc\ncaption {name}";
    let given = Options::new()
        .table("t", [[1, 2], [3, 4]])
        .list("r", [1, 2])
        .list("c", ["2", "1"])
        .field("name", "two words");
    let written = "grid \"1 2\" \"3 4\"\nicon 1,2 2,1 disc\ncaption \"two words\"";
    assert_eq!(hashes(sketch, "", given), hashes(written, "", Options::new()));

    let text =
        "read {data/p.txt} r c\nread {answer} k\ngrid 2,2\nfill r,c\npath 1,1 moves={data/p.txt}:2";
    let parsed = Sketch::parse(text).unwrap();
    assert_eq!(parsed.sources().collect::<Vec<_>>(), ["data/p.txt", "answer"]);
    let filed = Options::new().file("./data/p.txt", "2 1\nR");
    assert_eq!(
        hashes(text, "", filed),
        hashes("grid 2,2\nfill 2,1\npath 1,1 1,2", "", Options::new())
    );

    let badly_named =
        GridReader::new().parse_for("", &Options::new().field("i", 1).add_line("grid"));
    assert!(badly_named.unwrap_err().message().contains("`i`"));
}
