import errno
from pathlib import Path

import platformdirs
import pytest

from ratz.core.folders import data_folder


def test_without_a_home_the_data_folder_is_empty_and_not_writable(monkeypatch):
    def no_home(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv("RATZ_DATA_DIR")
    monkeypatch.setattr(platformdirs, "user_data_dir", no_home)
    assert list(data_folder().glob("*")) == []
    with pytest.raises(NotADirectoryError):
        data_folder().mkdir(parents=True)


def test_a_home_that_cannot_be_entered_holds_no_trained_bots(monkeypatch, tmp_path):
    stat = Path.stat

    def locked(path, **options):  # Permissions would not stop root.
        if tmp_path in path.parents:
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **options)

    monkeypatch.delenv("RATZ_DATA_DIR")
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda *_, **__: str(tmp_path / "ratz"))
    assert data_folder() == tmp_path / "ratz"
    monkeypatch.setattr(Path, "stat", locked)
    assert list((data_folder() / "bots").glob("*.npz")) == []
    assert not (data_folder() / "bots" / "weights.npz").exists()
