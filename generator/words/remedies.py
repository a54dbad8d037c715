"""The `ordspill words` commands that problems suggest. `cli.reporting` adds the site's folder."""


def words_command(list_id: str, *arguments: str) -> str:
    """Return an `ordspill words` command for a list, in backticks."""
    parts = ["ordspill", "words", *arguments, "--list", list_id]
    return "`" + " ".join(map(_quoted, parts)) + "`"


def _quoted(part: str) -> str:
    """Keep a shell from splitting an argument at a space, or at the bar between two tiles."""
    return f'"{part}"' if " " in part or "|" in part else part


def reset_advice(list_id: str) -> str:
    """Return the advice to reset the lock, which is safe only for a list with no players yet."""
    return f"If the list was never deployed, run {words_command(list_id, 'lock', '--reset')}."
