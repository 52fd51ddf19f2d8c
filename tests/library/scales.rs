//! Within a figure or a series of steps, a colour means one thing.

use std::collections::BTreeSet;

use gridfig::Options;

use crate::drawn::*;

/// The fill of each cell of the first row.
fn fills<const N: usize>(drawn: &Drawn) -> [u32; N] {
    std::array::from_fn(|index| drawn.at(1, index + 1, [-0.4, -0.4]))
}

fn steps(sketch: &str) -> Vec<Drawn> {
    draw_all(sketch, "", Options::new().cell(CELL as u32).steps(true))
}

/// The colours that cover a good part of a cell, besides the paper and the floor.
fn large_colours(drawn: &Drawn) -> BTreeSet<u32> {
    let all: BTreeSet<u32> =
        drawn.image.pixels().map(|pixel| u32::from_be_bytes(pixel.0) >> 8).collect();
    let is_large = |&colour: &u32| drawn.places_of(colour).len() as f64 > CELL * CELL / 2.0;
    all.into_iter()
        .filter(|colour| ![0xffffff, 0xfcfdfe].contains(colour))
        .filter(is_large)
        .collect()
}

#[test]
fn a_content_or_a_number_keeps_its_colour_through_the_steps() {
    let letters = steps("grid \"ac\"\nfill all auto once\nstep\ncells \"cd\"\nfill all auto once");
    let [a, c] = fills(&letters[0]);
    let [c_again, d] = fills(&letters[1]);
    assert!(c == c_again && a != c && a != d && c != d);

    let numbers = steps("grid 1,2\nvalues \"0 5\" heat once\nstep\nvalues \"5 9\" heat once");
    assert_eq!(fills::<2>(&numbers[0])[1], fills::<2>(&numbers[1])[0]);
}

#[test]
fn the_panels_of_a_sheet_share_their_colours() {
    let sheet = |line: &str, input: &str| {
        let sketch = format!("read cases: t[1][2]\ngrid {{t}}\n{line}");
        large_colours(&draw_all(&sketch, input, Options::new().cell(CELL as u32).sheet(true))[0])
    };
    // By themselves, the cases would have the same two colours each.
    for line in ["fill all auto", "fill all heat", "fill i,j by=t"] {
        assert_eq!(sheet(line, "1 5 5 9").len(), 3, "{line}");
    }
}

#[test]
fn a_range_states_the_ends_of_a_ramp() {
    let [below, least, middle, most, above] =
        fills(&draw("grid \"-9 0 10 20 99\"\nfill all heat range=0..20"));
    assert_eq!([below, middle, above], fills(&draw("grid \"0 1 2\"\nfill all heat")));
    assert_eq!([below, above], [least, most]);
    assert_refused("grid 1,1\nfill all heat range=9..1", "starts above its end");
    assert_refused("grid 1,1\nfill all range=0..9", "no meaning without heat");
}

#[test]
fn ramps_with_different_labels_have_their_own_ends() {
    let drawn = draw("grid \"0 1 50 99\"\nfill 1,1:1,2 heat label=a\nfill 1,3:1,4 heat label=b");
    let [low, high, other_low, other_high] = fills(&drawn);
    assert_eq!([low, high], [other_low, other_high]);
}
