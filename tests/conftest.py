from collections import Counter
from contextlib import ExitStack, contextmanager

import pytest
from django.utils import translation
from hypothesis import settings

from tests.support.sites import Site, new_database

pytest_plugins = ["tests.support.phones"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped")


def pytest_itemcollected(item):
    fixtures = set(item.fixturenames)
    if fixtures & {"browser", "webkit"}:
        item.add_marker("browser")
        if not item.get_closest_marker("smoke"):
            item.add_marker("slow")
    if fixtures & {"db", "transactional_db", "site", "make_site"} or item.get_closest_marker(
        "django_db"
    ):
        item.add_marker("database")


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, which says how to get what is missing."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if reasons:
        terminalreporter.section("some tests did not run", yellow=True)
    for reason, count in sorted(reasons.items()):
        terminalreporter.line(f"{count} skipped: {reason}", yellow=True)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A request through Django's test client leaves its language active."""
    yield
    translation.deactivate()


@contextmanager
def _new_site(folder, env=None, **options):
    with new_database() as url:
        site = Site(folder, env={"DATABASE_URL": url, **(env or {})}, **options)
        try:
            yield site
        finally:
            site.kill()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real server that tests share."""
    with _new_site(tmp_path_factory.mktemp("site")) as shared:
        yield shared.start()


@pytest.fixture
def make_site(tmp_path_factory):
    """Makes this test's own `Site`, not yet started."""
    with ExitStack() as sites:
        yield lambda **options: sites.enter_context(
            _new_site(tmp_path_factory.mktemp("site"), **options)
        )


@pytest.fixture
def start_site(make_site):
    """Starts this test's own server. Takes `env`, `workers`, `args` and `command`."""
    return lambda **options: make_site(**options).start()
