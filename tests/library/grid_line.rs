//! The grid that a sketch states, or that fits what it draws.

use gridfig::{Axes, Figure, GridReader, Options, Tiling};

use crate::written_out::{hashes, same};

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
