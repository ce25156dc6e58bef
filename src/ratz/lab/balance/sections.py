"""The parts of the report's page that show figures. `tables` holds one table for each board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ratz.lab.balance.figures import ColumnFigures, Study, Table
from ratz.lab.balance.findings import ENOUGH_GAMES, is_unfair, side_of
from ratz.lab.balance.markup import Content, tag
from ratz.lab.balance.measures import MEASURES, seat_tolerance
from ratz.lab.balance.plots import SERIES, key, length_plot, seat_plot, share_bar
from ratz.lab.estimates import Rate

_MOVES = {"safeguard": "sacks", "gobbler": "steals", "accountant": "passes on"}
# A cell's text, and the style class that says how it stands to its target.
_Reading = tuple[str, str]


def _seat_gap(table: Table) -> _Reading:
    gap = MEASURES["seats"].read(table)
    text = f"{100 * gap.rate:.1f} ± {100 * gap.margin:.1f}"
    if any(is_unfair(table, seat) for seat in table.seats):
        return text, "missed"
    return text, "met" if max(gap.rate, gap.margin) <= seat_tolerance(table.players) else "unsure"


def _against_range(name: str, table: Table) -> _Reading:
    measure = MEASURES[name]
    reading, wanted = measure.read(table), measure.usual(table.shape)
    text = measure.show_reading(reading) if table.trainings > 1 else measure.show(reading.rate)
    if side_of(table, name):
        return text, "missed"
    inside = (reading.low, reading.high) if table.games < ENOUGH_GAMES else (reading.rate,)
    return text, "met" if all(map(wanted.holds, inside)) else "unsure"


def _luck(table: Table) -> _Reading:
    return f"{table.luck.rate:.0%} ± {100 * table.luck.margin:.0f}", "plain"


def _overview_rows(studies: Sequence[Study]) -> Iterator[tuple[str, str, Callable[[Table], _Reading]]]:
    for name, measure in MEASURES.items():
        ranges = dict.fromkeys(measure.usual(table.shape) for study in studies for table in study.tables)
        aim = "aim: " + ", then ".join(map(measure.show_range, ranges))
        yield measure.title, aim, _seat_gap if name == "seats" else partial(_against_range, name)
    yield "Luck", "share of the result", _luck


_TILES: tuple[tuple[str, str, Callable[[Table], str]], ...] = (
    ("The cat hunts", "in this share of games", lambda table: f"{table.hunted.rate:.0%}"),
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
        for title, aim, read in _overview_rows(studies)
    ]
    return _scrolling(
        "At a glance", tag("table.glance", tag("thead", tag("tr", tag("td"), heads)), tag("tbody", rows))
    )


def _readings(tables: Sequence[Table], read: Callable[[Table], _Reading]) -> Iterator[Element]:
    for series, (text, mark) in enumerate(map(read, tables)):
        yield tag(f"div.{mark}", keyed(series, len(tables), text))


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
            _card(
                "Wins by seat",
                "Seat 1 starts, and luck is taken off. Lines are 95% intervals; green is fair.",
                seat_plot(tables),
            ),
            _card(
                "Game length", f"Turns a player, {means} on average; green is the aim.", length_plot(tables)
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
        tiles.insert(2, ("Nudges", "of all rolls", lambda table: f"{table.nudging:.0%}"))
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
            for first, second in (("Payouts ", "a game"), ("Share of ", "payouts"), ("Food ", "a payout"),
                                  ("Its power ", "a payout"), ("Whoever fills it ", "goes on to win"))
        ),
    )  # fmt: skip
    by_id = [{column.id: column for column in table.columns} for table in tables]
    names = dict.fromkeys(name for columns in by_id for name in columns)
    rows = [_column_row(name, tables, [columns.get(name) for columns in by_id]) for name in names]
    return tag("table.columns", tag("thead", heads), tag("tbody", rows))


def _column_row(name: str, tables: Sequence[Table], columns: Sequence[ColumnFigures | None]) -> Element:
    def cell(selector: str, show: Callable[[int, ColumnFigures], Content]) -> Element:
        return tag(selector, (tag("div", show(n, c) if c else "–") for n, c in enumerate(columns)))

    def paid(series: int, column: ColumnFigures) -> Content:
        return keyed(series, len(columns), marked(series, column.paid, "rarest"))

    def share(series: int, column: ColumnFigures) -> Content:
        return marked(series, column.share, "busiest", "idlest") if column.share else "–"

    def marked(series: int, reading: Rate, *measures: str) -> Element:
        is_missed = any(side_of(tables[series], measure, reading) for measure in measures)
        return tag("span.missed" if is_missed else "span", f"{reading.rate:.0%}")

    return tag(
        "tr",
        tag("th", name, scope="row"),
        cell("td.left", lambda series, column: share_bar(SERIES[series], column.paid)),
        cell("td", paid),
        cell("td", lambda _, column: f"{column.payouts:.2f}"),
        cell("td", share),
        cell("td", lambda _, column: f"{column.food:.0f}" if column.payouts else "–"),
        cell("td", lambda _, column: _power(column)),
        cell("td", lambda _, column: f"{column.closer_wins:.0%}" if column.payouts else "–"),
    )


def _power(column: ColumnFigures) -> str:
    if column.power in _MOVES and column.payouts:
        return f"{_MOVES[column.power]} {column.moved:.1f}"
    return {"annie": "moves a die", "candy": "a candy die"}.get(column.power or "", "–")
