"""Whether the bots and the coach can answer yet. Asking starts a board's first lesson."""

from ratz.core.game import Game
from ratz.tables import wire
from ratz.tables.model.setups import setup_for
from ratz.tables.registry import Registry
from ratz.tables.table import Table


async def at_table(table: Table) -> wire.Readiness:
    return _readiness(await table.lessons.progress(table.position.game))


async def before_table(registry: Registry, request: wire.Preparation) -> wire.Readiness:
    def first_position() -> Game:
        seats = [wire.NewSeat(kind="human")] * request.players
        return setup_for(wire.NewTable(seats=seats, **request.model_dump(exclude={"players"}))).start()

    return _readiness(
        await registry.lessons.progress(await registry.ports.jobs.run("loading", first_position))
    )


def _readiness(progress: float) -> wire.Readiness:
    return wire.Readiness(waiting_for="lesson" if progress < 1 else None, progress=progress)
