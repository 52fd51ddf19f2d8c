//! What `read` takes from a source, what expressions come to, and how their faults are told.

use gridfig::{Error, ErrorKind, Figure, Figures, GridReader, Options};

fn figures(sketch: &str, input: &str, options: Options) -> gridfig::Result<Figures> {
    let options = options.add_line(sketch).cell(12);
    Figures::new(&GridReader::new().parse_for(input, &options)?, &options)
}

fn hashes(sketch: &str, input: &str, options: Options) -> Vec<String> {
    figures(sketch, input, options).unwrap().iter().map(|figure| figure.hash()).collect()
}

/// Checks the text that each case makes of `shown`, through the caption that it draws.
#[track_caller]
fn shows_with(options: Options, format: &str, input: &str, shown: &str, expected: &[&str]) {
    let drawn = hashes(&format!("{format}\ngrid 1,1\ncaption \"{shown}\""), input, options);
    let written = |text: &&str| {
        let caption = if text.is_empty() { String::new() } else { format!("caption \"{text}\"") };
        hashes(&format!("grid 1,1\n{caption}"), "", Options::new()).remove(0)
    };
    assert_eq!(drawn, expected.iter().map(written).collect::<Vec<_>>(), "{format}: {shown}");
}

#[track_caller]
fn shows(format: &str, input: &str, shown: &str, expected: &[&str]) {
    shows_with(Options::new(), format, input, shown, expected);
}

#[track_caller]
fn refused(sketch: &str, input: &str, parts: &[&str]) -> Error {
    let error = figures(sketch, input, Options::new()).unwrap_err();
    for part in parts {
        assert!(error.to_string().contains(part), "no {part:?} in:\n{error}");
    }
    error
}

fn warnings(sketch: &str, input: &str, options: Options) -> String {
    let all: Vec<Figure> = figures(sketch, input, options).unwrap().iter().collect();
    all.iter().flat_map(Figure::warnings).map(|warning| format!("{warning}\n")).collect()
}

#[test]
fn each_item_reads_what_it_says() {
    shows("read n _ p[n-1] z", "3 x\n7 8\n9 left over", "{p[1]} {p[2]} {z}", &["7 8 9"]);
    shows("read n (k (x y)[k])[n]", "2 1 5 6 2 1 2 3 4", "{x[2][2]} {len(y[1])}", &["3 1"]);
    shows("read R C t[R][C]", "2 3 1 2 3 4 5 6", "{t[2][1]} {len(t[1])}", &["4 3"]);
    shows("read (x y)[]", "1 2\n3 4\n", "{len(x)} {y[2]}", &["2 4"]);
    shows("read n a[line] b", "1\n4 5 6\n7", "{sum(a)} {b}", &["15 7"]);
    shows("read n (u to[line])[n]", "2\n1\n2 8 9\n", "{len(to[1])} {to[2][2]}", &["0 9"]);
    shows("read t[][line]", "1\n\n2 3\n", "{len(t[2])} {t[2][2]}", &["2 3"]);
    shows("read s:chars t:chars[2]", "añb xy z", "{s[2]} {t[1][2]} {len(t[2])}", &["ñ y 1"]);
    shows("read (a b?)[]", "1\n2 5\n3\n", "{len(a)} {len(b)} {b[2]}", &["3 1 5"]);
    shows("read ... a ... b", "\na title\n1 and more\n2", "{a} {b}", &["1 2"]);
    shows("read n k[n] (x[k])[n]", "2 1 2 7 8 9", "{x[2][2]}", &["9"]);
    shows("read n (t[i])[n]", "2 1 2 3", "{t[2][2]}", &["3"]);
    shows("read n\nread a[n]", "2 5 6", "{a[2]}", &["6"]);
    shows("read numbers a[]", "p=0,4 v=3,-3 2-4 1..5 x=.5 1e2", "{len(a)} {sum(a)}", &["10 116.5"]);
}

#[test]
fn cases_come_from_the_input_and_the_answer_follows_them() {
    shows("read T cases[T]: n a[n]", "2 1 5 2 6 7", "{case}/{T} {sum(a)}", &["1/2 5", "2/2 13"]);
    for end in ["", "0", "0 0\n", "-1 -1", "0\n0"] {
        shows("read cases: a b", &format!("1 2\n0 0\n3 4\n{end}"), "{a}", &["1", "0", "3"]);
    }
    let input = "2\n2 8 9\n1 7\n";
    let answer = |text: &str| Options::new().answer_text(text);
    let format = "read T cases[T]: n a[n]\nread {answer} cases: _ _ unless=impossible p[n]";
    shows_with(answer("Case #1: 2 1\nCase #2: 1"), format, input, "{a[p[1]]}", &["9", "7"]);
    shows_with(answer("Case #1: IMPOSSIBLE\nCase #2: 1"), format, input, "{p[1]}", &["", "1"]);
    let counted = "read cases: n\nread {answer} cases: p[n-1]";
    shows_with(answer("5"), counted, "1 2 1", "{len(p)}", &["0", "1", "0"]);
    let by_line = "read T cases[T]: n a[n]\nread {answer}:{case} p[line]";
    shows_with(answer("4 5\n6\n"), by_line, input, "{sum(p)}", &["9", "6"]);
    shows("read {input}:+1- k", "1 3\n..#\n4\n1 3\n#..\n5\n", "{k}", &["4", "5"]);
}

#[test]
fn an_untidy_input_reads_as_a_clean_one() {
    let format = "read ... n (u to[line])[n] s:chars b?";
    for input in [
        "title\n2\n1 5\n2 6 7\nab\n",
        "\u{FEFF}title\r\n2\r\n1 5\r\n2 6 7\r\nab",
        "\n\ntitle\r2 \r\r1\t5\r2\u{A0}6  7 \r\u{200B}ab\r",
        "```text\ntitle\n 2\n\n1 5\n2 6 7\nab\n```\n",
    ] {
        shows(format, input, "{sum(sum(to))} {len(s)} {len(u)}", &["18 2 2"]);
        shows(format, input, "{b}", &[""]);
    }
}

#[test]
fn expressions_are_exact() {
    for (expression, value) in [
        ("1+2*3-4", "3"),
        ("-(1+2)*3", "-9"),
        ("7/2", "3.5"),
        ("2/3", "0.666667"),
        ("-7%3", "2"),
        ("7%-3", "-2"),
        ("5.5%2", "1.5"),
        ("floor(-7/2)", "-4"),
        ("abs(-3)+sqrt(16)", "7"),
        ("2*sin(30)+cos(90)+cos(540)", "0"),
        ("sin(60)", "0.866025"),
        ("min(2,max(-1,1))", "1"),
        ("big-9007199254740992", "1"),
        ("big/1", "9007199254740993"),
        ("spelled", "+04.50"),
        ("spelled+0", "4.5"),
        ("sum(a*a)", "14"),
        ("sum(a-min(a))", "3"),
        ("max(upto(a))", "6"),
        ("sum(i*a)", "11"),
        ("len(none)+sum(none)", "0"),
    ] {
        let input = "9007199254740993 +04.50 3 1 2";
        shows("read big spelled a[3] none[0]", input, &format!("{{{expression}}}"), &[value]);
    }
    shows("read none[0]", "", "{min(none)}", &[""]);
    shows("read n", "4", "{{{n}}}", &["{4}"]);
}

#[test]
fn a_fault_in_the_data_names_both_places_the_field_and_the_record() {
    let sketch = "read R C n (r c)[n]\ngrid R,C\nblock r,c";
    let no_number = ["`c` is “x”", "record 2 of 3", "3 | 2 x", "3 | block r,c"];
    let error = refused(sketch, "5 7 3\n1 3\n2 x\n3 3", &no_number);
    assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
    let error = refused(sketch, "5 7 3\n1 3\n2", &["ends before `c` (record 2 of 3)", "(r c)[n]"]);
    assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
    refused(sketch, "5 7 2\n1 3\n0 2", &["record 2 of 2: r=0, c=2", "3 | 0 2", "zero-based"]);
    refused(sketch, "5 7 2\n1 3 9\n2 3 8", &["probably left out a field"]);
    refused(sketch, "5 7 2\n1,3\n2,3", &["read numbers"]);
    refused(sketch, "5 7 -2", &["cannot be negative", "1 | 5 7 -2"]);
    let joined = "read n (k (r c)[k])[n]\ngrid 3,3\npath r,c";
    refused(joined, "2 1 1 1\n2 1 1 9 1", &["record 2 of 2 in record 2 of 2: r=9"]);
    for grid in ["grid", "grid 9,9"] {
        let walk = format!("read (d k)[]\n{grid}\npath 1,1 moves=\"{{d}}{{k}}\" joined");
        refused(&walk, "R 1\nX 2\nD 1", &["'X' is no move", "record 2 of 3", "2 | X 2"]);
    }
    refused("read T cases[T]: a", "3 1 2", &["case 3: the input ends before `a`"]);
}

#[test]
fn a_newcomers_slips_are_named() {
    for (line, told) in [
        ("fill row,c", "the names so far are n, r, c, speed"),
        ("fill r,sped", "did you mean \"speed\""),
        ("fill R,c", "case-sensitive"),
        ("fill r, c", "no spaces"),
        ("fill r,c if n = 1", "no spaces"),
        ("text r,c \"{r + 1}\"", "no spaces"),
        ("text r,c \"{r\"", "write {{"),
        ("fill r,c if speed=h", "double quotes"),
        ("fill r,c if 0<r<3", "repeat `if`"),
        ("fill i,i", "for k=1..n"),
        ("fill r[0],1", "count from 1"),
        ("fill r/2,c", "floor"),
        ("fill r,c {speed}", "by=v"),
        ("icon r,c {speed}", "one character"),
        ("icon r,c disc size=speed", "up to 4"),
        ("fill r,c red by=speed", "two ways"),
        ("path r,c width=1/r", "one width"),
        ("fill 1,1 grow", "grow has no meaning"),
        ("path 1,1 2,2 joined", "no records to join"),
        ("step for k=1..2", "takes no `for`"),
        ("read a[1]\nfill r,a", "`r` has 2 records and `a` has 1"),
        ("read r", "read twice"),
        ("read i", "meaning of its own"),
        ("read (a, b)[n]", "only spaces"),
        ("read a[r]", "sum(k)"),
        ("grid r,c", "max(r)"),
        ("values {sped}", "did you mean \"speed\""),
    ] {
        let sketch = format!("read n (r c speed)[n]\n{line}");
        assert!(refused(&sketch, "2\n1 1 10\n2 2 20\n1", &[told]).line().is_some());
    }
}

#[test]
fn what_is_too_large_is_refused() {
    let deep = |open: &str, close: &str| format!("{}n{}", open.repeat(5000), close.repeat(5000));
    for (lines, told) in [
        ("read a[n]".to_owned(), "record 2 of 1,000,000,000,000"),
        ("read (b[0])[]".to_owned(), "no end"),
        ("read cases: b[0]".to_owned(), "no end"),
        (format!("read {}", deep("(", ")[1]")), "32 deep"),
        (format!("read a{}", "[1]".repeat(40)), "32 deep"),
        (format!("fill 1,{}", deep("(", ")")), "32 deep"),
        (format!("fill 1,{}", deep("-", "+1")), "200 operators"),
        ("fill 1,n*n".to_owned(), "overflows"),
        ("fill 1,9223372036854775807+1".to_owned(), "overflows"),
        ("fill 1,(-9223372036854775807-1)/-1".to_owned(), "overflows"),
        ("fill 1,1e300*1e300".to_owned(), "overflows"),
        ("fill 1,1/(n-n)".to_owned(), "divides by zero"),
        ("fill 1,1%0".to_owned(), "divides by zero"),
        ("fill 1,sqrt(-n)".to_owned(), "negative"),
        ("fill 1,n".to_owned(), "16,777,215"),
        ("fill 1,k*5000 for k=1..2".to_owned(), "4,096 a side (k=2)"),
        ("grid n,n".to_owned(), "4,096 a side"),
        ("grid 1,1\nfill 1,1 label=\"{k}\" for k=1..101".to_owned(), "100 labels"),
    ] {
        refused(&format!("read n\n{lines}"), "1000000000000 3", &[told]);
    }
    for loops in ["for k=1..n", "for a=1..20000 for b=1..20000 if b=0"] {
        let error =
            refused(&format!("read n\nfill 1,1 {loops}"), "1000000000000", &["records tried"]);
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}

#[test]
fn doubts_are_warnings() {
    let plain = Options::new;
    assert_eq!(warnings("read n (r c)[n]\nfill r,c", "2 1 1\n2 2", plain()), "");
    assert!(warnings("read n (r c)[n]\nfill r,c", "2\n1 1 3\n2 2 3", plain()).contains("left out"));
    assert!(warnings("read left\nicon 1,1 left", "1", plain()).contains("(left)"));
    assert!(warnings("read v\ntext 1,1 v", "1", plain()).contains("{v}"));
    assert!(warnings("read (r c)[]\nfill r,c", "\n", plain()).contains("the input is empty"));
    let sketch = |cases: &str| format!("read cases: n\nread {{answer}} {cases} r\nfill r,n");
    assert!(warnings(&sketch("cases:"), "1 2", plain()).contains("there is no answer"));
    assert!(warnings(&sketch("cases:"), "1 2", plain().answer_text("1")).contains("only 1 case"));
    assert!(warnings(&sketch(""), "1 2", plain().answer_text("1 1")).contains("`cases:`"));
    assert!(warnings("read n\nroute @S @G", "1\nSG", plain()).contains("no grid is found"));
    assert!(
        warnings("grid 2,2\nroute 1,1 2,2 weighted", "", plain())
            .contains("no cell holds a number")
    );
    let skipping = "read cases: unless=no n\ngrid n,n";
    assert!(warnings(skipping, "2 NO 3", plain()).contains("case 2 lacks"));
    let drawn = figures(skipping, "2 NO 3", plain()).unwrap();
    assert_eq!(drawn.iter().map(|figure| figure.case()).collect::<Vec<_>>(), [Some(1), Some(3)]);
    let list = GridReader::new().parse("3\n1 2\n3 4\n5 6\n").unwrap();
    assert!(list.warnings()[0].to_string().contains("`read n (x y)[n]`"));
}
