//! Any bytes are solved or refused, and what `--strict` accepts reads the same without it.
#![no_main]

use gridfig::{Figure, GridReader, Input, Options, Reader, Tiling};

fn answer(input: Input) -> String {
    input.cases().map(|case| case.solve().to_string()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [lenient, strict] = [false, true].map(|strict| {
        Reader::new().strict(strict).parse(bytes).map(answer).map_err(|error| error.to_string())
    });
    for reader in [GridReader::new(), GridReader::new().lines([1..=usize::MAX])] {
        for tiling in [Tiling::Square, Tiling::HexOdd, Tiling::HexCentred] {
            let Ok(input) = reader.clone().tiling(tiling).parse(bytes) else { continue };
            assert!(input.cases().all(|case| case.rows() > 0 && case.columns() > 0));
            // Planning a figure reads the cells.
            let _ = Figure::new(&input.case(1).unwrap(), &Options::new().cell(4));
        }
    }
    assert!(strict.is_err() || strict == lenient);
    if let Err(message) = lenient {
        assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    }
});
