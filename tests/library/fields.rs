//! Where fields come from, and which words are not fields.

use gridfig::{GridReader, Options, Sketch, View};

use crate::written_out::{hashes, same};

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
