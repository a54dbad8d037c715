"""`ordspill template`: copy a bundled template into a site for editing, or list them."""

import os
import re
from pathlib import Path

import click

from generator.cli.options import site_option
from generator.content.template_overrides import THEME, templates_in
from generator.locations import BUNDLED, SETTINGS_FILE, find_site
from generator.problems import RefusalError, suggest

_FOR_REBRANDING = {
    "brand.html": "The logo and the name at the top of every page.",
    "footer.html": "The last line of every article and of the game's menu.",
    THEME: "CSS of your own, which comes after the bundled styles.",
    "static/icon.svg": "The icon in the browser's tab.",
    "static/icon-192.png": "The icon on a phone's home screen.",
    "static/icon-512.png": "The same icon, larger.",
    "static/social.png": "The picture that is shown with a shared link.",
}

_NEW_THEME = b"""\
/* These rules come after the bundled ones, on every page. Colours are set in content/site.toml.
   For example: body { font-family: Georgia, serif; } */
"""


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--all", "list_all", is_flag=True, help="List every bundled template.")
@site_option
def template(names: tuple[str, ...], list_all: bool, site_folder: Path | None) -> None:
    """Copy bundled templates, such as footer.html, into the site's templates/ for editing.

    With no NAME, list the usual ones, and say which of the site's copies differ from the bundled.
    """
    bundled = templates_in(BUNDLED)
    if list_all:
        click.echo("\n".join(sorted(bundled)))
    elif names:
        _copy(names, bundled, find_site(site_folder, to_edit=True))
    else:
        _describe(bundled, find_site(site_folder))


def _copy(written: tuple[str, ...], bundled: dict[str, Path], root: Path) -> None:
    if not (root / SETTINGS_FILE).is_file():
        raise RefusalError(f"{root} is not a site: it has no {SETTINGS_FILE.as_posix()}.")
    names = dict.fromkeys(_full_name(each, [*bundled, THEME]) for each in written)
    targets = {name: root / "templates" / name for name in names}
    for name, target in targets.items():
        if os.path.lexists(target):
            original = f" The bundled one is {bundled[name]}." if name in bundled else ""
            raise RefusalError(
                f"{target.as_posix()} exists already, so nothing was copied. "
                f"To start afresh, rename or delete it first.{original}"
            )
    for name, target in targets.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.write_bytes(bundled[name].read_bytes() if name in bundled else _NEW_THEME)
        except OSError:
            target.unlink(missing_ok=True)
            raise
        click.echo(f"Wrote {target.as_posix()}.")
    click.echo("The site now uses your copy. Delete it to go back to the bundled one.")


def _full_name(written: str, known: list[str]) -> str:
    """Return the template that is meant: `brand` and `templates/brand.html` both will do."""
    name = re.sub(r"^(\./)?(templates/)?", "", written.strip().replace("\\", "/"))
    found = [each for each in known if each == name] or [
        each for each in known if name in (Path(each).name, Path(each).stem)
    ]
    if len(found) > 1:
        raise RefusalError(f'"{written}" could be {" or ".join(sorted(found))}. Name one of them.')
    if not found:
        nearest = suggest(name, known)
        hint = f"{nearest} " if nearest.startswith("Did") else ""
        raise RefusalError(
            f'There is no bundled template "{written}". {hint}`ordspill template --all` lists them.'
        )
    if found[0].startswith("messages/"):
        raise RefusalError(
            "Messages are not copied. To reword one, fill in its msgstr in the language's "
            "catalog, such as content/en/messages.po."
        )
    return found[0]


def _describe(bundled: dict[str, Path], root: Path) -> None:
    click.echo("Copy one with `ordspill template NAME`. These are the usual ones:")
    for name, purpose in _FOR_REBRANDING.items():
        click.echo(f"  {name:<20}  {purpose}")
    own = templates_in(root) if root.resolve() != BUNDLED else {}
    if copies := sorted(own.keys() & bundled.keys()):
        click.echo(
            f"\nThis site has copies of these. The originals are in {BUNDLED / 'templates'}."
        )
        for name in copies:
            is_same = own[name].read_bytes() == bundled[name].read_bytes()
            state = "Unchanged: you can delete it." if is_same else "Differs from the bundled one."
            click.echo(f"  {name:<20}  {state}")
