"""Makes docs/balance.html, the report on the default board, and prints the tables of docs/balance.md.

Run: python benchmarks/balance.py (about 7 CPU-minutes). Unlike `ratz balance --nudge`, it spends most games
on the board as it ships, so that each seat's interval is no wider than the target.
"""

from dataclasses import replace
from pathlib import Path

from ratz.games.ratzzia.board import default_board
from ratz.lab.balance import Effort, balance
from ratz.lab.balance.figures import Study, Table

PAGE = Path(__file__).parents[1] / "docs" / "balance.html"


def target_row(table: Table) -> str:
    seats = " / ".join(f"{100 * seat.rate:.1f}" for seat in table.seats)
    gap = max(abs(seat.rate - table.fair) for seat in table.seats)
    margin = max(seat.margin for seat in table.seats)
    rarest = min(table.columns, key=lambda column: column.paid.rate)
    return (
        f"| {table.players} | {seats} (± {100 * margin:.1f}) | {100 * gap:.1f} | "
        f"{rarest.paid.rate:.0%} ({rarest.id}) | {table.hunted.rate:.0%} | {table.turns.mean:.1f} |"
    )


def nudge_row(*tables: Table) -> str:
    cells = [
        [f"{table.stronger_wins.rate:.1%}" for table in tables],
        [f"{table.luck.rate:.0%} ± {100 * table.luck.margin:.0f}" for table in tables],
        [f"{table.placed:.1f}" for table in tables],
        [f"{table.turns.mean:.1f}" for table in tables],
    ]
    changes = " | ".join(" → ".join(cell) for cell in cells)
    return f"| {tables[0].players} | {changes} | {tables[1].nudging:.0%} |"


def main() -> None:
    board = default_board()
    report = balance(board, effort=Effort(games=1600, luck_games=400))
    nudged = balance(replace(board, nudge=True), effort=Effort(games=120, luck_games=400)).studies[0]
    studies = (report.studies[0], Study(f"{board.name} with the nudge", nudged.board, nudged.tables))
    report = replace(report, studies=studies)
    PAGE.write_text(report.to_html(), encoding="utf-8")
    print(*map(target_row, studies[0].tables), "", sep="\n")
    print(*map(nudge_row, studies[0].tables, studies[1].tables), "", sep="\n")
    print(report.to_text())


if __name__ == "__main__":
    main()
