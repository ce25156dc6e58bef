"""Who may move or undo, and what the position is afterwards."""

from ratz.server.position import CHANCE, Position
from ratz.server.refusals import Refusal
from ratz.server.roster import Roster
from ratz.server.seating import require_member
from ratz.server.setups import Setup


def require_turn(position: Position, roster: Roster, device: str) -> None:
    if roster.is_waiting:
        raise Refusal("not_now", "The game starts when every seat is taken.")
    seat = position.game.to_move
    if seat is not None and roster.places[seat].holder != device:
        raise Refusal("not_your_turn", f"It is seat {seat}'s move, and this token doesn't hold that seat.")


def require_current(roster: Roster, device: str, seq: int, current: int) -> None:
    # This comes before the turn is checked, so that a repeated last move of a turn is called stale.
    require_member(roster, device)
    if seq != current:
        raise Refusal("stale", f"The table is at seq {current}, not {seq}.", seq=current)


def after_move(position: Position, roster: Roster, setup: Setup, move: str, limit: int) -> Position:
    if len(position) >= limit:
        raise Refusal("too_long", f"This game has reached the limit of {limit} moves.", limit=limit)
    return with_chance(position.after([move]), roster, setup)


def with_chance(position: Position, roster: Roster, setup: Setup) -> Position:
    return position.thrown(setup.secret.value, roster.entropy) if setup.secret else position


def undo_target(position: Position, roster: Roster, device: str | None) -> int | None:
    """How many moves would be left after this device's undo, or None if it has none."""
    if roster.settings.dice == "typed":
        return _last_typed(position, roster) if device in roster.members and not roster.rematch else None
    seat = position.last_mover
    if seat is None or seat != position.game.to_move:
        return None
    place = roster.places[seat]
    return len(position) - 1 if device and place.holder == device and not place.stand_in else None


def _last_typed(position: Position, roster: Roster) -> int | None:
    """A bot's answers go too, or it would make them again at once."""
    for ply in reversed(range(len(position))):
        mover = position.movers[ply]
        if mover == CHANCE or not roster.places[mover].is_automatic:
            return ply
    return None


def may_contribute(position: Position, roster: Roster, setup: Setup, device: str | None) -> bool:
    is_open = CHANCE not in position.movers and setup.takes_contributions
    return is_open and device in roster.members and not roster.has_contributed(device)
