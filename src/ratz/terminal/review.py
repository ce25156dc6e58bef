"""A game's review, drawn for a terminal."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ratz.coach import Decision, Review, SeatReview, Throw
from ratz.core.game import Game
from ratz.core.notation import chance_text
from ratz.games import CATALOGUE
from ratz.terminal.hints import plan_text
from ratz.terminal.style import COLOURS, seat_labels

_CHART_ROWS = 4
_CHART_COLUMNS = 100
_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " ..--==##"
_AXIS_WIDTH = len("100% ")
_GRADES = {"inaccuracy": "slip", "mistake": "mistake", "blunder": "blunder"}
_IDEAS = {
    "safeguard": "the Safeguard",
    "cat": "the cat",
    "dice": "keeping dice",
    "thefts": "thefts",
    "candy": "candy dice",
    "food": "choosing columns",
    "reroll": "rerolls",
    "aim": "aiming at the stalk",
    "rabbits": "extra throws",
    "yellow": "lucky carrots",
}


def report(game: Game, review: Review) -> RenderableType:
    labels = seat_labels(game)
    parts: list[RenderableType] = [_headline(game, review, labels)]
    parts += [_heading("Win chances"), _Chart(review.win_chances, labels)]
    parts += [_heading("Was it luck?"), _split(review, labels)]
    for seat in review.seats:
        parts += [Text(), _summary(seat, labels), Padding.indent(_highlights(game, seat, labels), 2)]
    parts.append(Text("\nTo see the board after move N: ratz replay RECORD --move N", style="dim"))
    return Group(*parts)


def _heading(title: str) -> Text:
    return Text(f"\n{title}", style="bold")


def _headline(game: Game, review: Review, labels: list[Text]) -> Text:
    winners = Text(" and ").join(labels[seat] for seat in review.winners)
    return Text.assemble(
        (CATALOGUE[review.game].title, "bold"),
        f", {len(review.history)} moves, ",
        Text.assemble("won by ", winners) if review.is_over else "not finished",
        f" ({' : '.join(map(str, game.scores))}). ",
        f"The chances are {'exact' if review.exact else 'estimates'}.",
    )


@dataclass(frozen=True)
class _Chart:
    """One strip for each seat, since lines that cross can't be told apart without colour."""

    chances: list[list[float]]
    labels: list[Text]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        last = len(self.chances) - 1
        width = max(2, min(_CHART_COLUMNS, options.max_width - _AXIS_WIDTH))
        plies = [round(column * last / (width - 1)) for column in range(width)]
        blocks = _PLAIN_BLOCKS if options.ascii_only else _BLOCKS
        steps = len(blocks) - 1
        for seat, label in enumerate(self.labels):
            yield label
            heights = [round(self.chances[ply][seat] * _CHART_ROWS * steps) for ply in plies]
            for row in reversed(range(_CHART_ROWS)):
                tick = {_CHART_ROWS - 1: "100%", 0: "0%"}.get(row, "")
                strip = "".join(blocks[min(steps, max(0, height - row * steps))] for height in heights)
                yield Text.assemble((f"{tick:>4} ", "dim"), (strip, COLOURS[seat]))
        yield Text(" " * _AXIS_WIDTH + "start" + f"move {last}".rjust(width - len("start")), style="dim")


def _split(review: Review, labels: list[Text]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("")
    for title in (
        "Start",
        "Luck",
        "Own decisions",
        "Others' decisions",
        "Result" if review.is_over else "Now",
    ):
        table.add_column(title, justify="right", overflow="fold")
    for seat in review.seats:
        start, result, own, others = (
            round(1000 * part) for part in (seat.start, seat.result, seat.own_decisions, seat.other_decisions)
        )
        luck = result - start - own - others  # So that the rounded figures add up too.
        changes = (f"{part / 10:+.1f}" for part in (luck, own, others))
        table.add_row(labels[seat.seat], chance_text(seat.start), *changes, chance_text(seat.result))
    return table


def _summary(seat: SeatReview, labels: list[Text]) -> Text:
    errors = [f"{count} {_GRADES[grade]}{'s' * (count > 1)}" for grade, count in seat.errors.items() if count]
    choices = "1 choice" if seat.choices == 1 else f"{seat.choices} choices"
    words = f": {', '.join(errors) or 'no errors'} in {choices}."
    if seat.level:
        words += f" That is how the {seat.level} bot plays."
    if seat.cost_by_idea:
        words += f" Most was lost over {_IDEAS[max(seat.cost_by_idea, key=seat.cost_by_idea.__getitem__)]}."
    return Text.assemble(labels[seat.seat], words, f" {_verdict(seat)}" if seat.choices else "")


def _verdict(seat: SeatReview) -> str:
    """Luck and decisions may pull opposite ways, so each gets its own verb."""
    dice, decisions = (
        f"{who} {'gave' if part > 0 else 'cost'} {abs(100 * part):.0f}"
        for who, part in (("the dice", seat.luck), ("all players' decisions", seat.decisions))
    )
    return f"Mostly {seat.verdict}: {dice} points, and {decisions}."


def _highlights(game: Game, seat: SeatReview, labels: list[Text]) -> Group:
    sections = {
        "Costliest decisions": [_decision(game, each) for each in seat.costliest if each.verdict in _GRADES],
        "Luckiest throws": [_throw(throw, seat.seat, labels) for throw in seat.luckiest],
        "Unluckiest throws": [_throw(throw, seat.seat, labels) for throw in seat.unluckiest],
    }
    parts: list[RenderableType] = []
    for title, rows in sections.items():
        if rows:
            table = Table.grid(padding=(0, 2))
            table.add_column(min_width=len("move 100"), no_wrap=True)
            table.add_column(min_width=len("-10.0"), justify="right", no_wrap=True)
            for row in rows:
                table.add_row(*row)
            parts += [Text(title, style="dim"), table]
    return Group(*parts)


def _decision(game: Game, decision: Decision) -> tuple[str, str, Text]:
    played, better, position = decision.played, decision.better, game.at(decision.ply)
    words = Text.assemble(
        f"{plan_text(position, played.plan)} ({chance_text(played.win_chance)}); better: ",
        (plan_text(position, better.plan), "bold"),
        f" ({chance_text(better.win_chance)})\n{_GRADES[decision.verdict].capitalize()}: {played.reason}",
    )
    return f"move {decision.ply + 1}", f"{-100 * decision.cost:+.1f}", words


def _throw(throw: Throw, seat: int, labels: list[Text]) -> tuple[str, str, Text]:
    words = (
        Text(throw.move)
        if throw.by == seat
        else Text.assemble(throw.move, ", in the turn of ", labels[throw.by])
    )
    return f"move {throw.ply + 1}", f"{100 * throw.gain:+.1f}", words
