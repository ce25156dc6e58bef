"""Jobs that open a file which has not arrived."""

import asyncio

import pytest

import ratz
from ratz.bots.ruebenratz import values
from ratz.bots.ruebenratz.solution import SHIPPED, shipped_table
from ratz.browser.jobs import QueuedJobs
from ratz.browser.late_files import fetch_on_opening
from ratz.coach import ReviewJob


def test_a_review_waits_for_its_file_while_other_jobs_run_and_comes_out_the_same():
    game = ratz.new("ruebenratz", seed=1)
    for _ in range(12):
        game.play(game.legal_moves[0])
    expected = ratz.review(game).to_data()
    shipped_table.cache_clear()
    values._turn.cache_clear()

    async def scenario():
        async def fetch(path):
            asked.append(path)
            await arrived.wait()

        jobs, asked, arrived = QueuedJobs(), [], asyncio.Event()
        fetch_on_opening([str(SHIPPED)], fetch)
        try:
            review = jobs.run("advice", ReviewJob(game).result)
            dropped = jobs.run("advice", lambda: shipped_table() is None or pytest.fail("nobody waits"))
            assert await jobs.run("review", lambda: "played") == "played"
            assert (review.done(), asked) == (False, [str(SHIPPED)])
            dropped.cancel()
        finally:
            arrived.set()
        return await review

    assert asyncio.run(scenario()).to_data() == expected
