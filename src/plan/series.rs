//! The cases that a figure takes from one input, under one set of options.

use std::sync::Arc;

use super::subjects::Subjects;
use super::{Setup, panels};
use crate::figure::{Panel, Style};
use crate::model::{Error, Result};
use crate::puzzle::Input;

pub(super) const MAX_FIGURES: usize = 1_000_000;

pub(crate) struct Series {
    pub(super) subjects: Subjects,
    /// The numbers of the cases selected. One more than the limit stands for all beyond it.
    pub(super) cases: Vec<u32>,
    /// What tells the input from the others on a sheet.
    pub name: Option<String>,
}

impl Series {
    /// Refuses a selected case that the input does not have.
    pub fn new(input: &Input, setup: &Arc<Setup>) -> Result<Self> {
        if let Some(cases) = &setup.options().case {
            input.case(cases.highest_named()).map_err(|error| name_in(input, error))?;
        }
        Self::of_those_present(input, setup)
    }

    /// Passes over selected cases that the input does not have.
    pub fn of_those_present(input: &Input, setup: &Arc<Setup>) -> Result<Self> {
        let (options, count) = (setup.options(), input.case_count());
        match &options.case {
            Some(cases) if options.is_sheet_of_cases() => {
                Self::of_cases(input, setup, cases.in_order(count))
            }
            Some(cases) => {
                Self::of_cases(input, setup, (1..=count).filter(|&it| cases.contains(it)))
            }
            None => Self::of_cases(input, setup, 1..=count),
        }
    }

    pub(super) fn of_cases(
        input: &Input,
        setup: &Arc<Setup>,
        cases: impl Iterator<Item = usize>,
    ) -> Result<Self> {
        let subjects = Subjects::new(input, setup, None);
        subjects.check().map_err(|error| name_in(input, error))?;
        let cases = cases.take(MAX_FIGURES + 1).map(|number| number as u32).collect();
        Ok(Self { subjects, cases, name: None })
    }

    /// Its panels on a sheet. One that was given by itself is captioned only where it has to be.
    pub(super) fn sheet_panels(&self, figure: &Style, is_given_alone: bool) -> Result<Vec<Panel>> {
        let (options, mut sheet) = (self.subjects.setup.options(), Vec::new());
        for &case in &self.cases {
            let mut views = panels::of_views(&self.subjects, case as usize, figure)?;
            if !is_given_alone || self.cases.len() > 1 {
                panels::number_case(&mut views, self.name.as_deref(), figure);
            }
            if let Some(name) = &self.name
                && self.subjects.input.case_count() == 1
            {
                for view in views.iter_mut().filter(|view| !view.is_wrong) {
                    view.caption = Some(name.clone());
                }
            }
            if let Some(steps) = &options.step {
                let is_one = matches!(&steps.0[..], [only] if only.start() == only.end());
                views = panels::at_steps(&views, &self.subjects, !is_one)?;
            }
            sheet.append(&mut views);
        }
        if is_given_alone {
            panels::caption(&mut sheet, &options.caption)?;
        }
        Ok(sheet)
    }
}

/// Names an input's file in an error, if it has one.
pub(super) fn name_in(input: &Input, error: Error) -> Error {
    input.path().into_iter().fold(error, Error::in_file)
}

/// Names each series by its file's stem, or by more of the path where two stems are the same.
pub(crate) fn name_by_files(all: &mut [Series]) {
    let name = |series: &Series, depth: usize| {
        let path = series.subjects.input.path()?.with_extension("");
        let parts = Vec::from_iter(path.iter().map(|part| part.to_string_lossy()));
        Some(parts[parts.len().saturating_sub(depth)..].join("/"))
    };
    if all.len() < 2 {
        return;
    }
    for depth in 1..=3 {
        let names = Vec::from_iter(all.iter().map(|series| name(series, depth)));
        let are_distinct = std::collections::HashSet::<_>::from_iter(&names).len() == names.len();
        for (series, name) in all.iter_mut().zip(names) {
            series.name = name;
        }
        if are_distinct {
            return;
        }
    }
}
