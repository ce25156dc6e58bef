"""Who is connected to a table."""

from typing import Any, NamedTuple

from ratz.tables.ports import Subscriber


class Attendance(NamedTuple):
    players: list[str]
    spectators: int


class Subscribers(list[Subscriber]):
    __slots__ = ("elsewhere", "present", "quiet_until", "shown")

    def __init__(self) -> None:
        self.elsewhere: dict[str, tuple[Attendance, float]] = {}
        """What other processes of the host have reported, and until when that holds."""
        self.quiet_until: dict[int, float] = {}
        """When each seat may react again."""
        self.shown: dict[str, int] = {}
        """For the devices that report it: the latest `seq` that each has finished showing."""
        self.present: list[str] = []

    def tell(self, message: dict[str, Any], but: Subscriber | None = None) -> None:
        """Send presence or a reaction to those who want them."""
        for subscriber in self:
            if subscriber.wants_presence and subscriber is not but:
                subscriber.send(message)

    def note_presence(self, players: list[str]) -> None:
        """A device that has gone is no longer showing anything."""
        for device in set(self.present).difference(players):
            self.shown.pop(device, None)
        self.present = players

    def here(self, members: frozenset[str]) -> Attendance:
        players = [each.device for each in self if each.device and each.device in members]
        return Attendance(sorted(set(players)), len(self) - len(players))

    def everywhere(self, members: frozenset[str]) -> Attendance:
        reports = [self.here(members), *(report for report, _ in self.elsewhere.values())]
        players = {player for report in reports for player in report.players}
        return Attendance(sorted(players & members), sum(report.spectators for report in reports))
