"""The demo in a real Chromium, used by keyboard and mouse."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"width": 390, "height": 844}
_PRIVATE = "Only you can see this"
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
# Chromium would otherwise call home.
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def _chromium():
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert found, "Install Chromium, or set CHROMIUM to a browser's path."
    return found


class Demo:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article.channel-message")

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @property
    def panels(self):
        return self.messages.filter(has_text=_PRIVATE)

    @property
    def posts(self):
        return self.messages.filter(has_not_text=_PRIVATE)

    def become(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def slash(self, command):
        box = self.page.locator("#channel-composer-input")
        box.press_sequentially(command)
        self.page.locator("#command-picker-listbox [role=option]").first.wait_for()
        box.press("Enter")
        self.page.locator(".command-chip").wait_for()
        self._act(self.page.locator("#send-message"))

    def tap(self, label):
        """The newest button whose label begins so, after any emoji."""
        self._act(self.messages.get_by_role("button", name=_beginning(label)).last)

    def choose(self, label):
        """The newest menu's option whose label begins so."""
        text = self.page.locator(".option-label", has_text=_beginning(label))
        menu = self.messages.locator(".preview-select").filter(has=text).last
        option = menu.get_by_role("option").filter(has=text).first
        # The page closes an open menu when it redraws, as after a picture has loaded.
        for _ in range(5):
            if not option.is_visible():
                menu.get_by_role("combobox").click()
            self.page.wait_for_timeout(200)
        if menu.locator(".select-apply").count():
            option.click()
            option = menu.locator(".select-apply")
        self._act(option)

    def _act(self, control):
        with self.page.expect_response(re.compile("/action")):
            control.click()
        self.settle()


def _beginning(label):
    return re.compile(rf"^\W*{re.escape(label)}")


@contextmanager
def demo_in_browser(viewport=PHONE, scale=1):
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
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
