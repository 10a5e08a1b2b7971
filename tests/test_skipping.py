"""What someone is told who lacks a program that some tests need."""

import os
import subprocess
import sys

import pytest

from mejapop.server import paths

NEED_PROGRAMS = ["tests/web/test_taps.py", "tests/web/webkit"]


def run_without_programs(empty, *options):
    env = {"PATH": str(empty), "PLAYWRIGHT_BROWSERS_PATH": str(empty), "TEST_DATABASE_URL": ""}
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--quiet", *options],
        cwd=paths.CHECKOUT,
        env=os.environ | env,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.slow
def test_a_run_ends_by_saying_what_was_skipped_and_how_to_get_it(tmp_path):
    done = run_without_programs(tmp_path, "--numprocesses=1", *NEED_PROGRAMS)
    chromium, webkit, _total = done.stdout.splitlines()[-3:]
    assert "skipped: Chromium is missing" in chromium
    assert "playwright install" in chromium
    assert "apt install webkit2gtk-driver" in webkit
    assert done.returncode == 0


@pytest.mark.slow
def test_with_no_skips_a_missing_program_fails_the_run(tmp_path):
    done = run_without_programs(tmp_path, "--no-skips", "tests/web/webkit")
    assert "WebKit is missing" in done.stdout
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
