"""What the page asks while a position is set up, or taken from a table. Nothing is stored."""

from collections.abc import Callable
from typing import Any

from ratz import coach, games
from ratz.core.errors import PositionError
from ratz.core.game import Game
from ratz.core.positions import Reader, require
from ratz.core.spec import GameSpec
from ratz.tables import wire
from ratz.tables.coaching.practice import outcome
from ratz.tables.coaching.study import Advice
from ratz.tables.coaching.work import POSITIONS
from ratz.tables.messages import encode
from ratz.tables.ports import Jobs
from ratz.tables.refusals import Refusal, refusal_for, require_unstuck
from ratz.tables.registry import Registry
from ratz.tables.table import Table


async def check(jobs: Jobs, draft: wire.PositionDraft) -> wire.PositionCheck:
    return await jobs.run("loading", lambda: _check(draft))


async def judge(registry: Registry, draft: wire.PositionDraft) -> str:
    """A `wire.Hint`, as JSON."""
    return await _advise(registry, draft, lambda game: {"ply": 0, **coach.analyse(game).to_data()})


async def attempt(registry: Registry, request: wire.PositionAttempt) -> str:
    """A `wire.Outcome`, as JSON. No die is thrown."""

    def work(game: Game) -> object:
        if game.to_move is None:
            raise Refusal("not_now", "Nobody has anything to decide in this position.")
        for move in request.moves:
            game.play(move)
        return outcome(game, 0)

    return await _advise(registry, request, work)


async def rollout(registry: Registry, advice: Advice, request: wire.PositionRollout) -> str:
    game = await registry.ports.jobs.run("loading", lambda: _game(request, *_setting(request)))
    return await advice.rollout(registry, game, request.also)


async def _advise(registry: Registry, draft: wire.PositionDraft, work: Callable[[Game], object]) -> str:
    game = await registry.ports.jobs.run("loading", lambda: _game(draft, *_setting(draft)))
    require_unstuck(game)
    return await registry.lessons.run("advice", game, lambda: encode(work(game.copy())), POSITIONS)


async def at_table(table: Table) -> str:
    """A `wire.PositionDraft`, as JSON. It has the board only if the position can't find it by itself."""
    if not (table.position.is_over or table.roster.settings.hints):
        raise Refusal("hints_off", "Hints are turned off at this table, so its position waits for the end.")
    setup, text = table.setup, table.position.game.position

    def work() -> str:
        board = None
        try:
            games.board_of(text, games.spec_for(setup.game), setup.players, None)
        except PositionError:
            board = setup.board
        return encode({"game": setup.game, "players": setup.players, "position": text, "board": board})

    return await table.ports.jobs.run("advice", work, table.id)


def _check(draft: wire.PositionDraft) -> wire.PositionCheck:
    game = problem = None
    players, board = draft.players, _given_board(games.spec_for(draft.game), draft)
    try:
        players, board = _setting(draft)
        game = _game(draft, players, board)
    except PositionError as error:
        problem = refusal_for(error).problem
    blank = Game(games.rules_for(draft.game, players, board), seed=None)
    return wire.PositionCheck(
        start=blank.position,
        view=(game or blank).view(),
        board=_source(draft, blank.board),
        position=game.position if game else None,
        problem=problem,
    )


def _source(draft: wire.PositionDraft, board: Any) -> str | None:
    """What a table takes for the board. That is a whole file, if the position has brought house rules."""
    if board is None:
        return None
    source: str = draft.board or board.name.lower()
    return (
        source
        if games.spec_for(draft.game).part("boards").board_from_text(source) == board
        else board.to_toml()
    )


def _given_board(spec: GameSpec, draft: wire.PositionDraft) -> Any:
    return spec.part("boards").board_from_text(draft.board) if draft.board else None


def _setting(draft: wire.PositionDraft) -> tuple[int, Any]:
    """The players and the board."""
    spec = games.spec_for(draft.game)
    board = _given_board(spec, draft)
    if draft.position is None:
        return draft.players, board
    words = Reader(draft.position)
    count = words.players
    require(spec.min_players <= count <= spec.max_players, f"{spec.title} is not for {count}", "players")
    if board is not None:
        board = spec.part("boards").tagged(board, words.board()) or board
    return count, games.board_of(draft.position, spec, count, board)


def _game(draft: wire.PositionDraft, players: int, board: Any) -> Game:
    if draft.position is None:
        return Game(games.rules_for(draft.game, players, board), seed=None)
    return games.new(draft.game, players, board=board, dice="manual", position=draft.position)
