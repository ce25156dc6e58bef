"""How much one client may ask of the server. The operator can set each limit."""

import dataclasses
import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from ratz.core.errors import RatzError
from ratz.core.text import quoted


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 1_048_576
    message_bytes: int = 1024
    name_length: int = 40
    moves_per_game: int = 20_000
    connections: int = 10_000
    spectators_per_table: int = 200
    idle_seconds: int = 300
    client_connections: int = 500
    client_requests_per_minute: int = 30_000
    client_tables_per_hour: int = 1000
    client_wrong_codes_per_hour: int = 300
    chosen: frozenset[str] = frozenset()
    """The limits that the operator has set. Only these `client_` limits hold for the server's own machine."""

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """From settings such as `name-length=60`, as on the command line."""
        values = dict(map(_parse_one, settings))
        return cls(**values, chosen=frozenset(values))


DEFAULTS = {f.name.replace("_", "-"): f.default for f in dataclasses.fields(Limits) if f.name != "chosen"}


def _parse_one(setting: str) -> tuple[str, int]:
    name, _, value = (part.strip() for part in setting.lower().replace("_", "-").partition("="))
    if name not in DEFAULTS:
        choices = difflib.get_close_matches(name, DEFAULTS, 1) or DEFAULTS
        raise RatzError(f"there is no limit {quoted(name)}; try {', '.join(choices)}")
    if not (value.isdecimal() and len(value) < 10 and int(value) > 0):
        raise RatzError(f"the limit {name} must be a whole number from 1 to 999999999, not {quoted(value)}")
    return name.replace("-", "_"), int(value)
