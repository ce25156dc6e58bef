"""The coach's hints at the keyboard."""

from collections.abc import Iterator

from rich.text import Text

from ratz import coach
from ratz.coach.analysis import MOST_PLANS
from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.core.notation import chance_text
from ratz.core.text import printable
from ratz.terminal import screen
from ratz.terminal.style import seat_labels


def hints(game: Game, wanted: str) -> Iterator[Text]:
    """The best plan; with a number, that many plans; with a move, the best plan that starts with it."""
    if not game.legal_moves:
        raise RatzError("there is nothing to decide until the throw is typed in")
    if wanted.removeprefix("-").isdecimal() or not wanted:
        count = int(wanted[:9] or 1)
        if not 1 <= count <= MOST_PLANS:
            raise RatzError(f"a hint shows from 1 to {MOST_PLANS} plans, as in 'hint 3'")
        analysis = coach.analyse(game)
        shown = analysis.plans[:count]
    else:
        trial = game.at(len(game.history))
        trial.play(wanted)
        analysis = coach.analyse(game)
        shown = [move for move in analysis.moves if move.move == trial.history[-1]]
    for move in shown:
        figure = chance_text(move.win_chance, 1 if wanted else 0)
        yield Text.assemble(
            (plan_text(game, move.plan), "bold"), f": {reason_text(game, move)} (wins {figure})"
        )


def reason_text(game: Game, move: coach.MoveAnalysis) -> str:
    is_plain = not move.against or len(game.legal_moves) == 2
    return move.reason if is_plain else f"{move.reason} Compared with: {plan_text(game, move.against)}."


def plan_text(game: Game, plan: list[str]) -> str:
    """The moves as they are typed, with names beside the numbers of seats."""
    trial, labels, words = game.at(len(game.history)), seat_labels(game), []
    for move in plan:
        gloss = screen.look(trial).gloss(move, trial.view(), labels)
        words.append(f"{move} ({gloss})" if gloss else move)
        trial.play(move)
    return printable(", ".join(words))
