"""The resume file: a run's job, and the sums of the games that are done."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.start import Start
from ratz.core.text import StrPath, quoted, read_text, write_atomically
from ratz.games import all_house_rules, spec_for
from ratz.lab.limits import MOST_GAMES, MOST_STEPS
from ratz.lab.simulation.job import Job, make_job
from ratz.lab.simulation.luck import WHOLE, Luck
from ratz.lab.simulation.totals import WHOLE_WIN, Totals

FORMAT = 3  # 2 added house rules and rows of decisions, and 3 the sums of luck.
KIND = "ratz simulation"
MAX_BYTES = 16 << 20
_LUCK = ("seat_luck", "bot_luck")
# Earlier releases shipped these networks for Pantry. Their runs go on with the ones that the bots learn.
_RETIRED_WEIGHTS = ("5b6d3e1e39eacfee", "6c3547dc5e87fe66", "1137760843668ac0", "905d322f9a86be35")


@dataclass(frozen=True)
class Checkpoint:
    """Games 0 to `totals.games` - 1 are done, and their rows are the first `out_size` bytes of `out`."""

    job: Job
    games: int
    totals: Totals
    out: Path | None = None
    out_size: int = 0
    per_decision: bool = False

    @property
    def finished(self) -> bool:
        return self.totals.games >= self.games

    def save(self, path: Path) -> None:
        write_atomically(path, json.dumps(self._to_data(path.absolute().parent), indent=1) + "\n")

    def _to_data(self, folder: Path) -> dict[str, Any]:
        job = self.job
        return {
            "kind": KIND,
            "format": FORMAT,
            "game": job.game,
            "bots": [
                f"{bot.file}:{bot.name.partition(':')[2]}" if bot.file else bot.name for bot in job.bots
            ],
            "seed": job.seed,
            "board": job.board and job.board.to_toml(),
            **job.start.to_data(),
            "weights": job.weights_digest,
            "rotate": job.rotate,
            "max_steps": job.max_steps,
            "games": self.games,
            # Rows beside the resume file may be moved together with it.
            "out": self.out and (self.out.name if self.out.parent == folder else str(self.out)),
            "out_size": self.out_size,
            "rows": "decisions" if self.per_decision else "games",
            "done": vars(self.totals) | {key: vars(getattr(self.totals, key)) for key in _LUCK},
        }


def load_checkpoint(path: StrPath, known: Job | None = None) -> Checkpoint:
    """`known` lends the bots that were handed over as objects, and so can't be found by name."""
    text = read_text(path, MAX_BYTES)
    try:
        data = json.loads(text)
        if data["kind"] != KIND:
            raise ValueError(data["kind"])
        if data["format"] not in range(1, FORMAT + 1):
            raise RatzError(
                f"it has format {quoted(data['format'])}; this version of Ratz reads 1 to {FORMAT}"
            )
        return _from_data(data, Path(path).absolute().parent, known)
    except RatzError as error:
        raise RatzError(f"can't resume from {quoted(path, 200)}: {error}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RatzError(
            f"{quoted(path, 200)} is not a resume file of ratz simulate, or is damaged"
        ) from error


def _from_data(data: dict[str, Any], folder: Path, known: Job | None) -> Checkpoint:
    lent = {bot.name: bot for bot in known.bots} if known else {}
    bots = [lent.get(name, name) for name in data["bots"]]
    board = spec_for(data["game"]).part("boards").parse_board(data["board"]) if data["board"] else None
    start = Start({name: data.get(name) for name in all_house_rules()})
    job = make_job(
        data["game"], len(bots), bots, int(data["seed"]), board, data["rotate"], data["max_steps"], start
    )
    if data["weights"] not in (None, job.weights_digest, *_RETIRED_WEIGHTS):
        raise RatzError("the bots have been trained again since, and would play differently")
    games = whole_number("games", data["games"], 1, MOST_GAMES)
    out = folder / data["out"] if data["out"] else None
    size = whole_number("out_size", data["out_size"], 0, 2**62)
    totals = _totals(data["done"], job.players, games)
    return Checkpoint(job, games, totals, out, size, data.get("rows") == "decisions")


def _totals(done: dict[str, Any], players: int, most: int) -> Totals:
    games = whole_number("the count of games done", done["games"], 0, most)
    capped = whole_number("capped", done["capped"], 0, games)
    steps = whole_number("steps", done["steps"], games, 2 * MOST_STEPS * games)
    seats, bots = (tuple(map(int, done[key])) for key in ("seat_shares", "bot_shares"))
    turns = Counter({int(length): int(count) for length, count in done["turns"].items()})
    shares_add_up = all(len(s) == players and sum(s) == WHOLE_WIN * (games - capped) for s in (seats, bots))
    if not shares_add_up or turns.total() != games or min(*seats, *bots, *turns.values()) < 0:
        raise RatzError("its sums don't add up")
    seat_luck, bot_luck = (_luck(done[key], players) if key in done else Luck.zero(players) for key in _LUCK)
    return Totals(seats, bots, seat_luck, bot_luck, games, capped, steps, turns)


def _luck(sums: dict[str, Any], players: int) -> Luck:
    if any(len(each) != players for each in sums.values()):
        raise ValueError("sums for another number of players")
    most = WHOLE**2 * MOST_GAMES
    return Luck(**{key: tuple(whole_number("luck", n, -most, most) for n in sums[key]) for key in sums})
