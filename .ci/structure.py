"""Checks the rules of docs/architecture.md that the compiler cannot.

A module imports only from those before it, no files import each other in a circle, only a few
folders touch the disk, and only the command spells flags.
"""

from __future__ import annotations

import graphlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A module's path from the crate's root, or an item's.
RustPath = tuple[str, ...]

SOURCE = Path(__file__).resolve().parent.parent / "src"

# Each may import from those before it.
ORDER = [
    "model", "text", "theme", "host", "input", "surface", "scene", "raster", "export", "diagram",
    "puzzle", "sketch/syntax", "sketch/records", "sketch/eval", "sketch/paint", "sketch", "spec",
    "figure", "plan", "regression", "cli",
]
MAY_TOUCH_FILES = {"host", "regression", "cli"}
# Baselines and printed theme files hold flags as text, and options by name go through the flags' parser.
MAY_SPELL_FLAGS = (
    "cli/", "regression/", "spec/by_name.rs", "spec/recipe_flags.rs", "theme/colour.rs", "theme/word.rs",
)

FILE_ACCESS = re.compile(r"\bfs::|\bFile::|\btempfile\b|\.(is_file|is_dir|exists|metadata)\(\)")
STRING = re.compile(r"""'(?:\\.|")'|"(?:[^"\\]|\\.)*"|//.*""")
FLAG = re.compile(r"(?<![\w-])--[a-z{]")
TESTS = re.compile(r"#\[cfg\((?:all\()?test\b")
USE = re.compile(r"\buse ([^;]+);")
INLINE_PATH = re.compile(r"(?<![\w:$])(?:crate|super)(?:::\w+)+")


@dataclass(frozen=True)
class Module:
    file: str
    code: str
    """The text without its tests, comments and strings."""
    strings: list[str]
    children: set[str]


def read_modules() -> dict[RustPath, Module]:
    modules = {}
    for file in sorted(SOURCE.rglob("*.rs")):
        name = file.relative_to(SOURCE)
        path = tuple(part for part in name.with_suffix("").parts if part not in ("mod", "lib"))
        text = TESTS.split(file.read_text(encoding="utf-8"))[0].replace("\\\n", "")
        strings = [found for found in STRING.findall(text) if found.startswith('"')]
        code = STRING.sub("", text)
        modules[path] = Module(name.as_posix(), code, strings, set(re.findall(r"\bmod (\w+);", code)))
    return modules


def flattened(tree: str) -> Iterator[RustPath]:
    """`a::{b, c::d}` as `a::b` and `a::c::d`."""
    innermost = re.compile(r"([\w:]*)\{([^{}]*)\}")
    while group := innermost.search(tree):
        members = [group[1] + member.strip() for member in group[2].split(",") if member.strip()]
        tree = tree[: group.start()] + ",".join(members) + tree[group.end() :]
    for path in tree.split(","):
        yield tuple(part for part in path.split(" as ")[0].strip().split("::") if part != "self")


def named_paths(path: RustPath, module: Module, *, with_reexports: bool) -> Iterator[RustPath]:
    """What a module names of this crate, as paths from the root."""
    code = module.code
    if not with_reexports:
        code = re.sub(r"\bpub\S* use [^;]+;", "", code)
    written = [used for tree in USE.findall(code) for used in flattened(tree)]
    body = USE.sub("", code)
    written += [tuple(found.split("::")) for found in INLINE_PATH.findall(body)]
    written += [(child,) for child in module.children if re.search(rf"(?<![\w:]){child}::", body)]
    for parts in written:
        if parts[0] == "crate":
            yield parts[1:]
        elif parts[0] == "super" or parts[0] in module.children:
            ups = parts.count("super")
            yield path[: len(path) - ups] + parts[ups:]


def home_of(item: RustPath, modules: dict[RustPath, Module]) -> RustPath:
    """The module that defines an item, however often it is re-exported."""
    depth = max(length for length in range(len(item) + 1) if item[:length] in modules)
    holder = item[:depth]
    if depth == len(item):
        return holder
    for imported in named_paths(holder, modules[holder], with_reexports=True):
        if imported[-1:] == (item[depth],) and imported != item[: depth + 1]:
            return home_of(imported, modules)
    return holder


def rank(path: RustPath) -> int:
    for folder in ("/".join(path[:2]), "/".join(path[:1])):
        if folder in ORDER:
            return ORDER.index(folder)
    return len(ORDER)


def faults(modules: dict[RustPath, Module]) -> Iterator[str]:
    imports: dict[str, set[str]] = {}
    for path, module in modules.items():
        homes = {home_of(item, modules) for item in named_paths(path, module, with_reexports=False)}
        imports[module.file] = {modules[home].file for home in homes - {path}}
        for home in sorted(homes):
            if rank(home) > rank(path):
                yield f"{module.file} imports from {modules[home].file}, which comes after it"
        if FILE_ACCESS.search(module.code) and MAY_TOUCH_FILES.isdisjoint(path[:1]):
            yield f"{module.file} touches files; go through host/"
        if any(map(FLAG.search, module.strings)) and not module.file.startswith(MAY_SPELL_FLAGS):
            yield f"{module.file} spells a flag; name its Setting in a message! instead"
    while True:
        try:
            graphlib.TopologicalSorter(imports).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            imports[circle[0]].remove(circle[1])
            yield "these import each other: " + " -> ".join(circle)


def main() -> int:
    found = list(faults(read_modules()))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
