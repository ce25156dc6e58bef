"""The balance report as one HTML page, which needs no script and no other file."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from importlib import resources
from xml.etree.ElementTree import Element, tostring

from ratz.lab.balance.differences import worth_telling
from ratz.lab.balance.drawing import board_picture
from ratz.lab.balance.effort import WEAKER_LEVEL, Effort
from ratz.lab.balance.figures import Study
from ratz.lab.balance.findings import Finding, findings
from ratz.lab.balance.markup import Content, tag
from ratz.lab.balance.sections import keyed, overview, player_count

_STYLE = resources.files(__package__).joinpath("report.css").read_text(encoding="utf-8")
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
CONTENT_SECURITY_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:"


def page(studies: Sequence[Study], effort: Effort, seed: int) -> str:
    names = " and ".join(study.name for study in studies)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=CONTENT_SECURITY_POLICY),
        _meta("viewport", "width=device-width, initial-scale=1"),
        tag("title", f"{names}: balance report"),
        tag("link", rel="icon", href="data:,"),
        tag("style", _STYLE),
    )
    main = tag(
        "main",
        _comparison(studies),
        tag("h2", "Findings"),
        tag("div.cards", (_findings(series, studies) for series in range(len(studies)))),
        tag("h2", "At a glance"),
        tag("div.card", overview(studies), tag("p.note", "✓ on target, ✗ off target, ? too close to tell")),
        map(player_count, zip(*(study.tables for study in studies), strict=True)),
        tag("h2", "The board" if len(studies) == 1 else "The boards", id="board"),
        tag("div.cards", (_board(series, studies) for series in range(len(studies)))),
    )
    body = tag("body", _header(studies, effort), main, _method(effort, seed))
    return f"<!doctype html>\n{tostring(tag('html', head, body, lang='en'), 'unicode', method='html')}\n"


def _meta(name: str, content: str) -> Element:
    return tag("meta", name=name, content=content)


def _name(series: int, studies: Sequence[Study]) -> Content:
    return tag("span", keyed(series, len(studies), tag("bdi", studies[series].name)))


def _header(studies: Sequence[Study], effort: Effort) -> Element:
    games = sum(table.games + table.luck_games for study in studies for table in study.tables)
    note = f"From {games:,} games between bots."
    if not effort.thorough:
        note += " This is a quick look, with few games and little training: take small gaps lightly."
    second = [tag("span.note", " and "), _name(1, studies)] if len(studies) > 1 else None
    links = [(f"{table.players} players", f"#players-{table.players}") for table in studies[0].tables]
    return tag(
        "header",
        tag("p.eyebrow", "Ratzzia balance report"),
        tag("h1", _name(0, studies), second),
        tag("p.note", note),
        tag(
            "nav",
            (tag("a", text, href=to) for text, to in [*links, ("Board", "#board"), ("Method", "#method")]),
        ),
    )


def _comparison(studies: Sequence[Study]) -> Iterator[Element]:
    if found := worth_telling(studies):
        yield tag("h2", "How they differ ", tag("span.note", "averaged over the numbers of players"))
        parts = [(change.clear, *change.text.rpartition(": ")) for change in found]
        items = [
            tag("li", tag("strong" if clear else "div", verdict), figures)
            for clear, verdict, _, figures in parts
        ]
        yield tag("div.card", tag("ul.remarks.paired", items))


def _findings(series: int, studies: Sequence[Study]) -> Element:
    groups: dict[str, list[Finding]] = {}
    for finding in findings(studies[series]):
        groups.setdefault(finding.headline, []).append(finding)
    items = [
        tag(
            "li.bad",
            tag("strong", headline),
            " ".join(f"With {finding.params['players']} players, {finding.evidence}." for finding in group),
            tag("p.note", group[0].advice),
        )
        for headline, group in groups.items()
    ]
    fine = (
        "No seat is clearly favoured, food comes from the sausage columns, every column matters,"
        " dice stay on the board and are climbed on, a hunt is an event, and games are of a good length."
    )
    title = tag("h3", _name(series, studies)) if len(studies) > 1 else None
    return tag(
        "div.card",
        title,
        tag("ul.remarks", items or tag("li.good", tag("strong", "Nothing looks wrong"), fine)),
    )


def _board(series: int, studies: Sequence[Study]) -> Element:
    board = studies[series].board
    facts = (
        f"Goal {board.goal}, {board.dice} dice each, {board.candy_dice} candy dice,"
        f" {'with' if board.nudge else 'without'} the nudge. Orange is food; 4+ means with 4 or more players."
    )
    return tag("div.card", tag("h3", _name(series, studies)), tag("p.note", facts), board_picture(board))


def _trainings(effort: Effort) -> str:
    if effort.trainings == 1:
        return (
            "All games use one set of trained weights, so the intervals allow for the dice only."
            " Another training would move the figures further; --trainings 8 shows how far."
        )
    return (
        f"{effort.trainings} sets of bots learnt each board separately and shared the games."
        " The intervals allow for how much they differ. Each set had only a short lesson,"
        " and bots with long training tend to leave more dice on the board."
    )


def _method(effort: Effort, seed: int) -> Element:
    terms = {
        "The games": f"The bot “{effort.level}” plays every seat, with weights trained for the board."
        f" The seed is {seed}. Intervals are of 95%."
        " A game is cut off after about 100 turns a player.",
        "The bots": _trainings(effort),
        "Allowing for chance": "Each throw changes each seat's chance to win, and that luck is taken off"
        " the wins. A report judges many figures, so a finding or a difference needs more than a 95%"
        " interval. Chance alone should produce a difference in at most one comparison of 20.",
        "Luck": f"In further games, one “{effort.level}” bot meets “{WEAKER_LEVEL}” bots, with seats rotated."
        " Luck is the share of games that would have to be a lottery if the stronger bot won all the others:"
        " 100% when it wins only its fair share, 0% when it always wins."
        " A wider gap in skill would give a lower figure, so use it to compare boards.",
        "Columns": "Sausage columns are those without a power. Shares of payouts leave out the Safeguard."
        " Food is what all players gain together."
        " Whoever fills a column is the player in whose turn it pays;"
        " that they often win may be an effect of leading as well as a cause. The green mark is a third.",
        "Dice on the board": "The pantry is empty when no column holds a die; the cat row doesn't count."
        " A payout is shared when it holds dice of several players."
        " Dice in hand are the mover's own at the start of a turn, without candy dice.",
        "Lead changes": "The times that another player's sack becomes fuller than the leader's.",
    }
    return tag(
        "footer",
        tag("h2", "Method", id="method"),
        tag("dl", (tag("div", tag("dt", term), tag("dd", text)) for term, text in terms.items())),
        tag("p.note", "Made by Ratz, which is unofficial. Ratzzia is by Sophia Wagner, published by Devir."),
    )
