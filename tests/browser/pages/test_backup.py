"""All that a device keeps is in its backup. The details are tested without a browser."""

import json

import pytest
from playwright.sync_api import expect

from ratz.core.record.writing import format_record
from tests.browser.harness.checks import settle
from tests.browser.harness.site import device_contents
from tests.browser.harness.steps import button, link
from tests.browser.harness.study import assert_well_made, download, played_game, upload
from tests.samples import DATA

SAMPLES = DATA / "browser"
KEEP_A_FILE = """() => new Promise((kept) => {
    indexedDB.open("ratz").onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction("files", "readwrite").objectStore("files");
        store.put({ name: "bots/0123abcd-2p-goal25.npz", data: "AAEC/w==" }).onsuccess = () => kept();
        database.close();
    };
})"""
NOTHING_STORED = {"cookies": [], "origins": []}


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore a backup").click()
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": content})


@pytest.mark.both_hosts
def test_a_whole_device_is_the_same_after_a_backup_and_a_restore(open_page, host):
    page = open_page("#/new/ruebenratz", settings={"tutor": True})
    page.get_by_role("textbox").first.fill("Zoë 🐀")
    button(page, "Play").click()
    settle(page)
    page.goto(f"{host.url}#/learn/ruebenratz")
    page.wait_for_selector(".tutorial")
    page.goto(f"{host.url}#/games")
    for seed in (1, 2):
        game = played_game("ruebenratz", ["random", "random"], seed, carrots=5)
        upload(page, "game.ratz", format_record(game.to_record()).encode())
        expect(page.locator(".saved-game")).to_have_count(seed + 1)
    link(page, "Progress").click()
    expect(page.get_by_role("heading", name="The latest 2 games")).to_be_visible()
    link(page, "Back").click()
    button(page.locator(".saved-game").last, "Delete").click()
    expect(page.locator(".removed")).to_contain_text("its figures stay in Progress")
    items = {
        "ratz.boards": (SAMPLES / "boards-1.json").read_text(),
        "ratz.later": '{"version":7,"data":[1,2]}',
    }
    page.evaluate("(items) => void Object.assign(localStorage, items)", items)
    if device_contents(page)["stores"]:
        page.evaluate(KEEP_A_FILE)
    backup, before = download(page, "Save a backup").read_bytes(), device_contents(page)
    assert all(before["stores"].values()), "Put something into each store, so that it is compared."
    assert {"ratz.dice", "ratz.seats", "ratz.guided", "ratz.progress"} < before["items"].keys()
    page.close()

    erased = open_page("#/games", storage_state=NOTHING_STORED)
    restore(erased, backup)
    expect(erased.get_by_role("status").get_by_text("2 games and 1 board.")).to_be_visible()
    expect(erased.locator(".saved-game")).to_have_count(2)
    assert device_contents(erased) == before
    upload(erased, "backup.json", backup)
    expect(erased.get_by_text("already has everything")).to_be_visible()
    assert device_contents(erased) == before


def test_what_is_sound_is_restored_and_the_rest_is_named(site, open_page):
    sample = (SAMPLES / "backup-1.json").read_bytes()
    page = open_page("#/games")
    restore(page, b'{"format": "other"}')
    expect(page.get_by_role("alert")).to_contain_text("neither a backup of Ratz nor a game record")
    restore(page, sample.replace(b"hop cw", b"hop cv", 1))
    expect(page.get_by_text("1 game and 1 board.")).to_be_visible()
    expect(page.locator(".backup-damaged li")).to_contain_text(["Rübenratz · "])
    assert_well_made(page, "backup-damaged")
    restore(page, (SAMPLES / "backup-2.json").read_bytes())
    expect(page.get_by_text("progress, players and settings are here too")).to_be_visible()
    restore(page, sample)
    expect(page.get_by_text("1 game and 0 boards.")).to_be_visible()
    assert_well_made(page, "backup-restored")


def test_a_browser_that_has_played_since_gets_its_old_seats_and_keeps_its_new_ones(server, open_page):
    old = server.table("ruebenratz", ["human", "open"])
    opponent = old.join()
    backup = download(open_page("#/games", table=old), "Save a backup").read_bytes()
    new = server.table("ratzzia")
    page = open_page("#/games", table=new)
    restore(page, backup)
    expect(page.locator(".saved-game")).to_have_count(2)
    assert json.loads(page.evaluate("localStorage['ratz.token']"))["data"] == old.token
    assert server.call("state", old.token, id=new.id)["you"]["seats"] == [0, 1]

    page = open_page("#/games", table=opponent)
    restore(page, backup)
    expect(page.get_by_text("somebody you have played against")).to_be_visible()
    assert opponent.state()["you"]["seats"] == [1]
    restore(page, (SAMPLES / "backup-1.json").read_bytes())
    expect(page.get_by_text("2 games were left out")).to_be_visible()
    assert_well_made(page, "backup-served")
