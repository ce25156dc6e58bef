import dataclasses
import os

import pytest

import ratz
from ratz.core.record import Fairness, Seat, TableNotes
from ratz.core.record.writing import format_record
from ratz.games import from_record, from_text, parse_record
from tests.samples import DATA

RECORDS = DATA / "records"
TEXT = (RECORDS / "format-1-ratzzia.ratz").read_text(encoding="utf-8")
LINES = TEXT.splitlines()


def line_of(start):
    return next(number for number, line in enumerate(LINES, 1) if line.startswith(start))


@pytest.mark.parametrize(("name", "scores"), [("ratzzia", [0, 32, 6]), ("ruebenratz", [3, 5, 7])])
def test_stored_records_open_with_the_same_dice_and_save_unchanged(name, scores, tmp_path):
    path = RECORDS / f"format-1-{name}.ratz"
    game = ratz.load(path)
    assert (game.scores, game.is_over, game.seats[0].name) == (scores, True, "Zoë")
    game.save(tmp_path / "again.ratz")
    assert (tmp_path / "again.ratz").read_bytes() == path.read_bytes().replace(b"record 1", b"record 3")


@pytest.mark.parametrize(
    "variant",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", " \r\n\r\n"),
        TEXT.replace("place", "  PLACE ").replace("game: ratzzia", "Game : Ratzzia"),
        "# Sunday\n" + TEXT.replace("\nroll\n", "\n# a note\nroll\n").rstrip(),
    ],
    ids=range(5),
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(variant):
    assert from_text(variant).to_record() == from_text(TEXT).to_record()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "utf-8") for name in ("Zoë", "fД", "─│", "🐰🥕", "李明", "coding: latin-1")),
        *((name, "cp1252") for name in ("É", "Jürgen", "“Opa” – €", "ÉÈÊËÀÂÎÏÔÛÇ")),
        *(("Zoë 李", encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_the_shortest_record_keeps_its_names_in_any_encoding(name, encoding):
    head = f'ratz record 1\ngame: ruebenratz\nrules: 1\nplayers: 2\nseat 0: "{name}"\ndice: seed 1\n'
    assert from_text(f"{head}--- moves ---\n--- end: 0 moves ---".encode(encoding)).seats[0].name == name


@pytest.mark.parametrize("data", [b"", b"\xe9", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_a_file_that_is_not_text_is_not_a_record(data):
    with pytest.raises(ratz.RecordError, match="this is not a game record"):
        from_text(data)


def test_a_record_cut_anywhere_names_a_line_at_the_cut():
    for size in range(20, len(TEXT) - 2, 211):
        with pytest.raises(ratz.RecordError, match=r"^line \d+") as refusal:
            from_text(TEXT[:size])
        assert refusal.value.line == TEXT[:size].rstrip().count("\n") + 1


@pytest.mark.parametrize(
    ("start", "new", "cause"),
    [
        ("ratz record", "ratz record 4", "needs a newer Ratz"),
        ("ratz record", "hello", "not a game record"),
        ("game:", "game: chess", "no game 'chess'"),
        ("rules:", "rules: 9", "rules version 1"),
        ("players:", "players: 9", "2 to 5 players"),
        ("seat 0", "seat 0: Zoë", "a seat is written as"),
        ("seat 0", "colour: red", "not a key"),
        ("seat 0", "date: yesterday", "a date is written as"),
        ("seat 0", "hints: perhaps", "'on' or 'off'"),
        ("seat 0", "timer: long", "whole number"),
        ("dice:", "dice: loaded", "dice are"),
        ("goal", "goal = lots", "Invalid value"),
        ("place", "place 9 cat", "not legal"),
        ("dice 1", "dice 6 6 6 6", "seed gives|needs"),
        ("--- end", "--- end: 3 moves ---", "should have 3 moves"),
    ],
)
def test_an_edited_record_names_the_first_bad_line(start, new, cause):
    number = line_of(start)
    with pytest.raises(ratz.RecordError, match=f"^line {number}: .*({cause})"):
        from_text("\n".join([*LINES[: number - 1], new, *LINES[number:]]))


def test_a_bad_move_is_named_before_a_later_cut():
    number = line_of("place")
    with pytest.raises(ratz.RecordError, match=f"^line {number}:"):
        from_text("\n".join([*LINES[: number - 1], "fly", *LINES[number:-9]]))


def test_names_stay_text():
    game = ratz.new("ruebenratz", seed=1)
    game.seats = [Seat('"\\ 李 bot easy'), Seat("a\n--- moves ---\x1b", "hard")]
    assert from_text(format_record(game.to_record())).seats == [
        game.seats[0],
        Seat("a\ufffd--- moves ---\ufffd", "hard"),
    ]


def test_a_tables_record_keeps_its_proof_until_the_game_goes_on():
    whole = parse_record(TEXT)
    first_turn = whole.moves[: whole.moves.index("end") + 1]
    record = dataclasses.replace(
        whole, moves=first_turn, seed=None, fairness=Fairness("ab" * 32, ("01", "02"))
    )
    game = from_record(record)
    assert parse_record(format_record(game.to_record())) == record
    game.play("roll")
    again = from_text(format_record(game.to_record()))
    assert (again.history, again.to_record().fairness, again.is_chance) == (game.history, None, False)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.ratz"
    path.write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*game\.ratz"):
        ratz.new("ruebenratz").save(path)
    assert (path.read_text(encoding="utf-8"), os.listdir(tmp_path)) == (TEXT, ["game.ratz"])


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "huge.ratz"
    with path.open("wb") as file:
        file.truncate(1 << 25)
    with pytest.raises(ratz.RecordError, match="larger than the limit"):
        ratz.load(path)


def test_what_a_table_knows_is_kept_by_format_3():
    text = (RECORDS / "format-3-table.ratz").read_text(encoding="utf-8")
    record = from_text(text).to_record()
    assert record.notes == TableNotes("838d6103d39067809a25", 1777818600, False, True, 90, 2)
    assert format_record(record) == text
    assert parse_record(text.replace("14:30:00Z", "16:30+02:00").replace("off", "OFF")) == record


def test_figures_are_kept_by_format_2():
    text = (RECORDS / "format-2-figures.ratz").read_text(encoding="utf-8")
    game = from_text(text)
    assert game.seats == [Seat("Mia", figure=3), Seat("Opa", figure=0), Seat("Oma", figure=1)]
    assert format_record(game.to_record()) == text.replace("record 2", "record 3")
    assert parse_record(text.replace(" figure 3", "  Bot Easy  FIGURE 3")).seats[0] == Seat("Mia", "easy", 3)
    with pytest.raises(ratz.RecordError, match="figure 0 to 4"):
        from_text(text.replace("figure 3", "figure 5"))
