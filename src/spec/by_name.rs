//! Options that a front end gives by name. They are parsed as the flags are, so that every front
//! end takes the same values.

use std::error::Error as _;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, Args, Command, FromArgMatches};

use super::input_flags::InputFlags;
use super::options::Options;
use crate::model::{Error, ErrorKind, Result, suggestion};

/// What there is to know of one option, for a front end that lists them.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Declaration {
    /// Its flag without the dashes, such as `zero-based`.
    pub name: String,
    /// What it does, in a line.
    pub help: String,
    /// The heading that it has in the command's help.
    pub group: String,
    /// What its value stands for, such as `PX`. A switch has none.
    pub value: Option<String>,
    /// The words that it takes, if it takes no others.
    pub choices: Vec<String>,
}

#[derive(clap::Args)]
struct AllFlags {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    reading: InputFlags,
}

fn parser() -> Command {
    AllFlags::augment_args(Command::new("gridfig").no_binary_name(true).disable_help_flag(true))
}

fn is_switch(flag: &Arg) -> bool {
    matches!(flag.get_action(), ArgAction::SetTrue)
}

pub(crate) fn declarations() -> Vec<Declaration> {
    parser().get_arguments().map(declaration).collect()
}

fn declaration(flag: &Arg) -> Declaration {
    let value_name = flag.get_value_names().and_then(<[_]>::first);
    let choices = flag.get_possible_values();
    Declaration {
        name: flag.get_long().unwrap_or_default().to_owned(),
        help: flag.get_help().map(ToString::to_string).unwrap_or_default(),
        group: flag.get_help_heading().unwrap_or_default().to_owned(),
        value: value_name.filter(|_| !is_switch(flag)).map(ToString::to_string),
        choices: choices.iter().map(PossibleValue::get_name).map(str::to_owned).collect(),
    }
}

/// A name may have `_` for `-`, and comes again for each value of a repeatable option.
pub(crate) fn parse_named(pairs: &[(&str, &str)]) -> Result<(Options, InputFlags)> {
    let parser = parser();
    let mut words = Vec::new();
    for &(name, value) in pairs {
        words.extend(as_word(find(&parser, name)?, value)?);
    }
    let matches = parser.try_get_matches_from(words).map_err(refusal)?;
    let AllFlags { options, reading } = AllFlags::from_arg_matches(&matches).map_err(refusal)?;
    Ok((options, reading))
}

fn find<'a>(parser: &'a Command, name: &str) -> Result<&'a Arg> {
    let long = name.replace('_', "-");
    let is_named = |flag: &&Arg| {
        flag.get_long() == Some(&long)
            || flag.get_all_aliases().unwrap_or_default().contains(&&*long)
    };
    if let Some(flag) = parser.get_arguments().find(is_named) {
        return Ok(flag);
    }
    let known: Vec<&str> = parser.get_arguments().map(|flag| flag.get_id().as_str()).collect();
    let help = suggestion(name, &known).unwrap_or_else(|| "`gridfig help draw` lists them".into());
    Err(Error::new(ErrorKind::Options, format!("there is no option `{name:.40}`")).with_help(help))
}

/// A switch that is off needs no word.
fn as_word(flag: &Arg, value: &str) -> Result<Option<String>> {
    let long = flag.get_long().unwrap_or_default();
    if !is_switch(flag) {
        return Ok(Some(format!("--{long}={value}")));
    }
    let Ok(is_on) = value.parse::<bool>() else {
        let cause = format!("`{}` is true or false, not `{value:.40}`", flag.get_id());
        return Err(Error::new(ErrorKind::Options, cause));
    };
    Ok(is_on.then(|| format!("--{long}")))
}

/// The parser's error, in words that name no flag.
fn refusal(error: clap::Error) -> Error {
    let told = |kind: ContextKind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    // The parser names the flag with its value's name after it.
    let flag = told(ContextKind::InvalidArg);
    let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default().replace('-', "_");
    if error.kind() == clap::error::ErrorKind::ArgumentConflict {
        return Error::new(ErrorKind::Options, format!("`{name}` takes one value, not several"));
    }
    let cause = format!("`{name}` cannot be `{:.40}`", told(ContextKind::InvalidValue));
    let refusal = Error::new(ErrorKind::Options, cause);
    let choices = told(ContextKind::ValidValue);
    match error.source() {
        Some(reason) => refusal.with_help(reason),
        None if choices.is_empty() => refusal,
        None => refusal.with_help(format!("choose one of {choices}")),
    }
}
