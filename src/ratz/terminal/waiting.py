"""A sign of life while kernels compile, which takes a while on the first start."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console


@contextmanager
def preparing() -> Iterator[None]:
    with Console(stderr=True).status("Getting ready. The first start compiles the game, so it is slow once."):
        yield
