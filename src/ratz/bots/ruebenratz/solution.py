"""The solved two-player table as a file: plain arrays with a format version, and no pickle.

`ratz solve --output src/ratz/bots/ruebenratz/two_players.npz` renews the shipped one.
"""

import functools
import io
import zipfile
import zlib
from pathlib import Path

import numpy as np

from ratz.core.errors import RatzError
from ratz.core.text import StrPath, write_atomically
from ratz.kernels.ruebenratz.search.exact import TABLE_SHAPE, Table

FORMAT = 1
SHIPPED = Path(__file__).with_name("two_players.npz")

# Chances are stored as 16-bit fractions.
_CERTAIN = np.iinfo(np.uint16).max
PRECISION = 1 / _CERTAIN


def save_table(table: Table, path: StrPath) -> None:
    fractions = np.rint(table * np.float64(_CERTAIN)).astype(np.uint16)
    file = io.BytesIO()
    # Neighbouring chances share their high byte, so the two halves pack better apart.
    np.savez_compressed(
        file, format=FORMAT, high=(fractions >> 8).astype(np.uint8), low=fractions.astype(np.uint8)
    )
    write_atomically(path, file.getvalue())


def load_table(path: StrPath) -> Table:
    remedy = f"rebuild it with: ratz solve --output {path}"
    try:
        with open(path, "rb") as file, np.load(file, allow_pickle=False) as arrays:
            version, high, low = int(arrays["format"]), arrays["high"], arrays["low"]
    except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile, zlib.error) as cause:
        raise RatzError(f"the table of the two-player game is missing or damaged; {remedy}") from cause
    if version != FORMAT or not high.shape == low.shape == TABLE_SHAPE:
        raise RatzError(f"the table of the two-player game is not in format {FORMAT}; {remedy}")
    table: Table = high.astype(np.float32)  # In place from here: a browser's heap never shrinks.
    table *= 256
    table += low
    table /= np.float32(_CERTAIN)
    return table


@functools.cache
def shipped_table() -> Table:
    return load_table(SHIPPED)


def matches_shipped(table: Table) -> bool:
    try:
        return bool(np.abs(table - load_table(SHIPPED)).max() <= PRECISION)
    except RatzError:
        return False


def starter_chance(table: Table) -> float:
    """Before the first stalk: all other cards yellow, no carrots, and both rabbits on one square."""
    return float(table[-1, 0, 0])
