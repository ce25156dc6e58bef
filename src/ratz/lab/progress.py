"""How the lab's slow calls tell their progress."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from ratz.core.progress import STARTING, progress_bar

# Gets the share that is done, and the stage in words.
Progress = Callable[[float, str], object]


def showing(progress: Progress | None) -> AbstractContextManager[Progress]:
    """The caller's own function, or else a bar."""
    return nullcontext(progress) if progress else progress_bar(STARTING)
