"""Measures GIFs beside gifsicle and an earlier release, and plays them in Pillow."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PIL import Image, ImageSequence

from harness import Bench, Line, main, race
from workloads import random_engine, random_field, random_maze, random_room


def frames(gif: Path) -> Iterator[tuple[int, bytes]]:
    """Each frame's delay, and all that shows during it."""
    with Image.open(gif) as image:
        for frame in ImageSequence.Iterator(image):
            # Hidden pixels may have any colour, and premultiplying makes them all alike.
            yield frame.info["duration"], frame.convert("RGBA").convert("RGBa").tobytes()


def measure(bench: Bench, name: str, *command: str) -> Iterator[Line]:
    ours, earlier = race(
        partial(bench.run, *command, "-o", "ours.gif"),
        partial(bench.with_earlier().run, *command, "-o", "earlier.gif"),
    )
    sizes = {}
    for gif in ("ours", "earlier"):
        bench.execute("gifsicle", "-O3", f"{gif}.gif", "-o", f"{gif}-O3.gif")
        for file in (gif, f"{gif}-O3"):
            sizes[file] = (bench.folder / f"{file}.gif").stat().st_size
    smallest = min(sizes["ours-O3"], sizes["earlier-O3"])
    yield Line(f"{name}: size over that of gifsicle -O3", sizes["ours"] / smallest, "×", 1.5)
    yield Line("  size", sizes["ours"] / 1000, "kB")
    yield Line("  the earlier release's", sizes["earlier"] / 1000, "kB")
    yield Line("  CPU over the earlier release's", ours.cpu / earlier.cpu, "×", 1)
    yield Line("  CPU", ours.cpu, "s")
    pairs = zip_longest(frames(bench.folder / "ours.gif"), frames(bench.folder / "earlier.gif"))
    yield Line("  frames that differ from the earlier release's", sum(a != b for a, b in pairs), "", 0)


def waves(bench: Bench, rng: random.Random) -> Iterator[Line]:
    for side in (20, 50, 100):
        field = random_field(rng, side)
        field[side // 2] = "." * (side // 2) + "S" + "." * (side - side // 2 - 1)
        source = bench.save("field", "grid", [field])
        yield from measure(bench, f"waves on {side}×{side}", "draw", source, "-a", "distances @S heat grow")


def routes(bench: Bench, rng: random.Random) -> Iterator[Line]:
    maze = bench.save("maze", "grid", [random_maze(rng, 31)])
    yield from measure(
        bench, "a route in a 31×31 maze", "draw", maze, "-a", "route @S @G grow", "--cell", "24"
    )
    room = bench.save("room", "funhouse", [random_room(rng, 20, 20)])
    yield from measure(bench, "a beam on clear ground", "render", room, "--transparent")


def traces(bench: Bench, rng: random.Random) -> Iterator[Line]:
    """The steps are written out, as the earlier release has no records."""
    lines = []
    for step in range(300):
        place = f"{rng.randint(1, 20)},{rng.randint(1, 20)}"
        lines += ["step", f"fill {place} blue", f'text {place} "{step}"', f"outline {place} orange once"]
    sketch = bench.write("trace", "\n".join(lines))
    yield from measure(
        bench, "a trace of 300 jumps", "draw", "--blank", "20x20", "--sketch", sketch, "--cell", "32"
    )


def gears(bench: Bench, rng: random.Random) -> Iterator[Line]:
    for side in (8, 30):
        source = bench.save("engine", "gears", [random_engine(rng, side, side)])
        yield from measure(bench, f"turning gears, {side}×{side}", "render", source, "--spin")


if __name__ == "__main__":
    main(__doc__, [waves, routes, traces, gears])
