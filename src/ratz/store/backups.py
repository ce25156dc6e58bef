"""Taking a backup, and putting one back."""

import secrets
from pathlib import Path

from ratz.core.errors import RatzError
from ratz.core.text import printable, quoted
from ratz.store.database import Database
from ratz.store.disk import sync
from ratz.tables.ports import Damaged


def back_up(database: Database, file: Path) -> None:
    """Of what is there already, only a backup is replaced, and only by one that has gone on from it."""
    target = file.resolve()
    _require_another_file(database, target)
    if target.exists() and not target.is_file():
        raise RatzError(f"{quoted(file, 200)} is not a file; name the file that is to hold the backup")
    draft = target.with_name(f".ratz-{secrets.token_hex(4)}.tmp")
    try:
        draft.touch(mode=0o600, exist_ok=False)  # It holds the secrets of running games.
    except OSError as error:
        raise RatzError(f"can't write {quoted(file, 200)}: {error.strerror}") from error
    try:
        database.back_up(draft)
        sync(draft)
        if target.exists() and target.stat().st_size:
            _require_outdated(database, target, draft)
        draft.replace(target)
    except RatzError as error:
        raise RatzError(f"can't back up {printable(database.name)}: {error}") from error
    finally:
        draft.unlink(missing_ok=True)


def restore(database: Database, file: Path) -> Path | None:
    """Gives the file in which the replaced games were kept, if any."""
    _require_another_file(database, file.resolve())
    if not file.is_file():
        raise RatzError(f"there is no file {quoted(file, 200)}")
    try:
        _last_changes(database, file)
        return database.restore(file)
    except RatzError as error:
        raise RatzError(f"can't restore {printable(database.name)}: {error}") from error


def _require_outdated(database: Database, old: Path, new: Path) -> None:
    missing = _last_changes(database, old, advice="; name another file, or delete that one")
    if Path(f"{old}-wal").exists():
        raise RatzError(f"{quoted(old, 200)} is a database in use; name another file")
    for table_id, seq, made, *_ in database.rows_in_backup(new, "ratz_changes"):
        if missing.get(table_id) == (int(seq), float(made)):
            del missing[table_id]
    for (table_id,) in database.rows_in_backup(new, "ratz_erasures"):
        missing.pop(table_id, None)
    if missing:
        games = "1 game" if len(missing) == 1 else f"{len(missing):,} games"
        raise RatzError(
            f"{quoted(old, 200)} holds moves of {games} that the database lacks. To bring them back,"
            " add --restore. To take a new backup, name another file"
        )


def _last_changes(database: Database, file: Path, advice: str = "") -> dict[str, tuple[int, float]]:
    """The number and time of each table's last change. They tell apart two ways that a game has gone."""
    last: dict[str, tuple[int, float]] = {}
    try:
        for table_id, seq, made, *_ in database.rows_in_backup(file, "ratz_changes"):
            last[table_id] = max(last.get(table_id, (-1, 0.0)), (int(seq), float(made)))
    except Damaged as error:
        cause = f"{quoted(file, 200)} is no whole backup of this kind of database ({error})"
        raise RatzError(cause + advice) from error
    return last


def _require_another_file(database: Database, file: Path) -> None:
    own = [Path(database.name + ending) for ending in ("", "-wal", "-shm", "-lock", "-restoring")]
    if file in own or (file.exists() and any(part.exists() and part.samefile(file) for part in own)):
        raise RatzError(f"{quoted(file, 200)} belongs to the database itself; name another file")
