"""A Rübenratz position as words, and back. Kernels check no bounds, so all is checked before one sees it."""

from dataclasses import dataclass
from typing import get_args

from ratz.core.positions import NOTHING, SEATS, Reader, dice_word, listed, require, seat_name
from ratz.core.rules import Block
from ratz.games.ruebenratz import CARROTS
from ratz.games.ruebenratz.schema import Phase
from ratz.kernels.ruebenratz.rules import state as r
from ratz.kernels.runtime.codes import pack_faces, unpack_faces

_PHASES = get_args(Phase)
_AGAIN = "again"  # The phase "throw", for a rabbit that has landed on another.
_YELLOW, _STALK, _ORANGE = "y", "s", "o"
_MOST_DICE = 2


@dataclass
class _Written:
    """What the words say, which may still be impossible."""

    cards: str
    rabbits: list[int]
    scores: list[int]
    active: int
    step: str
    faces: list[int]
    rolling: int

    @property
    def turned(self) -> list[int]:
        return [square for square, card in enumerate(self.cards) if card not in (_YELLOW, _STALK)]

    @property
    def stalk(self) -> int:
        return self.cards.index(_STALK) if _STALK in self.cards else r.NOWHERE

    @property
    def carrots_left(self) -> int:
        return r.SQUARES - len(self.turned) - (self.step == "flip")


def write(players: int, state: Block) -> list[str]:
    now = state[0]
    cards = [
        _YELLOW if now["yellow"] >> square & 1 else _ORANGE if back == r.NOWHERE else f"{back:x}"
        for square, back in enumerate(now["backs"].tolist())
    ]
    if now["stalk"] != r.NOWHERE:
        cards[now["stalk"]] = _STALK
    rabbits = NOTHING if now["phase"] == r.FLIPPING else listed(now["rabbits"][:players].tolist())
    return [
        "".join(cards),
        rabbits,
        listed(now["scores"][:players].tolist()),
        SEATS[now["active"]],
        _AGAIN if now["again"] else _PHASES[now["phase"]],
        dice_word(unpack_faces(int(now["faces"])), int(now["rolling"])),
    ]


def read(state: Block, words: Reader) -> None:
    """Turn the usual first position into the one that the words give."""
    written = _parse(words)
    _check_cards(written)
    _check_rabbits(written)
    _check_dice(written)
    pictured = any(written.cards[square] != _ORANGE for square in written.turned)
    backs = _written_backs(written) if pictured else _dealt_backs(written)
    first, last = _ends_of_chain(written, backs)
    now = state[0]
    now["yellow"] = sum(1 << square for square in range(r.SQUARES) if square not in backs)
    now["backs"][list(backs)] = list(backs.values())
    now["rabbits"][: len(written.rabbits)] = written.rabbits
    now["scores"][: words.players] = written.scores
    now["again"] = written.step == _AGAIN
    now["phase"] = r.CHOOSING_DICE if now["again"] else _PHASES.index(written.step)
    now["active"], now["faces"], now["rolling"] = written.active, pack_faces(written.faces), written.rolling
    now["stalk"], now["carrots_left"] = written.stalk, written.carrots_left
    now["first_card"], now["last_card"] = first, last


def _parse(words: Reader) -> _Written:
    form = f"{r.SQUARES} characters, each y, s, o or a picture from 0 to f"
    cards = words.take("the cards", f"[yso0-9a-f]{{{r.SQUARES}}}", form)
    form = f"{words.players} squares from 0 to {r.SQUARES - 1} with commas between, or '-'"
    squares = words.take("the rabbits", ",".join(["(1[0-5]|[0-9])"] * words.players) + "|-", form)
    written = _Written(
        cards,
        [] if squares == NOTHING else list(map(int, squares.split(","))),
        words.numbers("the carrots"),
        words.seat(),
        words.choice("the step", (*_PHASES, _AGAIN)),
        *words.dice(r.SIDES),
    )
    words.finish()
    return written


def _check_cards(written: _Written) -> None:
    step, left, won = written.step, written.carrots_left, sum(written.scores)
    stalks, needed = written.cards.count(_STALK), int(step not in ("flip", "stalk", "over"))
    require(stalks == needed, f"the step '{step}' has {needed} stalk on the cards, not {stalks}", "stalk")
    require(written.turned or step == "flip", "the card on which the rabbits started is orange", "orange")
    require(left == 0 if step == "over" else left > 0, "the game is over just when no carrot is left")
    lengths = ", ".join(map(str, CARROTS.choices))
    cause = f"{won} carrots won and {left} left make {won + left}, but a game has one of {lengths}"
    require(won + left in CARROTS.choices, cause, "carrots", won=won, left=left)


def _check_rabbits(written: _Written) -> None:
    rabbits, step = written.rabbits, written.step
    require(bool(rabbits) == (step != "flip"), "the rabbits are '-' just when the step is 'flip'")
    if step == "flip":
        require(written.active == 0, f"{seat_name(0)} turns the first card")
        return
    for seat, square in enumerate(rabbits):
        cause = f"the rabbit of {seat_name(seat)} sits on the stalk, and would have won its carrot"
        require(square != written.stalk, cause, "on_stalk", seat=seat)
    square = rabbits[written.active]
    require(step != _AGAIN or rabbits.count(square) > 1, "only a rabbit on another throws again", "again")
    if step in ("stalk", "over"):
        require(square in written.turned, "the rabbit that has just won a carrot sits on an orange card")


def _check_dice(written: _Written) -> None:
    lying, rolling = len(written.faces), written.rolling
    require(lying + rolling <= _MOST_DICE, f"the game has {_MOST_DICE} dice, not {lying + rolling}")
    if written.step == "dice":
        require(rolling and not lying, "the step 'dice' needs 'x' or 'xx'")
    else:
        require(not rolling, "only the step 'dice' has dice in the air")
    require(lying or written.step != "hop", "a hop needs the faces that were thrown")
    require(not lying or written.step != "flip", "no die is thrown before the first card is turned")


def _written_backs(written: _Written) -> dict[int, int]:
    cards = written.cards
    return {n: r.NOWHERE if cards[n] == _ORANGE else int(cards[n], r.SQUARES) for n in written.turned}


def _dealt_backs(written: _Written) -> dict[int, int]:
    """Pictures for cards that were written without any. They make no difference to play."""
    chain = written.turned
    if written.step in ("flip", "over"):
        return dict(zip(chain, chain[1:] + chain[:1], strict=True))
    if written.step == "stalk":
        last = written.rabbits[written.active]
        chain.remove(last)
        if not any(written.scores):  # The first stalk of a short game: the others were turned before it.
            return dict(zip(chain, chain[1:] + chain[:1], strict=True)) | {last: r.NOWHERE}
        chain.append(last)
    return dict(zip(chain, [*chain[1:], written.stalk], strict=True))


def _ends_of_chain(written: _Written, backs: dict[int, int]) -> tuple[int, int]:
    """The first card, which no back shows yet, and the latest, whose back leads to the stalk."""
    shown, is_under_way = set(backs.values()), written.step not in ("flip", "over")
    cause = "the backs must show different pictures: the stalk's, if it stands, and those of orange cards"
    open_end = {written.stalk} if is_under_way else set()
    require(len(shown) == len(backs) and shown - set(backs) == open_end, cause, "pictures")
    if not is_under_way:
        return r.NOWHERE, r.NOWHERE
    (first,) = set(backs) - shown
    last = next(square for square, back in backs.items() if back == written.stalk)
    if written.step == "stalk":
        require(last in written.rabbits, "a rabbit must sit on the card that has just been turned")
        at_start = written.active == 0 and set(written.rabbits) == {first}
        require(
            first != last or at_start, "at the first stalk it is seat 0's turn, with all rabbits together"
        )
    return first, last
