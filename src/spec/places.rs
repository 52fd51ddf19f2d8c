//! The values of the options that name cells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use crate::model::{Cell, Coordinates, FAR_COORDINATE, Place, letters, whole_number};

/// A cell as an option gives it, counting from 1 or from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenPlace(Place<i64>);

impl WrittenPlace {
    pub fn is_lettered(self) -> bool {
        self.0.is_lettered
    }

    /// The cell that it names, which may lie outside the grid.
    pub fn cell(self, coordinates: Coordinates) -> Cell {
        let far = i64::from(FAR_COORDINATE);
        coordinates.cell(self.0.map(|number| number.clamp(-far, far) as i32))
    }
}

impl From<(usize, usize)> for WrittenPlace {
    fn from((first, second): (usize, usize)) -> Self {
        Self(Place::numbered(first, second).map(signed))
    }
}

fn signed(number: usize) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

/// A sketch's own grid may have negative places.
fn coordinate(text: &str) -> Option<i64> {
    match text.trim().strip_prefix('-') {
        Some(digits) => Some(-signed(whole_number(digits)?)),
        None => whole_number(text).map(signed),
    }
}

impl FromStr for WrittenPlace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Place::parse(text.trim(), coordinate) {
            Some(place) => Ok(Self(place)),
            None => Err("expected a row and a column, such as 2,3".to_owned()),
        }
    }
}

impl fmt::Display for WrittenPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { first, second, is_lettered } = self.0;
        if is_lettered {
            return write!(f, "{}{second}", letters(first as usize));
        }
        write!(f, "{first},{second}")
    }
}

/// `R,C` or `R,C:LABEL`. An empty label is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedPlace {
    pub place: WrittenPlace,
    pub label: String,
}

impl FromStr for MarkedPlace {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (place, label) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self { place: place.parse()?, label: label.to_owned() })
    }
}

impl fmt::Display for MarkedPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.label.as_str() {
            "" => write!(f, "{}", self.place),
            label => write!(f, "{}:{label}", self.place),
        }
    }
}

/// `R1,C1:R2,C2`: two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crop {
    pub corners: [WrittenPlace; 2],
}

impl FromStr for Crop {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (corner, opposite) = text.split_once(':').unwrap_or((text, ""));
        match (corner.parse(), opposite.parse()) {
            (Ok(corner), Ok(opposite)) => Ok(Self { corners: [corner, opposite] }),
            _ => Err("expected two corners, such as 2,3:8,10".to_owned()),
        }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.corners[0], self.corners[1])
    }
}

impl<'de> Deserialize<'de> for Crop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
