"""Browser tests drive the built page (`npm run build` in web/) in the system's Chromium.

A test runs against the server, unless it asks for `site` or is marked `both_hosts`. Each page of the site
starts Python, so only one test of each flow has that mark. `-m "not site"` leaves the static site out.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness.chromium import (
    FOR_SHORT_VISITS,
    TABLET,
    find_chromium,
    launch_chromium,
    storage_state,
)
from tests.browser.harness.hosts import Server
from tests.browser.harness.site import Site
from tests.site.harness import SUB_PATH, FileServer

PATIENCE_MS = 60_000
QUIET_AND_QUICK = {"speed": "instant", "sound": False, "speech": False}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def _chromium_found():
    if not find_chromium():
        pytest.skip("Chromium is not on the PATH")


@pytest.fixture(scope="session")
def server(_chromium_found, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def site(_chromium_found, site_folder):
    with FileServer({SUB_PATH: site_folder}) as files, Site(files.origin + SUB_PATH) as running:
        yield running


# Not for the whole session, or pytest would run all modules for one host first, each with its own browser.
@pytest.fixture(scope="module")
def host(request):
    return request.getfixturevalue(request.param)


def pytest_generate_tests(metafunc):
    asked = set(metafunc.fixturenames)
    if "host" not in asked:
        return
    server, site = pytest.param("server"), pytest.param("site", marks=pytest.mark.site)
    if metafunc.definition.get_closest_marker("both_hosts"):
        hosts = [server, site]
    else:
        hosts = [site] if "site" in asked and "server" not in asked else [server]
    metafunc.parametrize("host", hosts, indirect=True)


# Not for the whole session: Playwright occupies this thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser(_chromium_found):
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright, *FOR_SHORT_VISITS)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, host):
    """Opens the page on a device of its own, and fails the test if anything goes wrong in that page.

    `route` is a hash such as "#/games". With `table`, the device holds its token and the route defaults to
    that table. `tolerate` lists parts of console errors that the test provokes. `prepare` is called with
    the page before it loads. Further options, such as `has_touch`, go to Playwright's `new_context`.
    """
    contexts = []
    problems = []

    def open_page(
        route="", *, table=None, size=TABLET, settings=None, url=None, tolerate=(), prepare=None, **options
    ):
        url = url or (table.host if table else host).url
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
        token = table.token if table else host.token_for(route)
        stored = storage_state(origin, settings=QUIET_AND_QUICK | (settings or {}), token=token)
        stored["origins"][0] |= host.stored_for(token)
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "locale": "en-GB",
            # Without a graphics card, drawing motion costs more than the rest of a test.
            "reduced_motion": "reduce",
            "service_workers": "block",
            "storage_state": stored,
        }
        contexts.append(browser.new_context(**defaults | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)

        # Chromium also reports failed requests and breaches of the Content-Security-Policy here.
        def note(message):
            if message.type == "error" and not any(part in message.text for part in tolerate):
                problems.append(f"{message.text} ({message.location['url']})")

        page.on("console", note)
        page.on("pageerror", lambda error: problems.append(error.stack or str(error)))
        host.attach(page, token)
        if prepare:
            prepare(page)
        page.goto(url + (route or (f"#/t/{table.id}" if table else "")))
        return page

    yield open_page
    found = list(problems)
    for context in contexts:
        context.close()
    assert not found, "\n".join(found)
