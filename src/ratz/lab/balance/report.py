"""A finished balance report, as data, as text or as a page."""

from dataclasses import asdict, dataclass
from html import escape
from typing import Any

from ratz.coach.notebook import html_table
from ratz.lab.balance.differences import differences, worth_telling
from ratz.lab.balance.effort import Effort
from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.findings import findings
from ratz.lab.balance.measures import MEASURES
from ratz.lab.balance.page import page

FORMAT = 1


@dataclass(frozen=True, repr=False)
class BalanceReport:
    """What `ratz.balance` found."""

    studies: tuple[Study, ...]
    effort: Effort
    seed: int

    def __repr__(self) -> str:
        found = sum(len(findings(study)) for study in self.studies)
        names = " and ".join(study.name for study in self.studies)
        return f"<BalanceReport on {names}: {found} finding{'s' * (found != 1)}>"

    def _repr_html_(self) -> str:
        tables = [(study, table) for study in self.studies for table in study.tables]
        heads = ["", *(f"{study.name}, {table.players} players" for study, table in tables)]
        rows = [
            [measure.title, *(measure.show_reading(measure.read(table)) for _, table in tables)]
            for measure in MEASURES.values()
        ]
        return html_table("Balance", heads, rows) + f"<pre>{escape(self.to_text())}</pre>"

    def to_html(self) -> str:
        """The whole report, as a page that needs no other file."""
        return page(self.studies, self.effort, self.seed)

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "seed": self.seed,
            "level": self.effort.level,
            "quick": not self.effort.thorough,
            "boards": [_board_data(study) for study in self.studies],
            "differences": [asdict(difference) for difference in differences(self.studies)],
        }

    def to_rows(self) -> list[dict[str, Any]]:
        """A flat row for each board and number of players, as `pandas.DataFrame` takes them."""
        return [{"board": study.name, **_row(table)} for study in self.studies for table in study.tables]

    def to_text(self) -> str:
        """The findings, a line each."""
        lines = []
        for study in self.studies:
            found = [finding.text for finding in findings(study)] or ["Nothing looks wrong."]
            lines += [study.name, *(f"  {text}" for text in found), ""]
        return "\n".join(lines + [difference.text for difference in worth_telling(self.studies)]).rstrip()


def _row(table: Table) -> dict[str, Any]:
    row: dict[str, Any] = {"players": table.players, "games": table.games}
    row |= {name: measure.read(table).rate for name, measure in MEASURES.items()}
    row |= {"luck": table.luck.rate, "payouts": sum(column.payouts for column in table.columns)}
    for column in table.columns:
        share = column.share and column.share.rate
        figures = {"payouts": column.payouts, "share": share, "paid": column.paid.rate, "food": column.food}
        row |= {f"{column.id}.{name}": figure for name, figure in figures.items()}
    return row


def _board_data(study: Study) -> dict[str, Any]:
    return {
        "name": study.name,
        "fingerprint": study.board.fingerprint,
        "tables": [asdict(table) for table in study.tables],
        "findings": [finding.to_data() for finding in findings(study)],
    }
