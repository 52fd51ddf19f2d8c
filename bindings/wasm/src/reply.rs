//! What a caller gets back: four bytes, little-endian, that give the length of some JSON; that JSON,
//! which has a `value` or a `fault`; and then an attachment, such as an image.

use gridfig::{Error, Figure, Figures};
use serde::Serialize;
use serde_json::{Value, json};

pub struct Reply {
    head: Value,
    attachment: Vec<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    width: u32,
    height: u32,
    warnings: Vec<String>,
    case: Option<usize>,
    step: Option<usize>,
    #[serde(flatten)]
    choice: Option<Choice>,
}

/// What else could be drawn of the same input.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    figure_count: usize,
    case_count: usize,
    last_step: usize,
}

#[derive(Default, Serialize)]
pub struct Fault {
    /// All of it, as the command prints it.
    text: String,
    message: String,
    help: Option<String>,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    setting: Option<&'static str>,
}

impl Reply {
    pub fn new(value: impl Serialize, attachment: Vec<u8>) -> Self {
        Self { head: json!({ "value": value }), attachment }
    }

    pub fn of(value: impl Serialize) -> Self {
        Self::new(value, Vec::new())
    }

    pub fn fault(fault: Fault) -> Self {
        Self { head: json!({ "fault": fault }), attachment: Vec::new() }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let head = self.head.to_string();
        let length = (head.len() as u32).to_le_bytes();
        [&length[..], head.as_bytes(), &self.attachment].concat()
    }
}

impl Drawn {
    pub fn of(figure: &Figure) -> Self {
        Self {
            width: figure.width(),
            height: figure.height(),
            warnings: figure.warnings().iter().map(ToString::to_string).collect(),
            case: figure.case(),
            step: figure.step(),
            choice: None,
        }
    }

    pub fn among(figure: &Figure, figures: &Figures) -> Self {
        let choice = Choice {
            figure_count: figures.len(),
            case_count: figures.case_count(),
            last_step: figure.last_step(),
        };
        Self { choice: Some(choice), ..Self::of(figure) }
    }
}

impl Fault {
    pub fn of(error: &Error) -> Self {
        Self {
            text: error.to_string(),
            message: error.message().to_owned(),
            help: error.help().map(str::to_owned),
            file: error.file().map(str::to_owned),
            line: error.line(),
            column: error.column(),
            setting: error.setting(),
        }
    }

    pub fn of_request(cause: &serde_json::Error) -> Self {
        Self { text: cause.to_string(), message: cause.to_string(), ..Self::default() }
    }
}
