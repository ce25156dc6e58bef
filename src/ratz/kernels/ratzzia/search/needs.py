"""What a plan takes from the mover's hand, as one whole number. Needs add up, and a supply has the same form.

There is a count for each face, for own dice in all, for candy dice and for nudges. A die whose face doesn't
matter counts only among the own dice.
"""

from ratz.kernels.runtime.codes import count_face, one_die
from ratz.kernels.runtime.compiler import kernel

_BITS = 5  # Four for a count, and one that shows when a subtraction goes below zero.
DIE, CANDY, NUDGE = (1 << _BITS * field for field in (6, 7, 8))
FACES = DIE - 1
_SIGNS = sum(16 << _BITS * field for field in range(9))


@kernel
def of_face(face: int) -> int:
    return 1 << _BITS * (face - 1)


@kernel
def amount(need: int, unit: int) -> int:
    return need // unit & 15


@kernel
def is_within(need: int, supply: int) -> bool:
    return ((supply | _SIGNS) - need) & _SIGNS == _SIGNS


@kernel
def from_multiset(faces: int) -> int:
    need = 0
    for face in range(1, 7):
        need += count_face(faces, face) * of_face(face)
    return need


@kernel
def to_multiset(need: int) -> int:
    faces = 0
    for face in range(1, 7):
        faces += (need >> _BITS * (face - 1) & 15) * one_die(face)
    return faces
