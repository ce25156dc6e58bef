"""Ratzzia's reasons, held against the engine: plans are played, and odds are counted in sampled turns."""

import collections
import functools
import itertools
import math
import random

import ratz
from ratz.bots.ratzzia.advice import lookahead_of
from ratz.bots.ratzzia.differences import Decision, exchanged
from ratz.bots.ratzzia.lookahead import END, ROLL
from ratz.bots.ratzzia.plan_reasons import Comparison, Ending
from ratz.bots.ratzzia.searcher import QUICK, THOROUGH
from ratz.core.engine import rules_of, state_of
from ratz.kernels.ratzzia.rules import state as z

_TURNS = 150
_WITHOUT_FIGURES = {"forced", "close", "as_good", "subtle", "column", "outweighs", "gamble", "behind"}


def seeded_positions(seed, share, board):
    """Some decisions of one game, each with the position after what a weak bot made of it."""
    game = ratz.new("ratzzia", 2 + seed // 2 % 4, seed, board=board)
    bot, sampler, start = ratz.bot(["medium", "easy"][seed % 2], seed), random.Random(seed), None
    while not game.is_over and len(game.history) < 800:
        start = start or game.at(len(game.history))
        game.play(move := bot.choose(game))
        if not move.startswith(("place", "candy", "nudge")):
            if len(start.legal_moves) > 1 and sampler.random() < share:
                yield start, game.at(len(game.history))
            start = None


def explained_share(game, better, worse):
    """How much of one plan's lead is lost with the named parts as the other plan has them.

    The coach's full search judges that, which the reason didn't use. The last figure is for one part alone.
    """
    lookahead, seat = lookahead_of(game), game.to_move
    ends = [Ending(game, _codes(game, plan)) for plan in (better, worse)]
    named = Comparison(game, Decision(lookahead, state_of(game)), *ends).named
    high, low = (lookahead.value(end.state).chances[seat] for end in ends)

    def share(parts):
        if ends[0]["phase"] == z.OVER:
            return 1.0
        if (without := exchanged(ends[0].state, ends[1].state, *parts)) is not None:
            return (high - lookahead.value(without).chances[seat]) / (high - low)
        mended = exchanged(ends[1].state, ends[0].state, *parts)
        return 0.0 if mended is None else (lookahead.value(mended).chances[seat] - low) / (high - low)

    return high - low, share(named), share(named[:1])


def _codes(game, plan):
    return [rules_of(game).codes[move] for move in plan]


class _Plan:
    def __init__(self, game, plan):
        self.game, self.plan, self.searcher = game, plan, lookahead_of(game).searcher()
        self.end = game.at(len(game.history))
        for move in plan:
            self.end.play(move)
        self.view, self.events = self.end.view(), self.end.events(len(game.history))
        self.thrown = list(map(int, plan[0].split()[1:])) if plan[0].startswith("reroll") else []

    def find(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def wealth(self, seat):
        return self.view["food"][seat] + self.view["scores"][seat]

    def waiting(self, seat, columns):
        spaces = {column["id"]: column["spaces"] for column in self.view["board"]["columns"]}
        pairs = (pair for c in columns for pair in zip(spaces[c], self.view["columns"][c], strict=False))
        return sum(space["food"] for space, die in pairs if die["seat"] == seat)

    def own(self, rows, mine=True):
        dice = [die for row in rows for die in {**self.view["columns"], "cat": self.view["cat"]}[row]]
        return sum((die["seat"] == self.game.to_move) == mine and not die["candy"] for die in dice)

    def gap(self, column):
        if column == "cat":
            return len(self.view["board"]["cat"]) - len(self.view["cat"])
        spaces = next(each["spaces"] for each in self.view["board"]["columns"] if each["id"] == column)
        return len(spaces) - len(self.view["columns"][column])

    @functools.cache  # noqa: B019
    def turns(self, seat=None):
        """What happened in each sample of the throw that is due, or of this seat's roll."""
        searcher, state = self.searcher, state_of(self.end).copy()
        state["quiet"] = 0
        if seat is not None:
            state["active"] = seat
            if not state["hand"][0, seat]:
                return [{"won": False, "filled": []}]
            state = searcher.after(state, ROLL)
        mover, ids, turns = state["active"][0], list(self.view["columns"]), []
        for seed in range(_TURNS):
            (turn,) = searcher.play_out(state, seed, 1, THOROUGH if self.thrown else QUICK)
            moves = turn["moves"].tolist()
            steps = [state]
            for move in moves[: moves.index(END)]:
                steps.append(searcher.after(steps[-1], move))
            cat = [(int(step["filled"][0, z.CAT]), int(step["hand"].sum())) for step in steps]
            turns.append(
                {
                    "won": turn["state"]["phase"] == z.OVER,
                    "filled": [name for at, name in enumerate(ids) if steps[-1]["wants"][0, at] == z.FULL],
                    "hunted": any(new[0] < old[0] for old, new in itertools.pairwise(cat)),
                    "worth": turn["chances"][mover],
                }
            )
        return turns

    def comes(self, percent, test, seat=None):
        """Within the noise of the sample, and 5 points for what the table of throws overlooks."""
        turns = self.turns(seat)
        seen, said = sum(map(test, turns)) / len(turns), percent / 100
        margin = 0.05 + 3.3 * math.sqrt(said * (1 - said) / len(turns))
        assert abs(seen - said) <= margin, f"said {percent}, seen {100 * seen:.0f}"


def check(game, move):
    """Raises AssertionError unless every sentence of this move's reason holds."""
    sentences = [(move.reason_code, move.reason_params), *((r.code, r.params) for r in move.remarks)]
    this, other = _Plan(game, move.plan), _Plan(game, move.against or move.plan)
    for code, said in sentences:
        if code in _WITHOUT_FIGURES or code == "price" or code == "subtle_lost":
            continue
        assert all(value > 0 for name, value in said.items() if name in ("amount", "count", "left")), code
        good, bad = (other, this) if code.endswith("_lost") else (this, other)
        if "this" in said and code.endswith("_lost"):
            said = said | {"this": said["other"], "other": said["this"]}
        code = code.removesuffix("_lost")
        if code == "averts":
            _check_threat(game, "threat_now", said | {"percent": said["before"]}, this, other)
            (other if this.end.is_chance else this).comes(said["after"], _won, said["seat"])
        elif code.startswith("threat"):
            _check_threat(game, code, said, this, other)
        elif this.end.is_chance or other.end.is_chance:
            _check_throw(game, code, said, good, bad, this)
        else:
            _check_ends(game, code, said, good, bad)


def _won(turn):
    return turn["won"]


def _check_threat(game, code, said, this, other):
    if code == "threat_now":
        this = _Plan(game, this.plan)
        searcher = this.searcher
        state_of(this.end)[:] = searcher.after(state_of(game), *searcher.finish(state_of(game), [END]).moves)
    this.comes(said.get("percent", said.get("this")), _won, said["seat"])
    if code == "threat_changes":
        other.comes(said["other"], _won, said["seat"])


def _check_ends(game, code, said, good, bad):
    me = game.to_move
    seat, column, everywhere = said.get("seat", me), said.get("column"), [*good.view["columns"], "cat"]
    more = good.wealth(me) - bad.wealth(me)
    field = {"starve": "food", "theft": "food", "hand_kept": "hand"}.get(code, code.removeprefix("rival_"))
    if field in ("food", "candy", "hand"):
        assert (good.view[field][seat], bad.view[field][seat]) == (said["this"], said["other"])
        assert said["this"] != said["other"]
    if code in ("pay", "more", "theft", "hand_over"):
        assert more == said["amount"]
    if code == "pay":
        paid = [{event["column"] for event in plan.find("payout")} for plan in (good, bad)]
        assert set(said["columns"]) == paid[0] - paid[1]
    elif code == "hand_over":
        assert (good.find("pass"), bad.find("pass")[-1]["amounts"][me]) == ([], said["given"])
    elif code == "win":
        assert (good.end.winners, good.end.scores[me] - game.scores[me]) == ([me], said["amount"])
    elif code in ("sack", "unsacked"):
        assert good.end.scores[me] - bad.end.scores[me] == said["amount"] * (1 if code == "sack" else -1)
    elif code.endswith("earn"):
        gap = good.waiting(seat, said["columns"]) - bad.waiting(seat, said["columns"])
        assert gap == said["amount"] * (1 if seat == me else -1)
    elif code in ("idle", "cat_keeps"):
        assert good.own([column or "cat"]) < bad.own([column or "cat"])
        assert said.get("left") == (column and bad.gap(column))
    elif code.startswith(("block", "help", "near")):
        for plan, percent in ((good, said["this"]), (bad, said["other"])):
            plan.comes(percent, _won if code.endswith("win") else lambda t: column in t["filled"], seat)
    elif code.endswith("_pair"):
        assert (good.gap(column), good.view["wants"][column]) == (1, said["face"])
        assert said["amount"] == 2 * said["face"]
        assert code == "small_pair" or good.view["food"][seat] == said["food"] < said["amount"]
    elif code in ("hunt", "no_hunt"):
        assert bool(good.find("hunt")) == (code == "hunt") != bool(bad.find("hunt"))
    elif code in ("cat_takes", "cat_waits"):
        taker, rest = (good, bad) if code == "cat_takes" else (bad, good)
        assert taker.view["wants"]["cat"] == said["face"] != rest.view["wants"]["cat"]
    elif code.startswith("hunt_"):
        assert (good.gap("cat"), bad.gap("cat")) == (said["this"], said["other"])
        if code == "hunt_wipes":
            assert good.waiting(me, good.view["columns"]) == said["amount"]
        else:
            assert good.own(everywhere, mine=code == "hunt_sooner") == said["count"]
    else:
        assert field in ("food", "candy", "hand") or code == "more", f"no check for {code}"


def _check_throw(game, code, said, good, bad, told):
    throw, other = (good, bad) if good.end.is_chance else (bad, good)
    kept = collections.Counter(game.view()["rolled"]) - collections.Counter(throw.thrown)
    faces, column = collections.Counter(said.get("faces", [])), said.get("column")

    def fills(turn):
        return (
            column in turn["filled"] if column and not code.startswith("retrieve") else bool(turn["filled"])
        )

    if code.startswith("keep_"):
        assert faces <= kept
        assert bool(kept) != (code == "keep_none")
    if code in ("stay", "improves", "free"):
        assert faces == collections.Counter(throw.thrown)
    if code in ("kept", "kept_for", "thrown"):
        ours, theirs = collections.Counter(throw.thrown), collections.Counter(other.thrown)
        assert collections.Counter() < faces <= (theirs - ours if code == "thrown" else ours - theirs)
    elif code == "throw_wins":
        throw.comes(said["percent"], _won)
    elif code.startswith("odds_"):
        test = {"odds_win": _won, "odds_hunt": lambda turn: turn["hunted"]}.get(code, fills)
        throw.comes(said["this"], test)
        other.comes(said["other"], test)
    elif "better" in said or code == "roll_beats":
        worth = other.searcher.appraise(state_of(other.end))[game.to_move]
        if code == "stay" or (throw.thrown and good is throw is told):
            best = other.searcher.best_plans(state_of(game), THOROUGH)[0]
            worth = max(worth, best.chances[game.to_move])
        tie = 4e-4 * worth * (1 - worth) + 1e-6
        throw.comes(said.get("better", said.get("percent")), lambda turn: turn["worth"] > worth + tie)
        if code != "roll_beats":
            throw.comes(said.get("worse", 0), lambda turn: turn["worth"] < worth - tie)
    elif "percent" in said:
        throw.comes(said["percent"], fills)
        assert said.get("dice", throw.view["rolling"]) == throw.view["rolling"]
        assert "hand" not in said or other.view["hand"][game.to_move] == said["hand"]
    elif code == "keep_safe":
        assert throw.view["wants"]["cat"] == said["face"]
    elif code not in ("keep_place", "keep_cat"):
        _check_ends(game, code, said, good, bad)
