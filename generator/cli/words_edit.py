"""The `ordspill words` commands that edit a list: add, remove, accept, ban and postpone."""

from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import click

from generator.cli.common import describe, site_option
from generator.cli.lists import ListPlace, find_lists, list_option, lists_option, parse_date, stop
from generator.engine.schedule import Schedule
from generator.problems import Problems
from generator.words.analysis import refresh_analysis
from generator.words.curation import REASONS
from generator.words.edit import Draft, open_draft
from generator.words.lock import read_lock, read_published, write_lock
from generator.words.reschedule import postponed
from generator.words.timing import beginning, edit_date, last_days_of

_words_argument = click.argument("texts", nargs=-1, required=True, metavar="WORD...")
_from_option = click.option(
    "--from",
    "wanted",
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The first date of the change, 2 or more days after the UTC date. By default, 14.",
)


def _reason_option(*unfit: str) -> Callable[[Any], Any]:
    reasons = [reason for reason in REASONS if reason not in unfit]
    return click.option("--reason", type=click.Choice(reasons), help="Why, for curation.tsv.")


def current_time() -> datetime:
    """Read the clock."""
    return datetime.now(UTC)


@click.command()
@_words_argument
@site_option
@list_option
@_from_option
@_reason_option("vulgar", "slur")
def add(
    texts: list[str],
    site_folder: Path | None,
    list_id: str,
    wanted: date | None,
    reason: str | None,
) -> None:
    """Add answers. Type each in its proper spelling."""
    place, draft = _open(site_folder, list_id)
    before, words = draft.schedule, draft.fold(texts)
    draft.add(words, edit_date(current_time(), wanted), reason)
    draft.save()
    click.echo(f"Added to the answers of {list_id}: {', '.join(words)}.")
    _announce(before, draft.schedule)
    _refresh(place)


@click.command()
@_words_argument
@site_option
@list_option
@_from_option
@_reason_option("missing", "slur")
def remove(
    texts: list[str],
    site_folder: Path | None,
    list_id: str,
    wanted: date | None,
    reason: str | None,
) -> None:
    """Remove answers. They are still accepted as guesses."""
    place, draft = _open(site_folder, list_id)
    before, words = draft.schedule, draft.fold(texts)
    draft.remove(words, edit_date(current_time(), wanted), reason)
    draft.save()
    click.echo(f"Removed from the answers of {list_id}, but still accepted: {', '.join(words)}.")
    _announce(before, draft.schedule)
    _tell_last_days(words, draft.schedule)
    _refresh(place)


@click.command()
@_words_argument
@site_option
@list_option
@click.option("--vulgar", is_flag=True, help="Never suggest the words. Short for --reason vulgar.")
@_reason_option("slur")
def accept(
    texts: list[str], site_folder: Path | None, list_id: str, vulgar: bool, reason: str | None
) -> None:
    """Accept guesses that are not answers."""
    if vulgar and reason not in (None, "vulgar"):
        raise click.UsageError("--vulgar is itself the reason. Leave out --reason.")
    place, draft = _open(site_folder, list_id)
    words = draft.fold(texts)
    draft.accept(words, "vulgar" if vulgar else reason)
    draft.save()
    click.echo(f"Accepted as guesses in {list_id} from the next deploy: {', '.join(words)}.")
    _refresh(place)


@click.command()
@_words_argument
@site_option
@list_option
@_from_option
@_reason_option("missing")
def ban(
    texts: list[str],
    site_folder: Path | None,
    list_id: str,
    wanted: date | None,
    reason: str | None,
) -> None:
    """Take words out of the guesses at once, and out of the answers from a date."""
    place, draft = _open(site_folder, list_id)
    before, words = draft.schedule, draft.fold(texts)
    draft.ban(words, edit_date(current_time(), wanted), reason)
    draft.save()
    click.echo(f"Banned in {list_id}, and refused from the next deploy: {', '.join(words)}.")
    _announce(before, draft.schedule)
    _tell_last_days(words, draft.schedule)
    _refresh(place)


@click.command()
@site_option
@lists_option
@click.option(
    "--against",
    "deployed",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A copy of the live site's schedule.lock.json.",
)
@_from_option
def postpone(
    site_folder: Path | None, list_id: str | None, deployed: Path, wanted: date | None
) -> None:
    """Give a new date to edits that were not deployed in time."""
    start, problems = edit_date(current_time(), wanted), Problems()
    places = find_lists(site_folder, list_id, to_edit=True)
    live = read_published(deployed, problems) or stop(problems)
    moved = {}
    for place in (place for place in places if place.folder.name in live):
        old = read_lock(place.folder, place.seed, place.first_day, problems)
        if old is None or problems.errors:
            stop(problems)
        if (new := postponed(old, live[old.list_id], start)) != old:
            moved[place.folder] = new
    for folder, schedule in moved.items():
        write_lock(folder, schedule)
        click.echo(f"Postponed the edits of {folder.name} that the live site lacks.")
        _announce(live[folder.name], schedule)
    if not moved:
        click.echo(f"Nothing to postpone: the live site has every edit dated before {start}.")


def _open(site_folder: Path | None, list_id: str) -> tuple[ListPlace, Draft]:
    (place,) = find_lists(site_folder, list_id, to_edit=True)
    problems = Problems()
    return place, open_draft(place.folder, place.seed, place.first_day, problems) or stop(problems)


def _announce(before: Schedule, after: Schedule) -> None:
    """Say from when the new edits hold, and so by when they must be deployed."""
    if edits := after.edits[len(before.edits) :]:
        start = min(edit.start for edit in edits)
        click.echo(
            f"The answers change from {start}. Deploy before {beginning(start):%Y-%m-%d %H:%M} "
            "UTC, when that date begins at UTC+14."
        )


def _tell_last_days(words: Iterable[str], schedule: Schedule) -> None:
    for word in words:
        if dates := last_days_of(word, schedule, current_time()):
            click.echo(
                f'Note: "{word}" is still the word of {", ".join(map(str, dates))}. To change a '
                "day 2 or more days ahead, undo this edit and make it with an earlier --from."
            )


def _refresh(place: ListPlace) -> None:
    """Bring the list's figures up to date, or say what else must be put right first."""
    problems = Problems()
    if word_list := place.read(problems):
        click.echo("Updating the list's figures…")
        refresh_analysis(word_list)
    else:
        click.echo("The edit is saved. Before the site can be built, there is more to do:")
    for problem in problems:
        click.echo(describe(problem), err=True)
