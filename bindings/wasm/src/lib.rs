//! The WebAssembly module that the Typst package and the page share. It speaks Typst's plugin
//! protocol: each function takes bytes and gives bytes, and keeps nothing between calls.

mod reply;
mod request;

use gridfig::{Result, Settings, Sketch};
use reply::{Drawn, Fault, Reply};
use request::Request;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

/// The one figure of a request.
#[wasm_func]
fn figure(request: &[u8], contents: &[u8]) -> Vec<u8> {
    answer(request, |request| {
        let figure = request.settings(contents)?.figure(&request.data())?;
        Ok(Reply::new(Drawn::of(&figure), figure.to_bytes(request.format)?))
    })
}

/// The first figure that the command would write, and what others there are to choose.
#[wasm_func]
fn first_figure(request: &[u8], contents: &[u8]) -> Vec<u8> {
    answer(request, |request| {
        let figures = request.settings(contents)?.figures(&request.data())?;
        let Some(figure) = figures.get(0) else { return Ok(Reply::of(())) };
        let drawn = Drawn::among(&figure, &figures);
        let pixels = u64::from(figure.width()) * u64::from(figure.height());
        if request.most_pixels.is_some_and(|most| pixels > most) {
            return Ok(Reply::of(drawn));
        }
        Ok(Reply::new(drawn, figure.to_bytes(request.format)?))
    })
}

/// The place at the request's pixel of its first figure.
#[wasm_func]
fn place(request: &[u8], contents: &[u8]) -> Vec<u8> {
    answer(request, |request| {
        let figures = request.settings(contents)?.figures(&request.data())?;
        Ok(Reply::of(figures.get(0).and_then(|figure| figure.place_at(request.pixel))))
    })
}

/// The sources that a sketch names, or null if it has a fault.
#[wasm_func]
fn sources(sketch: &[u8]) -> Vec<u8> {
    let sketch = Sketch::parse(sketch).ok();
    let sources: Option<Vec<&str>> = sketch.as_ref().map(|sketch| sketch.sources().collect());
    Reply::of(sources).into_bytes()
}

/// Every option.
#[wasm_func]
fn declarations() -> Vec<u8> {
    Reply::of(Settings::declarations()).into_bytes()
}

/// A file's text, as UTF-8 in the reply's attachment.
#[wasm_func]
fn decode(file: &[u8]) -> Vec<u8> {
    Reply::new((), gridfig::decode(file).into_owned().into_bytes()).into_bytes()
}

fn answer(request: &[u8], work: impl FnOnce(&Request) -> Result<Reply>) -> Vec<u8> {
    let reply = match serde_json::from_slice(request) {
        Ok(request) => work(&request).unwrap_or_else(|error| Reply::fault(Fault::of(&error))),
        Err(cause) => Reply::fault(Fault::of_request(&cause)),
    };
    reply.into_bytes()
}
