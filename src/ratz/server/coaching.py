"""Hints and reviews: worked out on threads, once however many ask, and remembered for a while."""

import asyncio
from collections.abc import Callable, Hashable

from ratz.server.messages import encode
from ratz.server.refusals import Refusal
from ratz.server.workers import Pool


class Answers:
    def __init__(self, pool: Pool, capacity: int) -> None:
        self._pool = pool
        self._capacity = capacity
        self._answers: dict[Hashable, asyncio.Future[str]] = {}

    def get(self, question: Hashable, work: Callable[[], object]) -> asyncio.Future[str]:
        """The answer as JSON. Giving up on it doesn't stop the work."""
        known = self._answers.get(question)
        if known is None or (known.done() and known.exception()):
            self._make_room()
            known = self._answers[question] = self._pool.run(lambda: encode(work()))
        return asyncio.shield(known)

    def _make_room(self) -> None:
        if len(self._answers) >= self._capacity:
            oldest = next((question for question, answer in self._answers.items() if answer.done()), None)
            if oldest is None:
                raise Refusal("too_many", "The coach is busy. Ask again in a moment.")
            del self._answers[oldest]
