"""Saying in sentences what a word is to a list, on what grounds, and when it is played."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from generator.editing.days import days, next_days
from generator.engine.schedule import Schedule
from generator.words.folder.curation import CURATION_FILE, Decision, Note
from generator.words.word_list import WordList

_MOST_DATES = 12
_DECIDED = {"answer": "made it an answer", "guess": "made it a guess only", "ban": "banned it"}
_EDITED = {"add": "It joins the answers", "remove": "It leaves the answers"}


def explain(
    word: str, word_list: WordList, row: Decision | None, note: Note | None, today: date
) -> Iterator[str]:
    """Yield the sentences about a word, which has this decision and this note, if any."""
    written = word_list.settings.alphabet.written(word)
    spelled = ", ".join(word_list.spellings.get(word, ()))
    yield f'"{written}"{f" ({spelled})" if spelled else ""} {_status(word, word_list)}.'
    if row or not note:
        yield _decided(row) if row else _undecided(word, word_list)
    if word in word_list.clues:
        yield f"Its clue: {word_list.clues[word]}"
    if note:
        yield f"{'Doubt' if note.kind == 'doubt' else 'The import noted'}: {note.text}"
    if word in word_list.answers and not (row and row.is_review):
        yield "It has not been through `ordspill words review`."
    for edit in word_list.schedule.answer_edits:
        if edit.word == word:
            yield f"{_EDITED[edit.action]} from {edit.start}."
    if word in word_list.schedule.every_word:
        yield from _dates(word, word_list.schedule, today)


def _status(word: str, word_list: WordList) -> str:
    if word in word_list.answers:
        return "is an answer, and accepted as a guess"
    if word in word_list.vulgar:
        return "is accepted as a guess. It is vulgar, so it is no answer and is never suggested"
    if word in word_list.accepted:
        return "is accepted as a guess, but is not an answer"
    if word_list.accepts(word):
        return "is accepted, as any letters of that length are, but is not an answer"
    return "is not accepted as a guess, and is not an answer"


def _decided(row: Decision) -> str:
    if row.reason == "reviewed":
        return f"A {row.by} has reviewed it, and kept it ({CURATION_FILE})."
    note = f" ({row.note})" if row.note else ""
    reason = f'The reason in {CURATION_FILE} is "{row.reason}"{note}.'
    if row.reason == "missing":
        reason = f"The list had lacked it{note}."
    return f"A {row.by} {_DECIDED[row.decision]}. {reason}"


def _undecided(word: str, word_list: WordList) -> str:
    chosen_by, is_answer = word_list.settings.chosen_by, word in word_list.answers
    if chosen_by == "maintainer" and word in word_list.accepted:
        return f"It is {'one' if is_answer else 'not one'} of the answers that the list was given."
    if chosen_by == "rules" and is_answer:
        return "The import's rules took it for a common word in its dictionary form."
    if chosen_by == "rules" and word in word_list.accepted:
        return (
            "The import chose among the dictionary's own entries, and this is not one of them. "
            "Most likely it is a form of another word, such as a plural."
        )
    sources = ", ".join(source.name for source in word_list.settings.sources)
    origin = f". The list credits: {sources}" if sources else ""
    has = "It came with" if word in word_list.accepted else "It is in none of"
    return f"Nobody has made a decision on it. {has} the list's word files{origin}."


def _dates(word: str, schedule: Schedule, today: date) -> Iterator[str]:
    before = days(schedule.begins, today - timedelta(1))
    past = [day for day in before if schedule.word_on(day) == word]
    yield (
        f"It was played on {_listed(past, schedule)}."
        if past
        else "It was not played before today."
    )
    if schedule.word_on(today) == word:
        yield f"It is the word of today, {today}."
    coming = {day for day in schedule.pins if day > today and schedule.word_on(day) == word}
    first = max(today + timedelta(1), schedule.begins)
    coming.update(next_days(schedule, first, [word]).values())
    if coming:
        yield f"It comes next on {_listed(sorted(coming), schedule)}."
    else:
        yield "It has no day to come."


def _listed(dates: Sequence[date], schedule: Schedule) -> str:
    shown = [f"{day}{' (pinned)' * (day in schedule.pins)}" for day in dates[-_MOST_DATES:]]
    earlier = len(dates) - len(shown)
    return ", ".join(shown) + (f", and on {earlier} days before those" if earlier else "")
