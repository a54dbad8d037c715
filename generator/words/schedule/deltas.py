"""Delta encoding of a sequence, so that a lock repeats nothing that an edit has left alone.

A delta is a list. Each item is a range of the old sequence to copy, as `[start, stop]`, or else a
member of the new one.
"""

from collections.abc import Callable, Hashable, Iterable
from itertools import compress, count
from operator import ne
from typing import TypeVar

_Member = TypeVar("_Member", bound=Hashable)


def encode_delta(
    old: tuple[_Member, ...], new: tuple[_Member, ...], encode: Callable[[_Member], object]
) -> list[object]:
    """Return the delta from one sequence to another. `encode` must not return a list."""
    positions = dict(zip(old, count()))
    delta: list[object] = []
    index = 0
    while index < len(new):
        start = positions.get(new[index])
        if start is None or old[start : start + 2] != new[index : index + 2]:
            delta.append(encode(new[index]))
            index += 1
        else:
            length = _common_length(old[start:], new[index:])
            delta.append([start, start + length])
            index += length
    return delta


def decode_delta(
    old: tuple[_Member, ...], delta: Iterable[object], decode: Callable[[object], _Member]
) -> tuple[_Member, ...]:
    """Return the sequence that a delta makes of the old one, or raise ValueError."""
    new: list[_Member] = []
    for item in delta:
        match item:
            case [int(start), int(stop)]:
                if not 0 <= start < stop <= len(old):
                    raise ValueError(f"the range {item} does not fit the calendar before it")
                new += old[start:stop]
            case _:
                new.append(decode(item))
    return tuple(new)


def _common_length(first: tuple[Hashable, ...], second: tuple[Hashable, ...]) -> int:
    """Return the length of the longest prefix that two sequences share."""
    differences = compress(count(), map(ne, first, second))
    return next(differences, min(len(first), len(second)))
