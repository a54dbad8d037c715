"""`python run.py derive`: make the bundled lists' word files again from their sources."""

from pathlib import Path

import click

from generator.cli.reporting import report, stop
from generator.content.settings import read_settings
from generator.derive.regenerate import RECIPES, check_derived, derive_list, site_cache
from generator.files.site_edits import editing
from generator.locations import BUNDLED
from generator.problems import Problems, RefusalError
from generator.words.analysis import analysis_file
from generator.words.folder.read import read_list


@click.command()
@click.argument("list_ids", nargs=-1, type=click.Choice(RECIPES))
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def main(list_ids: tuple[str, ...], check: bool) -> None:
    """Make the word files of the named lists, or of all, from their sources and curation.tsv."""
    try:
        for list_id in list_ids or RECIPES:
            click.echo(f"Deriving {list_id}…")
            if check:
                check_list(BUNDLED, list_id)
            else:
                write_list(BUNDLED, list_id)
    except RefusalError as refusal:
        raise click.ClickException(str(refusal)) from None


def check_list(root: Path, list_id: str) -> None:
    """Exit with status 1 if deriving the list would change one of its files."""
    problems = Problems()
    check_derived(root / "wordlists" / list_id, site_cache(root), problems)
    report(problems)


def write_list(root: Path, list_id: str) -> None:
    """Write the list's word files, and then its figures.

    If the answers now differ from the lock, reading the list fails, and names the `ordspill words`
    commands that give each change a date.
    """
    folder, problems = root / "wordlists" / list_id, Problems()
    settings = read_settings(root, problems) or stop(problems)
    with editing(root) as change:
        change.save(derive_list(folder, site_cache(root), problems))
        report(problems)
        word_list = read_list(folder, settings.for_schedules(root), problems) or stop(problems)
        change.save(analysis_file(word_list))


if __name__ == "__main__":
    main(prog_name="python run.py derive")
