//! Any bytes are solved or refused, and what `--strict` accepts reads the same without it.
#![no_main]

use gridfig::{Input, Reader};

fn answer(input: Input) -> String {
    input.cases().map(|case| case.solve().to_string()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [lenient, strict] = [false, true].map(|strict| {
        Reader::new().strict(strict).parse(bytes).map(answer).map_err(|error| error.to_string())
    });
    if let Ok(input) = gridfig::GridReader::new().parse(bytes) {
        assert!(input.cases().all(|case| case.rows() > 0 && case.columns() > 0));
    }
    assert!(strict.is_err() || strict == lenient);
    if let Err(message) = lenient {
        assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    }
});
