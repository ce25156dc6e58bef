import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import Mouse, control, play_in_page
from tests.browser.games.ruebenratz.players import card, expect_rabbit, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button, open_menu
from tests.browser.harness.study import assert_well_made
from tests.samples import PLACING, POOR_PLACEMENT

# Two squares clockwise is the stalk.
BESIDE_THE_STALK = ("throw 1", "dice 2")


def question(page):
    return page.get_by_role("dialog", name="Are you sure?")


@pytest.mark.both_hosts
def test_the_tutor_asks_before_a_carrot_is_passed_by_and_the_player_decides(open_page, host):
    table = typed_table(host, *BESIDE_THE_STALK)
    before = table.state()
    page = open_page(table=table, settings={"countHops": True})
    table.call("hint")  # The site's tutor lets moves through until the solved game has been fetched.
    open_menu(page, "Settings")
    page.get_by_label("Ask before a big mistake").check()
    page.keyboard.press("Escape")
    for answer in ("Think again", "Play it anyway"):
        settle(page, before["seq"])
        expect_rabbit(page, 0, 0)
        card(page, 15).click()
        card(page, 14).click()
        expect(question(page)).to_contain_text("The coach sees a way to")
        assert table.state()["seq"] == before["seq"]
        if answer == "Think again":
            assert_well_made(page, "tutor")
        button(page, answer).click()
    settle(page, before["seq"] + 1)
    assert table.state()["history"][-1] == "hop ccw"


@pytest.mark.parametrize(
    ("tutor", "hints", "square"), [(False, True, 14), (True, False, 14), (True, True, 2)]
)
def test_nobody_asks_when_switched_off_or_about_a_good_move(open_page, host, tutor, hints, square):
    table = typed_table(host, *BESIDE_THE_STALK, hints=hints)
    seq = table.state()["seq"]
    page = open_page(table=table, settings={"tutor": tutor})
    settle(page)
    card(page, square).click()
    settle(page, seq + 1)


def test_thinking_again_takes_the_whole_placement_back(open_page, host):
    table = host.table("ratzzia", board="winter", dice="typed")
    seq = table.play(*PLACING)["seq"]
    page = open_page(table=table, settings={"tutor": True})
    play_in_page(Mouse(page), table, POOR_PLACEMENT[:-1])
    control(page, "end").click()
    button(page, "Think again").click()
    settle(page, seq + 2 * len(POOR_PLACEMENT[:-1]))
    assert table.state()["history"] == list(PLACING)
