//! Works out a place that names fields: cells, points or a node.

use super::scope::{Halt, Scope};
use crate::input::ExactNumber;
use crate::model::{FAR_COORDINATE, Place};
use crate::sketch::syntax::{
    Coordinate, Corner, Corners, Expression, ExpressionKind, NodeName, PlaceWord, Places,
};
use crate::surface::plane::ExactPoint;

impl Scope<'_, '_> {
    pub fn places(&mut self, word: &PlaceWord) -> Result<Places, Halt> {
        Ok(match word {
            PlaceWord::Cells(corners) => Places::Between(self.both_corners(corners, Self::corner)?),
            PlaceWord::Points(corners) => Places::Points(Box::new(self.points(corners)?)),
            PlaceWord::Node { name, .. } => Places::Node(self.node(name)?),
            PlaceWord::NamedNode(name) => Places::Node(NodeName::of(&self.filled(name)?)),
        })
    }

    pub fn points(&mut self, corners: &Corners) -> Result<[ExactPoint; 2], Halt> {
        self.both_corners(corners, Self::point)
    }

    fn both_corners<T: Copy>(
        &mut self,
        corners: &Corners,
        work_out: fn(&mut Self, &Corner) -> Result<T, Halt>,
    ) -> Result<[T; 2], Halt> {
        let first = work_out(self, &corners.first)?;
        match &corners.opposite {
            Some(opposite) => Ok([first, work_out(self, opposite)?]),
            None => Ok([first, first]),
        }
    }

    fn corner(&mut self, [first, second]: &Corner) -> Result<Place<Coordinate>, Halt> {
        Ok(Place::numbered(self.coordinate(first.as_ref())?, self.coordinate(second.as_ref())?))
    }

    fn coordinate(&mut self, expression: Option<&Expression>) -> Result<Coordinate, Halt> {
        let Some(expression) = expression else { return Ok(Coordinate::Any) };
        let far = i64::from(FAR_COORDINATE);
        Ok(Coordinate::Is(self.whole(expression, "a cell's place")?.clamp(-far, far) as i32))
    }

    fn point(&mut self, corner: &Corner) -> Result<ExactPoint, Halt> {
        let mut point = [ExactNumber::default(); 2];
        for (number, expression) in point.iter_mut().zip(corner.iter().flatten()) {
            *number = self.number(expression)?.exact();
        }
        Ok(point)
    }

    /// Only a field can hold a name.
    fn node(&mut self, name: &Expression) -> Result<NodeName, Halt> {
        if let ExpressionKind::Field(_) = name.kind {
            return Ok(NodeName::of(&self.text(name)?));
        }
        self.whole(name, "a node's number").map(NodeName::Number)
    }
}
