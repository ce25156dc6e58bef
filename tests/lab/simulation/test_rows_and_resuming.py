import csv
import json
import shutil
import sys

import pyarrow.parquet
import pytest

import ratz
from ratz.lab.simulation import run
from tests.lab import guests
from tests.samples import DATA

RUN = {"game": "ruebenratz", "bots": ["medium", "easy", "easy"], "games": 300, "seed": 3, "rotate": True}
SAMPLE = DATA / "simulations" / "format-1.resume"


def stop_after(games):
    def progress(result):
        if result.games >= games:
            raise KeyboardInterrupt

    return progress


def interrupted(**changes):
    with pytest.raises(KeyboardInterrupt):
        ratz.simulate(**{**RUN, "workers": 1, "progress": stop_after(5), **changes})


def read_rows(path):
    if path.suffix == ".parquet":
        return pyarrow.parquet.read_table(path).to_pylist()
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, file))


def test_the_three_formats_hold_the_same_rows(tmp_path):
    for name in ("rows.csv", "rows.jsonl", "rows.parquet"):
        result = ratz.simulate(**RUN, out=tmp_path / name)
    rows = read_rows(tmp_path / "rows.jsonl")
    assert read_rows(tmp_path / "rows.parquet") == rows
    assert read_rows(tmp_path / "rows.csv") == [
        {key: str(value) for key, value in row.items()} for row in rows
    ]
    assert [row["game"] for row in rows] == list(range(300))
    assert [sum(row[f"win_{seat}"] for row in rows) for seat in range(3)] == pytest.approx(result.wins)
    row, game = rows[7], result.game(7)
    assert [row[f"score_{seat}"] for seat in range(3)] == game.scores
    assert [row[f"bot_{seat}"] for seat in range(3)] == ["easy", "medium", "easy"]
    assert (row["seed"], row["steps"]) == (game.to_record().seed, len(game.history))


def test_a_bots_name_is_no_formula_in_csv(tmp_path):
    sly = type("Bot", (guests.Seeded,), {"__module__": '=SUM(1,"2")'})
    ratz.simulate("ruebenratz", bots=[sly, "medium"], games=1, workers=1, out=tmp_path / "rows.csv")
    assert read_rows(tmp_path / "rows.csv")[0]["bot_0"] == '\'=SUM(1,"2"):Bot'


@pytest.mark.parametrize(
    ("package", "wish"), [("pyarrow.parquet", {"out": "rows.parquet"}), ("distributed", {"scheduler": "x"})]
)
def test_a_missing_extra_is_named(package, wish, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ratz.RatzError, match=f"pip install {package.partition('.')[0]}"):
        ratz.simulate(**RUN, **wish)


@pytest.mark.parametrize("ending", [".csv", ".jsonl", ".parquet"])
def test_an_interrupted_run_keeps_its_rows_and_resumes_to_the_same_file(ending, tmp_path):
    whole, parts, file = tmp_path / f"whole{ending}", tmp_path / f"parts{ending}", tmp_path / "run.resume"
    expected = ratz.simulate(**RUN, out=whole)
    interrupted(out=parts, checkpoint=file)
    kept = read_rows(parts)
    assert 5 <= len(kept) < 300
    assert kept == read_rows(whole)[: len(kept)]
    seen = []
    assert ratz.simulate(**RUN, out=parts, checkpoint=file, progress=seen.append) == expected
    assert seen[0].games > len(kept)
    assert parts.read_bytes() == whole.read_bytes()
    assert sorted(tmp_path.iterdir()) == [parts, whole]


def test_a_run_that_dies_without_warning_resumes_from_its_last_save(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "SAVE_SECONDS", 0)
    out, file, saves = tmp_path / "rows.csv", tmp_path / "run.resume", []
    expected = ratz.simulate(
        **RUN, out=out, checkpoint=file, progress=lambda _: saves.append(file.read_bytes())
    )
    rows = out.read_bytes()
    file.write_bytes(saves[1])
    out.write_bytes(rows[:-10])
    assert ratz.simulate(**RUN, out=out, checkpoint=file) == expected
    assert out.read_bytes() == rows


def test_resuming_refuses_another_run_and_missing_rows(tmp_path):
    files = {"out": tmp_path / "rows.csv", "checkpoint": tmp_path / "run.resume"}
    interrupted(**files)
    with pytest.raises(ratz.RatzError, match="keeps a different run"):
        ratz.simulate(**RUN | {"seed": 4}, **files)
    files["out"].write_text("game\n")
    with pytest.raises(ratz.RatzError, match="rows are missing"):
        ratz.simulate(**RUN, **files)
    assert files["checkpoint"].exists()


@pytest.mark.parametrize(
    ("version", "rules", "steps"),
    [(1, {}, 33002), (2, {"carrots": 5, "head_start": [2, 0]}, 6264), (3, {}, 33002)],
)
def test_each_format_still_resumes(version, rules, steps, tmp_path):
    file = shutil.copy(SAMPLE.with_stem(f"format-{version}"), tmp_path)
    seen = []
    result = ratz.simulate("ruebenratz", games=50, seed=9, checkpoint=file, progress=seen.append, **rules)
    assert result.steps == steps
    assert seen[0].games > 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 4', "has format '4'"),
        ('"capped": 0', '"capped": 1', "don't add up"),
        ('"done"', '"dome"', "is damaged"),
        ("{", "", "is damaged"),
    ],
)
def test_a_damaged_resume_file_is_refused_and_kept(old, new, message, tmp_path):
    file = tmp_path / "run.resume"
    file.write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(ratz.RatzError, match=message):
        ratz.simulate("ruebenratz", games=50, seed=9, checkpoint=file)
    assert file.exists()


def test_a_run_with_the_network_that_was_shipped_for_pantry_goes_on(tmp_path):
    run = {"game": "ratzzia", "bots": ["easy", "easy"], "games": 7, "seed": 9}
    board = ratz.new("ratzzia", board="pantry").board.to_toml()
    stored = json.loads(SAMPLE.read_text()) | run | {"board": board, "weights": "5b6d3e1e39eacfee"}
    (file := tmp_path / "run.resume").write_text(json.dumps(stored))
    with pytest.raises(ratz.RatzError, match="keeps a different run"):
        ratz.simulate(**run, checkpoint=file)
    result = ratz.simulate(**run, board="pantry", workers=1, checkpoint=file)
    assert (result.games, result.steps > stored["done"]["steps"]) == (7, True)
