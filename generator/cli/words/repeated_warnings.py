"""Telling a sheet's new warnings from those that the last `ordspill words update` gave too.

The warnings are saved in the site's work folder. They are a record of what this person has seen,
so they are not part of the list, and git ignores them.
"""

import re
from collections import Counter
from pathlib import Path

import click

from generator.cli.words.import_list import print_problems
from generator.files.site_edits import WORK_FOLDER
from generator.files.tables import Columns, read_table, table_line
from generator.files.text import write_text
from generator.problems import Problems, first_few

_COLUMNS = Columns(("row", "warning", "remedy"))


def print_new_warnings(problems: Problems, list_folder: Path) -> None:
    """Print the new warnings in full and the repeated ones in one line, and save them all."""
    path = list_folder.parents[1] / WORK_FOLDER / "warnings" / f"{list_folder.name}.tsv"
    saved = read_table(path, _COLUMNS, Problems())
    before = Counter(_without_rows(cells[1]) for _, cells in (saved.rows if saved else ()))
    now = Counter(_without_rows(problem.cause) for problem in problems)
    new, repeated = Problems(), set()
    for problem in problems:
        cause = _without_rows(problem.cause)
        # If more rows now have the same warning, it is unknown which are new, so all are shown.
        if now[cause] > before[cause]:
            new.warning(problem.path, problem.line, problem.kind, problem.cause, problem.remedy)
        else:
            repeated.add(problem.line)
    if repeated:
        rows = first_few(map(str, sorted(repeated)))
        click.echo(
            f"The same warnings as last time, for rows: {rows}. They are in {path.as_posix()}.",
            err=True,
        )
    print_problems(new)
    if now:
        lines = ((str(each.line), each.cause, each.remedy) for each in problems)
        write_text(path, "".join(map(table_line, [_COLUMNS.names, *lines])))
    else:
        path.unlink(missing_ok=True)


def _without_rows(cause: str) -> str:
    """A warning is the same one when a row that it mentions has moved."""
    return re.sub(r"\brow \d+", "row", " ".join(cause.split()))
