// Turns a call's arguments into what the plugin takes. `wasm/src/request.rs` describes that.

#let require(holds, cause) = assert(holds, message: "gridfig: " + cause)

#let is-number(value) = type(value) in (int, float, decimal)

/// A value as the word that an input file would hold.
#let word(value) = {
  if type(value) == bool { return if value { "1" } else { "0" } }
  if value == none { return "" }
  // Typst writes a minus sign, where a file has a hyphen.
  if is-number(value) { return str(value).replace("\u{2212}", "-") }
  require(type(value) == str, "expected a number or a string, not " + str(type(value)))
  value
}

#let field(value) = {
  if type(value) != array { return word(value) }
  if value.all(item => type(item) == array) and value != () { return value.map(row => row.map(word)) }
  value.map(word)
}

/// An array of strings has a row in each. Any other flat array is one row.
#let rows(data) = {
  if data.all(row => type(row) == str) { return (lines: data) }
  if data.all(row => type(row) != array) { return (rows: (data.map(word),)) }
  (rows: data.map(row => if type(row) == str { row.clusters() } else { field((row,)).flatten() }))
}

#let file-name = regex(`^[\w./-]+\.(in|ans|out|txt|csv|sketch)$`.text)

#let contents(name, source) = {
  if type(source) == path { return read(source, encoding: none) }
  if type(source) == content and source.func() == raw { return bytes(source.text) }
  require(
    type(source) in (str, bytes),
    "`" + name + "` is a string, bytes, raw text or a path, not " + str(type(source)),
  )
  require(
    type(source) != str or source.match(file-name) == none,
    "`" + name + "` takes a file's contents, so put its name in `read(…)` or `path(…)`",
  )
  bytes(source)
}

/// The values of one option. Numbers are one value, such as a place; other arrays repeat the option.
#let values(name, value) = {
  if value == none or value == auto or value == () { return () }
  if type(value) == bool { return (repr(value),) }
  if type(value) == str or is-number(value) { return (word(value),) }
  require(type(value) == array, "`" + name + "` takes a number or a string, not " + str(type(value)))
  if value.all(is-number) { return (value.map(word).join(","),) }
  value.map(values.with(name)).flatten()
}

/// Whether an option's value is the contents of a file. A theme may also be a name.
#let is-file(name, value) = {
  if name in ("sketch", "answer") { return value != none }
  type(value) in (bytes, path) or (name == "theme" and type(value) == str and "=" in value)
}

/// Gives the plugin's two arguments.
#let request(data, options, fields, files, format) = {
  let named = files.pairs().map(((name, source)) => (name, contents(name, source)))
  let pairs = ()
  for (name, value) in options {
    if is-file(name, value) {
      named.push(("<" + name + ">", contents(name, value)))
      value = "<" + name + ">"
    }
    pairs += values(name, value).map(value => (name, value))
  }

  let given = none
  if type(data) == array {
    given = rows(data)
  } else if data != none {
    named.push(("<data>", contents("data", data)))
    given = (file: "<data>")
  }

  let head = (
    data: given,
    options: pairs,
    files: named.map(((name, held)) => (name: name, length: held.len())),
    fields: fields.pairs().map(((name, value)) => (name, field(value))).to-dict(),
    format: format,
  )
  (bytes(json.encode(head, pretty: false)), named.map(((_, held)) => held).sum(default: bytes(())))
}
