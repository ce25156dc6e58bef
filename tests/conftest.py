"""Settings for every test."""

import os

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

# Numba checks no bounds unless asked. It reads this when it is first imported.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
# A board's first lesson is cut short, also in the servers and workers that the tests start.
os.environ["RATZ_LESSON_SECONDS"] = "0.1"
# The tests start Python hundreds of times, and each would compile Ratz's modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "ratz",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("ratz")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a test would be skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site_folder" in item.fixturenames:
            item.add_marker("site")


def _refuse_skip(config, report):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which --no-skips forbids: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _refuse_skip(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_skip(collector.config, (yield))


@pytest.fixture(autouse=True, scope="session")
def _private_data_folder(tmp_path_factory):
    """No test reads or writes the user's own games and trained bots."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RATZ_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The first worker that asks for the static site builds it for all."""
    from scripts.build_site.tools import BuildError, check_tools
    from tests.site.harness import built_site

    try:
        check_tools()
    except BuildError as error:
        pytest.skip(str(error))
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        return built_site(shared)


@pytest.fixture(scope="module")
def with_pig():
    """A third game, which nothing under src/ knows."""
    from ratz import games
    from tests.pig import SPEC

    games.register(SPEC)
    yield
    del games.CATALOGUE[SPEC.name]
