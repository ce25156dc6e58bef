"""Dice that anyone can check. docs/dice.md describes the scheme, which must never change."""

import hashlib
import hmac
import itertools
from collections.abc import Iterator, Sequence

SCHEME = "ratz-dice-1"


def commitment_to(secret: str) -> str:
    """What is published before the first throw. Both are in hex."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def draw(
    secret: str, contributions: Sequence[str], throw: int, count: int, options: Sequence[int]
) -> list[int]:
    """The outcome of a game's chance move number `throw`: `count` picks from `options`, sorted."""
    # Bytes from the last, incomplete run of options would favour the first ones.
    usable = 256 - 256 % len(options)
    fair_bytes = (byte for byte in _stream(secret, contributions, throw) if byte < usable)
    return sorted(options[byte % len(options)] for byte in itertools.islice(fair_bytes, count))


def _stream(secret: str, contributions: Sequence[str], throw: int) -> Iterator[int]:
    key = bytes.fromhex(secret)
    for block in itertools.count():
        message = f"{SCHEME}:{','.join(contributions)}:{throw}:{block}"
        yield from hmac.digest(key, message.encode(), "sha256")
