"""Every run of dice that one column takes. This is the only place that knows candy dice and the nudge.

Runs that are worth the same form a group, so that the network judges only one of them.
"""

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.effects import apply, place
from ratz.kernels.ratzzia.rules.state import fitting, highest_pair
from ratz.kernels.ratzzia.search.needs import CANDY, DIE, NUDGE, amount, is_within, of_face
from ratz.kernels.runtime.codes import count_face, make_move, one_die
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record

NO_RUN = -1
# A run's die is one byte: the face that it shows, and above that where it comes from.
_ROLLED, _SPARE, _CANDY, _TURNED_UP, _TURNED_DOWN = range(5)
_SOURCE_SHIFT = 3
_MOST_CHILDREN = 24


@kernel
def list_runs(setup: Struct, runs: Struct, state: Struct, column: int, supply: int, exact: bool) -> None:
    """Fill `runs`, shortest first. Unless `exact`, a Safeguard's runs differ by their top pair only."""
    empty = runs.runs[0]
    copy_record(empty.state, state)
    empty.need = empty.length = runs.group_count = 0
    runs.count, index = 1, 0
    while index < runs.count and runs.count + _MOST_CHILDREN <= len(runs.runs):
        parent = runs.runs[index]
        index += 1
        space = parent.state.filled[column]
        if parent.length and not space:
            continue  # The cat has hunted.
        is_blind = parent.state.wants[column] == z.ANY and not _face_matters(setup, column, space)
        for face in range(1, 2 if is_blind else 7):
            if fitting(parent.state, face) >> column & 1:
                for source in range(_TURNED_DOWN + 1):
                    need = _need_of(face, source, is_blind)
                    if need and is_within(parent.need + need, supply):
                        _add_run(setup, runs, parent, column, face | source << _SOURCE_SHIFT, need, exact)


@kernel
def _face_matters(setup: Struct, column: int, space: int) -> bool:
    is_top = space + 1 == setup.height[column]
    goes_on = setup.power[column] == z.ANNIE if is_top else setup.asks[column, space + 1] == z.SAME
    return bool(goes_on or setup.power[column] == z.SAFEGUARD)


@kernel
def _need_of(face: int, source: int, is_blind: bool) -> int:
    """What one die takes, or 0 if it can't come from this source."""
    if source == _CANDY:
        return CANDY
    if is_blind or source == _SPARE:
        return DIE * (is_blind and source == _SPARE)
    rolled = _as_rolled(face, source)
    return DIE + of_face(rolled) + NUDGE * (rolled != face) if 1 <= rolled <= 6 else 0


@kernel
def _as_rolled(face: int, source: int) -> int:
    return face - int(source == _TURNED_UP) + int(source == _TURNED_DOWN)


@kernel
def _add_run(
    setup: Struct, runs: Struct, parent: Struct, column: int, die: int, need: int, exact: bool
) -> None:
    run = runs.runs[runs.count]
    copy_record(run, parent)
    _lay(setup, run.state, column, die)
    run.dice[run.length] = die
    run.length += 1
    run.need += need
    key = _group_key(setup, run, column, exact)
    group = runs.group_count - 1
    while group >= 0 and runs.keys[group] != key and runs.runs[runs.latest[group]].length == run.length:
        group -= 1
    run.other = NO_RUN
    if group >= 0 and runs.keys[group] == key:
        other = run.other = runs.latest[group]
        while other != NO_RUN:
            if is_within(runs.runs[other].need, run.need):
                return
            other = runs.runs[other].other
    else:
        group = runs.group_count
        runs.group_count += 1
    runs.keys[group], runs.latest[group] = key, runs.count
    runs.count += 1


@kernel
def _group_key(setup: Struct, run: Struct, column: int, exact: bool) -> int:
    state = run.state
    faces = state.wants[column]
    if setup.power[column] == z.SAFEGUARD and state.wants[column] == z.FULL:
        faces = highest_pair(setup, state, column)
    elif setup.power[column] == z.ANNIE and state.wants[column] == z.FULL:
        faces = state.cells[column, setup.height[column] - 1]  # The die that she moves.
    elif setup.power[column] == z.SAFEGUARD:
        for index in range(0 if exact else run.length - 1, run.length):
            faces = faces << 3 | run.dice[index] & z.FACE_MASK
    return int(((faces << 4 | run.length) << 3 | amount(run.need, CANDY)) << 1 | amount(run.need, NUDGE))


@kernel
def lay_run(setup: Struct, state: Struct, column: int, run: Struct) -> None:
    """Play a run's dice, whatever the state holds as rolled."""
    for index in range(run.length):
        _lay(setup, state, column, run.dice[index])


@kernel
def _lay(setup: Struct, state: Struct, column: int, die: int) -> None:
    face, source = die & z.FACE_MASK, die >> _SOURCE_SHIFT
    if source >= _TURNED_UP:
        apply(setup, state, make_move(z.NUDGE, _as_rolled(face, source), face), None)
    place(setup, state, face, column, source == _CANDY, None)


@kernel
def write_moves(line: Struct, step: Struct, spares: int) -> int:
    """Add a run to a line of moves. Gives what is left of `spares`, the multiset that no space asks for."""
    for index in range(step.length):
        face, source = step.dice[index] & z.FACE_MASK, step.dice[index] >> _SOURCE_SHIFT
        if source == _SPARE:
            while not count_face(spares, face):
                face += 1
            spares -= one_die(face)
        elif source >= _TURNED_UP:
            line.moves[line.length] = make_move(z.NUDGE, _as_rolled(face, source), face)
            line.length += 1
        line.moves[line.length] = make_move(z.CANDY if source == _CANDY else z.PLACE, face, step.column)
        line.length += 1
    return spares
