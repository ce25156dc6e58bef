"""The one generator of plans: the ways to place dice from a supply, which may be every throw at once.

A plan is a run of dice in each of some columns. The network judges each run alone, and runs are then
combined, one column after another. A plan is dropped when one that needs no more does better.

Depth is a setting. A combination's score is first guessed, as the sum of its runs' gains. If that is within
`margin` of being good enough, the network judges it. After half of the work in `judged` only the best plans
grow, and after all of it guesses stand.

Plans that are worth the same share an *end*, and each way to get there from the supply is a *step*.
"""

import math

import numpy as np

from ratz.kernels.ratzzia.learning.network import WON
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.effects import SIDES
from ratz.kernels.ratzzia.rules.state import highest_pair
from ratz.kernels.ratzzia.search.filing import NO_STEP, file_plan
from ratz.kernels.ratzzia.search.needs import CANDY, DIE, FACES, amount, is_within
from ratz.kernels.ratzzia.search.runs import NO_RUN, lay_run, list_runs
from ratz.kernels.ratzzia.search.turn_end import END_MOVE, judge
from ratz.kernels.runtime.compiler import Struct, float_kernel, kernel
from ratz.kernels.runtime.copying import copy_record

_NO_PLAN = np.float32(-1e9)
_SURE = np.float32(15)  # Only a plan that was played out has a chance of 1.
_TINY = 1e-20
# Hunts come first. Then Annie, whose die may fill a later column, and last the Safeguard, which needs food.
_HUNTS, _ANNIE, _OTHERS, _WAITING, _SAFEGUARDS = range(5)
_IF_PROMISING, _TRY, _JUDGE = range(3)
_TRIES_A_POSITION = 12  # They take as long as the network does for one.
_MOST_TRIES = 5000  # In one column. Only a board with many spaces for any die has more.


@kernel
def list_plans(setup: Struct, net: Struct, memory: Struct, state: Struct, supply: int) -> None:
    """File each plan that is worth keeping. The first end is then that of placing nothing."""
    plans = memory.plans
    plans.supply = supply
    plans.near_goal = setup.goal - state.scores[state.active] <= 2 * SIDES
    for column in range(setup.columns):
        if setup.power[column] == z.SAFEGUARD:
            plans.last_column = column
    empty, step = plans.ends[0], plans.steps[0]
    copy_record(empty.state, state)
    _judge(setup, net, memory, empty)
    empty.first, empty.stop, empty.is_whole, empty.hunts = 0, 1, True, False
    step.parent, step.length = NO_STEP, 0
    plans.needs[0], plans.scores[0] = 0, empty.score
    plans.root, plans.end_count, plans.step_count = 0, 1, 1
    if _gap(setup, state, z.CAT) <= _dice_in(supply):
        _add_column(setup, net, memory, z.CAT, _HUNTS)

    openings, steps = plans.end_count, plans.step_count
    for opening in range(openings):
        plans.end_count, plans.step_count = openings, steps
        _begin_at(plans, plans.ends[opening])
        for stage in range(_ANNIE, _SAFEGUARDS + 1):
            for index in range(setup.columns + 1):
                column = index if index < setup.columns else z.CAT
                if _stage_of(setup, column) == stage:
                    _add_column(setup, net, memory, column, stage)


@kernel
def _stage_of(setup: Struct, column: int) -> int:
    if column == z.CAT:
        return _WAITING
    power = setup.power[column]
    return _ANNIE if power == z.ANNIE else _SAFEGUARDS if power == z.SAFEGUARD else _OTHERS


@kernel
def _gap(setup: Struct, state: Struct, column: int) -> int:
    return int(setup.height[column] - state.filled[column])


@kernel
def _dice_in(supply: int) -> int:
    return amount(supply, DIE) + amount(supply, CANDY)


@kernel
def _begin_at(plans: Struct, opening: Struct) -> None:
    """Make a copy of this end the root, so that all the plans that grow from it lie together."""
    plans.root = plans.end_count
    root = plans.ends[plans.root]
    copy_record(root, opening)
    plans.end_count += 1
    root.first = plans.step_count
    for step in range(opening.first, opening.stop):
        copy_record(plans.steps[plans.step_count], plans.steps[step])
        plans.needs[plans.step_count], plans.scores[plans.step_count] = plans.needs[step], root.score
        plans.step_count += 1
    root.stop = plans.step_count


@kernel
def _add_column(setup: Struct, net: Struct, memory: Struct, column: int, stage: int) -> None:
    """Extend the root by each group of runs, and the other plans by those that can add to them."""
    plans, runs = memory.plans, memory.runs
    root, parents = plans.ends[plans.root], plans.end_count
    left, annie = plans.supply - (plans.needs[root.first] & ~FACES), _annie_column(setup)
    both = _gap(setup, root.state, annie) + _gap(setup, root.state, column)
    may_push = stage in (_OTHERS, _SAFEGUARDS) and annie != z.CAT and both - 1 <= _dice_in(left)
    list_runs(setup, runs, root.state, column, left, plans.lying or (may_push and plans.near_goal))
    plans.column, plans.stage, plans.tries = column, stage, 0
    losing = 0  # The lengths at which a run of plain dice has lost ground.
    for group in range(runs.group_count):
        if 2 * (memory.work - plans.began) > plans.judged:
            plans.patience = plans.margin = 0
        run = runs.runs[runs.latest[group]]
        state, is_plain = run.state, run.need < CANDY
        gap, is_guard = _gap(setup, state, column), stage == _SAFEGUARDS
        if (state.filled[column] == 0) != (stage == _HUNTS):
            continue
        if not (is_plain or plans.lying or is_guard) and gap > may_push and losing >> run.length & 1:
            continue
        score = _combine(setup, net, memory, root, group, root.score, _JUDGE)
        losing |= (is_plain and stage != _HUNTS and score < root.score) << run.length
        owes = is_guard and not gap and highest_pair(setup, state, column) > state.food[state.active]
        for index in range(parents - 1, plans.root, -1):
            parent, care = plans.ends[index], _IF_PROMISING
            if score >= WON or plans.tries > _MOST_TRIES:
                break
            # Here a run alone doesn't show what it is worth.
            if may_push and gap == 1 and not _gap(setup, parent.state, annie):
                care = _JUDGE if is_guard else _TRY
            elif owes and parent.state.wanting[z.FULL]:
                care = _JUDGE
            elif plans.near_goal and parent.is_whole and not gap and not is_guard:
                care = _TRY
            if parent.score < WON and (care != _IF_PROMISING or score + plans.margin > root.score):
                _combine(setup, net, memory, parent, group, parent.score + score - root.score, care)
    memory.work += (runs.count + plans.tries) // _TRIES_A_POSITION


@kernel
def _annie_column(setup: Struct) -> int:
    for column in range(setup.columns):
        if setup.power[column] == z.ANNIE:
            return column
    return z.CAT


@kernel
def _combine(
    setup: Struct, net: Struct, memory: Struct, parent: Struct, group: int, guess: np.float32, care: int
) -> np.float32:
    """Try each step to the parent with each run of the group. Gives the new end's score, if it got one."""
    plans, runs = memory.plans, memory.runs
    end, index = plans.ends[plans.end_count], runs.latest[group]
    counts = (plans.needs[parent.first] + runs.runs[index].need) & ~FACES
    if not is_within(counts, plans.supply):
        return _NO_PLAN
    is_alone = parent.first == plans.ends[plans.root].first
    may_grow = _dice_in(counts) < _dice_in(plans.supply) and plans.column != plans.last_column
    patience = plans.margin if plans.stage == _HUNTS else plans.patience
    end.first, end.score, end.is_filed = plans.step_count, _NO_PLAN, False
    while index != NO_RUN:
        run = runs.runs[index]
        index = run.other
        for before in range(parent.first, parent.stop):
            need = plans.needs[before] + run.need
            if not is_within(need, plans.supply):
                continue
            plans.tries += 1
            is_new = end.score == _NO_PLAN
            bound = _best_within(plans, need) if may_grow or (is_new and not care) else _NO_PLAN
            if is_new:
                if care == _IF_PROMISING and guess + plans.margin <= bound:
                    continue
                _reach(setup, plans, end, parent, run)
                if care == _JUDGE or memory.work < plans.began + plans.judged:
                    _judge(setup, net, memory, end)
                else:
                    _guess(setup, end, parent, guess)
            # Near the goal, a column that is otherwise not worth filling may pay for the winning pair.
            is_kept = (plans.near_goal and end.is_whole) or end.score != bound < end.score + patience
            if is_kept or is_alone:
                _write_step(plans, before, run, need, end.score)
                file_plan(setup, memory, end, plans.step_count)
                plans.step_count += is_kept and may_grow and plans.step_count + 1 < len(plans.needs)
    end.stop = plans.step_count
    plans.end_count += end.stop > end.first
    return np.float32(end.score)


@float_kernel
def _best_within(plans: Struct, need: int) -> np.float32:
    best = _NO_PLAN
    for step in range(np.uint32(plans.ends[plans.root].first), np.uint32(plans.step_count)):
        best = max(best, plans.scores[step] if is_within(plans.needs[step], need) else _NO_PLAN)
    return best


@kernel
def _reach(setup: Struct, plans: Struct, end: Struct, parent: Struct, run: Struct) -> None:
    copy_record(end.state, parent.state)
    lay_run(setup, end.state, plans.column, run)
    end.hunts = parent.hunts or plans.stage == _HUNTS
    end.is_whole = parent.is_whole and (plans.stage == _HUNTS or not _gap(setup, end.state, plans.column))


@kernel
def _write_step(plans: Struct, parent: int, run: Struct, need: int, score: np.float32) -> None:
    step = plans.steps[plans.step_count]
    step.parent, step.column, step.length = parent, plans.column, run.length
    for die in range(run.length):
        step.dice[die] = run.dice[die]
    plans.needs[plans.step_count], plans.scores[plans.step_count] = need, score


@kernel
def _judge(setup: Struct, net: Struct, memory: Struct, end: Struct) -> None:
    seat = end.state.active
    end.score = judge(setup, net, memory, end.state, END_MOVE)
    end.sacks = memory.settling.scores[seat] > end.state.scores[seat]
    for other in range(setup.players):
        end.chances[0, other] = memory.chances[other]


@kernel
def _guess(setup: Struct, end: Struct, parent: Struct, score: np.float32) -> None:
    """The rivals share what is left as they do in the parent."""
    seat, rivals = end.state.active, _TINY
    end.score, end.sacks = min(score, _SURE), False
    for other in range(setup.players):
        rivals += parent.chances[0, other] * (other != seat)
    odds = math.exp(end.score)
    for other in range(setup.players):
        end.chances[0, other] = (odds if other == seat else parent.chances[0, other] / rivals) / (1 + odds)
