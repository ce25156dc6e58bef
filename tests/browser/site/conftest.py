import pytest

from tests.site.harness import SUB_PATH, FileServer


@pytest.fixture(autouse=True)
def _site_only(site):
    """Asking for `site` keeps these tests from running against the server."""


@pytest.fixture
def files(site_folder):
    """A static host of the test's own, to spoil or to stop."""
    with FileServer({SUB_PATH: site_folder}) as server:
        server.url = server.origin + SUB_PATH
        yield server
