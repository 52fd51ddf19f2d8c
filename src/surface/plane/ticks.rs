//! The round numbers along an axis, spelled exactly.

use super::window::Axis;

/// A tick that rounding has put this many steps outside the window is still on its edge.
const SLACK: f64 = 1e-9;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The distance between ticks: 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    digit: i128,
    exponent: i32,
}

#[derive(Clone)]
pub(crate) struct Tick {
    /// From the axis's origin.
    pub at: f64,
    pub text: String,
    pub is_zero: bool,
}

impl Step {
    pub const ONE: Self = Self { digit: 1, exponent: 0 };

    /// The least step that is as long as this.
    pub fn at_least(length: f64) -> Self {
        let mut step = Self { digit: 1, exponent: libm::log10(length).floor() as i32 };
        while step.length() < length {
            step = step.next();
        }
        step
    }

    pub fn next(self) -> Self {
        match self.digit {
            1 => Self { digit: 2, ..self },
            2 => Self { digit: 5, ..self },
            _ => Self { digit: 1, exponent: self.exponent + 1 },
        }
    }

    pub fn length(self) -> f64 {
        self.digit as f64 * libm::pow(10.0, self.exponent.into())
    }

    /// Each multiple of it on an axis.
    pub fn ticks(self, axis: Axis) -> Vec<Tick> {
        let Some((steps_to_origin, rest)) = self.divide(axis.origin) else {
            // The axis is so short that only its origin can be spelled.
            return vec![Tick { at: 0.0, text: plain(axis.origin.into(), 0), is_zero: false }];
        };
        let length = self.length();
        let first = ((axis.least + rest) / length - SLACK).ceil() as i64;
        let last = ((axis.greatest + rest) / length + SLACK).floor() as i64;
        let digits_at = |index: i64| (steps_to_origin + i128::from(index)) * self.digit;
        let longest = |spell: fn(i128, i32) -> String| {
            let texts = (first..=last).map(|index| spell(digits_at(index), self.exponent));
            texts.map(|text| text.chars().count()).max().unwrap_or(0)
        };
        let spell = if longest(scientific) + 1 < longest(plain) { scientific } else { plain };
        let tick = |index: i64| Tick {
            at: index as f64 * length - rest,
            text: spell(digits_at(index), self.exponent),
            is_zero: digits_at(index) == 0,
        };
        (first..=last).map(tick).collect()
    }

    /// How many steps a number holds and what is left, unless they are too many to count.
    fn divide(self, number: i64) -> Option<(i128, f64)> {
        if number == 0 {
            return Some((0, 0.0));
        }
        let number = i128::from(number);
        let power = 10i128.checked_pow(self.exponent.unsigned_abs())?;
        if self.exponent < 0 {
            return Some((number.checked_mul(power)? / self.digit, 0.0));
        }
        let length = self.digit.checked_mul(power)?;
        Some((number.div_euclid(length), number.rem_euclid(length) as f64))
    }
}

/// Some digits times a power of ten, such as `−0.25`.
fn plain(digits: i128, exponent: i32) -> String {
    if digits == 0 {
        return "0".to_owned();
    }
    let sign = if digits < 0 { "−" } else { "" };
    let places = exponent.unsigned_abs() as usize;
    if exponent >= 0 {
        return format!("{sign}{}{}", digits.unsigned_abs(), "0".repeat(places));
    }
    let padded = format!("{:0width$}", digits.unsigned_abs(), width = places + 1);
    let (whole, fraction) = padded.split_at(padded.len() - places);
    match fraction.trim_end_matches('0') {
        "" => format!("{sign}{whole}"),
        fraction => format!("{sign}{whole}.{fraction}"),
    }
}

/// The same, such as `2.5×10⁸`.
fn scientific(digits: i128, exponent: i32) -> String {
    if digits == 0 {
        return "0".to_owned();
    }
    let decimals = digits.unsigned_abs().ilog10() as i32;
    let raised = |character: char| match character.to_digit(10) {
        Some(digit) => SUPERSCRIPTS[digit as usize],
        None => '⁻',
    };
    let power: String = (exponent + decimals).to_string().chars().map(raised).collect();
    match plain(digits, -decimals).as_str() {
        "1" => format!("10{power}"),
        "−1" => format!("−10{power}"),
        factor => format!("{factor}×10{power}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(origin: i64, least: f64, greatest: f64, step: f64) -> Vec<String> {
        let ticks = Step::at_least(step).ticks(Axis { origin, least, greatest, is_whole: false });
        ticks.into_iter().map(|tick| tick.text).collect()
    }

    #[test]
    fn ticks_are_round_and_exact() {
        assert_eq!(texts(0, -0.6, 1.0, 0.3), ["−0.5", "0", "0.5", "1"]);
        assert_eq!(texts(0, 0.1, 0.3, 0.1), ["0.1", "0.2", "0.3"]);
        assert_eq!(texts(0, -1e9, 1e9, 5e8), ["−10⁹", "−5×10⁸", "0", "5×10⁸", "10⁹"]);
        assert_eq!(texts(0, 0.9e-9, 2e-9, 0.4e-9), ["10⁻⁹", "1.5×10⁻⁹", "2×10⁻⁹"]);
        let near = ["999999999999999998", "1000000000000000000", "1000000000000000002"];
        assert_eq!(texts(999_999_999_999_999_999, -1.0, 3.0, 2.0), near);
        assert_eq!(texts(-7_000_000, 0.0, 0.6, 0.5), ["−7000000", "−6999999.5"]);
        assert_eq!(texts(i64::MAX, -1e-50, 1e-50, 1e-50), [i64::MAX.to_string()]);
    }
}
