//! Any option values are refused or drawn. Flags and `gridfig.toml` share their parsers, so the
//! bytes are read as TOML.
#![no_main]

use gridfig::{Figures, Format, Options};

const INPUTS: [&str; 2] = ["4 3\nxxxx\n*/\\x\nxxxx\n", "2 3\nI**\n.*I\n1 1\n*\n"];
const MAX_DRAWN_PIXELS: u64 = 200_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut table) = text.parse::<toml::Table>() else { return };
    // These name files, and the fuzzer has no business opening any.
    table.retain(|key, _| !["answer", "font", "theme", "sketch", "add"].contains(&key));
    let Ok(options) = table.try_into::<Options>() else { return };
    for input in INPUTS.map(|text| gridfig::parse(text).unwrap()) {
        let Ok(figures) = Figures::new(&input, &options) else { continue };
        let figure = figures.iter().last().unwrap();
        if u64::from(figure.width()) * u64::from(figure.height()) <= MAX_DRAWN_PIXELS {
            figure.write(Format::Png, std::io::sink()).unwrap();
        }
    }
});
