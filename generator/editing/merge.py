"""Finishing a git merge or rebase in which both sides have edited the same list."""

import json
from datetime import date, datetime
from pathlib import Path
from typing import Literal

from generator.editing.conflicts import (
    Versions,
    cannot_merge,
    from_git,
    is_unmerged_utf16,
    merge_lines,
    merge_rows,
    merge_settings,
)
from generator.editing.merge_schedules import merged, merged_after, without_rival_pins
from generator.editing.open_list import OpenList, read_files_to_edit
from generator.engine.edits import Edit
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.tiles import without_separators
from generator.files.site_edits import Files
from generator.files.text import decode
from generator.problems import Problems, RefusalError
from generator.words import analysis
from generator.words.folder.conflict_marks import conflict_line, files_with_conflict_marks
from generator.words.folder.curation import (
    CURATION_FILE,
    Curation,
    Decision,
    parse_curation,
    read_curation,
)
from generator.words.folder.settings import LIST_FILE
from generator.words.folder.word_files import WORD_FILES
from generator.words.remedies import words_command
from generator.words.schedule.compare import edits_beyond, first_changed_day
from generator.words.schedule.lock import LOCK_FILE, ScheduleSettings, decode_schedule, read_lock

Side = Literal["ours", "theirs"]


def files_in_conflict(folder: Path) -> list[Path]:
    """Return the list's files that git could not merge."""
    figures = filter(conflict_line, [folder / analysis.FILE_NAME])
    return [
        *files_with_conflict_marks(folder),
        *figures,
        *filter(is_unmerged_utf16, folder.rglob("*.tsv")),
    ]


def merged_settings(folder: Path) -> Files:
    """Return `list.toml`, if it has a conflict. Save it first: the other files need it."""
    path = folder / LIST_FILE
    return {path: merge_settings(path)} if conflict_line(path) else {}


def merge_list(
    folder: Path,
    schedule_settings: ScheduleSettings,
    now: datetime,
    played: Side | None,
    problems: Problems,
) -> tuple[OpenList, Files, list[str]] | None:
    """Return the merged list, its files, and a sentence on each disagreement of the branches.

    `played` is the branch that players have had. It decides a day that has begun with two words,
    and a date that both have pinned. Return None if something stops the merge, which is
    then reported.
    """
    paths = files_in_conflict(folder)
    names = {path.relative_to(folder).as_posix() for path in paths}
    texts = {name: merge_lines(folder / name, problems) for name in names.intersection(WORD_FILES)}
    files = read_files_to_edit(folder, problems, texts)
    schedule: Schedule | None
    if LOCK_FILE in names:
        schedule, pins, disputed = _merge_locks(folder, now, played)
    else:
        schedule, pins, disputed = read_lock(folder, schedule_settings, problems), [], []
    if files is None or schedule is None:
        return None
    path, alphabet = folder / CURATION_FILE, files.settings.alphabet
    if CURATION_FILE in names:
        base, ours, theirs = (_curation(data, path, alphabet) for data in from_git(path))
        ours.take_additions(base, theirs)
    else:
        base = ours = theirs = read_curation(path, alphabet, problems)
    rest = names - {LOCK_FILE, CURATION_FILE, analysis.FILE_NAME, *WORD_FILES}
    others = {folder / name: _merge_other(folder / name, problems) for name in rest}
    if problems.errors:
        return None
    opened = OpenList(files, ours, schedule, now)
    disputed += _merge_decisions(opened, base.decisions, theirs.decisions)
    opened.agree_with_lock()
    opened.replace_blocked_words()
    disputed += (
        _describe_lost_pin(pin, opened) for pin in pins if pin not in opened.schedule.pins.items()
    )
    return opened, {**others, **opened.files()}, disputed


def _merge_other(path: Path, problems: Problems) -> str:
    if path.suffix != ".tsv":
        raise cannot_merge(path, "it is running text")
    return merge_rows(path, problems)


def _merge_locks(
    folder: Path, now: datetime, played: Side | None
) -> tuple[Schedule, list[tuple[date, str]], list[str]]:
    """Return the merged schedule, the pins that the branches have added, and any remark."""
    base, ours, theirs = _schedules(from_git(folder / LOCK_FILE))
    live, other = (theirs, ours) if played == "theirs" else (ours, theirs)
    if played:
        other = without_rival_pins(base, other, live)
    schedule, remarks = merged(base, live, other, is_ours_live=played is not None), []
    if played is None and (day := first_changed_day(ours, theirs, now)):
        choices = (
            f'If players had "{without_separators(each.word_on(day) or "-")}", run '
            f"{words_command(folder, 'merge', '--played', side)}."
            for side, each in (("ours", ours), ("theirs", theirs))
        )
        raise RefusalError(f"The branches differ on {day}, which has begun. {' '.join(choices)}")
    if first_changed_day(live, schedule, now):
        schedule = merged_after(base, live, other, now)
        remarks.append("Edits that would have changed a day that has begun were put off.")
    new = (edit for each in (ours, theirs) for edit in edits_beyond(each.edits, base))
    pins = [(edit.day, edit.word) for edit in new if edit.day]
    active = ours.pins.items() | theirs.pins.items()
    return schedule, [pin for pin in pins if pin in active], remarks


def _schedules(versions: Versions) -> tuple[tuple[Edit, ...], Schedule, Schedule]:
    try:
        ours, theirs = (decode_schedule(json.loads(each)) for each in versions[1:])
        base = decode_schedule(json.loads(versions.base)).edits if versions.base else ()
    except ValueError as error:
        raise RefusalError(f"The {LOCK_FILE} of one branch is damaged: {error}.") from error
    return base, ours, theirs


def _describe_lost_pin(pin: tuple[date, str], opened: OpenList) -> str:
    day, word = pin
    winner = (
        "the ban on that word"
        if opened.block_rules.why_blocked(word)
        else "an edit of the other branch"
    )
    return f'The pin of "{without_separators(word)}" on {day} gave way to {winner}.'


def _merge_decisions(
    opened: OpenList, base: dict[str, Decision], theirs: dict[str, Decision]
) -> list[str]:
    """Bring the other branch's decisions into a list that has this branch's."""
    disputed = []
    for word in sorted(base | theirs):
        mine, other = opened.decisions.get(word), theirs.get(word)
        if other in (mine, base.get(word)):
            continue
        if mine and other and mine != base.get(word):
            kept = max(
                mine, other, key=lambda row: _precedence(row, word in opened.schedule.answers)
            )
            opened.record_decision(word, kept)
            if mine.decision != other.decision:
                disputed.append(f'The branches disagree on "{kept.word}". Kept: {kept.decision}.')
        elif other:
            opened.decisions[word] = other
        elif mine == base[word]:
            del opened.decisions[word]
    return disputed


def _precedence(row: Decision, is_answer: bool) -> tuple[bool, ...]:
    """The stricter decision wins, and then the one that agrees with the merged lock."""
    agrees = (row.decision == "answer") == is_answer
    return row.reason == "slur", row.decision == "ban", row.reason == "vulgar", agrees


def _curation(data: bytes, path: Path, alphabet: Alphabet) -> Curation:
    problems = Problems()
    text = decode(data, path, problems)
    curation = parse_curation(text or "", path, alphabet, problems)
    for problem in problems:
        raise RefusalError(
            f"Line {problem.line} of {CURATION_FILE} has a mistake on one of the branches. "
            f"{problem.cause} Mend it there, and merge again."
        )
    return curation
