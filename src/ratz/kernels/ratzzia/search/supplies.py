"""The two questions put to the generator of plans: the dice as they lie, and every throw at once."""

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.effects import place
from ratz.kernels.ratzzia.rules.moves import may_end, may_nudge
from ratz.kernels.ratzzia.rules.state import fitting
from ratz.kernels.ratzzia.search.filing import file_plan, file_under
from ratz.kernels.ratzzia.search.needs import CANDY, DIE, NUDGE, from_multiset, of_face
from ratz.kernels.ratzzia.search.plans import list_plans
from ratz.kernels.ratzzia.search.throws import take_expectations
from ratz.kernels.runtime.codes import count_dice, one_die
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.lanes import store

_NO_PLAN = -1
_MOST_CANDY = 2  # In a table of throws.


@kernel
def choose_plan(setup: Struct, net: Struct, memory: Struct, state: Struct) -> None:
    """Fill `memory.finalists` with the best plans, and `memory.choice` with the best of all."""
    plans, effort = memory.plans, memory.effort
    plans.lying, plans.faces, plans.began, plans.judged = True, state.rolled, memory.work, effort.judged
    plans.patience, plans.margin = effort.patience, effort.patience + effort.optimism
    memory.finalists.count, memory.best_chances[state.active] = 0, -1
    supply = from_multiset(state.rolled) + DIE * count_dice(state.rolled) + CANDY * state.candy[state.active]
    list_plans(setup, net, memory, state, supply + NUDGE * may_nudge(setup, state))
    if may_end(state):
        plans.ends[0].is_filed = False
        file_plan(setup, memory, plans.ends[0], 0)
    copy_record(memory.choice, memory.finalists.lines[0])


@kernel
def value_throws(setup: Struct, net: Struct, memory: Struct, state: Struct) -> None:
    """Make the table for the mover's unplaced dice, whether they lie or are being thrown."""
    throws, plans, opening = memory.throws, memory.plans, memory.opening
    throws.thrown, throws.seat, throws.dice = (
        state.rolled,
        state.active,
        count_dice(state.rolled) + state.rolling,
    )
    throws.due, throws.owed = state.wants[z.CAT], setup.height[z.CAT] - state.filled[z.CAT]
    for number in range(memory.lattice.smaller[throws.dice + 1]):
        store(throws.kept, number, _NO_PLAN)
    plans.lying, plans.faces, plans.began, plans.judged = False, 0, memory.work, memory.effort.judged
    plans.patience, plans.margin = 0, memory.effort.optimism
    tools = CANDY * min(state.candy[state.active], _MOST_CANDY) + NUDGE * may_nudge(setup, state)
    copy_record(opening, state)
    for taken in range(1 if throws.due == z.ANY else 1 + min(throws.owed, throws.dice)):
        if taken:  # By the cat.
            place(setup, opening, throws.due, z.CAT, False, None)
            plans.faces += one_die(throws.due)
        supply = DIE
        for face in range(1, 7):
            supply += of_face(face) * (face != throws.due or taken == throws.owed)
        list_plans(setup, net, memory, opening, supply * (throws.dice - taken) + tools)
        if opening.has_placed:
            plans.ends[0].hunts = taken == throws.owed
            file_under(memory, plans.ends[0], plans.faces)
        else:
            _file_throws_that_fit_nowhere(memory, opening)
    take_expectations(memory)


@kernel
def _file_throws_that_fit_nowhere(memory: Struct, state: Struct) -> None:
    lattice, binding = memory.lattice, 0
    for face in range(1, 7):
        binding |= 15 * one_die(face) * (fitting(state, face) > 0)
    for number in range(lattice.smaller[memory.throws.dice], lattice.smaller[memory.throws.dice + 1]):
        if not lattice.faces[number] & binding:
            file_under(memory, memory.plans.ends[0], lattice.faces[number])
