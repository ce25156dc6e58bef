"""What each game's own package of bots must offer, and how to find it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple, Protocol, cast

from ratz.bots.wording import Reason
from ratz.core.engine import spec_of
from ratz.core.game import Game


class Option(NamedTuple):
    """A legal move, each seat's chance to win after it, and the moves of the plan that it starts."""

    move: str
    chances: Sequence[float]
    plan: Sequence[str]


class Advice(NamedTuple):
    """Both best first: an option for each legal move, and options whose plans end differently."""

    moves: Sequence[Option]
    plans: Sequence[Option]


# The mover's chance by one playout, given the game after a plan and the seed of the dice.
Playout = Callable[[Game, int], float]
PLAYOUT_ROUNDS = 3


class Player(Protocol):
    def choose(self, game: Game) -> str:
        """A legal move for the seat whose decision it is."""


class GameBots(Protocol):
    """The package `ratz.bots.<game>`. It judges by the position alone, so hints and reviews agree."""

    def player(self, level: str, seed: int) -> Player:
        """A player of any level but `random`."""

    def win_chances(self, game: Game) -> Sequence[float]:
        """Each seat's chance to win, at any position. At a decision, that of the best option."""

    def advise(self, game: Game) -> Advice:
        """For a position with a decision."""

    def best_option(self, game: Game) -> Option:
        """The first of `advise`, without the work of ranking the others."""

    def played_option(self, game: Game, moves: Sequence[str]) -> Option:
        """The option that starts with these moves, which all belong to one decision."""

    def goes_on(self, move: str) -> bool:
        """Whether the next move belongs to the same decision as this one."""

    def kind_of(self, game: Game, played: Option) -> str:
        """A word for the decision that begins here, by which a player's errors are summed."""

    def explain(self, game: Game, options: Sequence[Option]) -> list[Reason]:
        """A reason for each option. They are in order, and the first is the best of the position."""

    def contrast(self, game: Game, better: Option, worse: Option) -> tuple[Reason, Reason]:
        """What the better option gains over the worse one, and what that one loses or allows."""

    def idea_of(self, game: Game, better: Option, worse: Option) -> str:
        """The idea of `contrast`'s reasons, without the work of wording them."""

    def nearest_better(self, game: Game, played: Option, best: Option) -> Option:
        """The option to learn from: much better than the one played, and as like it as can be."""

    def column_names(self, game: Game) -> Mapping[str, str]:
        """In English, by the ids that reasons use."""

    def usual_errors(self, game: Game) -> Mapping[str, float]:
        """For `easy`, `medium` and `hard`, the error rate that reviews find in their games."""

    def playout_for(self, game: Game) -> Playout:
        """For the plans of this decision. A seed gives the same dice after each of them."""

    def is_exact(self, game: Game) -> bool:
        """Whether these chances are solved rather than estimated."""


class Course(Protocol):
    """What a host's bots learn of one board, in short steps. The host stores its weights and its draft."""

    name: str  # Of its file.

    @property
    def network(self) -> object | None:
        """The best so far, once the first lesson is over."""

    @property
    def progress(self) -> float:
        """The share of the first lesson that is done."""

    @property
    def is_finished(self) -> bool: ...

    def resume(self, weights: bytes | None, draft: bytes | None) -> None: ...

    def step(self) -> tuple[bytes | None, bytes | None]:
        """Gives new weights, which make the draft needless, or a new draft, or most often neither."""

    def rest(self) -> None:
        """Give up the memory that learning takes, and what was learnt since the latest draft."""


class LearningBots(GameBots, Protocol):
    """The bots of a game whose spec has `trained_levels`."""

    def network_for(self, game: Game) -> object:
        """Learns the board first, if that is needed."""

    def luck_by_move(self, game: Game, network: Any = None) -> Any:
        """An array with a row for each move: what it added to each seat's chance, if it is a throw."""

    def course_for(self, game: Game, kept: Iterable[str]) -> Course | None:
        """None if the board has trained weights. `kept` names the courses that the host has begun."""


# A host that has learnt a board in its own time puts the network here, for the work that needs it.
LENT: ContextVar[Any] = ContextVar("lent", default=None)


def bots_for(game: Game) -> GameBots:
    return cast(GameBots, spec_of(game).part("bots"))


def final_shares(game: Game) -> list[float]:
    """The win chances of a finished game: a shared win is split evenly."""
    winners = game.winners
    return [(seat in winners) / len(winners) for seat in range(game.players)]
