"""The coach's work in the host's queue: in one piece, or in short jobs that take turns with all others."""

import time
from collections.abc import Callable

from ratz import coach
from ratz.core.game import Game
from ratz.tables.lessons import lending
from ratz.tables.messages import Fields, encode
from ratz.tables.refusals import no_table
from ratz.tables.registry import Registry
from ratz.tables.slow_jobs import SlowJob
from ratz.tables.table import Table

_JOB_SECONDS = 0.03
# Apart from imports, which have no table either and must not wait for the coach.
POSITIONS = "positions"


async def advise(table: Table, work: Callable[[], object]) -> str:
    """What the coach's `work` gives, as JSON."""
    return await table.lessons.run("advice", table.position.game, lambda: encode(work()), table.id)


def in_steps(
    host: Table | Registry,
    game: Game,
    steps: coach.ReviewJob | coach.RolloutJob,
    progress: Callable[[], Fields],
    linger: float,
) -> SlowJob:
    lent: Callable[[], str | None] | None = None

    def advance() -> str | None:
        ends = time.monotonic() + _JOB_SECONDS
        while steps.step():
            if time.monotonic() >= ends:
                return None
        return encode(steps.result().to_data())

    async def work() -> str:
        nonlocal lent
        # One network makes all the steps, even if the bots learn more meanwhile.
        lent = lent or lending(await host.lessons.network(game), advance)
        while (answer := await host.ports.jobs.run("review", lent, queue_of(host))) is None:
            if isinstance(host, Table) and host.is_void:
                raise no_table()
        return answer

    return SlowJob(host.ports.clock, work, progress, linger)


def queue_of(host: Table | Registry) -> str:
    return host.id if isinstance(host, Table) else POSITIONS
