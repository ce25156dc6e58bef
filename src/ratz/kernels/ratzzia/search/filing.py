"""Where a plan goes: among the finalists for the dice as they lie, or into the table of throws."""

import numpy as np

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.needs import to_multiset
from ratz.kernels.ratzzia.search.runs import write_moves
from ratz.kernels.ratzzia.search.throws import number_of
from ratz.kernels.ratzzia.search.turn_end import END_MOVE, hurry, misjudgement, note_if_best
from ratz.kernels.ratzzia.search.workspace import FILLS_LANE, NEEDS_LANE
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.lanes import load, store

NO_STEP = -1
_UNWANTED = np.float32(10)
_SAME_SCORE = 1e-4


@kernel
def file_plan(setup: Struct, memory: Struct, end: Struct, step: int) -> None:
    plans = memory.plans
    if not plans.lying:
        file_under(memory, end, to_multiset(plans.needs[step]) + plans.faces)
    elif not end.is_filed:
        end.is_filed = True
        _offer_finalist(setup, memory, end, step)


@kernel
def file_under(memory: Struct, end: Struct, faces: int) -> None:
    throws, number = memory.throws, number_of(memory.lattice, faces)
    if end.chances[0, throws.seat] > throws.kept[number, throws.seat]:
        store(throws.kept, number, load(end.chances, 0))
        throws.kept[number, FILLS_LANE] = end.state.wanting[z.FULL] | (1 << z.CAT if end.hunts else 0)
        throws.kept[number, NEEDS_LANE] = faces


@kernel
def _offer_finalist(setup: Struct, memory: Struct, end: Struct, step: int) -> None:
    """The finalists are kept best first. Plans that score alike end alike, so only the first counts."""
    finalists, line = memory.finalists, memory.choice
    for seat in range(setup.players):
        line.chances[seat] = end.chances[0, seat]
    note_if_best(setup, memory, line, end.state.active)
    line.score, line.sacks = end.score + misjudgement(memory) + hurry(setup, end.state) * end.sacks, end.sacks
    if end.hunts and not memory.effort.hunts:
        line.score -= _UNWANTED
    rank = 0
    while rank < finalists.count and finalists.lines[rank].score > line.score - _SAME_SCORE:
        if finalists.lines[rank].score < line.score + _SAME_SCORE:
            return
        rank += 1
    if rank < memory.effort.finalists:
        _write_line(memory.plans, line, step)
        for lower in range(finalists.count, rank, -1):
            copy_record(finalists.lines[lower], finalists.lines[lower - 1])
        copy_record(finalists.lines[rank], line)
        finalists.count = min(finalists.count + 1, memory.effort.finalists)


@kernel
def _write_line(plans: Struct, line: Struct, step: int) -> None:
    spares, depth = plans.faces - to_multiset(plans.needs[step]), 0
    while step != NO_STEP:
        plans.path[depth], step = step, plans.steps[step].parent
        depth += 1
    line.length = 0
    for index in range(depth - 1, -1, -1):
        spares = write_moves(line, plans.steps[plans.path[index]], spares)
    line.moves[line.length] = END_MOVE
    line.length += 1
