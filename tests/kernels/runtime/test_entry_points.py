import numpy as np
import pytest

from ratz.kernels.runtime.compiler import Array, entry_point, kernel


@entry_point(Array(np.int32), int, returns=int)
def pick(numbers, index):
    return numbers[index]


@kernel
def head(numbers):
    return pick(numbers, 0)


@entry_point(Array(np.int32), returns=int)
def first(numbers):
    return head(numbers)


def test_python_cannot_call_a_kernel_that_is_no_entry_point():
    with pytest.raises(TypeError, match="not declared with entry_point"):
        head(np.zeros(1, np.int32))


def test_an_entry_point_has_one_version_for_python_and_for_kernels():
    numbers = np.array([5, 7], np.int32)
    assert (first(numbers), pick(numbers, 1), pick(numbers, np.int8(1))) == (5, 7, 7)
    assert len(pick.overloads) == 1


def test_an_entry_point_compiles_at_its_first_call():
    @entry_point(np.uint64, returns=bool)
    def is_odd(number):
        return number & np.uint64(1)

    assert not is_odd.overloads
    assert is_odd(3) is True
    assert is_odd(2**64 - 2) is False


@pytest.mark.parametrize(
    "numbers", [np.zeros(4, np.int64), np.zeros((2, 2), np.int32), np.zeros(4, np.int32)[::2]]
)
def test_an_entry_point_refuses_what_it_does_not_declare(numbers):
    with pytest.raises(TypeError, match="No matching definition"):
        pick(numbers, 0)


def test_a_declaration_covers_every_argument():
    with pytest.raises(TypeError, match="takes 2 arguments, but declares 1"):
        entry_point(int)(lambda one, other: one + other)
