"""The demo in a real Chromium, used by keyboard and mouse."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import FilePayload, Locator, Page, ViewportSize, expect, sync_playwright

PHONE: ViewportSize = {"width": 390, "height": 844}
_PRIVATE = "Only you can see this"
_HINT = re.compile(r"👉 (?:.*choose|.*wybierz|.*escolha|Tap|Naciśnij|Toque em) \W*(.+)\.$", re.M)
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
# Chromium would otherwise call home.
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def _chromium() -> str:
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert found, "Install Chromium, or set CHROMIUM to a browser's path."
    return found


class Demo:
    """The demo's page, as one of its people sees it."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#channel-message-list article.channel-message")

    def settle(self) -> None:
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @property
    def panels(self) -> Locator:
        return self.messages.filter(has_text=_PRIVATE)

    @property
    def posts(self) -> Locator:
        return self.messages.filter(has_not_text=_PRIVATE)

    def become(self, name: str) -> None:
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def slash(self, command: str, **choices: str) -> None:
        """Send a command, with a choice for each of these options by how its label begins."""
        self._begin_command(command)
        for option, label in choices.items():
            self.page.locator(".command-ghost").click()
            for text in (option, label):
                self.page.locator(".command-suggestion", has_text=_beginning(text)).first.click()
        self.press(self.page.locator("#send-message"))

    def upload(self, command: str, name: str, text: str) -> None:
        """Send a command whose one required option is a file."""
        self._begin_command(command)
        file: FilePayload = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator(".command-file-input").set_input_files(file)
        self.press(self.page.locator("#send-message"))

    def _begin_command(self, command: str) -> None:
        box = self.page.locator("#channel-composer-input")
        box.press_sequentially(command)
        self.page.locator("#command-picker-listbox [role=option]").first.wait_for()
        box.press("Enter")
        self.page.locator(".command-chip").wait_for()

    def tap(self, label: str) -> None:
        """The newest button whose label begins so, after any emoji."""
        self.press(self.messages.get_by_role("button", name=_beginning(label)).last)

    def choose(self, label: str) -> None:
        """The newest menu's option whose label begins so."""
        text = self.page.locator(".option-label", has_text=_beginning(label))
        menu = self.messages.locator(".preview-select").filter(has=text).last
        self.pick(menu, menu.get_by_role("option").filter(has=text).first)

    def follow_the_guide(self) -> Iterator[str]:
        """Do what each screen of Learn to play says, and give its text before doing so."""
        while named := _HINT.search(text := self.panels.last.inner_text()):
            yield text
            button = self.panels.last.get_by_role("button", name=named[1], exact=True)
            self.press(button) if button.count() else self.choose("👉")
            expect(self.panels.last).not_to_have_text(text, use_inner_text=True)

    def pick(self, menu: Locator, option: Locator) -> None:
        # The page closes an open menu when it redraws, as after a picture has loaded.
        for _ in range(5):
            if not option.is_visible():
                menu.get_by_role("combobox").click()
            self.page.wait_for_timeout(200)
        if menu.locator(".select-apply").count():
            option.click()
            option = menu.locator(".select-apply")
        self.press(option)

    def press(self, control: Locator) -> None:
        with self.page.expect_response(re.compile("/action")):
            control.click()
        self.settle()


def _beginning(label: str) -> re.Pattern[str]:
    return re.compile(rf"^\W*{re.escape(label)}")


@contextmanager
def demo_in_browser(viewport: ViewportSize = PHONE, scale: float = 1) -> Iterator[Demo]:
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            server.stdout.readline()
            url = server.stdout.readline().strip()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=_chromium(), args=_QUIET)
                page = browser.new_page(viewport=viewport, device_scale_factor=scale)
                page.set_default_timeout(60_000)
                page.goto(url)
                demo = Demo(page)
                demo.settle()
                yield demo
        finally:
            server.terminate()
