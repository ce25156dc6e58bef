import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import Mouse, play_in_page
from tests.browser.harness.checks import (
    announcements,
    assert_accessible,
    assert_no_scroll,
    assert_no_sideways_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import SIZES
from tests.browser.harness.steps import button
from tests.samples import PLACING

OPENINGS = {
    "ruebenratz": ("flip 0", "stalk 3"),
    "ratzzia": ("roll", "dice 1 1 2 3 4 6 6"),
}
_UNDER_THE_HINT = """() => {
    const hint = document.querySelector(".hint-panel").getBoundingClientRect();
    const controls = document.querySelectorAll(".table button:not(.hint-panel *), .chance-bar");
    return [...controls].filter((control) => {
        const box = control.getBoundingClientRect();
        return box.height > 0 && box.top < hint.bottom && box.bottom > hint.top;
    }).map((control) => control.outerHTML.slice(0, 100));
}"""


@pytest.mark.parametrize("name", OPENINGS)
def test_a_hint_gives_the_coachs_reason_until_the_next_move(open_page, host, name):
    table = host.table(name, dice="typed", hints=True, win_bar=True)
    table.play(*OPENINGS[name])
    best = table.call("hint")["plans"][0]
    page = open_page(table=table)
    settle(page)
    button(page, "Hint").click()
    expect(page.locator(".hint-panel")).to_contain_text(best["reason"])
    expect(page.locator("#announcements")).to_contain_text(best["reason"])
    assert announcements(page).count(best["reason"]) == 1
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"hint-{name}-{size}")
        assert_no_scroll(page)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator(".hint-panel")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator(".hint-panel")).to_contain_text(best["reason"])
    table.play(*best["plan"])
    expect(page.locator(".hint-panel")).to_have_count(0)


def ghosts(page):
    places = "all => all.map((die) => `${die.dataset.face} ${die.closest('button').dataset.control}`)"
    return sorted(page.locator(".rz-ghost").evaluate_all(places))


def dice_of(plan):
    return sorted("{1} column {2}".format(*move.split()) for move in plan if move.startswith("place"))


def test_a_plan_lies_on_the_board_as_ghost_dice_until_it_is_carried_out(open_page, host):
    table = host.table("ratzzia", board="winter", dice="typed")
    table.play(*PLACING)
    plans = table.call("hint")["plans"]
    best = plans[0]
    assert len(dice_of(best["plan"])) > 1
    page = open_page(table=table)
    settle(page)
    button(page, "Hint").click()
    for plan in plans:
        expect(page.locator(".hint-panel")).to_contain_text(plan["reason"])
        expect(page.locator(".hint-panel")).to_contain_text(f"{plan['win_chance']:.1%}")
        assert ghosts(page) == dice_of(plan["plan"])
        page.locator(".hint-next").click()
    screenshot(page, "hint-ghosts")
    for done, move in enumerate(best["plan"], 1):
        play_in_page(Mouse(page), table, [move])
        assert ghosts(page) == dice_of(best["plan"][done:])
    expect(page.locator(".hint-panel")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)], ids=["upright", "sideways"])
@pytest.mark.parametrize("name", OPENINGS)
def test_on_a_phone_a_hint_covers_no_control_and_a_tap_closes_it(open_page, host, name, size):
    table = host.table(name, dice="typed", win_bar=True)
    table.play(*OPENINGS[name])
    page = open_page(table=table, size=size, has_touch=True, settings={"language": "de"})
    settle(page)
    button(page, "Tipp").tap()
    expect(page.locator(".hint-panel strong")).to_be_visible()
    screenshot(page, f"hint-{name}-{size[0]}")
    assert page.evaluate(_UNDER_THE_HINT) == []
    assert_no_sideways_scroll(page)
    page.locator(".hint-words").tap()
    expect(page.locator(".hint-panel")).to_have_count(0)


@pytest.mark.both_hosts
def test_the_bar_follows_the_chances(open_page, host):
    table = host.table("ruebenratz", dice="typed", win_bar=True)
    page = open_page(table=table)
    for moves in (("flip 0", "stalk 3"), ("throw 1", "dice 3", "hop cw", "stalk 4")):
        table.play(*moves)
        red, blue = table.call("chances")["win_chances"]
        name = f"Chances to win: Red Heart {red:.0%} and Blue Star {blue:.0%}"
        expect(page.get_by_role("img", name=name)).to_be_visible()
