"""The `ordspill words` commands that edit a list: add, remove, accept, ban and postpone."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import click

from generator.cli.options import list_option, lists_option, parse_date, site_option
from generator.cli.reporting import describe, report, runnable_here, stop
from generator.cli.words.find_lists import ListPlace, find_lists
from generator.content.language_folders import language_folders, page_files
from generator.content.pages.markup.document import Directive
from generator.content.pages.source_files import read_manuscript
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.problems import Problems
from generator.words.analysis import refresh_analysis
from generator.words.curation import REASONS
from generator.words.edit import Draft, start_editing
from generator.words.lock.dated_edits import beginning, edit_date, last_days_of, postponed
from generator.words.lock.live_site import read_published
from generator.words.lock.lock_file import read_lock, write_lock
from generator.words.word_files import Words

_from_option = click.option(
    "--from",
    "wanted",
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The first date of the change, 2 or more days after the UTC date. By default, 14.",
)


def _edit_command(*unfit_reasons: str) -> Callable[[Callable[..., None]], click.Command]:
    """Return a decorator that makes an edit command, with WORD..., --site, --list and --reason.

    --reason offers every reason except `unfit_reasons`.
    """
    reasons = click.Choice([reason for reason in REASONS if reason not in unfit_reasons])
    reason_option = click.option("--reason", type=reasons, help="Why, for curation.tsv.")
    texts = click.argument("texts", nargs=-1, required=True, metavar="WORD...")
    return lambda edit: click.command(texts(site_option(list_option(reason_option(edit)))))


def current_time() -> datetime:
    """Read the clock."""
    return datetime.now(UTC)


@_edit_command("vulgar", "slur")
@_from_option
def add(wanted: date | None, reason: str | None, **target: Any) -> None:
    """Add answers. Type each in its proper spelling."""
    with _editing("Added to the answers", **target) as (_, draft, words):
        draft.add(words, edit_date(current_time(), wanted), reason)


@_edit_command("missing", "slur")
@_from_option
def remove(wanted: date | None, reason: str | None, **target: Any) -> None:
    """Remove answers. They are still accepted as guesses."""
    with _editing("Removed from the answers", **target) as (_, draft, words):
        draft.remove(words, edit_date(current_time(), wanted), reason)


@_edit_command("slur")
@click.option("--vulgar", is_flag=True, help="Never suggest the words. Short for --reason vulgar.")
def accept(vulgar: bool, reason: str | None, **target: Any) -> None:
    """Accept guesses that are not answers."""
    if vulgar and reason not in (None, "vulgar"):
        raise click.UsageError("--vulgar is itself the reason. Leave out --reason.")
    with _editing("Accepted as guesses from the next deploy", **target) as (_, draft, words):
        draft.accept(words, "vulgar" if vulgar else reason)


@_edit_command("missing")
@_from_option
def ban(wanted: date | None, reason: str | None, **target: Any) -> None:
    """Refuse words as guesses at once, and as answers from a date."""
    with _editing("Banned, and refused from the next deploy", **target) as (place, draft, words):
        protect_examples(place, draft.settings.alphabet, words)
        draft.ban(words, edit_date(current_time(), wanted), reason)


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
        old = read_lock(place.folder, place.calendar, problems)
        if old is None or problems.errors:
            stop(problems)
        if (new := postponed(old, live[old.list_id], start)) != old:
            moved[place.folder] = new
    for folder, schedule in moved.items():
        write_lock(folder, schedule)
        click.echo(f"Postponed the edits of {folder.name} that the live site lacks.")
        _print_deadline(live[folder.name], schedule)
    if not moved:
        click.echo(f"Nothing to postpone: the live site has every edit dated before {start}.")


@contextmanager
def _editing(
    done: str, texts: Iterable[str], site_folder: Path | None, list_id: str
) -> Iterator[tuple[ListPlace, Draft, Words]]:
    """Open a list for editing. Unless the edit is refused, save it and print its effects."""
    (place,) = find_lists(site_folder, list_id, to_edit=True)
    problems = Problems()
    draft = start_editing(place.folder, place.calendar, problems) or stop(problems)
    before, words = draft.schedule, draft.fold(texts)
    yield place, draft, words
    draft.save()
    click.echo(f"{done}: {', '.join(map(draft.settings.alphabet.written, words))}.")
    _print_deadline(before, draft.schedule)
    _print_remaining_days([word for word in words if word not in draft.answers], draft.schedule)
    _update_figures(place)


def _print_deadline(before: Schedule, after: Schedule) -> None:
    """Print the date on which the new edits take effect, and the deadline for deploying them."""
    if edits := after.edits[len(before.edits) :]:
        start = min(edit.start for edit in edits)
        click.echo(
            f"The answers change from {start}. Deploy before {beginning(start):%Y-%m-%d %H:%M} "
            "UTC, when that date begins at UTC+14."
        )


def _print_remaining_days(words: Iterable[str], schedule: Schedule) -> None:
    for word in words:
        if dates := last_days_of(word, schedule, current_time()):
            click.echo(
                f'Note: "{word}" is still the word of {", ".join(map(str, dates))}. To change a '
                "day 2 or more days ahead, undo this edit and make it with an earlier --from."
            )


def _update_figures(place: ListPlace) -> None:
    """Update the list's `analysis.json`, or print the errors that must be fixed first."""
    problems = Problems()
    if word_list := place.read(problems):
        click.echo("Updating the list's figures…")
        refresh_analysis(word_list)
    else:
        click.echo("The edit is saved. Before the site can be built, there is more to do:")
    for problem in runnable_here(problems):
        click.echo(describe(problem), err=True)


def protect_examples(place: ListPlace, alphabet: Alphabet, banned: Collection[str]) -> None:
    """Stop the command if a page uses one of the words as an example."""
    problems = Problems()
    for path, directive in _examples(place):
        for word in set(map(alphabet.fold, directive.arguments)).intersection(banned):
            cause = f'This example needs "{word}", so it cannot be banned.'
            problems.error(path, directive.line, "example-word", cause, "Choose another first.")
    report(problems)


def _examples(place: ListPlace) -> Iterator[tuple[Path, Directive]]:
    """Yield the `word` and `example` directives in the languages that play this list by default.

    Mistakes in the pages are ignored here: `ordspill check` reports them.
    """
    ignored = Problems()
    for language, folder in language_folders(place.root, place.site, ignored).items():
        if place.site.languages[language].default_list != place.folder.name:
            continue
        for path in page_files(folder, ignored).values():
            document = read_manuscript(path, language, ignored).document
            for slot in document.slots if document else ():
                if isinstance(slot, Directive) and slot.name in ("word", "example"):
                    yield path, slot
