"""Where a user's games and trained bots are kept."""

import contextlib
import os
from pathlib import Path

import platformdirs

# It holds nothing and can't be made, so callers need no other case than "not writable".
_NOWHERE = Path(os.devnull, "no-usable-home")


def data_folder() -> Path:
    """`RATZ_DATA_DIR`, or the system's usual place. It may not exist yet, and may not be writable."""
    if chosen := os.environ.get("RATZ_DATA_DIR"):
        return Path(chosen)
    try:
        usual = Path(platformdirs.user_data_dir("ratz", appauthor=False))
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            usual.stat()
    except (RuntimeError, OSError):  # There is no home, or it is another user's and can't be entered.
        return _NOWHERE
    return usual
