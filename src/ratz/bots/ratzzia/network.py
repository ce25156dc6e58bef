"""A value network as plain arrays, and its file: a NumPy archive that needs no pickle."""

import functools
import io
import zipfile
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.core.errors import RatzError
from ratz.core.text import printable, write_atomically
from ratz.kernels.ratzzia.learning.features import BELOW, EMPTY, NEED, ROWS
from ratz.kernels.ratzzia.search.workspace import NETWORK, UNITS, new_record

WEIGHTS_FORMAT = 2  # Format 1 has fewer rows, which mean the same.
_TREND_LEVELS = 4
_MOST_BYTES = 8 * ROWS * UNITS
_LARGEST_WEIGHT = np.finfo(np.float16).max


class DamagedWeights(RatzError):
    """A file that no release of Ratz could read."""


@dataclass(frozen=True, eq=False)
class Network:
    """The rows that one board uses (see `learning.features`), and how much training made them."""

    rows: NDArray[np.int16]
    weights: NDArray[np.float32]
    games: int = 0
    seconds: float = 0.0
    seconds_left: float = 0.0  # Of a run that was cut short.

    @property
    def units(self) -> int:
        return int(self.weights.shape[1])

    @functools.cached_property
    def block(self) -> NDArray[Any]:
        """The whole table, for the kernels. A row that wasn't trained is like the one below it."""
        source = np.where(np.isin(np.arange(ROWS), self.rows), np.arange(ROWS), BELOW)
        while (source[source] != source).any():
            source = source[source]
        block = new_record(NETWORK)
        table = block["rows"][0]
        table[self.rows, : self.units] = self.weights
        table[:] = table[source]
        for levels in NEED:
            _continue_trend(table, levels, int(np.isin(levels, self.rows).sum()))
        return block

    def table(self, rows: NDArray[Any]) -> NDArray[np.float32]:
        """The weights of any rows, trained or not."""
        weights: NDArray[np.float32] = self.block["rows"][0, rows, : self.units]
        return weights

    def as_stored(self) -> "Network":
        """Rounded as in a file, so that it plays the same before and after it is saved."""
        return replace(self, weights=self.weights.astype(np.float16).astype(np.float32))

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def to_bytes(self) -> bytes:
        arrays = self.__getstate__()
        arrays.update(format=WEIGHTS_FORMAT, weights=self.weights.astype(np.float16))
        archive = io.BytesIO()
        np.savez_compressed(archive, **arrays)
        return archive.getvalue()

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, self.to_bytes())


def _continue_trend(table: NDArray[np.float32], levels: NDArray[np.int16], trained: int) -> None:
    """Needing more than the trained goal must look worse still, or the bots would put nothing in the sack."""
    if trained > _TREND_LEVELS:
        last = table[levels[trained - 1]]
        step = (last - table[levels[trained - 1 - _TREND_LEVELS]]) / _TREND_LEVELS
        table[levels[trained:]] = last + np.outer(np.arange(1, len(levels) - trained + 1), step)


def load_network(path: Path) -> Network:
    try:
        with open(path, "rb") as file:
            return network_from_bytes(file.read(_MOST_BYTES), path)
    except OSError as error:
        raise RatzError(printable(f"can't read the trained bot {path}: {error.strerror}")) from None


def network_from_bytes(content: bytes, name: object) -> Network:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _MOST_BYTES:
                raise ValueError("it is too large")
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            if (version := int(arrays["format"])) <= WEIGHTS_FORMAT:
                return _read(arrays)
    except Exception as error:  # One wrong bit in an archive can raise nearly anything.
        raise DamagedWeights(printable(f"the trained bot {name} is damaged: {error}")) from None
    raise RatzError(printable(f"the trained bot {name} has format {version}, which needs a newer Ratz"))


def _read(arrays: Any) -> Network:
    rows, weights = arrays["rows"].astype(np.int16), arrays["weights"].astype(np.float32)
    if weights.ndim != 2 or rows.shape != weights.shape[:1] or not 0 < weights.shape[1] <= UNITS:
        raise ValueError("its arrays have the wrong shape")
    if not ((abs(weights) <= _LARGEST_WEIGHT).all() and rows.min() > EMPTY and rows.max() < ROWS):
        raise ValueError("it holds impossible numbers")
    return Network(
        rows, weights, int(arrays["games"]), float(arrays["seconds"]), float(arrays["seconds_left"])
    )
