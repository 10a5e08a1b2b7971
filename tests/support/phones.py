"""Chromium, and phones that run in it."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.sites import PLAIN_HOST

# The headless shell is the same engine with no window around it, and takes half the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
NO_CHROMIUM = (
    "Chromium is missing. To get it: .venv/bin/playwright install --with-deps --only-shell chromium"
)
HOSTS = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
FLAGS = [
    f"--host-resolver-rules={HOSTS}",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
# Playwright waits for whatever moves before it taps, so phones ask for less motion.
PHONE = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


def launch_chromium(playwright):
    """The one on the PATH, or else the one that Playwright has downloaded."""
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return playwright.chromium.launch(executable_path=on_path, args=FLAGS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        # Playwright keeps an event loop running, which Django mistakes for async code.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        try:
            chromium = launch_chromium(playwright)
        except Error as error:
            if "Executable doesn't exist" in error.message:
                pytest.skip(NO_CHROMIUM)
            raise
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
            **PHONE | options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error.stack or str(event.error)))
        context.on("console", note_violation)
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert not faults
