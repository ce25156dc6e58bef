"""A game in progress: a set-up and a list of moves, chance among them."""

import copy
import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from ratz.core.errors import IllegalMove, RatzError
from ratz.core.notation import Chance, tidy
from ratz.core.record import Record, Seat, TableNotes
from ratz.core.record.writing import format_record
from ratz.core.rules import Block, Data, Rules
from ratz.core.text import StrPath, quoted, write_atomically

# Earlier positions are replayed from the nearest of these; one for every move would fill a server.
_CHECKPOINT_EVERY = 8
_MOVES_IN_A_MESSAGE = 8


class Game:
    """One game of Rübenratz or Ratzzia. Make it with `ratz.new` or `ratz.load`."""

    def __init__(self, rules: Rules, seed: int | None) -> None:
        self.seats: Sequence[Seat] = ()
        self._rules = rules
        self._setup = rules.setup
        self._seed = None if seed is None else np.uint64(seed)
        self._seed_from = 0
        self._loaded: Record | None = None
        self._history: list[str] = []
        self._checkpoints = [rules.first_state.tobytes()]
        self._state: Block
        self._legal: list[str] | None
        self._found = np.empty(rules.most_moves, np.int32)
        self._rewind(0)
        self._play_chance()

    @property
    def name(self) -> str:
        """`"ruebenratz"` or `"ratzzia"`."""
        return self._rules.spec.name

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def board(self) -> Any:
        """Ratzzia's board; None for Rübenratz."""
        return self._rules.board

    @property
    def legal_moves(self) -> list[str]:
        """The decisions open to `to_move`. Empty when chance is due or the game is over."""
        return self._decisions().copy()

    @property
    def to_move(self) -> int | None:
        """The seat that decides next. None when chance is due or the game is over."""
        return int(self._state["active"][0]) if self._decisions() else None

    @property
    def is_chance(self) -> bool:
        """Whether a throw or a stalk must be supplied. Only ever true with manual dice."""
        return self._chance_due

    @property
    def chance(self) -> Chance | None:
        """What is to be drawn, when chance is due."""
        return self._rules.chance(self._state) if self._chance_due else None

    def chance_outcomes(self) -> list[tuple[str, float]]:
        """Every chance move that is possible now, with its probability."""
        chance = self.chance
        return chance.outcomes() if chance else []

    @property
    def throws(self) -> int:
        """The number of chance moves so far."""
        return int(self._state["throws"][0])

    @property
    def is_over(self) -> bool:
        return bool(self._state["phase"][0] == self._rules.last_phase)

    @property
    def is_stuck(self) -> bool:
        """Whether nobody can do anything but `end` again. Only a board that `ratz.new` refuses allows it."""
        return self._rules.is_stuck(self._state)

    @property
    def winners(self) -> list[int]:
        """The seats that won; empty until the end."""
        return self._rules.winners(self._state) if self.is_over else []

    @property
    def scores(self) -> list[int]:
        """Each seat's carrots, or the food in its sack."""
        scores: list[int] = self._state["scores"][0, : self.players].tolist()
        return scores

    @property
    def history(self) -> list[str]:
        """Every move so far, chance included."""
        return self._history.copy()

    @property
    def position(self) -> str:
        """The position as one line, without names, past or dice to come. `ratz.new` takes it."""
        return self._rules.position(self._state)

    def view(self) -> Data:
        """The position as plain data, ready for JSON."""
        return self._rules.view(self._state)

    def play(self, move: str) -> None:
        """Make a move, and unless the dice are manual the chance that follows it.

        Raises IllegalMove, and changes nothing, if the rules don't allow it.
        """
        self._play_code(self._read(move))

    def events(self, since: int | None = None) -> list[Data]:
        """What happened in the latest `play`, or from move number `since` on, step by step.

        Each event has a `type`, the `ply` of its move in `history`, and the keys of the `view` it changed.
        """
        first = self._latest if since is None else self._checked_ply(since)
        state, _ = self._state_at(first)
        codes = self._rules.codes
        return [
            event | {"ply": ply}
            for ply in range(first, len(self._history))
            for event in self._rules.narrate(state, codes[self._history[ply]])
        ]

    def undo(self) -> None:
        """Take back a decision and the chance that followed it; with manual dice, one move.

        The same throw comes again, so nothing is gained by undoing a bad one.
        """
        ply = len(self._history) - 1
        while ply >= 0 and self._seed is not None and self._is_chance_move(self._history[ply]):
            ply -= 1
        if ply < 0:
            raise IllegalMove("there is no move to undo")
        self._rewind(ply)
        self._seed_from = min(self._seed_from, self.throws)

    def copy(self) -> "Game":
        """An independent game with the same past and the same future dice."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._state = self._thaw(self._state.tobytes())
        twin._history = self._history.copy()
        twin._checkpoints = self._checkpoints.copy()
        twin._found = np.empty_like(self._found)
        twin.seats = copy.copy(self.seats)
        return twin

    def at(self, ply: int) -> "Game":
        """A copy as it stood after `ply` moves. Its dice are manual, so it tells nothing of the future."""
        twin = self.copy()
        twin._seed = twin._loaded = None
        twin._seed_from = 0
        if self._checked_ply(ply) < len(self._history):
            twin._rewind(ply)
        return twin

    def save(self, path: StrPath) -> None:
        """Write the game record, which `ratz.load` reads."""
        write_atomically(path, format_record(self.to_record()))

    def to_record(self) -> Record:
        moves, seats = tuple(self._history), tuple(self.seats)
        if self._loaded and self._loaded.moves == moves:
            return dataclasses.replace(self._loaded, seats=seats)
        return Record(
            game=self.name,
            players=self.players,
            moves=moves,
            seats=seats,
            board_text=self.board.to_toml() if self.board else None,
            seed=None if self._seed is None else int(self._seed),
            seed_from=self._seed_from,
            typed=self._seed is None,
            start=self._rules.start,
            notes=dataclasses.replace(self._loaded.notes, date=None) if self._loaded else TableNotes(),
        )

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players, {len(self._history)} moves, scores {self.scores}>"

    def __str__(self) -> str:
        spec = self._rules.spec
        return spec.part("text")(self) if spec.text else repr(self)

    def _repr_svg_(self) -> str | None:
        spec = self._rules.spec
        return spec.part("picture")(self.view()).to_svg() if spec.picture else None

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> Data:
        kept = ("seats", "_seed", "_seed_from", "_loaded", "_latest")
        return {"rules": self._rules, "moves": self._history, "kept": {k: getattr(self, k) for k in kept}}

    def __setstate__(self, stored: Data) -> None:
        Game.__init__(self, stored["rules"], seed=None)
        for move in stored["moves"]:
            self.play(move)
        self.__dict__.update(stored["kept"])

    def _is_chance_move(self, move: str) -> bool:
        word, _, picks = move.partition(" ")
        return bool(picks) and word in self._rules.spec.chance_words

    def _decisions(self) -> list[str]:
        if self._legal is None:
            count = self._rules.list_moves(self._setup, self._state, self._found)
            self._legal = list(map(self._rules.words.__getitem__, self._found[:count].tolist()))
        return self._legal

    def _read(self, move: str) -> int:
        """The code of a legal move, however it was typed."""
        legal = self._decisions()
        if isinstance(move, str) and move in legal:
            return self._rules.codes[move]
        move = tidy(move, self._rules.spec.unordered_words)
        if move in legal:
            return self._rules.codes[move]
        if chance := self.chance:
            return self._rules.chance_code(chance, chance.read(move))
        raise IllegalMove(f"{quoted(move)} is not legal: {self._objection(move)}")

    def _objection(self, move: str) -> str:
        legal = self._decisions()
        if not legal:
            return "the game is over"
        if self._is_chance_move(move):
            reason: str | None = "no throw is due" if self._seed is None else "this game throws its own dice"
        else:
            reason = self._rules.objection(self._state, move.split() or [""])
        more = ", …" if len(legal) > _MOVES_IN_A_MESSAGE else ""
        choices = f"seat {self.to_move} can play {', '.join(legal[:_MOVES_IN_A_MESSAGE])}{more}"
        return f"{reason}; {choices}" if reason else choices

    def _play_code(self, code: int) -> None:
        """Like `play`, for a move that is known to be legal."""
        self._latest = len(self._history)
        self._advance(code)
        self._play_chance()

    def _advance(self, code: int) -> None:
        self._chance_due = self._rules.advance(self._setup, self._state, code)
        self._legal = None
        self._history.append(self._rules.words[code])
        if len(self._history) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self._state.tobytes())

    def _play_chance(self) -> None:
        while self._chance_due and self._seed is not None:
            self._advance(self._rules.draw(self._setup, self._state, self._seed))

    def _checked_ply(self, ply: int) -> int:
        if not 0 <= ply <= len(self._history):
            raise RatzError(f"this game has moves 0 to {len(self._history)}, not {ply}")
        return ply

    def _thaw(self, frozen: bytes) -> Block:
        return np.frombuffer(bytearray(frozen), self._rules.first_state.dtype)

    def _state_at(self, ply: int) -> tuple[Block, bool]:
        """The position after `ply` moves, and whether chance is due there."""
        checkpoint = max(0, ply - 1) // _CHECKPOINT_EVERY
        state, chance_due = self._thaw(self._checkpoints[checkpoint]), self._rules.starts_by_chance
        for move in self._history[checkpoint * _CHECKPOINT_EVERY : ply]:
            chance_due = self._rules.advance(self._setup, state, self._rules.codes[move])
        return state, chance_due

    def _rewind(self, ply: int) -> None:
        self._state, self._chance_due = self._state_at(ply)
        self._legal = None
        self._latest = ply
        del self._history[ply:]
        del self._checkpoints[ply // _CHECKPOINT_EVERY + 1 :]
