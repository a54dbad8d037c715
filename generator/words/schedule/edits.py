"""Dated edits to a schedule: adding, comparing, postponing and merging them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import islice

from generator.engine.boards import boards_on, has_boards
from generator.engine.calendar import Calendar
from generator.engine.schedule import Edit, Schedule
from generator.problems import RefusalError
from generator.words.schedule.dates import current_days, earliest_date, edit_date
from generator.words.schedule.lock import check_schedule


def days(first: date, last: date) -> Iterator[date]:
    """Yield the dates from the first to the last, both included."""
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def first_changed_day(old: Schedule, new: Schedule, now: datetime) -> date | None:
    """Return the first date whose word would change although it has already begun somewhere."""
    earliest, latest = current_days(now)
    first = min(old.begins, new.begins)
    if new.calendar is None:  # Without one, the days before the first have words too.
        first = min(first, earliest)
    return next((day for day in days(first, latest) if _games_differ(old, new, day)), None)


def _games_differ(old: Schedule, new: Schedule, day: date) -> bool:
    if old.word_on(day) != new.word_on(day):
        return True
    return old.answer_edits != new.answer_edits and boards_on(old, day) != boards_on(new, day)


def first_on_boards(word: str, schedule: Schedule, first: date, last: date) -> date:
    """Return the first date from `first` on which a word has one of several boards, or `last`."""
    games = ((day, boards_on(schedule, day).values()) for day in days(first, last))
    return next((day for day, each in games if any(word in words for words in each)), last)


def changed_days(old: Schedule, new: Schedule) -> Iterator[date]:
    """Yield the dates whose word differs, until both schedules only repeat themselves."""
    before, after = old.timetable, new.timetable
    last = before.horizon(after.horizon(before.end))
    span = days(min(old.begins, new.begins), last)
    return (day for day in span if before.word_on(day) != after.word_on(day))


def last_days_of(word: str, schedule: Schedule, now: datetime) -> list[date]:
    """Return the dates on which a removed word is still the answer, from today in any zone."""
    gone = latest_edit_date(schedule, word)
    return [day for day in days(current_days(now)[0], gone) if schedule.word_on(day) == word]


def days_of_former(words: Collection[str], schedule: Schedule, first: date) -> dict[date, str]:
    """Return the days from `first` on of some words that are no longer among the answers."""
    last = max((edit.start for edit in schedule.edits if edit.word in words), default=first)
    pinned = {*schedule.pins, *schedule.before_calendar.moved_days}
    open_days = {*days(first, last), *pinned} if words else ()
    played = ((day, schedule.word_on(day)) for day in sorted(open_days) if day >= first)
    return {day: word for day, word in played if word and word in words}


def with_stand_in(schedule: Schedule, day: date, fit: Collection[str]) -> Schedule:
    """Return the schedule with one of the fit answers pinned on a day. No earlier day changes.

    That is the day's own word if a pin had displaced it, and otherwise the one that is due last.
    A calendar needs no pin: the day's word leaves from that day on, and the gap is filled.
    """
    if day >= schedule.calendar_start:
        return with_edits(schedule, [Edit(day, "remove", schedule.word_on(day) or "")])
    cycles = schedule.before_calendar
    word = replace(cycles, edits=cycles.answer_edits).word_on(day) or ""
    if word not in fit:
        *_, word = next_days(schedule, day, fit)
    return with_edits(schedule, [Edit(day, "pin", word, day)])


def continues(new: Schedule, old: Schedule) -> bool:
    """Tell whether the new schedule is the old one with nothing but further edits.

    A merge may have put those before some of the old ones.
    """
    return replace(new, edits=old.edits) == old and not edits_beyond(old.edits, new.edits)


def edits_beyond(edits: Iterable[Edit], others: Iterable[Edit]) -> list[Edit]:
    """Return, in their order, the edits that are not among the others."""
    counts, beyond = Counter(others), []
    for edit in edits:
        counts[edit] -= 1
        if counts[edit] < 0:
            beyond.append(edit)
    return beyond


def days_moved(old: Schedule, new: Schedule) -> list[date]:
    """Return the dates that differ between two schedules because of their pins."""
    pinned = sorted(old.moved_days | new.moved_days)
    return [day for day in pinned if old.word_on(day) != new.word_on(day)]


def first_effect(old: Schedule, new: Schedule) -> date | None:
    """Return the first date that the new schedule's further edits bear on, if it has any."""
    if old.calendar or new.calendar:
        removed = [e for e in edits_beyond(new.edits, old.edits) if e.action == "remove"]
        on_boards = [edit.start for edit in removed if has_boards(new)]
        return min([*islice(changed_days(old, new), 1), *on_boards], default=None)
    edits = edits_beyond(new.edits, old.edits)
    return min([*(edit.day or edit.start for edit in edits), *days_moved(old, new)], default=None)


def next_days(schedule: Schedule, first: date, words: Iterable[str]) -> dict[str, date]:
    """Return the next date of each word that has one, from `first` on, the soonest first."""
    wanted, found = set(words), dict[str, date]()
    for day in days(first, schedule.timetable.horizon(first)):
        if len(found) == len(wanted):
            break
        if (word := schedule.word_on(day)) and word in wanted and word not in found:
            found[word] = day
    return found


def with_edits(schedule: Schedule, edits: Iterable[Edit]) -> Schedule:
    """Return the schedule with further edits."""
    edits = tuple(edits)
    edited = replace(schedule, edits=schedule.edits + edits)
    for edit in edits:
        is_in_cycles = not edit.day and edit.start < edited.calendar_start
        if is_in_cycles and edit.start < (latest := latest_edit_date(schedule, edit.word)):
            raise RefusalError(
                f'"{edit.word}" has an edit from {latest}, and a new one cannot hold '
                f"before that. Give `--from {latest}` or a later date."
            )
    try:
        check_schedule(edited)
    except ValueError as error:
        remedy = "Add other answers first, from an earlier date."
        if edited.calendar and edited.answers:
            remedy = "Check the dates."
        raise RefusalError(f"This cannot be scheduled: {error}. {remedy}") from error
    return edited


def postponed(
    schedule: Schedule, deployed: Schedule, start: date, earliest: date = date.min
) -> Schedule:
    """Return the deployed schedule, and after its edits the others, none dated before `start`.

    A pin keeps its date. One whose date is before `earliest` has missed it, and is left out.
    """
    if not continues(schedule, deployed):
        raise RefusalError(
            f'The lock of "{schedule.list_id}" does not continue the live one, so postponing '
            "cannot help. Restore the list's folder from the version that is deployed."
        )
    # With a calendar, a pin holds its word back from other days, and that cannot wait.
    pin_start = earliest if schedule.calendar else start
    moved = (
        replace(edit, start=min(max(edit.start, pin_start), edit.day))
        if edit.day
        else replace(edit, start=max(edit.start, start))
        for edit in edits_beyond(schedule.edits, deployed.edits)
        if edit.day is None or edit.day >= earliest
    )
    return with_edits(deployed, moved)


def merged(base: Sequence[Edit], ours: Schedule, theirs: Schedule) -> Schedule:
    """Return the edits of two branches in one schedule. Both began with the edits in `base`.

    The branch with the earliest new edit comes first, as the more likely to have been deployed.
    An edit that the other branch has already made is left out.
    """
    if replace(ours, edits=()) != replace(theirs, edits=()):
        raise RefusalError(
            "One of the branches has started the schedule afresh, so they cannot be merged. "
            "Keep one branch's version of the list's folder, and make the other's edits again."
        )
    shared = edits_beyond(ours.edits, edits_beyond(ours.edits, theirs.edits))
    kept = edits_beyond(shared, edits_beyond(shared, base))
    branches = (edits_beyond(each.edits, base) for each in (ours, theirs))
    first, second = sorted(branches, key=lambda edits: sorted((e.start, e.word) for e in edits))
    schedule = replace(ours, edits=tuple(kept))
    parted = schedule.calendar or Calendar(schedule.first_day)
    for edit in [*first, *_on_top(edits_beyond(second, first), parted, first)]:
        if edit.day or _is_news(edit, schedule):
            schedule = replace(schedule, edits=(*schedule.edits, edit))
    try:
        check_schedule(schedule)
    except ValueError as error:
        raise RefusalError(
            f"The edits of the two branches do not fit together: {error}. Take one of them back "
            "on its own branch, and merge again."
        ) from error
    return schedule


def _on_top(edits: list[Edit], parted: Calendar, others: list[Edit]) -> Iterator[Edit]:
    """Yield a branch's edits, with what the other branch has changed in the calendar kept."""
    theirs = next((edit.calendar for edit in reversed(others) if edit.calendar), parted)
    for edit in edits:
        if ours := edit.calendar:
            same = (name for name, value in vars(ours).items() if value == getattr(parted, name))
            both = replace(ours, **{name: getattr(theirs, name) for name in same})
            dropped = set(parted.days_off) - (set(ours.days_off) & set(theirs.days_off))
            days_off = tuple(sorted({*ours.days_off, *theirs.days_off} - dropped))
            yield replace(edit, calendar=replace(both, days_off=days_off))
        else:
            yield edit


def merged_after(base: Sequence[Edit], live: Schedule, other: Schedule, now: datetime) -> Schedule:
    """Do as `merged` does, but put off the other branch's edits where they come too late."""
    schedule, earliest = live, earliest_date(now)
    own = edits_beyond(live.edits, base)
    parted = replace(live, edits=tuple(base)).calendar or Calendar(live.first_day)
    for edit in _on_top(edits_beyond(edits_beyond(other.edits, base), own), parted, own):
        if edit.day and edit.day >= earliest:
            schedule = with_edits(schedule, [replace(edit, start=max(edit.start, earliest))])
        elif not edit.day and _is_news(edit, schedule):
            start = edit.start if edit.start >= earliest else edit_date(now, None)
            start = max(start, latest_edit_date(schedule, edit.word))
            schedule = with_edits(schedule, [replace(edit, start=start)])
    return schedule


def _is_news(edit: Edit, schedule: Schedule) -> bool:
    """Tell whether an edit of the answers or of the calendar would change them."""
    if edit.calendar:
        return edit.calendar != schedule.calendar
    return (edit.word in schedule.answers) != (edit.action == "add")


def latest_edit_date(schedule: Schedule, word: str) -> date:
    """Return the date before which a word cannot be added or removed, because of its own edits."""
    starts = (edit.start for edit in schedule.answer_edits if edit.word == word)
    return max(starts, default=date.min)
