"""Whole games in Safari's and Firefox's engines, each with a reload, a hint and a review."""

import pytest

import ratz
from tests.browser.games.ratzzia.players import SEATS, SNACK, asks_first, control_names
from tests.browser.games.ratzzia.test_games import GAME
from tests.browser.games.ruebenratz.players import MOST_TAPS
from tests.site.harness import SUB_PATH, FileServer

pytestmark = pytest.mark.slow

SETTLED = '.table[data-settled="true"]'
OFFER = f"{SETTLED} [data-first]"
RESULTS = "dialog.celebration[open]"
_OUT_OF_VIEW = """return [...document.querySelectorAll(".table button")].filter((control) => {
    const { left, top, right, bottom, width } = control.getBoundingClientRect();
    return width > 0 && (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1);
}).map((control) => control.outerHTML.slice(0, 120))"""


def shown_seq(tab):
    return int(tab.until(lambda: tab.find(SETTLED).get_attribute("data-seq"), "the table"))


def ask_for_a_hint(tab, name):
    tab.press('.table-bar [aria-label="Hint"]')
    tab.find(".hint-panel strong")
    assert "%" in tab.texts(".hint-panel small")[0]
    tab.screenshot(f"{name}-hint")
    tab.press(".hint-words")
    tab.until(lambda: not tab.look(".hint-panel"), "the hint to close")


def reload_and_look(tab, name):
    seq = shown_seq(tab)
    tab.reload()
    tab.find(f'{SETTLED}[data-seq="{seq}"]')
    tab.screenshot(name)
    assert tab.run(_OUT_OF_VIEW) == []


def open_the_review(tab, name):
    tab.find(RESULTS)
    tab.screenshot(f"{name}-results")
    tab.click(f'{RESULTS} a[href^="#/review/"]', until=".replay")
    tab.find(".verdict")
    assert any("%" in figure for figure in tab.texts(".verdict td"))
    tab.screenshot(f"{name}-review")


def start_against_expert(tab, game, *options):
    tab.click(f'a[href="#/new/{game}"]', until=".setup")
    for option in (".seat-cards .choice-option:last-child:has(.stars)", *options):
        tab.click(option, until=f"{option}.chosen")
    tab.screenshot(f"{game}-setup")
    tab.press(".setup-go button")


def play_ruebenratz(tab):
    start_against_expert(tab, "ruebenratz", ".rr-lengths .choice-option:first-child")
    for move in range(MOST_TAPS):
        tab.find(f"{OFFER}, {RESULTS}")
        if tab.look(RESULTS):
            break
        if move == 1:
            ask_for_a_hint(tab, "ruebenratz")
            reload_and_look(tab, "ruebenratz")
        here = f'[data-seq="{shown_seq(tab)}"]'
        if move < 4:
            tab.click(f".table{here} [data-first]", until=f".table:not({here})")
        else:
            tab.press(OFFER)
            tab.find(f".table:not({here})")
    assert move > 1
    assert sum(map(int, tab.texts(".rr-score"))) == 5
    open_the_review(tab, "ruebenratz")


def test_ruebenratz_on_the_server(server, tab):
    tab.open(server.url)
    play_ruebenratz(tab)


def test_ruebenratz_on_the_site_with_no_network(site_folder, tab):
    with FileServer({SUB_PATH: site_folder}) as files:
        tab.open(files.origin + SUB_PATH)
        tab.until(lambda: "Ready for offline use" in tab.texts("#app")[0], "the copy")
    play_ruebenratz(tab)

    tab.run("location.hash = '#/'")
    start_against_expert(tab, "ratzzia")
    tab.press('[data-control="roll"]')
    tab.find(f'{SETTLED} [data-control="die 0"]')
    ask_for_a_hint(tab, "ratzzia-offline")
    assert tab.texts(".table-notice, .toast") == []


def test_ratzzia_on_the_site(site, tab):
    table = site.table("ratzzia", SEATS, board=SNACK, dice="typed", hints=True)
    game = ratz.new("ratzzia", len(SEATS), board=SNACK, dice="manual")
    tab.open(site.url, f"#/t/{table.id}", table)
    for index, move in enumerate(GAME):
        seq = shown_seq(tab)
        if index == 12:
            reload_and_look(tab, "ratzzia")
            ask_for_a_hint(tab, "ratzzia")
        view = game.view()
        for name in control_names(move, view):
            tab.press(f'[data-control="{name}"]')
        if move.startswith("candy") and view["wants"][move.split()[2]] == "any":
            tab.press(f'dialog[open] [aria-label^="Put a candy {move.split()[1]} on"]')
        if asks_first(move, view):
            tab.press("dialog[open] .button.danger")
        tab.find(f'{SETTLED}[data-seq="{seq + 1}"]')
        game.play(move)
    tab.find(RESULTS)
    assert tab.texts(".podium .won .podium-name") == ["Mia"]
    assert tab.texts(".podium-block") == [str(score) for score in sorted(game.scores, reverse=True)]
    open_the_review(tab, "ratzzia")
