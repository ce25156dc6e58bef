"""The focus is never dropped, and can always be seen. Pixels decide, since a ring may be painted over."""

import io

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import SEATS, SNACK, control
from tests.browser.games.ruebenratz.players import card, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button, finished_table

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")


SMALL = {"size": (800, 700)}
# About a line of 2 px round the smallest target.
LEAST_PIXELS = 300
_FOCUSED = """() => {
    const focused = document.activeElement;
    const [parent, outer] = [focused.parentElement, focused.parentElement.parentElement];
    const look = [focused, parent, outer].map((node) => `${node?.tagName}.${node?.className}`).join(" < ");
    const again = focused.visited;
    return {look, again, dropped: focused === document.body};
}"""


def _picture(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def assert_focus_shows(page):
    """The screen differs clearly from the same screen without a focus."""
    focused = page.evaluate(_FOCUSED)
    assert not focused["dropped"], "the focus is on nothing"
    with_focus = _picture(page)
    page.evaluate("() => (window.held = document.activeElement).blur()")
    difference = ImageChops.difference(with_focus, _picture(page)).convert("L")
    page.evaluate("() => held.focus({preventScroll: true})")
    changed = sum(difference.histogram()[48:])
    assert changed >= LEAST_PIXELS, f"only {changed} pixels show the focus on {focused['look']}"


def tab_round(page, seen):
    """Looks at each kind of control that Tab stops at, unless it is among those `seen`."""
    page.evaluate("() => document.querySelectorAll('*').forEach((node) => delete node.visited)")
    stops = 0
    for _ in range(200):
        page.keyboard.press("Tab")
        focused = page.evaluate(_FOCUSED)
        if focused["again"] or (focused["dropped"] and stops):
            break
        page.evaluate("() => { document.activeElement.visited = true; }")
        stops += not focused["dropped"]
        if not focused["dropped"] and focused["look"] not in seen:
            seen.add(focused["look"])
            assert_focus_shows(page)
    assert stops


def press(target):
    target.press("Enter")


@pytest.mark.parametrize(("avatar", "theme"), [(0, "light"), (1, "light"), (1, "dark")])
def test_the_two_shining_cards_can_be_told_apart(host, open_page, avatar, theme):
    seats = [{"kind": "human", "avatar": avatar}, {"kind": "human", "avatar": 3}]
    page = open_page(table=typed_table(host, "throw 1", "dice 2", seats=seats), color_scheme=theme, **SMALL)
    settle(page)
    card(page, 2).press("Tab")
    expect(card(page, 14)).to_be_focused()
    assert_focus_shows(page)


def test_from_the_home_page_to_the_first_throw(open_page):
    page = open_page(**SMALL)
    press(page.get_by_role("link", name="Play Rübenratz"))
    expect(page.get_by_role("heading", name="Rübenratz")).to_be_focused()
    assert_focus_shows(page)
    for name in ("Add a player", "Add a player", "Remove player 4", "Remove player 3"):
        press(button(page, name))
    expect(button(page, "Undo").first).to_be_focused()
    assert_focus_shows(page)
    more = page.locator(".head-start button").nth(1)
    for _ in range(8):
        press(more)
    expect(more).to_be_disabled()
    expect(more).to_be_focused()
    assert_focus_shows(page)
    press(button(page, "Play"))
    expect(page.locator(".rr-card:focus")).to_be_attached()
    assert_focus_shows(page)


@pytest.mark.parametrize(("game", "throw"), [("ruebenratz", "Throw one die"), ("ratzzia", "Roll")])
def test_the_focus_waits_in_the_tray_during_a_throw(host, open_page, game, throw):
    table = typed_table(host) if game == "ruebenratz" else host.table(game, dice="typed")
    page = open_page(
        table=table, settings={"speed": "slow"}, prepare=lambda page: page.clock.install(time=0), **SMALL
    )
    settle(page)
    page.clock.pause_at(3600)
    press(button(page, throw))
    expect(page.locator("section:focus")).to_be_attached()
    assert_focus_shows(page)
    page.clock.resume()
    expect(page.locator(".rr-choice:focus, .rz-key:focus")).to_be_attached()


def test_the_focus_outlives_undo_and_dialogs(host, open_page):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    seq = table.play("roll")["seq"]
    page = open_page(table=table, **SMALL)
    settle(page)
    press(button(page, "Undo"))
    settle(page, seq + 1)
    expect(button(page, "Undo")).to_be_focused()
    assert_focus_shows(page)
    for opener, inner in [(button(page, "Menu"), "Settings"), (control(page, "column annie"), None)]:
        press(opener)
        if inner:
            press(button(page, inner))
        expect(page.locator("dialog :focus")).to_be_attached()
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()


def test_the_focus_shows_after_results_that_opened_by_themselves(host, open_page):
    page = open_page(table=finished_table(host), **SMALL)
    expect(button(page, "Play again")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert_focus_shows(page)


@pytest.mark.slow
def test_every_kind_of_control_shows_the_focus(host, open_page):
    done = finished_table(host)
    playing = host.table("ratzzia", SEATS, board=SNACK, dice="typed", token=done.token)
    playing.play("roll", "dice 1 2 3 5 5")
    screens = {
        "": ".continue",
        "new/ruebenratz": ".setup",
        f"t/{playing.id}": ".rz-rolled",
        f"t/{done.id}": "dialog",
        "games": "main li",
        f"review/{done.id}": ".viewer-slider.charted",
        "rules/ruebenratz": "main h2",
        "position/ruebenratz": "main input",
        "boards": "main .button.primary, main .button.go",
    }
    page, seen = open_page("#/join", table=done, **SMALL), set()
    for route, ready in screens.items():
        page.evaluate(
            "(hash) => { document.querySelector('main').id = 'left'; location.hash = hash; }", f"#/{route}"
        )
        expect(page.locator("#left")).to_have_count(0)
        page.locator(ready).first.wait_for()
        assert not page.evaluate(_FOCUSED)["dropped"], route
        tab_round(page, seen)
