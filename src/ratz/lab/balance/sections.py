"""The parts of the report's page that show figures. `tables` holds one table for each board."""

from collections.abc import Callable, Iterator, Sequence
from xml.etree.ElementTree import Element

from ratz.lab.balance.figures import ColumnFigures, Study, Table
from ratz.lab.balance.findings import FEWEST_TURNS, MOST_TURNS, OFTEN_ENOUGH, SEAT_TOLERANCE
from ratz.lab.balance.markup import Content, tag
from ratz.lab.balance.plots import SERIES, key, length_plot, seat_plot, share_bar

_MOVES = {"safeguard": "sacks", "gobbler": "steals", "accountant": "passes on"}
# A cell's text, and whether it meets the target, if there is one.
_Reading = tuple[str, bool | None]


def _seat_gap(table: Table) -> _Reading:
    worst = max(table.seats, key=lambda seat: abs(seat.rate - table.fair))
    gap = worst.rate - table.fair
    return f"{100 * abs(gap):.1f} ± {100 * worst.margin:.1f}", abs(gap) <= SEAT_TOLERANCE


def _rarest_column(table: Table) -> _Reading:
    rate = min(column.paid.rate for column in table.columns)
    return f"{rate:.0%}", rate >= OFTEN_ENOUGH


_OVERVIEW: tuple[tuple[str, str, Callable[[Table], _Reading]], ...] = (
    ("Least fair seat", f"points off its share; aim: {100 * SEAT_TOLERANCE:g} at most", _seat_gap),
    (
        "Turns a player",
        f"aim: {FEWEST_TURNS} to {MOST_TURNS}",
        lambda table: (f"{table.turns.mean:.1f}", FEWEST_TURNS <= table.turns.mean <= MOST_TURNS),
    ),
    ("Rarest column pays", "aim: in a third of games", _rarest_column),
    (
        "The cat hunts",
        "aim: in a third of games",
        lambda table: (f"{table.hunted.rate:.0%}", table.hunted.rate >= OFTEN_ENOUGH),
    ),
    (
        "Luck",
        "share of the result",
        lambda table: (f"{table.luck.rate:.0%} ± {100 * table.luck.margin:.0f}", None),
    ),
)

_TILES: tuple[tuple[str, str, Callable[[Table], str]], ...] = (
    ("Cat hunts", "a game", lambda table: f"{table.hunts:.1f}"),
    ("Retrieving", "of all turns", lambda table: f"{table.retrieving:.1%}"),
    ("Dice placed", "on columns, a roll", lambda table: f"{table.placed:.1f}"),
    ("Lead changes", "a game", lambda table: f"{table.lead_changes:.1f}"),
    ("Stronger bot", "wins; {fair:.0%} is par", lambda table: f"{table.stronger_wins.rate:.0%}"),
    ("Luck", "of the result", lambda table: f"{table.luck.rate:.0%}"),
)


def keyed(series: int, boards: int, *content: Content) -> list[Content]:
    """Content after its board's mark, if there are two boards to tell apart."""
    return [key(SERIES[series]) if boards > 1 else None, *content]


def overview(studies: Sequence[Study]) -> Element:
    by_players = list(zip(*(study.tables for study in studies), strict=True))
    heads = [tag("th", f"{tables[0].players} players", scope="col") for tables in by_players]
    rows = [
        tag(
            "tr",
            tag("th", title, tag("span.note", aim), scope="row"),
            (tag("td", _readings(tables, read)) for tables in by_players),
        )
        for title, aim, read in _OVERVIEW
    ]
    return _scrolling(
        "At a glance", tag("table", tag("thead", tag("tr", tag("td"), heads)), tag("tbody", rows))
    )


def _readings(tables: Sequence[Table], read: Callable[[Table], _Reading]) -> Iterator[Element]:
    for series, (text, met) in enumerate(map(read, tables)):
        yield tag({True: "div.met", False: "div.missed", None: "div"}[met], keyed(series, len(tables), text))


def _scrolling(label: str, table: Element) -> Element:
    return tag("div.scroll", table, tabindex=0, role="group", aria_label=label)


def player_count(tables: Sequence[Table]) -> Element:
    players = tables[0].players
    games = " and ".join(dict.fromkeys(f"{table.games:,}" for table in tables))
    means = " and ".join(f"{table.turns.mean:.1f}" for table in tables)
    return tag(
        "section",
        tag("h2", f"{players} players ", tag("span.note", f"{games} games")),
        tag(
            "div.cards",
            _card("Wins by seat", "With 95% intervals. The green band is fair.", seat_plot(tables)),
            _card(
                "Game length", f"Turns a player: {means} on average. Green is the aim.", length_plot(tables)
            ),
            tag("div.card.wide", tag("dl.tiles", _tiles(tables))),
            tag("div.card.wide", tag("h3", "Columns"), _scrolling("Columns", _columns(tables))),
        ),
        id=f"players-{players}",
    )


def _card(title: str, note: str, plot: Element) -> Element:
    return tag("div.card", tag("h3", title), tag("p.note", note), plot)


def _tiles(tables: Sequence[Table]) -> Iterator[Element]:
    tiles = list(_TILES)
    if any(table.nudging for table in tables):
        tiles.insert(3, ("Nudges", "of all rolls", lambda table: f"{table.nudging:.0%}"))
    for title, note, read in tiles:
        values = [tag("dd", keyed(series, len(tables), read(table))) for series, table in enumerate(tables)]
        yield tag("div", tag("dt", title), values, tag("dd.note", note.format(fair=tables[0].fair)))


def _columns(tables: Sequence[Table]) -> Element:
    heads = tag(
        "tr",
        tag("th", "Column", scope="col"),
        tag("th.left", "Games in which it pays", scope="col", colspan=2),
        (
            tag("th", first, tag("br"), second, scope="col")
            for first, second in (("Payouts ", "a game"), ("Food ", "a payout"), ("Its power ", "a payout"),
                                  ("Whoever fills it ", "goes on to win"))
        ),
    )  # fmt: skip
    by_id = [{column.id: column for column in table.columns} for table in tables]
    names = dict.fromkeys(name for columns in by_id for name in columns)
    rows = [_column_row(name, [columns.get(name) for columns in by_id]) for name in names]
    return tag("table.columns", tag("thead", heads), tag("tbody", rows))


def _column_row(name: str, columns: Sequence[ColumnFigures | None]) -> Element:
    def cell(selector: str, show: Callable[[int, ColumnFigures], Content]) -> Element:
        return tag(selector, (tag("div", show(n, c) if c else "–") for n, c in enumerate(columns)))

    def paid(series: int, column: ColumnFigures) -> Content:
        text = tag("span.missed" if column.paid.rate < OFTEN_ENOUGH else "span", f"{column.paid.rate:.0%}")
        return keyed(series, len(columns), text)

    return tag(
        "tr",
        tag("th", name, scope="row"),
        cell("td.left", lambda series, column: share_bar(SERIES[series], column.paid)),
        cell("td", paid),
        cell("td", lambda _, column: f"{column.payouts:.2f}"),
        cell("td", lambda _, column: f"{column.food:.0f}" if column.payouts else "–"),
        cell("td", lambda _, column: _power(column)),
        cell("td", lambda _, column: f"{column.closer_wins:.0%}" if column.payouts else "–"),
    )


def _power(column: ColumnFigures) -> str:
    if column.power in _MOVES and column.payouts:
        return f"{_MOVES[column.power]} {column.moved:.1f}"
    return {"annie": "moves a die", "candy": "a candy die"}.get(column.power or "", "–")
