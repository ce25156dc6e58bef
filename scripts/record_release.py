"""Record what programs rely on into tests/data/released, for tests/promises to check.

Run it with the release installed, never with today's source: the recordings are the promise.
It uses the public interface only, and keeps the table's record and the weights if they exist.
"""

import json
import lzma
import os
import pickle
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import ratz
from tests.promises import command_line, library, over_http
from tests.promises.comparing import BOARD, RELEASED


def finished_table(http):
    """The record of a game with named seats and fair dice."""
    seats = [{"kind": "human", "name": "Zoë"}, {"kind": "human", "name": "Opa"}]
    made = http.post("/api/tables", json={"game": "ruebenratz", "seats": seats}).json()
    table, auth = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    state, player = (
        http.post(f"{table}/entropy", json={"entropy": "ab"}, headers=auth).json(),
        ratz.bot("easy"),
    )
    game = ratz.new("ruebenratz", dice="manual")
    while not state["is_over"]:
        for move in state["history"][len(game.history) :]:
            game.play(move)
        body = {"move": player.choose(game), "seq": state["seq"]}
        state = http.post(f"{table}/moves", json=body, headers=auth).json()
    return http.get(f"{table}/record").content


def record_adapters():
    """Each a throw into a game that names no board."""
    import pyspiel

    from ratz.adapters import batched, openspiel, pettingzoo  # noqa: F401

    game = pyspiel.load_game("ratzzia")
    state = game.new_initial_state()
    state.apply_action(0)
    state.apply_action(5)
    (RELEASED / "openspiel-default-board.txt").write_text(pyspiel.serialize_game_and_state(game, state))
    batch, single = batched.env("ratzzia", games=2, seed=1), pettingzoo.env("ratzzia")
    batch.step([0, 0])
    single.reset(seed=1)
    single.step(0)
    for name, env in (("batched", batch), ("pettingzoo", single)):
        (RELEASED / "pickles" / f"{name}-env.pickle").write_bytes(pickle.dumps(env))


def games_to_pickle():
    return {
        "ruebenratz": library.played_on(ratz.new("ruebenratz", 3, seed=1), 20),
        "ratzzia": library.played_on(ratz.new("ratzzia", 4, seed=2), 40),
        "ratzzia-own-board": library.played_on(ratz.new("ratzzia", seed=3, board=BOARD), 20),
        "ratzzia-manual-dice": library.played_on(ratz.new("ratzzia", dice="manual"), 1),
        "loaded-table": ratz.load(RELEASED / "table.ratz"),
        "loaded-with-bot": ratz.load(RELEASED.parent / "records" / "format-1-ruebenratz.ratz"),
    }


def write_packed(name, data):
    (RELEASED / name).write_bytes(lzma.compress(json.dumps(data).encode()))


def record(folder):
    os.environ["RATZ_DATA_DIR"] = str(folder)
    if not (weights := RELEASED / "user-data" / "bots").exists():
        options = ["--players", 2, "--minutes", 0.05, "--units", 8, "--output", weights]
        assert command_line.run("train", "--board", BOARD, *options)[0] == 0
    with over_http.serving(folder) as http:
        if not (table := RELEASED / "table.ratz").exists():
            table.write_bytes(finished_table(http))
        facts = {"routes": over_http.declared(http), "answers": over_http.answered(http)}
    facts |= {
        "names": library.names(),
        "adapters": library.adapter_names(),
        "coach": library.ratzzia_coach(),
        "flags": command_line.flags(),
        "outputs": command_line.outputs(folder),
    }
    (RELEASED / "interface.json").write_text(json.dumps(facts, indent=1, default=sorted) + "\n")
    write_packed("seeded.json.xz", {name: look() for name, look in library.CASES.items()})

    games = games_to_pickle()
    (RELEASED / "pickles").mkdir(exist_ok=True)
    for name, game in games.items():
        (RELEASED / "pickles" / f"{name}.pickle").write_bytes(pickle.dumps(game))
    write_packed("pickled.json.xz", {name: library.unpickled(game) for name, game in games.items()})
    record_adapters()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch))
