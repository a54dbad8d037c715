"""The `ordspill words` commands that edit a list, and `undo`."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import click

from generator.cli.options import list_option, lists_option, parse_date, site_option
from generator.cli.reporting import report, stop
from generator.cli.words.effects import OpenList, open_list, print_deadline, print_what_remains
from generator.cli.words.lists import ListPlace, find_list, find_lists
from generator.content.folders import language_folders, page_files
from generator.content.pages.markup.parsed import Directive
from generator.content.pages.markup.parser import read_page_file
from generator.engine.folding import Alphabet
from generator.engine.tiles import length_of, plain
from generator.files.site_edits import editing
from generator.problems import Problems
from generator.words.editing.undo import undo_latest
from generator.words.folder.curation import REASONS
from generator.words.folder.word_files import Words
from generator.words.schedule.dates import MARK_FILE
from generator.words.schedule.edits import (
    beginning,
    earliest_date,
    edit_date,
    first_effect,
    postponed,
)
from generator.words.schedule.live_site import read_published
from generator.words.schedule.lock import LOCK_FILE, lock_text, read_lock

_slur_option = click.option(
    "--not-a-slur", is_flag=True, help="Let in a word that was banned as a slur by mistake."
)
from_option = click.option(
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
    reasons = click.Choice([each for each in REASONS if each not in (*unfit_reasons, "reviewed")])
    reason_option = click.option("--reason", type=reasons, help="Why, for curation.tsv.")
    texts = click.argument("texts", nargs=-1, required=True, metavar="WORD...")
    return lambda edit: click.command(texts(site_option(list_option(reason_option(edit)))))


def current_time() -> datetime:
    """Read the clock."""
    return datetime.now(UTC)


@_edit_command("vulgar", "slur")
@from_option
@_slur_option
@click.option("--new-word", is_flag=True, help="Add a word that looks like a typing mistake.")
def add(
    wanted: date | None, reason: str | None, not_a_slur: bool, new_word: bool, **target: Any
) -> None:
    """Add answers. Type each in its proper spelling."""
    with _editing("add", "Added to the answers", **target) as (opened, words):
        if not not_a_slur:
            opened.draft.refuse_slurs(words)
        if not new_word:
            opened.draft.refuse_nonsense(words)
        unknown = [] if new_word else opened.draft.unknown(words)
        opened.draft.add(words, opened.edit_date(wanted), reason)
    for word in map(opened.draft.written, unknown):
        click.echo(f'Note: "{word}" was not even a guess before. Check its spelling.')


@_edit_command("missing", "slur")
@from_option
def remove(wanted: date | None, reason: str | None, **target: Any) -> None:
    """Remove answers. They are still accepted as guesses."""
    with _editing("remove", "Removed from the answers", **target) as (opened, words):
        opened.draft.remove(words, opened.edit_date(wanted), reason)


@_edit_command("slur")
@click.option("--vulgar", is_flag=True, help="Never suggest the words. Short for --reason vulgar.")
@_slur_option
def accept(vulgar: bool, reason: str | None, not_a_slur: bool, **target: Any) -> None:
    """Accept guesses that are not answers."""
    if vulgar and reason not in (None, "vulgar"):
        raise click.UsageError("--vulgar is itself the reason. Leave out --reason.")
    done = "Accepted as guesses from the next deploy"
    with _editing("accept", done, **target) as (opened, words):
        if not not_a_slur:
            opened.draft.refuse_slurs(words)
        if vulgar or reason == "vulgar":
            opened.draft.refuse_pinned(words, earliest_date(opened.now))
        opened.draft.accept(words, "vulgar" if vulgar else reason)


@_edit_command("missing")
@from_option
def ban(wanted: date | None, reason: str | None, **target: Any) -> None:
    """Refuse words as guesses at once, and as answers from a date."""
    with _editing("ban", "Banned, and refused from the next deploy", **target) as (opened, words):
        protect_examples(opened.place, opened.draft.settings.alphabet, words)
        opened.draft.refuse_pinned(words, earliest_date(opened.now))
        opened.draft.ban(words, opened.edit_date(wanted), reason)
    if opened.draft.settings.any_letters.intersection(map(length_of, words)):
        click.echo("Note: the list accepts any letters, so a banned word can still be typed.")


@click.command()
@click.argument("text", metavar="WORD")
@site_option
@list_option
@click.option(
    "--date",
    "day",
    required=True,
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The word's date, 2 or more days after the UTC date.",
)
def pin(text: str, day: date, **target: Any) -> None:
    """Put a word on a date. The word that was there gets the pinned word's day."""
    with _editing("pin", f"Pinned on {day}", [text], **target) as (opened, (word,)):
        opened.draft.pin(word, edit_date(opened.now, day), earliest_date(opened.now))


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
@from_option
def postpone(
    site_folder: Path | None, list_id: str | None, deployed: Path, wanted: date | None
) -> None:
    """Give a new date to edits that were not deployed in time."""
    places = find_lists(site_folder, list_id, to_edit=True)
    with editing(places[0].root) as change:
        now, problems = current_time(), Problems()
        start = edit_date(now, wanted)
        live = read_published(deployed, problems) or stop(problems)
        moved, files = [], dict[Path, str | None]()
        for place in (place for place in places if place.folder.name in live):
            old = read_lock(place.folder, place.calendar, problems)
            if old is None or problems.errors:
                stop(problems)
            files[place.folder / MARK_FILE] = None
            if (new := postponed(old, live[old.list_id], start, earliest_date(now))) != old:
                moved.append((old, new))
                files[place.folder / LOCK_FILE] = lock_text(new)
        change.save(files)
    for old, new in moved:
        click.echo(f"Postponed the edits of {new.list_id} that the live site lacks.")
        for day in sorted(old.pins.keys() - new.pins.keys()):
            word = plain(old.pins[day])
            click.echo(f'Dropped the pin of "{word}": it is too late to change {day}.')
        print_deadline(first_effect(live[new.list_id], new))
    if not moved:
        click.echo(f"Nothing to postpone: the live site has every edit dated before {start}.")


@contextmanager
def _editing(
    command: str, done: str, texts: Iterable[str], site_folder: Path | None, list_id: str | None
) -> Iterator[tuple[OpenList, Words]]:
    """Open a list for editing. Unless the edit is refused, save it and print its effects."""
    place = find_list(site_folder, list_id, to_edit=True)
    with open_list(place, current_time) as opened:
        words = opened.draft.fold(texts)
        yield opened, words
        written = list(map(opened.draft.written, words))
        opened.save(" ".join([command, *written]))
        click.echo(f"{done}: {', '.join(written)}.")
        opened.print_effects(words)
        print_what_remains(place)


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
            document = read_page_file(path, language, ignored).parsed
            for slot in document.slots if document else ():
                if isinstance(slot, Directive) and slot.name in ("word", "example"):
                    yield path, slot


@click.command()
@site_option
@list_option
def undo(site_folder: Path | None, list_id: str | None) -> None:
    """Take back the latest edit, if its date has begun nowhere."""
    place = find_list(site_folder, list_id, to_edit=True)
    with open_list(place, current_time) as opened:
        undone = undo_latest(opened.working_copy(), opened.draft, opened.now)
        click.echo(f"Took back: {undone.name}.")
        if undone.day:
            deadline = f"{beginning(undone.day):%Y-%m-%d %H:%M} UTC"
            click.echo(f"If that edit was already deployed, deploy again before {deadline}.")
        print_what_remains(place)
