"""Moves as words, and the chance outcomes among them."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ratz.core.errors import IllegalMove
from ratz.core.text import fold, quoted

LONGEST_MOVE = 200


def tidy(move: object, unordered_words: tuple[str, ...]) -> str:
    """A move as the notation writes it: lower case, single spaces and faces sorted upward."""
    if not isinstance(move, str):
        raise IllegalMove(f"a move is text in the notation, such as 'roll', not {quoted(repr(move))}")
    if len(move.strip()) > LONGEST_MOVE:
        raise IllegalMove(f"{quoted(move)} is longer than any move")
    words = fold(move).split()
    if words and words[0] in unordered_words:
        words[1:] = sorted(words[1:])
    return " ".join(words)


def spell(word: str, numbers: Iterable[int]) -> str:
    return " ".join([word, *map(str, numbers)])


def chance_text(chance: float, digits: int = 1) -> str:
    """A chance as a percentage, which is 0 or 100 only if the matter is certain."""
    least = 10 ** -(digits + 2)
    if 0 < chance < least:
        return f"<{least:.{digits}%}"
    if 1 - least < chance < 1:
        return f">{1 - least:.{digits}%}"
    return f"{chance:.{digits}%}"


def plural(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


@dataclass(frozen=True)
class Chance:
    """A chance move that is due: `count` independent, even draws from `options`."""

    word: str
    count: int
    options: tuple[int, ...]

    def move(self, picks: Iterable[int]) -> str:
        return spell(self.word, sorted(picks))

    def outcomes(self) -> list[tuple[str, float]]:
        """Every possible move with its probability. Dice that differ only in order are one move."""
        orders = len(self.options) ** self.count
        found = []
        for picks in itertools.combinations_with_replacement(self.options, self.count):
            repeats = math.prod(map(math.factorial, Counter(picks).values()))
            found.append((self.move(picks), math.factorial(self.count) // repeats / orders))
        return found

    def read(self, move: str) -> list[int]:
        """The picks that a tidy move names. Raises IllegalMove unless it is one of the outcomes."""
        word, *picks = move.split() or [""]
        if word != self.word:
            example = self.move(itertools.islice(itertools.cycle(self.options), self.count))
            reason = f"chance is due, as in '{example}'"
        elif len(picks) != self.count:
            reason = f"it needs {plural(self.count, 'number', 'numbers')}"
        elif not set(picks) <= set(map(str, self.options)):
            reason = f"the possible numbers are {', '.join(map(str, self.options))}"
        else:
            return list(map(int, picks))
        raise IllegalMove(f"{quoted(move)} is not possible: {reason}")
