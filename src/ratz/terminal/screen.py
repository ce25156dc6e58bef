"""Any game's board, events and moves, as Rich draws them."""

import io
from collections.abc import Iterator
from typing import Protocol

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.text import Text

from ratz.core.game import Game
from ratz.core.rules import Data
from ratz.terminal import ratzzia, ruebenratz
from ratz.terminal.style import COLOURS, MARKS, seat_labels

_BAR_WIDTH = 40


class _Look(Protocol):
    def draw(self, view: Data, labels: list[Text]) -> RenderableType: ...

    def tell(self, event: Data, who: Text, labels: list[Text]) -> list[str | Text]:
        """The parts of a sentence about the event; none if it goes without saying."""

    def gloss(self, move: str, view: Data, labels: list[Text]) -> str:
        """A few words on what a move leads to, if its notation leaves that out."""


_LOOKS: dict[str, _Look] = {"ruebenratz": ruebenratz, "ratzzia": ratzzia}


def board(game: Game) -> RenderableType:
    return _LOOKS[game.name].draw(game.view(), seat_labels(game))


def board_as_text(game: Game) -> str:
    page = io.StringIO()
    Console(file=page, width=80, force_terminal=False, markup=False, emoji=False, highlight=False).print(
        board(game)
    )
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def story(game: Game, events: list[Data]) -> Iterator[Text]:
    labels = seat_labels(game)
    for event in events:
        if event["type"] == "over":
            winners = Text(" and ").join(labels[seat] for seat in event["winners"])
            ending = " wins!" if len(event["winners"]) == 1 else " share the win!"
            yield Text.assemble(winners, ending, style="bold")
        elif parts := _LOOKS[game.name].tell(event, labels[event.get("seat", 0)], labels):
            yield Text.assemble(*parts)


def numbered_moves(game: Game) -> list[str]:
    """The legal moves in the order of their numbers. The many rerolls come last."""
    return sorted(game.legal_moves, key=lambda move: move.startswith("reroll"))


def menu(game: Game, whole: bool = False) -> RenderableType:
    moves, view, labels = numbered_moves(game), game.view(), seat_labels(game)
    shown = [move for move in moves if whole or not move.startswith("reroll")]
    entries = []
    for number, move in enumerate(shown, 1):
        gloss = _LOOKS[game.name].gloss(move, view, labels)
        entries.append(Text.assemble((f"{number:>2}) ", "bold cyan"), move, (gloss and f" ({gloss})", "dim")))
    listing = Columns(entries, padding=(0, 2), column_first=True)
    if len(shown) == len(moves):
        return listing
    return Group(listing, Text(f"Or name dice to roll again, as in '{moves[len(shown)]}'.", style="dim"))


def chances_bar(chances: list[float]) -> Text:
    bar, figures, drawn = Text(), Text(), 0
    for seat, chance in enumerate(chances):
        reach = round(sum(chances[: seat + 1]) * _BAR_WIDTH)
        bar.append(MARKS[seat] * (reach - drawn), COLOURS[seat])
        figures.append(f" {MARKS[seat]} {chance:.0%}", COLOURS[seat])
        drawn = reach
    return bar + figures
