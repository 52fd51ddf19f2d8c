//! Tables from spreadsheets and from Python read right, and what may be no table gets a warning.

use gridfig::{Figure, GridReader, Input, Options};

use crate::dice::Dice;

fn hash(input: &Input, sketch: &str) -> String {
    let options = Options::new().cell(40).legend(true).add_line(sketch);
    Figure::new(&input.case(1).unwrap(), &options).unwrap().hash()
}

/// A table whose rows end at `/` and whose cells end at `|`.
fn table(cells: &str) -> Input {
    GridReader::new().rows(cells.split('/').map(|row| row.split('|'))).unwrap()
}

#[track_caller]
fn assert_reads(text: &str, expected: &Input) {
    let input = GridReader::new().parse(text).unwrap();
    assert_eq!((input.cases().len(), input.warnings()), (1, &[][..]), "{text}");
    assert!(hash(&input, "") == hash(expected, ""), "{text} gave {:?}", input.case(1));
}

fn warning(text: &str) -> String {
    let input = GridReader::new().parse(text).unwrap();
    input.warnings().first().unwrap_or_else(|| panic!("no warning for {text}")).to_string()
}

#[test]
fn a_spreadsheets_file_keeps_its_fields() {
    for (text, cells) in [
        ("7;;2\r\n;5;1\r\n6;4;\r\n", "7|.|2/.|5|1/6|4|."),
        ("\t5\t\n\t\t7\n3\t\t\n", ".|5|./.|.|7/3|.|."),
        ("1\t2\t3\n\t\t\n7\t8\t9\n", "1|2|3/.|.|./7|8|9"),
        (",,\n,5,\n,,7\n", ".|.|./.|5|./.|.|7"),
        ("1\t2\t\t3\n4\t5\t\t6\n", "1|2|.|3/4|5|.|6"),
        ("10\t\t20\t\t30\n40\t\t50\t\t60\n", "10|20|30/40|50|60"),
        (",,,\n,1,2,\n,3,4,\n,,,\n", ".|.|.|./.|1|2|./.|3|4|./.|.|.|."),
        ("# x,y,z\n1,2,3\n4,5,6\n", "1|2|3/4|5|6"),
        ("3 3\n1,,3\n4,5,\n,8,9\n", "1|.|3/4|5|./.|8|9"),
        ("2,3,\n1,2,3\n4,5,6\n", "1|2|3/4|5|6"),
        ("2\t3\n1\t2\t3\t\n4\t5\t6\t\n", "1|2|3/4|5|6"),
        ("2\t2\t9\n1\t2\t\n4\t5\t\n", "1|2/4|5"),
        ("^v>v,\nv<,^v\n", "^|v|>|v|,/v|<|,|^|v"),
        ("1\t2\t3\n4\t5\t6\n7\t8\t9\n", "1|2|3/4|5|6/7|8|9"),
        ("7, 8, 9,\n4, 5, 6,\n1, 2, 3\n", "7|8|9/4|5|6/1|2|3"),
        ("Heights,,\n,,\n1,2,3\n\n4,5,6\n7,8,9\n,,\n,,\n", "1|2|3/4|5|6/7|8|9"),
        ("sep=;\n1;2;3\n4;5;6\n", "1|2|3/4|5|6"),
        ("# Exported: today\n# Source: survey\n1,2,3\n4,5,6\n", "1|2|3/4|5|6"),
        ("S;.;#\n.;.;G\n", "S|.|#/.|.|G"),
        ("0,5;1,25\n2,75;3\n4;5\n", "0,5|1,25/2,75|3/4|5"),
        ("New York,3\nRome,40\n", "New York|3/Rome|40"),
        ("\"a \"\"b\"\"\",\"\"\n\"1,200\", \"c;d\"\n", "a \"b\"|./1,200|c;d"),
        ("\"two\nlines\",10\nx,2\n", "two lines|10/x|2"),
        ("\t7 8 9\n\t4 5 6\n", "7|8|9/4|5|6"),
        ("2 3\n.,#\n#,.\n", ".|,|#/#|,|."),
        ("..;#\n;#..\n", ".|.|;|#/;|#|.|."),
    ] {
        assert_reads(text, &table(cells));
    }
}

#[test]
fn any_table_that_a_csv_writer_saves_reads_back() {
    const CELLS: [&str; 12] = ["", "", "1", "7", "12", "305", "-4", "0,5", "x", "a b", "\"", "é"];
    let mut dice = Dice::new(16);
    for _ in 0..400 {
        let (rows, columns) = (2 + dice.below(4), 2 + dice.below(4));
        let kinds = 3 + dice.below(CELLS.len() - 2);
        let mut cells: Vec<Vec<&str>> =
            (0..rows).map(|_| (0..columns).map(|_| dice.pick(&CELLS[..kinds])).collect()).collect();
        // Empty columns could be mere padding, and only tabs between all cells mere alignment.
        cells[0][1] = "11";
        cells[0][0] = "10";
        cells[rows - 1][columns - 1] = "9";
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(dice.pick(b",;\t"));
        builder.quote_style(dice.pick(&[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]));
        builder.terminator(dice.pick(&[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]));
        let mut writer = builder.from_writer(Vec::new());
        cells.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let expected = GridReader::new().rows(cells).unwrap();
        let found = GridReader::new().parse(&text).unwrap();
        assert!(hash(&found, "") == hash(&expected, ""), "{text}");
        // Two columns may be a list of points.
        assert!(columns == 2 || found.warnings().is_empty(), "{text}{:?}", found.warnings());
        let listed = GridReader::new().lines([1..=rows]).parse(&text).unwrap();
        assert!(hash(&listed, "") == hash(&expected, ""), "{text}");
    }
}

#[test]
fn the_brackets_of_a_printed_table_are_not_cells() {
    for text in [
        "[[1, 2, 3], [4, 15, 6]]\n",
        "[[1, 2, 3],\n [4, 15, 6]]\n",
        "grid = [[1,2,3],[4,15,6]], k = 2",
        "dp [[ 1  2  3]\n [ 4 15  6]]\n",
        "Out[3]: array([[ 1,  2,  3],\n       [ 4, 15,  6]])\n",
        "2 3\n[1, 2, 3]\n[4, 15, 6]\n",
        "array([[ 1,  2,  3],\n       [ 4, 15,  6]], dtype=int32)\n",
        "[[ 1  2\n   3]\n [ 4 15\n   6]]\n",
        "grid = [\n    [1, 2, 3],\n    [4, 15, 6],\n]\n",
        "[\n  [\n    1,\n    2,\n    3\n  ],\n  [\n    4,\n    15,\n    6\n  ]\n]\n",
        "((1, 2, 3), (4, 15, 6))\n",
        "{1, 2, 3},\r\n{4, 15, 6}\r\n",
        "[['1' '2' '3']\n ['4' '15' '6']]\n",
        "[np.int64(1), np.int64(2), np.int64(3)]\n[np.int64(4), np.int64(15), np.int64(6)]\n",
    ] {
        assert_reads(text, &table("1|2|3/4|15|6"));
    }
    for (text, cells) in [
        ("['#', ' ', ',']\n['\\\\', \"'\", ']']\n", "#|.|,/\\|'|]"),
        ("[#, ., S]\n[., ., G]\n", "#|.|S/.|.|G"),
        ("[[1+2j 0j]\n [a bc]]\n", "1+2j|0j/a|bc"),
        ("[[(0, 0), (0, 1)], [(1, 0), (1, 1)]]", "(0, 0)|(0, 1)/(1, 0)|(1, 1)"),
        ("['#.S', '..G']\n", "#|.|S/.|.|G"),
        ("[[ True False]\n [False  True]]\n", "True|False/False|True"),
        ("[[0.5 1. ]\n [nan inf]\n [2.  3. ]]\n", "0.5|1./nan|inf/2.|3."),
        ("[].\n.[]\n", "[|]|./.|[|]"),
        ("[x]\n[1]\n", "[|x|]/[|1|]"),
    ] {
        assert_reads(text, &table(cells));
    }
    let layers = GridReader::new().parse("[[[1 2]\n  [3 4]]\n\n [[5 6]\n  [7 8]]]\n").unwrap();
    assert!(layers.cases().map(|case| (case.line(), case.rows())).eq([(Some(1), 2), (Some(4), 2)]));
}

#[test]
fn a_spreadsheets_commas_are_decimal_or_part_thousands() {
    let heat =
        |text: &str| hash(&GridReader::new().parse(text).unwrap(), "fill all heat\ntext all \"\"");
    assert_eq!(heat("0,5\t1,250\n2,75\t3\n"), heat("0.5\t1.25\n2.75\t3\n"));
    assert_eq!(heat("1,250;2\n7;3\n"), heat("1.25;2\n7;3\n"));
    assert_eq!(heat("\"1,200\",40\n\"3,400\",75\n"), heat("1200,40\n3400,75\n"));
}

#[test]
fn a_sketch_reads_such_tables_from_a_source() {
    let blank = GridReader::new().blank(2, 3).unwrap().case(1).unwrap();
    let hash = |options: Options| Figure::new(&blank, &options).unwrap().hash();
    let expected = hash(Options::new().add_line("values \"1 2 3\" \"4 15 6\" heat"));
    for answer in ["[[1, 2, 3], [4, 15, 6]]", "[[ 1  2  3]\n [ 4 15  6]]", "\"1\";2;3\n4;15;6"] {
        let options = Options::new().answer_text(answer).add_line("values {answer} heat");
        assert_eq!(hash(options), expected, "{answer}");
    }
    let holes = Options::new().answer_text("1\t\t3\n4\t15\t").add_line("values {answer}");
    assert_eq!(hash(holes), hash(Options::new().add_line("values \"1 . 3\" \"4 15 .\"")));
}

#[test]
fn rows_of_only_tabs_are_fields_and_never_a_grid_without_columns() {
    let input = GridReader::new().parse(",\n\r\t\r\t\r\t,").unwrap();
    assert_eq!(hash(&input, ""), hash(&table(".|./.|./.|,"), ""));
}

#[test]
fn what_may_be_no_table_gets_a_warning() {
    for (text, says) in [
        ("4 3\n1 2 7\n2 3 1\n3 4 5\n", "`lines`"),
        ("5 4\n1 2 7\n2 3 1\n3 4 5\n1 5 2\n", "`lines`"),
        ("4\n0 0 1\n5 0 2\n5 5 3\n0 5 4\n", "list of points"),
        ("3\nanna bob\nbob eve\neve anna\n", "list of points"),
        ("9 3 2\n1 2\n2 3\n3 4\n", "other data"),
        ("6 3 10\n1 2 6\n2 3 1\n2 4 9\n", "`lines` 1-4"),
        ("4 1 7\n1 2 6\n2 3 1\n2 4 9\n", "may count"),
        ("2,2\n1,2\n3,4\n", "may count"),
        ("2\n3\n1 2 3\n5\n5 4 3 2 1\n", "`lines`"),
        ("3\napple\nbanana\nfig\n", "part of a list"),
        ("4\n10\n25\n31\n47\n", "part of a list"),
        ("1,2,3,4\n5,,7,8\n8,9,1,2\n3,4,5\n", "`lines`"),
        ("3 1 4 2\n5 6 7 8\n9 10 11 12\n13 14 15 0\n", "`lines` 1-4"),
        ("(0,0) (0,1)\n(1,0) (1,1)\n", "pairs"),
        ("7 8 9 10\n", "`lines` 1-1"),
        ("[1, 2]\n", "`lines` 1-1"),
        ("#.. ..#\n.#. .#.\n", "side by side"),
        ("2\n#. .#\n.# #.\n", "side by side"),
        ("XOX OOX\nOXO XXO\nXXO OXX\n", "side by side"),
        ("010 110\n101 011\n", "side by side"),
        ("7 2   5 6\n3 4   7 8\n", "side by side"),
        ("abc\nbca\nab\nba\n", "`lines`"),
        ("0,5 1,5 2,5\n3,5 4,5 5,5\n6,5 7,5 8,5\n", "decimal commas"),
        ("7\t\t3\n\t5\t1\n6\t4\n", "tabs"),
        (".5;21, \n#", "`lines`"),
        ("100111\n(1, 2)\n", "make no table"),
        ("[[1], [1, 1], [1, 2, 1]]\n", "short rows"),
        ("[[0 1 ... 8 9]\n [1 2 ... 9 0]\n ...\n [5 6 ... 3 4]\n [6 7 ... 4 5]]\n", "not printed"),
    ] {
        assert!(warning(text).contains(says), "{text}{}", warning(text));
    }
}

#[test]
fn advice_leaves_out_no_lines_like_those_it_takes() {
    for text in ["4\n6\n2 9\n5 1 8\n3 7 4 2\n", "3\n1 2\n3 4\n5 6\n2\n7 8\n9 1\n"] {
        let advice = warning(text);
        assert!(advice.ends_with("with `lines`"), "{advice}");
    }
    assert!(warning("1 2\n3 4\n").contains("as a row with `lines` 1-2"));
    assert!(warning("3 3\n#..\n.#\n..#\n2 2\n.#\n#.\n").ends_with("`lines` 2-4,6-7"));
}
