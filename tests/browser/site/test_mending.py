"""Whatever the connection and the browser do, the site goes on by itself, or offers a button that works."""

import random
import threading
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import assert_accessible, screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.site import ask_page
from tests.browser.harness.steps import button, link, shown_seq, table_id, take_offer
from tests.site.harness import SUB_PATH
from tests.site.next_build import rebuilt
from tests.site.poor_host import WAYS, PoorHost

READY = "Ready for offline use"
STALLED = "The download has stopped"
UNLOADED = "Ratz has not finished loading"
NOISE = ["Failed to load", "integrity", "MIME type", "bad HTTP response", "fetching the script"]
# The page's long waits pass twenty times as fast.
HURRIED = """{
    const { setTimeout } = window;
    window.setTimeout = (act, ms, ...rest) => setTimeout(act, ms >= 1000 ? ms / 20 : ms, ...rest);
}"""
EMPTY_THE_COPY = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


@pytest.fixture
def files(site_folder):
    with PoorHost({SUB_PATH: site_folder}) as server:
        server.url = server.origin + SUB_PATH
        yield server


@pytest.fixture
def visit(open_page, files):
    def visit(route="", service_workers="allow", **options):
        def hurry(page):
            page.add_init_script(HURRIED)
            page.goto = lambda url, goto=page.goto: goto(url, wait_until="commit")

        return open_page(
            route, url=files.url, service_workers=service_workers, tolerate=NOISE, prepare=hurry, **options
        )

    return visit


def breaking(files, way, *prefixes):
    files.fault = lambda name, _: way if name.startswith(prefixes or "") else None


def mend(files):
    breaking(files, None)


def start_a_game(page):
    link(page, "Play Rübenratz").click()
    button(page, "Play").click()
    take_offer(page)


def is_drawn(page):
    expect(link(page, "Play Rübenratz")).to_be_visible()
    page.wait_for_function("() => getComputedStyle(document.body).getPropertyValue('--paper')")
    expect(page.locator(".unloaded")).to_be_hidden()


def test_a_first_visit_outlasts_each_way_of_breaking_each_file(visit, files, site_folder):
    """The browser's own requests for the page's first files are the next test's."""
    seeded = random.Random(19)
    names = sorted(path.name for path in site_folder.rglob("[!.]*") if path.is_file())
    to_come = {name: seeded.sample(WAYS, len(WAYS)) for name in names}
    # Scripts that the browser fetches itself have no hash to go by, so each breaks in the other ways again.
    for_scripts = defaultdict(lambda: seeded.sample(WAYS[:-1], len(WAYS) - 1))

    def fault(name, request):
        if "Ratz-Download" in request.headers:
            ways = to_come[name]
        else:
            ways = for_scripts[name] if name.startswith(("worker", "pyodide", "runtime")) else []
        return ways.pop() if ways else None

    files.fault, files.silence_seconds = fault, 5
    page = visit()
    expect(page.get_by_text(READY)).to_be_visible(timeout=300_000)
    assert [name for name, ways in to_come.items() if ways] == ["worker.js"]  # It is not in the copy.
    assert len(for_scripts) == 4
    assert any(name.startswith("interpreter") for name, _ in files.ranges)

    breaking(files, "dropped")
    page.reload()
    start_a_game(page)
    button(page, "Hint").click()
    expect(page.locator(".hint-panel strong")).to_be_visible()


@pytest.mark.parametrize("ending", [".js", ".css"])
def test_a_page_whose_script_or_styles_broke_loads_again(visit, files, ending):
    def fault(name, request):
        is_own = request.headers["Sec-Fetch-Dest"] != "empty"
        if name.startswith("index-") and name.endswith(ending):
            return ways.pop() if ways and is_own else None
        return "missing" if name.startswith("worker") else None  # The engine would only cost time.

    ways = random.Random(ending).sample(WAYS, len(WAYS))
    files.fault = fault
    page = visit(service_workers="block")
    while ways:
        page.wait_for_timeout(100)
    is_drawn(page)


@pytest.mark.parametrize("way", ["dropped", "silent"])
def test_with_no_script_or_styles_the_page_says_so_and_goes_on(visit, files, way):
    breaking(files, way, "index-", "too-old")
    page = visit(locale="de-AT")
    expect(page.get_by_text("Ratz ist noch nicht fertig geladen")).to_be_visible()
    mend(files)
    expect(page.get_by_role("link", name="Rübenratz spielen")).to_be_visible()


def test_styles_that_are_only_slow_are_used_when_they_come(visit, files):
    arrived = threading.Event()
    files.tamper = lambda name, data: data if not name.endswith(".css") or arrived.wait(300) else None
    breaking(files, "missing", "worker")
    page = visit()
    expect(page.get_by_text(UNLOADED)).to_be_visible()
    files.fault = lambda name, _: (
        "missing" if name.startswith(("worker", "index.html")) else None
    )  # No reload.
    arrived.set()
    is_drawn(page)


def test_with_nothing_but_the_html_a_link_loads_the_page(visit, files):
    files.fault = lambda name, _: None if name == "index.html" else "dropped"
    page = visit()
    expect(page.get_by_text(UNLOADED)).to_be_visible()
    mend(files)
    link(page, "Try again").click()
    is_drawn(page)


def test_a_new_build_in_mid_visit_is_taken_up(visit, files, site_folder, tmp_path):
    breaking(files, "dropped", "packages")
    page = visit(size=PHONE)
    expect(page.get_by_text(STALLED)).to_be_visible()
    expect(button(page, "Try again")).to_be_visible()
    screenshot(page, "site-first-visit-stalled")
    assert_accessible(page)

    files.folders[SUB_PATH] = rebuilt(site_folder, tmp_path / "next")
    mend(files)
    expect(page.get_by_text(READY)).to_be_visible()
    start_a_game(page)


def test_an_emptied_copy_is_noticed_and_refilled_even_from_a_new_build(visit, files, site_folder, tmp_path):
    page = visit()
    expect(page.get_by_text(READY)).to_be_visible()
    breaking(files, "dropped")
    page.evaluate(EMPTY_THE_COPY)
    expect(page.get_by_text(STALLED)).to_be_visible()
    expect(page.get_by_text(READY)).to_have_count(0)
    mend(files)
    expect(page.get_by_text(READY)).to_be_visible()

    breaking(files, "dropped")
    page.evaluate(EMPTY_THE_COPY)
    page.reload()
    expect(page.get_by_text(UNLOADED)).to_be_visible()
    screenshot(page, "site-no-copy")
    files.folders[SUB_PATH] = rebuilt(site_folder, tmp_path / "next")
    mend(files)
    expect(page.get_by_text(READY)).to_be_visible()

    files.shutdown()
    files.server_close()
    page.goto(files.url[:-1])
    start_a_game(page)


def test_play_goes_on_while_a_hint_and_the_tutor_wait_for_their_file(visit, files):
    breaking(files, "silent", "two_players")
    page = visit(settings={"tutor": True}, service_workers="block")
    link(page, "Play Rübenratz").click()
    button(page, "Play").click()
    button(page, "Hint").click()
    expect(page.locator(".table-notice")).to_contain_text("Hints and strong bots")
    screenshot(page, "site-late-file")
    seq = shown_seq(page)
    take_offer(page)
    settle(page, seq + 1)

    page.evaluate("(id) => { window.review = askEngine('review', { id }); }", table_id(page))
    mend(files)
    assert '"exact":true' in page.evaluate("review")
    expect(page.locator(".table-notice")).to_have_count(0)
    assert ask_page(page, "hint", id=table_id(page))["exact"]


def test_a_page_that_has_not_arrived_is_not_swapped_for_the_browsers_error(visit, files):
    page = visit(service_workers="block")
    is_drawn(page)
    files.fault = lambda name, _: "silent" if name.startswith("games-") else "dropped"
    link(page, "Your games").click()
    expect(page.get_by_role("alert")).to_contain_text("not been downloaded yet")
    with page.expect_event("requestfailed"):
        button(page, "Try again").click()
    expect(page.get_by_role("alert")).to_be_visible()
    mend(files)
    expect(page.get_by_text("will wait for you here")).to_be_visible()
