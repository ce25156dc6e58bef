"""The four levels. All use one network and one search; they differ in how hard and how well they look."""

import random
from abc import ABC, abstractmethod

from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.lookahead import lookahead_for
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import QUICK, THOROUGH, Searcher
from ratz.core.engine import rules_of, setup_of, state_of, word_of
from ratz.core.game import Game
from ratz.core.rules import Block, Rules
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.turn_end import PATIENT_ROUNDS

_SEAT = 255  # The part of a move that names a seat.


class PlanningPlayer(ABC):
    """Keeps to a plan for as long as the game does, and searches again when it doesn't."""

    def __init__(self, seed: int, network: Network | None = None) -> None:
        self._random = random.Random(seed)
        self._network = network
        self._searching: tuple[Rules, Searcher] | None = None
        self._plan: list[int] = []
        self._expected = b""

    def choose(self, game: Game) -> str:
        state = state_of(game)
        if self._searching is None or self._searching[0] is not rules_of(game):
            network = self._network or network_for(game.board, game.players)
            self._searching = rules_of(game), Searcher(setup_of(game), network)
            self._plan = []
        searcher = self._searching[1]
        if not self._plan or state.tobytes() != self._expected:
            self._plan = self._think(searcher, state)
        move, *self._plan = self._plan
        if self._plan:
            self._expected = searcher.after(state, move).tobytes()
        return word_of(game, move)

    @abstractmethod
    def _think(self, searcher: Searcher, state: Block) -> list[int]:
        """The codes of the next moves."""

    def _seed(self) -> int:
        return self._random.getrandbits(62)


class Hard(PlanningPlayer):
    """The quick search that learning uses. It takes small differences between plans for none."""

    effort = QUICK._replace(noise=0.1)
    forgets_to_reroll = 0.0

    def _think(self, searcher: Searcher, state: Block) -> list[int]:
        if state["phase"][0] == z.STARTING:
            return searcher.think(state).moves
        if self._random.random() < self.forgets_to_reroll:
            state = searcher.without_reroll(state)
        return searcher.think(state, self.effort, self._seed()).moves


class Medium(Hard):
    effort = QUICK._replace(noise=0.25)
    forgets_to_reroll = 0.25


class Easy(Hard):
    """Misjudges plans, often forgets its reroll, calls no cat, and spares whoever is last."""

    effort = QUICK._replace(noise=0.6, hunts=False)
    forgets_to_reroll = 0.5

    def _think(self, searcher: Searcher, state: Block) -> list[int]:
        if state["phase"][0] not in (z.TAKING, z.STEALING, z.PASSING):
            return super()._think(searcher, state)
        others = [seat for seat in range(searcher.players) if seat != state["active"][0]]
        others.sort(key=lambda seat: (state["scores"][0, seat], state["food"][0, seat]))

        def left_to_the_last(move: int) -> list[int]:
            after = searcher.after(state, move)[0]
            return [int(after["food"][seat] + after["candy"][seat]) for seat in others]

        moves = searcher.legal_moves(state)
        if state["phase"][0] == z.PASSING:
            return [max(moves, key=left_to_the_last)]
        return [max(moves, key=lambda move: others.index(move & _SEAT))]


class Expert(PlanningPlayer):
    """Follows the coach's hints, but for a stand-off: those go by the position alone, and can't see one."""

    def _think(self, searcher: Searcher, state: Block) -> list[int]:
        if state["quiet"][0] > PATIENT_ROUNDS * searcher.players:
            return searcher.think(state, THOROUGH).moves
        return lookahead_for(searcher.setup, searcher.network).value(state).moves


PLAYERS: dict[str, type[PlanningPlayer]] = {"easy": Easy, "medium": Medium, "hard": Hard, "expert": Expert}


def player(level: str, seed: int, network: Network | None = None) -> PlanningPlayer:
    """A player that uses `network`, or else the best one there is for each game's board."""
    return PLAYERS[level](seed, network)
