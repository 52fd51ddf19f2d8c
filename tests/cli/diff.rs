//! `gridfig diff`

use crate::support::*;

#[test]
fn two_files_differ_by_their_pixels_only() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render gears.in");
    let mut image = sandbox.image("gears-1.png");
    image.save(sandbox.path("copy.png")).unwrap();
    sandbox.run(0, "diff gears-1.png copy.png");
    image[(5, 2)].0[1] -= 3;
    image.save(sandbox.path("copy.png")).unwrap();
    sandbox.run(1, "diff gears-1.png copy.png").prints("1 pixel changed").prints("1×1 at x 5, y 2");
    sandbox.run(1, "diff gears-1.png copy.png --tolerance 2");
    sandbox.run(0, "diff gears-1.png copy.png --tolerance 3");
    sandbox.run(0, "diff gears-1.png copy.png --max-pixels 1");
    sandbox.run(1, "diff gears-1.png gears-2.png --max-pixels 9999999").prints("the size went");
}

#[test]
fn folders_are_compared_by_name() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render funhouse.in --cell 16 --case 1-3 -o old/deep");
    sandbox.run(0, "render funhouse.in --cell 16 --case 2-4 -o new/deep");
    sandbox.run(0, "render funhouse.in --cell 16 --case 3 -o new/deep --transparent");
    sandbox.run(0, "diff old old");
    sandbox
        .run(1, "diff old new --report report")
        .prints("1 changed, 1 new, 1 removed, 1 unchanged");
    assert_eq!(sandbox.list("report"), ["deep-funhouse-3.diff.png", "index.html"]);
    sandbox.run(2, "diff old gears.in").says("one is a folder");
}

#[test]
fn a_file_that_is_no_picture_is_an_error_that_says_why() {
    let sandbox = Sandbox::new();
    sandbox.run(0, "render gears.in");
    let png = sandbox.read("gears-1.png");
    let patched = |at: usize, bytes: &[u8]| [&png[..at], bytes, &png[at + bytes.len()..]].concat();
    for (contents, cause) in [
        (png[..png.len() / 2].to_vec(), "truncated"),
        (png[..png.len() - 1].to_vec(), "truncated"),
        (patched(png.len() / 2, b"oops"), "damaged"),
        (patched(16, &[0, 1, 0, 0, 0, 1, 0, 0]), "past the limit"),
        (
            b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n".to_vec(),
            "Git LFS pointer",
        ),
        (b"GIF89a".to_vec(), "not a PNG"),
        (Vec::new(), "empty"),
    ] {
        sandbox.write("bad.png", contents);
        sandbox.run(2, "diff gears-1.png bad.png").says("bad.png").says(cause);
    }
}
