"""What a Ratzzia turn is worth if it ends now, with its powers used well."""

import numpy as np

from ratz.kernels.ratzzia.learning.network import evaluate
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.effects import apply
from ratz.kernels.ratzzia.rules.moves import count_moves, move_at
from ratz.kernels.runtime.codes import KIND_SHIFT
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.random import below, random_bits

END_MOVE = z.END << KIND_SHIFT
_NOISE_STEPS = 1 << 16
PATIENT_ROUNDS, _HURRY_A_ROUND = 10, 0.2


@kernel
def asks_for_choice(state: Struct) -> bool:
    return bool(z.MOVING_ANNIE <= state.phase <= z.PASSING)


@kernel
def judge(setup: Struct, net: Struct, memory: Struct, state: Struct, move: int) -> np.float32:
    """The mover's log-odds after `move`, which ends the turn or uses a power. Sets `memory.chances`.

    Each later power is chosen in turn, as if those after it took their first option.
    """
    seat = state.active
    copy_record(memory.settling, state)
    apply(setup, memory.settling, move, None)
    while asks_for_choice(memory.settling):
        best, best_score = 0, np.float32(-np.inf)
        count = count_moves(setup, memory.settling)
        for index in range(count if count > 1 else 0):
            copy_record(memory.trial, memory.settling)
            option = index
            while asks_for_choice(memory.trial):
                apply(setup, memory.trial, move_at(setup, memory.trial, option), None)
                option = 0
            score = evaluate(setup, net, memory, memory.trial, seat)
            if score > best_score:
                best, best_score = index, score
        apply(setup, memory.settling, move_at(setup, memory.settling, best), None)
    return evaluate(setup, net, memory, memory.settling, seat)


@kernel
def note_if_best(setup: Struct, memory: Struct, line: Struct, seat: int) -> None:
    """Remember the line's chances if they are the best so far for this seat."""
    if line.chances[seat] > memory.best_chances[seat]:
        for other in range(setup.players):
            memory.best_chances[other] = line.chances[other]


@kernel
def misjudgement(memory: Struct) -> np.float32:
    """An error to add to a score: it makes the weaker levels, and makes training explore."""
    step = below(random_bits(memory.seed, memory.work), _NOISE_STEPS)
    return np.float32(memory.effort.noise * (2 * step / _NOISE_STEPS - 1))


@kernel
def hurry(setup: Struct, state: Struct) -> np.float32:
    """What food in the sack adds to a score in a stand-off. It grows until somebody takes the risk."""
    return np.float32(_HURRY_A_ROUND * max(0, state.quiet / setup.players - PATIENT_ROUNDS))
