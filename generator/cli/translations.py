"""`ordspill translations`: add a language, update catalogs, mark pages as current, preview."""

from collections.abc import Collection, Mapping
from pathlib import Path

import click

from generator.cli.languages import known_language, language_name_option, needed_name
from generator.cli.options import site_option
from generator.cli.reporting import choose_site, path_for_messages, result_or_stop
from generator.content.editing import (
    has_catalog,
    ready_pages,
    record_of_language,
    settings_with_language,
    source_texts,
    updated_catalogs,
    with_language,
)
from generator.content.folders import language_folders
from generator.content.languages import CODE_REMEDY, PSEUDO, ready_folder
from generator.content.messages.translations import CATALOG_FILE
from generator.content.pages.files import read_page_files
from generator.content.pages.sections import source_copy_path
from generator.content.settings import Settings, read_settings, with_unpublished
from generator.files.read_cache import NO_CACHE
from generator.files.site_edits import SiteEdit, editing
from generator.locations import SETTINGS_FILE, find_site, usual_output
from generator.problems import Problems, RefusalError
from generator.publish.output import check_destination, write_site
from generator.site import read_site


@click.group()
def translations() -> None:
    """Add a language, update the catalogs, mark pages as current, or write a preview."""


@translations.command()
@click.argument("language")
@click.option("--list", "list_id", metavar="ID", help="The word list that it plays by default.")
@language_name_option
@site_option
def add(
    language: str, list_id: str | None, language_name: str | None, site_folder: Path | None
) -> None:
    """Add a page LANGUAGE, such as de or pt-BR.

    A ready language needs no translating. Another falls back to the source language until it is
    translated.
    """
    change, settings = _open_site(site_folder)
    code = _code(language)
    if code not in settings.languages:
        name = needed_name(code, language_name)
        settings = with_language(settings, code, list_id, name)
        added = settings.languages[code]
        new_settings = settings_with_language(change.root, code, added.default_list, name)
        pages = ready_pages(change.root, settings, code)
        _update_catalogs(
            change, settings, [code], {change.root / SETTINGS_FILE: new_settings, **pages}
        )
        click.echo(
            f'Added {added.name} ({code}), which plays the word list "{added.default_list}".'
        )
        ready_list = ready_folder("wordlists", code)
        if ready_list and not list_id and ready_list.name not in settings.lists:
            click.echo(
                f"For words in that language, run `ordspill words import --list {ready_list.name} "
                f"--language {code}`, and name that list for {code} in {SETTINGS_FILE.as_posix()}."
            )
    else:
        pages = ready_pages(change.root, settings, code)
        if list_id or (has_catalog(change.root, settings, code) and not pages):
            raise RefusalError(f'The site already has the language "{code}".')
        _update_catalogs(change, settings, [code], pages)
    if ready_folder("content", code):
        click.echo(
            "Ordspill's buttons and pages come translated. "
            f"`ordspill status {code}` lists any text of your own that is left."
        )
    else:
        click.echo(
            f"Begin at the top of its {CATALOG_FILE}. `ordspill status {code}` says what is next."
        )


@translations.command()
@site_option
def update(site_folder: Path | None) -> None:
    """Bring catalogs and unedited pages up to date, keeping translations and comments."""
    change, settings = _open_site(site_folder)
    catalogs = sorted(change.root.glob(f"content/*/{CATALOG_FILE}"))
    settings = with_unpublished(change.root, settings, [path.parent.name for path in catalogs])
    folders = language_folders(change.root, settings, Problems())
    pages = read_page_files(folders, settings, Problems(), NO_CACHE)
    languages = [
        code
        for code, folder in folders.items()
        if code in settings.languages or folder / CATALOG_FILE in catalogs
    ]
    _update_catalogs(change, settings, languages, pages.renewed())
    for path in pages.newer:
        click.echo(f"Wrote {path.as_posix()}.")


@translations.command()
@click.argument("language")
@click.argument("pages", nargs=-1, metavar="[PAGE]...")
@site_option
def done(language: str, pages: tuple[str, ...], site_folder: Path | None) -> None:
    """Mark a LANGUAGE's pages as up to date with the source: those named, else all."""
    change, settings = _open_site(site_folder)
    problems, code = Problems(), _code(language)
    settings = with_unpublished(change.root, settings, [code])
    texts = result_or_stop(source_texts(change.root, settings, code, pages, problems), problems)
    change.save({source_copy_path(page): text for page, text in texts.items()})
    for page in texts:
        click.echo(f"{page.as_posix()} is marked as current.")


@translations.command()
@site_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write the preview. By default, build/preview.",
)
def preview(site_folder: Path | None, out: Path | None) -> None:
    """Write a copy of the site that opens from disk, with untranslated text marked."""
    # This is slow to import, and the other commands do without it.
    from generator.publish.from_disk import render_preview

    root = choose_site(site_folder, "Previewing")
    out = path_for_messages(out or usual_output(site_folder, root, "preview"))
    check_destination(out, root)
    problems = Problems()
    site = read_site(root, problems)
    files = result_or_stop(render_preview(site, problems) if site else None, problems)
    write_site(files, out)
    click.echo(f"Open {out / 'index.html'} in a browser. It is for looking at, not for publishing.")


def _open_site(named: Path | None) -> tuple[SiteEdit, Settings]:
    """Lock the site against other commands until this one ends, and read its settings."""
    root, problems = find_site(named, to_edit=True), Problems()
    change = click.get_current_context().with_resource(editing(root))
    return change, result_or_stop(read_settings(root, problems), problems)


def _code(written: str) -> str:
    code = known_language(written)
    if code == PSEUDO:
        raise RefusalError(f'"{written}" is not a known language. {CODE_REMEDY}')
    return code


def _update_catalogs(
    change: SiteEdit, settings: Settings, languages: Collection[str], also: Mapping[Path, str]
) -> None:
    """Save the catalogs and the other files. If an error would lose text, none is written."""
    problems = Problems()
    texts = result_or_stop(updated_catalogs(change.root, settings, languages, problems), problems)
    changed = {
        path: text
        for path, text in texts.items()
        if not (path.exists() and path.read_bytes() == text.encode())
    }
    for code, folder in language_folders(change.root, settings, Problems()).items():
        if written := [path for path in (*texts, *also) if path.is_relative_to(folder)]:
            changed |= record_of_language(folder, code, written)
    change.save({**changed, **also})
    for path in texts:
        name = path.as_posix()
        click.echo(f"Wrote {name}." if path in changed else f"{name} is up to date.")
