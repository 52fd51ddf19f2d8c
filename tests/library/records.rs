//! How one line takes many records: joined, coloured by value, or as a table.

use gridfig::Options;

use crate::written_out::{hashes, same};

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
