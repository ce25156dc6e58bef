"""Where a user's games and trained bots are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """`RATZ_DATA_DIR`, or the system's usual place. It may not exist yet, and may not be writable."""
    return Path(os.environ.get("RATZ_DATA_DIR") or platformdirs.user_data_dir("ratz", appauthor=False))
