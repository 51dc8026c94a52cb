"""Sets of cells, edges and walls, each held in one integer."""

from collections.abc import Iterable, Iterator

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def members(mask: int) -> Iterator[int]:
    """The numbers in a set, from the lowest up."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def flags(mask: int) -> bytes:
    """A set as one byte for each bit. With `itertools.compress`, it lists a large set quickly."""
    return bin(mask).encode()[:1:-1].translate(_AS_FLAGS)
