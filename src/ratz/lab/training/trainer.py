"""Training Ratzzia's bots further than their first lesson: where a run starts, and what it stores."""

import contextlib
import dataclasses
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.lesson import BOLD_RATE, CAREFUL_RATE, LAST_RATE, first_seconds
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.self_play import SelfPlay
from ratz.bots.ratzzia.weight_files import file_name, first_sound, own_folder, trained_network
from ratz.core.errors import RatzError
from ratz.core.rules import Rules
from ratz.core.text import printable
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board
from ratz.kernels.ratzzia.search.workspace import UNITS
from ratz.lab.progress import Progress
from ratz.lab.training.rules_of_thumb import rules_of_thumb
from ratz.lab.training.units import with_idle_units_reset, with_units

_SECONDS_BETWEEN_SAVES = 5
_EXAM_SHARE, _LONGEST_EXAM = 0.1, 60.0


@dataclass(frozen=True)
class Trained:
    """The outcome for one player count. `share` is what the new weights won against those before, if any."""

    players: int
    games: int
    seconds: float
    file: Path
    share: float | None
    is_kept: bool

    def to_text(self) -> str:
        text = f"{self.players} players: {self.games:,} games in {self.seconds:,.0f} s so far."
        if self.share is not None:
            text += f" The new weights won {self.share:.1%} against the old (even: {1 / self.players:.0%})."
        return text + (
            f" They are in {printable(str(self.file))}." if self.is_kept else " The old ones stay."
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "games": self.games,
            "seconds": round(self.seconds, 1),
            "file": str(self.file),
            "share": self.share,
            "kept": self.is_kept,
        }


def train_network(
    board: Board,
    players: int,
    seconds: float,
    *,
    tell: Progress = lambda fraction, text: None,
    folder: Path | None = None,
    fresh: bool = False,
    units: int = UNITS,
    seed: int = 0,
) -> Trained:
    """Train by self-play, and keep the result if it plays at least as well as the weights before it.

    A run that is cut short leaves a draft, from which the next one goes on.
    """
    rules, path = rules_for("ratzzia", players, board).for_new_game(), weights_path(board, players, folder)
    with _alone_with(path):
        stored = _read(path)
        # Weights in the bots' own folder also take the place of shipped and learnt ones.
        holder = stored or (None if folder else network_for(board, players))
        if fresh:
            start = rules_of_thumb(rules.setup)
        else:
            start = draft_for(board, players, folder) or holder or network_for(board, players)
        rate = BOLD_RATE if start.units != units else CAREFUL_RATE
        start = with_units(with_idle_units_reset(start, rules), rules, units, seed)
        network = _learn(rules, start, seconds, rate, seed, _draft_path(path), tell)
        exam = _examine(rules, network, holder, seconds, tell) if holder else None
        is_kept = exam is None or exam.is_passed
        if is_kept:
            network.save(path)
        elif holder and not (stored or trained_network(board, players)):
            holder.save(path)  # The first lesson has held its own, and leaves the cache for good.
        _draft_path(path).unlink(missing_ok=True)
    return Trained(players, network.games, network.seconds, path, exam.share if exam else None, is_kept)


def _learn(
    rules: Rules, start: Network, seconds: float, rate: float, seed: int, draft: Path, tell: Progress
) -> Network:
    play = SelfPlay(rules, start, seed)
    while not play.error:  # Until each kernel has run, so that compiling takes none of the time.
        play.advance(rate)
    began = time.monotonic()

    def save() -> Network:
        spent = time.monotonic() - began
        network = dataclasses.replace(
            play.network().as_stored(),
            games=start.games + play.games,
            seconds=start.seconds + spent,
            seconds_left=max(0.0, seconds - spent),
        )
        network.save(draft)
        return network

    saved = -math.inf
    try:
        while (spent := time.monotonic() - began) < seconds:
            play.advance(rate + (LAST_RATE - rate) * spent / seconds)
            tell(spent / seconds, f"{play.games:,} games, error {100 * math.sqrt(play.error):.1f} points")
            if spent - saved >= _SECONDS_BETWEEN_SAVES:
                saved = spent
                save()
    finally:
        network = save()
    return network


def _examine(rules: Rules, candidate: Network, holder: Network, trained: float, tell: Progress) -> Exam:
    exam, seconds = (
        Exam(rules, candidate, holder),
        min(max(_EXAM_SHARE * trained, 0.6 * first_seconds()), _LONGEST_EXAM),
    )
    while not exam.has_had(seconds):
        exam.step()
        tell(min(1.0, exam.seconds / seconds), "playing the new weights against the old")
    return exam


@contextlib.contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(path.with_name(f".{path.stem}.lock"), timeout=0):
            yield
    except filelock.Timeout:
        raise RatzError(f"another run is training {path.name} just now: wait for it to end") from None


def weights_path(board: Board, players: int, folder: Path | None = None) -> Path:
    return (folder or own_folder()) / file_name(board, players)


def draft_for(board: Board, players: int, folder: Path | None = None) -> Network | None:
    """What a run that was cut short has left."""
    return _read(_draft_path(weights_path(board, players, folder)))


def _draft_path(path: Path) -> Path:
    return path.with_suffix(".draft")


def _read(path: Path) -> Network | None:
    network = first_sound([path] if path.exists() else [])
    if network is None and path.exists():
        raise RatzError(f"{path} can't be read, and is left as it is: move it away to train again")
    return network
