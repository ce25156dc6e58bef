"""Whole games for two at one phone, by a child whose double taps wander and by an adult who aims quickly."""

import random

import pytest
from playwright.sync_api import expect

import ratz
from tests.browser.games.ratzzia.players import SNACK, Finger
from tests.browser.games.ruebenratz.players import card
from tests.browser.harness.checks import screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button
from tests.browser.input.hand import Hand, middle, touch_page

pytestmark = pytest.mark.slow

# After this long, the page is right to take a tap as meant.
PAUSE_MS = 2000
_SCREEN = """() => {
    const dialog = document.querySelector("dialog[open]");
    const middles = (selector) => [...(dialog ?? document).querySelectorAll(selector)]
        .map((target) => target.getBoundingClientRect())
        .filter((box) => box.width > 0)
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    return {
        address: location.hash,
        busy: document.querySelector(".table")?.dataset.settled === "false",
        result: document.querySelector("dialog.celebration") !== null,
        celebrating: document.querySelector(".in-full-swing") !== null,
        buttons: middles("button, a"),
        tempting: middles(".rr-choice, [data-control=roll], .rz-handful, .celebration .button"),
    };
}"""


@pytest.fixture(params=["ruebenratz", "ratzzia"])
def short_game(request, host, tmp_path):
    """A table whose game takes a few turns, and the same game's start."""
    if request.param == "ruebenratz":
        seats = [{"kind": "human", "head_start": 1}] * 2
        start = ratz.new("ruebenratz", carrots=5, head_start=[1, 1], dice="manual")
        return host.table("ruebenratz", seats, carrots=5, hints=False), start
    board = tmp_path / "rich.toml"
    board.write_text(SNACK.read_text().replace("goal = 10", f"goal = 13\nstart_food = {[60] * 5}"))
    return host.table("ratzzia", board=board, hints=False), ratz.new("ratzzia", board=board, dice="manual")


class Player(Finger):
    """Plays both seats, sensibly."""

    def __init__(self, open_page, table, start):
        super().__init__(touch_page(open_page, table=table))
        self.hand, self.table, self.start = Hand(self.page), table, start
        self.bot = ratz.bot("medium", seed=1)

    def use(self, target):
        self.hand.tap(middle(target), after=300)

    def look(self):
        """The table's state once the page shows it, the game, and the seat behind each move."""
        settle(self.page)
        state = self.table.state()
        settle(self.page, state["seq"])
        game, movers = self.start.copy(), []
        for move in state["history"]:
            movers.append(game.to_move)
            game.play(move)
        return state, game, movers

    def make_move(self, state, game):
        view, legal = state["view"], state["legal_moves"]
        if state["game"] == "ratzzia":
            plain = [move for move in legal if not move.startswith(("reroll", "candy"))]
            wishes = ("roll", "safeguard", "end", "")
            move = next(move for wish in wishes for move in plain if wish in move)
            self.play(move, view)
            return move
        move = self.bot.choose(game).replace("end", "throw 1")
        match move.split():
            case ["flip", square]:
                self.use(card(self.page, square))
            case ["hop", _]:
                self.use(card(self.page, view["hops"][move][-1]))
            case _:
                self.use(button(self.page, "Throw two dice" if move == "throw 2" else "Throw one die"))
        return move


class Child(Player):
    """Makes a sensible move, taps its last button twice, and goes on double-tapping all over the screen."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rng, self.spot = random.Random(1), None

    def use(self, target):
        self.spot = middle(target)
        self.hand.tap(self.spot, after=PAUSE_MS)

    def wander(self):
        """Until the page has been ready for a while, longer at a result. Returns the screens that it saw."""
        self.hand.tap(self.spot, after=150)
        rng, screens, ready = self.rng, [], 0
        while ready < (6 if any(screen["result"] for screen in screens) else 2):
            screens.append(screen := self.page.evaluate(_SCREEN))
            if screen["address"] != f"#/t/{self.table.id}":
                break
            ready += not (screen["busy"] or screen["celebrating"])
            anywhere = [(rng.uniform(0, PHONE[0]), rng.uniform(0, PHONE[1]))]
            spots = screen["tempting"] if len(screens) % 2 else rng.choice([screen["buttons"], anywhere])
            self.hand.double_tap(rng.choice(spots or anywhere))
        return [*screens, self.page.evaluate(_SCREEN)]

    def calm_down(self):
        """A parent closes what the child has opened."""
        self.page.evaluate("(id) => { location.hash = `#/t/${id}`; }", self.table.id)
        settle(self.page)
        while self.page.locator("dialog[open]:not(.celebration)").count():
            self.page.keyboard.press("Escape")
        self.page.locator(".rz, .rr").dispatch_event("keydown", {"key": "Escape"})


def test_a_wandering_child_never_throws_for_the_next_player_or_leaves_the_result(open_page, short_game):
    child = Child(open_page, *short_game)
    judged = 0
    while not (seen := child.look())[0]["is_over"]:
        before, position, _ = seen
        if child.make_move(before, position).startswith(("flip", "throw", "roll", "place")):
            settle(child.page, before["seq"] + 1)  # The turn goes on.
            continue
        screens = child.wander()
        if not screens[-1]["result"]:
            child.calm_down()
        after, _, movers = child.look()
        judged += 1
        assert set(movers[len(before["history"]) :]) <= {before["to_move"], None}, "played for another"
        if any(screen["result"] for screen in screens):
            assert screens[-1]["result"], "the result was left"
            assert after["rematch"] is None
    assert judged


def test_no_tap_of_a_quick_adult_is_lost(open_page, short_game):
    adult = Player(open_page, *short_game)
    page, table = adult.page, adult.table
    while not (seen := adult.look())[0]["is_over"]:
        adult.make_move(*seen[:2])
        settle(page, seen[0]["seq"] + 1)
    screenshot(page, "celebration")
    expect(page.locator(".celebration:not(.in-full-swing)")).to_be_visible()
    adult.hand.tap(middle(button(page, "Play again")), after=PAUSE_MS)
    page.wait_for_url(lambda url: table.id not in url)
