//! The numbers along a plane's axes, and the lines at them.

use crate::diagram::Look;
use crate::model::Colour;
use crate::model::geometry::{Bounds, Point};
use crate::scene::Canvas;
use crate::surface::plane::{Axis, Projection, Step, Tick};
use crate::text::{Fonts, Text};
use crate::theme::colour;

/// These are in ems: the least distance between two ticks, between two numbers side by side, and
/// from a number to the plane.
const LEAST_SPACING: f64 = 2.4;
const LEAST_SPACE: f64 = 0.9;
const GAP: f64 = 0.55;
/// A label keeps this many ems from a number.
const PADDING: f64 = 0.2;
/// An axis that is this long has whole ticks even among fractions.
const LEAST_WHOLE_LENGTH: f64 = 3.0;
/// One that is no longer than this has a line at every whole number, if those have some pixels.
const MAX_RULED_LENGTH: f64 = 40.0;
const LEAST_RULED_UNIT: f64 = 14.0;
/// With equal units both axes take one step, unless long numbers make that of x this many times
/// longer.
const MAX_SHARED_RATIO: f64 = 2.6;
/// Without lines, a tick is this share of the gap long.
const TICK_SHARE: f64 = 0.5;
/// Where the theme's grid lines are black, a faint line has this many hundredths of that.
const TYPESET_FAINTNESS: u32 = 14;

#[derive(Clone, Default)]
pub(super) struct Axes {
    numbers: Vec<AxisNumber>,
    /// Each is one pixel wide.
    faint_lines: Vec<Bounds>,
    firm_lines: Vec<Bounds>,
}

#[derive(Clone)]
struct AxisNumber {
    text: Text,
    centre: Point,
}

impl AxisNumber {
    fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, self.text.width, self.text.cap_height())
            .grown(PADDING * self.text.size)
    }
}

/// One axis in pixels.
struct Ruler<'a> {
    axis: Axis,
    is_level: bool,
    unit: f64,
    em: f64,
    fonts: &'a Fonts,
    /// The length that decides whether it has a line at every whole number.
    ruled_length: f64,
}

impl Ruler<'_> {
    /// The shortest step whose numbers have room.
    fn step(&self) -> Step {
        let mut step = Step::at_least(LEAST_SPACING * self.em / self.unit);
        let wants_whole = self.axis.is_whole || self.axis.length() >= LEAST_WHOLE_LENGTH;
        if wants_whole && step.length() < 1.0 {
            step = Step::ONE;
        }
        while self.is_level && !self.has_room(step) {
            step = step.next();
        }
        step
    }

    fn has_room(&self, step: Step) -> bool {
        let ticks = step.ticks(self.axis);
        let widths: Vec<f64> =
            ticks.iter().map(|tick| self.fonts.line(&tick.text, self.em).width).collect();
        let needed = |pair: &[f64]| (pair[0] + pair[1]) / 2.0 + LEAST_SPACE * self.em;
        widths.windows(2).all(|pair| needed(pair) <= step.length() * self.unit)
    }

    /// An axis that no multiple of the step lies on still gets one number.
    fn ticks(&self, step: Step) -> Vec<Tick> {
        let ticks = step.ticks(self.axis);
        if !ticks.is_empty() {
            return ticks;
        }
        let mut finer = Step::at_least(self.axis.length() / 5.0).ticks(self.axis);
        finer.truncate(finer.len().div_ceil(2));
        finer.pop().into_iter().collect()
    }

    fn is_ruled_by_ones(&self, step: Step) -> bool {
        step.length() > 1.0
            && self.ruled_length <= MAX_RULED_LENGTH
            && self.unit >= LEAST_RULED_UNIT
    }
}

impl Axes {
    /// The numbers stand outside `inked`, the box round the plane and what reaches past it.
    pub fn new(
        projection: &Projection,
        inked: Bounds,
        look: &Look,
        fonts: &Fonts,
        em: f64,
    ) -> Self {
        let [x, y] = projection.plane.axes();
        let is_even = !projection.plane.orientation.is_stretched;
        // With equal units, the lines make squares.
        let ruled = |axis: Axis| if is_even { x.length().max(y.length()) } else { axis.length() };
        let across = Ruler {
            axis: x,
            is_level: true,
            unit: projection.unit.x,
            em,
            fonts,
            ruled_length: ruled(x),
        };
        let upright = Ruler {
            axis: y,
            is_level: false,
            unit: projection.unit.y.abs(),
            em,
            fonts,
            ruled_length: ruled(y),
        };
        let mut steps = [across.step(), upright.step()];
        let ratio = steps[0].length() / steps[1].length();
        let has_both = look.shows("x-axis") && look.shows("y-axis");
        if has_both && is_even && ratio <= MAX_SHARED_RATIO {
            steps = [steps[usize::from(ratio < 1.0)]; 2];
        }

        let mut axes = Self::default();
        for (ruler, step, part) in [(across, steps[0], "x-axis"), (upright, steps[1], "y-axis")] {
            if look.shows(part) {
                axes.add(&ruler, step, projection, inked, look.shows("lines"));
            }
        }
        if projection.plane.is_one_row && !look.shows("y-axis") {
            let middle = projection.frame.centre().y;
            axes.firm_lines.push(line_at(middle, false, projection.frame));
        }
        if projection.plane.is_clipped && look.shows("lines") {
            let Bounds { min, max } = projection.frame;
            axes.firm_lines.extend([min.x, max.x].map(|x| line_at(x, true, projection.frame)));
            axes.firm_lines.extend([min.y, max.y].map(|y| line_at(y, false, projection.frame)));
        }
        axes
    }

    fn add(
        &mut self,
        ruler: &Ruler<'_>,
        step: Step,
        projection: &Projection,
        inked: Bounds,
        has_lines: bool,
    ) {
        let Ruler { is_level, em, fonts, .. } = *ruler;
        let pixel_of = |tick: &Tick| {
            let point = projection.point(Point::new(tick.at, tick.at));
            if is_level { point.x } else { point.y }
        };
        let gap = (GAP * em).round();
        let ticks = ruler.ticks(step);
        for tick in &ticks {
            let at = pixel_of(tick);
            let text = fonts.line(&tick.text, em);
            let (centre, foot) = if is_level {
                let foot = Bounds::new(at, inked.max.y, at, inked.max.y + gap * TICK_SHARE);
                (Point::new(at, inked.max.y + gap + text.cap_height() / 2.0), foot)
            } else {
                let foot = Bounds::new(inked.min.x - gap * TICK_SHARE, at, inked.min.x, at);
                (Point::new(inked.min.x - gap - text.width / 2.0, at), foot)
            };
            self.numbers.push(AxisNumber { text, centre });
            if tick.is_zero {
                self.firm_lines.push(line_at(at, is_level, projection.frame));
            }
            if !has_lines {
                self.firm_lines.push(line_at(at, is_level, foot));
            }
        }
        if has_lines {
            let ruled =
                if ruler.is_ruled_by_ones(step) { Step::ONE.ticks(ruler.axis) } else { ticks };
            self.faint_lines.extend(
                ruled.iter().map(|tick| line_at(pixel_of(tick), is_level, projection.frame)),
            );
        }
    }

    /// Leaves out the numbers that a box touches.
    pub fn clear(&mut self, bounds: Bounds) {
        self.numbers.retain(|number| number.bounds().overlap(bounds) == 0.0);
    }

    /// The box of each number.
    pub fn boxes(&self) -> impl Iterator<Item = Bounds> {
        self.numbers.iter().map(AxisNumber::bounds)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, offset: Point) {
        let theme = canvas.theme;
        let mut faint = theme[colour::FLOOR_LINE];
        if theme.is_typeset() {
            faint = theme[colour::PAPER].mixed(faint, TYPESET_FAINTNESS);
        }
        let mut fill = |lines: &[Bounds], colour: Colour| {
            let contours = lines.iter().map(|line| line.moved(offset).corners().to_vec());
            canvas.fill_contours(contours.collect(), colour);
        };
        fill(&self.faint_lines, faint);
        fill(&self.firm_lines, theme[colour::RULE]);
        canvas.scatter(|canvas| {
            for AxisNumber { text, centre } in &self.numbers {
                canvas.text(text, *centre + offset, theme[colour::CAPTION]);
            }
        });
    }
}

/// The column of pixels at some x, or the row at some y, as far as a box reaches.
fn line_at(at: f64, is_x: bool, reach: Bounds) -> Bounds {
    let Bounds { min, max } = reach.on_whole_pixels();
    let at = at.floor();
    if is_x {
        Bounds::new(at, min.y, at + 1.0, max.y)
    } else {
        Bounds::new(min.x, at, max.x, at + 1.0)
    }
}
