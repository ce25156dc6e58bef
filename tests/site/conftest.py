import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness.chromium import FOR_SHORT_VISITS, find_chromium, launch_chromium
from tests.site.harness import SUB_PATH, FileServer, Probe, built_probe


@pytest.fixture(scope="session")
def folders(site_folder, tmp_path_factory):
    if not find_chromium():
        pytest.skip("Chromium is not on the PATH")
    return {SUB_PATH: site_folder, "/probe/": built_probe(tmp_path_factory.mktemp("probe"))}


@pytest.fixture(scope="module")
def files(folders):
    with FileServer(folders) as server:
        yield server


@pytest.fixture(scope="module")
def new_probe(files):
    with sync_playwright() as playwright, launch_chromium(playwright, *FOR_SHORT_VISITS) as browser:
        yield lambda: Probe(browser.new_page(), files)
