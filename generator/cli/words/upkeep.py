"""The `ordspill words` commands for whole lists, such as `lock`, `analyse` and `merge`."""

from pathlib import Path

import click

from generator import clock
from generator.cli.options import lists_option, site_option
from generator.cli.reporting import report, stop
from generator.cli.words.effects import (
    print_deadline,
    print_remaining_problems,
    print_replaced_days,
)
from generator.cli.words.lists import ListLocation, can_ask, find_lists
from generator.editing.fresh_lock import fresh_lock
from generator.editing.history import History
from generator.editing.merge import Side, files_in_conflict, merge_list, merged_settings
from generator.editing.schedule_edits import first_effect
from generator.files.site_edits import SiteEdit, editing
from generator.problems import Problems, RefusalError
from generator.words.analysis import analysis_file
from generator.words.schedule.lock import LOCK_FILE


@click.command()
@site_option
@lists_option
@click.option(
    "--reset",
    is_flag=True,
    help="Start the schedule afresh. ONLY for a list that has never been deployed.",
)
def lock(site_folder: Path | None, list_id: str | None, reset: bool) -> None:
    """Lock the schedule of a new list."""
    locations, problems = find_lists(site_folder, list_id, to_edit=True), Problems()
    if reset and can_ask():
        _confirm_reset(locations)
    change = _lock_site(locations)
    unlocked = [
        location for location in locations if reset or not (location.folder / LOCK_FILE).exists()
    ]
    if not unlocked:
        raise RefusalError(
            "There is a lock already. Change the answers with `ordspill words add` and `remove`. "
            "Only if the list was never deployed, start its schedule afresh with --reset."
        )
    locks = [fresh_lock(each.folder, each.schedule_settings, problems) for each in unlocked]
    report(problems)
    for location, file in zip(unlocked, locks, strict=True):
        History(change, location.folder).save_and_clear(file)
        click.echo(f"Locked the schedule of {location.folder.name}. Commit its {LOCK_FILE}.")
    if reset:
        click.secho(
            "WARNING: the schedule starts afresh, so ANY DAY'S WORD MAY HAVE CHANGED, past days' "
            f"too. If the list has ever been deployed, restore its {LOCK_FILE} now.",
            bold=True,
            err=True,
        )
    _analyse(change, unlocked)


@click.command()
@site_option
@lists_option
def analyse(site_folder: Path | None, list_id: str | None) -> None:
    """Compute the figures for the coach and the strategy page."""
    locations = find_lists(site_folder, list_id, to_edit=True)
    _analyse(_lock_site(locations), locations)


def _confirm_reset(locations: list[ListLocation]) -> None:
    """Ask before resetting a list whose first day has begun. Only a clear no lets it go ahead."""
    for location in locations:
        question = f"Has anybody played the list {location.folder.name} yet?"
        if location.has_begun and click.confirm(question, default=True):
            raise RefusalError("Nothing was reset: it would change days that have been played.")


def _lock_site(locations: list[ListLocation]) -> SiteEdit:
    """Keep other commands from editing the lists' site until this one ends."""
    return click.get_current_context().with_resource(editing(locations[0].root))


def _analyse(change: SiteEdit, locations: list[ListLocation]) -> None:
    problems = Problems()
    for location in locations:
        word_list = location.read(problems)
        if word_list and word_list.is_secret:
            click.echo(f"{word_list.id} is from a sheet, so it has no coach and needs no figures.")
        elif word_list:
            click.echo(f"Updating the figures of {word_list.id}…")
            change.save(analysis_file(word_list))
    report(problems)


@click.command()
@site_option
@lists_option
@click.option(
    "--played",
    type=click.Choice(["ours", "theirs"]),
    help="The branch that is live. Its days that have begun and its pins win.",
)
def merge(site_folder: Path | None, list_id: str | None, played: Side | None) -> None:
    """Keep both branches' edits after a conflict in git."""
    locations = find_lists(site_folder, list_id, to_edit=True)
    with editing(locations[0].root) as change:
        locations = [location for location in locations if files_in_conflict(location.folder)]
        if not locations:
            raise RefusalError("There is nothing to merge: no file of a list has a conflict.")
        for location in locations:
            problems = Problems()
            change.save(merged_settings(location.folder))
            now = clock.current_time()
            merged = merge_list(location.folder, location.schedule_settings, now, played, problems)
            opened, files, remarks = merged or stop(problems)
            report(problems)
            History(change, location.folder).save_and_clear(files)
            click.echo(f"Merged the edits of {location.folder.name}.")
            for remark in remarks:
                click.echo(remark)
            print_replaced_days(opened)
            print_deadline(first_effect(opened.schedule_before, opened.schedule))
            print_remaining_problems(location)
    folders = " ".join(f'"{location.folder.as_posix()}"' for location in locations)
    click.echo(f"Now run `git add {folders}`, and finish the merge or the rebase.")
