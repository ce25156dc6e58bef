"""How often Rübenratz's rules of thumb agree with perfect play."""

from collections.abc import Callable, Iterator

from scripts.principles.sampling import Figures, Step, in_100, played

GAMES = 200
SQUARES = 16
ONE_DIE = 3  # The furthest that one die reaches.
NEAR = 4  # Up to here, one throw in three lands on the stalk.


def distance(step: Step, square: int) -> int:
    stalk: int = step.view["stalk"]
    return min((square - stalk) % SQUARES, (stalk - square) % SQUARES)


def landings(step: Step) -> dict[str, int]:
    return {move: path[-1] for move, path in step.view["hops"].items()}


def preferred(hops: list[Step], is_liked: Callable[[Step, int], bool]) -> Iterator[bool]:
    """Wherever just one direction ends on a card that is liked: whether the rabbit went there."""
    for step in hops:
        liked = [move for move, square in landings(step).items() if is_liked(step, square)]
        if len(liked) == 1:
            yield step.move in liked


def has_rival(step: Step, square: int) -> bool:
    return bool(step.view["rabbits"][1 - step.view["active"]] == square)


def figures() -> Figures:
    steps = played("ruebenratz", GAMES)
    throws = [step for step in steps if step.view["phase"] == "throw"]
    hops = [step for step in steps if step.view["phase"] == "hop"]
    misses = [step for step in hops if step.view["stalk"] not in landings(step).values()]
    alone = [step for step in misses if not any(has_rival(step, each) for each in landings(step).values())]
    level = [
        step for step in alone if len({distance(step, each) <= NEAR for each in landings(step).values()}) == 1
    ]

    def is_counted(step: Step) -> bool:
        away = distance(step, step.view["rabbits"][step.view["active"]])
        return step.move == ("throw 1" if away <= ONE_DIE else "throw 2")

    return {
        "count": {"best": in_100(map(is_counted, throws))},
        "visit": {"best": in_100(preferred(misses, has_rival))},
        "rest": {
            "near": in_100(preferred(alone, lambda step, square: distance(step, square) <= NEAR)),
            "yellow": in_100(preferred(level, lambda step, square: step.view["cards"][square]["yellow"])),
        },
    }
