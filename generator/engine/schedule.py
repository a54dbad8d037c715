"""Which word belongs to which date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

_MASK = 0xFFFFFFFF


@dataclass(frozen=True)
class Edit:
    """A word joins or leaves the answers, from the date `start` on."""

    start: date
    action: Literal["add", "remove"]
    word: str


@dataclass(frozen=True)
class Cycle:
    """One pass through the answers. `start` counts days from the first day."""

    start: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Schedule:
    """The answers that a list began with, and its edits in the order they were made.

    Edits are applied in that order, not by date. Each one then changes the schedule as it was when
    the edit was made, and moves as few days as possible. An edit must not be dated before an
    earlier edit of the same word.
    """

    list_id: str
    seed: str
    first_day: date
    initial: frozenset[str]
    edits: tuple[Edit, ...] = ()

    @cached_property
    def answers(self) -> frozenset[str]:
        """The answers after all edits have taken effect."""
        words = set(self.initial)
        for edit in self.edits:
            (words.add if edit.action == "add" else words.discard)(edit.word)
        return frozenset(words)

    @cached_property
    def every_word(self) -> frozenset[str]:
        """Every word that is, was or will be an answer."""
        return self.initial | {edit.word for edit in self.edits}

    def word_on(self, day: date) -> str:
        """Return the word of a date. Earlier dates than the first day count back from the end.

        So the day before the first day has the last word of the original, unedited order.
        """
        index = (day - self.first_day).days
        if index < 0:
            return self._first_order[index % len(self._first_order)]
        cycle = self.cycle_on(day)
        return cycle.words[index - cycle.start]

    def cycle_on(self, day: date) -> Cycle:
        """Return the cycle that a date falls in. The date must not be before the first day."""
        index = (day - self.first_day).days
        cycle = next(cycle for cycle in reversed(self.cycles) if cycle.start <= index)
        return Cycle(index - (index - cycle.start) % len(cycle.words), cycle.words)

    @cached_property
    def cycles(self) -> tuple[Cycle, ...]:
        """Every cycle up to the first one that no edit affects. That last cycle repeats for ever.

        Raises ValueError if the edits leave a day without a word.
        """
        return tuple(self._cycles())

    @cached_property
    def _first_order(self) -> tuple[str, ...]:
        prefix = f"{self.seed}:{self.list_id}:"
        return tuple(sorted(self.initial, key=lambda word: (seeded_hash(prefix + word), word)))

    def _cycles(self) -> Iterator[Cycle]:
        start, order, pending = 0, list(self._first_order), list(self.edits)
        while pending:
            leaving, pending = self._apply(pending, start, order)
            yield Cycle(start, tuple(order))
            start += len(order)
            order = [word for word in order if word not in leaving]
            if not order:
                raise ValueError("the edits leave no answer to play")
        yield Cycle(start, tuple(order))

    def _apply(
        self, edits: Iterable[Edit], start: int, order: list[str]
    ) -> tuple[set[str], list[Edit]]:
        """Change `order`, the words of one cycle, by the edits that are dated before it ends.

        Return the removed words that were already played in this cycle, which are dropped when it
        ends, and the edits that are left for a later cycle.
        """
        leaving: set[str] = set()
        waiting: list[Edit] = []
        for edit in edits:
            position = (edit.start - self.first_day).days - start
            if position >= len(order) or any(edit.word == other.word for other in waiting):
                waiting.append(edit)
            elif edit.action == "add":
                leaving.discard(edit.word)
                if edit.word not in order:
                    order.append(edit.word)
            elif (index := order.index(edit.word)) < position:
                leaving.add(edit.word)
            else:
                order[index] = order[-1]
                order.pop()
        return leaving, waiting


def seeded_hash(text: str) -> int:
    """Return 32 well-mixed bits: FNV-1a over the code points, then MurmurHash3's finalizer."""
    value = 0x811C9DC5
    for character in text:
        value = ((value ^ ord(character)) * 0x01000193) & _MASK
    value = ((value ^ value >> 16) * 0x85EBCA6B) & _MASK
    value = ((value ^ value >> 13) * 0xC2B2AE35) & _MASK
    return value ^ value >> 16
