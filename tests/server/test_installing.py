"""The package, installed into a clean environment away from the checkout.

TEST_PYTHONS lists more interpreters to try, one on each line.
"""

import io
import os
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from mejapop.server import layout
from tests.support.scorer import Scorer

pytestmark = pytest.mark.installs
OTHER_PYTHONS = os.environ.get("TEST_PYTHONS", "").splitlines()
GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def as_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def as_git_url(source):
    run(*GIT, "init", cwd=source)
    run(*GIT, "add", ".", cwd=source)
    run(*GIT, "commit", "--no-gpg-sign", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


def install(python, package, folder):
    source = folder / "source"
    unwanted = shutil.ignore_patterns(".git", ".venv", ".*cache", "__pycache__", "dist", "*.mo")
    shutil.copytree(layout.CHECKOUT, source, ignore=unwanted)
    run(python, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", package(source))
    shutil.rmtree(source)
    return folder / "venv/bin/mejapop"


def assert_static_files_are_served(http, page):
    paths = re.findall(r'"(/static/[^"#]+\.(?:css|js))"', page)
    assert paths
    responses = [http.get(path).raise_for_status() for path in paths]
    assert all("immutable" in response.headers["Cache-Control"] for response in responses)
    assert any("Content-Encoding" in response.headers for response in responses)


@pytest.mark.parametrize(
    ("python", "package"),
    [
        pytest.param(sys.executable, as_git_url, id="git"),
        pytest.param(sys.executable, as_wheel, id="wheel"),
        *[(python, as_wheel) for python in OTHER_PYTHONS],
    ],
)
def test_an_installed_copy_does_the_main_job_with_no_other_program(
    python, package, make_site, tmp_path
):
    bare = {"PATH": "", "PYTHONPATH": "", "DATABASE_URL": ""}
    site = make_site(command=[install(python, package, tmp_path)], env=bare)
    site.run("collectstatic", "--no-input", "--clear")  # A host's habit, which must do no harm.
    with Scorer(site.start().url) as scorer:
        http = scorer.http
        scorer.start().win(0, 1, 3)
        assert scorer.totals() == [16, -8, -4, -4]
        for path in ("/", scorer.path, "/admin/login/"):
            assert_static_files_are_served(http, http.get(path).raise_for_status().text)

        image = http.get(f"{scorer.path}image.png").raise_for_status()
        assert Image.open(io.BytesIO(image.content)).size == (1080, 1350)

        for language in ("ms", "zh-HK", "zh-CN"):
            missing = http.get("/no-such-page", headers={"Accept-Language": language})
            assert "There is nothing here" not in missing.text
        assert "There is nothing here" in http.get("/no-such-page").text
