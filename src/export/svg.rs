//! SVG: symbols in `<defs>`, text as outlines, and nothing that runs or loads.

use std::fmt;
use std::io::{self, Write};

use super::about::About;
use super::vector::{Element, for_each_element, rounded};
use crate::model::geometry::{Path, Point, Segment};
use crate::model::{fingerprint, markup_escaped};
use crate::scene::{Scene, Symbol};

pub(crate) fn write(scene: &Scene, about: &About, out: &mut dyn Write) -> io::Result<()> {
    let Scene { width, height, .. } = *scene;
    let length = |pixels: u32| match about.dpi {
        Some(dpi) => format!("{:.4}in", f64::from(pixels) / f64::from(dpi)),
        None => pixels.to_string(),
    };
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         viewBox=\"0 0 {width} {height}\" width=\"{}\" height=\"{}\" role=\"img\">",
        length(width),
        length(height),
    )?;
    writeln!(out, "<title>{}</title>", markup_escaped(&about.title))?;
    writeln!(out, "<desc>{}</desc>", markup_escaped(&about.description))?;

    // Figures pasted into one HTML page share their ids, so the ids depend on what they name.
    let symbols: Vec<String> = scene.symbols.iter().map(shapes).collect();
    let prefix = format!("g{}-", fingerprint(symbols.join("\n")));
    writeln!(out, "<defs>")?;
    for (id, shapes) in symbols.iter().enumerate() {
        writeln!(out, r#"<g id="{prefix}{id}">{shapes}</g>"#)?;
    }
    writeln!(out, "</defs>")?;

    for_each_element(scene, |element| write_element(element, &prefix, out))?;
    writeln!(out, "</svg>")
}

/// `prefix` starts the id of each symbol.
fn write_element(element: Element<'_>, prefix: &str, out: &mut dyn Write) -> io::Result<()> {
    match element {
        Element::Fill(path, colour) => {
            writeln!(out, r#"<path fill="{colour}" d="{}"/>"#, PathData(path))
        }
        Element::Tint(path, colour, opacity) => {
            let share = opacity.share();
            writeln!(
                out,
                r#"<path fill="{colour}" fill-opacity="{share}" d="{}"/>"#,
                PathData(path)
            )
        }
        Element::Stroke { path, width, colour } => writeln!(
            out,
            "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\" \
             stroke-linejoin=\"round\" d=\"{}\"/>",
            rounded(width),
            PathData(path),
        ),
        Element::RoundStroke { path, width, colour } => writeln!(
            out,
            "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\" d=\"{}\"/>",
            rounded(width),
            PathData(path),
        ),
        Element::Use(id, at) => {
            let x = rounded(at.x);
            let y = rounded(at.y);
            writeln!(out, r##"<use xlink:href="#{prefix}{id}" x="{x}" y="{y}"/>"##)
        }
    }
}

fn shapes(symbol: &Symbol) -> String {
    let shapes = symbol.shapes.iter();
    shapes
        .map(|shape| format!(r#"<path fill="{}" d="{}"/>"#, shape.colour, PathData(&shape.path)))
        .collect()
}

/// A path as the value of `d`.
struct PathData<'a>(&'a Path);

impl fmt::Display for PathData<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut put = |command: char, point: Point| {
            write!(f, "{command}{} {}", rounded(point.x), rounded(point.y))
        };
        let Self(path) = self;
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => put('M', to)?,
                Segment::Line(to) => put('L', to)?,
                Segment::Cubic(a, b, to) => {
                    put('C', a)?;
                    put(' ', b)?;
                    put(' ', to)?;
                }
            }
        }
        Ok(())
    }
}
