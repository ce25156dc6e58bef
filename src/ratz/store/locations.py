"""Which database a path or URL means."""

from ratz.core.errors import RatzError
from ratz.core.folders import data_folder
from ratz.store.database import Database
from ratz.store.sqlite import Sqlite


def database_at(location: str | None) -> Database:
    """Without a location, it is the file in the user's data folder."""
    location = location or str(data_folder() / "games.db")
    scheme, is_url, rest = location.strip().partition("://")
    if not is_url:
        return Sqlite(location)
    if scheme.lower() not in ("postgresql", "postgres"):
        raise RatzError("the database must be the path of a SQLite file or a postgresql:// URL")
    try:
        from ratz.store.postgres import Postgres
    except ImportError as error:
        raise RatzError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from error
    return Postgres(f"postgresql://{rest}")
