//! The values of the options that name cells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use crate::input::ExactNumber;
use crate::model::{Cell, Coordinates, FAR_COORDINATE, Place, letters, whole_number};
use crate::sketch::parse_points;
use crate::surface::plane::ExactPoint;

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

/// Two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Crop {
    /// `R1,C1:R2,C2`. On a plane, these are points too.
    Cells([WrittenPlace; 2]),
    /// Some number is not whole, so it suits only a plane.
    Points([ExactPoint; 2]),
}

impl Crop {
    pub(super) fn of_points(corner: (f64, f64), opposite: (f64, f64)) -> Self {
        Self::Points([corner, opposite].map(|(x, y)| [x, y].map(ExactNumber::new)))
    }

    pub(super) fn cells(self) -> Option<[WrittenPlace; 2]> {
        if let Self::Cells(corners) = self { Some(corners) } else { None }
    }

    /// `None` if it has letters.
    pub fn points(self) -> Option<[ExactPoint; 2]> {
        let point = |WrittenPlace(place): WrittenPlace| {
            (!place.is_lettered).then(|| [place.first, place.second].map(ExactNumber::whole))
        };
        match self {
            Self::Cells([corner, opposite]) => Some([point(corner)?, point(opposite)?]),
            Self::Points(corners) => Some(corners),
        }
    }
}

impl FromStr for Crop {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (corner, opposite) = text.split_once(':').unwrap_or((text, ""));
        if let (Ok(corner), Ok(opposite)) = (corner.parse(), opposite.parse()) {
            return Ok(Self::Cells([corner, opposite]));
        }
        match parse_points(text) {
            Some(corners) if !opposite.is_empty() => Ok(Self::Points(corners)),
            _ => Err("expected two corners, such as 2,3:8,10".to_owned()),
        }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cells([corner, opposite]) => write!(f, "{corner}:{opposite}"),
            Self::Points([[x1, y1], [x2, y2]]) => write!(f, "{x1},{y1}:{x2},{y2}"),
        }
    }
}

impl<'de> Deserialize<'de> for Crop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
