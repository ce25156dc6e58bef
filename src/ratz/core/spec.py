"""All that shared code knows about one game. Each package in `ratz.games` has one, named `SPEC`."""

import functools
import pkgutil
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from ratz.core.errors import RatzError
from ratz.core.house_rules import HouseRule
from ratz.core.text import StrPath

Part = Literal["rules", "schema", "boards", "bots", "batch", "encoding", "picture", "terminal", "text"]


class AnyBoard(Protocol):
    """What shared code asks of a game's board, which must also be hashable."""

    @property
    def name(self) -> str: ...
    @property
    def fingerprint(self) -> str: ...
    def to_toml(self) -> str: ...


# As callers give a board: itself, its file, a built-in one's name, or the keys and values of its file.
BoardSource = AnyBoard | StrPath | dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    name: str
    title: str
    aliases: tuple[str, ...] = ()  # In lower case.
    order: int = 0  # Its place in menus.
    min_players: int
    max_players: int
    house_rules: tuple[HouseRule, ...] = ()  # `Rules.arrange` applies those that are not on the board.
    chance_words: tuple[str, ...] = ("dice",)
    unordered_words: tuple[str, ...] = ("dice",)  # Moves whose faces may be typed in any order.
    trained_levels: tuple[str, ...] = ()  # Those that play by the network that `bots` gives by `network_for`.

    # The parts, as "module" or "module:name". Each is imported on first use, since most load Numba.
    rules: str  # A subclass of `core.rules.Rules`.
    schema: str | None = None  # The types `View` and `Event`.
    boards: str | None = None  # What `games.ratzzia.board` exports.
    bots: str | None = None  # Players and reasons: a `bots.interface.GameBots`. Random play needs none.
    batch: str | None = None  # A kernel that plays whole games; without one, Python does.
    encoding: str | None = None  # Kernels for the adapters' actions and observations.
    picture: str | None = None  # A function that draws a view on an `adapters._pictures.Canvas`.
    terminal: str | None = None  # A `terminal.screen.Look`.
    text: str | None = None  # A function that draws a `Game` as plain text.

    @property
    def has_board(self) -> bool:
        return self.boards is not None

    def part(self, part: Part) -> Any:
        path = getattr(self, part)
        if path is None:
            raise RatzError(f"{self.title} has no {'board file' if part == 'boards' else part}")
        return _resolve(path)


_resolve = functools.cache(pkgutil.resolve_name)
