"""Reading the sheet for `ordspill words update`, with its questions and its warnings."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.words.import_list import print_problems
from generator.cli.words.repeated_warnings import print_new_warnings
from generator.cli.words.sheet_options import with_answers
from generator.problems import Problems, RefusalError
from generator.words.sheet_choices import SheetChoices

if TYPE_CHECKING:
    from generator.importing.update_list import Update


def apply_sheet(change: "Update", path: Path, choices: SheetChoices) -> None:
    """Make the list agree with the sheet at `path`, or refuse and change nothing."""
    from generator.importing.cells import Reading
    from generator.importing.new_list import UnreadableError
    from generator.importing.update_texts import meanings_language

    folder, settings = change.opened.folder, change.opened.settings
    if settings.chosen_by in ("rules", "model"):
        raise RefusalError(
            f"The answers of {folder.name} did not come from a sheet, and this would replace them "
            "all. Change them with `ordspill words add` and `remove`, or make a new list of the "
            "sheet with `ordspill words import`."
        )
    meanings_in = choices.meanings_in or meanings_language(folder, settings.language)

    def apply(choices: SheetChoices) -> None:
        problems = Problems()
        reading = Reading(settings.language, problems, click.echo, choices, path, meanings_in)
        try:
            change.apply_sheet(path, reading)
        except UnreadableError:
            print_problems(problems)
            raise RefusalError("Nothing was changed.") from None
        print_new_warnings(problems, folder)

    with_answers(apply, choices)
