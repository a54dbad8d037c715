"""The `ordspill words` command group, and its commands for a whole list: lock, analyse, derive."""

from pathlib import Path

import click

from generator.cli.options import lists_option, site_option
from generator.cli.reporting import report, stop, with_site_option
from generator.cli.words.edit import accept, add, ban, postpone, remove
from generator.cli.words.find_lists import ListPlace, find_lists
from generator.problems import Problems, RefusalError
from generator.words.analysis import refresh_analysis
from generator.words.edit import relock
from generator.words.lock.lock_file import LOCK_FILE, read_lock
from generator.words.read import read_list_files
from generator.words.remedies import words_command


@click.group(commands=[add, remove, accept, ban, postpone])
def words() -> None:
    """Edit word lists without changing a day that has been played."""


@words.command()
@site_option
@lists_option
@click.option(
    "--reset",
    is_flag=True,
    help="Start the schedule afresh. ONLY for a list that has never been deployed.",
)
def lock(site_folder: Path | None, list_id: str | None, reset: bool) -> None:
    """Lock the schedule of a new list."""
    places, problems = find_lists(site_folder, list_id, to_edit=True), Problems()
    unlocked = [place for place in places if reset or not (place.folder / LOCK_FILE).exists()]
    if not unlocked:
        raise RefusalError(
            "There is a lock already. Change the answers with `ordspill words add` and `remove`. "
            "Only if the list was never deployed, start its schedule afresh with --reset."
        )
    for place in unlocked:
        read_list_files(place.folder, problems)
    report(problems)
    for place in unlocked:
        relock(place.folder, place.site.seed, place.site.first_day, problems)
        click.echo(f"Locked the schedule of {place.folder.name}. Commit its {LOCK_FILE}.")
    if reset:
        click.secho(
            "WARNING: the schedule starts afresh, so ANY DAY'S WORD MAY HAVE CHANGED, past days' "
            f"too. If the list has ever been deployed, restore its {LOCK_FILE} now.",
            bold=True,
            err=True,
        )
    _analyse(unlocked)


@words.command()
@site_option
@lists_option
def analyse(site_folder: Path | None, list_id: str | None) -> None:
    """Compute the figures for the coach and the strategy page."""
    _analyse(find_lists(site_folder, list_id, to_edit=True))


@words.command()
@site_option
@lists_option
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def derive(site_folder: Path | None, list_id: str | None, check: bool) -> None:
    """Make the word files again from their sources and curation.tsv."""
    from generator.words.derive.regenerate import RECIPES, check_derived, derive_list, site_cache

    places, problems = find_lists(site_folder, list_id, to_edit=True), Problems()
    places = [place for place in places if place.folder.name in RECIPES] or places
    for place in places:
        click.echo(f"Deriving {place.folder.name}…")
        (check_derived if check else derive_list)(place.folder, site_cache(place.root), problems)
    report(problems)
    if check:
        click.echo("Every file is as the derivation makes it.")
    else:
        _analyse([place for place in places if not _advise_on_lock(place)])


def _advise_on_lock(place: ListPlace) -> bool:
    """If the derived answers differ from the lock, print how to fix that and return True."""
    folder, problems = place.folder, Problems()
    files = read_list_files(folder, problems)
    schedule = read_lock(folder, place.calendar, problems)
    if files is None or schedule is None:
        stop(problems)
    answers = files.answers.lines.keys()
    changes = {"add": answers - schedule.answers, "remove": schedule.answers - answers}
    if not any(changes.values()):
        return False
    click.echo(f"The answers of {folder.name} differ from its lock. Before you build, run:")
    for action, changed in changes.items():
        if changed:
            click.echo(
                with_site_option(f"  {words_command(folder.name, action, *sorted(changed))}")
            )
    reset = with_site_option(words_command(folder.name, "lock", "--reset"))
    click.echo(f"Or, only if it was never deployed: {reset}")
    return True


def _analyse(places: list[ListPlace]) -> None:
    problems = Problems()
    for place in places:
        if word_list := place.read(problems):
            click.echo(f"Updating the figures of {word_list.id}…")
            refresh_analysis(word_list)
    report(problems)
