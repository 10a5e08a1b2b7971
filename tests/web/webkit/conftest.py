"""WebKitGTK, the nearest thing to an iPhone's Safari that Linux runs, on a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.web.webkit.phone import WebKitPhone

NO_WEBKIT = "WebKit is missing. To get it on Debian: sudo apt install webkit2gtk-driver xvfb"
SIZE = (390, 664)
# Otherwise the toolbar keeps the window 447 px wide.
NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; }"


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _fit(driver):
    driver.set_window_size(*SIZE)
    toolbar = SIZE[1] - driver.execute_script("return innerHeight")
    driver.set_window_size(SIZE[0], SIZE[1] + toolbar)


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    """A phone-sized WebKit. A script error in it fails the test."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip(NO_WEBKIT)
    (tmp_path / "gtk-3.0").mkdir()
    (tmp_path / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with _display() as display:
        folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "CACHE", "DATA")}
        env = {"PATH": os.environ["PATH"], "DISPLAY": display, "LANG": "C.UTF-8", **folders}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=env)) as driver:
            _fit(driver)
            phone = WebKitPhone(driver)
            yield phone
            assert phone.errors() == []
