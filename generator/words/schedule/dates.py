"""The mark of a list that has never been deployed, whose edits need no waiting period.

Ordspill cannot see a deploy. So the mark runs out by itself, and one that was forgotten does not
change days that have been played.
"""

import re
from datetime import date
from pathlib import Path

from generator.files.text import read_text, write_text
from generator.problems import Problems
from generator.words.schedule.edits import USUAL_NOTICE

MARK_FILE = "not-deployed.txt"


def mark_not_deployed(folder: Path, today: date) -> None:
    """Let a review of the list take effect at once, for the next two weeks."""
    write_text(
        folder / MARK_FILE,
        "# Nobody has played this list yet, so a review takes effect at once, on past days too.\n"
        "# When you deploy it, delete this file or run "
        f"`ordspill words deployed --list {folder.name}`.\n"
        f"until {today + USUAL_NOTICE}\n",
    )


def is_not_deployed(folder: Path, today: date) -> bool:
    """Tell whether the list has a mark that still holds. A damaged one does not."""
    text = read_text(folder / MARK_FILE, Problems()) or ""
    found = re.search(r"^\s*until\s+(\d{4}-\d\d-\d\d)\s*$", text, re.MULTILINE)
    return found is not None and today.isoformat() <= found[1]
