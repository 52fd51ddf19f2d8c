"""The wheel's module and command."""

import base64
import importlib.metadata
import io
import multiprocessing
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import gridfig
import nbclient
import nbformat
import numpy as np
import pytest

from gallery import ROOT
from support import (
    MARKUP,
    MAZE,
    ROOMS,
    ROUTE,
    drawn,
    drawn_as,
    drawn_maze,
    each_bad_input,
    each_gallery_entry,
    examples_in,
    frames,
    hash_of,
    readme_way_in,
    run,
)

INSTALLED_COMMAND = Path(sys.executable).with_name("gridfig")


def maze_hash():
    return gridfig.draw(MAZE, ROUTE).hash


def test_the_wheel_stands_alone():
    assert ROOT not in Path(gridfig.__file__).parents
    wheel = importlib.metadata.distribution("gridfig")
    assert wheel.requires is None
    assert "-abi3-" in wheel.read_text("WHEEL")
    assert {"py.typed", "_native.pyi"} <= {file.name for file in wheel.files}
    assert any("DejaVu" in file.read_text() for file in wheel.files if file.name == "LICENSE")
    assert run("--version").stdout.decode() == f"gridfig {gridfig.__version__}\n"


@each_gallery_entry
@pytest.mark.filterwarnings("ignore::gridfig.FigureWarning")
def test_the_gallery_has_the_commands_pixels(entry, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    options = {name.replace("-", "_"): entry.values(name) for name, _ in entry.options}
    for name in ("sketch", "answer"):
        if name in options:
            options[name] = Path(options[name][0])
    figure = getattr(gridfig, entry.command)(entry.input, **options)
    if entry.output.suffix == ".gif":
        assert figure.to_bytes("gif") == drawn_as(entry, "gif")
    else:
        assert figure.hash == hash_of(entry, tmp_path)


@each_bad_input
def test_bad_input_has_the_commands_cause_and_line(bad, tmp_path):
    before = maze_hash()
    line, cause = bad.told(tmp_path)
    with pytest.raises(gridfig.Error) as caught:
        getattr(gridfig, bad.command)(bad.data, bad.sketch)
    assert (caught.value.file, caught.value.line) == (f"<{bad.at_fault}>", line)
    assert cause in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).line == line
    assert maze_hash() == before


def test_a_grid_is_the_same_in_every_form(tmp_path):
    (tmp_path / "maze.in").write_text(MAZE, encoding="utf-16")
    cells = [["S", ".", "#"], [".", ".", "G"]]
    for data in [
        MAZE.encode(),
        io.StringIO("2 3\n" + MAZE),
        tmp_path / "maze.in",
        MAZE.split(),
        MAZE.splitlines(keepends=True),
        iter(MAZE.split()),
        cells,
        np.array(cells),
        np.array(cells, dtype="S"),
        np.array(MAZE.split()),
    ]:
        assert gridfig.draw(data, ROUTE).hash == maze_hash(), data


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (np.array([[2, 2], [-5, 60], [7, 8]]), "2 2\n-5 60\n7 8"),
        (np.arange(6).reshape(2, 3).T, "0 3\n1 4\n2 5"),
        (np.array([3, 10, 4], dtype=np.uint8), "3 10 4"),
        (np.array([[0.1, 2.5]], dtype=np.float32), "0.1 2.5"),
        (np.eye(2, dtype=bool), "1 0\n0 1"),
        ([[True, 10**30]], f"1 {10**30}"),
        (range(9, 12), "9 10 11"),
    ],
)
def test_numbers_are_taken_as_they_are(data, text):
    whole = drawn("draw", "-", "--lines", "1-", "--split", "words", "-a", "text all", stdin=text)
    assert frames(gridfig.draw(data, "text all").to_bytes()) == frames(whole)


def test_fields_files_and_an_answer_stand_for_what_a_sketch_reads():
    plane = "plane\narea x,y\nicon n,n"
    given = gridfig.draw(sketch=plane, fields={"n": 3, "x": np.array([0, 4, 2]), "y": (0, 0, 3.5)})
    assert given.hash == gridfig.draw("3\n0 0\n4 0\n2 3.5", "read n (x y)[n]\n" + plane).hash

    typed = gridfig.draw(MAZE, "path @S moves=DRR").hash
    assert gridfig.draw(MAZE, "path @S moves={answer}", answer="DRR").hash == typed
    assert gridfig.draw(MAZE, "path @S moves={a.txt}", files={"a.txt": "DRR"}).hash == typed


def test_options_take_pythons_values():
    theme = "base = 'dark'"
    figure = gridfig.draw(
        MAZE, width=600 / 2, rulers=np.True_, legend=None, mark=[(1, 2), "2,1"], theme=theme
    )
    flags = ["--width", "300", "--rulers", "--mark", "1,2", "--mark", "2,1", "--theme", "dark"]
    assert figure.to_bytes() == drawn_maze(*flags)
    assert figure.width == 300


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ruler": True}, 'did you mean "rulers"'),
        ({"cell": 24, "width": 300}, "`width`"),
        ({"text_size": "big"}, "`text_size` cannot be `big`"),
        ({"theme": Path("missing.toml")}, "missing.toml"),
    ],
)
def test_advice_names_keywords(options, words):
    with pytest.raises(ValueError, match=words) as caught:
        gridfig.draw(MAZE, **options)
    assert "--" not in str(caught.value)


@pytest.mark.parametrize("data", [7, {"a": 1}, np.zeros((2, 2, 2)), [[1], 2]])
def test_what_is_no_grid_is_a_type_error(data):
    with pytest.raises(TypeError):
        gridfig.draw(data)


def test_a_huge_array_is_refused_before_it_is_read():
    with pytest.raises(gridfig.Error, match="4,096"):
        gridfig.draw(np.broadcast_to(0, (100_000, 100_000)))


def test_doubts_are_warnings_at_the_callers_line():
    with pytest.warns(gridfig.FigureWarning, match="漢") as caught:
        gridfig.draw(MAZE, title="漢")
    assert caught[0].filename == __file__
    with pytest.warns(gridfig.FigureWarning, match="give Path") as caught:
        gridfig.draw(str(ROOT / "examples/rooms.in"))
    assert caught[0].filename == __file__


def test_a_figure_is_saved_in_each_format(tmp_path):
    figure = gridfig.render(ROOMS, case=1, title=MARKUP)
    for format in ("png", "svg", "pdf", "gif"):
        figure.save(tmp_path / f"room.{format}")
        expected = drawn("render", "-", "--case", "1", "--title", MARKUP, "--format", format, stdin=ROOMS)
        assert (tmp_path / f"room.{format}").read_bytes() == expected
    assert not any("script" in element.tag for element in ElementTree.parse(tmp_path / "room.svg").iter())
    with pytest.raises(gridfig.Error, match="room.bmp"):
        figure.save(tmp_path / "room.bmp")


def test_cases_are_a_sheet_or_a_figure_each():
    assert gridfig.render(ROOMS).to_bytes() == drawn("render", "-", "--sheet", stdin=ROOMS)
    rooms = gridfig.figures(ROOMS, puzzle="funhouse")
    assert [room.case for room in rooms] == [1, 2, 3]
    assert rooms[-1].hash == gridfig.render(ROOMS, case=3).hash
    steps = gridfig.figures(MAZE, ROUTE + " grow", steps=True)
    assert [figure.step for figure in steps[:2]] == [0, 1]


def test_solve_gives_the_judges_output():
    gears = ROOT / "examples/gears.in"
    for data in (gears, gears.read_text(), gears.read_text().splitlines()):
        assert gridfig.solve(data) == gears.with_suffix(".ans").read_text()


def test_other_threads_run_while_it_draws():
    figure = gridfig.draw(blank="300x300", cell=16)
    interval = sys.getswitchinterval()
    # With so long an interval, another thread runs only if this one lets go.
    sys.setswitchinterval(1000)
    go = threading.Event()
    order = []
    other = threading.Thread(target=lambda: (go.wait(), order.append("other")))
    try:
        other.start()
        go.set()
        figure.to_bytes()
        order.append("drawn")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert order == ["other", "drawn"]


def test_a_forked_process_draws():
    expected = maze_hash()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(maze_hash).get(timeout=60) == expected


def test_the_docs_examples_run(tmp_path):
    shutil.copytree(ROOT / "examples/sketches", tmp_path, dirs_exist_ok=True)
    call, imports = readme_way_in("Python")
    for script in [f"{imports}\n{call}", *examples_in("docs/python.md", "python")]:
        subprocess.run([sys.executable, "-W", "error", "-c", script], cwd=tmp_path, check=True)
    assert (tmp_path / "maze.png").read_bytes() == drawn_maze("-a", ROUTE)
    assert (tmp_path / "wave-1.svg").exists()


def test_a_notebook_shows_figures(tmp_path):
    sources = [
        f"import gridfig\ngridfig.draw({MAZE!r}, {ROUTE!r})",
        "gridfig.draw(['S'], 'rout')",
        f"gridfig.render({ROOMS!r}, case=1, format='gif')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    nbclient.NotebookClient(notebook, allow_errors=True, resources={"metadata": {"path": tmp_path}}).execute()
    still, fault, animated = (cell.outputs[0] for cell in notebook.cells)
    assert base64.b64decode(still.data["image/png"]) == drawn_maze("-a", ROUTE)
    assert 'did you mean "route"' in fault.evalue
    gif = drawn("render", "-", "--case", "1", "--format", "gif", stdin=ROOMS)
    assert base64.b64encode(gif).decode() in animated.data["text/html"]


@pytest.mark.parametrize(
    "words", ["draw - -o -", "solve examples/gears.in", "draw - -a rout", "draw --nonsense", "help draw", ""]
)
def test_the_installed_command_is_the_native_one(words):
    native = run(*words.split(), stdin=MAZE.encode())
    installed = run(*words.split(), stdin=MAZE.encode(), program=INSTALLED_COMMAND)
    assert installed.returncode == native.returncode
    assert (installed.stdout, installed.stderr) == (native.stdout, native.stderr)


def test_ctrl_c_ends_the_installed_command(tmp_path):
    (tmp_path / "maze.in").write_text(MAZE)
    # A job in the background would pass on its deafness to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    words = [INSTALLED_COMMAND, "draw", "maze.in", "--watch"]
    with subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.PIPE) as watcher:
        assert any(b"watching" in line for line in watcher.stderr)
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait(timeout=60) == -signal.SIGINT
