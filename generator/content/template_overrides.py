"""Listing the files in `templates/`, and reporting a site's own that are misnamed or too old."""

import os
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path

from generator.content.site_pictures import remedy_for_picture, report_unfit_pictures
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.word_list import WordList

THEME = "styles/theme.css"  # A known name, although no bundled file has it.
_CAN_USE_OTHERS = (".html", ".css", ".js")
_SIMILAR = 0.75
_SCHEDULE = "templates/client/rules/schedule.js"


def templates_in(root: Path) -> dict[str, Path]:
    """Return the files of one `templates/` folder by their names there."""

    def below(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
        for entry in list(os.scandir(folder)):
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from below(folder / entry.name, f"{prefix}{entry.name}/")
            elif "." in entry.name and entry.is_file():
                yield prefix + entry.name, folder / entry.name

    return dict(below(root / "templates", "")) if (root / "templates").is_dir() else {}


def report_misnamed_templates(root: Path, problems: Problems) -> None:
    """Warn of each unused file that nearly has a bundled one's name, and of unfit pictures."""
    own = templates_in(root) if root.resolve() != BUNDLED else {}
    if not own:
        return
    report_unfit_pictures(own, problems)
    known = {*templates_in(BUNDLED), THEME}
    for name in own.keys() - known:
        # A file of messages may have any name, and a name that ends in "~" is an editor's backup.
        if re.fullmatch(r"messages/[^/]*\.toml|.*~", name):
            continue
        nearest = _nearest(name, known)
        remedy = remedy_for_picture(name) or (nearest and f'Did you mean "{nearest}"?')
        if remedy and not _is_used(name, own):
            cause = f'"{name}" replaces no bundled file, and no template uses it.'
            problems.warning(own[name], 1, "unknown-template", cause, remedy)


def report_ignored_pins(root: Path, list_id: str, problems: Problems) -> None:
    """Report a site's own copy of the client's schedule, if it is from before there were pins."""
    path = root / _SCHEDULE
    if path.is_file() and not re.search(r"\bpins\b", read_text(path, problems) or "pins"):
        cause = (
            "This copy of the schedule knows nothing of pinned dates, so players of the list "
            f'"{list_id}" would get another word than the pinned one.'
        )
        remedy = f"Delete it, or make your changes again in a copy of {BUNDLED / _SCHEDULE}."
        problems.error(path, 1, "schedule-without-pins", cause, remedy)


def report_ignored_features(root: Path, word_list: WordList, problems: Problems) -> None:
    """Warn of a site's own scripts that are from before there were clues or any letters."""
    needs = []
    if word_list.clues:
        needs += [
            ("main.js", "adapt", "see no clues"),
            ("views/board.js", "drawing", "see no clues"),
        ]
    if word_list.settings.any_letters:
        loss = "have all guesses refused but the list's own words"
        needs += [
            ("main.js", "adapt", loss),
            *((f, "accepts", loss) for f in ("game.js", "rules/words.js")),
        ]
    for name, sign, loss in needs:
        if path := older_copy(root, f"client/{name}", sign, problems):
            cause = f'With this older copy, players of the list "{word_list.id}" would {loss}.'
            problems.warning(path, 1, "older-copy", cause, how_to_renew(f"client/{name}"))


def older_copy(root: Path, name: str, sign: str, problems: Problems) -> Path | None:
    """Return a site's own copy of a template, if it lacks a word that only later copies have."""
    path = root / "templates" / name
    return path if path.is_file() and sign not in (read_text(path, problems) or sign) else None


def how_to_renew(name: str) -> str:
    """Return the remedy for an older copy of a template."""
    return f"Rename it, run `ordspill template {name}`, and make your changes again."


def _nearest(name: str, known: Iterable[str]) -> str | None:
    """Return the known file of the same type with the most similar name, in any folder."""
    stem, ending = _parts(name)
    close = []
    for other in known:
        other_stem, other_ending = _parts(other)
        same_type = ending.startswith(other_ending) or other_ending.startswith(ending)
        if same_type and (likeness := _likeness(stem, other_stem)) >= _SIMILAR:
            close.append((likeness, _likeness(name, other), other))
    return max(close)[-1] if close else None


def _parts(name: str) -> tuple[str, str]:
    stem, _, ending = Path(name).name.lower().partition(".")
    return stem, ending


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _is_used(name: str, own: dict[str, Path]) -> bool:
    """Say whether another of the site's own templates mentions this file.

    Jinja refers to a template by its full name. Scripts, styles and pictures are referred to by
    relative paths, so for those only the file's name is looked for.
    """
    called = name if name.endswith(".html") else own[name].name
    mention = re.compile(rf"(?<![\w.-]){re.escape(called)}(?![\w.-])")
    others = (path for path in own.values() if path != own[name] and path.suffix in _CAN_USE_OTHERS)
    return any(mention.search(read_text(path, Problems()) or "") for path in others)
