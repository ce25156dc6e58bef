import base64
import hashlib
import json
import statistics
import sys
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import pytest

import ratz
from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.weight_files import trained_network
from ratz.cli import main
from ratz.games.ratzzia.board import default_board, load_board
from ratz.games.ratzzia.layout import Column, Space
from ratz.lab.balance import CONTENT_SECURITY_POLICY, BalanceReport, balance
from ratz.lab.balance.census import Sample, table_of, take_census
from ratz.lab.balance.differences import differences
from ratz.lab.balance.effort import FULL, QUICK
from ratz.lab.balance.figures import Study, luck_share
from ratz.lab.balance.findings import findings
from ratz.lab.balance.worse_columns import worse_columns
from ratz.lab.estimates import Rate, Spread, critical_value, rate_of
from ratz.lab.simulation.job import make_job
from ratz.lab.simulation.playing import play_game
from tests.commands.running import run as run_ratz
from tests.lab import guests
from tests.samples import TRIAL

TINY = {"players": 2, "games": 2, "train_seconds": 0.05, "workers": 1}


@pytest.fixture(autouse=True)
def _no_trained_bots(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="module")
def job():
    return make_job("ratzzia", 3, guests.Seeded, 1, TRIAL)


@pytest.fixture(scope="module")
def table(job):
    first, rest = take_census(job, range(1)), take_census(job, range(1, 4))
    return table_of(job.board, [Sample(first + rest, rest.totals)])


@pytest.fixture
def sound(table):
    """A table with nothing wrong."""
    return replace(
        table,
        games=3000,
        trainings=8,
        sausage=0.6,
        seats=(rate_of(1000, 3000),) * 3,
        turns=Spread(14, 13.9, 14.1, 9, 14, 20),
        columns=tuple(
            replace(
                column,
                paid=rate_of(2000, 3000),
                share=column.share and Rate.around(1 / len(table.shares), 0.005),
                worse_than=None,
            )
            for column in table.columns
        ),
        hunted=rate_of(2000, 3000),
        hunts=2,
        empty=0.1,
        shared=0.5,
        hand=3,
        retrieving=0.05,
        margins={
            "hunts": 0.1,
            "empty": 0.01,
            "shared": 0.01,
            "hand": 0.1,
            "retrieving": 0.01,
            "sausage": 0.01,
        },
        luck=rate_of(500, 1000),
    )


def study(table, name="Trial"):
    return Study(name, load_board(TRIAL), (table,))


def test_the_figures_agree_with_the_engines_events(job, table):
    games = [play_game(job, number) for number in range(4)]
    stories = [game.events(0) for game in games]
    events = [event for story in stories for event in story]
    count = Counter(event["type"] for event in events)
    assert min(count[kind] for kind in ("hunt", "retrieve", "nudge", "steal", "pass")) > 0
    assert table.hunts == count["hunt"] / 4
    assert table.retrieving == count["retrieve"] / (count["turn"] + 4)
    assert table.nudging == count["nudge"] / count["roll"]
    assert table.placed == sum(e["type"] == "place" and e["column"] != "cat" for e in events) / count["roll"]
    assert table.lead_changes == sum(map(lead_changes, stories)) / 4
    moved = {
        "safeguard": sum(event["amount"] for event in events if event["type"] == "safeguard"),
        "gobbler": sum(event["amount"] for event in events if event["type"] == "steal"),
        "accountant": sum(sum(event["amounts"]) for event in events if event["type"] == "pass"),
    }
    for column in table.columns:
        paid = [[e for e in story if e["type"] == "payout" and e["column"] == column.id] for story in stories]
        payouts = sum(map(len, paid))
        by_winner = sum(
            e["seat"] in game.winners for game, some in zip(games, paid, strict=True) for e in some
        )
        assert (column.paid.rate, column.payouts) == (sum(map(bool, paid)) / 4, payouts / 4)
        assert column.food * payouts == pytest.approx(sum(sum(e["gains"]) for some in paid for e in some))
        assert column.moved * payouts == pytest.approx(moved.get(column.power, 0))
        assert column.closer_wins * payouts == pytest.approx(by_winner)
    powers = {column.id: column.power for column in table.columns}
    payouts = [event for event in events if event["type"] == "payout"]
    others = Counter(event["column"] for event in payouts if powers[event["column"]] != "safeguard")
    assert {name: share.rate for name, share in table.shares.items() if share.rate} == pytest.approx(
        {name: fills / others.total() for name, fills in others.items()}
    )
    plain = sum(sum(event["gains"]) for event in payouts if not powers[event["column"]])
    assert table.sausage == pytest.approx(plain / sum(sum(event["gains"]) for event in payouts))


def test_dice_on_the_board_agree_with_the_games_views(job, table):
    hands, empty, shared, hunts = [], [], [], []
    for number in range(4):
        played = play_game(job, number)
        view, story = played.at(0).view(), played.events(0)
        for event in story:
            if event["type"] in ("roll", "retrieve"):
                hands.append(view["hand"][view["active"]])
                empty.append(not any(view["columns"].values()))
            elif event["type"] == "payout":
                shared.append(len({die["seat"] for die in view["columns"][event["column"]]}) > 1)
            view |= event["view"]
        hunts.append(sum(event["type"] == "hunt" for event in story))
    assert (table.hand, table.empty) == pytest.approx((statistics.fmean(hands), statistics.fmean(empty)))
    assert 0 < table.shared == pytest.approx(statistics.fmean(shared))
    assert table.margins["hunts"] == pytest.approx(1.96 * statistics.stdev(hunts) / 2, rel=1e-3)


def lead_changes(story):
    sacks, leaders = Counter(), []
    for event in story:
        if event["type"] == "safeguard":
            best = max(sacks.values(), default=0)
            sacks[event["seat"]] += event["amount"]
            if sacks[event["seat"]] > best and leaders[-1:] != [event["seat"]]:
                leaders.append(event["seat"])
    return len(leaders) - 1


@pytest.mark.parametrize(
    ("wins", "players", "luck"), [(50, 2, 1), (100, 2, 0), (75, 2, 0.5), (40, 4, 0.8), (9, 4, 1)]
)
def test_luck_is_the_share_of_lottery_games(wins, players, luck):
    share = luck_share(rate_of(wins, 100), players)
    assert share.low <= share.rate == pytest.approx(luck)
    assert share.rate <= share.high


@pytest.mark.parametrize(
    ("change", "codes"),
    [
        ({}, []),
        (
            {"seats": tuple(rate_of(n, 3000) for n in (1200, 1000, 800))},
            ["favoured_seat", "handicapped_seat"],
        ),
        ({"seats": tuple(rate_of(n, 30) for n in (12, 10, 8))}, []),
        ({"seats": tuple(rate_of(n, 300_000) for n in (103_000, 100_000, 97_000))}, []),
        ({"turns": Spread(25, 24, 26, 9, 25, 40)}, ["drags"]),
        ({"turns": Spread(6, 5, 7, 4, 6, 9)}, ["too_short"]),
        ({"capped": 300}, ["unfinished"]),
        ({"hunts": 0.2}, ["rare_cat"]),
        ({"hunts": 25}, ["busy_cat"]),
        ({"empty": 0.66}, ["empty_pantry"]),
        ({"shared": 0.3}, ["little_sharing"]),
        ({"hand": 1.5}, ["few_dice"]),
        ({"sausage": 0.26}, ["wrong_food"]),
        ({"sausage": 0.54}, []),
        ({"games": 34}, ["too_few_games"]),
        ({"games": 16, "seats": tuple(rate_of(n, 16) for n in (0, 1, 15))}, ["too_few_games"]),
        ({"games": 34, "hunts": 4.05}, ["too_few_games"]),
        ({"games": 34, "hunts": 25}, ["too_few_games", "busy_cat"]),
        ({"retrieving": 0.4}, ["much_retrieving"]),
        ({"luck": rate_of(980, 1000)}, ["mostly_luck"]),
    ],
)
def test_findings(sound, change, codes):
    found = findings(study(replace(sound, **change)))
    assert [finding.code for finding in found] == codes
    assert all("with 3 players: " in finding.text and finding.advice for finding in found)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"share": Rate.around(0.7, 0.02)}, "rules the game with 3 players: it makes 70% of the payouts"),
        ({"share": Rate.around(0.02, 0.003)}, "hardly matters"),
        ({"worse_than": "other"}, "is strictly worse than “other”"),
    ],
)
def test_a_column_is_named_with_its_fault(sound, change, words):
    first, *others = sound.columns
    (finding,) = findings(study(replace(sound, columns=(replace(first, **change), *others))))
    assert f"“{first.id}” {words}" in finding.text


def test_a_seats_finding_names_the_remedy(sound):
    unfair = replace(sound, seats=tuple(rate_of(n, 3000) for n in (1200, 1000, 800)))
    assert ["start_food" in finding.advice for finding in findings(study(unfair))] == [True, True]


@pytest.mark.parametrize(
    ("dice", "food", "top", "power", "is_worse"),
    [
        ((4, 4, 4), (2, 0, 1), 2, None, False),
        ((4, 4, 4), (2, 0, 1), 1, None, True),
        ((4, 4, 4), (1, 0, 1), 2, None, True),
        ((4, 4, 4, 4), (2, 0, 0, 1), 2, None, True),
        ((4, 4, 4, 4), (2, 0, 1, 1), 2, None, False),
        ((4, 4, 4), (0, 0, 2), 2, None, False),
        ((4, 5, 6), (1, 0, 0), 0, None, False),
        ((4, 4, 4), (1, 0, 0), 0, "candy", False),
    ],
)
def test_a_column_is_strictly_worse_if_nothing_about_it_is_better(dice, food, top, power, is_worse):
    threes = Column("threes", tuple(map(Space, (3, 3, 3), (2, 0, 1))), 2)
    board = replace(
        load_board(TRIAL), columns=(threes, Column("new", tuple(map(Space, dice, food)), top, power))
    )
    assert worse_columns(board, 2) == ({"new": "threes"} if is_worse else {})


@pytest.mark.parametrize(
    ("questions", "freedom", "value"),
    [(1, 0, 1.960), (10, 0, 2.807), (1, 1, 12.706), (1, 7, 2.365), (10, 14, 3.326)],
)
def test_critical_values_are_those_of_the_tables(questions, freedom, value):
    assert critical_value(questions, freedom) == pytest.approx(value, abs=1e-3)


def test_intervals_widen_when_trainings_disagree(job):
    games = take_census(job, range(2))
    for _ in range(8):
        games += games
    hunting = replace(games, sums=games.sums | {"hunts": 2 * games.sums["hunts"]})
    agreeing, disagreeing = (
        table_of(job.board, [Sample(each, games.totals) for each in (games, other) * 2])
        for other in (games, hunting)
    )
    hunts = [agreeing.hunts, 2 * agreeing.hunts] * 2
    assert disagreeing.margins["hunts"] == pytest.approx(3.182 * statistics.stdev(hunts) / 2, rel=1e-3)
    assert disagreeing.margins["hunts"] > 3 * agreeing.margins["hunts"]


@pytest.mark.parametrize(
    ("shift", "trainings", "clear"), [(0.016, 8, False), (0.022, 8, True), (0.2, 1, False)]
)
def test_a_difference_allows_for_the_other_questions_and_needs_several_trainings(
    sound, shift, trainings, clear
):
    """One question alone would have a margin of 0.013."""
    tables = (
        replace(sound, trainings=trainings, seats=(Rate.around(rate, 0.01),) * 3)
        for rate in (0.3, 0.3 + shift)
    )
    assert any(change.clear for change in differences(list(map(study, tables)))) == clear


def test_only_a_difference_beyond_chance_is_called_one(sound):
    other = replace(sound, luck=rate_of(400, 1000), hunted=rate_of(2010, 3000))
    found = {change.measure: change for change in differences([study(sound), study(other, "New")])}
    assert found["luck"].text.startswith("Luck decides less on “New”: 40.0% of the result against 50.0%")
    assert [name for name, change in found.items() if change.clear] == ["luck"]


def test_boards_on_which_every_game_has_a_hunt_differ_by_their_number(sound):
    always = replace(sound, hunted=rate_of(3000, 3000))
    text = BalanceReport(
        (study(replace(always, hunts=15)), study(replace(always, hunts=5), "New")), FULL, 1
    ).to_text()
    assert "The cat hunts less often on “New”: 5.0 a game against 15.0" in text
    assert "100.0%" not in text


def test_few_games_give_no_all_clear(sound):
    report = BalanceReport((study(replace(sound, games=34)),), QUICK, 1)
    for shown in (report.to_text(), report.to_html()):
        assert "Too few games to tell" in shown
        assert "Nothing looks wrong" not in shown
    assert "Nothing looks wrong" in BalanceReport((study(sound),), QUICK, 1).to_text()


@pytest.mark.parametrize("command", [["balance"], ["tune"], ["train", "--board"]])
def test_a_game_in_a_boards_place_is_told_what_belongs_there(command):
    result = run_ratz(*command, "ruebenratz")
    assert result.status == 2
    assert "takes a Ratzzia board" in result.err


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags[tag] += 1
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_names_stay_text(sound):
    name = '</title><script>alert("{x}")</script> & co'
    html = BalanceReport((study(sound, name), study(sound)), FULL, 1).to_html()
    page = Page(html)
    assert name in page.text
    assert (page.tags["script"], page.tags["style"]) == (0, 1)
    assert page.tags["svg"] > 4
    assert not [key for key, _ in page.attributes if key in ("src", "style")]
    assert all(value.startswith(("#", "data:")) for key, value in page.attributes if key == "href")
    style = html.partition("<style>")[2].partition("</style>")[0]
    assert base64.b64encode(hashlib.sha256(style.encode()).digest()).decode() in CONTENT_SECURITY_POLICY


def test_a_quick_look_finds_a_dead_column_and_needs_only_the_first_lesson(monkeypatch):
    trial = load_board(TRIAL)
    board = replace(trial, columns=(*trial.columns, Column("tower", (Space(6),) * 12)))
    seen = []
    monkeypatch.setattr("ratz.lab.balance.reporting.QUICK", replace(QUICK, playing_seconds=600))
    report = balance(
        board, players=2, quick=True, games=20, workers=1, progress=lambda done, _: seen.append(done)
    )
    assert "The column “tower” is dead with 2 players: it pays in 0% of games." in report.to_text()
    assert "quick look" in report.to_html()
    assert seen == sorted(seen)
    assert seen[-1] == pytest.approx(1)
    assert not trained_network(board, 2)


def test_a_board_on_which_nobody_can_win_is_reported():
    trial = load_board(TRIAL)
    barren = tuple(
        replace(column, food=0, spaces=tuple(replace(space, food=0) for space in column.spaces))
        for column in trial.columns
    )
    report = balance(replace(trial, columns=barren), **TINY)
    codes = [finding["code"] for finding in report.to_data()["boards"][0]["findings"]]
    assert codes[0] == "unfinished"
    assert not {"favoured_seat", "handicapped_seat", "mostly_luck"} & set(codes)
    assert "Some games never end" in report.to_html()


def test_a_report_needs_no_writable_data_folder(tmp_path):
    (tmp_path / "data").write_text("a file in the folder's place")
    report = balance(TRIAL, **TINY)
    assert report.studies[0].tables[0].games == 2
    assert not trained_network(load_board(TRIAL), 2)


def test_the_command_trains_once_for_one_board_and_anew_to_compare(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    options = "--players 2 --games 6 --train-seconds 0.05 --workers 1 --json"

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["balance", *map(str, arguments), *options.split()])
        assert stop.value.code == 0
        return json.loads(capsys.readouterr().out)

    Path("default.toml").write_text(default_board().to_toml(), encoding="utf-8")
    alone = run(TRIAL)
    assert trained_network(load_board(TRIAL), 2)
    assert alone == json.loads(json.dumps(ratz.balance(TRIAL, **TINY | {"games": 6}).to_data()))
    both = run(TRIAL, "default.toml", "--trainings", 2)
    assert [board["tables"][0]["trainings"] for board in (*alone["boards"], *both["boards"])] == [1, 2, 2]
    assert len(both["differences"]) == 10
    assert "How they differ" in Path("balance.html").read_text(encoding="utf-8")
    without, with_nudge = run("--nudge", "--trainings", 2)["boards"]
    assert with_nudge["name"] == f"{without['name']} with the nudge"
    assert without["tables"][0]["nudging"] == 0 < with_nudge["tables"][0]["nudging"]


def test_a_board_is_no_different_from_itself_at_a_goal_that_plays_the_same():
    """Pairs are even, and only the lower goal has shipped weights."""
    winter = load_board("winter")
    report = balance(winter, replace(winter, goal=26), **TINY | {"games": 8, "trainings": 2})
    assert not any(change["clear"] for change in report.to_data()["differences"])
    assert "<strong>Starting" not in report.to_html()


def test_a_report_is_a_table_in_a_notebook():
    report = ratz.balance(load_board(TRIAL).to_data() | {"name": "<b>"}, **TINY | {"train_seconds": 0})
    (row,), (table,) = report.to_rows(), report.studies[0].tables
    assert isinstance(report, ratz.BalanceReport)
    assert (row["board"], row["players"], row["hunts"]) == ("<b>", 2, table.hunts)
    assert row["payouts"] == pytest.approx(sum(row[f"{column.id}.payouts"] for column in table.columns))
    assert "Hunts a game" in Page(report._repr_html_()).text
    assert not Page(report._repr_html_()).tags["b"]


def test_the_manuals_sweep_makes_a_table(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", SimpleNamespace(DataFrame=list))
    monkeypatch.setattr("ratz.lab.balance.reporting.QUICK", replace(QUICK, games=1, luck_games=0))
    manual = (Path(__file__).parents[3] / "docs" / "balance.md").read_text(encoding="utf-8")
    *steps, shown = manual.partition("```python\n")[2].partition("```")[0].splitlines()
    exec("\n".join(steps), names := {})
    table = eval(shown, names)
    assert (len(table), table[0]["board"]) == (10, "Goal 7")
    assert {"hunts", "payouts", "fives.share"} <= set(table[0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": "2,3"}, "players must be"),
        ({"players": []}, "at least one"),
        ({"level": "easy"}, "hard or expert"),
        ({"train_seconds": float("nan")}, "train_seconds must be"),
        ({"other": TRIAL, "trainings": 1}, "trainings must be a whole number from 2"),
        ({"other": TRIAL, "nudge": True}, "one board"),
    ],
)
def test_bad_options_are_refused_before_any_work(options, cause):
    with pytest.raises(ratz.RatzError, match=cause):
        ratz.balance(TRIAL, **options)


def test_trained_bots_travel_with_a_job_and_guard_its_resume_file(tmp_path, monkeypatch):
    monkeypatch.setattr(Exam, "is_passed", True)
    run = {"game": "ratzzia", "bots": "hard", "games": 3, "seed": 1, "board": TRIAL, "workers": 1}

    def stop(result):
        raise KeyboardInterrupt

    before = ratz.simulate(**run)
    history = before.game(0).history
    with pytest.raises(KeyboardInterrupt):
        ratz.simulate(**run, checkpoint=tmp_path / "run.resume", progress=stop)
    balance(TRIAL, **TINY)
    assert before.game(0).history == history
    with pytest.raises(ratz.RatzError, match="trained again"):
        ratz.simulate(**run, checkpoint=tmp_path / "run.resume")
