"""Turning a record back into a game, with every move checked."""

import dataclasses
import hashlib

import numpy as np

from ratz.core.errors import IllegalMove
from ratz.core.game import Game
from ratz.core.record import Record, TableNotes, bad_line
from ratz.core.rules import Rules

SEEDS = 1 << 64


def replay(rules: Rules, record: Record) -> Game:
    game = Game(rules, seed=None)
    game.seats = list(record.seats)
    seed = None if record.seed is None else np.uint64(record.seed % SEEDS)
    for ply, move in enumerate(record.moves):
        try:
            _play_checked(game, move, seed if game.is_chance and game.throws >= record.seed_from else None)
        except IllegalMove as cause:
            if record.move_lines:
                raise bad_line(record.move_lines[ply], str(cause)) from None
            raise bad_line(None, f"move {ply + 1}: {cause}") from None
    if record.notes != TableNotes() or (seed is None and not record.typed):
        game._loaded = dataclasses.replace(record, moves=tuple(game.history), lines={}, move_lines=())
    if record.typed:
        return game
    if seed is None:
        # A table's dice can't go on without its server. The same record always goes on the same way.
        digest = hashlib.sha256(repr((record.fairness, game.history)).encode()).digest()
        game._seed, game._seed_from = np.uint64(int.from_bytes(digest[:8])), game.throws
    else:
        game._seed, game._seed_from = seed, min(record.seed_from, game.throws)
    game._play_chance()
    return game


def _play_checked(game: Game, move: str, seed: np.uint64 | None) -> None:
    expected = None if seed is None else game._rules.words[game._rules.draw(game._setup, game._state, seed)]
    game.play(move)
    if expected and game._history[-1] != expected:
        raise IllegalMove(f"the record's seed gives '{expected}' here, not '{game._history[-1]}'")
