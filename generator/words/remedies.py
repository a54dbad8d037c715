"""The `ordspill words` commands that messages suggest."""

from pathlib import Path


def words_command(folder: Path, *arguments: str) -> str:
    """Return a command for the list in a folder, in backticks, that can be run from here."""
    site = folder.parents[1]
    parts = ["ordspill", "words", *arguments, "--list", folder.name]
    if site.resolve() != Path.cwd():
        parts += ["--site", site.as_posix()]
    return "`" + " ".join(map(_quoted, parts)) + "`"


def _quoted(part: str) -> str:
    """Keep a shell from splitting an argument at a space, or at the `|` between two tiles."""
    return f'"{part}"' if " " in part or "|" in part else part


def reset_advice(folder: Path) -> str:
    """Return the advice to reset the lock, which is safe only for a list with no players yet."""
    return f"If the list was never deployed, run {words_command(folder, 'lock', '--reset')}."
