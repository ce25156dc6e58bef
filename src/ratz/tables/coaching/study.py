"""Looking at a game: its replay, its dice, and what the coach makes of it. Every answer is JSON."""

import asyncio
from collections.abc import Callable, Hashable

from ratz import coach
from ratz.bots.interface import bots_for
from ratz.core.engine import can_take_back
from ratz.core.game import Game
from ratz.core.verification import verify
from ratz.tables import wire
from ratz.tables.coaching.work import advise, in_steps, queue_of
from ratz.tables.messages import Fields, encode
from ratz.tables.model.position import CHANCE
from ratz.tables.ports import JobKind
from ratz.tables.records import record_of
from ratz.tables.refusals import Refusal, require_unstuck
from ratz.tables.registry import Registry
from ratz.tables.slow_jobs import SlowJob, SlowJobs
from ratz.tables.table import Table

REPLAY_PAGE = 5000
PROGRESS_SECONDS = 0.4
# How long the work goes on after the last asker has gone. It goes on again when somebody asks.
REVIEW_LINGER_SECONDS = 10
ROLLOUT_LINGER_SECONDS = 1


async def replay(table: Table, start: int | None = None, stop: int | None = None) -> str:
    position, first = table.position, checked_ply(table, start or 0)
    last = max(first, min(len(position), first + REPLAY_PAGE, len(position) if stop is None else stop))

    def work() -> Fields:
        game = position.game.at(last)
        return {
            "start": first,
            "view": game.at(first).view(),
            "moves": game.history[first:],
            "movers": [None if mover == CHANCE else mover for mover in position.movers[first:last]],
            "events": game.events(first),
            "plies": len(position),
        }

    return await answer(table, "advice", work)


async def verify_dice(table: Table) -> str:
    record, start = record_of(table), table.setup.start()
    return await answer(table, "advice", lambda: verify(record, start))


class Advice:
    """The coach's answers: worked out once however many ask, and remembered for a while."""

    def __init__(self) -> None:
        self._hints, self._reviews, self._rollouts = SlowJobs(256), SlowJobs(64), SlowJobs(64)

    async def hint(self, table: Table, device: str | None, ply: int | None = None) -> str:
        if not table.position.game.is_over:
            _require_hints(table, device)
            if ply not in (None, len(table.position)):
                raise Refusal("not_now", "Earlier moves can be studied when the game is over.")
        ply = checked_ply(table, ply)
        game = table.position.game.at(ply)
        require_unstuck(game)

        def work() -> Fields:
            return {"ply": ply, **coach.analyse(game).to_data()}

        return await self._answer(table, ("hint", table.seq, ply), work)

    async def win_chances(self, table: Table, ply: int | None = None) -> str:
        if not (table.roster.settings.win_bar or table.position.game.is_over):
            raise Refusal("hints_off", "The bar of win chances is turned off at this table.")
        ply = checked_ply(table, ply)
        game = table.position.game.at(ply)
        require_unstuck(game)

        def work() -> Fields:
            exact = game.is_over or bots_for(game).is_exact(game)
            return {
                "ply": ply,
                "win_chances": coach.win_chances(game),
                "exact": exact,
                "note": None,
            }

        return await self._answer(table, ("chances", table.seq, ply), work)

    async def review(self, table: Table) -> str:
        return await self._review(table).answer()

    async def review_or_progress(self, table: Table, seconds: float = PROGRESS_SECONDS) -> str | Fields:
        """The review if it is ready in time, or else the share that is done."""
        return await self._review(table).within(seconds)

    async def rollout_at_table(self, table: Table, device: str | None, request: wire.RolloutRequest) -> str:
        """The present position is for those who may have a hint, and earlier ones go with the review."""
        ply = checked_ply(table, request.ply)
        if ply == len(table.position) and not table.position.is_over:
            _require_hints(table, device)
        require_reviewable(table)
        return await self.rollout(table, table.position.game.at(ply), request.also)

    async def rollout(self, host: Table | Registry, game: Game, also: list[list[str]]) -> str:
        """The rollout as it stands in a moment. Asking again takes it further."""
        require_unstuck(game)
        if game.to_move is None:
            raise Refusal("not_now", "Nobody has anything to decide in this position.")

        def start() -> SlowJob:
            steps = coach.RolloutJob(game, also=also)
            return in_steps(host, game, steps, lambda: steps.so_far.to_data(), ROLLOUT_LINGER_SECONDS)

        job = self._rollouts.get(queue_of(host), (game.board, game.position, *map(tuple, also)), start)
        answer = await job.within(PROGRESS_SECONDS)
        return answer if isinstance(answer, str) else encode(answer)

    async def _answer(self, table: Table, question: Hashable, work: Callable[[], object]) -> str:
        job = self._hints.get(
            table.id, question, lambda: SlowJob(table.ports.clock, lambda: advise(table, work))
        )
        return await job.answer()

    def _review(self, table: Table) -> SlowJob:
        require_reviewable(table)
        game = table.position.game

        def start() -> SlowJob:
            steps = coach.ReviewJob(game)
            return in_steps(table, game, steps, lambda: {"progress": steps.progress}, REVIEW_LINGER_SECONDS)

        return self._reviews.get(table.id, hash(tuple(game.history)), start)


async def tutor(table: Table, device: str | None, request: wire.Move) -> str:
    """A `wire.Caution`, as JSON. A move that can still be taken back needs none yet."""
    if request.seq != table.seq:
        raise Refusal("stale", f"The table is at seq {table.seq}, not {request.seq}.", seq=table.seq)
    _require_hints(table, device)
    trial = table.position.game.copy()  # Its dice are manual, so it sees no throw.
    trial.play(request.move)

    if await table.lessons.progress(trial) < 1:  # A person's move never waits for a lesson.
        return encode({"grade": None, **footing(trial)})

    def work() -> Fields:
        is_final = not (bots_for(trial).goes_on(trial.history[-1]) and can_take_back(trial))
        grade = coach.grade(trial) if is_final else None
        return {"grade": grade if grade and grade.verdict == "blunder" else None, **footing(trial)}

    return await advise(table, work)


def footing(game: Game) -> Fields:
    """How far the coach's figures for this game can be trusted."""
    return {"exact": bots_for(game).is_exact(game), "note": None}


def require_reviewable(table: Table) -> None:
    if not (table.position.is_over or table.roster.settings.hints):
        raise Refusal("hints_off", "Hints are turned off at this table, so the review waits for the end.")


def _require_hints(table: Table, device: str | None) -> None:
    if not table.roster.settings.hints:
        raise Refusal("hints_off", "Hints are turned off at this table.")
    if table.position.to_move not in table.roster.seats_of(device):
        raise Refusal("not_your_turn", "Only the player to move gets a hint.")


def answer(table: Table, kind: JobKind, work: Callable[[], object]) -> asyncio.Future[str]:
    return table.ports.jobs.run(kind, lambda: encode(work()), table.id)


def checked_ply(table: Table, ply: int | None) -> int:
    plies = len(table.position)
    if ply is not None and not 0 <= ply <= plies:
        raise Refusal("bad_request", f"This game has {plies} moves, not {ply}.")
    return plies if ply is None else ply
