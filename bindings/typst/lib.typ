// Draws a contest problem's grid, plane or graph from its own input file.

#import "request.typ": is-number, request, require

#let gridfig = plugin("gridfig.wasm")

/// Splits a reply, as `wasm/src/reply.rs` describes it.
#let parts(reply) = {
  let end = 4 + int.from-bytes(reply.slice(0, 4), signed: false)
  (json(reply.slice(4, end)), reply.slice(end))
}

/// A package cannot give a warning of its own, but Typst quotes the name of a font that it lacks.
#let warn(warning) = {
  set text(font: "gridfig: " + warning)
}

#let stop(fault) = {
  let is-missing-file = "no such file" in fault.text or ".ans or .out" in fault.text
  let note = "\n  note: a package cannot look for files; give each with `path(…)`, a source in `files` or `answer`"
  require(false, fault.text + if is-missing-file { note })
}

#let figure-image(arguments) = {
  let given = arguments.pos()
  require(given.len() <= 2, "only the data and the sketch go without a name")
  let options = arguments.named()
  let data = given.at(0, default: options.remove("data", default: none))
  let sketch = given.at(1, default: options.remove("sketch", default: ""))
  if sketch != "" { options.insert("sketch", sketch) }
  let fields = options.remove("fields", default: (:))
  let files = options.remove("files", default: (:))
  let format = options.remove("format", default: "svg")
  require(format in ("svg", "png", "pdf"), "`format` is \"svg\", \"png\" or \"pdf\"")
  // Typst would take a PNG to have 72 pixels an inch, and an SVG 96.
  if format == "png" and "dpi" not in options { options.insert("dpi", 96) }

  let on-page = (:)
  for name in ("width", "height", "fit", "alt") {
    // A bare number is gridfig's own width, in pixels.
    if name == "width" and is-number(options.at(name, default: none)) { continue }
    if name in options { on-page.insert(name, options.remove(name)) }
  }

  let (head, picture) = parts(gridfig.figure(..request(data, options, fields, files, format)))
  if "fault" in head { stop(head.fault) }
  let _ = head.value.warnings.map(warn)
  image(picture, format: format, ..on-page)
}

/// Draws any problem's grid, plane or graph as a vector image: `draw(data, sketch, ..options)`.
///
/// `data` is a file's contents, a `path` or an array of rows. Several cases make a sheet, unless
/// `case` picks one. `answer`, `fields` and `files` give the sketch what else it reads. Each flag of
/// `gridfig draw --help` is an option, such as `rulers: true`. `height`, `fit`, `alt` and a length as
/// `width` are those of `image`.
#let draw(..arguments) = figure-image(std.arguments(puzzle: "grid", ..arguments))

/// Solves and draws rooms or engines. It takes what `draw` does.
#let render(..arguments) = figure-image(arguments)
