"""Chromium, and phones that run in it."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.sites import PLAIN_HOST

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
HOSTS = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
FLAGS = [
    f"--host-resolver-rules={HOSTS}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]


def _find_chromium(playwright):
    if on_path := next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None):
        return on_path
    downloaded = Path(playwright.chromium.executable_path)
    if not downloaded.exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, capture_output=True, timeout=300, check=False)
    if not downloaded.exists():
        pytest.skip("Chromium is not on the PATH, and Playwright could not download it.")
    return downloaded


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        # Playwright keeps an event loop running, which Django mistakes for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        try:
            chromium = playwright.chromium.launch(
                executable_path=_find_chromium(playwright), args=FLAGS
            )
        except Error as error:
            pytest.skip(f"Chromium did not start: {error.message}")
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser):
    """Opens a page on a new phone. A script error or a CSP violation on it fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_phone(locale="en-GB", color_scheme="light", size=(390, 664), **options):
        context = browser.new_context(
            locale=locale,
            color_scheme=color_scheme,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": True, "is_mobile": True, **options},
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda event: faults.append(event.error.stack or str(event.error)))
        context.on("console", note_violation)
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert not faults
