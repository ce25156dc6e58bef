"""What a Ratzzia turn is worth if it ends now, with its powers used well."""

import numpy as np

from ratz.kernels.codes import KIND_SHIFT
from ratz.kernels.compiler import Struct, kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.random import below, random_bits
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.moves import count_moves, move_at
from ratz.kernels.ratzzia.network import evaluate
from ratz.kernels.ratzzia.rules import apply

END_MOVE = z.END << KIND_SHIFT
_NOISE_STEPS = 1 << 16


@kernel
def asks_for_choice(state: Struct) -> bool:
    return bool(z.MOVING_ANNIE <= state.phase <= z.PASSING)


@kernel
def judge(setup: Struct, net: Struct, mind: Struct, state: Struct, move: int) -> np.float32:
    """The mover's log-odds after `move`, which ends the turn or uses a power. Sets `mind.chances`.

    Each later power is chosen in turn, as if those after it took their first option.
    """
    seat = state.active
    copy_record(mind.settling, state)
    apply(setup, mind.settling, move, None)
    while asks_for_choice(mind.settling):
        best, best_score = 0, np.float32(-np.inf)
        count = count_moves(setup, mind.settling)
        for index in range(count if count > 1 else 0):
            copy_record(mind.trial, mind.settling)
            option = index
            while asks_for_choice(mind.trial):
                apply(setup, mind.trial, move_at(setup, mind.trial, option), None)
                option = 0
            score = evaluate(setup, net, mind, mind.trial, seat)
            if score > best_score:
                best, best_score = index, score
        apply(setup, mind.settling, move_at(setup, mind.settling, best), None)
    return evaluate(setup, net, mind, mind.settling, seat)


@kernel
def note_if_best(setup: Struct, mind: Struct, seat: int) -> None:
    """Remember the latest chances if they are the best so far for this seat."""
    if mind.chances[seat] > mind.best_chances[seat]:
        for other in range(setup.players):
            mind.best_chances[other] = mind.chances[other]


@kernel
def misjudgement(mind: Struct) -> np.float32:
    """An error to add to a score: it makes the weaker levels, and makes training explore."""
    step = below(random_bits(mind.seed, mind.work), _NOISE_STEPS)
    return np.float32(mind.effort.noise * (2 * step / _NOISE_STEPS - 1))
