"""The `ordspill words` commands for whole lists, such as `lock`, `analyse` and `merge`."""

from pathlib import Path

import click

from generator.cli.options import lists_option, site_option
from generator.cli.reporting import report, stop
from generator.cli.words.effects import print_deadline, print_kept_out, print_what_remains
from generator.cli.words.lists import ListPlace, ask_if_played, can_ask, find_lists
from generator.editing.fresh_lock import fresh_lock
from generator.editing.history import History
from generator.editing.merge import Side, files_in_conflict, merge_list, merged_settings
from generator.files.site_edits import SiteEdit, editing
from generator.problems import Problems, RefusalError
from generator.words.analysis import analysis_file
from generator.words.schedule import dates
from generator.words.schedule.edits import first_effect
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
    places, problems = find_lists(site_folder, list_id, to_edit=True), Problems()
    for place in places if reset and can_ask() else ():
        if place.has_begun and ask_if_played(place):
            raise RefusalError("Nothing was reset: it would change days that have been played.")
    change = _hold_site(places)
    unlocked = [place for place in places if reset or not (place.folder / LOCK_FILE).exists()]
    if not unlocked:
        raise RefusalError(
            "There is a lock already. Change the answers with `ordspill words add` and `remove`. "
            "Only if the list was never deployed, start its schedule afresh with --reset."
        )
    site = places[0].site
    locks = [fresh_lock(place.folder, site.seed, site.first_day, problems) for place in unlocked]
    report(problems)
    for place, file in zip(unlocked, locks, strict=True):
        History(change, place.folder).save_afresh(file)
        click.echo(f"Locked the schedule of {place.folder.name}. Commit its {LOCK_FILE}.")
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
@click.option("--not-yet", is_flag=True, help="Say that nobody has played the list so far.")
def deployed(site_folder: Path | None, list_id: str | None, not_yet: bool) -> None:
    """Say that a new list is live, so that a review no longer asks about that."""
    if not_yet and list_id is None:
        raise click.UsageError("Name the list that was never deployed with --list.")
    places = find_lists(site_folder, list_id, to_edit=True)
    change = _hold_site(places)
    for place in places:
        if not_yet:
            change.save(dates.not_deployed_mark(place.folder, dates.current_time().date()))
            click.echo(
                f"For two weeks, a review of {list_id} takes effect at once, on past days too."
            )
        else:
            change.save({place.folder / dates.MARK_FILE: None})
            click.echo(f"From now on, no edit of {place.folder.name} changes a day that has begun.")


@click.command()
@site_option
@lists_option
def analyse(site_folder: Path | None, list_id: str | None) -> None:
    """Compute the figures for the coach and the strategy page."""
    places = find_lists(site_folder, list_id, to_edit=True)
    _analyse(_hold_site(places), places)


def _hold_site(places: list[ListPlace]) -> SiteEdit:
    """Keep other commands from editing the lists' site until this one ends."""
    return click.get_current_context().with_resource(editing(places[0].root))


def _analyse(change: SiteEdit, places: list[ListPlace]) -> None:
    problems = Problems()
    for place in places:
        if word_list := place.read(problems):
            click.echo(f"Updating the figures of {word_list.id}…")
            change.save(analysis_file(word_list))
    report(problems)


@click.command()
@site_option
@lists_option
@click.option(
    "--played",
    type=click.Choice(["ours", "theirs"]),
    help="The branch that is live, if the two differ on a day that has begun.",
)
def merge(site_folder: Path | None, list_id: str | None, played: Side | None) -> None:
    """Keep both branches' edits after a conflict in git."""
    places = find_lists(site_folder, list_id, to_edit=True)
    with editing(places[0].root) as change:
        places = [place for place in places if files_in_conflict(place.folder)]
        if not places:
            raise RefusalError("There is nothing to merge: no file of a list has a conflict.")
        for place in places:
            problems = Problems()
            change.save(merged_settings(place.folder))
            now = dates.current_time()
            merged = merge_list(place.folder, place.origin, now, played, problems)
            opened, files, remarks = merged or stop(problems)
            History(change, place.folder).save_afresh(files)
            click.echo(f"Merged the edits of {place.folder.name}.")
            for remark in remarks:
                click.echo(remark)
            print_kept_out(opened)
            print_deadline(first_effect(opened.schedule_before, opened.schedule))
            print_what_remains(place)
    folders = " ".join(f'"{place.folder.as_posix()}"' for place in places)
    click.echo(f"Now run `git add {folders}`, and finish the merge or the rebase.")
