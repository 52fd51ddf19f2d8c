"""The package, in documents that Typst compiles."""

import json
import shutil

import pytest
import tomllib

import typst
from gallery import ROOT
from support import (
    MARKUP,
    MAZE,
    ROUTE,
    drawn,
    drawn_as,
    drawn_maze,
    each_bad_input,
    each_gallery_entry,
    examples_in,
    frames,
    readme_way_in,
    run,
)

VERSION = tomllib.loads((ROOT / "dist/typst/typst.toml").read_text())["package"]["version"]


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


class Project:
    """A folder of documents, with the package installed as a local one."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "dist/typst", folder / "packages/local/gridfig" / VERSION)
        (folder / "maze.in").write_text(MAZE)

    def compile(self, body, format="pdf"):
        """Gives the document and its warnings."""
        document = self.folder / "main.typ"
        document.write_text(f'#import "@local/gridfig:{VERSION}": draw, render\n{body}')
        packages = str(self.folder / "packages")
        return typst.compile_with_warnings(str(document), format=format, package_path=packages)

    def assert_draws(self, call, svg):
        (self.folder / "expected.svg").write_bytes(svg)
        check = f'#assert({call}.source == read("expected.svg", encoding: none))'
        assert self.compile(f"#{call}\n{check}")[0].startswith(b"%PDF")

    def fault(self, call):
        with pytest.raises(typst.TypstError) as caught:
            self.compile(f"#{call}")
        return caught.value.message


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("typst"))


def maze_svg(*flags):
    return drawn_maze("--format", "svg", *flags)


def test_the_package_has_the_commands_version():
    assert run("--version").stdout.decode() == f"gridfig {VERSION}\n"


@each_gallery_entry
def test_the_gallery_has_the_commands_vectors(entry, project):
    if entry.values("spin"):
        assert "GIF" in project.fault(entry.typst_call())
    else:
        project.assert_draws(entry.typst_call(), drawn_as(entry, "svg"))


@each_bad_input
def test_bad_input_has_the_commands_cause_and_line(bad, project, tmp_path):
    line, cause = bad.told(tmp_path)
    message = project.fault(f"{bad.command}({quoted(bad.data)}, {quoted(bad.sketch)})")
    assert f"gridfig: <{bad.at_fault}>:{line}:" in message
    assert cause in message
    project.assert_draws('draw(read("maze.in"))', maze_svg())


@pytest.mark.parametrize(
    "data",
    ['path("maze.in")', 'read("maze.in", encoding: none)', '("S.#", "..G")', '(("S", ".", "#"), "..G")'],
)
def test_a_grid_is_the_same_in_every_form(data, project):
    project.assert_draws(f"draw({data}, ```\n  {ROUTE}\n  ```)", maze_svg("-a", ROUTE))


def test_fields_and_options_take_typsts_values(project):
    call = 'draw(sketch: "plane\\narea x,y", fields: (x: (0, -4, 2), y: (0, 0, 3.5)), width: 600 / 2)'
    flags = ["-a", "plane", "-a", "area 0,0 -4,0 2,3.5", "--width", "300", "--format", "svg"]
    project.assert_draws(call, drawn("draw", *flags))
    call = 'draw(read("maze.in"), zero-based: true, legend: false, mark: ((0, 1), "1,0"), theme: "base=\'dark\'")'
    project.assert_draws(call, maze_svg("--zero-based", "--mark", "0,1", "--mark", "1,0", "--theme", "dark"))


@pytest.mark.parametrize("data", ["4294967295 3\nS.#\n..G\n", "2 2\n4294967295 1\n2 4294967296\n"])
def test_numbers_at_the_edge_of_32_bits_are_read_alike(data, project):
    project.assert_draws(f"draw({quoted(data)})", drawn("draw", "-", "--format", "svg", stdin=data))


def test_a_length_sizes_it_on_the_page(project):
    body = '#set page(width: auto, height: auto, margin: 0pt)\n#draw(read("maze.in"), width: 2in)'
    picture, _ = project.compile(body, format="png")
    [((width, _), _)] = frames(picture)
    assert width == 2 * 144


def test_a_png_is_as_large_on_the_page_as_vectors(project):
    sizes = 'measure(draw("S.G", format: "png")).width / measure(draw("S.G")).width'
    assert project.compile(f"#context assert(calc.abs({sizes} - 1) < 0.001)")[0].startswith(b"%PDF")


def test_the_docs_examples_compile(tmp_path):
    project = Project(tmp_path)
    shutil.copytree(ROOT / "dist/typst", tmp_path / "dist/typst")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for folder in ("examples", "examples/sketches"):
        shutil.copytree(ROOT / folder, tmp_path, dirs_exist_ok=True)
    [example] = examples_in("docs/typst.md", "typ")
    empty, _ = project.compile("", "png")
    for body in (example, "\n".join(readme_way_in("Typst"))):
        picture, warnings = project.compile(body, "png")
        assert picture != empty
        assert warnings == []


def test_text_stays_text(project):
    project.assert_draws(f'draw(read("maze.in"), title: {quoted(MARKUP)})', maze_svg("--title", MARKUP))


def test_a_doubt_is_a_warning(project):
    _, warnings = project.compile('#draw(read("maze.in"), title: "漢")')
    assert [("gridfig: " in warning.message, "漢" in warning.message) for warning in warnings] == [
        (True, True)
    ]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('draw("S", ruler: true)', 'did you mean "rulers"'),
        ('draw("S", "path @S moves={a.txt}")', "a source in `files`"),
        ('draw("S", "path @S moves={answer}")', "a source in `files`"),
        ('draw("sample/1.in")', "`data` takes a file's contents"),
        ('draw("S", format: "jpg")', "`format` is"),
        ("draw(7)", "`data` is a string"),
        ('draw("S", title: [Bold])', "`title` takes a number or a string, not content"),
    ],
)
def test_a_bad_call_says_what_is_wrong(call, words, project):
    message = project.fault(call)
    assert "gridfig: " in message
    assert words in message
