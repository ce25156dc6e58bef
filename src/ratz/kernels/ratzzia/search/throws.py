"""The table of throws: each seat's chance to win for every multiset of the mover's unplaced dice.

Each plan is filed under the dice that it needs, and a whole throw is worth the best plan among its parts.
Expectations over whole throws then give every reroll and the roll.
"""

from ratz.kernels.runtime.codes import count_face
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.lanes import load, store

_MULTISETS_A_POSITION = 32  # They take as long as the network does for one.


@kernel
def number_of(lattice: Struct, faces: int) -> int:
    """The multiset's place in the lattice."""
    number = 0
    for face in range(1, 7):
        for _ in range(count_face(faces, face)):
            number = lattice.plus[face, number]
    return number


@kernel
def _is_free(memory: Struct, number: int, face: int) -> bool:
    """Whether one more die of this face, beside this multiset, would escape the cat's due."""
    return bool(
        face != memory.throws.due or count_face(memory.lattice.faces[number], face) >= memory.throws.owed
    )


@kernel
def _offer_upward(memory: Struct, table: Struct) -> None:
    """Give each multiset the mover's best among its parts that hold all of the cat's due."""
    lattice, seat = memory.lattice, memory.throws.seat
    for face in range(1, 7):
        for number in range(lattice.smaller[memory.throws.dice]):
            if _is_free(memory, number, face):
                above = lattice.plus[face, number]
                better = number if table[number, seat] > table[above, seat] else above
                store(table, above, load(table, better))


@kernel
def take_expectations(memory: Struct) -> None:
    """From the plans filed in `kept`, fill the rest of it and `first`."""
    throws, lattice = memory.throws, memory.lattice
    memory.work += lattice.smaller[throws.dice + 1] // _MULTISETS_A_POSITION
    _offer_upward(memory, throws.kept)
    _average_down(lattice, throws.kept, throws.dice)
    for number in range(lattice.smaller[throws.dice + 1]):
        store(throws.first, number, load(throws.kept, number))
    _offer_upward(memory, throws.first)
    _average_down(lattice, throws.first, throws.dice)


@kernel
def _average_down(lattice: Struct, table: Struct, dice: int) -> None:
    """From the values of whole throws, those of each part with the other dice still to fall."""
    for number in range(lattice.smaller[dice] - 1, -1, -1):
        chances = load(table, lattice.plus[1, number])
        for face in range(2, 7):
            chances += load(table, lattice.plus[face, number])
        store(table, number, chances * (1 / 6))
