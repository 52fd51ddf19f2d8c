//! Untidy text reads like clean text, and no text causes a panic.

use gridfig::{ErrorKind, Puzzle, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::grids::*;
use crate::support::*;

fn is_header(line: &str) -> bool {
    line.contains(|character: char| character.is_ascii_digit())
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Ways to spoil a clean file that the reader forgives, in an order in which they can be combined.
const SPOILERS: [fn(&str) -> String; 12] = [
    |text| text.replace('x', "X").replace('I', "i"),
    |text| text.replace(' ', "×"),
    |text| text.replace(' ', ", "),
    |text| {
        let spaced = |line: &str| line.chars().flat_map(|cell| [cell, ' ']).collect();
        each_line(text, |line| if is_header(line) { line.to_owned() } else { spaced(line) })
    },
    |text| text.replace("0 0\n", ""),
    |text| each_line(text, |line| format!("\t {line}")),
    |text| each_line(text, |line| format!("{line}\u{200B} \u{A0}")),
    |text| each_line(text, |line| format!("{line}\n")),
    |text| format!("Sample input\n{text}"),
    |text| format!("```text\n{text}```\n"),
    |text| text.trim_end().to_owned(),
    |text| format!("{text}\u{1A}"),
];

#[test]
fn every_combination_of_untidiness_reads_like_the_clean_file() {
    let spoilers = subsequence(SPOILERS.to_vec(), 0..=SPOILERS.len());
    let files = (prop_oneof![rooms(), engines()], spoilers, select(&["\n", "\r\n", "\r"]), 0..4);
    for_all(1000, files, |(grid, spoilers, ending, encoding)| {
        let clean = text(&grid);
        let spoiled = spoilers.iter().fold(clean.clone(), |text, spoil| spoil(&text));
        let marked = format!("\u{FEFF}{spoiled}").replace('\n', ending);
        let bytes: Vec<u8> = match encoding {
            0 => marked[3..].into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        assert_eq!(answer(bytes), answer(clean), "{spoiled}");
    });
}

#[test]
fn a_bare_grid_needs_no_header() {
    for_all(100, prop_oneof![rooms(), engines()], |grid| {
        assert_eq!(answer(lines(&grid)), answer(text(&grid)));
    });
}

#[test]
fn mutated_text_is_solved_or_refused_with_a_place() {
    const PIECES: [&str; 16] = [
        "", "\n", "\r", " ", "x", "*", "\\", "I", ".", "0", "99999", "…", "\u{FEFF}", "é", "```",
        "-",
    ];
    let edits = vec((any::<Index>(), 0..6usize, select(&PIECES)), 1..5);
    for_all(4000, (select(&[FUNHOUSE, GEARS]), edits, any::<bool>()), |(sample, edits, strict)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, removed, piece) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), piece.bytes());
        }
        match Reader::new().strict(strict).parse(&bytes) {
            Ok(input) => input.cases().for_each(|case| {
                assert_eq!(case.solve().to_string().lines().count(), case.rows() + 1);
            }),
            Err(error) => {
                assert!(error.line().is_some() && error.to_string().contains('^'), "{error}")
            }
        }
    });
}

#[test]
fn an_error_gives_its_place_as_numbers() {
    let error = gridfig::parse("1 1\nI\n2 3\n***\n*?*\n").unwrap_err();
    let place = (error.case(), error.line(), error.column());
    assert_eq!((error.kind(), place), (ErrorKind::Input, (Some(2), Some(5), Some(2))));
    assert_eq!(gridfig::parse("4097 1\n*\n").unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_slip_is_never_skipped_as_other_text_or_blamed_on_the_header() {
    for (text, cause) in [
        ("1 3 I**\n1 2\nII\n0 0\n", "not a header"),
        ("2 3:\nl**\n*o*\n1 2\nII\n0 0\n", "not a header"),
        ("1 1\nI\n0 0\nI*\n**\n0 0\n", "another case follows"),
        ("5 3\n#####\n*...#\n#####\n", "'#' is not part of a room"),
        ("3 2\noI*\n*o*\n", "'o' is not part of an engine"),
    ] {
        let error = gridfig::parse(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    for title in ["2007 South America", "4x3 grids", "Sample 1, 2", "12"] {
        assert_eq!(gridfig::parse(format!("{title}\n{GEARS}")).unwrap().warnings().len(), 1);
    }
}

#[test]
fn a_chosen_puzzle_overrides_the_alphabet() {
    assert_eq!(gridfig::parse(FUNHOUSE).unwrap().puzzle(), Some(Puzzle::Funhouse));
    assert!(Reader::new().puzzle(Puzzle::Gears).parse(FUNHOUSE).is_err());
    assert!(Reader::new().puzzle(Puzzle::Funhouse).parse(GEARS).is_err());
}

#[test]
fn strict_accepts_only_the_contests_format() {
    let strict = Reader::new().strict(true);
    let inner_wall = "5 5\nxxxxx\n*.x.x\nx...x\nx...x\nxxxxx\n0 0\n";
    for text in [FUNHOUSE, GEARS, &GEARS.replace('\n', "\r\n"), inner_wall, "0 0\n"] {
        strict.parse(text).unwrap();
    }
    let wide = format!("1 101\n{}\n0 0\n", "*".repeat(101));
    for (text, line) in [
        ("01 1\nI\n0 0\n", 1),
        ("1  1\nI\n0 0\n", 1),
        ("1,1\nI\n0 0\n", 1),
        ("\u{FEFF}1 1\nI\n0 0\n", 1),
        ("1 1\rI\r0 0\r", 1),
        ("1 1\ni\n0 0\n", 2),
        ("1 1\nI \n0 0\n", 2),
        ("1 1\nI\n", 2),
        ("1 1\nI\n\n0 0\n", 3),
        ("1 1\nI\n0 0\nend\n", 4),
        ("3 3\nxxx\n*.x\nxxx\n0 0\n", 1),
        (&wide, 1),
    ] {
        assert_eq!(strict.parse(text).unwrap_err().line(), Some(line), "{text:?}");
        assert!(gridfig::parse(text).is_ok(), "{text:?}");
    }
}

#[test]
fn rooms_read_in_the_encodings_that_editors_save() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let clean = answer("9 3\nxxxxxxxxx\n*.......x\nxxxxxxxxx\n");
    for (encoding, text) in [
        (WINDOWS_1252, "9 3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
        (WINDOWS_1252, "9×3\r\u{A0}\u{A0}xxxxxxxxx\r\u{A0}\u{A0}*…….x\r\u{A0}\u{A0}xxxxxxxxx"),
        (WINDOWS_1252, "Größe\n9 3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
        (WINDOWS_1250, "Przykład\n9 3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
        (WINDOWS_1251, "Пример\n9 3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
        (SHIFT_JIS, "サンプル入力\n9×3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
        (GBK, "样例输入\n9×3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n"),
    ] {
        assert_eq!(answer(encoding.encode(text).0), clean, "{text}");
    }
    let mixed = [b"caf\xE9\n", "9×3\nxxxxxxxxx\n*…….x\nxxxxxxxxx\n".as_bytes()].concat();
    assert_eq!(answer(mixed), clean);
    for ended in [&b"I\x1A"[..], b"I\x1A\x1A\n", b"\xFF\xFEI\0\x1A", b"\xFE\xFF\0I\0\x1A"] {
        assert_eq!(answer(ended), answer("I"));
    }
}

#[test]
fn cells_keep_their_letters_in_the_encodings_that_editors_save() {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
    let hash = |bytes: &[u8]| {
        let input = gridfig::GridReader::new().lines([1..=usize::MAX]).parse(bytes).unwrap();
        gridfig::Figure::new(&input.case(1).unwrap(), &Default::default()).unwrap().hash()
    };
    for text in ["cœur € l’eau", "œ", "sì", "4×3\n…\u{A0}", "½ ± µ", "þð"] {
        assert_eq!(hash(&WINDOWS_1252.encode(text).0), hash(text.as_bytes()), "{text}");
    }
    let mixed = [b"caf\xE9\n", "4×3 …".as_bytes()].concat();
    assert_eq!(hash(&mixed), hash("café\n4×3 …".as_bytes()));
    let crossword = "слово\n..Ч..\nбуква";
    assert_eq!(hash(&WINDOWS_1251.encode(crossword).0), hash(crossword.as_bytes()));
}
