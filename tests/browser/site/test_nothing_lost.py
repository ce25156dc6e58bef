"""Games outlast closed tabs, second tabs, dead workers and storage that says no."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import typed_table
from tests.browser.harness.checks import screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.site import OVERHEAR_ENGINE, Refused, ask_page, close_while_playing, indexed_db
from tests.browser.harness.steps import button, link, shown_seq, table_id, take_offer
from tests.samples import DATA

# All wait behind an upgrade that is blocked. `release` lets it go on, and it then gives up.
HOLD_THE_DATABASE = """() => new Promise((held) => {
    indexedDB.open("ratz").onsuccess = ({ target: blocker }) => {
        window.release = () => blocker.result.close();
        const upgrade = indexedDB.open("ratz", 99);
        upgrade.onblocked = () => held();
        upgrade.onupgradeneeded = () => upgrade.transaction.abort();
        upgrade.onerror = (event) => event.preventDefault();
    };
})"""
# For 30 s Chromium goes by the free space that it last saw, unless a write needs more than that.
WRITE_TOO_MUCH = """(bytes) => new Promise((ended) => {
    const opening = indexedDB.open("ratz");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("files", "readwrite");
        writing.objectStore("files").put({ name: "large", data: new Blob([new Uint8Array(bytes)]) });
        writing.oncomplete = writing.onabort = () => ended(writing.error?.name);
        opening.result.close();
    };
})"""


def second_tab(page):
    other = page.context.new_page()
    other.add_init_script(OVERHEAR_ENGINE)
    other.goto(page.url)
    return other


def in_the_worker(files, code):
    """Has the engine's worker run `code` first."""
    files.tamper = lambda name, data: code.encode() + data if name.startswith("worker-") else data


def test_a_move_is_shown_only_once_it_is_stored(site, open_page):
    page = open_page(table=typed_table(site))
    seq = shown_seq(page)
    page.evaluate(HOLD_THE_DATABASE)
    button(page, "Throw one die").click()
    page.wait_for_timeout(1500)
    assert page.locator(".table").get_attribute("data-seq") == str(seq)
    page.evaluate("release()")
    settle(page, seq + 1)


def test_a_tab_closed_at_any_moment_keeps_every_shown_move_and_the_dice_to_come(site, open_page):
    table = site.table("ruebenratz", ["human"] * 4)
    table.call("contribute", entropy="c0ffee")
    assert close_while_playing(open_page(table=table), table.id, 3, random.Random(1)) > 0


def test_two_tabs_see_each_other_and_cannot_fork_a_game(site, open_page):
    table = typed_table(site)
    page = open_page(table=table)
    other = second_tab(page)
    seq = shown_seq(other)
    settle(page, seq)

    # Both decide before either can store.
    page.evaluate(HOLD_THE_DATABASE)
    button(page, "Throw one die").click()
    button(other, "Throw two dice").click()
    page.evaluate("release()")
    for tab in (page, other):
        settle(tab, seq + 1)
        expect(tab.locator(".toast")).to_have_count(0)
    here, there = (ask_page(tab, "state", id=table.id)["history"][2:] for tab in (page, other))
    assert here == there in (["throw 1"], ["throw 2"])

    button(other, "Undo").click()
    settle(page, seq + 2)
    ask_page(other, "leave", id=table.id)
    expect(page.get_by_role("alert")).to_contain_text("This table does not exist")


def test_a_full_device_says_so_and_the_game_goes_on_when_there_is_room(site, open_page):
    origin = site.url.removesuffix("/family/ratz/")
    page = open_page("icon.svg", tolerate=["404"])  # An image has no icon of its own.
    browser = page.context.new_cdp_session(page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 30_000_000})
    page.goto(f"{site.url}#/new/ruebenratz")
    button(page, "Play").click()
    seq = shown_seq(page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    assert page.evaluate(WRITE_TOO_MUCH, 40_000_000) == "QuotaExceededError"
    take_offer(page)
    expect(page.locator(".toast")).to_contain_text("This device is full")
    assert ask_page(page, "state", id=table_id(page))["seq"] == shown_seq(page) == seq
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    take_offer(page)
    settle(page, seq + 1)


def test_forbidden_storage_is_explained(open_page, files):
    in_the_worker(files, "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };")
    page = open_page(url=files.url)
    expect(page.get_by_role("alert")).to_contain_text("does not let Ratz save games")
    screenshot(page, "site-forbidden")
    link(page, "Learn Rübenratz by playing").click()
    expect(page.get_by_role("alert")).to_contain_text("does not let Ratz save games")


def test_storage_of_the_first_format_opens_and_a_later_one_is_left_alone(site, open_page):
    sample = json.loads((DATA / "browser" / "indexeddb-1.json").read_bytes())
    origin = {"origin": site.url.removesuffix("/family/ratz/"), "localStorage": []}
    stored = {"cookies": [], "origins": [origin | {"indexedDB": indexed_db(**sample)}]}
    page = open_page("#/games", storage_state=stored)
    expect(page.locator(".saved-game")).to_have_count(2)
    for entry in sample["tables"]:
        state = ask_page(page, "state", id=entry["id"])
        assert [len(state["history"]), state["to_move"], state["scores"]] == json.loads(entry["standing"])[:3]

    page.evaluate("new Promise((done) => { indexedDB.open('ratz', 99).onsuccess = done; })")
    with pytest.raises(Refused) as caught:
        ask_page(page, "list")
    assert (caught.value.code, caught.value.params) == ("storage", {"reason": "newer"})


def test_persistent_storage_is_asked_for_with_the_first_game(open_page):
    spy = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0;"
    page = open_page("#/new/ruebenratz", prepare=lambda page: page.add_init_script(spy))
    expect(button(page, "Play")).to_be_visible()
    assert page.evaluate("asked") == 0
    button(page, "Play").click()
    page.wait_for_function("() => asked === 1")


def test_a_worker_that_dies_is_replaced_and_the_game_goes_on(site, open_page):
    table = site.table("ruebenratz")
    page = open_page(table=table)
    take_offer(page)
    settle(page, 2)
    before = table.state()["history"]
    page.evaluate("engines[0].terminate()")
    take_offer(page)
    settle(page, 3)
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('out of memory'); })")
    page.wait_for_function("() => engines.length === 3")
    take_offer(page)
    settle(page, 4)
    assert table.state()["history"][: len(before)] == before


NO_SIMD = "WebAssembly.validate = () => false;"
NO_MEMORY = """{
    const { compile } = WebAssembly;
    WebAssembly.compile = (code) => code.byteLength > 1e6 ? Promise.reject(new RangeError()) : compile(code);
}"""


@pytest.mark.parametrize(
    ("fault", "words"),
    [(NO_SIMD, "This browser is too old"), (NO_MEMORY, "could not start")],
    ids=["old", "memory"],
)
def test_an_engine_that_cannot_start_says_so_and_can_be_tried_again(open_page, files, fault, words):
    in_the_worker(files, fault)
    page = open_page("#/games", url=files.url)
    expect(page.get_by_role("alert")).to_contain_text(words)
    screenshot(page, "site-no-engine")
    in_the_worker(files, "")
    button(page, "Try again").click()
    expect(page.get_by_text("will wait for you here")).to_be_visible()


def test_a_table_whose_engine_has_stopped_has_a_button_that_starts_it(open_page, files):
    page = open_page("#/new/ruebenratz", url=files.url, size=PHONE)
    button(page, "Play").click()
    seq = shown_seq(page)
    in_the_worker(files, NO_SIMD)
    page.evaluate("engines[0].terminate()")
    expect(page.locator(".table-notice")).to_contain_text("Ratz has stopped")
    screenshot(page, "site-stopped")
    in_the_worker(files, "")
    button(page, "Try again").click()
    expect(page.locator(".table-notice")).to_have_count(0)
    take_offer(page)
    settle(page, seq + 1)
