"""A simulation's result as text."""

from collections.abc import Sequence

from ratz.core.text import printable
from ratz.lab.estimates import Rate
from ratz.lab.simulation.result import Result


def summary(result: Result) -> str:
    job, turns, exact = result._job, result.turns, result.without_luck
    board = f" on {printable(job.board.name)}" if job.board else ""
    lines = [f"{job.spec.title}{board}, {job.players} players, seed {job.seed}: {result.games:,} games"]
    if job.start:
        lines[0] += f"\nHouse rules: {job.start}"
    if not result.games:
        return lines[0]
    seats = [f"{seat}" if job.rotate else f"{seat} {name}" for seat, name in enumerate(job.names)]
    if job.rotate and len(set(job.names)) > 1:
        lines += _table(
            "Bot (seats rotated)",
            job.names,
            result.bot_rates,
            exact.bot_rates if exact else None,
            result.games,
        )
    elif job.rotate:
        seats = [f"{seat} {job.names[0]}" for seat in seats]
    lines += _table("Seat", seats, result.seat_rates, exact.seat_rates if exact else None, result.games)
    lines += [
        "",
        f"Length  {turns.mean:,.1f} ± {turns.high - turns.mean:,.1f} turns a player;"
        f" median {turns.median:,.1f}, nine games in ten from {turns.p5:,.1f} to {turns.p95:,.1f}",
        f"Moves   {result.steps:,}, chance included",
        f"Capped  {result.capped:,} games had no winner after {job.max_steps:,} moves",
    ]
    return "\n".join(lines)


def _table(
    title: str, names: Sequence[str], won: Sequence[Rate], without_luck: Sequence[Rate] | None, games: int
) -> list[str]:
    share = f">7.{1 if games < 100_000 else 2 if games < 10_000_000 else 3}%"
    width = max(20, *map(len, names))
    lines = ["", f"{title:<{width}}     Wins{'  Without luck' * bool(without_luck)}      95% interval"]
    for name, wins, best in zip(names, won, without_luck or won, strict=True):
        rates = f"{wins.rate:{share}}" + f"       {best.rate:{share}}" * bool(without_luck)
        lines.append(f"{printable(name):<{width}}  {rates}  {best.low:{share}} –{best.high:{share}}")
    return lines
