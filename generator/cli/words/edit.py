"""The `ordspill words` commands that edit a list, and `undo`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from generator import clock
from generator.cli.options import lists_option, parse_date, site_option
from generator.cli.reporting import stop
from generator.cli.words.effects import print_effects, print_postponed, print_remaining_problems
from generator.cli.words.lists import (
    ListLocation,
    find_lists,
    list_to_edit,
    protect_examples,
    unplayed_option,
)
from generator.editing import dates
from generator.editing.history import History
from generator.editing.open_list import OpenList, open_list
from generator.editing.pins import add_pin, end_pins
from generator.editing.schedule_edits import postponed
from generator.editing.typed_words import fold_typed, refuse_nonsense, refuse_slurs, unknown_words
from generator.engine.phrases import breaks_in
from generator.engine.tiles import LENGTHS, length_of
from generator.files.site_edits import editing
from generator.problems import Problems
from generator.words.folder.clues import CLUES_FILE
from generator.words.folder.curation import REASONS
from generator.words.folder.word_files import Words
from generator.words.schedule.lock import LOCK_FILE, lock_text
from generator.words.schedule.published import read_published

_slur_option = click.option(
    "--not-a-slur", is_flag=True, help="Let in a word that was banned as a slur by mistake."
)
_from_option = click.option(
    "--from",
    "wanted",
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The first date of the change, 2 or more days after the UTC date. By default 14, or 2 for "
    "a list from a sheet.",
)


def _edit_command(*excluded_reasons: str) -> Callable[[Callable[..., None]], click.Command]:
    """Return a decorator that makes an edit command, with WORD..., --site, --list and --reason.

    --reason offers every reason except `excluded_reasons`.
    """
    reasons = click.Choice(
        [each for each in REASONS if each not in (*excluded_reasons, "reviewed")]
    )
    reason_option = click.option("--reason", type=reasons, help="Why, for curation.tsv.")
    texts = click.argument("texts", nargs=-1, required=True, metavar="WORD...")
    return lambda edit: click.command(texts(list_to_edit(reason_option(edit))))


@_edit_command("vulgar", "slur")
@_from_option
@unplayed_option
@_slur_option
@click.option("--new-word", is_flag=True, help="Add a word of an odd spelling or length.")
def add(
    wanted: date | None,
    reason: str | None,
    not_a_slur: bool,
    new_word: bool,
    texts: tuple[str, ...],
    location: ListLocation,
) -> None:
    """Add answers. Type each in its proper spelling."""
    with location.open() as (opened, history):
        words = fold_typed(texts, replace(opened.settings.alphabet, lengths=LENGTHS))
        opened.allow_lengths(words, is_confirmed=new_word)
        if not not_a_slur:
            refuse_slurs(opened, words)
        if not new_word:
            refuse_nonsense(opened, words)
        unknown = [] if new_word else unknown_words(opened, words)
        opened.add(words, wanted and opened.dates.start(wanted), reason)
        _save("add", "Added to the answers", words, location, opened, history)
    for word in map(opened.written, unknown):
        click.echo(f'Note: "{word}" was not even a guess before. Check its spelling.')
    for text in texts:
        if breaks_in(text, opened.settings.alphabet):
            click.echo(
                f'Note: "{text}" is shown as one word, unless a row of {CLUES_FILE} or of the '
                "list's sheet has it as a phrase."
            )


@_edit_command("missing", "slur")
@_from_option
@unplayed_option
def remove(
    wanted: date | None, reason: str | None, texts: Iterable[str], location: ListLocation
) -> None:
    """Remove answers. They are still accepted as guesses."""
    with _editing("remove", "Removed from the answers", texts, location) as (opened, words):
        opened.remove(words, wanted and opened.dates.start(wanted), reason)


@_edit_command("slur")
@click.option("--vulgar", is_flag=True, help="Never suggest the words. Short for --reason vulgar.")
@_slur_option
def accept(
    vulgar: bool, reason: str | None, not_a_slur: bool, texts: Iterable[str], location: ListLocation
) -> None:
    """Accept guesses that are not answers."""
    if vulgar and reason not in (None, "vulgar"):
        raise click.UsageError("--vulgar is itself the reason. Leave out --reason.")
    done = "Accepted as guesses from the next deploy"
    with _editing("accept", done, texts, location) as (opened, words):
        if not not_a_slur:
            refuse_slurs(opened, words)
        opened.accept(words, "vulgar" if vulgar else reason)


@_edit_command("missing")
@_from_option
@unplayed_option
def ban(
    wanted: date | None, reason: str | None, texts: Iterable[str], location: ListLocation
) -> None:
    """Refuse words as guesses at once, and as answers before their next day."""
    done = "Banned, and refused from the next deploy"
    with _editing("ban", done, texts, location) as (opened, words):
        opened.ban(words, wanted and opened.dates.start(wanted), reason)
    if opened.settings.any_letters.intersection(map(length_of, words)):
        click.echo("Note: the list accepts any letters, so a banned word can still be typed.")


@click.command()
@click.argument("text", metavar="WORD")
@list_to_edit
@click.option(
    "--date",
    "day",
    required=True,
    type=parse_date,
    metavar="YYYY-MM-DD",
    help="The word's date, 2 or more days after the UTC date.",
)
def pin(text: str, day: date, location: ListLocation) -> None:
    """Put a word on a date. The word that was there gets the pinned word's day."""
    with _editing("pin", f"Pinned on {day}", [text], location) as (opened, (word,)):
        add_pin(opened, word, day)


@click.command()
@click.argument("text", metavar="[WORD]", required=False)
@list_to_edit
@click.option("--date", "day", type=parse_date, metavar="YYYY-MM-DD", help="The pin's date.")
def unpin(text: str | None, day: date | None, location: ListLocation) -> None:
    """Take a word off its coming dates, or a date's word off that date."""
    if not text and not day:
        raise click.UsageError("Name the pinned word, or its date with --date.")
    with location.open() as (opened, history):
        (word,) = fold_typed([text], opened.settings.alphabet) if text else (None,)
        ended = end_pins(opened, word, day)
        _save("unpin", "Unpinned", dict.fromkeys(ended.values(), ()), location, opened, history)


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
    locations = find_lists(site_folder, list_id, to_edit=True)
    with editing(locations[0].root) as change:
        now, problems = clock.current_time(), Problems()
        live = read_published(deployed, problems) or stop(problems)
        moved, files = [], dict[Path, str]()
        for location in (location for location in locations if location.folder.name in live):
            opened = open_list(location.folder, location.schedule_settings, now, problems)
            if opened is None:
                stop(problems)
            earliest, old = dates.earliest_date(now), opened.schedule
            is_soonest = opened.settings.is_secret and not wanted
            start = earliest if is_soonest else dates.edit_date(now, wanted)
            opened.schedule = postponed(old, live[old.list_id], start, earliest)
            opened.replace_blocked_words()
            if opened.schedule != old:
                moved.append((opened, start))
                files[location.folder / LOCK_FILE] = lock_text(opened.schedule)
        change.save(files)
    for opened, start in moved:
        print_postponed(opened, live[opened.schedule.list_id], start)
    if not moved:
        click.echo("Nothing to postpone: no edit that the live site lacks is too soon.")


@contextmanager
def _editing(
    command: str, done: str, texts: Iterable[str], location: ListLocation
) -> Iterator[tuple[OpenList, Words]]:
    """Open a list for editing. Unless the edit is refused, save it and print its effects."""
    with location.open() as (opened, history):
        words = fold_typed(texts, opened.settings.alphabet)
        yield opened, words
        _save(command, done, words, location, opened, history)


def _save(
    command: str,
    done: str,
    words: Words,
    location: ListLocation,
    opened: OpenList,
    history: History,
) -> None:
    protect_examples(location, opened, words)
    written = list(map(opened.written, words))
    history.save(opened, " ".join([command, *written]))
    click.echo(f"{done}: {', '.join(written)}.")
    print_effects(opened, words)
    print_remaining_problems(location)


@click.command()
@list_to_edit
@unplayed_option
def undo(location: ListLocation) -> None:
    """Take back the latest edit made in this folder, unless its date has begun."""
    with location.open() as (opened, history):
        before = _clues_and_meanings(opened)
        name, day = history.undo(opened)
        click.echo(f"Took back: {name}.")
        if _clues_and_meanings(opened) != before:
            click.echo("The clues, links and meanings went back too. Your sheet is not changed.")
        if day:
            deadline = f"{dates.beginning(day):%Y-%m-%d %H:%M} UTC"
            click.echo(f"If that edit was already deployed, deploy again before {deadline}.")
        print_remaining_problems(location)


def _clues_and_meanings(opened: OpenList) -> list[bytes]:
    paths = [*opened.folder.glob(CLUES_FILE), *sorted(opened.folder.glob("meanings/*.tsv"))]
    return [path.read_bytes() for path in paths]
