"""Any game's board, events and moves, as Rich draws them."""

import io
from collections.abc import Iterator
from typing import Protocol, cast

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.text import Text

from ratz.core.engine import spec_of
from ratz.core.game import Game
from ratz.core.notation import chance_text
from ratz.core.rules import Data
from ratz.terminal.style import COLOURS, MARKS, seat_labels

_BAR_WIDTH = 40


class Look(Protocol):
    """A game's module in this folder."""

    PROMPTS: dict[str, str]  # How to ask for chance that isn't dice, by its word.

    def draw(self, view: Data, labels: list[Text]) -> RenderableType: ...

    def tell(self, event: Data, who: Text, labels: list[Text]) -> list[str | Text]:
        """The parts of a sentence about the event; none if it goes without saying."""

    def gloss(self, move: str, view: Data, labels: list[Text]) -> str:
        """A few words on what a move leads to, if its notation leaves that out."""


def look(game: Game) -> Look:
    return cast(Look, spec_of(game).part("terminal"))


def board(game: Game) -> RenderableType:
    return look(game).draw(game.view(), seat_labels(game))


def heading(game: Game) -> list[Text]:
    """What a command says once, before it draws the board."""
    if game.board is None:
        return []
    spec = spec_of(game)
    lines = [Text(f"{spec.title} on {game.board.name}", "bold")]
    if spec.part("boards").has_our_numbers(game.board):
        lines.append(Text("The numbers on this board are ours, not the printed ones.", "dim"))
    return lines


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
        elif parts := look(game).tell(event, labels[event.get("seat", 0)], labels):
            yield Text.assemble(*parts)


def numbered_moves(game: Game) -> list[str]:
    """The legal moves in the order of their numbers. The many that name dice come last."""
    return sorted(game.legal_moves, key=lambda move: move.startswith(spec_of(game).unordered_words))


def menu(game: Game, whole: bool = False) -> RenderableType:
    moves, view, labels = numbered_moves(game), game.view(), seat_labels(game)
    shown = [move for move in moves if whole or not move.startswith(spec_of(game).unordered_words)]
    entries = []
    for number, move in enumerate(shown, 1):
        gloss = look(game).gloss(move, view, labels)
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
        figures.append(f" {MARKS[seat]} {chance_text(chance, 0)}", COLOURS[seat])
        drawn = reach
    return bar + figures
