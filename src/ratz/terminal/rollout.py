"""A rollout, as `ratz analyse --rollout` prints it."""

import contextlib

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from ratz.coach import Rollout, RolloutJob
from ratz.coach.rollouts import HEADS
from ratz.core.game import Game
from ratz.terminal.hints import plan_text


def report(game: Game, rollout: Rollout) -> RenderableType:
    plans = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False)
    plans.add_column(HEADS[0])
    for head in HEADS[1:]:
        plans.add_column(head, justify="right" if head else "left", no_wrap=True)
    for plan in rollout.plans:
        plans.add_row(Text(plan_text(game, plan.plan)), *rollout.figures(plan))
    return Group(Text(f"\n{rollout.summary}", "bold"), plans)


def watch(game: Game, job: RolloutJob) -> Rollout:
    """Show the margins in a terminal as they narrow. Ctrl-C gives what has been found so far."""
    console = Console(stderr=True)
    live = Live(
        get_renderable=lambda: report(game, job.so_far) if job.so_far.plans else "",
        console=console,
        transient=True,
    )
    try:
        with live if console.is_terminal else contextlib.nullcontext():
            return job.result()
    except KeyboardInterrupt:
        if not job.so_far.plans:
            raise
        return job.so_far
