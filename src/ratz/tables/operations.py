"""All that a client can ask of a host.

The server's routes and the static site's dispatch are made from `OPERATIONS`, and so are the page's types and
calls, by `scripts/wire_types.py`.
"""

import contextlib
import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from ratz import coach
from ratz.tables import actions, boards, links, records, wire
from ratz.tables.coaching import positions, practice, readiness, study
from ratz.tables.model import tokens
from ratz.tables.refusals import Refusal
from ratz.tables.registry import Registry
from ratz.tables.table import Table

REVIEW_WAIT_SECONDS = 8

_Request = TypeVar("_Request")


class TextFile(NamedTuple):
    name: str
    text: str


@dataclass
class Call(ABC):
    """One request. Each host has a subclass, and a server overrides all the methods after `site`."""

    registry: Registry
    advice: study.Advice
    token: str | None
    path: dict[str, Any]
    """What the route names in braces."""
    file: bytes = b""
    table: Table = field(init=False)
    """The one with the path's `id`."""

    @property
    def viewer(self) -> str | None:
        return tokens.viewer(self.token)

    @property
    def device(self) -> str:
        return tokens.hashed(self.required_token)

    @property
    def required_token(self) -> str:
        if self.token is None:
            raise Refusal("no_token", "Send your token in the header 'Authorization: Bearer TOKEN'.")
        return self.token

    @abstractmethod
    def site(self) -> wire.Site: ...

    async def open_table(self, table_id: str, seq: int | None) -> Table:
        return await self.registry.open(table_id, seq)

    async def admit_new_table(self) -> None:
        """Refuse a caller who has made too many."""
        return

    def guessing_a_code(self) -> contextlib.AbstractContextManager[None]:
        """Refuse a caller who has guessed wrong too often."""
        return contextlib.nullcontext()

    def start_delay(self, game: str) -> wire.Readiness | None:
        """How far the host is with loading this game's bots, until it has."""
        return None

    def share(self, **message: object) -> None:
        """Tell the host's other processes something about the table that isn't stored."""
        return

    async def balance(self, trial: boards.BoardTrial) -> object:
        raise Refusal("not_found", "A balance report needs a server.")


@dataclass(frozen=True)
class Operation(Generic[_Request]):
    route: str
    """The method, and the path after `api/`."""
    request: type[_Request]
    """The body, unless it is a `wire.Query`."""
    answer: Any
    serve: Callable[[Call, _Request], object]
    """Gives, or is awaited for, the answer or its JSON. If it gives None, a `State` is the table's."""
    about: str = ""
    _: KW_ONLY
    status: int = 200
    takes_file: bool = False

    @property
    def path_names(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.route)

    async def perform(self, call: Call, request: _Request) -> object:
        if "id" in call.path:
            call.table = await call.open_table(call.path["id"], getattr(request, "seq", None))
        answer = self.serve(call, request)
        if inspect.isawaitable(answer):
            answer = await answer
        return call.table.state(call.viewer) if self.answer is wire.State else answer


def _in_a_job(work: Callable[[Call, _Request], object]) -> Callable[[Call, _Request], object]:
    return lambda call, request: call.registry.ports.jobs.run("loading", lambda: work(call, request))


async def _create(call: Call, request: wire.NewTable) -> wire.Created:
    await call.admit_new_table()
    return await actions.create(call.registry, call.token, request)


async def _import(call: Call, query: wire.ImportQuery) -> wire.Imported:
    await call.admit_new_table()
    return await actions.import_record(call.registry, call.token, call.file, query.request_id, query.on_view)


async def _rematch(call: Call, _: wire.Nothing) -> wire.TableRef:
    if call.table.roster.rematch is None:
        await call.admit_new_table()
    return await actions.rematch(call.table, call.device)


async def _play_on(call: Call, request: wire.PlayOn) -> wire.Created:
    await call.admit_new_table()
    return await practice.play_on(call.registry, call.table, call.token, request)


async def _find_code(call: Call, _: wire.Nothing) -> wire.TableRef:
    with call.guessing_a_code():
        return await actions.find_by_code(call.registry, call.path["code"])


def _shown(call: Call, request: wire.Shown) -> None:
    actions.note_shown(call.table, call.device, request)
    call.share(shown=[call.device, request.seq])


def _react(call: Call, request: wire.NewReaction) -> None:
    if reaction := actions.react(call.table, call.device, request):
        call.share(reaction=reaction)


async def _review(call: Call, query: wire.ReviewQuery) -> str | wire.Progress:
    seconds = study.PROGRESS_SECONDS if query.progress else REVIEW_WAIT_SECONDS
    answer = await call.advice.review_or_progress(call.table, seconds)
    return answer if isinstance(answer, str) else wire.Progress(**answer)


# fmt: off
OPERATIONS: dict[str, Operation[Any]] = {
    "site": Operation("GET site", wire.Nothing, wire.Site, lambda c, _: c.site()),

    # Tables
    "create": Operation(
        "POST tables", wire.NewTable, wire.Created, _create, "Play starts when no seat is open.", status=201),
    "import": Operation(
        "POST tables/import", wire.ImportQuery, wire.Imported, _import,
        "Takes a record's bytes. The token holds every person's seat, and a game that it has already gets no "
        "twin. An unfinished game goes on, with dice that can't be checked.", status=201, takes_file=True),
    "list": Operation(
        "GET tables", wire.ListQuery, wire.TableList,
        lambda c, query: actions.list_tables(c.registry, c.viewer, query.start),
        "The tables at which this token is the host or holds a seat: 1,000 from `start`, by their dates."),
    "findCode": Operation(
        "GET codes/{code}", wire.Nothing, wire.TableRef, _find_code,
        "Spaces and dashes in the code don't matter."),
    "state": Operation(
        "GET tables/{id}", wire.Nothing, wire.State, lambda c, _: None, "Anyone who knows the id may watch."),
    "leave": Operation(
        "DELETE tables/{id}", wire.Nothing, None, lambda c, _: actions.leave(c.registry, c.table, c.device),
        "Take the table off this token's list. A bot stands in while others play; the last one erases it."),
    "changeSettings": Operation(
        "PATCH tables/{id}/settings", wire.SettingsChange, wire.State,
        lambda c, change: actions.change_settings(c.table, c.device, change), "For the host."),
    "rematch": Operation(
        "POST tables/{id}/rematch", wire.Nothing, wire.TableRef, _rematch,
        "The same group with the next player starting. Everyone who asks gets the same table."),

    # Play
    "move": Operation(
        "POST tables/{id}/moves", wire.Move, wire.State, lambda c, move: c.table.move(c.device, move),
        "Answers once the move is on disk. 401 or 403: not your seat. 409: `seq` is stale. 422: illegal."),
    "undo": Operation(
        "POST tables/{id}/undo", wire.Undo, wire.State, lambda c, undo: c.table.undo(c.device, undo),
        "Possible when the state says `can_undo`."),
    "react": Operation(
        "POST tables/{id}/reactions", wire.NewReaction, None, _react,
        "Show a picture to everyone at the table. More than four a second from one seat are dropped."),
    "shown": Operation(
        "POST tables/{id}/shown", wire.Shown, None, _shown,
        "For clients that animate moves. Those that never send it are timed from the start of their turn."),
    "contribute": Operation(
        "POST tables/{id}/entropy", wire.Contribution, wire.State,
        lambda c, share: actions.contribute(c.table, c.device, share),
        "`fairness.contributions` shows whether it came in time."),

    # Seats
    "join": Operation(
        "POST tables/{id}/join", wire.Join, wire.Joined, lambda c, wish: actions.join(c.table, c.token, wish),
        "Take an open seat, or take one back; 409 when there is none. A name gives no claim to a seat."),
    "changeSeat": Operation(
        "PATCH tables/{id}/seats/{seat}", wire.SeatChange, wire.State,
        lambda c, change: actions.change_seat(c.table, c.device, c.path["seat"], change),
        "For the seat's holder or the host. Any player can seat a stand-in for somebody who is away."),
    "takeOver": Operation(
        "POST tables/{id}/host", wire.Nothing, wire.State,
        lambda c, _: actions.become_host(c.table, c.device),
        "For any player while the host is away, and for the former host at any time."),
    "transfer": Operation(
        "POST tables/{id}/transfer", wire.LinkRequest, wire.Transfer,
        lambda c, wish: links.offer(c.table, c.required_token, wish),
        "A private key that moves this token's seats, or just one. It stays the same until it is used."),
    "link": Operation(
        "POST tables/{id}/link", wire.Transfer, wire.LinkOffer,
        lambda c, key: links.describe(c.table, c.viewer, key),
        "Which seats and how many other tables a key gives. It stays unused."),
    "claim": Operation(
        "POST tables/{id}/claim", wire.Transfer, wire.Claimed,
        lambda c, key: links.claim(c.registry, c.table, c.token, key),
        "The seats move here and in the rematches before and after. The same token may ask again."),

    # Study
    "record": Operation(
        "GET tables/{id}/record", wire.Nothing, TextFile, lambda c, _: TextFile(*records.file_of(c.table)),
        "As `ratz.load` reads it. The dice's secret is left out until the game is over."),
    "replay": Operation(
        "GET tables/{id}/replay", wire.ReplayQuery, wire.Replay,
        lambda c, query: study.replay(c.table, query.start, query.stop), "The whole game by default."),
    "verify": Operation(
        "GET tables/{id}/verify", wire.Nothing, wire.Verification, lambda c, _: study.verify_dice(c.table),
        "The face counts at any time, and every throw recomputed once the game is over."),
    "position": Operation(
        "GET tables/{id}/position", wire.Nothing, wire.PositionDraft,
        lambda c, _: positions.at_table(c.table),
        "As `/api/positions/judge` takes it. During play, only if the table allows hints."),
    "hint": Operation(
        "GET tables/{id}/hint", wire.PlyQuery, wire.Hint,
        lambda c, query: c.advice.hint(c.table, c.viewer, query.ply),
        "During play: for the player to move, if the table allows hints. Afterwards: for anyone, at any move."
    ),
    "chances": Operation(
        "GET tables/{id}/chances", wire.PlyQuery, wire.Chances,
        lambda c, query: c.advice.win_chances(c.table, query.ply),
        "If the table shows the bar of win chances, or the game is over."),
    "review": Operation(
        "GET tables/{id}/review", wire.ReviewQuery, coach.Review | wire.Progress, _review,
        "What `ratz review --json` prints. During play, only if the table allows hints."),
    "tutor": Operation(
        "POST tables/{id}/tutor", wire.Move, wire.Caution,
        lambda c, move: study.tutor(c.table, c.device, move),
        "Whether a move would make a blunder final. It is for those who may have a hint, and moves nothing."),
    "attempt": Operation(
        "POST tables/{id}/attempt", wire.Attempt, wire.Outcome,
        lambda c, attempt: practice.attempt(c.table, attempt),
        "Make a past decision again, and have it graded. Allowed whenever the review is."),
    "rollout": Operation(
        "POST tables/{id}/rollout", wire.RolloutRequest, coach.Rollout,
        lambda c, wish: c.advice.rollout_at_table(c.table, c.viewer, wish),
        "The best plans, played out. Ask again until it is `finished`; the work pauses when nobody does. "
        "The present position is for those who may have a hint, and earlier ones go with the review."),
    "playOn": Operation(
        "POST tables/{id}/play-on", wire.PlayOn, wire.Created, _play_on,
        "A new table at a move of this one, against bots. Its dice are its own, and can't be checked.",
        status=201),
    "readiness": Operation(
        "GET tables/{id}/readiness", wire.Nothing, wire.Readiness,
        lambda c, _: c.start_delay(c.table.setup.game) or readiness.at_table(c.table),
        "Until nothing is waited for, the bots don't move and the coach's answers are held back."),
    "prepare": Operation(
        "POST prepare", wire.Preparation, wire.Readiness,
        lambda c, plan: c.start_delay(plan.game) or readiness.before_table(c.registry, plan),
        "Readiness before there is a table. Asking starts the first lesson on a new board."),
    "checkPosition": Operation(
        "POST positions/check", wire.PositionDraft, wire.PositionCheck,
        lambda c, draft: positions.check(c.registry.ports.jobs, draft),
        "A position in the making is often impossible, so that is a 200."),
    "judgePosition": Operation(
        "POST positions/judge", wire.PositionDraft, wire.Hint,
        lambda c, draft: positions.judge(c.registry, draft), "The coach's view of a position."),
    "attemptPosition": Operation(
        "POST positions/attempt", wire.PositionAttempt, wire.Outcome,
        lambda c, attempt: positions.attempt(c.registry, attempt),
        "Make one decision in a position, and have it graded."),
    "rolloutPosition": Operation(
        "POST positions/rollout", wire.PositionRollout, coach.Rollout,
        lambda c, wish: positions.rollout(c.registry, c.advice, wish),
        "The best plans in a position, played out. Ask again until it is `finished`."),

    # Boards
    "defaultBoard": Operation(
        "GET boards/default", wire.Nothing, boards.BoardFile, _in_a_job(lambda c, _: boards.read()),
        "The board of a table that names none."),
    "builtInBoard": Operation(
        "GET boards/built-in/{name}", wire.Nothing, boards.BoardFile,
        _in_a_job(lambda c, _: boards.built_in(c.path["name"]))),
    "readBoard": Operation(
        "POST boards/read", wire.Nothing, boards.BoardFile, _in_a_job(lambda c, _: boards.read(c.file)),
        "Read the bytes of a board file, in any usual encoding.", takes_file=True),
    "checkBoard": Operation(
        "POST boards/check", boards.BoardDraft, boards.BoardCheck,
        _in_a_job(lambda c, draft: boards.check(draft.root)),
        "A board in the making is often faulty, so that is a 200."),
    "previewBoard": Operation(
        "POST boards/preview", boards.BoardTrial, wire.View,
        _in_a_job(lambda c, trial: boards.preview(trial)), "The view at the start of a game on this board."),
    "balance": Operation(
        "POST boards/balance", boards.BoardTrial, boards.BalanceReport, lambda c, trial: c.balance(trial),
        "A quick balance report, as JSON Lines: `{progress}` until `{report, html}` or `{problem}`. Hanging "
        "up stops the work. The server makes one report at a time, and answers 429 meanwhile."),
}
# fmt: on
