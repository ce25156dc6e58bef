"""What a game must supply: its kernel, its words and how it looks from outside."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from ratz.core.errors import RatzError
from ratz.core.notation import Chance
from ratz.core.positions import Reader, board_tag
from ratz.core.spec import GameSpec
from ratz.core.start import USUAL, Start

# A record array with one element: a set-up or a position, as kernels take them.
Block = NDArray[Any]
Data = dict[str, Any]


class Rules(ABC):
    """One game at one player count on one board, from one start. It holds no position, so games share it."""

    spec: ClassVar[GameSpec]
    most_moves: ClassVar[int]
    last_phase: ClassVar[int]
    most_outcomes: int  # Of one chance move.

    # A state has the fields `phase`, `active`, `throws` and `scores`. These are compiled, or plain Python.
    advance: Callable[[Block, Block, int], bool]
    draw: Callable[[Block, Block, np.uint64], int]
    list_moves: Callable[[Block, Block, NDArray[np.int32]], int]

    def __init__(self, players: int, setup: Block, first_state: Block, board: Any = None) -> None:
        self.players = players
        self.setup = setup
        self.first_state = first_state
        self.board = board
        self.start = USUAL
        self.starts_by_chance = False
        self.codes: dict[str, int] = {}
        self.words = _Words(self)

    def begin_at(self, start: Start) -> None:
        """Change the first position, before any game uses it."""
        if start.position is None:
            self.arrange(self.first_state, **start.house_rules)
        else:
            words = Reader(start.position)
            if self.board is not None:
                words.board()  # `games.rules_for` has matched it.
            self.read_position(self.first_state, words)
            start = Start(position=self.position(self.first_state))
        self.start = start
        self.starts_by_chance = self.chance(self.first_state) is not None

    def refusal(self) -> RatzError | None:
        """Why no new game may start with these rules. One that was stored with them still opens."""
        return None

    def is_stuck(self, state: Block) -> bool:
        """Whether the game can never go on. Only rules with a `refusal` come to that."""
        return False

    def for_new_game(self) -> Self:
        if error := self.refusal():
            raise error
        return self

    def next_start(self) -> Start:
        """For a rematch, which keeps the house rules but doesn't go back to a position."""
        return USUAL if self.start.position else self.start

    def position(self, state: Block) -> str:
        board = [] if self.board is None else [board_tag(self.board)]
        return " ".join([self.spec.name, f"{self.players}p", *board, *self.write_position(state)])

    def write_position(self, state: Block) -> list[str]:
        """The words of a position that follow the game, the players and the board."""
        raise RatzError(f"{self.spec.title} has no notation for positions")

    def read_position(self, state: Block, words: Reader) -> None:
        """Turn the usual first position into the one in those words, or raise PositionError."""
        raise RatzError(f"{self.spec.title} has no notation for positions")

    def arrange(self, state: Block, *_: Any, **house_rules: Any) -> None:
        """Apply the house rules that are set to the first position or to `setup`, or raise RatzError."""
        raise NotImplementedError(f"{self.spec.title} declares house rules, but doesn't apply them")

    @abstractmethod
    def spell(self, code: int) -> str:
        """A move's code in the notation."""

    @abstractmethod
    def chance(self, state: Block) -> Chance | None:
        """The chance move that is due, if any."""

    @abstractmethod
    def chance_code(self, chance: Chance, picks: list[int]) -> int:
        """The code of one outcome of `chance`."""

    @abstractmethod
    def winners(self, state: Block) -> list[int]:
        """The winning seats of a finished game."""

    def view(self, state: Block) -> Data:
        """The position as plain data."""
        return {**self.fixed_view(), **self.changing_view(state)}

    def fixed_view(self) -> Data:
        """The part of the view that no move changes, which a server makes only once."""
        return {"game": self.spec.name, "players": self.players}

    @abstractmethod
    def changing_view(self, state: Block) -> Mapping[str, Any]:
        """The rest of the view."""

    @abstractmethod
    def narrate(self, state: Block, code: int) -> list[Data]:
        """Apply a move to `state` and list what happens, each event with the part of the view it changed."""

    @abstractmethod
    def objection(self, state: Block, words: list[str]) -> str | None:
        """Why a decision that the kernel didn't list is illegal, if there is more to say than that."""

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self.players,) if self.board is None else (self.players, self.board)
        return type(self), arguments, self.start.to_data() or None

    def __setstate__(self, start: Data) -> None:
        self.begin_at(Start.from_data(start))


class _Words(dict[int, str]):
    """Each move's words by its code, spelt once. `Rules.codes` leads back."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def __missing__(self, code: int) -> str:
        word = self._rules.spell(code)
        self._rules.codes[word] = code
        self[code] = word
        return word


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Data:
    return {key: value for key, value in after.items() if before[key] != value}
