"""The value of a position and the moves that keep it, for the chart, hints, reviews and `expert` alike.

The network gives each way to end the turn a first look. Those that are close get a second, which is the next
player's turn over all throws. A position is then worth exactly what the position after its best move is, so
only a throw or another move can change the chances.
"""

import functools
from typing import NamedTuple

import numpy as np

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.outcomes import Outcomes, shifted
from ratz.bots.ratzzia.searcher import QUICK, THOROUGH, Chances, Effort, Line, Searcher, Throws, thawed
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT, unpack_faces

ROLL, END = z.ROLL << KIND_SHIFT, z.END << KIND_SHIFT
# Chances that are nearer than this differ by rounding, which depends on the order of the search.
SAME = 1e-6
_LIKELY = 0.08  # A rarer outcome of a reroll gets no second look.
_OFTEN = 0.25
_MANY_DICE = 11


class Strength(NamedTuple):
    """How much gets a second look."""

    plans: int  # Plans for the dice as they lie.
    rerolls: int
    outcomes: int  # Plans that one reroll may lead to.
    margin: float  # How far behind the best a choice may be, in an even game.
    work: int  # The positions after which no further look begins.
    effort: Effort


def strength_for(setup: Block) -> Strength:
    """With fewer players a look tells more, so more of them pay. With many dice each costs too much."""
    if setup["dice"][0] + setup["candy_dice"][0] > _MANY_DICE:
        return Strength(1, 1, 1, 0.03, 10_000, QUICK)
    plans, rerolls, outcomes = {2: (5, 3, 3), 3: (3, 3, 3)}.get(int(setup["players"][0]), (2, 2, 2))
    return Strength(plans, rerolls, outcomes, 0.03, 40_000, THOROUGH)


class Value(NamedTuple):
    """The best moves up to a throw or the end of the turn, and each seat's chance.

    `work` is what finding the first move took. It counts even when the answer was remembered, so that
    remembering changes no choice.
    """

    moves: list[int]
    chances: Chances
    work: int = 0


class Lookahead(NamedTuple):
    """For one board and network. Equal ones share what they have worked out."""

    setup: bytes
    network: Network
    strength: Strength

    def searcher(self) -> Searcher:
        return Searcher(np.frombuffer(bytearray(self.setup), z.SETUP), self.network, self.strength.effort)

    def value(self, state: Block) -> Value:
        return _value(self, _key(state))

    def value_of(self, state: Block, move: int) -> Value:
        """The best way on that starts with this move."""
        after = self.searcher().after(state, move)
        rest = self.value(after)
        goes_on = after["phase"][0] not in (z.STARTING, z.THROWING, z.OVER)
        return Value([move, *rest.moves] if goes_on else [move], rest.chances, rest.work)

    def throws(self, state: Block) -> Throws:
        """The table for the mover's unplaced dice, however many of them lie."""
        state = thawed(state.tobytes())
        state["rolling"] += len(unpack_faces(int(state["rolled"][0])))
        state["rolled"], state["phase"], state["may_reroll"] = 0, z.THROWING, False
        return _throws(self, _key(state))

    def is_close(self, chance: float, best: float) -> bool:
        """A choice matters most in an even game, and hardly at all in a settled one."""
        return best < 1 and chance >= best - self.strength.margin * max(4 * best * (1 - best), SAME)

    def close_plans(self, searcher: Searcher, state: Block) -> list[Line]:
        """The ways to end the turn without a throw that deserve a second look, best first."""
        seat = state["active"][0]
        if state["phase"][0] == z.PLACING:
            lines = searcher.best_plans(state, self.strength.effort._replace(finalists=self.strength.plans))
        else:
            lines = [searcher.finish(state, [move]) for move in searcher.legal_moves(state)]
            lines.sort(key=lambda line: -round(line.chances[seat] / SAME))
        best, *others = lines[: self.strength.plans]
        close = [line for line in others if self.is_close(line.chances[seat], best.chances[seat])]
        return [searcher.finish(state, line.moves) for line in (best, *close)]


def lookahead_for(setup: Block, network: Network) -> Lookahead:
    return Lookahead(setup.tobytes(), network, strength_for(setup))


def _key(state: Block) -> bytes:
    """The position, without the counts of throws and turns that led to it."""
    state = thawed(state.tobytes())
    state["throws"] = state["quiet"] = 0
    return state.tobytes()


@functools.lru_cache(maxsize=4)
def _throws(lookahead: Lookahead, key: bytes) -> Throws:
    return lookahead.searcher().throws(thawed(key), lookahead.strength.effort)


@functools.lru_cache(maxsize=2048)
def _value(lookahead: Lookahead, key: bytes) -> Value:
    state, searcher = thawed(key), lookahead.searcher()
    phase, may_reroll = state["phase"][0], state["may_reroll"][0]
    if phase == z.OVER:
        return Value([], searcher.appraise(state))
    if phase == z.STARTING:
        return _roll_or_retrieve(lookahead, searcher, state)
    if phase == z.THROWING and may_reroll:
        return Value([], searcher.throws(state, lookahead.strength.effort).first[0].copy(), searcher.work)
    if phase == z.THROWING:
        return _value_reroll(lookahead, searcher, state)
    if may_reroll and state["rolled"][0]:
        return _reroll_or_stay(lookahead, searcher, state)
    return _best_plan(lookahead, searcher, state)


def _roll_or_retrieve(lookahead: Lookahead, searcher: Searcher, state: Block) -> Value:
    """Only one retrieve is followed up, since the next player may retrieve too."""
    seat, moves = state["active"][0], searcher.legal_moves(state)
    if moves == [END] and not (
        state["hand"].any() or (state["present"] & searcher.setup["column_mask"]).any()
    ):
        return Value(moves, searcher.appraise(state))  # The cat row holds every die, for good.
    lines = [searcher.finish(state, [move]) for move in moves if move != ROLL]
    other = max(lines, key=lambda line: round(line.chances[seat] / SAME), default=None)
    if other and ROLL not in moves:
        return lookahead.value_of(state, other.moves[0])
    roll = lookahead.value_of(state, ROLL)
    if other is None or not lookahead.is_close(other.chances[seat], roll.chances[seat]):
        return roll
    retrieve = lookahead.value_of(state, other.moves[0])
    best = retrieve if retrieve.chances[seat] > roll.chances[seat] + SAME else roll
    return best._replace(work=roll.work + retrieve.work)


def _best_plan(lookahead: Lookahead, searcher: Searcher, state: Block) -> Value:
    """Choose the next move only. The position after it may then find a still better way on."""
    seat, plans = state["active"][0], lookahead.close_plans(searcher, state)
    best, best_chance = plans[0], -1.0
    for plan in plans:
        look = lookahead.value(searcher.after(state, *plan.moves))
        if look.chances[seat] > best_chance + SAME:
            best, best_chance = plan, look.chances[seat]
        searcher.work += look.work
        if searcher.work >= lookahead.strength.work:
            break
    return lookahead.value_of(state, best.moves[0])._replace(work=searcher.work)


def _reroll_or_stay(lookahead: Lookahead, searcher: Searcher, state: Block) -> Value:
    seat, rolled = state["active"][0], int(state["rolled"][0])
    table, numbers = lookahead.throws(state).kept[:, seat], multisets()
    rerolls = [move for move in searcher.legal_moves(state) if move >> KIND_SHIFT == z.REROLL]
    first_looks = {move: table[numbers[rolled - (move & DETAIL)]] for move in rerolls}
    rerolls.sort(key=lambda move: -round(first_looks[move] / SAME))
    staying, lying = table[numbers[rolled]], searcher.without_reroll(state)
    top = max(staying, first_looks[rerolls[0]])
    # The table may have overlooked the best plan, so staying is always searched.
    staying = max(staying, searcher.think(lying, lookahead.strength.effort).chances[seat])
    values = [lookahead.value(lying)] if staying >= top or lookahead.is_close(staying, top) else []
    for move in rerolls[: lookahead.strength.rerolls]:
        tired = sum(value.work for value in values) >= 2 * lookahead.strength.work
        if not values or (not tired and lookahead.is_close(first_looks[move], max(staying, top))):
            values.append(lookahead.value_of(state, move))
    best = values[0]
    for value in values:
        if value.chances[seat] > best.chances[seat] + SAME:
            best = value
    return best


def _value_reroll(lookahead: Lookahead, searcher: Searcher, state: Block) -> Value:
    """The likeliest outcomes get a second look, and the others are corrected as those were on average."""
    seat, outcomes = int(state["active"][0]), Outcomes(lookahead.throws(state), state)
    first = outcomes.chances
    # Throws that are worth the same lead to the same plan.
    _, examples, plan_of = np.unique(first[:, seat], return_index=True, return_inverse=True)
    odds = np.bincount(plan_of, outcomes.odds) * (first[examples, seat] < 1)
    looks: dict[int, Chances] = {}
    for plan in np.argsort(-odds.round(9), kind="stable")[: lookahead.strength.outcomes]:
        if not odds[plan] or (looks and (odds[plan] < _LIKELY or searcher.work >= lookahead.strength.work)):
            break
        line = searcher.finish(state, [outcomes.move(examples[plan])])
        look = lookahead.value(searcher.after(state, *line.moves))
        looks[plan], searcher.work = look.chances, searcher.work + look.work
    chances = first.copy()
    if looks:
        weights = odds[list(looks)]
        chances = shifted(
            first, weights @ first[examples[list(looks)]], weights @ np.array([*looks.values()])
        )
    for plan, second in looks.items():
        chances[plan_of == plan] = second

    # Unless the cat takes one, the new dice can be left aside. That matters where they often are.
    kept = thawed(state.tobytes())
    kept["phase"], kept["rolling"] = z.PLACING, 0
    spare = (outcomes.needs <= outcomes.kept).all(axis=1) & (outcomes.taken == 0)
    if (kept["rolled"][0] or kept["has_placed"][0]) and outcomes.odds[spare].sum() >= _OFTEN:
        floor = lookahead.value(kept)
        if kept["has_placed"][0] or any(move >> KIND_SHIFT in (z.PLACE, z.CANDY) for move in floor.moves):
            chances[(outcomes.taken == 0) & (chances[:, seat] < floor.chances[seat])] = floor.chances
        searcher.work += floor.work
    return Value([], outcomes.odds @ chances, searcher.work)
