from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import ratz
from tests.browser.harness.steps import button, link, open_menu, table_id, take_offer
from tests.browser.harness.study import assert_well_made
from tests.browser.pages.test_dice import PASSED
from tests.samples import TRIAL

TYPED = {"dice": "typed", "hints": True}


def text_of(page):
    return page.get_by_label("The position as text")


def card(page, number):
    return page.get_by_role("button", name=f"Card {number}:")


@pytest.mark.both_hosts
def test_a_ring_is_tapped_in_judged_and_played_on(open_page):
    page = open_page()
    link(page, "Position").click()
    card(page, 4).click()
    expect(page.get_by_role("status").filter(has_text="must add up to 15")).to_be_visible()
    button(page, "Carrots won, Blue Star: +1").click()
    page.get_by_role("radio", name="Red Heart").first.check()
    card(page, 7).click()
    button(page, "Add a 2").click()
    expect(text_of(page)).to_have_value("ruebenratz 2p oyyoyyyysyyyyyyy 6,0 0,1 a hop 2")
    button(page, "Coach").click()
    expect(page.locator(".position-advice .moment").first).to_contain_text("Hop 2 clockwise")
    assert_well_made(page, "position-ruebenratz")
    button(page, "Play").click()
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    played = table_id(page)
    take_offer(page)
    page.goto(page.url.replace("#/t/", "#/replay/"))
    expect(page.get_by_role("slider")).to_be_visible()
    assert played in page.url


def test_a_pantry_is_tapped_in_and_its_link_opens_elsewhere(open_page):
    page = open_page("#/position/ratzzia?board=winter")
    button(page, "Add a die: Threes").click()
    button(page, "Add a die: Safeguard").click()
    button(page, "Die 4").click()
    button(page, "Add a die: Safeguard").click()
    page.get_by_label("Loose food, Red Heart", exact=True).fill("12")
    for face in (3, 3, 5, 5):
        button(page, f"Add a {face}").click()
    button(page, "Add a 1").click()
    expect(page.get_by_text("Dice thrown: 5. But Red Heart has 4 in hand.")).to_be_visible()
    button(page, "Take away: 1").click()
    head = " ".join(ratz.new("ratzzia", board="winter").position.split()[:3])
    text = f"{head} -/-/a3/-/-/-/a4a4/-/- - 12,4 0,0 0,0 a place 3355 r"
    expect(text_of(page)).to_have_value(text)
    other = open_page("#" + page.url.partition("#")[2])
    expect(text_of(other)).to_have_value(text)
    button(other, "Coach").click()
    expect(other.locator(".position-advice .moment").first).to_contain_text("Chance to win", timeout=120_000)
    assert_well_made(other, "position-ratzzia")


def test_a_link_brings_its_own_board_and_a_damaged_one_says_so(open_page):
    text = ratz.new("ratzzia", 3, board=TRIAL).position
    page = open_page("#/position/ratzzia?" + urlencode({"p": text, "board": TRIAL.read_text()}))
    expect(button(page, "Play")).to_be_enabled()
    text_of(page).fill(text[:-3])
    text_of(page).press("Enter")
    expect(page.get_by_text("cut short or mistyped")).to_be_visible()
    text_of(page).fill("ruebenratz 3p oyyyysyyyyyyyyyy 5,0,0 0,0,0 a throw -")
    text_of(page).press("Enter")
    expect(page.get_by_text("Red Heart sits on the stalk")).to_be_visible()


def test_the_dice_of_a_game_that_began_in_mid_throw_check_out(open_page):
    text = "ruebenratz 2p ooyoooysooooyooo 3,10 6,5 b dice xx"
    page = open_page("#/position/ruebenratz?" + urlencode({"p": text}))
    button(page, "Play").click()
    page.get_by_role("radio", name="Bot").last.check()
    page.get_by_role("dialog").get_by_role("button", name="Play", exact=True).click()
    played = table_id(page)
    expect(button(page, "Play again")).to_be_visible(timeout=60_000)
    page.goto(page.url.partition("#")[0] + f"#/dice/{played}")
    expect(page.get_by_role("heading", name=PASSED)).to_be_visible()


@pytest.mark.both_hosts
def test_a_tables_position_is_copied_and_opened_with_its_own_goal(host, open_page):
    table = host.table("ratzzia", board="winter", goal=40, **TYPED)
    table.play("roll", "dice 1 2 3 4 5 6 6", "place 3 threes")
    page = open_page(table=table, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".rz-crocks")).to_have_text("40")

    open_menu(page, "Position")
    button(page, "Copy").click()

    expect(page.get_by_text("The position is copied.").first).to_be_attached()
    text = page.evaluate("navigator.clipboard.readText()")
    assert text.endswith("a place 124566 p")
    assert_well_made(page, "position-of-a-table")
    link(page, "Study this position").click()
    page.wait_for_url("**/#/position/*")
    expect(button(page, "Play")).to_be_enabled()
    expect(text_of(page)).to_have_value(text)


def test_a_pasted_position_finds_its_house_rules_and_outlasts_a_change_of_players(open_page):
    def head(players, board="harvest"):
        game = ratz.new("ratzzia", players, board=board, **({"goal": 15} if board == "harvest" else {}))
        return " ".join(game.position.split()[:3])

    page = open_page("#/position/ruebenratz")
    card(page, 4).click()
    page.get_by_label("Players").select_option("3")
    expect(text_of(page)).to_have_value("ruebenratz 3p oyyoyyyysyyyyyyy 0,0,0 0,0,0 a throw -")

    text_of(page).fill(f"{head(3)} -/-/a3c3/-/-/-/-/-/- c5 9,4,7 8,2,1 0,0,0 a steal 8")
    text_of(page).press("Enter")
    expect(page.get_by_text("The Gobbler waits for a choice.")).to_be_visible()
    expect(page.get_by_text("In the sack (15 wins)")).to_be_visible()
    page.get_by_label("Players").select_option("2")
    rest = "-/-/a3/-/-/-/-/-/- - 9,4 8,2 0,0 a steal 8"
    expect(text_of(page)).to_have_value(f"{head(2)} {rest}")
    page.get_by_role("combobox", name="Board").select_option(label="Winter")
    expect(text_of(page)).to_have_value(f"{head(2, 'winter')} {rest}")
    expect(button(page, "Play")).to_be_enabled()
