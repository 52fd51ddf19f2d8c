use crate::raster::Raster;
use std::io::{self, Write};
pub(super) fn compress(
    raster: &Raster,
    mut each: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let level: u32 = std::env::var("LEVEL").map_or(6, |l| l.parse().unwrap());
    let mut z = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(level));
    let mut rows = Vec::new();
    for y in 0..raster.height {
        rows.push(0);
        raster.append_row(y, &mut rows);
        if rows.len() > 100_000 {
            z.write_all(&rows)?;
            rows.clear();
        }
    }
    z.write_all(&rows)?;
    each(&z.finish()?)
}
