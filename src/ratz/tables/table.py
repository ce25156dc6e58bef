"""One table in memory. Each change goes the same way: decide, store, adopt, broadcast."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratz.tables import messages, wire
from ratz.tables.lessons import Lessons
from ratz.tables.messages import Fields
from ratz.tables.model import seating
from ratz.tables.model.changes import Proposal, last_played, next_write
from ratz.tables.model.position import CHANCE, Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import Change, Conflict, Ports, Subscriber, Unavailable
from ratz.tables.refusals import Refusal, no_table, require_unstuck
from ratz.tables.subscribers import Attendance, Subscribers

_ATTEMPTS = 10
# After this long without a change, a player who is connected may be treated as away.
STALLED_SECONDS = 120


class Countdown(NamedTuple):
    """The turn timer had `left` seconds at `since`, which is None while it is paused."""

    left: float
    since: float | None

    @property
    def is_paused(self) -> bool:
        return self.since is None

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - (now - self.since))


class Table:
    def __init__(
        self, ports: Ports, lessons: Lessons, code: str, setup: Setup, start: Proposal, log: Sequence[Change]
    ) -> None:
        last = log[-1]
        self.ports, self.lessons = ports, lessons
        self.id, self.code, self.setup = last.table_id, code, setup
        self.position, self.roster, self.seq = start.position, start.roster, last.seq
        self.played = last_played(log)
        """When the latest move was made."""
        self.changed_here = True
        """False if another process made the latest change."""
        self.countdown: Countdown | None = None
        self.used_at = ports.clock.monotonic()
        self.is_void = False
        """The storage no longer has what is in memory."""
        self.subscribers = Subscribers()
        self.on_change: Callable[[], None] = lambda: None
        self.on_stored: Callable[[Roster, Roster], None] = lambda before, after: None
        """This process has stored a change."""
        self._last, self._events_since = last, len(start.position)
        self._stirred = last.made
        """When something last happened. Making a link doesn't count, since a stall is a reason to."""
        self._lock = asyncio.Lock()
        self._told_view: Fields = {}
        """As the subscribers were last told it."""

    async def move(self, device: str, request: wire.Move) -> None:
        def decide() -> Proposal:
            self._require_current(device, request.seq)
            if self.roster.is_waiting:
                raise Refusal("not_now", "The game starts when every seat is taken.")
            seat = self.position.to_move
            if seat is not None and self.roster.places[seat].holder != device:
                detail = f"It is seat {seat}'s move, and this token doesn't hold that seat."
                raise Refusal("not_your_turn", detail)
            roster = seating.arrive(self.roster, device)
            if roster.is_deserted:
                raise Refusal("not_now", "The game waits until a person plays in it.")
            return Proposal(self.after_move(request.move), roster)

        await self.change(decide)

    async def undo(self, device: str, request: wire.Undo) -> None:
        def decide() -> Proposal:
            self._require_current(device, request.seq)
            ply = self._undo_target(device)
            if ply is None:
                raise Refusal("not_now", "You can only undo your own move in this turn, and never a throw.")
            return Proposal(self.position.back_at(ply), self.roster)

        await self.change(decide)

    def _require_current(self, device: str, seq: int) -> None:
        # This comes before the turn is checked, so that a repeated last move of a turn is called stale.
        seating.require_member(self.roster, device)
        if seq != self.seq:
            raise Refusal("stale", f"The table is at seq {self.seq}, not {seq}.", seq=self.seq)

    @property
    def halt(self) -> wire.Halt | None:
        is_at_limit = len(self.position) >= self.ports.limits.moves_per_game
        return self.roster.halt(self.position.is_over, is_at_limit, self.position.game.is_stuck)

    @property
    def has_ended(self) -> bool:
        return self.roster.status(self.position.is_over, self.halt) == "over"

    @property
    def is_stalled(self) -> bool:
        return self.ports.clock.now() - self._stirred >= STALLED_SECONDS

    @property
    def situation(self) -> seating.Situation:
        return seating.Situation(self.position, self.attendance.players, self.is_stalled)

    def after_move(self, move: str) -> Position:
        require_unstuck(self.position.game)
        limit = self.ports.limits.moves_per_game
        if len(self.position) >= limit:
            raise Refusal("too_long", f"This game has reached the limit of {limit} moves.", limit=limit)
        return self.setup.after(self.position, [move], self.roster)

    def _undo_target(self, device: str | None) -> int | None:
        """How many moves would be left after this device's undo, or None if it has none."""
        position, roster = self.position, self.roster
        if roster.settings.dice == "typed":
            if device not in roster.members or roster.rematch:
                return None
            # A bot's answers go too, or it would make them again at once.
            movers = reversed(list(enumerate(position.movers)))
            return next((n for n, by in movers if by == CHANCE or not roster.places[by].is_automatic), None)
        if device is None or position.may_undo is None:
            return None
        place = roster.places[position.may_undo]
        return len(position) - 1 if place.holder == device and not place.stand_in else None

    def may_contribute(self, device: str | None, roster: Roster) -> bool:
        if CHANCE in self.position.movers or self.setup.secret is None or self.setup.imported:
            return False
        return device in roster.members and all(who != device for who, _ in roster.contributions)

    async def change(self, decide: Callable[[], Proposal]) -> None:
        """Store and adopt what `decide` returns. It is asked again if another process came first."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if self.is_void:
                    raise no_table()
                before, after = Proposal(self.position, self.roster), decide()
                if after.position is before.position and after.roster == before.roster:
                    return None
                write = next_write(self._last, before, after, self.ports.clock.now())
                try:
                    await self.ports.storage.write(write, *after.also)
                except Conflict:
                    await self._catch_up()
                else:
                    self.on_stored(before.roster, after.roster)
                    return self._adopt(after.position, after.roster, write.change, here=True)
            raise Unavailable("too many conflicting writes")

    async def change_roster(self, edit: Callable[[Roster], Roster]) -> None:
        await self.change(lambda: Proposal(self.position, edit(self.roster)))

    async def catch_up(self, seq: int | None = None) -> None:
        """Adopt what other processes have stored, unless the table has reached `seq` already."""
        async with self._lock:
            if seq is None or seq > self.seq:
                await self._catch_up()

    async def _catch_up(self) -> None:
        changes = await self.ports.storage.changes(self.id, self.seq)
        if not changes or changes[0].made != self._last.made:
            self.is_void = True
            self.on_change()
            raise no_table()
        for change in changes[1:]:
            position = self.position.back_at(change.kept).after(change.moves.splitlines())
            roster = Roster.model_validate_json(change.roster) if change.roster else self.roster
            self._adopt(position, roster, change, here=False)

    def _adopt(self, position: Position, roster: Roster, change: Change, here: bool) -> None:
        has_new_people = roster is not self.roster or position.is_over != self.position.is_over
        if change.standing != self._last.standing:
            self.played = change.made
        if (
            roster is self.roster
            or roster.but(transfers=self.roster.transfers) != self.roster
            or change.moves
        ):
            self._stirred = change.made
        self.position, self.roster, self.seq = position, roster, change.seq
        self._last, self._events_since = change, change.kept
        self.changed_here, self.used_at = here, self.ports.clock.monotonic()
        self.on_change()
        self._broadcast(has_new_people)

    def _broadcast(self, has_new_people: bool) -> None:
        old_view, self._told_view = self._told_view, {}
        if not self.subscribers:
            return
        game, whole = self._game_fields(), None
        self._told_view = game["view"]
        update = messages.as_update(self._last, game, old_view)
        if has_new_people:
            update |= self._people_fields()
        for subscriber in self.subscribers:
            if subscriber.wants_updates:
                subscriber.send(update | self._own_fields(subscriber.device))
            else:
                whole = whole or messages.as_state(self.position.game, game) | self._people_fields()
                subscriber.send(whole | self._own_fields(subscriber.device))

    def presence_changed(self, but: Subscriber | None = None) -> None:
        present = self.attendance
        self.subscribers.note_presence(present.players)
        self.on_change()
        self.subscribers.tell(messages.presence(self.roster, present, *self._clock()), but)

    def note_shown(self, device: str, seq: int) -> None:
        before = self.countdown
        self.subscribers.shown[device] = max(seq, self.subscribers.shown.get(device, -1))
        self.on_change()
        if self.countdown != before:
            self.presence_changed()

    def is_showing_moves(self, device: str | None) -> bool:
        """A device that has never said what it shows can act as soon as it is its turn."""
        return self.subscribers.shown.get(device or "", self.seq) < self.seq

    @property
    def attendance(self) -> Attendance:
        return self.subscribers.everywhere(self.roster.members)

    def state(self, device: str | None) -> Fields:
        """A `wire.State`."""
        whole = messages.as_state(self.position.game, self._game_fields())
        return whole | self._people_fields() | self._own_fields(device)

    def _game_fields(self) -> Fields:
        left, is_paused = self._clock()
        fields = {
            "seq": self.seq,
            "stalled": self.is_stalled,
            "seconds_left": left,
            "clock_paused": is_paused,
        }
        return fields | messages.game_fields(self.position, self.roster, self._events_since, self.halt)

    def _people_fields(self) -> Fields:
        people = messages.people_fields(self.setup, self.roster, self.attendance, self.position.is_over)
        return {"id": self.id, "code": self.code} | people

    def _own_fields(self, device: str | None) -> Fields:
        return {
            "you": messages.you(self.roster, device, self.may_contribute(device, self.roster)),
            "can_undo": self._undo_target(device) is not None,
            "can_reopen": seating.reopenable(self.roster, device, self.position),
        }

    def _clock(self) -> tuple[float | None, bool]:
        """The seconds that are left, and whether the timer is paused."""
        if self.countdown is None:
            return None, False
        return round(self.countdown.left_at(self.ports.clock.monotonic()), 1), self.countdown.is_paused
