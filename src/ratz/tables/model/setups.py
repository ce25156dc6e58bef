"""What is fixed when a table is made: its game, board and house rules, and the secret behind its dice."""

import functools
import secrets
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from ratz import games
from ratz.core.engine import rules_of
from ratz.core.fairness import commitment_to
from ratz.core.game import Game
from ratz.core.positions import require
from ratz.core.record import Fairness
from ratz.core.start import USUAL, Start
from ratz.tables import wire
from ratz.tables.model import tokens
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.stored import Stored

CHAIN_LENGTH = 100
IDENTITY_DIGITS = 20


class Secret(Stored):
    """One link of a hash chain. A rematch takes the link before, whose commitment is this game's secret.

    So a rematch's dice were fixed before anyone contributed, and the group's contributions stay good.
    """

    value: str
    root: str
    link: int

    @classmethod
    def new(cls) -> "Secret":
        return cls._derive(secrets.token_hex(32), CHAIN_LENGTH)

    @classmethod
    def _derive(cls, root: str, link: int) -> "Secret":
        value = root
        for _ in range(link):
            value = commitment_to(value)
        return cls(value=value, root=root, link=link)

    def for_rematch(self) -> "Secret | None":
        return self._derive(self.root, self.link - 1) if self.link else None


class Import(Stored):
    """Where the dice of an imported game came from. That only still holds if it was finished."""

    seed: int | None = None
    seed_from: int = 0
    fairness: Fairness | None = None
    played_on_from: int | None = None
    """The number of moves that were taken over from another table."""
    identity: str | None = None


def _as_start(value: Any) -> Start:
    return value if isinstance(value, Start) else Start.from_data(value)


class Setup(Stored):
    game: str
    players: int
    board: str | None
    """Stored whole, so that a game still opens when the default board has changed."""
    secret: Secret | None
    """None when the dice are typed in."""
    imported: Import | None = None
    house_rules: Annotated[Start, PlainValidator(_as_start), PlainSerializer(Start.to_data)] = USUAL
    """Or the position that the game began at."""

    @property
    def played_on_from(self) -> int | None:
        return self.imported.played_on_from if self.imported else None

    def identity(self, table_id: str) -> str:
        """Names the game wherever it goes. Records without an id have at least the commitment."""
        if self.imported and self.imported.identity:
            return self.imported.identity
        fairness = self.fairness([], is_over=False)
        return (fairness.commitment if fairness else tokens.hashed(table_id))[:IDENTITY_DIGITS]

    def start(self) -> Game:
        return _start(self.game, self.players, self.board, self.house_rules).copy()

    def for_next_game(self) -> "Setup":
        """Everyone moves one seat forward in a rematch, and a head start goes with its player."""
        rules = rules_of(self.start()).for_new_game()
        return self.but(imported=None, house_rules=rules.next_start().shifted(-1))

    @property
    def can_get_stuck(self) -> bool:
        return self.board is not None and _is_refused(self.game, self.players, self.board)

    def fairness(self, contributions: list[str], is_over: bool) -> Fairness | None:
        if self.imported:
            return self.imported.fairness
        if self.secret is None:
            return None
        secret = self.secret.value
        return Fairness(commitment_to(secret), tuple(contributions), secret if is_over else None)

    def after(self, position: Position, moves: list[str], roster: Roster) -> Position:
        """With the dice that follow, unless they are typed in."""
        return position.after(moves, self.secret.value if self.secret else "", roster.entropy)


@functools.lru_cache(maxsize=64)
def _start(name: str, players: int, board: str | None, start: Start) -> Game:
    parsed = games.spec_for(name).part("boards").parse_board(board) if board else None
    return Game(games.rules_for(name, players, parsed, start), seed=None)


@functools.lru_cache(maxsize=256)
def _is_refused(name: str, players: int, board: str) -> bool:
    """Lists ask this, so it loads no kernel."""
    boards = games.spec_for(name).part("boards")
    return boards.why_refused(boards.parse_board(board), players) is not None


def setup_for(request: wire.NewTable) -> Setup:
    secret = Secret.new() if request.settings.dice == "fair" else None
    spec, players = games.spec_for(request.game), len(request.seats)
    board = None if request.board is None else spec.part("boards").board_from_text(request.board)
    rules = games.rules_for(spec, players, board, Start(_house_rules(request), request.position))
    rules.for_new_game()
    setup = Setup(
        game=spec.name,
        players=players,
        board=rules.board.to_toml() if rules.board else None,
        secret=secret,
        house_rules=rules.start,
    )
    require(not setup.start().is_over, "the game is over there, so there is nothing to play", "over")
    return setup


def _house_rules(request: wire.NewTable) -> dict[str, Any]:
    wishes: dict[str, Any] = {}
    for name, rule in games.all_house_rules().items():
        if rule.per_seat:
            numbers = [getattr(seat, name, 0) for seat in request.seats]
            wishes[name] = numbers if any(numbers) else None
        else:
            wishes[name] = getattr(request, name, None)
    return wishes
