//! Spells the options that the library's errors and warnings name as the command's flags.

use crate::model::Hint;

pub(super) fn as_flag(hint: &Hint) -> String {
    match hint {
        Hint::Name(setting) | Hint::TextOf(setting) => format!("--{}", setting.key()),
        Hint::Value(setting, value) => format!("--{} {value}", setting.key()),
    }
}
