"""The coach's view of one position, as `ratz analyse` prints it."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ratz.coach import Analysis
from ratz.core.errors import STUCK
from ratz.core.game import Game
from ratz.core.notation import chance_text
from ratz.terminal import screen
from ratz.terminal.hints import plan_text, reason_text
from ratz.terminal.style import seat_labels


def report(game: Game, analysis: Analysis) -> RenderableType:
    if game.is_stuck:
        return Group(*screen.heading(game), screen.board(game), Text(f"\n{STUCK}"))
    kind = "exact" if analysis.exact else "estimated"
    parts = [
        *screen.heading(game),
        screen.board(game),
        Text(f"\nWin chances, {kind}", "bold"),
        screen.chances_bar(analysis.win_chances),
    ]
    if game.to_move is None:
        due = "The game is over" if game.is_over else "Chance is due"
        return Group(*parts, Text(f"\n{due}, so there is nothing to decide."))
    plans = Table.grid(padding=(0, 2))
    plans.add_column(justify="right", no_wrap=True)
    for rank, plan in enumerate(analysis.plans):
        words = Text.assemble(
            (plan_text(game, plan.plan), "bold"), f"\n{plan.reason if rank else reason_text(game, plan)}"
        )
        plans.add_row(chance_text(plan.win_chance), words)
    heading = Text.assemble("\nBest plans for ", seat_labels(game)[game.to_move], style="bold")
    return Group(*parts, heading, plans)
