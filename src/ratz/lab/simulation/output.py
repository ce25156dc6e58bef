"""Writes the rows of a simulation as CSV, JSON Lines or Parquet.

A file only ever grows by whole batches, so a run resumes by cutting it back to the size that it noted.
"""

import csv
import io
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, get_type_hints

import numpy as np

from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.core.text import StrPath, quoted
from ratz.kernels.runtime.rows import ROW, Rows
from ratz.lab.checks import optional_module
from ratz.lab.simulation.columns import DecisionRow, decision_rows, game_columns

ROW_GROUP = 1 << 17
_DECISION_GROUP_BYTES = 8 << 20
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Format:
    """Turns rows into bytes. It holds no open file, so that workers can do this for their own batches."""

    def __init__(self, bots: Sequence[str], per_decision: bool) -> None:
        self.bots, self.per_decision = tuple(bots), per_decision
        self.names = DecisionRow._fields if per_decision else tuple(game_columns(np.zeros(0, ROW), bots))

    def header(self) -> bytes:
        return b""

    def games(self, rows: Rows) -> bytes:
        columns = game_columns(rows, self.bots).values()
        return self._encode(zip(*(column.tolist() for column in columns), strict=True))

    def decisions(self, row: Any, game: Game) -> bytes:
        return self._encode(decision_rows(row, game, self.bots))

    def spool(self, path: Path) -> Path:
        """The file that grows during the run."""
        return path

    def publish(self, path: Path) -> None:
        """Make `path` from the spool, if they differ."""

    @staticmethod
    def names_in(path: Path) -> Iterable[str]:
        """The columns of a file in this format. Raises `ValueError` for another."""
        raise NotImplementedError

    def _encode(self, rows: Iterable[Sequence[object]]) -> bytes:
        raise NotImplementedError


class Csv(Format):
    def __init__(self, bots: Sequence[str], per_decision: bool) -> None:
        # A spreadsheet would run a name that starts like a formula.
        super().__init__(
            [f"'{name}" if name.startswith(_FORMULA_STARTS) else name for name in bots], per_decision
        )

    def header(self) -> bytes:
        return self._encode([self.names])

    @staticmethod
    def names_in(path: Path) -> Iterable[str]:
        return _first_line(path).split(",")

    def _encode(self, rows: Iterable[Sequence[object]]) -> bytes:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(rows)
        return text.getvalue().encode()


class JsonLines(Format):
    @staticmethod
    def names_in(path: Path) -> Iterable[str]:
        row = json.loads(_first_line(path))
        return row if isinstance(row, dict) else ()

    def _encode(self, rows: Iterable[Sequence[object]]) -> bytes:
        return "".join(json.dumps(dict(zip(self.names, row, strict=True))) + "\n" for row in rows).encode()


class Parquet(JsonLines):
    """A Parquet file can't be read until it is closed, or added to after, so the rows wait beside it.

    Games wait as raw rows, and decisions as JSON Lines.
    """

    def __init__(self, bots: Sequence[str], per_decision: bool) -> None:
        super().__init__(bots, per_decision)
        optional_module("pyarrow.parquet", "parquet", "Parquet output")

    def games(self, rows: Rows) -> bytes:
        return rows.tobytes()

    @staticmethod
    def names_in(path: Path) -> Iterable[str]:
        import pyarrow.parquet

        return map(str, pyarrow.parquet.read_schema(path).names)

    def spool(self, path: Path) -> Path:
        return path.with_name(f"{path.name}.part")

    def publish(self, path: Path) -> None:
        import pyarrow
        import pyarrow.parquet

        if self.per_decision:
            schema = pyarrow.table(
                {name: [kind()] for name, kind in get_type_hints(DecisionRow).items()}
            ).schema
        else:
            schema = pyarrow.table(game_columns(np.zeros(1, ROW), self.bots)).schema
        with (
            open(self.spool(path), "rb") as spool,
            open(path, "wb") as file,
            pyarrow.parquet.ParquetWriter(file, schema) as writer,
        ):
            for group in self._row_groups(spool):
                writer.write_table(pyarrow.table(group, schema))

    def _row_groups(self, spool: BinaryIO) -> Iterator[dict[str, Any]]:
        if self.per_decision:
            while rows := list(map(json.loads, spool.readlines(_DECISION_GROUP_BYTES))):
                yield {name: [row[name] for row in rows] for name in self.names}
        else:
            while data := spool.read(ROW_GROUP * ROW.itemsize):
                yield game_columns(np.frombuffer(data, ROW), self.bots)


_FORMATS = {".csv": Csv, ".jsonl": JsonLines, ".ndjson": JsonLines, ".parquet": Parquet}


def _first_line(path: Path) -> str:
    with path.open(encoding="utf-8") as file:
        return file.readline(1 << 16).rstrip()


def holds_rows(path: Path) -> bool:
    """Whether the file has the columns that a simulation writes, and no others."""
    try:
        names = tuple(_FORMATS[path.suffix.lower()].names_in(path))
    except ValueError:
        return False
    bots = [f"bot_{seat}" for seat in range(ROW["scores"].shape[0]) if f"bot_{seat}" in names]
    return names in (DecisionRow._fields, tuple(game_columns(np.zeros(0, ROW), bots)))


class Output:
    """The rows' file. Its name's ending chooses the format."""

    def __init__(self, path: StrPath, bots: Sequence[str], per_decision: bool) -> None:
        self.path = Path(path).absolute()
        if self.path.suffix.lower() not in _FORMATS:
            raise RatzError(
                f"the rows' file {quoted(self.path.name, 80)} must end in .csv, .jsonl or .parquet"
            )
        self.format = _FORMATS[self.path.suffix.lower()](bots, per_decision)
        self._spool = self.format.spool(self.path)
        self._file: BinaryIO

    def open(self, size: int) -> int:
        """Start the file, or go on after its first `size` bytes. Gives its size."""
        if size and (not self._spool.is_file() or self._spool.stat().st_size < size):
            raise RatzError(f"can't resume: rows are missing from {quoted(self._spool, 200)}")
        # Unbuffered, so that nothing is left to write after a full disk.
        self._file = open(self._spool, "r+b" if size else "wb", buffering=0)  # noqa: SIM115
        self._file.truncate(size)
        self._file.seek(size)
        return size or self.append(self.format.header())

    def append(self, data: bytes) -> int:
        """Gives the file's new size."""
        left = memoryview(data)
        try:
            while left:
                left = left[self._file.write(left) :]
        except OSError as cause:
            raise OSError(cause.errno, cause.strerror, os.fspath(self._spool)) from cause
        return self._file.tell()

    def sync(self) -> None:
        os.fsync(self._file.fileno())

    def close(self, size: int, keep_spool: bool) -> None:
        """Leave a readable file of the rows in the first `size` bytes."""
        with self._file:
            self._file.truncate(size)
        self.format.publish(self.path)
        if not keep_spool and self._spool != self.path:
            self._spool.unlink()
