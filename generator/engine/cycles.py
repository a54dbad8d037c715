"""Cycles: all of a list's answers, one a day, over and over. Pins play no part here."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from generator.engine.edits import Edit


@dataclass(frozen=True)
class Cycle:
    """One pass through the answers. `start` counts days from the list's first day."""

    start: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Cycles:
    """The cycles that begin with `first_order` on `first_day`, as `edits` add and remove answers.

    An added word goes at the end of the cycle that its date falls in. A removed word's day goes to
    the last word of that cycle. Each later cycle repeats the order of the one before.

    Edits are applied in the order in which they were made, and not by date. So each one changes
    the schedule that its author saw, and moves as few days as possible.
    """

    first_day: date
    first_order: tuple[str, ...]
    edits: tuple[Edit, ...] = ()

    def word_on(self, day: date) -> str:
        """Return the word of a date. Before the first day, count back through the first order."""
        index = (day - self.first_day).days
        if index < 0:
            return self.first_order[index % len(self.first_order)]
        cycle = self.cycle_on(day)
        return cycle.words[index - cycle.start]

    def cycle_on(self, day: date) -> Cycle:
        """Return the cycle that a date falls in. The date must not be before the first day."""
        index = (day - self.first_day).days
        cycle = next(cycle for cycle in reversed(self.until_stable) if cycle.start <= index)
        return Cycle(index - (index - cycle.start) % len(cycle.words), cycle.words)

    def is_answer_on(self, word: str, day: date) -> bool:
        """Tell whether a word is among the answers on a date."""
        for edit in reversed(self.edits):
            if edit.word == word and edit.start <= day:
                return edit.action == "add"
        return word in self.first_order

    @cached_property
    def until_stable(self) -> tuple[Cycle, ...]:
        """Every cycle up to the first one that no edit affects. That last cycle repeats for ever.

        Raises ValueError if the edits leave a day without a word.
        """
        cycles = []
        start, order, pending = 0, list(self.first_order), list(self.edits)
        while pending:
            order, removed_after_playing, pending = self._edit_cycle(start, order, pending)
            cycles.append(Cycle(start, tuple(order)))
            start += len(order)
            order = [word for word in order if word not in removed_after_playing]
            if not order:
                raise ValueError("the edits leave no answer to play")
        return (*cycles, Cycle(start, tuple(order)))

    def _edit_cycle(
        self, start: int, words: Iterable[str], edits: Iterable[Edit]
    ) -> tuple[list[str], set[str], list[Edit]]:
        """Apply to one cycle the edits that are dated before it ends.

        Return its new order, the words that were removed after their day in it and so leave only
        the next cycle, and the edits that are left for later cycles.
        """
        order = list(words)
        removed_after_playing: set[str] = set()
        later: list[Edit] = []
        for edit in edits:
            position = (edit.start - self.first_day).days - start
            if position >= len(order) or any(edit.word == other.word for other in later):
                later.append(edit)
            elif edit.action == "add":
                removed_after_playing.discard(edit.word)
                if edit.word not in order:
                    order.append(edit.word)
            elif (index := order.index(edit.word)) < position:
                removed_after_playing.add(edit.word)
            else:
                order[index] = order[-1]
                order.pop()
        return order, removed_after_playing, later
