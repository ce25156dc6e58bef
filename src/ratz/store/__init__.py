"""The tables' storage port, on SQLite or PostgreSQL."""

from ratz.store.store import Store

__all__ = ["Store"]
