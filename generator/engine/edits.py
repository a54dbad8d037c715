"""A dated edit of a schedule, and the answers, pins and calendar that a run of edits leaves.

The functions take edits in the order in which they were made, which need not be that of their
dates. Where two edits disagree, the one that was made last wins.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import Literal

from generator.engine.calendar import Calendar


@dataclass(frozen=True)
class Edit:
    """A change that takes effect on `start`, and leaves every earlier day as it is.

    "add" and "remove" change whether `word` is an answer. "pin" makes `word` the word of `day`,
    which may be long after `start`, and "unpin" ends that.
    "calendar" gives the list a new `calendar`.
    """

    start: date
    action: Literal["add", "remove", "pin", "unpin", "calendar"]
    word: str = ""
    day: date | None = None
    calendar: Calendar | None = None

    @property
    def changes_answers(self) -> bool:
        """Whether the edit adds or removes an answer."""
        return self.action in ("add", "remove")


def answers_after(first_answers: Iterable[str], edits: Iterable[Edit]) -> tuple[str, ...]:
    """Return the answers that the edits leave, in their first order, with the added ones last."""
    answers = dict.fromkeys(first_answers)
    _edit_answers(answers, edits)
    return tuple(answers)


def _edit_answers(answers: dict[str, None], edits: Iterable[Edit]) -> None:
    for edit in edits:
        if edit.action == "add":
            answers[edit.word] = None
        elif edit.action == "remove":
            answers.pop(edit.word, None)


def calendar_after(edits: Sequence[Edit]) -> Calendar | None:
    """Return the calendar that was set last, if any was."""
    return next((edit.calendar for edit in reversed(edits) if edit.calendar), None)


def active_pins(edits: Iterable[Edit]) -> list[tuple[date, Edit]]:
    """Return each pin that has not ended, with its date.

    A pin ends when its date is unpinned, or when its word is removed on or before that date.
    """
    pins: list[tuple[date, Edit]] = []
    for edit in edits:
        if edit.action == "pin" and edit.day:
            pins.append((edit.day, edit))
        elif edit.action == "unpin":
            pins = [(day, pin) for day, pin in pins if day != edit.day]
        elif edit.action == "remove":
            pins = [(day, pin) for day, pin in pins if pin.word != edit.word or day < edit.start]
    return pins


def pins_after(edits: Iterable[Edit]) -> dict[date, str]:
    """Return the pinned dates that the edits leave, and the word of each."""
    return {day: pin.word for day, pin in active_pins(edits)}


@dataclass(frozen=True)
class Outcome:
    """What a run of edits leaves: the answers as keys, the active pins and the calendar."""

    answers: dict[str, None]
    pins: list[Edit] = field(default_factory=list)
    calendar: Calendar | None = None

    def after(self, edits: Sequence[Edit]) -> "Outcome":
        """Return what is left after further edits."""
        if not edits:
            return self
        answers = self.answers.copy()
        _edit_answers(answers, edits)
        pins = [pin for _, pin in active_pins([*self.pins, *edits])]
        return Outcome(answers, pins, calendar_after(edits) or self.calendar)


def outcomes(first_answers: Iterable[str], edits: Sequence[Edit]) -> Iterator[tuple[date, Outcome]]:
    """Yield each date on which edits take effect, with the outcome of all those in effect by then.

    Edits are mostly made in the order of their dates. So the first `settled` edits, which are all
    in effect, are applied only once. Only those in effect that follow a later one are replayed.
    """
    settled, outcome = 0, Outcome(dict.fromkeys(first_answers))
    unsettled: list[int] = []
    by_date = sorted(range(len(edits)), key=lambda index: edits[index].start)
    for start, indexes in groupby(by_date, lambda index: edits[index].start):
        first = settled
        while settled < len(edits) and edits[settled].start <= start:
            settled += 1
        outcome = outcome.after(edits[first:settled])
        unsettled = sorted(index for index in (*unsettled, *indexes) if index >= settled)
        yield start, outcome.after([edits[index] for index in unsettled])
