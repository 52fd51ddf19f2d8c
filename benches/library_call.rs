//! Times the library's own way from an input and a sketch to a PNG, for `front_ends.py`.
//!
//! Each line of stdin names an input and a sketch, with a tab between. Each line of stdout has the
//! median seconds of a call.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{fs, io};

use gridfig::{Figure, Format, GridReader, Options, Sketch};

const CALLS: usize = 21;

fn png(input: &str, sketch: &str) -> gridfig::Result<Vec<u8>> {
    let options = Options::new().sketch(&Sketch::parse(sketch)?);
    let case = GridReader::new().parse_for(input, &options)?.case(1)?;
    Figure::new(&case, &options)?.to_bytes(Format::Png)
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let (input, sketch) = line.split_once('\t').ok_or("expected two names and a tab")?;
        let input = fs::read_to_string(input)?;
        let sketch = fs::read_to_string(sketch)?;
        let mut times = Vec::new();
        for _ in 0..CALLS {
            let start = Instant::now();
            black_box(png(&input, &sketch)?);
            times.push(start.elapsed());
        }
        times.sort();
        println!("{}", times[CALLS / 2].as_secs_f64());
    }
    Ok(())
}
