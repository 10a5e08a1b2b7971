"""The package, installed into a clean environment away from the checkout.

TEST_PYTHONS lists more interpreters to try, one on each line.
"""

import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from PIL import Image
from uv import find_uv_bin

from mejapop.server import paths
from tests.support.scorer import Scorer
from tests.support.sites import wait_until

pytestmark = [pytest.mark.installs, pytest.mark.slow]
OTHER_PYTHONS = os.environ.get("TEST_PYTHONS", "").splitlines()
GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_of_the_checkout(folder):
    made_here = (".git", ".venv", "node_modules", ".*cache", "__pycache__", "dist", "*.mo")
    ignore = shutil.ignore_patterns(*made_here)
    return shutil.copytree(paths.CHECKOUT, folder / "source", ignore=ignore)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = copy_of_the_checkout(folder)
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source)
    shutil.rmtree(source)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture
def download(tmp_path):
    return copy_of_the_checkout(tmp_path)


@pytest.fixture
def git_url(tmp_path):
    source = copy_of_the_checkout(tmp_path)
    run(*GIT, "init", cwd=source)
    run(*GIT, "add", ".", cwd=source)
    run(*GIT, "commit", "--no-gpg-sign", "--message=Copy", cwd=source)
    run(*GIT, "clone", "--bare", source, tmp_path / "mejapop.git")
    shutil.rmtree(source)
    return f"git+{(tmp_path / 'mejapop.git').as_uri()}"


def install(python, package, venv):
    run(python, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile", package)
    return venv / "bin/mejapop"


def assert_static_files_are_served(http, page):
    addresses = re.findall(r'"(/static/[^"#]+\.(?:css|js))"', page)
    assert addresses
    responses = [http.get(path).raise_for_status() for path in addresses]
    assert all("immutable" in response.headers["Cache-Control"] for response in responses)
    assert any("Content-Encoding" in response.headers for response in responses)


@pytest.mark.parametrize("python", [sys.executable, *OTHER_PYTHONS])
def test_an_installed_copy_does_the_main_job_with_no_other_program(
    python, wheel, make_site, tmp_path
):
    bare = {"PATH": "", "PYTHONPATH": "", "DATABASE_URL": ""}
    command = install(python, wheel, tmp_path / "venv")
    site = make_site(command=[command], env=bare)
    site.run("collectstatic", "--no-input", "--clear")  # A host's habit, which must do no harm.
    with Scorer(site.start().url) as scorer:
        http = scorer.http
        scorer.start().win(0, 1, 3)
        assert scorer.totals() == [16, -8, -4, -4]
        for path in ("/", scorer.path, "/admin/login/"):
            assert_static_files_are_served(http, http.get(path).raise_for_status().text)

        image = http.get(f"{scorer.path}image.png").raise_for_status()
        assert Image.open(io.BytesIO(image.content)).size == (1080, 1350)

        # A long import runs in a process that the server starts.
        file = http.get(f"{scorer.path}export.json").content + b" " * 2**21
        progress = http.post("/import", files={"file": file}).headers["Location"]
        group = wait_until(lambda: http.get(progress).headers.get("Location"), "the import")
        assert "1 session was already here" in http.get(group).text

        for language in ("ms", "zh-HK", "zh-CN"):
            missing = http.get("/no-such-page", headers={"Accept-Language": language})
            assert "There is nothing here" not in missing.text
        assert "There is nothing here" in http.get("/no-such-page").text


@pytest.mark.parametrize("source", ["download", "git_url", "wheel"])
def test_the_readmes_command_serves_phones(source, make_site, tmp_path, request):
    assert "\nuvx --from . mejapop --lan\n" in (paths.CHECKOUT / "README.md").read_text()
    copy = request.getfixturevalue(source)
    uvx = [Path(find_uv_bin()).with_name("uvx"), "--from", "." if source == "download" else copy]
    uv = {"UV_CACHE_DIR": str(tmp_path.parent / "uv"), "UV_PYTHON": sys.executable}
    bare = {"PYTHONPATH": "", "DATABASE_URL": "", "BROWSER": "true", "UV_SYSTEM_CERTS": "1"}
    site = make_site(command=[*uvx, "mejapop"], args=["--lan"], env=uv | bare)
    if source == "download":
        site.folder = copy
    site.run("--version")  # Builds and installs it, which may take longer than a start is given.
    with Scorer(site.start().url) as scorer:
        scorer.start().win(0, 1, 3)
        assert scorer.totals() == [16, -8, -4, -4]
        page = scorer.http.get(re.search(r"/wifi\?\S+", site.log)[0]).raise_for_status().text
        assert "If a phone cannot connect" in page
        assert_static_files_are_served(scorer.http, page)
    assert site.stop() == 0
    if source == "download":
        (copy / "templates/web/error.html").write_text("A newer download")
        site.run("--version")
        assert httpx.get(f"{site.start().url}/no-such-page").text == "A newer download"
