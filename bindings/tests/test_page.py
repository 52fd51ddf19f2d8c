"""The page, in Chromium."""

import base64
import functools
import http.server
import json
import os
import re
import subprocess
import threading
import zlib

import pytest
from playwright.sync_api import expect

from browser import ADDRESS, Tab, chromium
from gallery import ROOT
from support import (
    COMMAND,
    MARKUP,
    MAZE,
    ROOMS,
    ROUTE,
    drawn,
    drawn_as,
    drawn_maze,
    each_bad_input,
    each_gallery_entry,
    frames,
)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_tab(browser):
    """Opens tabs, and fails if one has an uncaught error, a dialog or a request beyond the page's own folder."""
    surprises = []
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])

    def open_tab(address=ADDRESS):
        own = ("blob:", address.partition("index.html")[0])
        page = context.new_page()
        page.on("pageerror", surprises.append)
        page.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(own) or surprises.append(request.url))
        tab = Tab(page)
        tab.open(address)
        return tab

    yield open_tab
    context.close()
    assert surprises == []


def link(command="draw", data=MAZE, sketch="", **parts):
    state = {"command": command, "stem": "maze", "input": data, "sketch": sketch, "answer": ""}
    state |= {"others": [], "options": [], **parts}
    return ADDRESS + "#" + base64.urlsafe_b64encode(zlib.compress(json.dumps(state).encode())).decode()


def maze(*flags):
    return frames(drawn_maze(*flags))


def run_shown_command(tab, folder):
    """Saves the files and runs the command as a user would, and gives the figure that it writes."""
    for role in ("input", "sketch", "answer"):
        name, contents = tab.download(f"#{role} .save")
        (folder / name).write_bytes(contents)
    command = tab.page.text_content("#command")
    path = f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-c", command], cwd=folder, env={"PATH": path}, check=False)
    return (folder / command.split()[-1]).read_bytes()


@each_gallery_entry
def test_the_gallery_has_the_commands_pixels(entry, new_tab, tmp_path):
    tab = new_tab()
    tab.choose("#examples", entry.output.stem)
    expect(tab.page.locator("#figure")).to_be_visible()
    format = entry.output.suffix[1:]
    assert frames(tab.saved(format)) == frames(drawn_as(entry, format))

    for name, text in entry.other_files().items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    shown = tab.page.text_content("#command").rpartition(".")[2]
    assert frames(run_shown_command(tab, tmp_path)) == frames(tab.saved(shown))


def test_the_figure_follows_typing(new_tab):
    tab = new_tab(link())
    plain = tab.page.locator("#figure").screenshot()
    tab.editor("sketch").press_sequentially(ROUTE)
    tab.settle()
    assert tab.page.locator("#figure").screenshot() != plain
    assert frames(tab.saved()) == maze("-a", ROUTE)


@pytest.mark.parametrize("format", ["svg", "pdf"])
def test_vectors_are_the_commands(format, new_tab):
    name, contents = new_tab(link(sketch=ROUTE)).download(f"#formats button[value={format}]")
    assert name == f"maze.{format}"
    assert contents == drawn_maze("-a", ROUTE, "--format", format)


@each_bad_input
def test_a_fault_shows_at_its_line_and_the_last_figure_stays(bad, new_tab, tmp_path):
    line, cause = bad.told(tmp_path)
    tab = new_tab(link(bad.command, bad.data, bad.sketch))
    fault = tab.page.locator("#sketch .fault" if bad.at_fault == "sketch" else "#input .fault")
    expect(fault).to_contain_text(f"Line {line} {cause.replace('`', '')}")

    tab.choose("#reading", "draw")
    tab.write("input", MAZE)
    tab.write("sketch", ROUTE)
    expect(fault).to_be_hidden()
    good = tab.page.get_attribute("#figure", "src")
    tab.write("sketch", "rout")
    assert tab.page.get_attribute("#figure", "src") == good
    assert frames(tab.saved()) == maze("-a", ROUTE)


def test_a_link_a_reload_and_back_lose_nothing(new_tab):
    tab = new_tab(link())
    tab.write("sketch", ROUTE + '\nlabel @S "Ёж"')
    tab.choose("#theme", "dark")
    expected = maze("-a", ROUTE, "-a", 'label @S "Ёж"', "--theme", "dark")
    tab.page.click("#copy-link")
    expect(tab.page.locator("#copy-link")).to_have_text("Copied")
    address = tab.page.evaluate("navigator.clipboard.readText()")
    assert frames(new_tab(address).saved()) == expected

    expect(tab.page).to_have_url(address)
    tab.page.reload()
    tab.settle()
    assert frames(tab.saved()) == expected

    tab.choose("#examples", "roads")
    expect(tab.page).not_to_have_url(address)
    tab.page.go_back()
    expect(tab.editor("input")).to_have_value(MAZE)


def test_what_a_link_holds_is_only_text(new_tab, tmp_path):
    options = [["title", MARKUP], ["theme", "light"], ["output", "/tmp/x"], [MARKUP, "1"]]
    tab = new_tab(link(sketch=f'label @S "{MARKUP}"', stem="../$(touch x)", options=options))
    assert frames(run_shown_command(tab, tmp_path)) == maze("-a", f'label @S "{MARKUP}"', "--title", MARKUP)
    assert {file.stem for file in tmp_path.iterdir()} == {"figure"}

    for sketch in ("<i>x</i>", "path @S moves={<i>x.txt}"):
        tab = new_tab(
            link(sketch=sketch, options=[["theme", "<i>x</i>.toml"]], others=[["<i>x</i>.toml", "#"]])
        )
        expect(tab.page.locator("#sketch .fault")).to_contain_text("<i>x")
        assert tab.page.locator("i").count() == 0


@pytest.mark.parametrize(
    "address", [link()[:-12], ADDRESS + "#%", link(data=7), link(data="." * (9 << 20))], ids=range(4)
)
def test_a_damaged_link_opens_an_example(address, new_tab):
    tab = new_tab(address)
    expect(tab.page.locator("#damaged-link")).to_be_visible()
    expect(tab.page.locator("#figure")).to_be_visible()


def test_a_click_writes_a_place_at_the_cursor(new_tab):
    tab = new_tab(link(sketch="fill 1,1 red"))
    tab.editor("sketch").press("Home")
    for _ in "fill":
        tab.page.keyboard.press("ArrowRight")
    box = tab.page.locator("#figure").bounding_box()
    tab.page.click("#figure", position={"x": box["width"] / 2, "y": box["height"] * 0.7})
    expect(tab.editor("sketch")).to_have_value("fill 2,2 1,1 red")

    tab.write("sketch", "")
    tab.page.click("#figure", position={"x": box["width"] / 2, "y": box["height"] * 0.7})
    expect(tab.editor("sketch")).to_have_value("icon 2,2")


def test_a_delay_makes_an_animation(new_tab):
    tab = new_tab(link(sketch=ROUTE + " grow", options=[["delay", "100"]]))
    assert tab.saved("gif") == drawn_maze("-a", ROUTE + " grow", "--delay", "100", "--format", "gif")
    assert frames(tab.saved()) == maze("-a", ROUTE + " grow")


def test_a_dropped_file_is_read_as_the_command_reads_it(new_tab):
    tab = new_tab(link(data="S.G", sketch=ROUTE))
    dropped = tab.page.evaluate_handle(
        """bytes => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], "secret-01.in"));
            return dropped;
        }""",
        list(MAZE.replace("\n", "\r\n").encode("utf-16")),
    )
    tab.page.dispatch_event("#input", "drop", {"dataTransfer": dropped})
    expect(tab.editor("input")).to_have_value(MAZE)
    expect(tab.page.locator("#command")).to_contain_text("secret-01.in")
    assert frames(tab.saved()) == maze("-a", ROUTE)


def test_the_controls_work_by_keyboard(new_tab):
    tab = new_tab(link("render", ROOMS))
    for control, key in [("#case", "ArrowRight"), ("#step", "ArrowLeft"), ("#theme", "ArrowDown")]:
        tab.page.press(control, key)
        tab.settle()
    tab.page.select_option("#add-option", "cell")
    tab.page.press("#add", "Enter")
    tab.page.keyboard.type("20")
    tab.choose("#view", "explain")
    step = tab.page.input_value("#step")
    flags = ["--case", "2", "--step", step, "--theme", "dark", "--cell", "20", "--view", "explain"]
    assert frames(tab.saved()) == frames(drawn("render", "examples/rooms.in", *flags))

    tab.page.press("#play", "Space")
    expect(tab.page.locator("output[for=step]")).to_have_text(re.compile(r"(\d+) of \1"))


def test_a_newer_edit_cancels_long_work(new_tab):
    tab = new_tab(link(data=""))
    # This would take minutes.
    tab.editor("sketch").fill("plane\ncircle k,0 r=100000 blue for k=1..100000")
    tab.page.wait_for_timeout(500)
    expect(tab.page.locator("#stage")).to_have_attribute("aria-busy", "true")
    tab.editor("sketch").fill("grid 2,3")
    expect(tab.page.locator("#stage")).to_have_attribute("aria-busy", "false")
    assert frames(tab.saved()) == frames(drawn("draw", "-a", "grid 2,3"))


def test_a_job_past_the_memory_is_a_message(new_tab):
    tab = new_tab(link(data=""))
    tab.write("sketch", "grid 4096,4096\n" + "beam 1,1 right\n" * 15)
    expect(tab.page.locator("#notes")).to_contain_text("needs more memory")
    tab.write("sketch", "grid 2,3")
    assert frames(tab.saved()) == frames(drawn("draw", "-a", "grid 2,3"))


@pytest.mark.parametrize("width", [320, 390, 800, 1440])
def test_nothing_passes_the_windows_edge(width, new_tab):
    tab = new_tab()
    tab.page.set_viewport_size({"width": width, "height": 800})
    for example in ("rocks", "views", "spanish"):
        tab.choose("#examples", example)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


def test_any_static_host_can_serve_it(new_tab):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=ROOT / "dist")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            tab = new_tab(f"http://127.0.0.1:{server.server_port}/web/index.html")
        finally:
            server.shutdown()
    expect(tab.page.locator("#figure")).to_be_visible()
    expect(tab.page.locator("#verbs")).to_contain_text("route")
