"""Files that must be on disk before the only other copy goes."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ratz.core.errors import RatzError
from ratz.core.text import quoted


def sync(path: Path) -> None:
    with open(path, "r+b") as file:
        os.fsync(file.fileno())


@contextlib.contextmanager
def folder_for_old_games(parent: Path) -> Iterator[Path]:
    """A new, private folder for what a restore replaces. It stays only if filling it succeeds."""
    with contextlib.ExitStack() as on_failure:
        try:
            folder = Path(tempfile.mkdtemp(prefix=time.strftime("before-restore-%Y-%m-%d-"), dir=parent))
            on_failure.callback(shutil.rmtree, folder)
            yield folder
            for file in folder.iterdir():
                sync(file)
        except OSError as error:
            cause = f"its games can't be kept in {quoted(parent, 200)} first: {error.strerror}"
            raise RatzError(cause) from error
        on_failure.pop_all()
