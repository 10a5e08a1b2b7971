import pytest

from tests.web.live.hosts import Host


@pytest.fixture
def host(site):
    with Host(site.url) as host:
        yield host.start()
