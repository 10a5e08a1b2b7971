"""The Dockerfile and the manual's systemd unit, as far as they can be checked without running."""

import json
import re
import subprocess
import sys

from mejapop.server import paths
from tests.support.sites import free_port

DOCKERFILE = (paths.CHECKOUT / "Dockerfile").read_text()


def instructions(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)


def test_the_image_keeps_its_data_in_one_volume_and_does_not_run_as_root():
    (volume,), (user,) = instructions("VOLUME"), instructions("USER")
    assert f"MEJAPOP_DATA_DIR={volume}" in instructions("ENV")
    assert user not in ("root", "0")
    assert any(f"-o {user}" in step and step.endswith(volume) for step in instructions("RUN"))


def test_the_images_health_check_passes_only_while_the_site_answers(site):
    (check,) = instructions("HEALTHCHECK")
    _python, flag, code = json.loads(check.partition("CMD ")[2])

    def status(code):
        command = [sys.executable, flag, code]
        return subprocess.run(command, capture_output=True, check=False).returncode

    ours = code.replace("8000", str(site.port))
    assert status(ours) == 0
    assert status(ours.replace("/health", "/no-such-page")) == 1
    assert status(code.replace("8000", str(free_port()))) == 1


def test_the_unit_waits_for_postgresql_and_never_gives_up():
    manual = (paths.CHECKOUT / "docs/hosting.md").read_text()
    unit = dict(re.findall(r"^(\w+)=(.*)", manual, re.MULTILINE))
    assert "postgresql.service" in unit["After"].split()
    # By default systemd gives up after five starts in ten seconds.
    assert (unit["Restart"], int(unit["RestartSec"]) * 5 > 10) == ("on-failure", True)
