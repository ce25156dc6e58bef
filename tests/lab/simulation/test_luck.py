"""Wins with the luck of the dice taken off."""

import numpy as np
import pytest

import ratz
from ratz.lab.estimates import rate_of
from ratz.lab.simulation.luck import Luck
from tests.commands.running import run

RUN = {
    "game": "ratzzia",
    "bots": ["hard", "medium"],
    "games": 30,
    "seed": 1,
    "board": "harvest",
    "rotate": True,
}


def rates(won, luck):
    shares, both = np.stack([won, 1 - won], axis=1), np.stack([luck, -luck], axis=1)
    return Luck.of(both, shares).taken_off(shares.sum(axis=0).tolist(), len(won))


def test_the_interval_is_narrow_and_holds_the_true_rate():
    chance, held = np.random.default_rng(1), 0
    for _ in range(400):
        won = (chance.random(100) < 0.6).astype(float)
        first, second = rates(won, 0.9 * (won - 0.6) + chance.normal(0, 0.13, 100))
        assert first.margin < 0.5 * rate_of(won.sum(), 100).margin
        assert first.rate + second.rate == pytest.approx(1)
        held += first.low <= 0.6 <= first.high
    assert held >= 0.93 * 400


def test_luck_that_decides_nothing_changes_nothing():
    luck = np.random.default_rng(1).normal(0, 0.4, 100)
    assert vars(rates(np.ones(100), luck)[0]) == pytest.approx(vars(rate_of(100, 100)))


def test_a_simulation_takes_luck_off_also_when_it_is_resumed(tmp_path):
    def stop(result):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ratz.simulate(**RUN, workers=1, checkpoint=tmp_path / "run.resume", progress=stop)
    result = ratz.simulate(**RUN, workers=1)
    assert ratz.simulate(**RUN, workers=1, checkpoint=tmp_path / "run.resume") == result
    assert result.bot_rates[0].rate == result.bot_wins[0] / 30
    assert result.without_luck.bot_rates[0].margin < 0.75 * result.bot_rates[0].margin
    assert result.without_luck.seat_rates[0].margin < 0.75 * result.seat_rates[0].margin


@pytest.mark.parametrize(
    ("game", "bots", "shown"), [("ratzzia", "hard", True), ("ruebenratz", "medium", False)]
)
def test_the_command_shows_it_where_a_network_can_judge(game, bots, shown):
    assert (
        "Without luck" in run("simulate", game, "--bots", bots, "--games", 30, "--workers", 1).out
    ) == shown
