"""Measures the page, the Typst package and the Python module, as `bindings/build` left them in dist/.

It needs `bindings` on the PYTHONPATH, and the wheel installed.
"""

from __future__ import annotations

import random
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import gridfig

import gallery
import typst
from browser import Tab, chromium
from gallery import ROOT
from harness import Bench, Line, main

KEYSTROKES = 9
FIGURES = 50
CALLS = 21
ROUNDS = 15
# From a key's event to the first frame after the new picture is decoded.
NEXT_REDRAW = """() => {
    window.redraw = new Promise((resolve) => {
        addEventListener("keydown", (key) => {
            const figure = document.querySelector("#figure");
            const done = () => resolve(performance.now() - key.timeStamp);
            figure.onload = () => figure.decode().then(() => requestAnimationFrame(done));
        }, { once: true });
    });
}"""


def page(bench: Bench, _: random.Random) -> Iterator[Line]:
    archive = shutil.make_archive(str(bench.folder / "web"), "zip", ROOT / "dist/web")
    yield Line("The page, zipped", Path(archive).stat().st_size / 1e6, "MB", 2.5)
    with chromium() as browser:
        for density in (1, 2):
            tab = Tab(browser.new_page(device_scale_factor=density))
            start = time.perf_counter()
            tab.open()
            yield Line(
                f"At {density}× pixels: opening, to the first figure", time.perf_counter() - start, "s"
            )
            times = {entry.output.name: redraw_ms(tab, entry.output.stem) for entry in gallery.entries()}
            yield Line("  from a key to the figure, median example", statistics.median(times.values()), "ms")
            for name in sorted(times, key=times.__getitem__)[-3:]:
                yield Line(f"  among the slowest, {name}", times[name], "ms", 100)
            tab.page.close()


def redraw_ms(tab: Tab, example: str) -> float:
    tab.choose("#examples", example)
    tab.write("sketch", tab.editor("sketch").input_value() + "# ")
    times = []
    for _ in range(KEYSTROKES):
        # A fast typist leaves this long between keys.
        tab.page.wait_for_timeout(100)
        tab.page.evaluate(NEXT_REDRAW)
        tab.page.keyboard.press("a")
        times.append(float(tab.page.evaluate("window.redraw")))
    return statistics.median(times)


def document(bench: Bench, _: random.Random) -> Iterator[Line]:
    shutil.copytree(ROOT / "dist/typst", bench.folder / "gridfig")
    stills = [entry for entry in gallery.entries() if not entry.values("spin")]
    # Typst would remember a call that came twice.
    stills += [replace(entry, options=[*entry.options, ("scale", "2")]) for entry in stills]
    lines = ['#import "gridfig/lib.typ": draw, render']
    lines += [f"#{entry.typst_call()}" for entry in stills[:FIGURES]]
    source = bench.folder / "main.typ"
    source.write_text("\n\n".join(lines), encoding="utf-8")
    start = time.perf_counter()
    typst.compile(str(source), output=str(bench.folder / "main.pdf"))
    yield Line("A Typst document of 50 gallery figures, wall time", time.perf_counter() - start, "s", 5)


def python_call(_bench: Bench, _: random.Random) -> Iterator[Line]:
    command = ["cargo", "bench", "--quiet", "--bench", "library_call"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True, bufsize=1) as library:
        for name in ("islands", "rocks", "polygon", "roads"):
            data = ROOT / f"examples/sketches/{name}.in"
            sketch = data.with_suffix(".sketch")
            own = []
            extra = []
            for _round in range(ROUNDS):
                own.append(library_ms(library, data, sketch))
                extra.append(python_ms(gallery.read(data), gallery.read(sketch)) - own[-1])
            yield Line(f"`{name}` to a PNG: the library's wall time", statistics.median(own), "ms")
            yield Line("  what Python adds", statistics.median(extra), "ms", 1)


def library_ms(library: subprocess.Popen[str], data: Path, sketch: Path) -> float:
    assert library.stdin and library.stdout
    print(data, sketch, sep="\t", file=library.stdin)
    return 1000 * float(library.stdout.readline())


def python_ms(data: str, sketch: str) -> float:
    times = []
    for _ in range(CALLS):
        start = time.perf_counter()
        gridfig.draw(data, sketch).to_bytes()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


if __name__ == "__main__":
    main(__doc__, [page, document, python_call])
