"""All that a host's bots learn of one board: the first lesson, a longer one, and the exam after that."""

import contextlib
import dataclasses
from collections.abc import Iterable

from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.lesson import CAREFUL_RATE, Lesson, first_lesson, first_seconds
from ratz.bots.ratzzia.network import Network, network_from_bytes
from ratz.bots.ratzzia.weight_files import SHIPPED, file_name, files_for, house_rules_of, own_folder, serving
from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board

# In first lessons' worth of work.
_FURTHER, _EXAM, _BETWEEN_SAVES = 10.0, 0.6, 0.1
_STEP_SECONDS = 0.015


def course_for(game: Game, kept: Iterable[str]) -> "Course | None":
    board, players = game.board, game.players
    if files_for(board, players, own_folder(), SHIPPED):
        return None
    goal, nudge = house_rules_of(next(iter(serving(kept, board, players)), file_name(board, players)))
    return Course(dataclasses.replace(board, goal=goal, nudge=nudge), players)


class Course:
    """A `bots.interface.Course`. Its draft is the network of the lesson under way."""

    def __init__(self, board: Board, players: int) -> None:
        self.name = file_name(board, players)
        self.network: Network | None = None
        self._board, self._players = board, players
        self._draft: Network | None = None
        self._lesson: Lesson | None = None
        self._exam: Exam | None = None

    @property
    def progress(self) -> float:
        if self.network:
            return 1.0
        left = self._lesson or self._draft
        return max(0.0, 1 - left.seconds_left / first_seconds()) if left else 0.0

    @property
    def is_finished(self) -> bool:
        return self.network is not None and self.network.seconds >= _FURTHER * first_seconds()

    def resume(self, weights: bytes | None, draft: bytes | None) -> None:
        self.network, self._draft = self._read(weights), self._read(draft)
        if self._draft and self._draft.seconds <= (self.network.seconds if self.network else 0):
            self._draft = None  # The host was stopped before it could delete this one.
        if self._draft and not self.network and not self._draft.seconds_left:
            self.network, self._draft = self._draft, None

    def _read(self, content: bytes | None) -> Network | None:
        with contextlib.suppress(RatzError):  # It is learnt again.
            return network_from_bytes(content, self.name) if content else None
        return None

    def step(self) -> tuple[bytes | None, bytes | None]:
        if self.network and self._draft and not self._draft.seconds_left:
            return self._examine(self._draft, self.network), None
        lesson = self._lesson = self._lesson or self._begin()
        lesson.step()
        saved = (
            self._draft.seconds_left if self._draft else first_seconds() * (_FURTHER if self.network else 1)
        )
        if lesson.seconds_left > max(0.0, saved - _BETWEEN_SAVES * first_seconds()):
            return None, None
        self._draft = draft = lesson.network()
        if not draft.seconds_left:
            self._lesson = None
            if not self.network:
                self.network, self._draft = draft, None
                return draft.to_bytes(), None
        return None, draft.to_bytes()

    def rest(self) -> None:
        self._lesson = self._exam = None

    def _begin(self) -> Lesson:
        if not self.network:
            return first_lesson(self._board, self._players, self._draft)
        length = _FURTHER * first_seconds()
        start = self._draft or dataclasses.replace(self.network, seconds_left=length)
        return Lesson(self._board, self._players, start, length, CAREFUL_RATE)

    def _examine(self, candidate: Network, holder: Network) -> bytes | None:
        exam = self._exam = self._exam or Exam(
            rules_for("ratzzia", self._players, self._board), candidate, holder
        )
        until = exam.seconds + _STEP_SECONDS
        while exam.seconds < until:
            exam.step()
            if exam.has_had(_EXAM * first_seconds()):
                self.network = (
                    candidate if exam.is_passed else dataclasses.replace(holder, seconds=candidate.seconds)
                )
                self._draft = self._exam = None
                return self.network.to_bytes()
        return None
