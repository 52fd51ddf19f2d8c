"""Drives the built page in Chromium, for the tests and the benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from gallery import ROOT

ADDRESS = (ROOT / "dist/web/index.html").as_uri()


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if program is None:
        raise FileNotFoundError("there is no chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


class Tab:
    """Each action waits until the page has drawn."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def settle(self) -> None:
        self.page.wait_for_selector("#stage[aria-busy=false]", timeout=120_000)

    def open(self, address: str = ADDRESS) -> None:
        self.page.goto(address)
        self.settle()

    def editor(self, role: str) -> Locator:
        return self.page.locator(f"#{role} textarea")

    def write(self, role: str, text: str) -> None:
        self.editor(role).fill(text)
        self.settle()

    def choose(self, menu: str, value: str) -> None:
        self.page.select_option(menu, value)
        self.settle()

    def download(self, button: str) -> tuple[str, bytes]:
        """The name and the contents of the file that a button saves."""
        with self.page.expect_download() as waiting:
            self.page.click(button)
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()

    def saved(self, format: str = "png") -> bytes:
        return self.download(f"#formats button[value={format}]")[1]
