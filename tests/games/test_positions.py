import pickle
import random

import pytest

import ratz
from ratz.core.errors import PositionError
from ratz.games import from_text
from tests.games.wandering import wander
from tests.samples import DATA, TRIAL

SET_UPS = [
    ("ruebenratz", {"players": 2}),
    ("ruebenratz", {"players": 4}),
    ("ruebenratz", {"players": 2, "carrots": 5}),
    ("ruebenratz", {"players": 3, "head_start": [0, 1, 0]}),
    ("ratzzia", {"players": 2}),
    ("ratzzia", {"players": 5, "board": "winter"}),
    ("ratzzia", {"players": 3, "board": TRIAL}),
    ("ratzzia", {"players": 4, "board": DATA / "boards" / "largest.toml"}),
]
EMPTY = "-/-/-/-/-/-/-/-/-"
THROWING = f"ratzzia 2p pantry {EMPTY} - 3,4 0,0 0,0 b dice xxxxxxx r"


def pantry(columns=EMPTY, cat="-", sacks="0,0", candy="0,0", turn="a start"):
    return f"ratzzia 2p pantry {columns} {cat} 3,4 {sacks} {candy} {turn}"


def at(text, **options):
    return ratz.new(text.split()[0], position=text, **options)


def seen(game):
    return game.position, game.view(), game.legal_moves, game.chance, game.winners


def walk(name, options, steps=500):
    game = ratz.new(name, dice="manual", **options)
    yield game
    yield from wander(game, steps, random.Random(1))


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_every_position_gives_a_game_with_the_same_view_moves_and_future(name, options):
    twins = []
    for game in walk(name, options):
        for twin in twins:
            twin.play(game.history[-1])
        text = f"  {game.position.upper()}\n"
        twins = [*twins[-2:], ratz.new(name, position=text, board=game.board, dice="manual")]
        assert [seen(twin) for twin in twins] == [seen(game)] * len(twins)


@pytest.mark.parametrize(("name", "options"), [SET_UPS[0], SET_UPS[2], SET_UPS[3], SET_UPS[4]])
def test_the_analysis_is_the_same(name, options):
    for game in walk(name, options, 25):
        assert ratz.analyse(at(game.position, dice="manual")) == ratz.analyse(game)


@pytest.mark.parametrize(
    "text",
    [
        pantry(turn="b annie a1+"),
        pantry(candy="2,0", turn="b take 2"),
        pantry(turn="b steal 8"),
        pantry(turn="b pass 9"),
        pantry(sacks="3,26", turn="b over"),
    ],
)
def test_powers_and_the_end_are_written_as_they_were_read(text):
    game = at(text)
    assert game.position.split()[3:] == text.split()[3:]
    assert game.view()["phase"] == text.split()[9]
    assert (game.to_move, game.winners) == ((None, [1]) if game.is_over else (1, []))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pantry("a1a1/a2a2a2/-/-/a5a5a5/-/-/-/-"), "8 dice on the board, but owns only 7"),
        (pantry(turn="a place 11223344 r"), "rolled 8 dice, but has 7"),
        (pantry("-/a2-a2/-/-/-/-/-/-/-"), "column 'candy' has a gap"),
        (pantry("-/c2/-/-/-/-/-/-/-"), "column 'candy' has 'c2'"),
        (pantry("-/a6/-/-/-/-/-/-/-"), "no 6 can get into column 'candy'"),
        (pantry("a1a1b1/-/-/-/-/-/-/-/-"), "would have paid out"),
        (pantry(cat="a1a2b2b2"), "would have hunted"),
        (pantry(cat="a1a2b3"), "differs from the one before"),
        (pantry(cat="b1b2", turn="a place 1123456 r"), "would have taken the rolled 2"),
        (pantry(cat="a1+", candy="1,1"), "3 candy dice"),
        (pantry(sacks="0,25"), "would have won"),
        (pantry(sacks="0,o"), "the sacks must be 2 numbers"),
        (pantry(turn="a steal 1"), "gobbler"),
        (pantry(turn="a"), "cut off before the step"),
        (pantry(turn="a start now"), "1 word too many"),
        (pantry().replace("pantry", "0a0a0a"), "is not built in"),
        (pantry().replace("ratzzia", "ratzzia/2"), "newer Ratz"),
        (pantry() + " -" * 1000, "limit of 1000"),
        ("ruebenratz 2p oyyyysyyyyyyyyyy 5,0 0,0 a throw -", "sits on the stalk"),
        ("ruebenratz 2p oyyyysyyyyyyyyyy 0,0 1,0 a throw -", "make 16"),
        ("ruebenratz 2p oyyyysyyyyyyyyyy 0,1 0,0 a again 1", "on another"),
        ("ruebenratz 2p 4yyyysyyyyyyyyyy 0,0 0,0 a throw -", "backs must show"),
        ("ruebenratz 2p oyyyysyyyyyyyyyy 0,16 0,0 a throw -", "squares from 0 to 15"),
    ],
)
def test_what_cannot_exist_is_refused_with_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        ratz.new(text.replace("/", " ").split()[0], position=text)


def test_the_position_must_agree_with_the_other_arguments():
    text = ratz.new("ratzzia", 3, board="winter").position
    assert at(text).board.name == "Winter"
    assert at(text, players=3).players == 3
    for name, options, cause in [
        ("ruebenratz", {}, "one of Ratzzia"),
        ("ratzzia", {"players": 2}, "for 3 players"),
        ("ratzzia", {"board": "pantry"}, "'Winter', not for 'Pantry'"),
        ("ratzzia", {"head_start": [1, 0, 0]}, "its own head start"),
        ("ratzzia", {"position": ""}, "must start with"),
        ("ratzzia", {"position": 7}, "must be text"),
    ]:
        with pytest.raises(ratz.RatzError, match=cause):
            ratz.new(name, **{"position": text} | options)


def mutated(text, others, choices):
    words = text.split()
    index = choices.randrange(2, len(words))
    word, other = words[index], choices.choice(others).split()
    cut = choices.randrange(len(word))
    sign = choices.choice([*"0123456789abcdefosyxrpn+-,/ é٣", "a1", "b6", "99", ""])
    return " ".join(
        choices.choice(
            [
                [*words[:index], word[:cut] + sign + word[cut + choices.randrange(2) :], *words[index + 1 :]],
                words[:index] + other[index:],
                words[:index] + other[index : index + 1] + words[index + 1 :],
            ]
        )
    )


@pytest.mark.parametrize(("name", "options"), SET_UPS)
def test_whatever_the_parser_accepts_can_be_played_on(name, options):
    choices, accepted = random.Random(2), 0
    texts = [game.position for game in walk(name, options, 300)]
    board = ratz.new(name, **options).board
    for _ in range(400):
        try:
            game = ratz.new(
                name, position=mutated(choices.choice(texts), texts, choices), board=board, dice="manual"
            )
        except PositionError:
            continue
        accepted += 1
        if accepted % 25 == 0 and options["players"] == 2:
            assert sum(ratz.analyse(game).win_chances) == pytest.approx(1, abs=1e-3)
        for _ in wander(game, 12, choices):
            pass
        assert seen(ratz.new(name, position=game.position, board=board, dice="manual")) == seen(game)
    assert 40 < accepted < 360


def test_a_throw_that_is_due_at_the_start_is_thrown_kept_and_never_undone(tmp_path):
    game = at(THROWING, seed=3)
    assert game.to_move == 1
    assert len(game.history) == 1
    assert game.events()[0]["type"] == "dice"
    assert game.at(0).is_chance
    assert game.at(0).position == at(THROWING, dice="manual").position
    with pytest.raises(ratz.IllegalMove, match="no move to undo"):
        game.undo()
    before = seen(game)
    game.play(game.legal_moves[0])
    game.save(tmp_path / "game.ratz")
    for twin in (ratz.load(tmp_path / "game.ratz"), pickle.loads(pickle.dumps(game)), game):
        twin.undo()
        assert seen(twin) == before
    first, second = ratz.review(game).seats
    assert [throw.by for throw in first.luckiest + second.luckiest] == [1]


def test_loose_food_has_a_limit_and_what_grows_past_it_is_written_as_the_limit():
    text = "ratzzia 2p pantry -/-/-/-/-/-/-/-/- - {0},{0} 0,0 0,0 a start"
    with pytest.raises(ratz.RatzError, match="up to 99999999"):
        ratz.new("ratzzia", position=text.format(10**8))
    game, player = ratz.new("ratzzia", position=text.format(10**8 - 1), seed=1), ratz.bot("random", seed=1)
    while max(game.view()["food"]) < 10**8:
        game.play(player.choose(game))
    assert ratz.new("ratzzia", position=game.position).position == game.position


def test_the_stored_record_opens_and_saves_unchanged(tmp_path):
    path = DATA / "records" / "format-2-position.ratz"
    game = ratz.load(path)
    assert game.at(0).scores == [6, 5]
    assert game.is_over
    game.save(tmp_path / "again.ratz")
    assert (tmp_path / "again.ratz").read_text() == path.read_text().replace("record 2", "record 3")
    with pytest.raises(ratz.RecordError, match=r"line 5: bad position: .* make 16"):
        from_text(path.read_text().replace(" 6,5 ", " 6,6 "))
