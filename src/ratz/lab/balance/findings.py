"""Says in plain words what looks wrong with a board."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.measures import MEASURES, seat_tolerance
from ratz.lab.estimates import Rate, critical_value

DEAD = 0.05
MOST_CAPPED = 0.01
MOST_LUCK = 0.9
# With fewer, only plain faults show, and no seat is judged.
ENOUGH_GAMES = 100
# About as many figures are judged for each number of players. One would often leave a 95% interval by chance.
QUESTIONS = 25

# What is wrong, the figure that shows it, and what a designer might try.
_WORDS = {
    "unfinished": (
        "Some games never end",
        "{rate:.0%} are cut off",
        "Check that the Safeguard can be filled, and that players earn enough food to use it.",
    ),
    "too_few_games": (
        "Too few games to tell",
        "{games} were played, and it takes {needed} to find any but the plainest faults",
        "Run ratz balance without --quick, or with more --games.",
    ),
    "favoured_seat": (
        "Seat {seat} is favoured",
        "it wins {rate:.1%}, where {fair:.1%} is fair",
        "Give that seat less food at the start, or the others more, with start_food.",
    ),
    "handicapped_seat": (
        "Seat {seat} is at a disadvantage",
        "it wins {rate:.1%}, where {fair:.1%} is fair",
        "Give that seat more food at the start, with start_food.",
    ),
    "ruling_column": (
        "The column “{column}” rules the game",
        "it makes {rate:.0%} of the payouts, the Safeguard apart",
        "Make it taller, or take food off it.",
    ),
    "wrong_food": (
        "Food comes from the wrong place",
        "the sausage columns give only {rate:.0%} of it",
        "Put a prize above the columns without a power, and take food off those that have one.",
    ),
    "worse_column": (
        "The column “{column}” is strictly worse than “{better}”",
        "it is harder to fill or pays less, and nothing makes up for that",
        "Give it more food on one of its spaces or above it, or take a space away.",
    ),
    "dead_column": (
        "The column “{column}” is dead",
        "it pays in {rate:.0%} of games",
        "Shorten it, or ask for different numbers instead of many of one.",
    ),
    "rare_column": (
        "The column “{column}” seldom pays",
        "it pays in {rate:.0%} of games",
        "Take a space away, or put more food on it.",
    ),
    "idle_column": (
        "The column “{column}” hardly matters",
        "it makes {rate:.1%} of the payouts, the Safeguard apart",
        "Take a space away, or put more food on it.",
    ),
    "busy_cat": (
        "The cat hunts too often",
        "it comes {hunts:.1f} times a game",
        "Lengthen the cat row. A short one is a cheap way to get all one's dice back.",
    ),
    "rare_cat": ("The cat seldom hunts", "it comes {hunts:.1f} times a game", "Shorten the cat row."),
    "empty_pantry": (
        "Dice don't stay on the board",
        "{rate:.0%} of turns begin with every column empty",
        "Put food on the lowest spaces, so that starting a column pays, and make columns taller.",
    ),
    "little_sharing": (
        "Everyone plays alone",
        "only {rate:.0%} of payouts hold dice of several players",
        "Make columns too tall to fill in one turn, with food at the top as well as at the bottom.",
    ),
    "drags": (
        "Games drag",
        "they take {turns:.1f} turns each",
        "Lower the goal, shorten the Safeguard or put more food on the board.",
    ),
    "too_short": (
        "Games are over too soon",
        "they take {turns:.1f} turns each",
        "Raise the goal, or make the Safeguard taller.",
    ),
    "much_retrieving": (
        "Dice get stuck on the board",
        "{rate:.0%} of turns go on taking them back",
        "Shorter columns pay sooner and send the dice home.",
    ),
    "few_dice": (
        "Players have few dice to roll",
        "they begin a turn with {hand:.1f} of their {dice}",
        "Shorter columns and a shorter cat row send the dice home sooner.",
    ),
    "mostly_luck": (
        "Playing well hardly helps",
        "{rate:.0%} of the result is luck",
        "Try longer games, or rewards that differ more, so that choices count.",
    ),
}


@dataclass(frozen=True)
class Finding:
    """`code` and `params` let an interface say the same in another language."""

    code: str
    params: dict[str, Any]

    @property
    def headline(self) -> str:
        return _WORDS[self.code][0].format(**self.params)

    @property
    def evidence(self) -> str:
        return _WORDS[self.code][1].format(**self.params)

    @property
    def advice(self) -> str:
        return _WORDS[self.code][2]

    @property
    def text(self) -> str:
        return f"{self.headline} with {self.params['players']} players: {self.evidence}."

    def to_data(self) -> dict[str, Any]:
        return asdict(self) | {"text": self.text}


def findings(study: Study) -> list[Finding]:
    """The gravest first."""
    found = [
        Finding(code, {"players": table.players, **params})
        for table in study.tables
        for check in (_sample, _seats, _length, _columns, _play)
        for code, params in check(table)
    ]
    return sorted(found, key=lambda finding: list(_WORDS).index(finding.code))


_Found = Iterator[tuple[str, dict[str, Any]]]


def allowing_for_chance(table: Table, reading: Rate) -> Rate:
    """With an interval so wide that all of a table's figures lie in theirs, 19 times in 20."""
    freedom = table.trainings - 1
    return reading.stretched(critical_value(QUESTIONS, freedom) / critical_value(1, freedom))


def is_unfair(table: Table, seat: Rate) -> bool:
    """Off its share by more than the tolerance, and by more than chance explains."""
    wide = allowing_for_chance(table, seat)
    is_clear = table.games >= ENOUGH_GAMES and not wide.low <= table.fair <= wide.high
    return is_clear and abs(seat.rate - table.fair) > seat_tolerance(table.players)


def _seats(table: Table) -> _Found:
    for seat, wins in enumerate(table.seats, 1):
        if is_unfair(table, wins):
            code = "favoured_seat" if wins.rate > table.fair else "handicapped_seat"
            yield code, {"seat": seat, "rate": wins.rate, "fair": table.fair}


def _sample(table: Table) -> _Found:
    if table.games < ENOUGH_GAMES:
        yield "too_few_games", {"games": table.games, "needed": ENOUGH_GAMES}


def side_of(table: Table, name: str, reading: Rate | None = None) -> int:
    """-1 if the figure is clearly below the measure's range, and 1 if it is clearly above."""
    wanted = MEASURES[name].usual(table.shape)
    wide = allowing_for_chance(table, reading or MEASURES[name].read(table))
    return (wide.low > wanted.high) - (wide.high < wanted.low)


def _length(table: Table) -> _Found:
    if table.capped > MOST_CAPPED * table.games:
        yield "unfinished", {"rate": table.capped / table.games}
    if side := side_of(table, "turns"):
        yield "drags" if side > 0 else "too_short", {"turns": table.turns.mean}


def _columns(table: Table) -> _Found:
    for column in table.columns:
        if side_of(table, "rarest", column.paid):
            code = "dead_column" if column.paid.rate < DEAD else "rare_column"
            yield code, {"column": column.id, "rate": column.paid.rate}
        elif column.share and side_of(table, "idlest", column.share):
            yield "idle_column", {"column": column.id, "rate": column.share.rate}
        if column.share and side_of(table, "busiest", column.share):
            yield "ruling_column", {"column": column.id, "rate": column.share.rate}
        if column.worse_than:
            yield "worse_column", {"column": column.id, "better": column.worse_than}
    if side_of(table, "sausage"):
        yield "wrong_food", {"rate": table.sausage}


def _play(table: Table) -> _Found:
    if side := side_of(table, "hunts"):
        yield "busy_cat" if side > 0 else "rare_cat", {"hunts": table.hunts, "rate": table.hunted.rate}
    if side_of(table, "empty"):
        yield "empty_pantry", {"rate": table.empty}
    if side_of(table, "shared"):
        yield "little_sharing", {"rate": table.shared}
    if side_of(table, "hand"):
        yield "few_dice", {"hand": table.hand, "dice": table.dice}
    if side_of(table, "retrieving"):
        yield "much_retrieving", {"rate": table.retrieving}
    if allowing_for_chance(table, table.luck).low > MOST_LUCK:
        yield "mostly_luck", {"rate": table.luck.rate}
