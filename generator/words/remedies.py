"""Naming the command that puts a word list right."""

from pathlib import Path


def site_of(folder: Path) -> Path:
    """Return the site that holds the folder `wordlists/ID`."""
    return folder.parent.parent


def words_command(folder: Path, *arguments: str) -> str:
    """Return an `ordspill words` command for a list, in backticks, as it can be run from here."""
    parts = ["ordspill", "words", *arguments, "--list", folder.name]
    if site_of(folder).resolve() != Path.cwd():
        parts += ["--site", site_of(folder).as_posix()]
    return "`" + " ".join(f'"{part}"' if " " in part else part for part in parts) + "`"


def reset_advice(folder: Path) -> str:
    """Return the remedy that suits only a list with no players yet."""
    return f"If the list was never deployed, run {words_command(folder, 'lock', '--reset')}."
