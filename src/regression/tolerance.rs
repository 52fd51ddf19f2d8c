//! How far two images may differ and still count as the same.

const BILLION: u64 = 1_000_000_000;

/// How far two images may differ and still count as the same. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tolerance {
    pub(super) channel: u8,
    pixels: u64,
    /// The share of the pixels that may change, in billionths.
    share: u64,
    pub(super) forgives_edges: bool,
}

impl Tolerance {
    /// No tolerance.
    pub fn exact() -> Self {
        Self::default()
    }

    /// Ignores a pixel none of whose channels differs by more than this, out of 255.
    #[must_use]
    pub fn per_channel(self, channel: u8) -> Self {
        Self { channel, ..self }
    }

    /// Allows this many changed pixels.
    #[must_use]
    pub fn max_pixels(self, pixels: u64) -> Self {
        Self { pixels, ..self }
    }

    /// Allows this share of the pixels to change, from 0 to 100. Of two allowances, the larger
    /// counts.
    #[must_use]
    pub fn max_percent(self, percent: f64) -> Self {
        let billionths = percent.clamp(0.0, 100.0) * (BILLION / 100) as f64;
        Self { share: billionths.round() as u64, ..self }
    }

    /// Ignores a pixel on an edge that only blends its neighbours in other shares.
    #[must_use]
    pub fn antialiasing(self, forgives_edges: bool) -> Self {
        Self { forgives_edges, ..self }
    }

    /// How many of the compared pixels may change.
    pub(super) fn allowed_pixels(self, compared: u64) -> u64 {
        self.pixels.max(compared.saturating_mul(self.share) / BILLION)
    }
}
