"""From the set-up to a board of one's own, and from there to another device."""

from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ratz.core.record.writing import format_record
from ratz.games.ratzzia.board import load_board
from tests.browser.harness.checks import screenshot
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button, link, table_id
from tests.browser.harness.study import assert_well_made, download, upload
from tests.games.ratzzia.test_stuck_games import TWO_DICE, stored_game
from tests.samples import DATA, TRIAL

SAMPLE = (DATA / "browser" / "board-link-1.txt").read_text().strip()
QR_READER = Path(__file__).parents[4] / "web" / "node_modules" / "jsqr" / "dist" / "jsQR.js"
READ_PICTURE = """async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height)?.data;
}"""


def chosen_board(page):
    return page.locator(".board-picker option:checked")


def test_the_names_and_the_board_are_kept(open_page):
    page = open_page("#/new/ratzzia", size=PHONE)
    page.get_by_label("Name (optional)").fill("Mia")
    expect(link(page, "I own the box")).to_be_in_viewport()
    assert_well_made(page, "setup-ratzzia", full_page=False)
    link(page, "I own the box").click()
    link(page, "Back").click()
    link(page, "I own the box").click()
    button(page, "New board").click()
    button(page, "Play now").click()
    expect(page.get_by_label("Name (optional)")).to_have_value("Mia")
    button(page, "Play").click()
    table_id(page)
    page.goto(page.url.partition("#")[0] + "#/new/ratzzia")
    page.reload()
    expect(chosen_board(page)).to_have_text("My board")


@pytest.mark.both_hosts
def test_a_board_goes_to_another_device_by_its_qr_code(open_page, host):
    page = open_page("#/boards", size=PHONE, device_scale_factor=2)
    button(page, "New board").click()
    page.get_by_label("Name of the board").fill("Col·lecció")
    button(page, "Send").click()
    expect(page.locator(".qr path[d]")).to_be_attached()
    screenshot(page, "send-board")
    page.evaluate(QR_READER.read_text())
    scanned = page.evaluate(READ_PICTURE, list(page.locator(".qr").screenshot(animations="disabled")))
    assert scanned == page.get_by_label("Link", exact=True).input_value()
    page.close()

    other = open_page(scanned.removeprefix(host.url))
    expect(other.get_by_role("heading", name="Col·lecció")).to_be_visible()
    assert_well_made(other, "received-board")
    button(other, "Keep and play").click()
    expect(chosen_board(other)).to_have_text("Col·lecció")
    other.goto(scanned)
    button(other, "Edit").click()
    assert load_board(download(other)) == replace(load_board("harvest"), name="Col·lecció")


def test_a_link_to_another_ratz_is_pasted_and_a_damaged_one_says_so(open_page):
    page = open_page("#/boards")
    button(page, "Paste a link").click()
    page.get_by_label("Link", exact=True).fill("Oma's board")
    expect(page.get_by_text("That is not the link of a board.")).to_be_visible()
    screenshot(page, "paste-link")
    page.get_by_label("Link", exact=True).fill(SAMPLE[:-40])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    link(page, "Back").click()
    button(page, "Paste a link").click()
    page.get_by_label("Link", exact=True).fill(SAMPLE)
    button(page, "Keep and edit").click()
    assert load_board(download(page)) == load_board(TRIAL)


def test_a_board_that_could_get_stuck_starts_only_with_enough_players(open_page):
    # The page asks for the bots' lesson before it knows that the board is refused.
    page = open_page("#/boards", size=PHONE, tolerate=["422"])
    upload(page, "two.toml", TWO_DICE.to_toml().encode())
    expect(page.locator(".workbench-status")).to_contain_text("no game can start with 2, 3 and 4 players")
    screenshot(page, "editor-refused")
    button(page, "Play now").click()
    for players in (2, 3, 4):
        expect(page.get_by_role("alert")).to_contain_text(f"With {players} players the game could get stuck")
        expect(button(page, "Play")).to_be_disabled()
        screenshot(page, f"setup-refused-{players}")
        button(page, "Add a player").click()
    button(page, "Play").click()
    table_id(page)


def test_a_stuck_table_says_so(open_page, host):
    page = open_page(table=host.import_record(format_record(stored_game().to_record())), size=PHONE)
    expect(page.get_by_text("This game is stuck")).to_be_visible()
    screenshot(page, "table-stuck")
    button(page, "New game").click()
    expect(chosen_board(page)).to_have_text("Harvest")
