//! Reads a TOML value that may be one string, one number or a list of them.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

/// In TOML a value is spelled as in its flag: as a string or a bare number, or as a list of them.
struct Spelled<T>(Vec<T>);

struct SpelledVisitor<T>(PhantomData<T>);

impl<'de, T: FromStr<Err: fmt::Display>> Visitor<'de> for SpelledVisitor<T> {
    type Value = Spelled<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string as the flag takes it, or a list of them")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Spelled<T>, E> {
        text.parse().map(|value| Spelled(vec![value])).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Spelled<T>, E> {
        let quoted = |cause| E::custom(format!("{cause}; write it in quotes, as for the flag"));
        let value = number.to_string().parse().map_err(quoted)?;
        Ok(Spelled(vec![value]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Spelled<T>, A::Error> {
        let mut values = Vec::new();
        while let Some(Spelled(more)) = list.next_element()? {
            values.extend(more);
        }
        Ok(Spelled(values))
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpelledVisitor(PhantomData))
    }
}

pub(crate) fn one_or_many<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    Spelled::deserialize(deserializer).map(|Spelled(values)| values)
}
