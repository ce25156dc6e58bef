"""Whole games of Ratzzia in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import (
    SEATS,
    SNACK,
    Finger,
    Keyboard,
    Mouse,
    ScreenReader,
    play_in_page,
)
from tests.browser.harness.checks import (
    announcements,
    assert_accessible,
    assert_no_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import DESKTOP, PHONE, TABLET

# Every kind of move, both warnings and a hunt, one turn to a line.
TURNS = """
roll, dice 1 2 3 5 5, reroll 5 5, dice 3 6, place 2 candy, place 3 threes, place 1 annie, end
roll, dice 1 2 4 5 6, place 1 annie, place 2 candy, place 6 gobbler, end, annie threes, take 0, steal 2
roll, dice 3 4 5 6 6, place 6 safeguard, place 6 safeguard, place 4 accountant, end, pass right
retrieve threes
roll, dice 2 2 3 5, candy 3 cat, place 3 cat, place 5 safeguard, end
roll, dice 1 3 3 3 4, place 3 threes, place 3 threes, place 3 threes, end
roll, dice 3 3 3 3 6, place 3 threes, place 3 threes, place 3 threes, place 6 gobbler, end, steal 2
roll, dice 1 1 2 6, place 2 candy, end
roll, dice 1 1 2 3 5, place 1 annie, end
roll, dice 1 2 2 3 4, nudge 4 5, place 5 safeguard, end
"""
GAME = [move for turn in TURNS.strip().splitlines() for move in turn.split(", ")]


@pytest.mark.parametrize(
    ("player", "size", "typing"),
    [(Finger, PHONE, False), (Keyboard, TABLET, False), (ScreenReader, DESKTOP, False)],
)
@pytest.mark.slow
def test_a_whole_game(host, open_page, player, size, typing):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    page = open_page(table=table, size=size, has_touch=player is Finger)

    state = play_in_page(player(page), table, GAME, typing)

    assert state["winners"] == [0]
    expect(page.locator("dialog.celebration")).to_contain_text("Mia")
    assert announcements(page).count("Mia puts 10 food in the sack!") == 1


@pytest.mark.parametrize("player", [Mouse, Keyboard, ScreenReader])
def test_real_dice_can_be_typed_in(host, open_page, player):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    page = open_page(table=table)

    state = play_in_page(player(page), table, GAME[:4], typing=True)

    assert state["view"]["rolled"] == [1, 2, 3, 3, 6]


def test_the_guided_game_is_won_by_following_the_hand(open_page):
    page = open_page("#/learn/ratzzia", size=PHONE, has_touch=True)
    celebration = page.locator("dialog.celebration")
    following = (
        page.locator(".pointed").or_(page.get_by_role("button", name="Next", exact=True)).or_(celebration)
    )
    heard = set()

    for tap in range(60):
        expect(following).to_be_visible()
        heard.update(announcements(page))
        if celebration.is_visible():
            break
        screenshot(page, f"ratzzia-guide-{tap:02}")
        if tap == 1:
            assert_accessible(page)
            assert_no_scroll(page)
        following.tap()

    expect(celebration).to_be_visible()
    settle(page)
    lessons = ["rerolls", "grabs", "cat hunts", "back from", "pays", "Annie pushes the", "from the jar"]
    lessons += ["gobbles", "Everyone passes", "puts 8 food in the sack"]
    assert [lesson for lesson in lessons if not any(lesson in words for words in heard)] == []
