"""Reads the commands of `docs/gallery.md`, which the page offers and the tests and benchmarks draw."""

import json
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADING_OR_PICTURE = re.compile(r"^## (.+)|^!\[(.+)\]\(.+\)\n\n    gridfig (.+)", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """One picture. Its paths start from `ROOT`."""

    section: str
    title: str
    # The words after `gridfig`, without the output.
    words: list[str]
    output: Path
    input: Path | None
    # A switch has the value `true`.
    options: list[tuple[str, str]]

    @property
    def command(self) -> str:
        return self.words[0]

    def values(self, option: str) -> list[str]:
        return [value for name, value in self.options if name == option]

    def sketch(self) -> str:
        """Its sketch's file without the comment that gives a command, and then the added lines."""
        text = "".join(read(file) for file in self.values("sketch"))
        text = re.sub(r"(?m)^# gridfig .*\n", "", text)
        return text + "".join(f"{line}\n" for line in self.values("add"))

    def answer(self) -> str:
        """The answer that the command names, or that its sketch finds beside the input."""
        named = self.values("answer")
        if named:
            return read(named[0])
        if self.input and "{answer}" in self.sketch():
            return read(self.input.with_suffix(".ans"))
        return ""

    def other_files(self) -> dict[str, str]:
        """A theme's file and the sketch's other sources, by the names that they are asked for with."""
        files = {name: read(name) for name in self.values("theme") if name.endswith(".toml")}
        for sketch in self.values("sketch"):
            for name in re.findall(r"\{(\w+\.\w+)\}", self.sketch()):
                files[name] = read(Path(sketch).with_name(name))
        return files

    def typst_call(self) -> str:
        """Its figure in Typst's code."""
        arguments: dict[str, object] = {name: self.values(name) for name, _ in self.options if name != "add"}
        arguments["data"] = read(self.input) if self.input else None
        arguments["sketch"] = self.sketch()
        arguments["answer"] = self.answer() or None
        arguments["files"] = self.other_files()
        if self.values("width"):
            arguments["width"] = int(self.values("width")[0])
        return f"{self.command}(..json(bytes({json.dumps(json.dumps(arguments))})))"


def read(path: str | Path) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def entries() -> list[Entry]:
    found = []
    section = ""
    for heading, title, command in HEADING_OR_PICTURE.findall(read("docs/gallery.md")):
        section = heading or section
        if command:
            found.append(entry(section, title, shlex.split(command)))
    return found


def entry(section: str, title: str, words: list[str]) -> Entry:
    *words, _, output = words
    input_file = None
    options: list[tuple[str, str]] = []
    for word in words[1:]:
        if word.startswith("-"):
            options.append(("add" if word == "-a" else word.removeprefix("--"), "true"))
        elif options:
            options[-1] = (options[-1][0], word)
        else:
            input_file = Path(word)
    return Entry(section, title, words, Path(output), input_file, options)
