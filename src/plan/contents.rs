//! The panels and the words of each figure that some series make.

use std::sync::Arc;

use super::numbering::Numbering;
use super::panels;
use super::series::Series;
use crate::figure::{Content, FigureKind};
use crate::model::Result;
use crate::spec::{Grouping, Spec};

pub(super) struct Contents {
    pub spec: Arc<Spec>,
    /// There are several only on a sheet.
    pub series: Vec<Series>,
    /// The kind of figure that all the series make together.
    pub sheet_kind: FigureKind,
}

impl Contents {
    pub fn of(&self, numbering: Numbering) -> Result<Content> {
        let mut content = match numbering.case {
            Some(case) => self.of_case(case, numbering.step)?,
            None => self.sheet()?,
        };
        panels::caption(&mut content.panels, &self.spec.captions)?;
        // A fault of shape may mark no cell, so the picture has to say it.
        content.footnotes = panels::remarks(&content, |fault| !fault.is_marked);
        Ok(content)
    }

    fn of_case(&self, case: usize, step: Option<usize>) -> Result<Content> {
        let spec = &self.spec;
        let mut views = panels::of_views(&self.series[0].subjects, case, spec)?;
        if spec.grouping == Grouping::Filmstrip {
            let mut strip = panels::at_steps(&views, &spec.steps)?;
            panels::number_steps(&mut strip, spec.theme());
            return Ok(Content::new(spec, FigureKind::Filmstrip, strip));
        }
        for view in &mut views {
            view.step = step;
        }
        Ok(Content::new(spec, FigureKind::Single, views))
    }

    fn sheet(&self) -> Result<Content> {
        let mut sheet = Vec::new();
        for series in &self.series {
            let panels = series.sheet_panels(&self.spec, self.sheet_kind);
            sheet.extend(panels.map_err(|error| series.name_in(error))?);
        }
        Ok(Content::new(&self.spec, self.sheet_kind, sheet))
    }
}
