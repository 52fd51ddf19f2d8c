//! A pixel as a mix of at most two colours, in few enough steps that a figure fits a palette.
//!
//! Quantising pixel by pixel, rather than figure by figure, keeps theme colours exact and keeps a
//! change in one cell from touching any other.

use wide::{u8x16, u16x8};

use super::mask::FULL;
use super::rgba::{Rgba, composed};

/// How many steps lead from one colour to the other across an edge.
const STEPS: u32 = 8;
const WHOLE: u32 = FULL as u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shade {
    under: Rgba,
    over: Rgba,
    /// The share of `over`, up to [`WHOLE`].
    share: u32,
}

/// One of the colours in a pixel, with its share out of [`WHOLE`] squared.
struct WeightedColour {
    colour: Rgba,
    weight: u32,
}

impl Shade {
    pub fn flat(colour: Rgba) -> Self {
        Self { under: colour, over: colour, share: 0 }
    }

    pub fn paint(&mut self, colour: Rgba, coverage: u8) {
        match u32::from(coverage) {
            0 => {}
            WHOLE => *self = Self::flat(colour),
            share => *self = self.mixed(colour, share),
        }
    }

    /// As [`Self::paint`], for a colour that lets the pixel's own show through.
    pub fn tint(&mut self, colour: Rgba, coverage: u8) {
        if u32::from(coverage) < WHOLE {
            let main = if 2 * self.share > WHOLE { self.over } else { self.under };
            return self.paint(composed(colour, main), coverage);
        }
        self.under = composed(colour, self.under);
        self.over = composed(colour, self.over);
    }

    fn mixed(self, colour: Rgba, share: u32) -> Self {
        let rest = WHOLE - share;
        // Most pixels have one colour so far, for which the rest comes to this.
        if self.under == self.over {
            return match share >= rest {
                _ if colour == self.under => Self::flat(colour),
                true => Self { under: colour, over: self.under, share: rest },
                false => Self { under: self.under, over: colour, share },
            };
        }
        let mut parts = [
            WeightedColour { colour, weight: share * WHOLE },
            WeightedColour { colour: self.over, weight: self.share * rest },
            WeightedColour { colour: self.under, weight: (WHOLE - self.share) * rest },
        ];
        for (kept, merged) in [(0, 1), (0, 2), (1, 2)] {
            if parts[kept].colour == parts[merged].colour {
                parts[kept].weight += std::mem::take(&mut parts[merged].weight);
            }
        }
        // The faintest of three colours joins whichever of the others it resembles more.
        for first in [0, 1, 0] {
            if parts[first].weight < parts[first + 1].weight {
                parts.swap(first, first + 1);
            }
        }
        let [under, mut over, faintest] = parts;
        if distance(faintest.colour, over.colour) < distance(faintest.colour, under.colour) {
            over.weight += faintest.weight;
        }
        Self { under: under.colour, over: over.colour, share: (over.weight + WHOLE / 2) / WHOLE }
    }

    pub fn to_rgba(self) -> Rgba {
        let steps = (self.share * STEPS + WHOLE / 2) / WHOLE;
        if steps == 0 {
            return self.under;
        }
        let under_weight = (STEPS - steps) * u32::from(self.under[3]);
        let over_weight = steps * u32::from(self.over[3]);
        let total = under_weight + over_weight;
        let channel = |index: usize| {
            let sum = u32::from(self.under[index]) * under_weight
                + u32::from(self.over[index]) * over_weight;
            (sum + total / 2).checked_div(total).unwrap_or(0) as u8
        };
        [channel(0), channel(1), channel(2), ((total + STEPS / 2) / STEPS) as u8]
    }
}

/// As [`Shade::tint`] with full coverage, for pixels that are opaque. All their channels then take
/// the same short sum, which a processor does at once.
pub(super) fn tint_opaque(shades: &mut [Shade], [red, green, blue, alpha]: Rgba) {
    let added =
        [red, green, blue, u8::MAX].map(|channel| u16::from(channel) * u16::from(alpha) + 128);
    let added = u16x8::from(std::array::from_fn::<u16, 8, _>(|lane| added[lane % 4]));
    let kept = u16x8::splat((u8::MAX - alpha).into());
    for Shade { under, over, .. } in shades {
        let mut channels = [0; 16];
        channels[..4].copy_from_slice(under);
        channels[4..8].copy_from_slice(over);
        let sums = u16x8::from_u8x16_low(channels.into()) * kept + added;
        // This divides by 255.
        let tinted = ((sums + (sums >> 8u16)) >> 8u16).cast_signed();
        let channels = u8x16::narrow_i16x8(tinted, tinted).to_array();
        under.copy_from_slice(&channels[..4]);
        over.copy_from_slice(&channels[4..8]);
    }
}

fn distance(a: Rgba, b: Rgba) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_on_transparency_keeps_its_colour() {
        let mut shade = Shade::flat([0; 4]);
        shade.paint([200, 100, 50, 255], FULL / 4);
        assert_eq!(shade.to_rgba(), [200, 100, 50, 64]);
    }
}
