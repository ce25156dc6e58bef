"""The requests, answers and messages of `operations`. `scripts/wire_types.py` writes them in TypeScript.

A device has one token, sent as `Authorization: Bearer TOKEN`. A route that answers with a token
returns the one that it was sent, or a new one if it was sent none. Any refusal is a `Problem`.

A plain WebSocket at `api/tables/{id}/live` gets a `State` on connecting and for each new `seq`. With the
subprotocol `ratz.2` it gets an `Update` in place of a later state, as well as `Presence` and `Reaction`, and
may send a `Move`, which can be `Refused`. Both answer the text `ping` with a `Pong`.
"""

import sys
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_core import PydanticKnownError

from ratz.coach import Grade, MoveAnalysis
from ratz.core.house_rules import HouseRule
from ratz.games import CATALOGUE, all_house_rules


def _plain(word: object) -> object:
    return word.strip().lower().replace("ü", "ue") if isinstance(word, str) else word


def _registered(name: str) -> str:
    if name not in CATALOGUE:
        raise PydanticKnownError("literal_error", {"expected": " or ".join(map(repr, CATALOGUE))})
    return name


_AnyCase = BeforeValidator(_plain)
_CHANCE_WORDS = sorted({word for spec in CATALOGUE.values() for word in spec.chance_words})

# The schema lists the built-in games and their words. A game that is registered later is taken too.
GameName = Annotated[
    str, AfterValidator(_registered), _AnyCase, Field(json_schema_extra={"enum": [*CATALOGUE]})
]
ChanceWord = Annotated[str, Field(json_schema_extra={"enum": [*_CHANCE_WORDS]})]
Level = Annotated[Literal["random", "easy", "medium", "hard", "expert"], _AnyCase]
SeatKind = Annotated[Literal["human", "open", "bot"], _AnyCase]
Status = Literal["lobby", "playing", "over"]
Halt = Literal["nobody", "move_limit", "stuck"]
ReactionName = Literal["cheer", "laugh", "wow", "oops", "love", "think"]
ErrorCode = Literal[
    "bad_request",
    "bad_name",
    "bad_board",
    "bad_position",
    "bad_record",
    "illegal_move",
    "no_token",
    "not_allowed",
    "not_your_turn",
    "hints_off",
    "foreign_site",
    "not_found",
    "no_table",
    "no_code",
    "bad_link",
    "stale",
    "table_full",
    "not_now",
    "too_large",
    "too_long",
    "too_many",
    "storage",
    "internal",
]

AVATARS = 5
Avatar = Annotated[int, Field(ge=0, lt=AVATARS)]
Entropy = Annotated[str, Field(pattern=r"^([0-9a-f]{2}){1,32}$"), _AnyCase]
RequestId = Annotated[str, Field(max_length=100)]
TurnSeconds = Annotated[int, Field(ge=1, le=86_400)]
Ply = Annotated[int, Field(ge=0)]
View = dict[str, Any]

# What a route can name in braces.
PATH_PARTS = {"id": str, "seat": int, "code": str, "name": str}


class _Model(BaseModel):
    # Building is slow in a browser, which starts with few of them. FastAPI warns of deferred models.
    model_config = ConfigDict(
        extra="forbid", use_attribute_docstrings=True, defer_build=sys.platform == "emscripten"
    )


class _Ruled(_Model):
    """A model that takes house rules by name, also those of a game that is registered later."""

    model_config = ConfigDict(extra="allow", json_schema_extra={"additionalProperties": False})
    per_seat: ClassVar[bool] = False

    @classmethod
    def house_rules(cls) -> dict[str, HouseRule]:
        return {name: rule for name, rule in all_house_rules().items() if rule.per_seat == cls.per_seat}

    @model_validator(mode="after")
    def _has_nothing_else(self) -> Self:
        for name, value in (self.model_extra or {}).items():
            if name not in self.house_rules():
                raise ValidationError.from_exception_data(
                    "", [{"type": "extra_forbidden", "loc": (name,), "input": value}]
                )
        return self


_R = TypeVar("_R", bound=_Ruled)


def _with_house_rules(model: type[_R]) -> type[_R]:
    """Those of the built-in games become fields, so that the schema and the page's types have them."""
    fields: dict[str, Any] = {
        name: (int, Field(0, description=rule.help))
        if rule.per_seat
        else ((bool if rule.kind == "switch" else int) | None, Field(None, description=rule.help))
        for name, rule in model.house_rules().items()
    }
    return create_model(model.__name__, __base__=model, __doc__=model.__doc__, __module__=__name__, **fields)


class Query(_Model):
    """A request that HTTP sends in its address."""

    model_config = ConfigDict(extra="ignore")


class Nothing(Query):
    pass


class ListQuery(Query):
    start: int = Field(default=0, ge=0, le=10**9)


class ImportQuery(Query):
    request_id: RequestId | None = None
    """As in `NewTable`."""
    on_view: bool = False
    """The table only shows the record."""


class PlyQuery(Query):
    ply: Ply | None = None
    """A number of moves from the start."""


class ReplayQuery(Query):
    start: Ply | None = None
    stop: Ply | None = None


class ReviewQuery(Query):
    progress: bool = False
    """Answer within half a second, and not within eight."""


class Progress(_Model):
    """The work isn't finished: ask again. Its HTTP status is 202."""

    progress: float
    """The share that is done."""


class Problem(_Model):
    """Why a request was refused."""

    detail: str
    """In English."""
    code: ErrorCode
    params: dict[str, Any]
    """`limit` for bad_name, too_large and too_long; `line` for bad_record; `reason` for bad_board."""


class Site(_Model):
    version: str
    ready: bool
    """False while the rules are compiled on a first start. Requests about a table wait for that."""
    public_url: str | None
    """Ends in a slash. If set, build invitations on it rather than on the page's own address."""
    local_only: bool
    """No other device can reach this server."""
    name_length: int


class QrRequest(_Model):
    text: str = Field(min_length=1, max_length=400)


class QrCode(_Model):
    """Fill `path` in dark on a light square with the view box `0 0 size size`. The margin is included."""

    size: int
    path: str


@_with_house_rules
class NewSeat(_Ruled):
    per_seat = True

    kind: SeatKind
    name: str | None = None
    avatar: Avatar | None = None
    """If it is left out or taken, the first free one is given."""
    level: Level | None = None
    """For a bot; medium if left out."""


class NewSettings(_Model):
    dice: Literal["fair", "typed"] = "fair"
    """With `typed`, players throw real dice and post the chance moves."""
    hints: bool = True
    win_bar: bool = False
    turn_seconds: TurnSeconds | None = None
    """When a turn takes longer, a bot stands in."""
    tutorial: bool = False
    """A tutorial is in nobody's list, and is erased after a day."""


@_with_house_rules
class NewTable(_Ruled):
    game: GameName
    seats: list[NewSeat] = Field(max_length=AVATARS)
    settings: NewSettings = Field(default_factory=NewSettings)
    board: str | None = None
    """For Ratzzia: `harvest` (if left out), `winter`, `pantry` or the text of a board file."""
    position: str | None = None
    """Where the game starts, as one line. It must be for as many players as there are seats."""
    request_id: RequestId | None = None
    """Any text. A token that sends the same one again gets the same table."""


@_with_house_rules
class Preparation(_Ruled):
    """A game that may be played soon. The fields are as for a `NewTable`."""

    game: GameName
    players: int = Field(ge=1, le=AVATARS)
    board: str | None = None
    position: str | None = None


class Readiness(_Model):
    waiting_for: Literal["compiler", "lesson"] | None
    """The server's first start, or the bots' first lesson on this board."""
    progress: float


class TableRef(_Model):
    id: str


class Created(TableRef):
    token: str
    """The host's. It holds every `human` seat."""
    commitment: str | None
    """The hash of the dice's secret. Keep it, then post a `Contribution`."""


class Imported(Created):
    outcome: Literal["new", "known", "further", "parted"]
    """If the token had a table of this game, that one has all the moves and is `id` (`known`), has been
    replaced (`further`), or went another way and stays beside the new one (`parted`)."""


class Join(_Model):
    name: str | None = None
    avatar: Avatar | None = None
    seat: int | None = None
    """An open seat, or one of `you.former_seats`. Asking for a seat that the token holds changes nothing."""
    entropy: Entropy | None = None
    """As in `Contribution`."""


class Joined(_Model):
    seat: int
    token: str


class Contribution(_Model):
    """A device's own randomness. It counts once for each device, and only before the first throw."""

    entropy: Entropy
    """Up to 32 random bytes in hex, drawn after the device has seen the commitment."""


class Move(_Model):
    move: str = Field(max_length=200)
    seq: int
    """The `seq` of the state that the move answers."""


class Undo(_Model):
    """Takes back a move of this turn, never a throw. With typed dice: whatever a person entered last."""

    seq: int


class SeatChange(_Model):
    """What is left out stays as it is."""

    kind: SeatKind | None = None
    """For the host, in the lobby; `human` seats somebody at its device. Players can open their own seats."""
    was: SeatKind | None = None
    """With `kind`: refuse as stale unless the seat is still of this kind."""
    level: Level | None = None
    """Of a bot or a stand-in."""
    name: str | None = None
    avatar: Avatar | None = None
    stand_in: bool | None = None
    """True hands the seat to a bot; any player may, for somebody who is away. False or connecting ends it."""


class SettingsChange(_Model):
    """What is left out stays as it is."""

    hints: bool | None = None
    win_bar: bool | None = None
    turn_seconds: TurnSeconds | None = None
    """Null turns the timer off."""


class LinkRequest(_Model):
    seat: int | None = None
    """Hand this seat on, or invite its person back. If left out, all that this device holds moves."""
    all_tables: bool = False
    """Without `seat`: the device's other tables move too, and not only the rematches before and after."""


class Shown(_Model):
    """From its first report on, a device's turn timer runs only while it has shown the latest state."""

    seq: int = Field(lt=2**31)


class Transfer(_Model):
    key: str = Field(max_length=100)
    """Gives its seats to the one device that claims it within a day."""


class LinkOffer(_Model):
    """What a key gives."""

    seats: list[int]
    one_seat: bool
    """It was made for one seat, and not for all that a device holds."""
    own: bool
    """This device made it."""
    tables_moving: int
    """Other tables that go with it."""
    tables_staying: int
    """Other tables of the device whose seats it moves."""


class Claimed(_Model):
    token: str
    seats: list[int]
    moved: bool
    """False on the device that made the link, which leaves it unused."""


class NewReaction(_Model):
    reaction: ReactionName
    seat: int | None = None
    """One of the token's seats; its first if left out."""


class Seat(_Model):
    kind: SeatKind
    name: str | None
    avatar: int
    level: Level | None
    """Of a bot, or of a stand-in while there is one."""
    connected: bool
    """Always true for a bot."""
    stand_in: bool
    """False once the game is over."""
    left: bool
    """Its person has left, and can come back. A bot plays for them; at a rematch the seat is open."""
    awaited: bool
    """Its person hasn't come to this rematch yet."""


class You(_Model):
    seats: list[int]
    former_seats: list[int]
    """Those that this device left or lost to an invitation, and can join again."""
    host: bool
    former_host: bool
    """Another took over while this device was away. It can take the role back."""
    contribute: bool
    """This device may still post a `Contribution`."""


class Settings(_Model):
    dice: Literal["fair", "typed"]
    hints: bool
    win_bar: bool
    turn_seconds: int | None
    tutorial: bool


class Fairness(_Model):
    commitment: str
    contributions: list[str]
    secret: str | None
    """Revealed when the game is over."""


class Chance(_Model):
    """Draw `count` times from `options`, then post `word` and the results, as in "dice 1 3"."""

    word: ChanceWord
    count: int
    options: list[int]


class GameEvent(_Model):
    """One thing that happened. Its other fields depend on the game and on `type`."""

    model_config = ConfigDict(extra="allow")

    type: str
    ply: int
    """The index of its move in the history."""
    view: dict[str, Any]
    """The keys of the view that it changed."""


class State(_Model):
    type: Literal["state"]
    id: str
    code: str
    """Eight digits that lead to this table until its game is over."""
    game: GameName
    seq: int
    """Grows by one with each stored change: a move with the chance after it, an undo, a seat, a setting."""
    status: Status
    halt: Halt | None
    """`nobody`: it waits until a person plays. Otherwise its status is `over`, without a winner."""
    to_move: int | None
    legal_moves: list[str]
    is_over: bool
    winners: list[int]
    scores: list[int]
    history: list[str]
    view: dict[str, Any]
    events: list[GameEvent]
    """What led from `seq - 1` to here. After a gap in `seq`, or with no events, just show `view`."""
    chance: Chance | None
    """The typed dice that are wanted now. Any player may post them."""
    thrower: int | None
    """The seat whose typed dice are due, if several devices are at the table."""
    seats: list[Seat]
    host_connected: bool
    spectators: int
    settings: Settings
    fairness: Fairness | None
    """Null with typed dice, and for an imported game that has no proof."""
    rematch: str | None
    """The id of the next table, where the same tokens hold the seats."""
    filled_seat: int | None
    """The open seat that the host filled last. `can_reopen` says whether that can be taken back."""
    played_on_from: int | None
    """If it goes on from a move of another table: the number of moves that it took over."""
    on_view: bool
    """It only shows a record. Nobody plays at it, and it is erased after a day."""
    notice: None
    you: You
    can_undo: bool
    """For this device."""
    can_reopen: list[int]
    """The seats that this device can open again, even if the game has begun."""
    stalled: bool
    """When this was sent, nothing had happened for so long that connected players count as away."""
    seconds_left: float | None
    """On the turn timer, when this was sent."""
    clock_paused: bool
    """The timer waits for the player's device to show the moves so far."""


class Presence(_Model):
    """Somebody came or went, or the timer started or paused. `seq` stays as it is."""

    type: Literal["presence"]
    connected: list[bool]
    host_connected: bool
    spectators: int
    seconds_left: float | None
    clock_paused: bool


class Reaction(_Model):
    type: Literal["reaction"]
    seat: int
    reaction: ReactionName


class Pong(_Model):
    type: Literal["pong"]
    seq: int


class Update(_Model):
    """What leads from a state to the next. Its other fields are those of `State` that may have changed."""

    model_config = ConfigDict(extra="allow")

    type: Literal["update"]
    seq: int
    kept: int
    """The history is that many moves of the old one, and then `moves`."""
    moves: list[str]
    view: dict[str, Any]
    """The keys that differ."""


class Refused(Problem):
    """A move that was sent over the socket has not been made."""

    type: Literal["refused"]
    seq: int | None
    """The move's, unless it couldn't be read."""
    status: int
    """As in HTTP."""


LiveMessage = State | Presence | Reaction | Pong


class TableSummary(_Model):
    id: str
    identity: str
    """The `id:` in its record. Tables of one game share it."""
    game: GameName
    status: Status
    halt: Halt | None
    seats: list[Seat]
    you: You
    to_move: int | None
    thrower: int | None
    """As in `State`."""
    scores: list[int]
    winners: list[int]
    plies: int
    """The length of the history."""
    played_on_from: int | None
    from_position: bool
    """It began at a position that was set up."""
    dice: Literal["fair", "typed"]
    created: float
    """Seconds since 1970."""
    updated: float
    """The time of the latest change of any kind."""
    played: float
    """The game's date: the time of its latest move, or else of its start. An import has its record's."""


class TableList(_Model):
    tables: list[TableSummary]
    more: bool
    """Older ones follow. Ask for them with `start`."""


class Replay(_Model):
    """The view after n moves is `view` with every event whose `ply` is below n merged into it."""

    start: int
    view: dict[str, Any]
    """After `start` moves."""
    moves: list[str]
    """From `start`, up to `stop`, and at most 5,000."""
    movers: list[int | None]
    """The seat that made each of `moves`; null for chance."""
    events: list[GameEvent]
    plies: int
    """The length of the whole history."""


class Chances(_Model):
    ply: int
    """The number of moves made in the position that was judged."""
    win_chances: list[float]
    exact: bool
    note: None


class Hint(Chances):
    moves: list[MoveAnalysis]
    """Best first."""
    plans: list[MoveAnalysis]
    """The best plans that end differently."""


class Caution(_Model):
    grade: Grade | None
    """Set if the move would make a blunder final."""
    exact: bool
    note: None


class Attempt(_Model):
    """The game after `ply` moves, with other decisions from there."""

    ply: int
    moves: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list, max_length=50)


class Outcome(_Model):
    view: dict[str, Any]
    events: list[GameEvent]
    """Of the last move."""
    legal_moves: list[str]
    """Empty once the decision is made."""
    is_over: bool
    grade: Grade | None
    """Set once the decision is made."""
    exact: bool
    note: None


class PlayOn(Attempt):
    seat: int
    """The asker's. Bots take the others."""
    level: Level | None = None
    """If left out, bots keep their levels and people give way to medium ones."""
    request_id: RequestId | None = None
    """As in `NewTable`."""


class PositionDraft(_Model):
    game: GameName
    position: str | None = None
    """The game's first position if left out."""
    players: int = 2
    """Unless the position says how many play."""
    board: str | None = None
    """As for a `NewTable`. A position finds a built-in board by itself."""


class PositionAttempt(PositionDraft):
    moves: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list, max_length=50)
    """Those of one decision, or its first few."""


_Plans = Annotated[
    list[Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=50)]], Field(max_length=4)
]


class RolloutRequest(_Model):
    ply: int | None = None
    """The number of moves before the decision. The present position if left out."""
    also: _Plans = Field(default_factory=list)
    """Plans to play out besides the coach's best."""


class PositionRollout(PositionDraft):
    also: _Plans = Field(default_factory=list)
    """Plans to play out besides the coach's best."""


class PositionCheck(_Model):
    position: str | None
    """As Ratz writes it, if it can exist."""
    problem: Problem | None
    """Why it can't. `params` has the `reason`."""
    start: str
    """The first position for these players on this board."""
    board: str | None
    view: dict[str, Any]
    """Of the position, or else of `start`."""


class CheckedThrow(_Model):
    """A chance move, with all that a checker needs to recompute it."""

    number: int
    ply: int
    seat: int
    """Whose turn it was."""
    word: ChanceWord
    options: list[int]
    picks: list[int]
    """As recorded, sorted."""
    ok: bool | None
    """Null if it can't be recomputed."""


class FaceCount(_Model):
    face: int
    count: int
    expected: float


class Verification(_Model):
    verdict: Literal["verified", "failed", "pending", "typed", "unproven"]
    """`pending`: the secret is not revealed yet. `unproven`: the record has nothing to check against."""
    detail: str
    fairness: Fairness | None
    commitment_ok: bool | None
    throws: list[CheckedThrow]
    faces: list[FaceCount]
    faces_by_seat: list[list[FaceCount]]
    p_value: float | None
    """How often fair dice stray at least this far from the expected counts. Null with too few dice."""
