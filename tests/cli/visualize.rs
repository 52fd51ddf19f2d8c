//! `gridfig visualize`

use crate::support::*;

const WRONG: [u8; 4] = [0xc2, 0x10, 0x7c, 255];

#[test]
fn the_input_visualizer_draws_one_sheet_whatever_the_answer() {
    let sandbox = Sandbox::new();
    let sheet = sandbox.run(0, "render gears.in --sheet --theme print -o -").bytes;
    sandbox.write("empty.ans", "");
    sandbox.write("wrong.ans", sandbox.text("gears.ans").replace('F', "B"));
    for answer in ["gears.ans", "empty.ans", "absent.ans", "wrong.ans"] {
        let run = sandbox.run(0, &format!("visualize gears.in {answer} --theme print"));
        assert_eq!(run.stderr.contains("disagrees with the solver"), answer == "wrong.ans");
        assert!(sandbox.read("testcase.png") == sheet);
        sandbox.remove("testcase.png");
    }
}

#[test]
fn a_large_file_stays_light_and_says_how_much_it_shows() {
    let sandbox = Sandbox::new();
    sandbox.write("note.toml", "[words]\nshown = '{shown} 歯 {total}'\npart = '車'");
    let noise = |side: usize| -> String {
        let cell = |index: usize| ['.', '*', '*', 'I'][index.pow(3) % 8191 % 4];
        let rows = (0..side).map(|row| {
            (0..side).map(|column| cell(row * side + column)).collect::<String>() + "\n"
        });
        format!("{side} {side}\n{}", rows.collect::<String>())
    };
    // The warning of a missing glyph shows which note was written.
    for (text, note) in
        [(noise(9).repeat(5000), "歯"), (noise(100).repeat(3), "歯"), (noise(400), "車")]
    {
        sandbox.write("large.in", text);
        sandbox.run(0, "visualize large.in absent.ans --theme note.toml").says(note);
        assert!(sandbox.read("testcase.png").len() < 256 << 10);
    }
}

#[test]
fn the_output_visualizer_puts_wrong_cases_first_and_never_fails() {
    let sandbox = Sandbox::new();
    let right = sandbox.text("gears.ans");
    let wrong_rows = |folder: &str, output: &[u8]| {
        sandbox.pipe(0, &format!("visualize gears.in gears.ans {folder} --columns 1"), output);
        let image = sandbox.image("feedback/judgeimage.png");
        let rows = image.enumerate_pixels().filter(|pixel| pixel.2.0 == WRONG).map(|pixel| pixel.1);
        rows.max().map(|lowest| if lowest < image.height() / 2 { "top" } else { "both" })
    };
    assert_eq!(wrong_rows("feedback", right.as_bytes()), None);
    assert_eq!(wrong_rows("feedback/", right.replace('F', "B").as_bytes()), Some("top"));
    assert_eq!(wrong_rows("feedback", b""), Some("both"));
    assert_eq!(wrong_rows("feedback", b"\xFF\xFE\0Segmentation fault\x1b[0m"), Some("both"));
    assert!(!sandbox.path("testcase.png").exists());
}
