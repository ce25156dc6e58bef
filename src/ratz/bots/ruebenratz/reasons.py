"""Rübenratz's reasons. Two moves are compared by what each brings, and the largest difference is named."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ratz.bots.interface import Option
from ratz.bots.ruebenratz.values import rank_moves
from ratz.bots.wording import Reason, Sentence, sentence
from ratz.core.game import Game
from ratz.kernels.ruebenratz.rules import state as r
from ratz.kernels.ruebenratz.rules.entry import hop_target
from ratz.kernels.ruebenratz.search.entry import distance
from ratz.kernels.ruebenratz.search.odds import BEST_CHANCE, BEST_DICE, CHANCE, MOST_DICE, MOST_STEPS

# Up to this far from the stalk, a throw has the best chance of hitting it.
_NEAR = int((BEST_CHANCE.max() - BEST_CHANCE < 1e-9).nonzero()[0].max())
_HIT = float(BEST_CHANCE.max())
_CLOSE = 0.001


class _Part(NamedTuple):
    """One good thing that a move brings: roughly how many carrots it is worth, and the words for it."""

    carrots: float
    idea: str
    words: Sentence


def explain(game: Game, options: Sequence[Option]) -> list[Reason]:
    if game.view()["phase"] == "flip":
        return [Reason([sentence("flip" if len(game.legal_moves) == r.SQUARES else "flip_yellow")])] * len(
            options
        )
    best, rival, *_ = rank_moves(game)
    return [
        contrast(game, best, rival)[0] if option.move == best.move else contrast(game, best, option)[1]
        for option in options
    ]


def contrast(game: Game, better: Option, worse: Option) -> tuple[Reason, Reason]:
    view = game.view()
    lead = better.chances[view["active"]] - worse.chances[view["active"]]
    part = None if view["phase"] == "flip" else _Ring(view).difference(better.move, worse.move)
    if lead < _CLOSE and not (lead > 0 and part):
        return Reason([sentence("close")]), Reason([sentence("as_good")])
    gained = part.words if part else sentence("edge", gain=round(1000 * lead))
    lost = part.words.lost() if part else sentence("behind", loss=round(1000 * lead))
    idea = part.idea if part else "aim"
    return Reason([gained], idea, worse.plan), Reason([lost], idea, better.plan)


def idea_of(game: Game, better: Option, worse: Option) -> str:
    return contrast(game, better, worse)[0].idea or "aim"


class _Ring:
    """The ring as the player to move sees it."""

    def __init__(self, view: dict[str, Any]) -> None:
        self.seat: int = view["active"]
        self.stalk: int = view["stalk"]
        self.square: int = view["rabbits"][self.seat]
        self.follower: int = view["rabbits"][(self.seat + 1) % view["players"]]
        self.others = {square for seat, square in enumerate(view["rabbits"]) if seat != self.seat}
        self.yellow = {square for square, card in enumerate(view["cards"]) if card["yellow"]} - {self.stalk}
        self.carrots: int = view["scores"][self.seat]
        self.targets: dict[str, int] = {move: path[-1] for move, path in view["hops"].items()}
        self.stays: float = (1 - _HIT) ** (
            view["players"] - 1
        )  # How often the stalk outlasts the others' turns.

    def difference(self, better: str, worse: str) -> _Part | None:
        if self.targets.get(worse) == self.stalk != self.targets[better] and self.others & self.yellow:
            lucky = Fraction(len(self.others & self.yellow), len(self.yellow))
            return _Part(1, "yellow", sentence("decline", **_odds(lucky)))
        if "end" in (better, worse):
            return self._extra_throw(better)
        parts = self._throw_parts if better.startswith("throw") else self._hop_parts
        gains = [
            ours._replace(carrots=ours.carrots - theirs.carrots)
            for ours, theirs in zip(parts(better), parts(worse), strict=True)
        ]
        return max((part for part in gains if part.carrots > 1e-9), key=lambda p: p.carrots, default=None)

    def _extra_throw(self, better: str) -> _Part:
        if better == "end":
            return _Part(1, "yellow" if self.square in self.yellow else "aim", sentence("rest"))
        hit = self._reach(int(better.split()[1]), lambda square: square == self.stalk)
        return _Part(1, "rabbits", sentence("again", **_odds(hit)) if hit else sentence("again_far"))

    def _lucky(self) -> float:
        """What it is worth to sit on a yellow card until one's next turn."""
        return (1 - self.stays) / max(1, len(self.yellow))

    def _throw_parts(self, move: str) -> list[_Part]:
        dice = int(move.split()[1])
        hit = self._reach(dice, lambda square: square == self.stalk)
        rabbit = self._reach(dice, (self.others - {self.stalk}).__contains__)
        near = self._reach(dice, lambda square: distance(square, self.stalk) <= _NEAR)
        yellow = self._reach(dice, self.yellow.__contains__)
        return [
            _Part(float(hit), "aim", self._aim(dice)),
            _Part(rabbit * _HIT, "rabbits", sentence("throw_rabbit", dice=dice, **_odds(rabbit))),
            _Part(
                near * self.stays / 5,
                "aim",
                sentence("throw_close", dice=dice, distance=_NEAR, **_odds(near)),
            ),
            _Part(yellow * self._lucky(), "yellow", sentence("throw_yellow", dice=dice, **_odds(yellow))),
        ]

    def _aim(self, dice: int) -> Sentence:
        away = distance(self.square, self.stalk)
        one, two = _fraction(CHANCE[1, away]), _fraction(CHANCE[2, away])
        if not (one and two):
            return sentence("throw_only", dice=dice, **_odds(one or two))
        odds = {"one": one.numerator, "one_of": one.denominator, "two": two.numerator}
        return sentence("throw_odds", **odds, two_of=two.denominator)

    def _hop_parts(self, move: str) -> list[_Part]:
        square = self.targets[move]
        away = distance(square, self.stalk)
        aim = _fraction(BEST_CHANCE[away])
        meets, lucky = away > 0 and square in self.others, Fraction(1, max(1, len(self.yellow)))
        gap = distance(square, self.follower)
        exposed = _fraction(CHANCE[BEST_DICE[distance(self.follower, self.stalk)], gap])
        again = sentence("rabbit", **_odds(aim)) if aim else sentence("rabbit_far")
        near = sentence("near_stalk", distance=away, **_odds(aim)) if aim else sentence("far", distance=away)
        hidden = sentence("less_exposed", **_odds(exposed)) if exposed else sentence("hidden")
        return [
            _Part(away == 0, "aim", sentence("carrot", count=self.carrots + 1)),
            _Part(meets * (aim + 0.1), "rabbits", again),
            _Part(self.stays * (aim - (away > MOST_STEPS) * away / 100 if away else _HIT), "aim", near),
            _Part((square in self.yellow) * self._lucky(), "yellow", sentence("yellow", **_odds(lucky))),
            _Part(-exposed * _HIT / 2, "rabbits", hidden),
        ]

    def _reach(self, dice: int, wanted: Callable[[int], bool]) -> Fraction:
        """How often a throw can take the rabbit to a wanted square, one way or the other."""
        ways = (r.CLOCKWISE, r.ANTICLOCKWISE)
        steps = range(1, MOST_STEPS + 1)
        good = [count for count in steps if any(wanted(hop_target(self.square, count, way)) for way in ways)]
        return _fraction(CHANCE[dice, good].sum())


def _fraction(chance: float) -> Fraction:
    outcomes = r.SIDES**MOST_DICE
    return Fraction(round(float(chance) * outcomes), outcomes)


def _odds(chance: Fraction) -> dict[str, int]:
    return {"hits": chance.numerator, "of": chance.denominator}
