import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ratz.games.ratzzia.board import Space, load_board, parse_board
from ratz.lab.balance import balance
from tests.browser.harness.checks import assert_no_sideways_scroll, screenshot
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button
from tests.browser.harness.study import assert_well_made, download, upload
from tests.samples import CLASSIC, DATA, TRIAL

STORED_BOARDS = DATA / "browser" / "boards-1.json"
READY = "Saved, and ready to play."


@pytest.fixture
def open_editor(open_page):
    def open_editor(path=CLASSIC, **options):
        page = open_page("#/boards", **options)
        upload(page, path.name, path.read_bytes())
        expect(page.get_by_text(READY)).to_be_visible()
        return page

    return open_editor


def tile(page, place):
    return page.locator(".tile", has_text=f"{place}:")


def exported(page):
    return load_board(download(page))


def test_a_new_board_starts_as_ours_and_outlasts_a_reload(open_page):
    page = open_page("#/boards")
    button(page, "New board").click()
    page.get_by_label("Name of the board").fill("Oma’s <b>Kammer</b>")
    page.get_by_role("textbox", name="Food to win").fill("30")
    page.get_by_label("the nudge").check()
    page.reload()
    assert exported(page) == replace(load_board("harvest"), name="Oma’s <b>Kammer</b>", goal=30, nudge=True)
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("heading", name="Oma’s <b>Kammer</b>")).to_be_visible()
    assert_well_made(page, "boards")


def test_a_column_is_copied_by_touch(open_editor):
    page = open_editor(size=(360, 640), has_touch=True)
    expect(page.get_by_text("4 more columns")).to_be_in_viewport()
    screenshot(page, "editor-360")
    tile(page, "Column 9, space 4").tap()
    page.get_by_role("radio", name="6", exact=True).tap()
    button(page, "More: Food").tap()
    page.get_by_label("In play").select_option("4+ players")
    button(page, "Next space").tap()
    page.get_by_label("Power", exact=True).select_option("No power")
    page.get_by_role("textbox", name="Food above").fill("4")
    button(page, "Move the column left").tap()
    button(page, "Add a space: Column 8").tap()
    column = exported(page).columns[7]
    assert (column.id, column.power, column.food) == ("accountant", None, 4)
    assert column.spaces[3:] == (Space(6, food=1, players=4), Space(6))


def test_a_column_is_copied_by_keyboard_and_undone(open_editor):
    page = open_editor()
    tile(page, "Column 1, space 1").focus()
    for key in ("ArrowRight", "5", "+", "ArrowUp", "Delete", "?", "ArrowUp", "="):
        page.keyboard.press(key)
    expect(tile(page, "Column 2, space 3")).to_be_focused()
    assert exported(page).columns[1].spaces == (Space(5, food=2), Space("any"), Space("="))
    button(page, "Print").click()
    expect(page.locator(".paper")).to_be_visible()
    page.get_by_role("link", name="Back").click()
    for _ in range(5):
        button(page, "Undo").click()
    assert exported(page) == load_board(CLASSIC)


@pytest.mark.both_hosts
def test_a_problem_is_pointed_at_and_stops_play_until_it_is_mended(open_editor):
    page = open_editor()
    assert_well_made(page, "editor")
    tile(page, "Column 3, space 1").click()
    page.get_by_role("radio", name="Same as before").check()
    expect(page.get_by_text("Column 3: With 2 players the column starts with =")).to_be_visible()
    expect(page.locator(".lane.faulty")).to_have_count(1)
    expect(button(page, "Play now")).to_be_disabled()
    button(page, "Show me where").click()
    expect(page.get_by_label("Name of the column")).to_have_value("threes")
    assert_well_made(page, "editor-problem", full_page=False)
    button(page, "Undo").click()
    expect(button(page, "Play now")).to_be_enabled()


@pytest.mark.both_hosts
def test_files_import_in_any_encoding_and_a_bad_one_names_its_fault(open_page):
    page = open_page("#/boards", tolerate=["422"])
    text = TRIAL.read_text(encoding="utf-8")
    upload(page, "seven.toml", text.replace("die = 6", "die = 7").encode())
    expect(page.get_by_role("alert")).to_contain_text("A space must want 1 to 6")
    expect(page.get_by_role("alert")).to_contain_text("column 5 ('cole'), space 2")
    upload(page, "notepad.txt", text.replace("\n", "\r\n").encode("utf-16"))
    assert exported(page) == load_board(TRIAL)


@pytest.mark.both_hosts
def test_a_board_is_previewed_and_played(open_editor, host):
    page = open_editor(TRIAL)
    button(page, "Preview").click()
    page.get_by_role("dialog").get_by_role("radio", name="5").check()
    expect(page.get_by_role("dialog").get_by_role("button", name="Purple Diamond")).to_be_visible()
    assert_well_made(page, "editor-preview", full_page=False)
    button(page, "Close").click()
    button(page, "Play now").click()
    page.locator("main .button.go.big").click()
    page.wait_for_url("**/#/t/*")
    board = host.call("state", id=page.url.rpartition("/")[2])["view"]["board"]
    assert (board["name"], board["goal"], board["nudge"]) == ("Trial", 24, True)


def test_a_number_that_is_too_large_is_marked_where_it_was_typed(open_editor):
    page = open_editor(size=PHONE)
    for name, cause in [
        ("Food to win", "from 1 to 999"),
        ("Player 2", "from 0 to 99"),
        ("Food", "from 0 to 99"),
    ]:
        field = page.get_by_role("textbox", name=name, exact=True)
        field.fill("9999")
        expect(field).to_have_accessible_description(re.compile(cause))
        expect(page.locator("[aria-invalid=true]")).to_have_count(1)
        expect(page.locator(".entry-fault")).to_be_in_viewport()
        screenshot(page, f"editor-{name}")
        button(page, "Play now").scroll_into_view_if_needed()
        expect(page.locator(".workbench-status")).to_be_in_viewport()
        field.fill("9")
    assert exported(page).start_food == (3, 9, 5, 6, 7)


def test_a_board_on_which_nobody_can_win_is_not_called_ready(open_editor):
    page = open_editor()
    page.get_by_role("textbox", name="Dice per player").fill("2")
    for _ in range(4):
        button(page, "Add a space: Column 7").click()
    expect(page.locator(".workbench-status")).to_contain_text("Nobody can win with 2 players")


def test_names_are_as_typed_and_copies_are_told_apart(open_editor):
    page = open_editor()
    page.locator(".tile.head").nth(2).click()
    page.get_by_label("Name of the column").fill("Col·lecció 6")
    button(page, "Preview").click()
    expect(page.get_by_role("dialog").get_by_text("Col·lecció 6", exact=True)).to_be_visible()
    button(page, "Close").click()
    file = download(page)
    page.get_by_role("link", name="Back").click()
    upload(page, "copy.toml", file.read_bytes())
    page.locator(".tile.head").nth(2).click()
    expect(page.get_by_label("Name of the column")).to_have_value("Col·lecció 6")
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Pantry (3)", "Pantry (2)"])


@pytest.mark.parametrize(("path", "across"), [(CLASSIC, True), (DATA / "boards" / "largest.toml", False)])
def test_a_printed_board_has_room_for_real_dice(open_editor, path, across):
    page = open_editor(path)
    button(page, "Print").click()
    board, spaces = load_board(path), page.locator(".paper-space > svg rect")
    expect(spaces).to_have_count(len(board.cat) + sum(len(column.spaces) for column in board.columns))
    assert_well_made(page, f"print-{path.stem}")
    pdf = page.pdf(prefer_css_page_size=True)
    width, height = map(float, re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups())
    assert (width > height) == across
    assert (pdf.count(b"/MediaBox") == 1) == across

    # A browser shrinks a page that is wider than its paper, here A4 upright less the margins.
    pixels_per_mm = 96 / 25.4
    page.emulate_media(media="print")
    page.set_viewport_size({"width": int(194 * pixels_per_mm), "height": 1000})
    assert_no_sideways_scroll(page)
    assert 16.5 < spaces.first.evaluate("(rect) => rect.getBoundingClientRect().width") / pixels_per_mm < 18


def test_ten_columns_print_nine_on_the_first_sheet(open_editor):
    page = open_editor()
    button(page, "Add a column").click()
    for _ in range(4):
        button(page, "Add a space: Column 10").click()
    button(page, "Print").click()
    expect(page.locator(".paper-column")).to_have_count(10)
    pdf = page.pdf(prefer_css_page_size=True)
    sheets = re.findall(rb"/Contents (\d+) 0 R", pdf)
    ink = [int(re.search(rb"\n%s 0 obj.*?/Length (\d+)" % number, pdf, re.S)[1]) for number in sheets]
    assert len(ink) == 2
    assert ink[0] > 2 * ink[1]


def test_boards_stored_in_format_1_open_and_can_be_deleted_and_put_back(open_page):
    stored = STORED_BOARDS.read_text(encoding="utf-8")
    page = open_page()
    page.evaluate("(text) => localStorage.setItem('ratz.boards', text)", stored)
    page.goto(f"{page.url}#/boards/trial")
    page.reload()
    assert exported(page) == parse_board(json.loads(stored)["data"][0]["toml"])
    page.get_by_role("link", name="Back").click()
    button(page, "Delete").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("article")).to_have_count(0)
    assert page.evaluate("JSON.parse(localStorage['ratz.boards']).data") == []
    button(page, "Undo").click()
    page.reload()
    expect(page.get_by_role("article")).to_have_count(1)


def test_a_balance_report_is_shown_saved_and_known_to_be_stale(open_editor):
    report = balance(load_board(TRIAL), players=2, games=8, train_seconds=0, workers=1)
    lines = [{"progress": 0.5}, {"report": report.to_data(), "html": report.to_html()}]
    page = open_editor(TRIAL)
    page.route(
        "**/balance", lambda route: route.fulfill(body="".join(f"{json.dumps(line)}\n" for line in lines))
    )
    page.locator(".balance").get_by_role("radio", name="2").check()
    with page.expect_request("**/balance") as asked:
        button(page, "Try it out").click()
    trial = asked.value.post_data_json
    assert (parse_board(trial["board"]), trial["players"]) == (load_board(TRIAL), 2)
    expect(page.get_by_text("In 8 games with 2 players")).to_be_visible()
    findings = report.to_data()["boards"][0]["findings"]
    expect(page.locator(".balance .callout.bad")).to_have_count(len(findings))
    assert download(page, "Save the full report (in English)").read_text(encoding="utf-8") == report.to_html()
    button(page, "More: Food to win").click()
    expect(page.get_by_text("You have changed the board since this report.")).to_be_visible()
    assert_well_made(page, "balance")


def test_a_board_that_the_browser_refuses_to_keep_is_not_called_saved(open_editor):
    page = open_editor()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.get_by_label("the nudge").check()
    expect(page.get_by_text("Export it to keep it.")).to_be_visible()
    assert exported(page).nudge
