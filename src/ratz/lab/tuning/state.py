"""Where a search stands between two rounds, and the file from which it goes on."""

import io
import json
import math
import zipfile
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ratz.bots.ratzzia.network import Network, network_from_bytes
from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.text import quoted, write_atomically
from ratz.games.ratzzia.board import Board, parse_board
from ratz.lab.balance.figures import Shape, shape_of
from ratz.lab.balance.measures import MEASURES, Range
from ratz.lab.estimates import Rate
from ratz.lab.tuning.edits import Limits
from ratz.lab.tuning.targets import Targets
from ratz.lab.tuning.trials import Figures

FORMAT = 2  # 1 has fewer measures, and other usual ranges for some.
MOST_ROUNDS = 1_000_000
_INDEX = "search.json"
_MOST_BYTES = 32 << 20
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class Question:
    """All that the designer asked for. A search goes on only with the same question."""

    board: Board
    targets: Targets
    limits: Limits
    seed: int

    def to_data(self) -> dict[str, Any]:
        ranges = {
            str(players): {name: _ends(wanted) for name, wanted in some.items()}
            for players, some in self.targets.ranges.items()
        }
        return {
            "board": self.board.to_toml(),
            "players": list(self.targets.ranges),
            "ranges": ranges,
            "pins": list(self.limits.pins),
            "limits": [self.limits.tallest, self.limits.fillers],
            "seed": self.seed,
        }


def _ends(wanted: Range) -> list[float | None]:
    return [end if math.isfinite(end) else None for end in wanted]


@dataclass(frozen=True)
class Standing:
    """A board, with its figures and its network for each number of players."""

    board: Board
    figures: dict[int, Figures]
    networks: dict[int, Network]


@dataclass(frozen=True)
class Search:
    question: Question
    first: dict[int, Figures]  # Empty, like the best board's, when they must be measured again.
    best: Standing
    rounds: int = 0
    tried: int = 0

    def save(self, path: Path) -> None:
        data = {
            "format": FORMAT,
            "question": self.question.to_data(),
            "rounds": self.rounds,
            "tried": self.tried,
            "board": self.best.board.to_toml(),
            "first": {players: asdict(figures) for players, figures in self.first.items()},
            "best": {players: asdict(figures) for players, figures in self.best.figures.items()},
        }
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            archive.writestr(_INDEX, json.dumps(data, indent=1), zipfile.ZIP_DEFLATED)
            for players, network in self.best.networks.items():
                archive.writestr(f"{players}.npz", network.to_bytes())
        write_atomically(path, content.getvalue())


def load_search(path: Path, question: Question) -> Search:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _MOST_BYTES:
                raise ValueError("too large")
            return _read(archive, question)
    except RatzError as error:
        cause = str(error)
    except (*_MISSHAPEN, EOFError, zipfile.BadZipFile, zlib.error):
        cause = "it is not a resume file of ratz tune, or is damaged"
    raise RatzError(f"can't go on from {quoted(path, 200)}: {cause}. --fresh starts anew")


def _read(archive: zipfile.ZipFile, question: Question) -> Search:
    data = json.loads(archive.read(_INDEX))
    if data["format"] not in range(1, FORMAT + 1):
        raise RatzError(f"it has format {quoted(data['format'])}; this version of Ratz reads 1 to {FORMAT}")
    asked = data["question"] | {"board": parse_board(data["question"]["board"]).to_toml()}
    if data["format"] == 1 and asked["players"] == list(question.targets.ranges):
        now = question.to_data()["ranges"]
        asked["ranges"] = {
            n: _from_format_1(asked["ranges"][n], now[n], shape_of(question.board, int(n))) for n in now
        }
    if changed := [key for key, value in question.to_data().items() if asked[key] != value]:
        raise RatzError(f"that search differs from this one in its {changed[0]}")
    board, counts = parse_board(data["board"]), list(question.targets.ranges)
    if [column.id for column in board.columns] != [column.id for column in question.board.columns]:
        raise ValueError("other columns")
    measured = counts if data["format"] > 1 else []
    first, best = ({n: _figures(data[key][str(n)], board) for n in measured} for key in ("first", "best"))
    networks = {n: network_from_bytes(archive.read(f"{n}.npz"), f"for {n} players") for n in counts}
    rounds = whole_number("rounds", data["rounds"], 0, MOST_ROUNDS)
    return Search(question, first, Standing(board, best, networks), rounds, int(data["tried"]))


def _from_format_1(stored: dict[str, Any], asked: dict[str, Any], shape: Shape) -> dict[str, Any]:
    """The stored ranges as the same command would ask for them today."""
    then = {
        "empty": [None, 0.2],
        "shared": [0.25 if shape.players == 2 else 0.45, None],
        "turns": [10, 18],
        "seats": [None, 0.025],
    }
    changed = [name for name, ends in then.items() if stored[name] == ends != asked[name]]
    return asked | stored | {name: _ends(MEASURES[name].usual(shape)) for name in changed}


def _figures(data: dict[str, Any], board: Board) -> Figures:
    measures = {name: Rate(**{k: float(v) for k, v in data["measures"][name].items()}) for name in MEASURES}
    columns = [float(paid) for paid, _ in zip(data["columns"], board.columns, strict=True)]
    shares = [None if s is None else float(s) for s, _ in zip(data["shares"], board.columns, strict=True)]
    return Figures(measures, columns, shares, float(data["starting"]), float(data["unfinished"]))
