"""Going back to a move of a game: to try a decision again, or to play on from it at a new table."""

from ratz import coach
from ratz.bots.interface import bots_for
from ratz.core.game import Game
from ratz.tables import actions, wire
from ratz.tables.coaching import study
from ratz.tables.coaching.work import advise
from ratz.tables.messages import Fields
from ratz.tables.model import seating, tokens
from ratz.tables.model.changes import Proposal
from ratz.tables.model.place import Place
from ratz.tables.model.position import Position
from ratz.tables.model.setups import Import, Secret
from ratz.tables.refusals import Refusal, require_unstuck
from ratz.tables.registry import Registry
from ratz.tables.table import Table


async def attempt(table: Table, request: wire.Attempt) -> str:
    """A `wire.Outcome`, as JSON. Nothing is stored, and no die is thrown."""
    study.require_reviewable(table)
    position, ply = table.position, study.checked_ply(table, request.ply)
    if ply == len(position) or position.game.at(ply).is_chance:
        raise Refusal("not_now", f"Nobody decided anything after {ply} moves of this game.")

    return await advise(table, lambda: outcome(_after(position, request).game, ply))


def outcome(game: Game, ply: int) -> Fields:
    """A `wire.Outcome`, for the decision that began after `ply` moves of this game."""
    moves, goes_on = game.history[ply:], bots_for(game).goes_on
    if not all(map(goes_on, moves[:-1])):
        raise Refusal("bad_request", "These moves go on past the end of one decision.")
    is_finished = bool(moves) and not goes_on(moves[-1])
    return {
        "view": game.view(),
        "events": game.events(len(game.history) - 1) if moves else [],
        "legal_moves": [] if is_finished else game.legal_moves,
        "is_over": game.is_over,
        "grade": coach.grade(game) if is_finished else None,
        **study.footing(game),
    }


async def play_on(registry: Registry, table: Table, token: str | None, request: wire.PlayOn) -> wire.Created:
    """A new table with a secret of its own, so that it tells nothing of the dice to come at the old one."""
    token, position, places = tokens.same_or_new(token), table.position, table.roster.places
    ply = study.checked_ply(table, request.ply)
    if not 0 <= request.seat < len(places):
        raise Refusal("bad_request", f"The seats of this table are 0 to {len(places) - 1}.")
    seats = [_seat(place, seat == request.seat, request.level) for seat, place in enumerate(places)]
    old = table.roster.settings
    settings = wire.NewSettings(hints=old.hints or position.is_over, win_bar=old.win_bar)
    roster = seating.first_roster(seats, settings, tokens.hashed(token))
    setup = table.setup.but(secret=Secret.new(), imported=Import(played_on_from=ply))

    def work() -> Position:
        start = _after(position, request)
        if start.is_over:
            raise Refusal("not_now", "The game is over at that move, so there is nothing to play on.")
        require_unstuck(start.game)
        return setup.after(start, [], roster)

    start = await table.ports.jobs.run("loading", work, table.id)
    return await actions.add_table(registry, setup, Proposal(start, roster), token, request.request_id)


def _after(position: Position, request: wire.Attempt) -> Position:
    position = position.back_at(request.ply)
    for move in request.moves:
        if position.game.is_chance:
            raise Refusal("illegal_move", "A throw is due here, and nobody may choose it.")
        position = position.after([move])
    return position


def _seat(place: Place, is_mine: bool, level: wire.Level | None) -> wire.NewSeat:
    """A name stays only with its kind of player, so that no bot's moves go down under a person's name."""
    if is_mine:
        return wire.NewSeat(
            kind="human", avatar=place.avatar, name=None if place.kind == "bot" else place.name
        )
    name = place.name if place.kind == "bot" else None
    return wire.NewSeat(kind="bot", avatar=place.avatar, name=name, level=level or place.level)
