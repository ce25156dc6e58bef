"""Questions that the tests put both to the native engine and to the site's. They answer in plain data."""

import json
import tempfile
from pathlib import Path

import ratz
from ratz.bots.ratzzia.lesson import first_lesson
from ratz.core.text import decode
from ratz.games.ratzzia.board import parse_board
from tests.samples import CLASSIC, DATA, TRIAL

_BOARDS = {"pantry.toml": CLASSIC, "trial.toml": TRIAL, None: None}


def playthrough(name):
    """A playthrough's lines after the first, as this engine would write them."""
    head, *steps, _ = map(json.loads, (DATA / "playthroughs" / name).read_text().splitlines())
    game = ratz.new(head["game"], head["players"], board=_BOARDS[head.get("board")], dice="manual")
    seen = []
    for step in steps:
        seen.append([game.to_move, game.scores, game.view().get("food"), sorted(game.legal_moves)])
        game.play(step["play"])
    return seen, game.winners


def record(name):
    """A stored record saved again, with its last view and all its events."""
    game = ratz.load(DATA / "records" / name)
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder, name))
        return Path(folder, name).read_text(encoding="utf-8"), game.view(), game.events(0)


def decoded(encoding):
    return decode("Zoë spielt Rübenratz – für 5 €\n".encode(encoding))


def bots_game(name, players, level, most_moves, seed=2**63, board=None):
    """The moves of a seeded game between equal bots."""
    game = ratz.new(name, players, seed=seed, board=_BOARDS.get(board, board))
    bot = ratz.bot(level, seed=players)
    while not game.is_over and len(game.history) < most_moves:
        game.play(bot.choose(game))
    return list(game.history)


def reviewed_game(name, players, seed):
    game = ratz.new(name, players, seed=seed)
    bot = ratz.bot("hard", seed=seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return ratz.review(game).to_data()


def coaching(name, players, moves):
    """The coach's hint after a few moves of a careless game, and its review."""
    game = ratz.new(name, players, seed=players)
    bot = ratz.bot("easy", seed=1)
    for _ in range(moves):
        game.play(bot.choose(game))
    return ratz.analyse(game).to_data(), ratz.review(game).to_data()


def rollout(name, players):
    game = ratz.new(name, players, seed=players)
    game.play(game.legal_moves[0])
    return ratz.rollout(game, playouts=4).to_data()


def lesson(board, share):
    """This share of a board's first lesson."""
    taken = first_lesson(parse_board(board), 2)
    while taken.progress < share:
        taken.step()
