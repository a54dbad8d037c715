"""`ordspill template`: copy a bundled template into a site for editing, or list them."""

from pathlib import Path

import click

from generator.cli.options import site_option
from generator.content.templates import (
    SCRIPT,
    THEME,
    copy_templates,
    custom_templates,
    is_program,
    template_names,
    templates_in,
)
from generator.locations import BUNDLED, SETTINGS_FILE, find_site
from generator.problems import RefusalError

_COMMONLY_REPLACED = {
    "brand.html": "The logo and the name at the top of every page.",
    "footer.html": "The last line of every article and of the game's menu.",
    THEME: "CSS of your own, which comes after the bundled styles.",
    SCRIPT: "A script of your own, which runs on every page.",
    "static/icon.svg": "The icon in the browser's tab.",
    "static/icon-192.png": "The icon on a phone's home screen.",
    "static/icon-512.png": "The same icon, larger.",
    "static/social.png": "The picture that is shown with a shared link.",
}


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--all", "list_all", is_flag=True, help="List every template that can be replaced.")
@site_option
def template(names: tuple[str, ...], list_all: bool, site_folder: Path | None) -> None:
    """Copy bundled templates, such as footer.html, into the site's templates/ for editing.

    With no NAME, list the usual ones, and say which of the site's copies differ from the bundled.
    """
    if list_all:
        click.echo("\n".join(template_names()))
    elif names:
        _copy(names, find_site(site_folder, to_edit=True))
    else:
        _describe(find_site(site_folder))


def _copy(names: tuple[str, ...], root: Path) -> None:
    if not (root / SETTINGS_FILE).is_file():
        raise RefusalError(f"{root} is not a site: it has no {SETTINGS_FILE.as_posix()}.")
    for path in copy_templates(names, root):
        click.echo(f"Wrote {path.as_posix()}.")
    click.echo("The site now uses your file. Delete it to go back to how it was.")


def _describe(root: Path) -> None:
    click.echo("Copy one with `ordspill template NAME`. These are the usual ones:")
    for name, purpose in _COMMONLY_REPLACED.items():
        click.echo(f"  {name:<20}  {purpose}")
    in_site, bundled = (
        templates_in(root) if root.resolve() != BUNDLED else {},
        templates_in(BUNDLED),
    )
    if copies := sorted(name for name in in_site if name in bundled and not is_program(name)):
        click.echo(f"\nThis site has copies of these, from {BUNDLED / 'templates'}.")
        changed = custom_templates(root)
        for name in copies:
            is_same = name not in changed
            state = "Unchanged: you can delete it." if is_same else "Differs from the bundled one."
            click.echo(f"  {name:<20}  {state}")
