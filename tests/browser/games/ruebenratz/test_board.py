"""What the Rübenratz board shows and accepts, on positions made with typed dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import (
    BEN,
    MIA,
    button,
    card,
    expect_task,
    typed_table,
    words,
)
from tests.browser.harness.checks import (
    assert_accessible,
    assert_large_targets,
    assert_no_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import PHONE, SIZES
from tests.browser.harness.layout import LONG_NAMES, SMALL_SCREENS, assert_fits

# Mia hops to square 1 and Ben lands on her.
MEETING = ("throw 1", "dice 1", "hop cw", "throw 1", "dice 1", "hop cw")


def test_the_table_waits_until_the_child_finds_the_matching_card(host, open_page):
    table = typed_table(host, "throw 1", "dice 2", "hop cw")
    page = open_page(table=table, settings={"findCard": True}, reduced_motion="no-preference")
    settle(page)
    table.play("stalk 10")
    expect(words(page)).to_have_text("Frog! Can you find the same picture?")
    expect(page.locator(".rr-stalk, .rr-lit, .rr-hand")).to_have_count(0)
    assert_accessible(page, themes=["light"])
    card(page, 2).click()
    expect(words(page)).to_contain_text("on a yellow card")
    card(page, 5).click()
    expect(words(page)).to_contain_text("Keep looking")
    expect(card(page, 10)).to_have_accessible_name(re.compile("^Hint:"))
    card(page, 10).click()
    expect(words(page)).to_contain_text("Ben, your turn")
    expect(card(page, 10)).to_have_accessible_name(re.compile("The stalk is here"))


def test_real_dice_are_tapped_in_and_a_slip_can_be_undone(host, open_page):
    table = typed_table(host, "throw 2")
    page = open_page(table=table, size=PHONE, settings={"findCard": True})
    button(page, "My die shows 2").click()
    assert_accessible(page, themes=["light"])
    assert_large_targets(page)
    button(page, "Take back the 2").click()
    button(page, "My die shows 3").click()
    button(page, "My die shows 1").click()
    expect(page.get_by_role("img", name="The dice show 1 and 3")).to_be_visible()
    button(page, "Undo").click()
    button(page, "My die shows 1").click()
    button(page, "My die shows 1").click()
    button(page, "Hop 2 clockwise").click()
    expect(button(page, "Put the stalk on")).to_have_count(14)
    button(page, "Put the stalk on: Owl").click()
    expect_task(page, "throw")
    assert table.state()["history"][2:] == ["throw 2", "dice 1 1", "hop cw", "stalk 13"]


_OUT_OF_PLACE = """() => {
    const boxes = [...document.querySelectorAll(".rr-cards, .rr-words, .rr-speaker, .rr-player")]
        .map((part) => [part.className, part.getBoundingClientRect()]);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const board = document.querySelector(".rr").getBoundingClientRect();
    const inside = (box) => box.left >= board.left && box.top >= board.top
        && box.right <= board.right && box.bottom <= Math.min(board.bottom, innerHeight);
    return boxes
        .filter(([, box]) => !inside(box) || boxes.some(([, other]) => other !== box && overlap(box, other)))
        .map(([name]) => name);
}"""
# Zooming to 200% halves the window, as the page sees it.
ZOOMED = {"tablet-zoomed": (512, 384), "desktop-zoomed": (720, 450), "tablet-upright": (768, 1024)}
SMALL = {f"{width}x{height}": (width, height) for width, height in SMALL_SCREENS}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everything_fits_without_scrolling(host, open_page, players):
    long_name = {"kind": "human", "name": "Großmutter Rosemarie"}
    table = typed_table(host, *MEETING, seats=(MIA, long_name, BEN, "human")[:players])
    page = open_page(table=table)
    expect_task(page, "throw")
    for name, (width, height) in (SIZES | ZOOMED | SMALL).items():
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"ruebenratz-{players}-{name}")
        assert_no_scroll(page)
        assert_large_targets(page)
        assert page.evaluate(_OUT_OF_PLACE) == [], name


@pytest.mark.parametrize(("task", "moves"), [("flip", ()), ("stalk", ("flip 0",))])
def test_the_long_words_about_the_real_cards_fit_small_phones(host, open_page, task, moves):
    table = host.table(
        "ruebenratz", [{"kind": "human", "name": name} for name in LONG_NAMES[:4]], dice="typed"
    )
    table.play(*moves)
    page = open_page(table=table, settings={"language": "de"})
    expect_task(page, task)
    assert_fits(page, f"ruebenratz-{task}", in_view=".rr-words, .rr-player")
    for name, (width, height) in SMALL.items():
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_OUT_OF_PLACE) == [], name


def test_axe_finds_nothing(host, open_page):
    table = typed_table(host, *MEETING)
    page = open_page(table=table)
    expect_task(page, "throw")
    assert_accessible(page)
    settle(page, table.play("throw 2", "dice 2 3")["seq"])
    assert_accessible(page)
