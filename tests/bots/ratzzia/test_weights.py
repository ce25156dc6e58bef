"""Stored networks, and which one plays on a board."""

import dataclasses
import pickle

import numpy as np
import pytest

import ratz
from ratz.bots.ratzzia import network_for
from ratz.bots.ratzzia.network import DamagedWeights, load_network, network_from_bytes
from ratz.bots.ratzzia.weight_files import SHIPPED, file_name, own_folder, trained_network
from ratz.core.engine import state_of
from ratz.games.ratzzia.board import default_board, load_board
from tests.bots.ratzzia.positions import searcher
from tests.samples import DATA, TRIAL

SAMPLE = DATA / "weights" / "trial-2-players-format-1.npz"
TRAINED = ("harvest", "winter")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))


@pytest.mark.parametrize("name", TRAINED)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_weights_are_shipped_and_find_the_start_about_fair(name, players):
    assert trained_network(dataclasses.replace(load_board(name), name="Mine", nudge=True), players)
    game = ratz.new("ratzzia", players, board=name)
    start = searcher(game, trained_network(game.board, players)).appraise(state_of(game))
    assert start == pytest.approx([1 / players] * players, abs=0.04)


@pytest.mark.parametrize(("version", "chance"), [(1, 0.20245), (2, 0.21463)])
def test_every_format_still_means_the_same(version, chance):
    game = ratz.new("ratzzia", 2, board=TRIAL, dice="manual")
    for move in ("roll", "dice 2 4 4 5", "place 4 colc", "place 5 cola", "place 2 cat", "end"):
        game.play(move)
    network = pickle.loads(pickle.dumps(load_network(SAMPLE.with_stem(f"trial-2-players-format-{version}"))))
    assert searcher(game, network).appraise(state_of(game))[0] == pytest.approx(chance, abs=1e-4)


def test_the_users_weights_play_as_soon_as_they_are_there():
    game = ratz.new("ratzzia", 2, board=TRIAL)
    assert trained_network(game.board, 2) is None
    load_network(SAMPLE).save(own_folder() / file_name(game.board, 2))
    assert network_for(game).games == load_network(SAMPLE).games
    assert trained_network(game.board, 3) is None


def test_weights_serve_lower_goals_only():
    assert trained_network(dataclasses.replace(default_board(), goal=15), 2) is trained_network(
        default_board(), 2
    )
    assert trained_network(dataclasses.replace(default_board(), goal=26), 2) is None


def test_no_weights_are_shipped_for_other_boards():
    names = {file_name(load_board(name), players) for name in TRAINED for players in range(2, 6)}
    assert {path.name for path in SHIPPED.iterdir()} == names


def test_a_damaged_file_is_set_aside_and_named(caplog):
    path = own_folder() / file_name(default_board(), 2)
    path.parent.mkdir()
    path.write_bytes(SAMPLE.read_bytes()[:500])
    assert trained_network(default_board(), 2).games > 0
    assert [each.name for each in own_folder().iterdir()] == [f"{path.stem}.damaged"]
    assert path.name in caplog.text


def test_a_newer_releases_file_is_left_where_it_is(caplog):
    path = own_folder() / file_name(default_board(), 2)
    path.parent.mkdir()
    np.savez(path, format=3)
    assert trained_network(default_board(), 2).games > 0
    assert path.exists()
    assert "newer Ratz" in caplog.text


def test_a_flipped_bit_is_noticed_or_harmless():
    whole = SAMPLE.read_bytes()
    weights, noticed = load_network(SAMPLE).weights, 0
    for at in [*range(120), *range(len(whole) - 420, len(whole)), len(whole) // 2]:
        try:
            flipped = whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :]
            assert (network_from_bytes(flipped, "it").weights == weights).all()
        except DamagedWeights:
            noticed += 1
    assert noticed > 100


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer Ratz"),
        ({"rows": np.array([5, 30000]), "weights": np.zeros((2, 8))}, "impossible"),
        ({"rows": np.array([5]), "weights": np.full((1, 8), np.nan)}, "impossible"),
        ({"rows": np.array([5]), "weights": np.full((1, 8), 1e30)}, "impossible"),
        ({"weights": np.zeros((3, 8))}, "shape"),
        ({"weights": np.array([{}], object)}, "pickle"),
        ({"weights": np.zeros((9000, 128))}, "too large"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, change, cause):
    with np.load(SAMPLE) as arrays:
        np.savez_compressed(tmp_path / "bad.npz", **dict(arrays) | change)
    with pytest.raises(ratz.RatzError, match=cause):
        load_network(tmp_path / "bad.npz")
