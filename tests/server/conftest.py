import pytest

from tests.server.harness import serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running


@pytest.fixture
def database(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture(scope="session")
def finished(site):
    """A finished game of Rübenratz between two devices that both contributed to the dice. Only read it."""
    host = site.table(seats=[{"kind": "human", "name": "Mia"}, "open"])
    host.post("entropy", entropy="0a0b")
    host.finish(host.stranger().join(name="Opa", entropy="ff"))
    return host
