"""Games that were pickled and bots that were trained with the release still work."""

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
