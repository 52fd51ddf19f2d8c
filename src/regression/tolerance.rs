//! How far two images may differ and still count as the same.

pub(super) const BILLION: u64 = 1_000_000_000;

/// How far two images may differ and still count as the same. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tolerance {
    pub(super) channel: u8,
    pub(super) pixels: u64,
    /// The share of the pixels that may change, in billionths.
    pub(super) share: u64,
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

    /// Allows this share of the pixels to change, from 0 to 100. Of two allowances, the larger counts.
    #[must_use]
    pub fn max_percent(self, percent: f64) -> Self {
        Self { share: (percent.clamp(0.0, 100.0) * (BILLION / 100) as f64).round() as u64, ..self }
    }

    /// Ignores a pixel on an edge that only blends its neighbours in other shares.
    #[must_use]
    pub fn antialiasing(self, forgives_edges: bool) -> Self {
        Self { forgives_edges, ..self }
    }
}
