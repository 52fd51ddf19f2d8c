"""The native command, with which each front end must agree."""

import io
import json
import re
import subprocess
from dataclasses import dataclass

import pytest
from PIL import Image, ImageSequence

import gallery
from gallery import ROOT

COMMAND = ROOT / "target/debug/gridfig"
MAZE = "S.#\n..G\n"
ROUTE = "route @S @G"
ROOMS = gallery.read("examples/rooms.in")
MARKUP = "</title><script>alert(1)</script><img src=x onerror=alert(1)> & '$(touch x)' #panic()"

each_gallery_entry = pytest.mark.parametrize("entry", gallery.entries(), ids=lambda entry: entry.output.stem)


def run(*words, cwd=ROOT, program=COMMAND, stdin=b""):
    return subprocess.run([program, *words], cwd=cwd, input=stdin, capture_output=True, check=False)


def drawn(*words, stdin=""):
    """The file that the command makes."""
    done = run(*words, "-o", "-", stdin=stdin.encode())
    assert done.stdout, done.stderr
    return done.stdout


def drawn_maze(*flags):
    return drawn("draw", "-", *flags, stdin=MAZE)


def drawn_as(entry, format):
    return drawn(*entry.words, "--format", format)


def hash_of(entry, folder):
    return json.loads(run(*entry.words, "--json", "-o", folder / "figure.png").stdout)["hash"]


def examples_in(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", gallery.read(page))


def readme_way_in(name):
    """The code in the last cell of its row."""
    [cell] = re.findall(rf"(?m)^\| \[{name}\]\S+ \|.*\| (.*) \|$", gallery.read("README.md"))
    return re.findall("`(.+?)`", cell)


def frames(picture):
    """What a viewer shows of a PNG or a GIF. Their compressed bytes may differ with the word size."""
    image = Image.open(io.BytesIO(picture))
    return [(frame.size, frame.convert("RGBA").tobytes()) for frame in ImageSequence.Iterator(image)]


@dataclass
class BadInput:
    name: str
    command: str
    data: str
    sketch: str
    # This is `data` or `sketch`.
    at_fault: str

    def told(self, folder):
        """The line and the cause that the command gives."""
        (folder / "data").write_text(self.data)
        (folder / "sketch").write_text(self.sketch)
        done = run(self.command, "data", "--sketch", "sketch", cwd=folder)
        assert done.returncode == 2
        error = re.search(r"error: (\w+):(\d+)(?::\d+)?: (?:case \d+: )?(.+)", done.stderr.decode())
        file, line, cause = error.groups()
        assert file == self.at_fault
        return int(line), cause


BAD_INPUTS = [
    BadInput("verb", "draw", MAZE, "fill 1,1 red\nrout @S @G\n", "sketch"),
    BadInput("place", "draw", MAZE, "\n\nfill 9,9\n", "sketch"),
    BadInput("far", "draw", MAZE, "outline 1,1:4294967295,4294967295\n", "sketch"),
    BadInput("quote", "draw", MAZE, 'text 1,1 "<b>open\n', "sketch"),
    BadInput("count", "draw", "3\n1 1\n2 2\n", "read n (x y)[n]\nplane\nicon x,y\n", "data"),
    BadInput("nesting", "draw", "3\n", "read n\ngrid n,n\nfill " + "(" * 5000 + "n,1\n", "sketch"),
    BadInput("limit", "draw", "999999\n", "read n\ngrid n,n\n", "sketch"),
    BadInput("cell", "render", "2 3\nI**\n*?*\n0 0\n", "# Nothing.\n", "data"),
    BadInput("ragged", "render", "5 3\nxxxxx\n*..x\nxxxxx\n0 0\n", "# Nothing.\n", "data"),
]
each_bad_input = pytest.mark.parametrize("bad", BAD_INPUTS, ids=lambda bad: bad.name)
