//! Animated PNGs are composed as their specification says.
//!
//! Each animation is compared with a copy whose frames were composed here and stored whole.

use std::path::Path;

use gridfig::{Tolerance, compare_files};
use png::chunk::{ChunkType, IDAT, acTL, fcTL, fdAT};

use crate::dice::Dice;

const SIDE: usize = 9;
const DISPOSE_BACKGROUND: u8 = 1;
const DISPOSE_PREVIOUS: u8 = 2;
/// Each pass of Adam7: its first column and row, and its steps across and down.
const PASSES: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

type Pixel = [u16; 4];

#[derive(Clone)]
struct Frame {
    left: usize,
    top: usize,
    rows: Vec<Vec<Pixel>>,
    dispose: u8,
    blends: bool,
}

#[derive(Clone, Copy)]
struct Encoding {
    opaque: u16,
    is_interlaced: bool,
}

fn frame(dice: &mut Dice, opaque: u16, is_first: bool) -> Frame {
    let [left, top] = [(); 2].map(|()| if is_first { 0 } else { dice.below(SIDE) });
    let [width, height] =
        [left, top].map(|start| if is_first { SIDE } else { 1 + dice.below(SIDE - start) });
    let mut pixel = || {
        let [red, green, blue, partial] =
            [(); 4].map(|()| dice.below(usize::from(opaque) + 1) as u16);
        [red, green, blue, dice.pick(&[0, opaque, partial, partial])]
    };
    let rows = (0..height).map(|_| (0..width).map(|_| pixel()).collect()).collect();
    Frame { left, top, rows, dispose: dice.below(3) as u8, blends: dice.below(2) == 0 }
}

fn over(top: Pixel, below: Pixel, opaque: u16) -> Pixel {
    let [top, below] = [top, below].map(|pixel| pixel.map(f64::from));
    let below_alpha = below[3] * (1.0 - top[3] / f64::from(opaque));
    let alpha = top[3] + below_alpha;
    let colour = |channel: usize| (top[channel] * top[3] + below[channel] * below_alpha) / alpha;
    // The nudge rounds an exact half up, whichever way the division erred.
    [colour(0), colour(1), colour(2), alpha].map(|sample| (sample + 1e-10).round() as u16)
}

fn flattened(frames: &[Frame], opaque: u16) -> Vec<Frame> {
    let mut canvas = vec![vec![[0; 4]; SIDE]; SIDE];
    let mut whole = Vec::new();
    for frame in frames {
        let mut next = canvas.clone();
        for (y, row) in (frame.top..).zip(&frame.rows) {
            for (x, &pixel) in (frame.left..).zip(row) {
                canvas[y][x] = if frame.blends { over(pixel, canvas[y][x], opaque) } else { pixel };
                match frame.dispose {
                    DISPOSE_BACKGROUND => next[y][x] = [0; 4],
                    DISPOSE_PREVIOUS => {}
                    _ => next[y][x] = canvas[y][x],
                }
            }
        }
        whole.push(Frame { left: 0, top: 0, rows: canvas, dispose: 0, blends: false });
        canvas = next;
    }
    whole
}

fn image_data(frame: &Frame, encoding: Encoding) -> Vec<u8> {
    let passes = if encoding.is_interlaced { &PASSES[..] } else { &[[0, 0, 1, 1]] };
    let mut data = Vec::new();
    for &[left, top, across, down] in passes {
        for row in frame.rows.iter().skip(top).step_by(down).filter(|row| row.len() > left) {
            data.push(0);
            for sample in row[left..].iter().step_by(across).flatten() {
                data.extend(&sample.to_be_bytes()[usize::from(encoding.opaque == 255)..]);
            }
        }
    }
    miniz_oxide::deflate::compress_to_vec_zlib(&data, 1)
}

/// `poster` is an image for viewers that cannot animate, and no part of the animation.
fn save(path: &Path, frames: &[Frame], poster: Option<&Frame>, encoding: Encoding) {
    let words = |words: &[usize]| -> Vec<u8> {
        words.iter().flat_map(|&word| (word as u32).to_be_bytes()).collect()
    };
    let mut chunks: Vec<(ChunkType, Vec<u8>)> = vec![(acTL, words(&[frames.len(), 0]))];
    chunks.extend(poster.map(|poster| (IDAT, image_data(poster, encoding))));
    let mut sequence = 0..;
    for (index, frame) in frames.iter().enumerate() {
        let (width, height) = (frame.rows[0].len(), frame.rows.len());
        let mut control = words(&[sequence.next().unwrap(), width, height, frame.left, frame.top]);
        control.extend([0, 1, 0, 10, frame.dispose, u8::from(frame.blends)]);
        chunks.push((fcTL, control));
        let data = image_data(frame, encoding);
        if index == 0 && poster.is_none() {
            chunks.push((IDAT, data));
        } else {
            chunks.push((fdAT, [words(&[sequence.next().unwrap()]), data].concat()));
        }
    }
    let mut info = png::Info::with_size(SIDE as u32, SIDE as u32);
    info.color_type = png::ColorType::Rgba;
    info.bit_depth =
        if encoding.opaque == 255 { png::BitDepth::Eight } else { png::BitDepth::Sixteen };
    info.interlaced = encoding.is_interlaced;
    let file = std::fs::File::create(path).unwrap();
    let mut writer = png::Encoder::with_info(file, info).unwrap().write_header().unwrap();
    for (name, data) in chunks {
        writer.write_chunk(name, &data).unwrap();
    }
}

#[test]
fn every_disposal_blend_depth_and_interlacing_gives_the_frames_of_the_specification() {
    let folder = tempfile::tempdir().unwrap();
    let [parts, whole] = ["parts.png", "whole.png"].map(|name| folder.path().join(name));
    let mut dice = Dice::new(2008);
    for round in 0..200 {
        let opaque = dice.pick(&[255, u16::MAX]);
        let encoding = Encoding { opaque, is_interlaced: dice.below(2) == 0 };
        let poster = (dice.below(3) == 0).then(|| frame(&mut dice, opaque, true));
        let frames: Vec<Frame> =
            (0..5).map(|index| frame(&mut dice, opaque, index == 0 && poster.is_none())).collect();
        save(&parts, &frames, poster.as_ref(), encoding);
        let mut expected = flattened(&frames, opaque);
        let compare = |expected: &[Frame]| {
            save(&whole, expected, poster.as_ref(), Encoding { is_interlaced: false, ..encoding });
            compare_files(&parts, &whole, Tolerance::exact()).unwrap()
        };
        let difference = compare(&expected);
        assert!(difference.is_same(), "round {round}: {difference}");
        expected[3].rows[4][4][3] ^= 1;
        assert_eq!(compare(&expected).to_string(), "in frame 4, 1 pixel changed in 1 region");
    }
}
