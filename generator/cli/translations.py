"""`ordspill translations`: add a language, update catalogs, mark pages as current, preview."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.cli.reporting import choose_site, report, spelled_out
from generator.content.language_folders import language_folders, page_files
from generator.content.languages import CODE_REMEDY, PSEUDO, describe_language, language_code
from generator.content.messages.check_placeholders_and_plurals import CATALOG_FILE
from generator.content.messages.declarations import read_messages
from generator.content.messages.update_po import updated_catalog
from generator.content.pages.source_files import read_manuscript
from generator.content.progress.stale_sections import record_path
from generator.content.settings import Settings, likely_list, read_settings, settings_with_language
from generator.files.site_edits import SiteEdit, editing
from generator.locations import SETTINGS_FILE, find_site
from generator.problems import Problems, RefusalError, suggest


@click.group()
def translations() -> None:
    """Add a language, update the catalogs, mark pages as current, or write a preview."""


@translations.command()
@click.argument("language")
@click.option("--list", "list_id", metavar="ID", help="The word list that it plays by default.")
@site_option
def add(language: str, list_id: str | None, site_folder: Path | None) -> None:
    """Add a page LANGUAGE, such as de or pt-BR. The source stands in until it is translated."""
    change, settings = _open_site(site_folder)
    code = _code(language)
    if code in settings.languages:
        if (
            list_id
            or (language_folders(change.root, settings, Problems())[code] / CATALOG_FILE).exists()
        ):
            raise RefusalError(f'The site already has the language "{code}".')
        _update_catalogs(change, settings, [code], {})
        _tell_where_to_begin(code)
        return
    list_id = list_id or likely_list(code, settings)
    if list_id not in settings.lists:
        remedy = suggest(list_id, settings.lists)
        raise RefusalError(f'The site publishes no word list "{list_id}". {remedy}')
    added = describe_language(code, list_id)
    settings = replace(settings, languages={**settings.languages, code: added})
    new_settings = settings_with_language(change.root, code, list_id)
    _update_catalogs(change, settings, [code], {change.root / SETTINGS_FILE: new_settings})
    click.echo(f'Added {added.name} ({code}), which plays the word list "{list_id}".')
    _tell_where_to_begin(code)


def _tell_where_to_begin(code: str) -> None:
    click.echo(
        f"Begin at the top of its {CATALOG_FILE}. `ordspill status {code}` says what is next."
    )


@translations.command()
@site_option
def update(site_folder: Path | None) -> None:
    """Bring every catalog up to date with the interface, keeping translations and comments."""
    change, settings = _open_site(site_folder)
    _update_catalogs(change, settings, settings.languages, {})


@translations.command()
@click.argument("language")
@click.argument("pages", nargs=-1, metavar="[PAGE]...")
@site_option
def done(language: str, pages: tuple[str, ...], site_folder: Path | None) -> None:
    """Mark a LANGUAGE's pages as up to date with the source: those named, else all."""
    change, settings = _open_site(site_folder)
    code, source = _code(language), settings.source_language
    folders = language_folders(change.root, settings, Problems())
    if code == source or code not in folders:
        remedy = suggest(code, folders.keys() - {source})
        raise RefusalError(f'The site is not translated into "{code}". {remedy}')
    originals, own = (page_files(folders[each], Problems()) for each in (source, code))
    translated = [name for name in originals if name in own]
    if not translated:
        raise RefusalError(f"{folders[code].as_posix()}/ has no translated page yet.")
    names = [Path(page).stem for page in pages] or translated
    for name in set(names).difference(translated):
        raise RefusalError(f'There is no translated page "{name}". {suggest(name, translated)}')
    problems = Problems()
    texts = {name: read_manuscript(originals[name], source, problems).text for name in names}
    report(problems)
    change.save({record_path(own[name]): text for name, text in texts.items()})
    for name in texts:
        click.echo(f"{own[name].as_posix()} is marked as current.")


@translations.command()
@site_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="build/preview",
    show_default=True,
    metavar="DIR",
    help="Where to write the preview.",
)
def preview(site_folder: Path | None, out: Path) -> None:
    """Write a copy of the site that opens from disk, with untranslated text marked."""
    # These are slow to import, and the other commands do without them.
    from generator.publish.from_disk.whole_preview import render_preview
    from generator.publish.output.replace_site import write_site
    from generator.publish.output.written_files import check_destination
    from generator.site import read_site

    root, out = choose_site(site_folder, "Previewing"), spelled_out(out)
    check_destination(out, root)
    problems = Problems()
    site = read_site(root, problems)
    files = site and render_preview(site, problems)
    report(problems)
    assert files, "only an error leaves no files"
    write_site(files, out)
    click.echo(f"Open {out / 'index.html'} in a browser. It is for looking at, not for publishing.")


def _open_site(named: Path | None) -> tuple[SiteEdit, Settings]:
    """Keep other commands from editing the site until this one ends, and read its settings."""
    root, problems = find_site(named, to_edit=True), Problems()
    change = click.get_current_context().with_resource(editing(root))
    settings = read_settings(root, problems)
    report(problems)
    assert settings is not None
    return change, settings


def _code(written: str) -> str:
    code = language_code(written)
    if code is None or code == PSEUDO:
        raise RefusalError(f'"{written}" is not a known language. {CODE_REMEDY}')
    return code


def _update_catalogs(
    change: SiteEdit, settings: Settings, languages: Iterable[str], also: Mapping[Path, str]
) -> None:
    """Save the catalogs and the other files. If an error would lose text, none is written."""
    root, problems = change.root, Problems()
    folders = language_folders(root, settings, problems)
    messages = read_messages(root, settings.source_language, problems)
    paths = {language: folders[language] / CATALOG_FILE for language in languages}
    texts = {path: updated_catalog(path, code, messages, problems) for code, path in paths.items()}
    report(problems)
    changed = {
        path: text
        for path, text in texts.items()
        if text is not None and not (path.exists() and path.read_bytes() == text.encode())
    }
    change.save({**changed, **also})
    for path in texts:
        name = path.as_posix()
        click.echo(f"Wrote {name}." if path in changed else f"{name} is up to date.")
