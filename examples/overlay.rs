//! Draws on top of a figure, at the cells that the solver names: `cargo run --example overlay`

use gridfig::{Figure, Options};
use image::Rgba;
use imageproc::drawing::draw_filled_circle_mut;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let case = gridfig::parse(include_str!("rooms.in"))?.case(1)?;
    let figure = Figure::new(&case, &Options::new())?;
    let mut image = figure.to_image();
    let solution = case.solve();
    let beam = solution.beam().ok_or("the case is not a room")?;
    for [x, y] in beam.bounces().filter_map(|mirror| figure.centre(mirror)) {
        draw_filled_circle_mut(&mut image, (x as i32, y as i32), 6, Rgba([255, 214, 0, 255]));
    }
    std::fs::create_dir_all("figures")?;
    image.save("figures/overlay.png")?;
    println!("figures/overlay.png: the beam leaves at {}", beam.exit());
    Ok(())
}
