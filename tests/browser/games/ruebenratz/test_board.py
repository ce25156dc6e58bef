"""What the Rübenratz board shows and accepts, on positions made with typed dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import (
    BEN,
    MIA,
    button,
    card,
    expect_rabbit,
    expect_task,
    typed_table,
    words,
)
from tests.browser.harness.checks import (
    announcements,
    assert_accessible,
    assert_large_targets,
    assert_no_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import PHONE, SIZES
from tests.browser.harness.layout import LONG_NAMES, SMALL_SCREENS, assert_fits
from tests.browser.harness.steps import open_menu

# Mia hops to square 1 and Ben lands on her.
MEETING = ("throw 1", "dice 1", "hop cw", "throw 1", "dice 1", "hop cw")


def test_a_wrong_card_gets_a_nudge_and_makes_no_move(host, open_page):
    table = typed_table(host, "throw 1", "dice 3")
    page = open_page(table=table)
    expect(page.locator(".rr-lit")).to_have_count(2)
    card(page, 2).click()
    expect(words(page)).to_have_text("Try a shining card.")
    card(page, 13).click()
    expect_rabbit(page, 0, 13)
    assert table.state()["history"][4:] == ["hop ccw"]


def test_a_rabbit_hops_square_by_square(host, open_page):
    page = open_page(table=typed_table(host, "throw 2", "dice 1 3"), settings={"speed": "normal"})
    settle(page)
    page.locator(".rr-rabbit").first.evaluate(
        """(rabbit) => {
            window.visited = [];
            new MutationObserver(() => visited.push(rabbit.dataset.at))
                .observe(rabbit, {attributeFilter: ["data-at"]});
        }"""
    )
    card(page, 12).click()
    expect(words(page)).to_contain_text("Ben, your turn")
    assert page.evaluate("visited") == ["15", "14", "13", "12"]


def test_the_child_counts_out_the_hops(host, open_page):
    table = typed_table(host, "throw 1", "dice 3")
    page = open_page(table=table, settings={"countHops": True})
    card(page, 3).click()
    expect(words(page)).to_have_text("Tap the card next to your rabbit.")
    expect_rabbit(page, 0, 0)
    for square in (15, 0, 1, 2):  # One hop the other way, taken back.
        card(page, square).click()
        expect_rabbit(page, 0, square)
    expect(page.locator(".rr-number")).to_have_text(["1", "2"])
    assert table.state()["history"][-1] == "dice 3"
    card(page, 3).click()
    expect_task(page, "throw")
    assert table.state()["history"][-1] == "hop cw"


def test_the_rabbit_goes_back_when_counting_is_switched_off_half_way(host, open_page):
    page = open_page(table=typed_table(host, "throw 1", "dice 3"), settings={"countHops": True})
    card(page, 1).click()
    expect_rabbit(page, 0, 1)
    open_menu(page, "Settings")
    page.get_by_role("checkbox", name="Count the hops myself").uncheck()
    page.keyboard.press("Escape")
    expect_rabbit(page, 0, 0)
    card(page, 13).click()
    expect_rabbit(page, 0, 13)


def test_the_table_waits_until_the_child_finds_the_matching_card(host, open_page):
    table = typed_table(host, "throw 1", "dice 2", "hop cw")
    page = open_page(table=table, settings={"findCard": True})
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


def test_a_rabbit_that_meets_another_may_stay(host, open_page):
    table = typed_table(host, *MEETING)
    page = open_page(table=table)
    button(page, "Stay here").click()
    expect(words(page)).to_contain_text("Mia, your turn")
    expect(button(page, "Stay here")).to_have_count(0)
    assert table.state()["history"][-1] == "end"


def test_a_hint_points_at_the_board(host, open_page):
    table = typed_table(host, hints=True)
    page = open_page(table=table)
    ask = page.locator(".table-bar").get_by_role("button", name="hint")
    ask.click()
    expect(page.locator(".rr-choice:has(.rr-hand)")).to_have_accessible_name("Hint: Throw one die")
    settle(page, table.play("throw 1", "dice 2")["seq"])
    ask.click()
    expect(card(page, 2)).to_have_accessible_name(re.compile("^Hint: Hop 2 clockwise"))
    expect(page.locator(".rr-pointer")).to_have_count(1)


def test_a_screen_reader_can_explore_the_board_and_hears_each_event_once(host, open_page):
    table = typed_table(host)
    page = open_page(table=table)
    expect(card(page, 0)).to_have_accessible_name("Card 1: Fish, orange edge. Mia and Ben are here.")
    expect(card(page, 2)).to_have_accessible_name("Card 3: Fish, yellow edge. The stalk is here.")
    expect(button(page, "Throw one die")).to_have_accessible_description(re.compile("2 hops away, clockwise"))
    settle(page, table.play("throw 1", "dice 2", "hop cw", "stalk 5")["seq"])
    heard = announcements(page)
    news = [
        "Mia throws 2.",
        "Mia lands on: Fish.",
        "A carrot for Mia!",
        "The card turns over: Pig.",
        "The stalk moves to the same picture: Pig.",
        "It’s Ben’s turn.",
    ]
    assert [sentence for sentence in heard if sentence in news] == news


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
    page = open_page(table=table, reduced_motion="reduce")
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
    page = open_page(table=table, settings={"language": "de"}, reduced_motion="reduce")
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


def test_neither_seats_nor_edges_differ_by_colour_alone(host, open_page):
    page = open_page(table=typed_table(host, seats=["human"] * 4))
    settle(page)
    marks = page.locator(".rr-body > svg:not(.rr-rim) svg path")
    assert len({mark.get_attribute("d") for mark in marks.all()}) == 4
    edges = card(page, 0).locator("[stroke-dasharray]")
    assert len({edge.get_attribute("stroke-dasharray") for edge in edges.all()}) == 2
