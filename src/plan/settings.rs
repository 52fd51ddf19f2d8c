//! The way from options by name to figures, which every front end but the command takes.

use std::sync::Arc;

use super::data::Data;
use super::figures::Figures;
use super::series::Series;
use crate::figure::Figure;
use crate::host::Disk;
use crate::model::{Error, Result, Setting, counted, message};
use crate::spec::{Declaration, InputFlags, Options, Spec, declarations, parse_named};

/// All that `gridfig render` can be told of reading and drawing one input, by name. A front end
/// that passes its options on to this knows every one that the command has.
///
/// It needs the `settings` feature, which `cli` includes.
///
/// ```
/// use gridfig::{Data, Settings};
///
/// let settings = Settings::new([("puzzle", "grid"), ("add", "route @S @G"), ("width", "300")])?;
/// let maze = Data::Lines(vec!["S.#".into(), "..G".into()]);
/// assert_eq!(settings.figure(&maze)?.width(), 300);
/// # Ok::<(), gridfig::Error>(())
/// ```
#[derive(Clone)]
pub struct Settings {
    /// The drawing options, to which a front end adds its files and fields.
    pub options: Options,
    reading: InputFlags,
}

impl Settings {
    /// Takes names with their values, each spelled as for its flag. A name may have `_` for `-`, and
    /// comes again for each value of a repeatable option. A switch is `true` or `false`.
    pub fn new<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let pairs: Vec<(&str, &str)> = pairs.into_iter().collect();
        let (options, reading) = parse_named(&pairs)?;
        reading.check()?;
        Ok(Self { options, reading })
    }

    /// Every option that [`new`](Self::new) takes.
    pub fn declarations() -> Vec<Declaration> {
        declarations()
    }

    /// The figures that the command would write to a folder. Their warnings include the input's.
    pub fn figures(&self, data: &Data) -> Result<Figures> {
        planned(self.series(data, &self.options)?)
    }

    /// One figure. Several cases make a sheet, and a case's steps a filmstrip, or the pages of a PDF.
    pub fn figure(&self, data: &Data) -> Result<Figure> {
        let mut options = self.options.clone();
        options.bind_pages();
        options.sheet |= options.columns.is_some() && !options.has_panels();
        let series = self.series(data, &options)?;
        let case_count = series.cases.len();
        if case_count > 1 && (options.steps || options.is_paged || options.is_animated()) {
            let cause = format!("steps make a figure for each of {}", counted(case_count, "case"));
            let help = message!("pick one with ", Setting::Case);
            return Err(Error::option(Setting::Case, cause).with_help(help));
        }
        if case_count > 1 {
            options.together = true;
        } else {
            let figures = planned(series)?;
            if figures.len() < 2 {
                return figures.only();
            }
            options.sheet = true;
        }
        planned(self.series(data, &options)?)?.only()
    }

    fn series(&self, data: &Data, options: &Options) -> Result<Series> {
        let spec = Arc::new(Spec::new(options, self.reading.puzzle(), Arc::new(Disk))?);
        if let Some(sketch) = spec.parsed_sketch() {
            self.reading.check_against(sketch)?;
        }
        let input = data.read(&self.reading, &spec)?;
        spec.check_suits_any(input.puzzle().as_slice())?;
        Series::new(&input, &spec)
    }
}

fn planned(series: Series) -> Result<Figures> {
    let spec = Arc::clone(&series.subjects.spec);
    let doubts = series.subjects.input.as_read().warnings().to_vec();
    Ok(Figures::of(&spec, vec![series])?.after_warnings(doubts))
}
