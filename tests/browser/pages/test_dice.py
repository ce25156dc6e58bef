from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import assert_accessible, screenshot, settle
from tests.browser.harness.steps import button
from tests.browser.harness.study import assert_well_made
from tests.samples import CLASSIC

PASSED = "These dice pass the check"
FAILED = "These dice fail the check"
NO_WEB_CRYPTO = "Object.defineProperty(crypto, 'subtle', {value: undefined})"


def finish(table):
    state = table.state()
    while not state["is_over"]:
        move = table.call("hint")["moves"][0]["move"]
        state = table.call("move", move=move, seq=state["seq"])
    return state


def chance_moves(state):
    return [move for move in state["history"] if move.startswith(("dice", "stalk"))]


@pytest.fixture(scope="module")
def finished(host):
    table = host.table("ruebenratz", hints=True)
    table.call("contribute", entropy="c0ffee")
    finish(table)
    return table


def lying_server(table, edit):
    """Has the page receive an edited state, while the server's own check still says that all is well."""
    state = table.state()
    edit(state)
    return lambda page: page.route(f"**/api/tables/{table.id}", lambda route: route.fulfill(json=state))


@pytest.mark.parametrize(("name", "sides"), [("ruebenratz", "123"), ("ratzzia", "123456")])
@pytest.mark.both_hosts
def test_the_page_recomputes_every_throw_without_web_crypto(open_page, host, tmp_path, name, sides):
    short = tmp_path / "short.toml"
    short.write_text(CLASSIC.read_text(encoding="utf-8").replace("goal = 25", "goal = 2"), encoding="utf-8")
    table = host.table(name, board=short if name == "ratzzia" else None, hints=True)
    unseeded = table.state()
    page = open_page(table=table, prepare=lambda page: page.add_init_script(NO_WEB_CRYPTO))
    settle(page, seq=unseeded["seq"] + 1)
    page.goto(f"{host.url}#/dice/{table.id}")
    expect(page.get_by_text("as soon as the game is over")).to_be_visible()
    throws = chance_moves(finish(table))
    page.reload()
    expect(page.get_by_role("heading", name=PASSED)).to_be_visible()
    recomputed = "recomputed the only throw" if len(throws) == 1 else f"recomputed all {len(throws)} throws"
    expect(page.get_by_text(recomputed)).to_be_visible()
    expect(page.get_by_text("its own randomness is in every throw")).to_be_visible()
    faces = Counter(face for move in throws if move.startswith("dice") for face in move.split()[1:])
    expect(page.locator(".face-chart b")).to_have_text([str(faces[face]) for face in sides])
    page.get_by_text("Check it without this page").click()
    assert_well_made(page, f"dice-{name}")


def test_one_changed_throw_fails_the_check(open_page, finished):
    history = finished.state()["history"]
    ply = max(ply for ply, move in enumerate(history) if move.startswith("dice"))

    def change_a_throw(state):
        state["history"][ply] = history[ply][:-1] + ("2" if history[ply].endswith("3") else "3")

    page = open_page(f"#/dice/{finished.id}", prepare=lying_server(finished, change_a_throw))
    expect(page.get_by_role("heading", name=FAILED)).to_be_visible()
    expect(page.get_by_text("1 throw differs")).to_be_visible()
    expect(page.locator(".throw-table tbody th").first).to_have_text(str(ply + 1))
    screenshot(page, "dice-failed", full_page=True)
    assert_accessible(page)
    button(page, "Show more").click()
    expect(page.locator(".throw-table tbody tr")).to_have_count(min(len(chance_moves(finished.state())), 106))


def test_a_secret_that_does_not_fit_its_seal_fails_the_check(open_page, finished):
    prepare = lying_server(finished, lambda state: state["fairness"].update(commitment="ab" * 32))
    page = open_page(f"#/dice/{finished.id}", prepare=prepare)
    expect(page.get_by_role("heading", name=FAILED)).to_be_visible()
    expect(page.get_by_text("does not fit its seal")).to_be_visible()


def test_a_seal_swapped_during_the_game_fails_the_check(open_page, finished):
    page = open_page(f"#/dice/{finished.id}")
    expect(page.get_by_text("This device added no randomness")).to_be_visible()
    seen = {"version": 1, "data": [{"id": finished.id, "commitment": "ab" * 32, "entropy": "c0ffee"}]}
    page.evaluate("(seen) => localStorage.setItem('ratz.dice', JSON.stringify(seen))", seen)
    page.reload()
    expect(page.get_by_role("heading", name=FAILED)).to_be_visible()
    expect(page.get_by_text("not the seal that this device saw")).to_be_visible()


def test_typed_dice_are_counted_but_not_recomputed(open_page, host):
    table = host.table("ruebenratz", dice="typed")
    table.play("flip 0", "stalk 3", "throw 2", "dice 3 3")
    page = open_page(f"#/dice/{table.id}")
    expect(page.get_by_role("heading", name="real dice, typed in")).to_be_visible()
    expect(page.locator(".face-chart b")).to_have_text(["0", "0", "2"])
    page.get_by_role("radio", name="Blue Star").check()
    expect(page.locator(".face-chart b")).to_have_text(["0", "0", "0"])
