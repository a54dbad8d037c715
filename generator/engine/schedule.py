"""Which word belongs to which date."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Literal

from generator.engine.calendar import Calendar
from generator.engine.timetable import Plan, Timetable, laid_again

LONGEST_SPAN = timedelta(days=36_525)
"""How far a timetable reaches, at most."""

_MASK = 0xFFFFFFFF


@dataclass(frozen=True)
class Edit:
    """A change that leaves every day before `start` as it is.

    A word joins or leaves the answers, is pinned on `day` or unpinned from it, or else the list
    gets a new `calendar`.
    """

    start: date
    action: Literal["add", "remove", "pin", "unpin", "calendar"]
    word: str = ""
    day: date | None = None
    calendar: Calendar | None = None


@dataclass(frozen=True)
class Cycle:
    """One pass through the answers. `start` counts days from the first day."""

    start: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Schedule:
    """The answers that a list began with, and its edits in the order they were made.

    With no calendar, the answers go round in cycles. Edits are applied in the order they were
    made, not by date. Each one then changes the schedule as it was when the edit was made, and
    moves as few days as possible. An edit must not be dated before an earlier edit of the same
    word. Pins are no part of the cycles. They are laid over them, and change single days.

    A list has a calendar from its beginning, with `first_calendar` and `first_pins`, or from an
    edit on. Its days are then laid again on each date from which an edit holds. Where two edits
    disagree, the one that was made last wins.
    """

    list_id: str
    seed: str
    first_day: date
    initial: frozenset[str]
    edits: tuple[Edit, ...] = ()
    first_calendar: Calendar | None = None
    first_pins: tuple[tuple[date, str], ...] = ()

    @cached_property
    def answer_edits(self) -> tuple[Edit, ...]:
        """The edits that add or remove an answer."""
        return tuple(edit for edit in self.edits if edit.action in ("add", "remove"))

    @cached_property
    def answers(self) -> frozenset[str]:
        """The answers after all edits have taken effect."""
        words = set(self.initial)
        for edit in self.answer_edits:
            (words.add if edit.action == "add" else words.discard)(edit.word)
        return frozenset(words)

    @cached_property
    def every_word(self) -> frozenset[str]:
        """Every word that is, was or will be an answer, if only for one pinned day."""
        pinned = (word for _, word in self.first_pins)
        return self.initial.union(pinned, (edit.word for edit in self.edits if edit.word))

    @cached_property
    def calendar(self) -> Calendar | None:
        """The calendar after all edits have taken effect."""
        edited = (edit.calendar for edit in reversed(self.edits) if edit.calendar)
        return next(edited, self.first_calendar)

    @cached_property
    def calendar_start(self) -> date:
        """The date from which a calendar decides the days, and the cycles no longer do."""
        starts = (edit.start for edit in self.edits if edit.calendar)
        return date.min if self.first_calendar else min(starts, default=date.max)

    @property
    def begins(self) -> date:
        """The date of puzzle 1. `first_day` is the site's, and a calendar has its own."""
        if self.calendar is None:
            return self.first_day
        return next(iter(self.timetable.days), self.calendar.first_day)

    def word_on(self, day: date) -> str | None:
        """Return the word of a date. With a calendar, a date may have none.

        With no calendar, dates before the first day count back from the end of the original,
        unedited order.
        """
        if self.calendar:
            return self.timetable.word_on(day)
        return self.moved_days.get(day) or self._word_without_pins(day)

    @cached_property
    def timetable(self) -> Timetable:
        """Every date's word, from puzzle 1 on."""
        if self.calendar is None:
            return self._cycles_as_timetable()
        table = Timetable() if self.first_calendar else self.before_calendar.timetable
        was_in_order = False
        for start, plan in self.plans_from(self.calendar_start):
            table = laid_again(table, start, plan, reshuffles=was_in_order)
            was_in_order = bool(plan.calendar.order)
        return table

    def plans_from(self, first: date) -> Iterator[tuple[date, Plan]]:
        """Yield what is to be played from a date on, and from each later date that changes it."""
        for start in sorted({first, *(edit.start for edit in self.edits if edit.start > first)}):
            so_far = replace(self, edits=tuple(each for each in self.edits if each.start <= start))
            answers = dict.fromkeys(self._first_order)
            for edit in so_far.answer_edits:
                if edit.action == "add":
                    answers[edit.word] = None
                else:
                    answers.pop(edit.word, None)
            if so_far.calendar:
                yield start, Plan(so_far.calendar, tuple(answers), so_far.pins)

    @cached_property
    def before_calendar(self) -> "Schedule":
        """The schedule whose cycles give the days before `calendar_start`.

        It has every edit that was made before the calendar, since even a late one bears on what
        the next one moves.
        """
        if self.calendar is None:
            return self
        edits, end = [], date.min if self.first_calendar else date.max
        for edit in self.edits:
            if edit.calendar:
                end = min(end, edit.start)
            elif edit.start < end:
                edits.append(edit)
        return Schedule(self.list_id, self.seed, self.first_day, self.initial, tuple(edits))

    def shuffled(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return words in the order that the seed gives them."""
        return _shuffled(frozenset(words), f"{self.seed}:{self.list_id}:")

    def _cycles_as_timetable(self) -> Timetable:
        last_cycle, size = self.cycles[-1], len(self.cycles[-1].words)
        moved = (day - self.first_day for day in self.moved_days)
        count = max([last_cycle.start + size, *(x.days + 1 for x in moved if x <= LONGEST_SPAN)])
        days = [self.first_day + timedelta(index) for index in range(count + size)]
        return Timetable(
            {day: self.moved_days.get(day) or self._word_without_pins(day) for day in days[:count]},
            repeated=tuple(map(self._word_without_pins, days[count:])),
        )

    def is_answer_on(self, word: str, day: date) -> bool:
        """Tell whether a word is among the answers on a date."""
        begun = (e for e in reversed(self.answer_edits) if e.word == word and e.start <= day)
        latest = next(begun, None)
        return latest.action == "add" if latest else word in self.initial

    @cached_property
    def pins(self) -> dict[date, str]:
        """The pinned dates and their words. A pin ends if its word is removed before its date."""
        return {day: edit.word for day, edit in self._standing_pins()}

    @cached_property
    def moved_days(self) -> dict[date, str]:
        """The days to which pins give another word than the cycles do.

        Adding or removing an answer moves the cycles under the pins. So from the date of such an
        edit on, or of an unpin, the pins are laid again. The days before it stay as they were.
        """
        moved: dict[date, str] = {}
        pinned: set[date] = set()
        count = 0
        for start, group in groupby(self.edits, lambda e: None if e.action == "pin" else e.start):
            edits = list(group)
            count += len(edits)
            so_far = self if count == len(self.edits) else replace(self, edits=self.edits[:count])
            if start is None:
                so_far._lay_pins([(edit.day, edit) for edit in edits if edit.day], moved, pinned)
            elif any(day >= start for day in moved):
                again: dict[date, str] = {}
                pinned = set()
                so_far._lay_pins(so_far._standing_pins(), again, pinned)
                moved = {day: word for day, word in moved.items() if day < start}
                moved |= {day: word for day, word in again.items() if day >= start}
        return {
            day: moved[day] for day in sorted(moved) if moved[day] != self._word_without_pins(day)
        }

    def _standing_pins(self) -> list[tuple[date, Edit]]:
        pins = [(day, Edit(date.min, "pin", word, day)) for day, word in self.first_pins]
        for edit in self.edits:
            if edit.action == "unpin":
                pins = [(day, pin) for day, pin in pins if day != edit.day]
            elif edit.day:
                pins.append((edit.day, edit))
            elif edit.action == "remove":
                pins = [(d, pin) for d, pin in pins if pin.word != edit.word or d < edit.start]
        return pins

    def _lay_pins(
        self, pins: Iterable[tuple[date, Edit]], moved: dict[date, str], pinned: set[date]
    ) -> None:
        """Put each word on its date, and the word that was there on the day that this frees."""
        for day, pin in pins:
            plain = self._word_without_pins(day)
            pinned.add(day)
            freed = (d for d in self._days_in_cycle(pin.word, day, moved) if d not in pinned)
            if other := min((d for d in freed if d >= pin.start), default=None):
                displaced = (moved.get(day, plain), plain)
                moved[other] = next((w for w in displaced if self.is_answer_on(w, other)), pin.word)
            moved[day] = pin.word

    def _days_in_cycle(self, word: str, day: date, moved: dict[date, str]) -> list[date]:
        """Return the days that a word has in the cycle which a date falls in."""
        if day < self.first_day:
            return []
        cycle = self.cycle_on(day)
        first = self.first_day + timedelta(cycle.start)
        found = [
            d for d, w in moved.items() if w == word and 0 <= (d - first).days < len(cycle.words)
        ]
        if word in cycle.words and (own := first + timedelta(cycle.words.index(word))) not in moved:
            found.append(own)
        return found

    def _word_without_pins(self, day: date) -> str:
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
        return self.shuffled(self.initial)

    def _cycles(self) -> Iterator[Cycle]:
        start, order, pending = 0, list(self._first_order), list(self.answer_edits)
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


@lru_cache(maxsize=8)
def _shuffled(words: frozenset[str], prefix: str) -> tuple[str, ...]:
    return tuple(sorted(words, key=lambda word: (seeded_hash(prefix + word), word)))


def seeded_hash(text: str) -> int:
    """Return 32 well-mixed bits: FNV-1a over the code points, then MurmurHash3's finalizer."""
    value = 0x811C9DC5
    for character in text:
        value = ((value ^ ord(character)) * 0x01000193) & _MASK
    value = ((value ^ value >> 16) * 0x85EBCA6B) & _MASK
    value = ((value ^ value >> 13) * 0xC2B2AE35) & _MASK
    return value ^ value >> 16
