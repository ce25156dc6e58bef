"""Tables on disk, in SQLite or PostgreSQL. A table is its set-up and a numbered log of changes."""

from ratz.store.database import Conflict, Unavailable
from ratz.store.default import default_store
from ratz.store.rows import Change, Listing, StoredTable, Write
from ratz.store.store import Store

__all__ = ["Change", "Conflict", "Listing", "Store", "StoredTable", "Unavailable", "Write", "default_store"]
