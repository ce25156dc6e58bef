"""The engine's speed beside OpenSpiel's, on one core, and how quickly the command starts.

Run: python benchmarks/engine.py (needs the extra `openspiel`). It exits 1 if a target is missed.
Steps include chance moves on both sides. The two sides take turns, and are timed in CPU seconds.
"""

import http.client
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import ratz

ROUNDS = 5
RATZ = [sys.executable, "-m", "ratz"]
Work = Callable[[int], int]  # Takes a seed, plays for some tenths of a second, and counts its steps.


def pig_in_cpp(seed: int) -> int:
    game, steps = pyspiel.load_game("pig"), 0
    bots = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(2)]
    for number in range(4000):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed * 4000 + number)
        steps += state.move_number()
    return steps


def simulation(game: str, players: int, games: int, seed: int) -> int:
    return ratz.simulate(game, players=players, bots="random", games=games, seed=seed, workers=1).steps


def backgammon_loop(seed: int) -> int:
    game, choose, steps = pyspiel.load_game("backgammon"), random.Random(seed).choice, 0
    for _ in range(100):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Picking among the throws evenly spares OpenSpiel the cost of weighing them.
            state.apply_action(choose(state.legal_actions()))
        steps += state.move_number()
    return steps


def ratzzia_loop(seed: int) -> int:
    choose, steps = random.Random(seed).choice, 0
    for number in range(4):
        game = ratz.new("ratzzia", players=4, seed=seed * 4 + number)
        while not game.is_over:
            game.play(choose(game.legal_moves))
        steps += len(game.history)
    return steps


def speed(work: Work, seed: int) -> float:
    started = time.process_time()
    return work(seed) / (time.process_time() - started)


def compare(peer_name: str, peer: Work, ours: dict[str, tuple[Work, float]]) -> bool:
    """Print the median speeds and ratios, and say whether every ratio reaches its target."""
    works = [peer, *(work for work, _ in ours.values())]
    rounds = [[speed(work, seed) for work in works] for seed in range(ROUNDS + 1)][1:]  # The first warms up.
    print(f"{peer_name:<36}{statistics.median(row[0] for row in rounds):>13,.0f} steps/s")
    met = True
    for column, (name, (_, target)) in enumerate(ours.items(), 1):
        rate = statistics.median(row[column] for row in rounds)
        ratio = statistics.median(row[column] / row[0] for row in rounds)
        print(f"  {name:<34}{rate:>13,.0f} steps/s {ratio:6.1f} times (target {target:g})")
        met &= ratio >= target
    return met


def help_imports_numba() -> bool:
    command = [sys.executable, "-X", "importtime", *RATZ[1:], "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return any(line.rpartition("|")[2].strip() == "numba" for line in log.splitlines())


def seconds_to_page() -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [*RATZ, "serve", "--host", "127.0.0.1", "--port", str(port), "--db", f"{folder}/ratz.db"]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                while not serves_page(port):
                    if server.poll() is not None or time.perf_counter() > started + 60:
                        raise SystemExit("ratz serve did not serve the page")
                    time.sleep(0.02)
                return time.perf_counter() - started
            finally:
                server.terminate()


def serves_page(port: int) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", "/")
        return connection.getresponse().status == http.client.OK
    except OSError:
        return False
    finally:
        connection.close()


def main() -> bool:
    batches = {
        "Ratzzia, 2 players": (partial(simulation, "ratzzia", 2, 150), 1.0),
        "Ratzzia, 4 players": (partial(simulation, "ratzzia", 4, 400), 1.0),
        "Rübenratz, 2 players": (partial(simulation, "ruebenratz", 2, 25_000), 4.0),
        "Rübenratz, 4 players": (partial(simulation, "ruebenratz", 4, 25_000), 4.0),
    }
    met = compare("OpenSpiel's pig, inside C++", pig_in_cpp, batches)
    met &= compare("OpenSpiel's backgammon, Python loop", backgammon_loop, {"Ratzzia": (ratzzia_loop, 1.5)})
    imports_numba = help_imports_numba()
    print(f"ratz --help imports Numba: {'yes' if imports_numba else 'no'}")
    start = statistics.median(seconds_to_page() for _ in range(3))
    print(f"A warm start serves the page after {start:.2f} s on the clock (target 2)")
    return met and not imports_numba and start <= 2


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
