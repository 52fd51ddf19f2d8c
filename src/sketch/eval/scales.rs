//! Which scale of colours each line uses.

use super::terrain::Terrain;
use crate::diagram::{ScaleKey, ScaleValue, Scales};
use crate::sketch::syntax::Statement;

/// That of a `fill` or a table. Without `heat`, only numbers that cannot be read use it.
pub(crate) fn ramp_key(statement: &Statement, is_heat: bool) -> ScaleKey {
    let label = statement.extras().label.clone();
    if is_heat { ScaleKey::Heat(label) } else { ScaleKey::SmallValues(label) }
}

/// That of its `by=`, if it has one.
pub(crate) fn by_key(statement: &Statement) -> Option<ScaleKey> {
    Some(ScaleKey::By(statement.extras().colouring.as_ref()?.by.clone()?))
}

/// Adds the contents that a terrain shows as text.
pub(crate) fn add_own_contents(scales: &mut Scales, terrain: &Terrain) {
    let table = &terrain.table;
    let scale = scales.of_line(ScaleKey::OwnTexts, 0);
    for content in table.contents.iter().filter(|content| terrain.is_written(content)) {
        match table.comma.number(content) {
            Some(number) => scale.range.add(number),
            None => {
                scale.values.insert(ScaleValue::of_text((**content).into()));
            }
        }
    }
}
