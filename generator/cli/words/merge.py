"""`ordspill words merge`: keeping the edits of two git branches."""

from pathlib import Path

import click

from generator.cli.options import lists_option, site_option
from generator.cli.reporting import stop
from generator.cli.words.find_lists import find_lists
from generator.cli.words.open_list import print_what_remains
from generator.files.site_edits import editing
from generator.problems import Problems, RefusalError
from generator.words.merge_branches import files_in_conflict, merge_list
from generator.words.working_copy import WorkingCopy


@click.command()
@site_option
@lists_option
def merge(site_folder: Path | None, list_id: str | None) -> None:
    """Keep both branches' edits after a conflict in git."""
    places = find_lists(site_folder, list_id, to_edit=True)
    with editing(places[0].root) as change:
        places = [place for place in places if files_in_conflict(place.folder)]
        if not places:
            raise RefusalError("There is nothing to merge: no word file or lock has a conflict.")
        for place in places:
            copy, problems = WorkingCopy(change, place.folder, place.calendar), Problems()
            remarks = merge_list(copy, problems)
            if remarks is None:
                stop(problems)
            copy.update_figures()
            copy.save(copy.history.emptied())
            click.echo(f"Merged the edits of {place.folder.name}.")
            for remark in remarks:
                click.echo(remark)
            print_what_remains(place)
    folders = " ".join(f'"{place.folder.as_posix()}"' for place in places)
    click.echo(f"Now run `git add {folders}`, and finish the merge or the rebase.")
