"""Kill the server under load, again and again: `python -m benchmarks.load.crashes [ROUNDS]`.

It stops with an error if a confirmed move is missing, a table doesn't open or a bot doesn't go on.
"""

import sys
import tempfile
from pathlib import Path

from tests.server.crashes import crash_rounds

if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as folder:
        resumed = 0
        for number, (moves, bots) in enumerate(crash_rounds(Path(folder, "games.db"), rounds), 1):
            resumed += bots
            print(f"round {number}: all {moves} confirmed moves are there; {resumed} bots went on")
