"""The answers that no person has reviewed, and what a reviewer can decide about each."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from generator.engine.schedule import Schedule
from generator.words.edit import Draft
from generator.words.lock.dated_edits import next_days
from generator.words.notes import Note

VERDICTS = {
    "keep": "it is a fair answer",
    "remove": "it is no answer, but can be guessed",
    "vulgar": "remove it, and never suggest it",
    "ban": "it is a slur, and cannot even be guessed",
}
"""What each verdict means. Its first letter is its key."""


@dataclass(frozen=True)
class Unreviewed:
    """An answer, its next date, its proper spelling, and any reason to doubt that it is fair."""

    word: str
    day: date
    spelled: str
    doubt: str


def unreviewed(
    draft: Draft, notes: Mapping[str, Note], today: date, day_count: int | None
) -> list[Unreviewed]:
    """Return the answers to review, the soonest first: all, or those of the next days."""
    first = max(today, draft.schedule.first_day)
    words = (word for word in draft.answers if not is_settled(draft, word, "keep"))
    doubts = {word: note.text for word, note in notes.items() if note.kind == "doubt"}
    return [
        Unreviewed(
            word, day, ", ".join(draft.answers[word]) or draft.written(word), doubts.get(word, "")
        )
        for word, day in next_days(draft.schedule, first, words).items()
        if day_count is None or (day - first).days < day_count
    ]


def is_settled(draft: Draft, word: str, verdict: str) -> bool:
    """Tell whether a verdict on a word has already been carried out."""
    row = draft.decisions.get(word)
    if verdict == "keep":
        return word in draft.answers and row is not None and row.is_review
    if row is None or word in draft.answers:
        return False
    return (
        row.decision == "ban"
        or verdict == "remove"
        or (verdict, word in draft.vulgar) == ("vulgar", True)
    )


def leaving_date(schedule: Schedule, word: str, earliest: date, usual: date) -> date:
    """Return the latest date, up to the usual one, at which a removal spares a word's next day."""
    first = max(earliest, schedule.first_day)
    day = next_days(schedule, first, [word]).get(word, usual)
    if day >= usual:
        return usual
    # Each further removal makes a later cycle begin a day sooner.
    return day if schedule.cycle_on(day) == schedule.cycle_on(first) else earliest


def carry_out(draft: Draft, word: str, verdict: str, start: date) -> None:
    """Edit the list as a verdict says. A word that is taken out leaves from the date `start`."""
    start = max([start, *(e.start for e in draft.schedule.answer_edits if e.word == word)])
    if verdict == "keep":
        draft.keep(word)
    elif verdict == "ban":
        draft.ban({word: ()}, start, "slur")
    elif verdict == "vulgar" and word not in draft.answers and word in draft.guesses:
        draft.accept({word: ()}, "vulgar")
    else:
        draft.remove({word: ()}, start, "vulgar" if verdict == "vulgar" else None)
