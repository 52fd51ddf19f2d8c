//! Any bytes, as an answer, get a verdict for each case and a picture.
#![no_main]

use gridfig::{Figures, Format, Options};

const INPUTS: [&str; 2] =
    [include_str!("../examples/funhouse.in"), include_str!("../examples/gears.in")];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let options = Options::new().answer(file.path()).cell(12);
    for input in INPUTS.map(|text| gridfig::parse(text).unwrap()) {
        let figures = Figures::new(&input, &options).unwrap();
        assert_eq!(figures.verdicts().count(), input.cases().len());
        figures.iter().nth(1).unwrap().write(Format::Png, std::io::sink()).unwrap();
    }
});
