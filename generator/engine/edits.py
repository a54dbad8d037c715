"""A dated edit of a schedule, and the answers, pins and calendar that a run of edits leaves.

The functions take edits in the order in which they were made, which need not be that of their
dates. Where two edits disagree, the one that was made last wins.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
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
    for edit in edits:
        if edit.action == "add":
            answers[edit.word] = None
        elif edit.action == "remove":
            answers.pop(edit.word, None)
    return tuple(answers)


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
