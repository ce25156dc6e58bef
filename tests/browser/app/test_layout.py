"""Every screen on small phones, upright and sideways, in every language and with long names.

A walk reaches each of its screens once, and yields the page, a name, and what must be in view, if anything.
"""

import json
import threading
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ratz.core.record import Seat
from ratz.games.ratzzia.board import load_board
from ratz.lab.balance import balance
from tests.browser.games.ratzzia.players import Mouse
from tests.browser.games.ruebenratz.players import card, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.layout import LONG_NAMES, layout_faults
from tests.browser.harness.steps import button, finished_table, link, open_menu
from tests.browser.harness.study import import_game, played_game, upload
from tests.samples import CLASSIC, DATA, PLACING, POOR_PLACEMENT, TRIAL
from tests.site.harness import SUB_PATH, FileServer

pytestmark = pytest.mark.slow

FAMILY = [{"kind": "human", "name": name} for name in LONG_NAMES]
GO = ".button.go.big"
HOME_ACTIONS = ".game-box .button, .continue"
TABLE_CONTROLS = ".table-bar .button, .table-notice .button"


def go(page, route, landmark):
    page.evaluate("(route) => { location.hash = route; }", route)
    page.locator(landmark).first.wait_for()


def dialog(page, name, in_view=None):
    """Looks at the dialog that is opening, and closes it."""
    expect(page.locator("dialog[open]")).to_be_visible()
    expect(page.locator("dialog .waiting")).to_have_count(0)
    yield page, name, in_view
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def named_game(name, players, **options):
    game = played_game(name, ["easy"] * players, **options)
    game.seats = [Seat(name) for name in LONG_NAMES[:players]]
    return game


def home(host, open_page):
    page = open_page(tolerate=["404"])
    page.locator(".game-box").first.wait_for()
    yield page, "home", HOME_ACTIONS
    for name in ("Settings", "About Ratz"):
        button(page, name).click()
        yield from dialog(page, name)
    for route, landmark in [
        ("games", ".notice-screen .go"),
        ("progress", ".progress .go"),
        ("join", ".join-code"),
        ("claim/a/b", "[role=alert]"),
    ]:
        go(page, f"#/{route}", landmark)
        yield page, f"new-{route[:5]}", landmark
    go(page, "#/nowhere", "[role=alert]")
    yield page, "no-page", None

    waiting = host.table("ratzzia", [*FAMILY[:4], "open"])
    waiting.join(LONG_NAMES[4])
    host.table("ruebenratz", [*FAMILY[:3], "open"], token=waiting.token).join("Opa").call("leave")
    host.table("ruebenratz", [FAMILY[0], "open", "expert"], token=waiting.token)
    page = open_page("#/", table=waiting)
    expect(page.locator(".continue")).to_have_count(2)
    yield page, "home-continue", HOME_ACTIONS
    go(page, "#/games", ".saved-game")
    yield page, "games", None
    button(page, "Delete").first.click()
    yield page, "games-deleted", None

    record = (DATA / "records" / "format-3-table.ratz").read_bytes()
    first = host.import_record(record.decode())
    host.call("import", first.token, file=record.replace(b"hop cw", b"hop ccw"))
    page = open_page("#/", table=first)
    expect(page.locator(".continue small")).to_have_count(2)
    yield page, "home-parted", HOME_ACTIONS
    go(page, "#/games", ".saved-game")
    upload(page, "backup.json", (DATA / "browser" / "backup-2.json").read_bytes()[:-99])
    page.locator(".backup-damaged").wait_for()
    yield page, "games-restored", None


def set_up(_, open_page):
    for game, most in (("ruebenratz", 4), ("ratzzia", 5)):
        page = open_page(f"#/new/{game}")
        page.locator(".setup").wait_for()
        yield page, f"setup-{game}", GO
        for _ in range(most - 2):
            button(page, "Add a player").click()
        page.get_by_role("group", name="Player 3").get_by_role("radio", name="Invite").check()
        page.locator(".head-start").first.get_by_role("button").last.click()
        page.locator("summary").click()
        page.locator(".options select").first.select_option("120")
        button(page, "Remove player 2").click()
        yield page, f"setup-{game}-options", GO


def lobby(host, open_page):
    table = host.table("ratzzia", [FAMILY[0], "open", "open", "expert"])
    guest = open_page(f"#/t/{table.id}")
    button(guest, "Join the game").wait_for()
    yield guest, "join", GO
    table.join(LONG_NAMES[1])
    page = open_page(table=table)
    expect(page.locator(".qr path[d]")).to_be_attached()
    button(page, "Change the name").click()
    button(page, "Open the seat").first.click()
    yield page, "lobby", None
    table.join(LONG_NAMES[2])
    guest.get_by_text("All seats are taken").wait_for()
    yield guest, "join-full", GO
    go(guest, f"#/claim/{table.id}/{table.call('transfer', seat=1)['key']}", ".claim-figures")
    yield guest, "claim", GO

    first = host.table("ruebenratz", [FAMILY[1], "open"], carrots=5)
    devices = [first, first.join(LONG_NAMES[0])]
    while not (state := first.state())["is_over"]:
        mover = devices[state["to_move"]]
        mover.call("move", move=mover.call("hint")["moves"][0]["move"], seq=state["seq"])
    devices[1].call("leave")
    again = first.call("rematch")["id"]
    page = open_page(table=first)
    button(page, "Join the rematch").first.wait_for()
    yield from dialog(page, "rematch-offer", GO)
    yield page, "rematch-notice", TABLE_CONTROLS
    go(page, f"#/t/{again}", ".lobby .seat-row")
    yield page, "rematch-lobby", None
    go(guest, f"#/t/{again}", ".narrow .figures")
    yield guest, "rematch-join", None


def menus(host, open_page):
    table = host.table("ruebenratz", ["open", FAMILY[1], "open", "easy"])
    table.join(LONG_NAMES[0])
    table.join(LONG_NAMES[2]).call("leave")
    page = open_page(table=table)
    settle(page)
    button(page, "Menu").click()
    yield from dialog(page, "menu", ".button")
    button(page, "Send a reaction").click()
    yield from dialog(page, "reactions", ".button")
    for name in ("Players and table", "Position", "Invite to watch", "Change device"):
        open_menu(page, name)
        yield from dialog(page, name)
    open_menu(page, "Leave the game")
    yield from dialog(page, "leave", ".button")

    page = open_page(table=typed_table(host, "throw 1", "dice 2"), settings={"tutor": True})
    settle(page)
    card(page, 14).click()
    yield from dialog(page, "tutor", ".button")


def ruebenratz(host, open_page):
    table = host.table("ruebenratz", ["open", *FAMILY[1:4]], win_bar=True, turn_seconds=3000)
    table.join(LONG_NAMES[0])
    page = open_page(table=table)
    page.get_by_text("is away.").wait_for()
    settle(page)
    yield page, "ruebenratz-away", TABLE_CONTROLS

    table = typed_table(host, seats=FAMILY[:4], win_bar=True)
    page = open_page(table=table)
    for name, moves in [("throw", ()), ("typed", ("throw 2",)), ("hop", ("dice 1 2",))]:
        settle(page, table.play(*moves)["seq"])
        yield page, f"ruebenratz-{name}", TABLE_CONTROLS
    button(page, "Hint").click()
    page.locator(".hint-panel strong").first.wait_for()
    yield page, "ruebenratz-hint", TABLE_CONTROLS

    short = host.table("ruebenratz", FAMILY[:4], dice="typed", carrots=5)
    short.play("flip 0")
    page = open_page(table=short)
    page.locator(".rr-words", has_text="Take the next yellow card.").wait_for()
    yield page, "ruebenratz-short", TABLE_CONTROLS

    page = open_page(table=finished_table(host, FAMILY[:4]))
    yield from dialog(page, "ruebenratz-celebration", ".button")
    yield page, "ruebenratz-over", TABLE_CONTROLS
    button(page, "What happened").click()
    yield from dialog(page, "ruebenratz-turns")
    go(page, "#/learn/ruebenratz", ".table[data-settled=true] .tutorial")
    yield page, "ruebenratz-guided", TABLE_CONTROLS


def ratzzia(host, open_page):
    table = host.table("ratzzia", [FAMILY[0], "open", *FAMILY[2:]], turn_seconds=3000)
    table.join(LONG_NAMES[1]).call("leave")
    page = open_page(table=table)
    page.get_by_text("has left.").wait_for()
    settle(page)
    yield page, "ratzzia-left", TABLE_CONTROLS

    table = host.table("ratzzia", FAMILY, dice="typed", win_bar=True)
    page = open_page(table=table)
    for name, moves in [("typed", PLACING[:1]), ("place", PLACING[1:2])]:
        settle(page, table.play(*moves)["seq"])
        yield page, f"ratzzia-{name}", TABLE_CONTROLS
    button(page, "Hint").click()
    page.locator(".hint-panel strong").first.wait_for()
    yield page, "ratzzia-hint", TABLE_CONTROLS

    game = named_game("ratzzia", 5, board=replace(load_board(CLASSIC), goal=12))
    page = open_page(table=import_game(host, game))
    yield from dialog(page, "ratzzia-celebration", ".button")
    yield page, "ratzzia-over", TABLE_CONTROLS
    button(page, "What happened").click()
    yield from dialog(page, "ratzzia-turns")
    go(page, "#/learn/ratzzia", ".table[data-settled=true] .tutorial")
    yield page, "ratzzia-guided", TABLE_CONTROLS


def study(host, open_page):
    for game in (
        named_game("ruebenratz", 4, carrots=5),
        named_game("ratzzia", 2, board=replace(load_board(CLASSIC), goal=8)),
    ):
        table = import_game(host, game)
        name = table.state()["game"]
        page = open_page(f"#/replay/{table.id}/20", table=table)
        page.locator(".viewer").wait_for()
        yield page, f"replay-{name}", ".viewer-controls .button"
        go(page, f"#/review/{table.id}/20", ".verdict")
        yield page, f"review-{name}", None
    go(page, f"#/replay/{table.id}/20", ".move-list")
    button(page, "Play on from here").click()
    yield from dialog(page, "play-on")
    go(page, "#/games", ".saved-game")
    yield page, "games-over", None

    table = host.table("ratzzia", FAMILY[:2], board=CLASSIC, dice="typed")
    table.play(*PLACING, *POOR_PLACEMENT)
    page = open_page(f"#/try/{table.id}/{len(PLACING)}", table=table)
    page.locator(".practice-task").wait_for()
    yield page, "try", ".practice-task"
    for done, move in enumerate(POOR_PLACEMENT):
        page.locator(f'[data-settled="true"][data-moves="{done}"]').wait_for()
        view = table.call("attempt", ply=len(PLACING), moves=POOR_PLACEMENT[:done])["view"]
        Mouse(page).play(move, view)
    button(page, "Show a better way").click()
    yield page, "try-verdict", None


def figures(host, open_page):
    table = import_game(host, named_game("ruebenratz", 4))
    page = open_page("#/progress", table=table)
    page.get_by_text("Game by game").click()
    yield page, "progress", None
    link(page, "Try a puzzle").click()
    page.locator(".practice-task").wait_for()
    yield page, "puzzle", ".practice-task"

    table = host.table("ruebenratz", FAMILY[:2])
    while not (state := table.state())["is_over"]:
        table.call("move", move=table.call("hint")["moves"][0]["move"], seq=state["seq"])
    go(page, f"#/dice/{table.id}", ".face-chart")
    page.get_by_text("Check it without this page").click()
    yield page, "dice", None

    for game in ("ruebenratz", "ratzzia"):
        go(page, f"#/rules/{game}", f".{game}-rules")
        yield page, f"rules-{game}", None
        go(page, f"#/principles/{game}", ".principles-lead")
        yield page, f"principles-{game}", None
    go(page, "#/position/ruebenratz?players=4", ".position-editor")
    button(page, "Coach").click()
    page.locator(".position-advice li").first.wait_for()
    yield page, "position-ruebenratz", ".position-actions .button"
    button(page, "Play").click()
    yield from dialog(page, "position-play")
    go(page, "#/position/ratzzia?players=5", "[aria-label='Add a die: Threes']")
    yield page, "position-ratzzia", ".position-actions .button"
    button(page, "Add a die: Safeguard").click()
    yield from dialog(page, "position-die", "button")


def editor(_, open_page):
    report = balance(load_board(TRIAL), players=2, games=8, train_seconds=0, workers=1)
    page = open_page("#/boards")
    page.route(
        "**/balance", lambda route: route.fulfill(body=json.dumps({"report": report.to_data()}) + "\n")
    )
    upload(page, TRIAL.name, TRIAL.read_bytes())
    page.get_by_label("Name of the board").fill("Großmutters Speisekammer")
    page.get_by_text("Saved, and ready to play.").wait_for()
    button(page, "Try it out").click()
    page.get_by_text("In 8 games").wait_for()
    yield page, "editor", None
    button(page, "Send").click()
    expect(page.locator(".qr path[d]")).to_be_attached()
    yield from dialog(page, "editor-send")
    button(page, "Preview").click()
    page.get_by_role("dialog").get_by_role("radio", name="5").check()
    page.get_by_role("dialog").get_by_role("button", name="Purple Diamond").wait_for()
    yield from dialog(page, "editor-preview")
    button(page, "Print").click()
    page.locator(".paper-space").first.wait_for()
    yield page, "editor-print", None
    link(page, "Back").click()
    page.locator(".tile", has_text="Column 3, space 1:").click()
    page.get_by_role("radio", name="Same as before").check()
    button(page, "Show me where").click()
    yield page, "editor-problem", None
    go(page, "#/boards", "article")
    yield page, "boards", None


def static_site(site_folder, open_page):
    allowed = threading.Event()
    with FileServer({SUB_PATH: site_folder}) as files:
        files.tamper = lambda name, data: data if "interpreter" not in name or allowed.wait(300) else None
        page = open_page(url=files.origin + SUB_PATH, service_workers="allow")
        page.get_by_role("progressbar").wait_for()
        yield page, "site-first-visit", HOME_ACTIONS
        go(page, "#/games", ".site-starting")
        yield page, "site-starting", ".carrot-path"
        allowed.set()
        page.locator(".notice-screen .go").wait_for()
        with page.expect_file_chooser() as chooser:
            button(page, "Restore a backup").click()
        chooser.value.set_files(DATA / "browser" / "backup-1.json")
        expect(page.locator(".saved-game")).to_have_count(2)
        yield page, "site-backup", None
        go(page, "#/", ".site-ready")
        page.locator(".continue").first.wait_for()
        yield page, "site-ready", HOME_ACTIONS
        go(page, "#/join", "[role=alert]")
        yield page, "site-no-server", None
        page.close()


def assert_all_fit(walk):
    faults = [fault for page, name, in_view in walk for fault in layout_faults(page, name, in_view=in_view)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("walk", [home, set_up, lobby, menus, ruebenratz, ratzzia, study, figures, editor])
def test_every_screen_fits(server, open_page, walk):
    assert_all_fit(walk(server, open_page))


@pytest.mark.usefixtures("site")
def test_the_sites_own_screens_fit(site_folder, open_page):
    assert_all_fit(static_site(site_folder, open_page))
