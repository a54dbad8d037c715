"""`ordspill words import`: make a whole list, and add it to the site."""

import re
from pathlib import Path
from typing import Any

import click
import tomlkit

from generator.cli.options import site_option
from generator.cli.reporting import stop
from generator.cli.words.import_options import Sources, import_options, known_language
from generator.content.languages import language_code
from generator.content.settings import read_settings
from generator.files.site_edits import editing, naming_failure
from generator.files.text import read_text
from generator.files.toml import with_plain_spaces
from generator.locations import SETTINGS_FILE, find_site
from generator.problems import Problems, RefusalError
from generator.words.lock.lock_file import Calendar

# Unicode's CLDR lacks some small languages. They can have a list, though no pages.
_OTHER_LANGUAGE = re.compile(r"[a-z]{3}")


@click.command("import")
@site_option
@click.option("--list", "list_id", required=True, metavar="ID", help="A name for the new list.")
@click.option("--language", required=True, metavar="CODE", help="The words' language, such as sv.")
@import_options
@click.option(
    "--meanings-in", metavar="CODE", help="The meanings' language, if not that of the words."
)
def import_list(
    site_folder: Path | None, list_id: str, language: str, meanings_in: str | None, **options: Any
) -> None:
    """Make a new list from a dictionary or a spreadsheet, and add it to the site."""
    sources, root, problems = Sources(**options), find_site(site_folder, to_edit=True), Problems()
    sources.require_words()
    if language_code(language) or not _OTHER_LANGUAGE.fullmatch(language):
        language = known_language(language)
    meanings_in = known_language(meanings_in) if meanings_in else language
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", list_id):
        raise RefusalError(
            f'"{list_id}" cannot name a list, because the name goes into addresses. '
            "Use up to 40 of the letters a to z, digits and hyphens."
        )
    read_settings(root, problems) or stop(problems)
    with editing(root) as change:
        settings = read_settings(root, problems) or stop(problems)
        folder = root / "wordlists" / list_id
        _refuse_existing(folder)
        calendar = Calendar(settings.seed, settings.first_day, root / SETTINGS_FILE)
        with naming_failure(folder):
            draft = change.scratch() / list_id
            sources.make_list(language, meanings_in, root, draft, calendar)
        made = filter(Path.is_file, sorted(draft.rglob("*")))
        files = {folder / path.relative_to(draft): path.read_bytes() for path in made}
        change.save({**files, root / SETTINGS_FILE: _with_list(root / SETTINGS_FILE, list_id)})
    click.echo(f"Added the list {list_id} to the site. Players find it in the menu.")
    sources.print_next_steps(list_id, root)


def _refuse_existing(folder: Path) -> None:
    """Refuse a name that is taken, in capitals or not: some disks do not tell the two apart."""
    for other in folder.parent.glob("*"):
        is_empty = other == folder and other.is_dir() and not any(other.iterdir())
        if other.name.lower() == folder.name.lower() and not is_empty:
            raise RefusalError(
                f"{other.as_posix()} exists already, and a list is never overwritten. Choose "
                "another name with --list. Or, only if nobody has played that list, delete its "
                'folder, take it out of "lists" in content/site.toml, and import again.'
            )


def _with_list(path: Path, list_id: str) -> str:
    document = tomlkit.parse(with_plain_spaces(read_text(path, Problems()) or ""))
    published = document.setdefault("lists", [])
    if list_id not in published:
        published.append(list_id)
    return tomlkit.dumps(document)
