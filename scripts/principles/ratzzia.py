"""What things are worth on Harvest: the coach judges positions from real games with one thing changed.

Each figure is the mean change in its chance, so it is an estimate, and holds only for such positions.
"""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import ratz
from ratz.coach.analysis import win_chances
from ratz.core.errors import PositionError
from scripts.principles.sampling import Figure, Figures, Step, in_100, played

GAMES = 120
SAMPLE = 250  # Positions for each figure.
BOARD = ratz.new("ratzzia", 2, board="harvest").view()["board"]
COLUMNS = {column["id"]: column for column in BOARD["columns"]}
LARGEST_PAIR = 12


@dataclass(frozen=True)
class Left:
    """The position that "you", seat a, leave to the rival, seat b."""

    columns: tuple[str, ...]
    cat: str
    food: tuple[int, ...]
    sacks: tuple[int, ...]
    candy: tuple[int, ...]

    @classmethod
    def of(cls, step: Step) -> "Left":
        words = step.position.split()[3:8]
        order = 1 if step.view["active"] else -1
        columns, cat = (word.translate(str.maketrans("ab", "ab"[::order])) for word in words[:2])
        food, sacks, candy = (tuple(map(int, word.split(",")))[::order] for word in words[2:])
        return cls(tuple(columns.split("/")), cat, food, sacks, candy)

    def holding(self, **columns: str) -> "Left":
        return replace(self, columns=tuple(map(columns.get, COLUMNS, self.columns)))

    def fed(self, yours: int, rivals: int = 0) -> "Left":
        return replace(self, food=(self.food[0] + yours, self.food[1] + rivals))


@functools.cache
def chance(left: Left) -> float | None:
    lists = [",".join(map(str, each)) for each in (left.food, left.sacks, left.candy)]
    text = " ".join(["ratzzia 2p harvest", "/".join(left.columns), left.cat, *lists, "b start"])
    try:
        return win_chances(ratz.new("ratzzia", position=text))[0]
    except PositionError:
        return None


def gain(changes: list[tuple[Left, Left]]) -> Figure:
    """The points of chance that each second position has over its first, in games that are still open."""

    def differences() -> Iterator[float]:
        for before, after in changes[:: max(1, len(changes) // SAMPLE)]:
            old, new = chance(before), chance(after)
            if old is not None and new is not None and 0.1 < (old + new) / 2 < 0.9:
                yield new - old

    return in_100(differences())


def cost(changes: list[tuple[Left, Left]]) -> Figure:
    return gain([(after, before) for before, after in changes])


def one_short(lefts: list[Left], *ids: str) -> Figure:
    """What it costs to leave your dice in these columns, with only the top space free."""
    changes = []
    for name in ids:
        spaces = COLUMNS[name]["spaces"][:-1]
        dice = "".join(f"a{space['die']}" for space in spaces)
        changes += [
            (left, left.holding(**{name: dice})) for left in lefts if left == left.holding(**{name: "-"})
        ]
    return cost(changes)


def spoiling(lefts: list[Left]) -> list[tuple[Left, Left]]:
    """The Safeguard's lower pair is the rival's. You leave the top pair open, or start it with a 1."""
    return [(left.holding(safeguard="b3b3"), left.holding(safeguard="b3b3a1")) for left in lefts]


def hunt(lefts: list[Left]) -> Figure:
    """What it costs to leave an empty board in place of these."""
    return cost([(left, replace(left, columns=("-",) * len(COLUMNS), cat="-")) for left in lefts])


def turns(steps: list[Step]) -> Iterator[list[Step]]:
    starts = [at for at, step in enumerate(steps) if step.view["phase"] == "start"]
    return (steps[start:stop] for start, stop in zip(starts, [*starts[1:], len(steps)], strict=True))


def count(turn: list[Step], kind: str) -> int:
    return sum(event["type"] == kind for step in turn for event in step.events)


def retrieves(starts: list[Step], hands: range) -> Figure:
    """Of the turns that could begin with either a roll or a retrieve."""
    return in_100(
        step.move != "roll"
        for step in starts
        if step.view["hand"][step.view["active"]] in hands
        and any(die["seat"] == step.view["active"] for dice in step.view["columns"].values() for die in dice)
    )


def finds_face(dice: int) -> Figure:
    return Figure(100 * (1 - (5 / 6) ** dice))


def figures() -> Figures:
    steps = played("ratzzia", GAMES, "harvest")
    rolls = [turn for turn in turns(steps) if turn[0].move == "roll"]
    starts = [step for step in steps if step.view["phase"] == "start"]
    lefts = [Left.of(step) for step in starts]
    rich = [left for left in lefts if left.food[0] >= LARGEST_PAIR]
    food = gain([(left, left.fed(1)) for left in lefts])
    # A die of yours in the cat row becomes the rival's, so each hand changes by one.
    swap = gain(
        [(left, replace(left, cat=left.cat.replace("a", "b", 1))) for left in lefts if "a" in left.cat]
    )
    candy = gain([(left, replace(left, candy=(1, left.candy[1]))) for left in lefts if not left.candy[0]])
    return {
        "sack": {
            "early": gain([(left, left.fed(1)) for left in lefts if left.food[0] < LARGEST_PAIR]),
            "late": gain([(left, left.fed(1)) for left in rich if left.food[0] >= 18]),
            "theft": cost([(left, left.fed(left.food[0] // -2, -(left.food[0] // -2))) for left in rich]),
        },
        "spoil": {
            "right": gain(spoiling([left for left in lefts if left.food[0] < 8 and left.food[1] >= 10])),
        },
        "hand": {
            "food": swap.per(food).per(Figure(2)),
            "few": retrieves(starts, range(1, 4)),
            "many": retrieves(starts, range(5, 8)),
        },
        "columns": {
            "sausage": one_short(lefts, "threes", "fours"),
            "power": one_short(lefts, "candy", "gobbler"),
            "found": finds_face(2 * BOARD["dice"]),
        },
        "reroll": {
            "often": in_100(count(turn, "reroll") for turn in rolls),
            "two": finds_face(2),
            "five": finds_face(5),
        },
        "candy": {
            "food": candy.per(food),
            "fills": in_100(
                count(turn, "payout") > 0 for turn in rolls if any(s.move.startswith("candy") for s in turn)
            ),
        },
        "cat": {
            "cost": hunt(
                [left for left in lefts if sum(map(str.isdigit, left.cat)) == len(BOARD["cat"]) - 1]
            ),
        },
    }
