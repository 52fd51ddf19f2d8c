"""Prepares what the page's script embeds: the WebAssembly module, the gallery's examples and the verbs.

Usage: content.py MODULE FOLDER
"""

import gzip
import json
import re
import sys
from pathlib import Path
from typing import Any

import gallery

# The page has an editor for each of these options.
EDITED = {"sketch", "add", "answer"}


def example(entry: gallery.Entry) -> dict[str, Any]:
    """`state` is a `State` of `src/state.ts`."""
    options = [(name, value) for name, value in entry.options if name not in EDITED]
    state = {
        "command": entry.command,
        "stem": entry.output.stem,
        "input": gallery.read(entry.input) if entry.input else "",
        "sketch": entry.sketch(),
        "answer": entry.answer(),
        "others": list(entry.other_files().items()),
        "options": options,
    }
    return {"section": entry.section, "title": entry.title, "state": state}


def verbs() -> list[dict[str, Any]]:
    """The sections of `gridfig help sketch`."""
    sections = []
    for block in gallery.read("src/cli/sketch_help.txt").split("\n\n"):
        heading, *lines = block.splitlines()
        rows: list[dict[str, str]] = []
        for line in lines:
            if line.startswith("    "):
                rows[-1]["meaning"] += " " + line.strip()
            elif line.startswith("  "):
                # The meaning follows the last wide gap.
                words, *meaning = re.split(r" {3,}(?!.*   )", line.strip())
                rows.append({"words": words, "meaning": "".join(meaning)})
        if rows:
            sections.append({"heading": heading, "rows": rows})
    return sections


def main() -> None:
    module, folder = map(Path, sys.argv[1:])
    folder.mkdir(exist_ok=True)
    (folder / "module.gz").write_bytes(gzip.compress(module.read_bytes(), mtime=0))
    content = {"examples": [example(entry) for entry in gallery.entries()], "verbs": verbs()}
    (folder / "content.json").write_text(json.dumps(content), encoding="utf-8")


if __name__ == "__main__":
    main()
