//! Draws the explanation of every case in a file: `cargo run --example draw -- examples/engines.in`

use gridfig::{Figure, Options, Reader, View};

fn main() -> gridfig::Result<()> {
    let path = std::env::args_os().nth(1).unwrap_or_else(|| "examples/engines.in".into());
    let options = Options::new().view(View::Explain).legend(true).title("Case {case}");
    for case in Reader::new().read(path)?.cases() {
        let figure = Figure::new(&case, &options)?;
        let name = format!("figures/explain-{}.png", case.number());
        figure.save(&name)?;
        println!("{name}: {}×{}, {}", figure.width(), figure.height(), figure.hash());
    }
    Ok(())
}
