"""Slow answers: worked out once however many ask, remembered for a while, and dropped when nobody waits."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable

from ratz.tables.messages import encode
from ratz.tables.refusals import Refusal
from ratz.tables.table import Table

# So that one table's questions can't use up the room for all.
OPEN_QUESTIONS = 16


def advise(table: Table, work: Callable[[], object]) -> asyncio.Future[str]:
    """What the coach's `work` gives, as JSON."""
    return table.lessons.run("advice", table.position.game, lambda: encode(work()), table.id)


class Answers:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._answers: dict[tuple[str, Hashable], asyncio.Future[str]] = {}
        self._askers: Counter[asyncio.Future[str]] = Counter()

    async def get(self, table: Table, question: Hashable, work: Callable[[], object]) -> str:
        """What `work` gives, as JSON."""
        answer = self._answers.get((table.id, question))
        if answer is None or answer.cancelled() or (answer.done() and answer.exception()):
            self._make_room(table)
            answer = advise(table, work)
            self._answers[table.id, question] = answer
        self._askers[answer] += 1
        try:
            return await asyncio.shield(answer)
        finally:
            self._askers[answer] -= 1
            if not self._askers[answer]:
                del self._askers[answer]
                answer.cancel()

    def _make_room(self, table: Table) -> None:
        if (
            sum(key[0] == table.id and not each.done() for key, each in self._answers.items())
            >= OPEN_QUESTIONS
        ):
            raise Refusal("too_many", "The coach is busy with this table. Ask again in a moment.")
        if len(self._answers) >= self._capacity:
            oldest = next((key for key, answer in self._answers.items() if answer.done()), None)
            if oldest is None:
                raise Refusal("too_many", "The coach is busy. Ask again in a moment.")
            del self._answers[oldest]
