"""The first visit, the copy on the device, and its updates."""

import base64
import hashlib
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import SEATS, SNACK, Finger, play_in_page
from tests.browser.games.ratzzia.test_games import GAME
from tests.browser.games.ruebenratz.players import play_to_the_end
from tests.browser.harness.checks import screenshot
from tests.browser.harness.chromium import LAN_HOST
from tests.browser.harness.hosts import Table
from tests.browser.harness.site import ask_page
from tests.browser.harness.steps import button, link, table_id, take_offer
from tests.browser.harness.study import assert_well_made

READY = "Ready for offline use"


@pytest.fixture
def visit(open_page, files):
    return lambda route="", **options: open_page(route, url=files.url, service_workers="allow", **options)


def go(page, route):
    page.evaluate("(route) => { location.hash = route; }", route)


def eventually(page, condition):
    """`wait_for_function` would take a promise for a yes."""
    page.evaluate(f"async () => {{ while (!({condition})) await new Promise((r) => setTimeout(r, 50)); }}")


def test_the_home_page_works_while_a_rabbit_shows_the_engine_arriving(visit, files):
    allowed = threading.Event()
    files.tamper = lambda name, data: data if "interpreter" not in name or allowed.wait(300) else None
    page = visit()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", re.compile("^[1-4][0-9]$"))
    expect(page.get_by_text(READY)).to_have_count(0)
    assert_well_made(page, "site-first-visit")
    link(page, "Play Rübenratz").click()
    button(page, "Play").click()
    expect(page.locator(".site-starting").get_by_role("progressbar")).to_be_visible()
    assert_well_made(page, "site-starting")
    allowed.set()
    expect(page.locator(".turn")).to_have_text("Your turn")


def test_a_language_that_failed_on_the_first_visit_comes_with_the_copy(visit, files):
    files.tamper = lambda name, data: None if name.startswith("de-") else data
    page = visit(tolerate=["404"])
    button(page, "Settings").click()
    page.get_by_label("Language").select_option("de")
    expect(page.locator(".toast")).to_contain_text("not been downloaded yet")
    files.tamper = lambda _name, data: data
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_language_chosen_offline_comes_with_the_network_where_no_copy_can_be_kept(open_page):
    page = open_page(
        tolerate=["ERR_INTERNET_DISCONNECTED"],
        prepare=lambda page: page.add_init_script("delete Navigator.prototype.serviceWorker"),
    )
    button(page, "Settings").click()
    page.context.set_offline(True)
    page.get_by_label("Language").select_option("de")
    expect(page.locator(".toast").first).to_contain_text("not been downloaded yet")
    page.context.set_offline(False)
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_everything_works_once_the_file_server_has_stopped(visit, files, site):
    asked = []
    page = visit(
        has_touch=True,
        prepare=lambda page: page.context.on("request", lambda request: asked.append(request.url)),
    )
    expect(page.get_by_text(READY)).to_be_visible()
    screenshot(page, "site-ready")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    files.shutdown()
    files.server_close()

    # The first visit goes on without a reload, and `expert` needs a file that the engine hasn't opened yet.
    link(page, "Play Rübenratz").click()
    page.get_by_role("radio", name="Expert").check()
    button(page, "Play").click()
    play_to_the_end(page, lambda _: take_offer(page))
    finished = table_id(page)
    assert ask_page(page, "verify", id=finished)["verdict"] == "verified"

    page.goto(f"{files.url}?from=a-message#/review/{finished}")
    expect(page.locator(".verdict").first).to_be_visible()

    made = ask_page(
        page, "create", game="ratzzia", seats=SEATS, board=SNACK.read_text(), settings={"dice": "typed"}
    )
    go(page, f"#/t/{made['id']}")
    assert play_in_page(Finger(page), Table(site, made["id"], None), GAME)["winners"] == [0]

    for players in range(2, 6):
        seats = [{"kind": "human"}] + [{"kind": "bot", "level": "expert"}] * (players - 1)
        made = ask_page(page, "create", game="ratzzia", seats=seats, settings={"win_bar": True})
        assert ask_page(page, "readiness", id=made["id"])["waiting_for"] is None
        assert sum(ask_page(page, "chances", id=made["id"])["win_chances"]) == pytest.approx(1, abs=0.01)

    for route, heading in [
        ("#/rules/ratzzia", "How to play"),
        ("#/boards", "Your Ratzzia boards"),
        ("#/games", "Your games"),
    ]:
        go(page, route)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    go(page, "#/")
    button(page, "Settings").click()
    for language in ("ca", "de", "es", "fr", "it", "nl", "pt", "en"):
        page.get_by_role("dialog").locator("select").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".toast")).to_have_count(0)
    assert [url for url in asked if not url.startswith(files.url[:-1])] == []


def next_version(folder):
    """The files that differ in a build in which the page and one other file have changed."""

    def digest(data):
        return base64.b64encode(hashlib.sha256(data).digest())

    changed = {"worker.js": (folder / "worker.js").read_bytes()}
    for name in ("index.html", "font-licence.txt"):
        old = (folder / name).read_bytes()
        changed[name] = old[:-1] + b"!"
        changed["worker.js"] = changed["worker.js"].replace(digest(old), digest(changed[name]))
    return changed


def test_an_update_arrives_whole_and_waits_until_no_tab_is_in_a_game(visit, files, site_folder):
    def served_are_new():
        read = "(name) => fetch(name).then((response) => response.text())"
        return [page.evaluate(read, name).endswith("!") for name in ("./", "font-licence.txt")]

    page = visit()
    expect(page.get_by_text(READY)).to_be_visible()
    link(page, "Play Rübenratz").click()
    button(page, "Play").click()
    take_offer(page)
    page.evaluate("window.sameVisit = true")

    # The host is half-way through publishing.
    changed = next_version(site_folder)
    files.tamper = lambda name, data: data if name == "font-licence.txt" else changed.get(name, data)
    outcome = page.evaluate("""async () => {
        const { installing: next } = await (await navigator.serviceWorker.ready).update();
        return new Promise((done) => next.addEventListener("statechange", () => done(next.state)));
    }""")
    assert (outcome, served_are_new()) == ("redundant", [False, False])

    files.tamper = changed.get
    page.evaluate("dispatchEvent(new Event('online'))")
    eventually(page, "(await navigator.serviceWorker.ready).waiting")
    other = page.context.new_page()
    other.goto(files.url)
    expect(other.get_by_role("link", name="Continue Rübenratz")).to_be_visible()
    other.close()
    take_offer(page)
    assert (page.evaluate("window.sameVisit"), served_are_new()) == (True, [False, False])

    with page.expect_event("load"):
        go(page, "#/")
    expect(page.get_by_role("link", name="Continue Rübenratz")).to_be_visible()
    assert served_are_new() == [True, True]


@pytest.mark.parametrize(
    ("touches", "words"), [(5, "Add to Home Screen"), (0, "Add to Dock")], ids=["iPad", "Mac"]
)
def test_safari_is_told_how_to_keep_ratz(visit, files, touches, words):
    screen = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touches} }})"
    no_engine = "window.Worker = class { postMessage() {} terminate() {} }"
    page = visit(
        prepare=lambda page: page.add_init_script(f"navigator.standalone = false; {screen}; {no_engine}")
    )
    expect(page.locator(".site-status")).to_contain_text(words)


def test_an_address_that_gets_no_offline_copy_says_so_and_still_plays(open_page, files):
    page = open_page(url=files.url.replace("127.0.0.1", LAN_HOST))
    expect(page.get_by_text("Here Ratz needs a connection")).to_be_visible()
    link(page, "Play Rübenratz").click()
    button(page, "Play").click()
    take_offer(page)
