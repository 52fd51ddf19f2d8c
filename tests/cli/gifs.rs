//! What a GIF holds, and how `build --check` compares one.

use crate::support::*;

const STORED: [&str; 2] = ["heat.gif", "clear.gif"];

/// A project whose GIFs an earlier release has built.
fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.import("tests/gifs", "");
    sandbox
}

/// Writes a GIF again, after a change to its frames.
fn rewritten(bytes: &[u8], change: impl FnOnce(&mut Vec<gif::Frame<'static>>)) -> Vec<u8> {
    let decoder = gif::Decoder::new(bytes).unwrap();
    let mut encoder =
        gif::Encoder::new(Vec::new(), decoder.width(), decoder.height(), &[]).unwrap();
    encoder.set_repeat(decoder.repeat()).unwrap();
    let mut frames = decoder.into_iter().map(Result::unwrap).collect();
    change(&mut frames);
    for frame in &frames {
        encoder.write_frame(frame).unwrap();
    }
    encoder.into_inner().unwrap()
}

#[test]
fn the_gifs_of_a_release_pass_and_play_as_new_ones_do() {
    let sandbox = project();
    sandbox.run(0, "build --check");
    sandbox.run(0, "build").says("0 written, 2 up to date");
    for name in STORED {
        let stored = sandbox.read(name);
        sandbox.remove(name);
        sandbox.run(0, "build");
        assert!(sandbox.read(name) != stored, "{name}");
        assert!(frames(&sandbox.read(name)) == frames(&stored), "{name}");
    }
}

#[test]
fn a_gif_that_plays_otherwise_or_is_damaged_has_changed() {
    let sandbox = project();
    let stored = sandbox.read("clear.gif");
    let others = [
        rewritten(&stored, |frames| frames[1].delay += 1),
        rewritten(&stored, |frames| frames[3].delay -= 1),
        rewritten(&stored, |frames| frames[1].palette.as_mut().unwrap()[3] ^= 1),
        rewritten(&stored, |frames| frames[0].dispose = gif::DisposalMethod::Keep),
        rewritten(&stored, |frames| frames[2].left += 100),
        rewritten(&stored, |frames| frames[2].palette = Some(vec![0; 6])),
        rewritten(&stored, |frames| frames.truncate(3)),
        rewritten(&stored, Vec::clear),
        stored[..stored.len() - 40].to_vec(),
        sandbox.read("heat.gif"),
        Vec::new(),
    ];
    for other in others {
        sandbox.write("clear.gif", other);
        sandbox.run(1, "build --check").prints("1 changed, 0 missing, 1 up to date");
    }
}

#[test]
fn frames_that_an_optimiser_has_joined_still_pass() {
    let sandbox = project();
    let joined = rewritten(&sandbox.read("clear.gif"), |frames| {
        let last = frames.pop().unwrap();
        frames[2].delay += last.delay;
    });
    sandbox.write("clear.gif", joined);
    sandbox.run(0, "build --check");
}

#[test]
fn a_frame_leaves_what_it_does_not_change_transparent() {
    let sandbox = Sandbox::new();
    sandbox
        .quoted(0, "draw --blank 9x9 --cell 20 -a 'text all X' -a step -a 'fill 1,1 9,9' -o a.gif");
    let bytes = sandbox.read("a.gif");
    let second = gif::Decoder::new(&bytes[..]).unwrap().into_iter().nth(1).unwrap().unwrap();
    let drawn = second.buffer.iter().filter(|&&index| Some(index) != second.transparent).count();
    assert!(second.width > 170 && (600..=2 * 21 * 21).contains(&drawn), "{drawn}");
}

#[test]
fn a_frame_of_256_new_colours_keeps_them_all() {
    let sandbox = Sandbox::new();
    let fills = (0..256)
        .map(|index| format!("fill {},{} #40{index:02x}80\n", 1 + index / 16, 1 + index % 16));
    sandbox.write("a.sketch", format!("step\n{}", String::from_iter(fills)));
    let draw = "draw --blank 16x16 --sketch a.sketch --cell 4 --hide lines,frame -o";
    sandbox.run(0, &format!("{draw} a.gif"));
    sandbox.run(0, &format!("{draw} a.png"));
    assert!(frames(&sandbox.read("a.gif"))[1] == sandbox.image("a.png"));
}
