"""Where a site's files are: its own folder, or the copy that comes with the package."""

from pathlib import Path

from generator.problems import RefusalError

_PACKAGE = Path(__file__).resolve().parent

BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""The folder with the default `content/`, `templates/` and `wordlists/`.

It is inside the package when that is installed from a wheel, and otherwise the checkout.
"""

SETTINGS_FILE = Path("content", "site.toml")

SOURCE_FOLDERS = ("content", "templates", "wordlists")


def find_site(named: Path | None, *, to_edit: bool = False) -> Path:
    """Return the folder named, else the current one if it looks like a site, else `BUNDLED`.

    A folder that looks like a site but has no settings is returned, so that reading it reports
    the missing file rather than quietly building another site.
    """
    if named is not None:
        site = named
    elif Path("content").is_dir() or Path("wordlists").is_dir():
        site = Path()
    else:
        site = None
    if to_edit and (site is None or site.resolve() == _PACKAGE / "bundled"):
        raise RefusalError(
            "The bundled site cannot be edited. Start your own with `ordspill init DIR`, "
            "then run this in that folder or with `--site DIR`."
        )
    return BUNDLED if site is None else site
