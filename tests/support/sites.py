"""The real `mejapop` command, running as a subprocess on a loopback port."""

import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx

MEJAPOP = (sys.executable, "-m", "mejapop")
# Browsers treat localhost as secure. This name shows what phones on plain HTTP get.
PLAIN_HOST = "mejapop.test"
POSTGRESQL_URL = os.environ.get("TEST_DATABASE_URL", "")
SQLITE = {"DATABASE_URL": ""}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def children_of(pid):
    children = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # It has just ended.
            if stat.read_text().rpartition(")")[2].split()[1] == str(pid):
                children.append(int(stat.parent.name))
    return children


@contextmanager
def new_database():
    """The DATABASE_URL of an empty database, of the kind that this run of the tests is on."""
    if not POSTGRESQL_URL:
        yield ""
        return
    import psycopg

    name = f"site_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRESQL_URL, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(POSTGRESQL_URL)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Site:
    def __init__(self, folder, *, env=None, workers=1, args=(), command=MEJAPOP):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.plain_url = f"http://{PLAIN_HOST}:{self.port}"
        self.command = command
        self.args = ["--port", str(self.port), "--workers", str(workers), *args]
        self.env = {
            **os.environ,
            "MEJAPOP_DATA_DIR": str(self.folder / "data"),
            "MEJAPOP_ALLOWED_HOSTS": PLAIN_HOST,
            "MEJAPOP_RATE_LIMITS": "off",
            "DATABASE_URL": "",
            "PYTHONDONTWRITEBYTECODE": "",  # Or each of the many starts would compile the site.
            **(env or {}),
        }
        self.data_dir = Path(self.env["MEJAPOP_DATA_DIR"])
        self.process = None

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        """All that the server has printed, over all its starts."""
        return (self.folder / "server.log").read_text()

    def start(self):
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *self.args],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        with httpx.Client(verify=False, trust_env=False) as client:
            wait_until(lambda: self._is_up(client), "the server to start")
        return self

    def stop(self, how=signal.SIGTERM):
        """Ask the server to stop, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def kill(self):
        """SIGKILL the server and its workers."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            wait_until(lambda: not is_listening(self.port), "the workers to end")

    def restart(self):
        """Start again on the same port and data."""
        self.kill()
        return self.start()

    def run(self, *args, check=True, env=None, timeout=120):
        """Run `mejapop ARGS` on this site's data."""
        done = subprocess.run(
            [*self.command, *args],
            env={**self.env, **(env or {})},
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=timeout,
            check=False,
        )
        assert done.returncode == 0 or not check, done.stderr
        return done

    def shell(self, code):
        """Run Python on this site's database, with the models imported. Returns what it prints."""
        return self.run("shell", "--verbosity=0", "--command", code).stdout.strip()

    def _is_up(self, client):
        assert self.process.poll() is None, f"The server stopped:\n{self.log}"
        with suppress(httpx.TransportError):
            status = client.get(f"{self.url}/health").status_code
            assert status == 200, f"The server answers {status}:\n{self.log}"
            return True
        return False


def back_up(site, *args):
    return Path(site.run("backup", *args).stdout.strip())


def refusal(site, *args, **env):
    done = site.run(*args, env=env, check=False)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr
