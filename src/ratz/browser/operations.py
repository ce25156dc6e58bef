"""What the page can ask for: one line for each of the `Operations` in `web/src/transport/contract.ts`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel

from ratz.browser import backups
from ratz.browser.device import DEVICE, TOKEN
from ratz.browser.storage import BrowserStorage
from ratz.tables import actions, boards, records, wire
from ratz.tables.coaching import positions, practice, readiness, study
from ratz.tables.messages import encode
from ratz.tables.refusals import no_table
from ratz.tables.registry import Registry
from ratz.tables.table import Table

_Request = TypeVar("_Request", bound=BaseModel)


@dataclass(frozen=True)
class Call:
    """One request, with the parts of the host that may serve it."""

    version: str
    storage: BrowserStorage
    registry: Registry
    advice: study.Advice
    args: dict[str, Any]
    """All but `id` and `file`."""
    opened: Table | None
    file: bytes

    @property
    def table(self) -> Table:
        if self.opened is None:
            raise no_table()
        return self.opened

    def request(self, model: type[_Request]) -> _Request:
        """The arguments that haven't been taken out of `args`."""
        return model.model_validate(self.args)


def _site(call: Call) -> wire.Site:
    limit = call.registry.ports.limits.name_length
    return wire.Site(version=call.version, ready=True, public_url=None, local_only=True, name_length=limit)


# Each gives, or is awaited for, JSON text, a model or plain data. None stands for the table's state.
OPERATIONS: dict[str, Callable[[Call], object]] = {
    "site": _site,
    "list": lambda c: actions.list_tables(c.registry, DEVICE, **c.args),
    "create": lambda c: actions.create(c.registry, TOKEN, c.request(wire.NewTable)),
    "import": lambda c: actions.import_record(c.registry, TOKEN, c.file, **c.args),
    "state": lambda c: c.table.state(DEVICE),
    "leave": lambda c: actions.leave(c.registry, c.table, DEVICE),
    "contribute": lambda c: actions.contribute(c.table, DEVICE, c.request(wire.Contribution)),
    "move": lambda c: c.table.move(DEVICE, c.request(wire.Move)),
    "undo": lambda c: c.table.undo(DEVICE, c.request(wire.Undo)),
    "changeSeat": lambda c: actions.change_seat(
        c.table, DEVICE, c.args.pop("seat"), c.request(wire.SeatChange)
    ),
    "changeSettings": lambda c: actions.change_settings(c.table, DEVICE, c.request(wire.SettingsChange)),
    "shown": lambda c: actions.note_shown(c.table, DEVICE, c.request(wire.Shown)),
    "react": lambda c: actions.react(c.table, DEVICE, c.request(wire.NewReaction)),
    "rematch": lambda c: actions.rematch(c.table, DEVICE),
    "record": lambda c: encode(records.file_of(c.table)[1]),
    "replay": lambda c: study.replay(c.table, **c.args),
    "hint": lambda c: c.advice.hint(c.table, DEVICE, **c.args),
    "chances": lambda c: c.advice.win_chances(c.table, **c.args),
    "review": lambda c: (c.advice.review_or_progress if c.args.get("progress") else c.advice.review)(c.table),
    "readiness": lambda c: readiness.at_table(c.table),
    "prepare": lambda c: readiness.before_table(c.registry, c.request(wire.Preparation)),
    "tutor": lambda c: study.tutor(c.table, DEVICE, c.request(wire.Move)),
    "attempt": lambda c: practice.attempt(c.table, c.request(wire.Attempt)),
    "playOn": lambda c: practice.play_on(c.registry, c.table, TOKEN, c.request(wire.PlayOn)),
    "position": lambda c: positions.at_table(c.table),
    "verify": lambda c: study.verify_dice(c.table),
    "builtInBoard": lambda c: boards.built_in(**c.args),
    "readBoard": lambda c: boards.read(c.file),
    "checkBoard": lambda c: boards.check(c.args),
    "previewBoard": lambda c: boards.preview(c.request(boards.BoardTrial)),
    "checkPosition": lambda c: positions.check(c.registry.ports.jobs, c.request(wire.PositionDraft)),
    "judgePosition": lambda c: positions.judge(c.registry, c.request(wire.PositionDraft)),
    "attemptPosition": lambda c: positions.attempt(c.registry, c.request(wire.PositionAttempt)),
    # The site's own, in `web/src/transport/local/protocol.ts`.
    "restore": lambda c: backups.restore(c.storage, c.registry, **c.args),
}

# The site's page offers nothing that leads to these.
NEED_A_SERVER = frozenset({"findCode", "join", "transfer", "link", "claim", "takeOver", "balance"})
