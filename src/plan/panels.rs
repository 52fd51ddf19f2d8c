//! The panels that show a subject, and the notes under them.

use std::sync::Arc;

use crate::diagram::{Depth, Fault, Subject};
use crate::error::Result;
use crate::figure::{Content, Panel, Style, last_step};
use crate::options::View;
use crate::theme::{Word, word};

const MAX_REMARKS: usize = 3;

fn case_caption(subject: &dyn Subject, word: Word, style: &Style) -> String {
    style.theme.word(word).replace("{case}", &subject.number().to_string())
}

pub(super) fn bare(subject: Arc<dyn Subject>, style: &Style) -> Result<Panel> {
    let window = style.options.window(subject.field());
    let window = window.map_err(|error| error.in_case(subject.number()))?;
    let depth = match style.options.view.unwrap_or_default() {
        View::Puzzle => Depth::Puzzle,
        View::Solved => Depth::Solved,
        View::Explain => Depth::Explained,
    };
    Ok(Panel::new(subject, window, depth, style))
}

/// A panel for a sheet of cases.
pub(super) fn captioned(subject: Arc<dyn Subject>, style: &Style) -> Result<Panel> {
    let is_wrong = subject.fault().is_some_and(|fault| fault.is_wrong);
    let word = if is_wrong { word::WRONG_CASE } else { word::CASE };
    let caption = Some(case_caption(&*subject, word, style));
    Ok(Panel { caption, is_wrong, ..bare(subject, style)? })
}

pub(super) fn filmstrip(panel: &Panel, style: &Style) -> Result<Vec<Panel>> {
    // Steps that have captions of their own need no numbers.
    let (mut panels, is_numbered) = (Vec::new(), panel.subject.captions().is_empty());
    for step in 0..=last_step(&*panel.subject)? {
        let numbered = || style.theme.word(word::STEP).replace("{step}", &step.to_string());
        let caption = is_numbered.then(numbered);
        panels.push(Panel { step: Some(step), caption, ..panel.clone() });
    }
    Ok(panels)
}

/// A line for each of the first few cases whose fault is worth one.
pub(super) fn remarks(content: &Content, is_wanted: impl Fn(&Fault) -> bool) -> Vec<String> {
    let remark = |subject: &dyn Subject| {
        let fault = subject.fault().filter(&is_wanted)?;
        Some(format!("{}: {}", case_caption(subject, word::CASE, &content.style), fault.text))
    };
    content.subjects().filter_map(remark).take(MAX_REMARKS).collect()
}
