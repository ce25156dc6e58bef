"""Shared code names no game: Pig works with no line about it under src/."""

import json
import pickle
import random
import subprocess
import sys

import pytest

import ratz
from ratz.games import from_text, spec_for
from ratz.tables import actions, records, wire
from tests.commands.running import run
from tests.games.wandering import wander
from tests.pig import GOAL
from tests.tables.host import Device, MemoryHost

pytestmark = pytest.mark.usefixtures("with_pig")


class Cautious:
    def choose(self, game):
        return "hold" if game.view()["pot"] >= 20 else "roll"


def test_it_is_saved_and_loaded(tmp_path):
    game = ratz.new("HOG", 3, seed=1)
    list(wander(game, 2000, random.Random(1)))
    game.save(tmp_path / "pig.ratz")
    again = ratz.load(tmp_path / "pig.ratz")
    assert again.is_over
    assert (again.name, again.history, again.view()) == ("pig", game.history, game.view())


def test_it_is_simulated_alike_here_and_in_workers_that_never_registered_it():
    here, there = (
        ratz.simulate("pig", bots=[Cautious, "random"], games=200, seed=1, workers=n) for n in (1, 2)
    )
    assert here.wins == there.wins
    assert here.wins[0] > here.wins[1] > 0


def test_it_is_played_at_a_table_through_a_restart():
    with MemoryHost() as host:
        me = host.table("pig", ["human", "random"])
        first = me.play("roll")
        host.restart()
        state = me.state()
        assert (state.history, state.view) == (first.history, first.view)
        while state.legal_moves:
            state = me.play(state.legal_moves[-1])
        (winner,) = state.view["winners"]
        assert state.view["scores"][winner] >= GOAL > state.view["scores"][1 - winner]


def is_short_and_begun_by_seat_1(game):
    return game.at(0).to_move == 1 and game.is_over and 10 <= max(game.scores) < GOAL


def test_its_house_rules_reach_python_records_and_pickles(tmp_path):
    game = ratz.new("pig", seed=1, points=10, last_seat_first=True)
    list(wander(game, 2000, random.Random(1)))
    game.save(tmp_path / "pig.ratz")
    assert "\npoints: 10\nlast seat first: on\n" in (tmp_path / "pig.ratz").read_text()
    for twin in (game, ratz.load(tmp_path / "pig.ratz"), pickle.loads(pickle.dumps(game))):
        assert is_short_and_begun_by_seat_1(twin)
    with pytest.raises(ratz.RatzError, match="Pig is played with 10, 50 or 100 points, not '11'"):
        ratz.new("pig", points=11)
    with pytest.raises(ratz.RatzError, match="Rübenratz has no house rule 'points'"):
        ratz.new("ruebenratz", points=10)


def test_its_house_rules_reach_the_commands(tmp_path):
    assert "The score that wins Pig." in run("play", "--help").out
    asked = ("simulate", "pig", "--bots", "random", "--seed", 1, "--points", 10, "--last-seat-first")
    result = json.loads(run(*asked, "--games", 2, "--workers", 1, "--json").out)
    assert (result["points"], result["last_seat_first"]) == (10, True)
    run(*asked, "--export", 0, tmp_path / "pig.ratz")
    assert is_short_and_begun_by_seat_1(ratz.load(tmp_path / "pig.ratz"))


def test_its_house_rules_reach_a_table_its_record_and_its_rematch():
    body = {"game": "pig", "seats": [{"kind": "bot", "level": "random"}] * 2}
    request = wire.NewTable.model_validate(body | {"points": 10, "last_seat_first": True})
    with MemoryHost() as host:
        created = host.run(actions.create(host.registry, None, request))
        host.restart()
        first = Device(host, created.id, created.token)
        for device in (first, Device(host, first.do(actions.rematch).id, created.token)):
            assert is_short_and_begun_by_seat_1(from_text(records.file_of(device.table)[1]))


def test_a_part_that_it_lacks_is_named():
    game = ratz.new("pig", seed=1)
    with pytest.raises(ratz.RatzError, match="Pig has no bots"):
        ratz.analyse(game)
    with pytest.raises(ratz.RatzError, match="Pig has no board file"):
        ratz.new("pig", board="pantry.toml")


@pytest.mark.parametrize("typed", ["ruebenratz", " Rübenratz", "RUBENRATZ", "Ru\u0308benratz"])
def test_a_game_is_found_by_any_of_its_names(typed):
    assert spec_for(typed).name == "ruebenratz"


def test_listing_the_games_loads_no_numba():
    code = "import sys, ratz.games; print(*ratz.games.CATALOGUE, 'numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "ruebenratz ratzzia False\n"
