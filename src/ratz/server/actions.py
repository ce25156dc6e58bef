"""What a device can do at a table. Each is decided under the table's lock and is stored before it returns."""

from ratz.server import play, seating, wire
from ratz.server.hall import Hall, new_row
from ratz.server.position import Position
from ratz.server.refusals import Refusal
from ratz.server.roster import Roster
from ratz.server.setups import Secret
from ratz.server.table import Step, Table, first_write


async def move(table: Table, device: str, request: wire.Move, max_moves: int) -> None:
    def decide() -> Step:
        position, roster = table.position, table.roster
        play.require_current(roster, device, request.seq, table.seq)
        play.require_turn(position, roster, device)
        after = play.after_move(position, roster, table.setup, request.move, max_moves)
        return Step(after, seating.come_back(roster, device))

    await table.change(decide)


async def undo(table: Table, device: str, seq: int) -> None:
    def decide() -> Step:
        play.require_current(table.roster, device, seq, table.seq)
        ply = play.undo_target(table.position, table.roster, device)
        if ply is None:
            raise Refusal("not_now", "You can only undo your own move in this turn, and never a throw.")
        return Step(table.position.back_at(ply), table.roster)

    await table.change(decide)


async def join(table: Table, device: str, request: wire.Join) -> int:
    seat = 0

    def edit(roster: Roster) -> Roster:
        nonlocal seat
        seat = seating.seat_to_join(roster, device, request.seat)
        return _contribute(table, seating.join(roster, device, seat, request), device, request.entropy)

    await table.change_roster(edit)
    return seat


async def contribute(table: Table, device: str, entropy: str) -> None:
    seating.require_member(table.roster, device)
    await table.change_roster(lambda roster: _contribute(table, roster, device, entropy))


def _contribute(table: Table, roster: Roster, device: str, entropy: str | None) -> Roster:
    counts = play.may_contribute(table.position, roster, table.setup, device)
    return seating.contribute(roster, device, entropy) if entropy and counts else roster


async def leave(hall: Hall, table: Table, device: str) -> None:
    def others(roster: Roster) -> bool:
        seating.require_member(roster, device)
        return len(roster.members) > 1

    await table.change_roster(lambda roster: seating.leave(roster, device) if others(roster) else roster)
    if table.roster.members == {device}:
        await hall.erase(table.id)


async def rematch(table: Table, device: str) -> str:
    """The id of the next table. It is made in the same commit that announces it, so there is only one."""

    def decide() -> Step:
        seating.require_member(table.roster, device)
        if table.roster.rematch:
            return Step(table.position, table.roster)
        if not table.position.game.is_over:
            raise Refusal("not_now", "A rematch has to wait until the game is over.")
        setup, roster = table.setup.but(imported=None), seating.for_rematch(table.roster)
        if setup.secret:
            chained = None if table.setup.imported else setup.secret.for_rematch()
            setup = setup.but(secret=chained or Secret.new())
            roster = roster if chained else roster.but(contributions=())
        start = Step(Position(setup.start()), roster)
        row = new_row(setup, start)
        return Step(table.position, table.roster.but(rematch=row.id), (first_write(row, start),))

    await table.change(decide)
    return str(table.roster.rematch)
