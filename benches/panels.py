"""Measures figures of many parts: steps, GIFs and sheets."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial

from harness import Bench, Line, main, png_size, race
from workloads import hall_of_mirrors, random_engine, with_first_mirrors


def save_hall(bench: Bench, side: int, mirrors: int) -> str:
    return bench.save(str(side), "funhouse", [with_first_mirrors(hall_of_mirrors(side), mirrors)])


def count_frames(bench: Bench, *command: str) -> int:
    bench.run(*command, "--steps", "--cell", "4", "-o", "frames")
    return len(list((bench.folder / "frames").iterdir()))


def cropped_steps(bench: Bench, _: random.Random) -> Iterator[Line]:
    small, large = (("render", save_hall(bench, side, 498), "--crop", "1,1:20,20") for side in (43, 1000))
    frames = count_frames(bench, *large)
    steps, picture, small_steps = race(
        partial(bench.draw, *large, "--steps"),
        partial(bench.draw, *large),
        partial(bench.draw, *small, "--steps"),
    )
    yield Line(f"{frames} cropped steps of a 1,000×1,000 room: CPU", steps.cpu, "s")
    yield Line("  one picture", picture.cpu, "s")
    yield Line("  over the same crop's steps in a 43×43 room", steps.cpu / small_steps.cpu, "×", 1.5)


def gif(bench: Bench, _: random.Random) -> Iterator[Line]:
    source = save_hall(bench, 43, 922)
    command = ("render", source, "--steps")
    frames = count_frames(bench, "render", source)
    animation, stills = race(partial(bench.draw, *command, "--format", "gif"), partial(bench.draw, *command))
    yield Line(f"GIF of {frames} steps of a 43×43 room: CPU over PNGs", animation.cpu / stills.cpu, "×", 1.5)
    yield Line("  GIF", animation.cpu, "s")
    yield Line("  PNGs", stills.cpu, "s")


def sheets(bench: Bench, rng: random.Random) -> Iterator[Line]:
    engines = [random_engine(rng, 2, 2) for _ in range(30_000)]
    areas = []
    for count in (3000, 30_000):
        bench.run("render", bench.save("engines", "gears", engines[:count]), "--sheet", "-o", "sheet.png")
        width, height = png_size((bench.folder / "sheet.png").read_bytes())
        areas.append(width * height)
        yield Line(f"sheet of {count:,} engines of 2×2: {width:,}×{height:,}", width * height / 1e6, "Mpx")
    yield Line("  over the sheet of 3,000", areas[1] / areas[0], "×", 12)


if __name__ == "__main__":
    main(__doc__, [cropped_steps, gif, sheets])
