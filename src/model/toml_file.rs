//! What themes, manifests and `gridfig.toml` share: a format version, and errors with a position.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::model::{Error, Result};

/// Whether a file must state its version.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    Required,
    Optional,
}

/// Checks the version before anything else, as a newer format's keys would only mislead.
pub(crate) fn table(text: &str, current: i64, version: Version) -> Result<Spanned<DeTable<'_>>> {
    let table = DeTable::parse(text).map_err(|cause| Error::toml(text, &cause))?;
    let Some(value) = table.get_ref().get("version") else {
        return match version {
            Version::Optional => Ok(table),
            Version::Required => Err(Error::input("the format version is missing")
                .at_offset(text, 0)
                .with_help(format!("the file starts with `version = {current}`"))),
        };
    };
    let number = value.get_ref().as_integer();
    let error =
        match number.and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok()) {
            Some(found) if (1..=current).contains(&found) => return Ok(table),
            Some(found) if found > current => Error::input(format!(
                "format version {found} is newer than this gridfig, which reads version {current}"
            ))
            .with_help("upgrade gridfig"),
            _ => Error::input("this is not a format version")
                .with_help(format!("write `version = {current}`")),
        };
    Err(error.at_offset(text, value.span().start))
}

pub(crate) fn decode<T: DeserializeOwned>(table: Spanned<DeTable<'_>>, text: &str) -> Result<T> {
    T::deserialize(Deserializer::from(table)).map_err(|cause| Error::toml(text, &cause))
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str, current: i64, version: Version) -> Result<T> {
    decode(table(text, current, version)?, text)
}
