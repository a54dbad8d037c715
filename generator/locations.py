"""Where a site's files are: its own folder, or the copy that comes with the package."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from generator.problems import RefusalError

_PACKAGE = Path(__file__).resolve().parent

BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""The folder with the default `content/`, `templates/` and `wordlists/`.

It is inside the package when that is installed from a wheel, and otherwise the checkout.
"""

SETTINGS_FILE = Path("content", "site.toml")

COPIED_FILE = "copied.sums"
"""In a site's folder for a language or a list: what was copied there from the package."""

SOURCE_FOLDERS = ("content", "templates", "wordlists")

_MOST_SUGGESTED = 3


def ready_folders(parent: str) -> dict[str, Path]:
    """Return the ready languages' folders in "content" or in "wordlists", by their code."""
    return {path.name: path for path in sorted((BUNDLED / parent).glob("[!.]*/"))}


def find_site(named: Path | None, *, to_edit: bool = False) -> Path:
    """Return the folder named, else the site that the current one is in, else `BUNDLED`.

    Whoever gets the bundled site without having named it is told so, on standard error.
    """
    site = named or _site_around()
    if to_edit and (site is None or site.resolve() == _PACKAGE / "bundled"):
        raise RefusalError(f"The bundled site cannot be edited. {_how_to_name_a_site()}")
    site = site or BUNDLED
    if named is None and site.resolve() == BUNDLED:
        print(f"This is the bundled site. {_how_to_name_a_site()}", file=sys.stderr)
    return site


def usual_output(named: Path | None, root: Path, name: str) -> Path:
    """Return a folder in `build/`. A site's subfolders all get the one at the top of the site."""
    is_above = named is None and root in Path.cwd().parents
    return (root if is_above else Path()) / "build" / name


def is_source(path: Path, root: Path) -> bool:
    """Tell whether a path is in a source folder of this site, or of the bundled one."""
    real = Path(os.path.realpath(path))
    folders = (site / name for site in (root, BUNDLED) for name in SOURCE_FOLDERS)
    return any(real.is_relative_to(folder.resolve()) for folder in folders)


def _site_around() -> Path | None:
    """Return the current folder if it looks like a site, else the nearest site above it.

    A folder that looks like a site but has no settings is returned, so that reading it reports
    the missing file rather than quietly building another site.
    """
    if Path("content").is_dir() or Path("wordlists").is_dir():
        return Path()
    return next(filter(_is_site, Path.cwd().parents), None)


def _is_site(folder: Path) -> bool:
    with suppress(PermissionError):
        return (folder / SETTINGS_FILE).is_file()
    return False


def _how_to_name_a_site() -> str:
    if below := sorted(filter(_is_site, Path().glob("*"))):
        options = " or ".join(f'--site "{folder}"' for folder in below[:_MOST_SUGGESTED])
        return f"For your own, run this in its folder, or add {options}."
    return "For your own, which `ordspill init DIR` starts, run this there or add `--site DIR`."
