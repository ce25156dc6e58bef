"""Games that were pickled and bots that were trained with the release still work."""

import importlib
import pickle
import shutil

import pytest

import ratz
from tests.promises.comparing import BOARD, RELEASED, first_change, plain, recorded
from tests.promises.library import played_on, unpickled

PICKLED = recorded("pickled.json.xz")


@pytest.mark.parametrize("name", PICKLED)
def test_a_pickled_game_opens_whole_and_throws_the_same_dice(name, tmp_path):
    game = pickle.loads((RELEASED / "pickles" / f"{name}.pickle").read_bytes())
    assert isinstance(game, ratz.Game)
    assert first_change(PICKLED[name], plain(unpickled(game))) is None
    assert first_change(PICKLED[name], plain(unpickled(pickle.loads(pickle.dumps(game))))) is None
    game.save(tmp_path / "game.ratz")
    assert ratz.load(tmp_path / "game.ratz").history == game.history


def test_a_pickled_table_keeps_the_proof_of_its_dice():
    game = pickle.loads((RELEASED / "pickles" / "loaded-table.pickle").read_bytes())
    assert game.to_record().fairness.secret in (RELEASED / "table.ratz").read_text(encoding="utf-8")


def test_the_bots_use_weights_that_the_user_trained(tmp_path, monkeypatch):
    game = ratz.new("ratzzia", seed=1, board=BOARD)
    game.play("roll")
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))
    learnt = ratz.analyse(game)
    shutil.copytree(RELEASED / "user-data", tmp_path, dirs_exist_ok=True)
    trained = ratz.analyse(game)
    assert trained.win_chances != learnt.win_chances
    assert played_on(game, 2000, "hard").is_over


def test_what_openspiel_serialised_without_a_board_is_on_pantry():
    pyspiel = pytest.importorskip("pyspiel", reason="needs the extra")
    importlib.import_module("ratz.adapters.openspiel")
    stored = (RELEASED / "openspiel-default-board.txt").read_text(encoding="utf-8")
    game, state = pyspiel.deserialize_game_and_state(stored)
    assert game.new_initial_state().ratz_game.board.name == state.ratz_game.board.name == "Pantry"
    assert len(state.observation_tensor(0)) == game.observation_tensor_size()
    assert pyspiel.load_game("ratzzia").get_parameters()["board"] == "harvest"


def test_pickled_environments_go_on_on_pantry():
    pytest.importorskip("pettingzoo", reason="needs the extra")
    batch, single = (
        pickle.loads((RELEASED / "pickles" / f"{name}-env.pickle").read_bytes())
        for name in ("batched", "pettingzoo")
    )
    single.step(single.legal_actions()[single.game.legal_moves[0]])
    assert (single.game.board.name, single.game.history[0]) == ("Pantry", "roll")
    twin = ratz.adapters.batched.env("ratzzia", games=2, seed=1, board="pantry")
    actions = twin.step([0, 0]).masks.argmax(axis=1)
    assert (batch.step(actions).observations == twin.step(actions).observations).all()


def test_a_position_of_pantry_finds_its_board():
    text = "ratzzia 2p 1bd62c a1/-/b3b3/-/-/-/a4a4/-/- b5 9,4 8,12 0,1 a place 2335 r"
    game = ratz.new("ratzzia", position=text)
    assert (game.board.name, game.position) == ("Pantry", text)
    assert ratz.analyse(game).moves
