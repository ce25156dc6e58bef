"""What an analysis promises at every position of both games."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import ratz
from ratz.bots.ruebenratz import values
from ratz.coach import win_chances
from tests.bots.playing import TABLES, played, positions


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_an_analysis_ranks_every_legal_move(name, players):
    for game in positions(played(name, ["easy"] * players, seed=4, most=150), step=7):
        history, analysis = game.history, ratz.analyse(game)
        chances = [move.win_chance for move in analysis.moves]
        assert sorted(move.move for move in analysis.moves) == sorted(game.legal_moves)
        assert chances == sorted(chances, reverse=True)
        assert sum(analysis.win_chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in analysis.win_chances + chances)
        assert all(move.reason.endswith(".") and "{" not in move.reason for move in analysis.moves)
        assert json.loads(json.dumps(analysis.to_data()))["win_chances"] == win_chances(game)
        assert game.history == history
        if chances:
            assert analysis.win_chances[game.to_move] == chances[0]


def test_a_shared_win_is_split_evenly():
    games = (played("ruebenratz", ["medium"] * 4, seed) for seed in range(100))
    game = next(game for game in games if len(game.winners) == 2)
    analysis = ratz.analyse(game)
    assert analysis.win_chances == [0.5 * (seat in game.winners) for seat in range(4)]
    assert (analysis.moves, analysis.exact) == ([], True)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_only_two_player_ruebenratz_is_exact(name, players):
    assert ratz.analyse(ratz.new(name, players)).exact == ((name, players) == ("ruebenratz", 2))


@pytest.mark.parametrize(("name", "players"), [("ruebenratz", 2), ("ruebenratz", 4), ("ratzzia", 3)])
def test_threads_get_the_answers_that_one_thread_gets(name, players):
    games = positions(played(name, ["easy"] * players, seed=6, most=60), step=4)
    alone = [ratz.analyse(game) for game in games]
    values._turn.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ratz.analyse, games * 2)) == alone * 2
