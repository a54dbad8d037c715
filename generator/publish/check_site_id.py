"""The check that a deploy keeps the `id` under which the live site's players have their games."""

import json
import re
from pathlib import Path

from generator.files.text import read_text
from generator.files.toml import read_toml
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.site import Site
from generator.words.schedule.lock import read_document

# Each release has written the id into its pages in one of these ways.
_ID_IN_PAGE = re.compile(r'(?:id="page">\{"site":|\bapplyPreferences\(|\bredirect\()("[\w.-]+")')

# The id that every site began with, before locks recorded it. A site that still has this id has
# not changed it, so a lock without an id gets only a warning.
_ORIGINAL_ID = "ordspill"


def check_id(site: Site, lock: Path | None, page: Path | None, problems: Problems) -> None:
    """Report an `id` that differs from the one in the live site's lock, or else in its page.

    An older live site has no id in its lock, but each of its pages does.
    """
    document = lock and read_document(lock, Problems(), "")  # The schedule's check reports damage.
    live = document.get("site") if document else None
    if not live and page:
        live = _id_in_page(page, problems)
    elif not live and lock and document:
        cause = "This lock is too old to hold the site's id, so the id could not be checked."
        remedy = "Download the live site's front page too, and add --against-page FILE."
        report = problems.warning if site.settings.id == _ORIGINAL_ID else problems.error
        report(lock, 1, "deployed-id-unknown", cause, remedy)
    if not live or live == site.settings.id:
        return
    path = site.root / SETTINGS_FILE
    table = read_toml(path, problems)
    cause = (
        f'The id is "{site.settings.id}", but the live site\'s is "{live}". Players\' games are '
        "stored under the id, so every player would start from nothing."
    )
    remedy = (
        f'Put back id = "{live}". To rename the game, change "title". '
        "If everyone really is to start afresh, publish once from a build in a new folder."
    )
    problems.error(path, table.line("id") if table else 1, "deployed-id", cause, remedy)


def _id_in_page(path: Path, problems: Problems) -> str | None:
    remedy = "Download the live site's front page, and name that file."
    text = read_text(path, problems, remedy)
    if found := _ID_IN_PAGE.search(text or ""):
        return str(json.loads(found[1]))
    if text is not None:
        cause = "This is no page of an Ordspill site, so the site's id could not be checked."
        problems.error(path, 1, "deployed-page", cause, remedy)
    return None
