"""Where two plans' end positions differ, and what each part of the difference is worth."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.lookahead import END, ROLL, Lookahead
from ratz.bots.ratzzia.prospects import Prospect, prospect_of
from ratz.bots.ratzzia.searcher import QUICK, thawed
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z

_CLOSE = 0.003  # In an even game, a smaller lead is not worth a reason.


class Part(NamedTuple):
    """`sack`, `food`, `candy`, or `dice`: those on some columns, which are not in their owners' hands."""

    kind: str
    columns: tuple[int, ...] = ()


class Decision:
    """One decision, with a quick and remembered look at each position that it may leave."""

    def __init__(self, lookahead: Lookahead, state: Block) -> None:
        self.lookahead, self.searcher = lookahead, lookahead.searcher()
        self.state, self.setup = thawed(state.tobytes()), self.searcher.setup[0]
        self.state["quiet"] = 0  # Reasons go by the position alone.
        self.seat, self.players = int(state["active"][0]), self.searcher.players
        self.rivals = [(self.seat + step) % self.players for step in range(1, self.players)]
        self.columns = range(self.setup["columns"])
        self._worth: dict[bytes, float] = {}
        self._prospects: dict[bytes, Prospect | None] = {}

    def after(self, *moves: int) -> Block:
        return self.searcher.after(self.state, *moves)

    def worth(self, end: Block) -> float:
        """The decider's chance at the start of the next turn, over its throws if those are not too many."""
        if (key := end.tobytes()) not in self._worth:
            at_once = end["phase"][0] == z.OVER or self.lookahead.strength.effort == QUICK
            chances = self.searcher.appraise(end) if at_once else self.searcher.think(end).chances
            self._worth[key] = float(chances[self.seat])
        return self._worth[key]

    def is_clear(self, better: float, worse: float) -> bool:
        """In a game that is nearly settled, smaller leads count."""
        return better - worse >= _CLOSE * max(0.2, 4 * better * (1 - better))

    def prospect(self, end: Block, seat: int) -> Prospect | None:
        """How this seat's roll would end with the board as it is. None if it has no die."""
        state = self.searcher.after(end)
        state["active"] = seat
        if (key := state.tobytes()) not in self._prospects:
            self._prospects[key] = None
            if state["hand"][0, seat]:
                state = self.searcher.after(state, ROLL)
                self._prospects[key] = prospect_of(self.searcher, self.searcher.throws(state, QUICK), state)
        return self._prospects[key]

    def fills_odds(self, end: Block, seat: int, column: int) -> float:
        prospect = self.prospect(end, seat)
        return prospect.fills_odds(column) if prospect else 0.0

    def win_odds(self, end: Block, seat: int) -> float:
        pairs = (self.setup["power"] == z.SAFEGUARD).sum()
        is_near = end["phase"][0] != z.OVER and self.setup["goal"] - end["scores"][0, seat] <= 12 * pairs
        prospect = self.prospect(end, seat) if is_near else None
        return prospect.win_odds if prospect else 0.0

    def untouched(self) -> Block:
        """The position if the turn ended with nothing more done."""
        return self.after(*self.searcher.finish(self.state, [END]).moves)


def dice_of(state: Block, columns: tuple[int, ...]) -> NDArray[np.int64]:
    """For each seat, how many of its own dice lie in these columns. The last entry counts candy dice."""
    cells = state["cells"][0, list(columns)].astype(int)
    owners = np.where(cells & z.CANDY_FLAG, z.MAX_PLAYERS, cells >> z.OWNER_SHIFT)
    return np.bincount(owners[cells > 0], minlength=z.MAX_PLAYERS + 1)


def wealth_of(state: Block) -> NDArray[np.int32]:
    wealth: NDArray[np.int32] = state["food"][0] + state["scores"][0]
    return wealth


def parts_between(one: Block, other: Block, hunt: bool) -> Iterator[Part]:
    """A hunt in only one of the plans changes the whole board at once."""
    columns = np.flatnonzero((one["cells"][0] != other["cells"][0]).any(axis=1)).tolist()
    for group in [columns] if hunt and columns else [[column] for column in columns]:
        yield Part("dice", tuple(group))
    if (one["scores"] != other["scores"]).any():
        yield Part("sack")
    if (wealth_of(one) != wealth_of(other)).any():
        yield Part("food")
    if (one["candy"] != other["candy"]).any():
        yield Part("candy")


def exchanged(state: Block, other: Block, *parts: Part) -> Block | None:
    """The state with these parts as the other has them. None if that takes dice or food that nobody has."""
    new = thawed(state.tobytes())
    for kind, columns in parts:
        if kind == "sack":
            new["food"] += state["scores"] - other["scores"]
            new["scores"] = other["scores"]
        elif kind == "food":
            new["food"] += wealth_of(other) - wealth_of(state)
        elif kind == "candy":
            new["jar"] += state["candy"].sum() - other["candy"].sum()
            new["candy"] = other["candy"]
        else:
            freed, mask = dice_of(state, columns) - dice_of(other, columns), sum(1 << c for c in columns)
            new["hand"] += freed[:-1]
            new["jar"] += freed[-1]
            for name in ("cells", "filled", "wants"):
                new[name][0, list(columns)] = other[name][0, list(columns)]
            for name in ("wanting", "present"):
                new[name] = new[name] & ~mask | other[name] & mask
    return new if min(new["hand"].min(), new["food"].min(), new["jar"].min()) >= 0 else None


def gain_of(decision: Decision, better: Block, worse: Block, *parts: Part) -> float:
    """What the better plan would lose with these parts as the worse one has them, or else the reverse."""
    if (without := exchanged(better, worse, *parts)) is not None:
        return decision.worth(better) - decision.worth(without)
    if (mended := exchanged(worse, better, *parts)) is not None:
        return decision.worth(mended) - decision.worth(worse)
    return 0.0
