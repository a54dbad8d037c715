"""`ordspill words undo`: taking back the latest edit."""

from pathlib import Path

import click

from generator.cli.options import list_option, site_option
from generator.cli.words import edit
from generator.cli.words.find_lists import find_list
from generator.cli.words.open_list import open_list, print_what_remains
from generator.words.lock.dated_edits import beginning
from generator.words.undo import undo_latest


@click.command()
@site_option
@list_option
def undo(site_folder: Path | None, list_id: str | None) -> None:
    """Take back the latest edit, if its date has begun nowhere."""
    place = find_list(site_folder, list_id, to_edit=True)
    with open_list(place, edit.current_time) as opened:
        undone = undo_latest(opened.working_copy(), opened.draft, opened.now)
        click.echo(f"Took back: {undone.name}.")
        if undone.day:
            deadline = f"{beginning(undone.day):%Y-%m-%d %H:%M} UTC"
            click.echo(f"If that edit was already deployed, deploy again before {deadline}.")
        print_what_remains(place)
