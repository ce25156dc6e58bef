"""A game is the same game wherever it goes: what a device already has of one that arrives."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratz.tables.model.changes import moves_in
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import Ports, StoredSummary

# Two games of the same players don't begin with this many equal moves and throws by chance.
_TELLING_MOVES = 20


class Kept(NamedTuple):
    id: str
    identity: str
    setup: Setup
    stored_roster: str

    @property
    def roster(self) -> Roster:
        return Roster.model_validate_json(self.stored_roster)


@dataclass
class Comparison:
    """A device's tables of one game."""

    whole: Kept | None = None
    """It has all the moves that have arrived, and perhaps more."""
    behind: list[Kept] = field(default_factory=list)
    """The arriving game goes on from these, and nobody else sits at them. So it takes their place."""
    parted: list[Kept] = field(default_factory=list)


class KeptGames:
    """The tables in a device's list."""

    def __init__(self, ports: Ports, device: str) -> None:
        self._ports, self._device = ports, device
        self._by_identity: dict[str, list[Kept]] = defaultdict(list)

    @classmethod
    async def of(cls, ports: Ports, device: str) -> "KeptGames":
        games, rows = cls(ports, device), await ports.storage.summaries(device, sys.maxsize)
        await ports.jobs.run("loading", lambda: games.add(*rows))
        return games

    def add(self, *rows: StoredSummary) -> None:
        for row in rows:
            try:
                setup = Setup.model_validate_json(row.setup)
            except ValueError:
                continue  # A damaged table mustn't keep its sound copy out.
            identity = setup.identity(row.id)
            self._by_identity[identity].append(Kept(row.id, identity, setup, row.roster))

    async def compare(
        self, identity: str, setup: Setup, moves: Sequence[str], players: Roster | None = None
    ) -> Comparison:
        """`players` is for a record that doesn't name its game, which is then known by them and its moves."""
        found = Comparison()
        for kept in await self._ports.jobs.run("loading", lambda: self._candidates(identity, setup, players)):
            log = await self._ports.storage.changes(kept.id)
            ours = moves_in(log)
            shared = min(len(ours), len(moves))
            agree = ours[:shared] == list(moves[:shared])
            if not log or (kept.identity != identity and not (agree and shared >= _TELLING_MOVES)):
                continue
            if agree and shared == len(moves):
                found.whole = found.whole or kept
            elif agree and kept.roster.members == {self._device}:
                found.behind.append(kept)
            else:
                found.parted.append(kept)
        return found

    def _candidates(self, identity: str, setup: Setup, players: Roster | None) -> list[Kept]:
        candidates = self._by_identity[identity]
        if players and not candidates:
            everything = (kept for tables in self._by_identity.values() for kept in tables)
            candidates = [
                kept
                for kept in everything
                if kept.setup.game == setup.game and _who(kept.roster) == _who(players)
            ]
        # A position names the board and the house rules, however they were written down.
        return [kept for kept in candidates if kept.setup.start().position == setup.start().position]


def _who(roster: Roster) -> list[tuple[bool, str | None]]:
    return [(place.kind == "bot", place.name) for place in roster.places]
