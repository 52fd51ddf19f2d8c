"""`--show --watch`, in tmux."""

import shlex
import subprocess
import time

from support import COMMAND


def test_watching_replaces_the_figure_and_keeps_it_after_a_fault(tmp_path):
    def tmux(*words):
        server = ["tmux", "-u", "-f", "/dev/null", "-S", tmp_path / "socket"]
        return subprocess.run(
            [*server, *words], cwd=tmp_path, capture_output=True, check=True
        ).stdout.decode()

    def figure_rows_once(condition):
        for _ in range(600):
            screen = tmux("capture-pane", "-p")
            rows = [row for row in screen.splitlines() if "▀" in row]
            if "watching" in screen and condition(screen, rows):
                return rows
            time.sleep(0.1)
        raise AssertionError(screen)

    sketch = tmp_path / "a.sketch"
    sketch.write_text("grid 3,3")
    command = shlex.join([str(COMMAND), "draw", "--sketch", sketch.name, "--show", "--watch"])
    tmux("new-session", "-d", "-x", "80", "-y", "30", command)
    try:
        square = figure_rows_once(lambda _, rows: rows)
        assert len(square) == 26
        sketch.write_text("grid 1,9")
        wide = figure_rows_once(lambda _, rows: rows != square)
        assert len(wide) < 10
        assert {len(row) for row in wide} == {80}
        sketch.write_text("gird 1,9")
        assert figure_rows_once(lambda screen, _: "error" in screen) == wide
    finally:
        tmux("kill-server")
    assert not list(tmp_path.glob("*.png"))
