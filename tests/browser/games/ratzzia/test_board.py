"""What the Ratzzia board shows and says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import SEATS, SNACK, Finger, control, play_in_page
from tests.browser.harness.checks import (
    announcements,
    assert_accessible,
    assert_large_targets,
    assert_no_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import PHONE, SIZES
from tests.samples import TRIAL, WINTER

_MISPLACED = """() => {
    const board = document.querySelector(".rz");
    const boxes = [...board.querySelectorAll(".rz-control")]
        .map((c) => [c.dataset.control, c.getBoundingClientRect()]);
    const found = board.scrollHeight > board.clientHeight ? ["the board scrolls"] : [];
    boxes.forEach(([name, a], index) => {
        if (a.left < 0 || a.right > innerWidth || a.bottom > innerHeight) found.push(`${name} is cut`);
        for (const [other, b] of boxes.slice(0, index)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) found.push(`${name} covers ${other}`);
        }
    });
    return found;
}"""


@pytest.fixture
def position(host, open_page):
    """Opens a table on the small board after some moves."""

    def position(*moves, seats=SEATS, board=SNACK, **options):
        table = host.table("ratzzia", seats, board=board, dice="typed", hints=True)
        state = table.play(*moves)
        page = open_page(table=table, **options)
        settle(page, state["seq"])
        return table, page

    return position


def prompt(page):
    return page.locator(".rz-prompt")


def lit(page):
    return page.locator(".lit").evaluate_all("(all) => all.map((each) => each.dataset.control)")


def assert_fits_every_screen(page, name):
    for screen, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert_large_targets(page)
        assert_no_scroll(page)
        assert page.evaluate(_MISPLACED) == [], screen
        screenshot(page, f"ratzzia-{name}-{screen}")


def test_a_die_lights_its_spaces_and_says_why_it_misses_others(position):
    table, page = position("roll", "dice 1 3 3 5 6")

    control(page, "die 1").click()
    expect(prompt(page)).to_contain_text("Room for a 3: Threes, Safeguard")
    assert lit(page) == ["column cat", "column threes", "column safeguard"]

    control(page, "column gobbler").click()
    expect(prompt(page)).to_have_text("Greedy Gobbler wants a 6, not a 3.")
    assert announcements(page)[-1] == "Greedy Gobbler wants a 6, not a 3."
    assert len(table.state()["history"]) == 2
    assert_accessible(page)


def test_a_column_explains_itself_and_lists_its_dice(position):
    _, page = position("roll", "dice 1 3 3 5 6", "place 1 annie", "end")

    page.get_by_role("button", name="Anxious Annie wants a 1. Spaces filled: 1 of 2.").click()

    card = page.get_by_role("dialog", name="Anxious Annie")
    expect(card).to_contain_text("top die doesn't go home")
    expect(card.get_by_role("listitem")).to_have_text([re.compile("^Mia: a 1"), re.compile("^Needs a 1")])
    assert_accessible(page)


@pytest.mark.parametrize(
    ("placed", "taps", "warning"),
    [
        (["place 5 safeguard"] * 2, ["end"], "its pair needs 10 loose food"),
        (["place 5 cat"], ["die 3", "column cat"], "This brings the cat!"),
    ],
)
def test_a_warning_comes_first_and_can_be_heeded(position, placed, taps, warning):
    table, page = position("roll", "dice 1 2 3 5 5", *placed)
    for name in taps:
        control(page, name).click()

    card = page.get_by_role("dialog")
    expect(card).to_contain_text(warning)
    assert_accessible(page)
    card.get_by_role("button", name="Cancel").click()

    expect(card).to_be_hidden()
    assert table.state()["history"][2:] == placed


def test_a_wrong_face_can_be_taken_out_before_it_counts(position):
    table, page = position("roll")
    control(page, "key 6").click()
    page.get_by_role("button", name="Remove the 6").click()
    control(page, "key 2").focus()
    page.keyboard.type("23451")
    expect(control(page, "confirm")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")

    expect(control(page, "die 4")).to_be_visible()
    assert table.state()["history"] == ["roll", "dice 1 2 3 4 5"]


def test_a_payout_is_acted_out_by_transforms(position):
    watch = """() => {
        window.animated = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, timing) {
            window.animated.push([frames].flat().flatMap(Object.keys));
            return animate.call(this, frames, timing);
        };
    }"""
    moving = {"settings": {"speed": "fast"}, "reduced_motion": "no-preference"}
    table, page = position("roll", "dice 3 3 3 5 6", *["place 3 threes"] * 3, **moving)
    page.evaluate(watch)

    settle(page, table.play("end")["seq"])

    animated = page.evaluate("animated")
    assert sum("transform" in keys for keys in animated) == 5 + 3  # The food, then the dice.
    assert {key for keys in animated for key in keys} == {"transform", "opacity"}


@pytest.mark.parametrize("board", [None, WINTER, TRIAL], ids=["default", "winter", "trial"])
def test_five_players_fit_every_screen(position, board):
    table, page = position("roll", seats=["human"] * 5, board=board)
    assert_fits_every_screen(page, "typing")

    count = table.state()["chance"]["count"]
    settle(page, table.play("dice" + " 3" * count)["seq"])
    control(page, "die 0").click()
    assert_fits_every_screen(page, "placing")


def test_the_largest_board_draws_and_plays(position, tmp_path):
    ones = ", ".join(["{ die = 1, food = 99 }"] * 12)
    pairs = ", ".join(['{ die = "any", food = 12 }, { die = "=" }'] * 6)
    lines = ['name = "Largest"', "dice = 10", "candy_dice = 6", "nudge = true"]
    lines += ["[cat]", "spaces = [" + '{ die = "any" }, ' * 11 + '{ die = "=" }]']
    lines += [f'[[column]]\nid = "{name}"\nfood = 99\nspaces = [{ones}]' for name in "abcdefghijk"]
    lines += [f'[[column]]\nid = "safe"\npower = "safeguard"\nspaces = [{pairs}]']
    (tmp_path / "largest.toml").write_text("\n".join(lines))
    options = {"seats": ["human"] * 5, "board": tmp_path / "largest.toml", "size": PHONE, "has_touch": True}
    table, page = position("roll", "dice" + " 1" * 10, *["place 1 k"] * 8, **options)

    play_in_page(Finger(page), table, ["place 1 k", "place 1 safe", "end", "roll", "dice" + " 1" * 10])

    expect(
        page.locator('[data-spot="space k 9"]')
    ).to_be_visible()  # The next space, though the column is folded.
    assert_fits_every_screen(page, "largest")
