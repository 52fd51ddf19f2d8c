//! Pixel differences, and baselines as a Rust test uses them.

use std::path::{Path, PathBuf};

use gridfig::{Check, Options, Status, Tolerance, compare, compare_files};
use image::{Rgba, RgbaImage};
use png::{BitDepth, ColorType};

use crate::support::*;

fn white(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba([255; 4]))
}

#[test]
fn each_changed_region_gets_a_box() {
    let mut new = white(10, 10);
    for (x, y) in [(1, 1), (2, 2), (3, 2), (9, 9)] {
        new.put_pixel(x, y, Rgba([250, 255, 255, 255]));
    }
    let difference = compare(&white(10, 10), &new, Tolerance::exact());
    let boxes: Vec<_> =
        difference.regions().iter().map(|r| (r.x, r.y, r.width, r.height)).collect();
    assert_eq!((difference.changed_pixels(), boxes), (4, vec![(1, 1, 3, 2), (9, 9, 1, 1)]));

    let is_same = |tolerance| compare(&white(10, 10), &new, tolerance).is_same();
    assert_eq!([4, 5].map(|n| is_same(Tolerance::exact().per_channel(n))), [false, true]);
    assert_eq!([3, 4].map(|n| is_same(Tolerance::exact().max_pixels(n))), [false, true]);
}

#[test]
fn sizes_and_transparency_count() {
    let anything = Tolerance::exact().per_channel(255).max_pixels(u64::MAX);
    assert!(!compare(&white(2, 3), &white(3, 2), anything).is_same());
    let [clear_white, clear_black] =
        [[255, 255, 255, 0], [0; 4]].map(|p| RgbaImage::from_pixel(1, 1, Rgba(p)));
    assert!(!compare(&white(1, 1), &clear_white, Tolerance::exact()).is_same());
    assert!(compare(&clear_black, &clear_white, Tolerance::exact()).is_same());
}

/// A picture two pixels wide and one high, from its scanlines.
fn save(
    folder: &Path,
    (colour, depth, interlaced): (ColorType, BitDepth, bool),
    scanlines: &[u8],
) -> PathBuf {
    let mut info = png::Info::with_size(2, 1);
    (info.color_type, info.bit_depth, info.interlaced) = (colour, depth, interlaced);
    info.palette = (colour == ColorType::Indexed).then(|| vec![0, 0, 0, 255, 255, 255].into());
    let path = folder.join(format!("{colour:?}-{depth:?}-{interlaced}-{scanlines:?}.png"));
    let encoder = png::Encoder::with_info(std::fs::File::create(&path).unwrap(), info).unwrap();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(scanlines, 1);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &data).unwrap();
    path
}

#[test]
fn equal_pixels_are_equal_in_every_encoding() {
    use {BitDepth::*, ColorType::*};
    let folder = tempfile::tempdir().unwrap();
    let save = |kind, scanlines: &[u8]| save(folder.path(), kind, scanlines);
    let black_then_white = save((Rgb, Eight, false), &[0, 0, 0, 0, 255, 255, 255]);
    let is_same =
        |other| compare_files(&black_then_white, other, Tolerance::exact()).unwrap().is_same();
    for (kind, scanlines) in [
        ((Grayscale, One, false), &[0, 0x40][..]),
        ((Grayscale, Two, false), &[0, 0x30]),
        ((Grayscale, Four, false), &[0, 0x0F]),
        ((Grayscale, Eight, true), &[0, 0, 0, 255]),
        ((Grayscale, Sixteen, false), &[0, 0, 0, 255, 255]),
        ((GrayscaleAlpha, Eight, false), &[0, 0, 255, 255, 255]),
        ((Indexed, One, true), &[0, 0, 0, 0x80]),
        ((Indexed, Eight, false), &[0, 0, 1]),
        ((Rgba, Eight, false), &[0, 0, 0, 0, 255, 255, 255, 255, 255]),
        ((Rgb, Sixteen, false), &[0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255]),
    ] {
        assert!(is_same(save(kind, scanlines)), "{kind:?}");
    }
    assert!(
        !is_same(save((Grayscale, Sixteen, false), &[0, 0, 1, 255, 255])),
        "the low byte counts"
    );
}

#[test]
fn a_check_finds_changed_new_and_removed_figures() {
    let folder = tempfile::tempdir().unwrap();
    let run = |figures: &[(&str, &str)]| {
        let mut check = Check::new(folder.path()).unwrap();
        for (name, text) in figures {
            check.add(name, &figure(text, 1, &Options::new())).unwrap();
        }
        check.prune().unwrap();
        check
    };
    assert!(!run(&[]).passed(), "a missing baseline never passes");
    run(&[("a.png", "I**"), ("b.png", "I"), ("c/d.png", "*")]).accept().unwrap();
    let check = run(&[("a.png", "II*"), ("b.png", "I"), ("e.png", "*")]);
    let statuses: Vec<Status> = check.findings().map(|finding| finding.status()).collect();
    assert_eq!(statuses, [Status::Changed, Status::Unchanged, Status::Removed, Status::New]);
    assert!(check.to_string().contains("3 gears went from turning to blocked"), "{check}");

    for name in ["../a.png", "/a.png", "a.txt", "C:a.png"] {
        assert!(run(&[]).add(name, &figure("I", 1, &Options::new())).is_err(), "{name}");
    }
}
