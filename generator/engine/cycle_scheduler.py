"""The days of a list that has no calendar: its cycles, with single days changed by pins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property

from generator.engine.cycles import Cycles
from generator.engine.edits import Edit, active_pins
from generator.engine.timetable import LONGEST_SPAN, Timetable


@dataclass(frozen=True)
class CycleScheduler:
    """A `Scheduler` that gives every date a word, even one before `first_day`."""

    first_day: date
    first_order: tuple[str, ...]
    edits: tuple[Edit, ...]

    @property
    def begins(self) -> date:
        return self.first_day

    def word_on(self, day: date) -> str:
        return self.moved_days.get(day) or self.cycles.word_on(day)

    @cached_property
    def timetable(self) -> Timetable:
        last_cycle = self.cycles.until_stable[-1]
        count = last_cycle.start + len(last_cycle.words)
        for day in self.moved_days:
            if day - self.first_day <= LONGEST_SPAN:
                count = max(count, (day - self.first_day).days + 1)
        days = [self.first_day + timedelta(index) for index in range(count + len(last_cycle.words))]
        return Timetable(
            {day: self.word_on(day) for day in days[:count]},
            repeated=tuple(map(self.cycles.word_on, days[count:])),
        )

    def edit_to_replace(self, day: date, candidates: Sequence[str]) -> Edit:
        """Pin the word that a pin has displaced from the day, or else the last candidate."""
        displaced = self.cycles.word_on(day)
        return Edit(day, "pin", displaced if displaced in candidates else candidates[-1], day)

    def check(self) -> None:
        """Refuse an edit that changes nothing or is out of order, and a day with no word."""
        answers = set(self.first_order)
        latest: dict[str, date] = {}
        for edit in self.cycles.edits:
            if (edit.word in answers) == (edit.action == "add"):
                raise ValueError(f'the edit "{edit.action} {edit.word}" changes nothing')
            if edit.start < latest.get(edit.word, date.min):
                raise ValueError(f'the edits of "{edit.word}" go back in time')
            answers ^= {edit.word}
            latest[edit.word] = edit.start
        self.word_on(self.first_day)  # Works out every cycle, and raises on an empty one.

    @cached_property
    def cycles(self) -> Cycles:
        """The cycles after all edits, without the pins."""
        return self._cycles_after(self.edits)

    @cached_property
    def moved_days(self) -> dict[date, str]:
        """The days to which pins give another word than the cycles do, in order.

        Which day a pin trades words with depends on the cycles as they were when the pin was made.
        So this replays the edits in the order in which they were made.
        """
        overrides = _Overrides()
        replayed: list[Edit] = []
        cycles = self._cycles_after(replayed)
        for batch in _batches(self.edits):
            replayed += batch
            edit = batch[0]
            if edit.action == "pin" and edit.day:
                overrides.add_pin(edit.day, edit, cycles)
                continue
            # The cycles have changed or a pin has ended, so the trades to come may be out of date.
            cycles = self._cycles_after(replayed)
            if any(day >= edit.start for day in overrides.words):
                overrides = overrides.redone_from(edit.start, active_pins(replayed), cycles)
        words = sorted(overrides.words.items())
        return {day: word for day, word in words if word != self.cycles.word_on(day)}

    def _cycles_after(self, edits: Iterable[Edit]) -> Cycles:
        answer_edits = tuple(edit for edit in edits if edit.changes_answers)
        return Cycles(self.first_day, self.first_order, answer_edits)


def _batches(edits: Iterable[Edit]) -> list[list[Edit]]:
    """Split the edits into those that are replayed together.

    Each pin is alone. Other edits are together if they follow one another and have the same date.
    """
    batches: list[list[Edit]] = []
    previous = None
    for edit in edits:
        if (
            previous
            and previous.start == edit.start
            and "pin" not in (previous.action, edit.action)
        ):
            batches[-1].append(edit)
        else:
            batches.append([edit])
        previous = edit
    return batches


@dataclass
class _Overrides:
    """The days whose `words` pins have set: the `pinned` dates, and the days they traded with."""

    words: dict[date, str] = field(default_factory=dict)
    pinned: set[date] = field(default_factory=set)

    def add_pin(self, day: date, pin: Edit, cycles: Cycles) -> None:
        """Put the pin's word on its day. If that frees another day, give it the displaced word."""
        self.pinned.add(day)
        if freed := self._freed_day(day, pin, cycles):
            displaced = self.words.get(day) or cycles.word_on(day)
            if cycles.is_answer_on(displaced, freed):
                self.words[freed] = displaced
            elif cycles.is_answer_on(cycles.word_on(day), freed):
                self.words[freed] = cycles.word_on(day)
            else:
                self.words[freed] = pin.word
        self.words[day] = pin.word

    def redone_from(
        self, start: date, pins: Iterable[tuple[date, Edit]], cycles: Cycles
    ) -> "_Overrides":
        """Return what the pins do to the cycles, except that days before `start` do not change."""
        redone = _Overrides()
        for day, pin in pins:
            redone.add_pin(day, pin, cycles)
        earlier = {day: word for day, word in self.words.items() if day < start}
        later = {day: word for day, word in redone.words.items() if day >= start}
        return _Overrides(earlier | later, redone.pinned)

    def _freed_day(self, day: date, pin: Edit, cycles: Cycles) -> date | None:
        """Return the day that the pin's word would otherwise have had in the same cycle.

        A day does not count if it is pinned itself, or comes before the pin takes effect.
        """
        if day < cycles.first_day:
            return None
        cycle = cycles.cycle_on(day)
        first = cycles.first_day + timedelta(cycle.start)
        last = first + timedelta(len(cycle.words) - 1)
        days = [other for other, word in self.words.items() if word == pin.word]
        if pin.word in cycle.words:
            usual_day = first + timedelta(cycle.words.index(pin.word))
            if usual_day not in self.words:
                days.append(usual_day)
        in_reach = (other for other in days if max(first, pin.start) <= other <= last)
        return min((other for other in in_reach if other not in self.pinned), default=None)
