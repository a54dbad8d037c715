"""Which folder of `content/` is for which language, and which of its files are pages."""

import filecmp
import re
from pathlib import Path

from generator.content.languages import language_code, parent_language
from generator.content.messages.translations import CATALOG_FILE
from generator.content.settings import Settings
from generator.locations import BUNDLED
from generator.problems import Problems

STANDARD_PAGES = ("help", "strategy", "history", "words")

UNPUBLISHED_FOLDER = "unpublished"
"""A folder in a language's folder. A build does not look for pages in it."""

GAME = "game"
"""What links call the game, which has no Markdown file."""

_RESERVED = (GAME, "play", "index")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")
_PAGE_NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")
_MEANT_AS_PAGE = (".md", ".markdown", ".txt", ".doc", ".docx", ".odt", ".rtf", ".html")


def language_folders(root: Path, settings: Settings, problems: Problems) -> dict[str, Path]:
    """Return each language's folder, which may not exist yet.

    A folder's name need not be the exact code: `no` is found for `nb`, and `FR` for `fr`.
    The parent of a regional variant is included if it has a folder, published or not.
    """
    found: dict[str, Path] = {}
    codes = dict.fromkeys((*settings.languages, settings.source_language))
    parents = {parent_language(code) for code in settings.languages}
    for folder in _visible(root / "content"):
        files = [path for path in _visible(folder) if path.suffix in (".md", ".po")]
        code = (language_code(folder.name) or "") if files else ""
        if code in found:
            cause = f'The folders "{found[code].name}" and "{folder.name}" are the same language.'
            remedy = "Move the files into one of them."
            problems.error(files[0], 1, "duplicate-language", cause, remedy)
        elif code in codes or code in parents:
            found[code] = folder
        elif files and not _is_ready_language(folder):
            cause = f'The folder "{folder.name}" is not published: site.toml has no such language.'
            remedy = f"Run `ordspill translations add {code or 'CODE'}`, or rename the folder."
            problems.warning(files[0], 1, "unlisted-language", cause, remedy)
    return {code: found.get(code, root / "content" / code) for code in codes} | found


def _is_ready_language(folder: Path) -> bool:
    """Tell whether a folder has a ready language's own catalog, so is nobody's forgotten work."""
    catalog, original = folder / CATALOG_FILE, BUNDLED / "content" / folder.name / CATALOG_FILE
    return catalog.is_file() and original.is_file() and filecmp.cmp(catalog, original)


def page_files(folder: Path, problems: Problems) -> dict[str, Path]:
    """Return a language's pages by name, the standard ones first."""
    pages = {}
    for path in _visible(folder):
        name = path.stem
        if path.suffix.lower() not in _MEANT_AS_PAGE or name == "README":
            continue
        if path.suffix != ".md":
            cause = 'This file is left out, because the name of a page ends in ".md".'
            remedy = f"Save it as plain text under the name {name.partition('.')[0]}.md."
            problems.warning(path, 1, "not-a-page", cause, remedy)
        elif name in _RESERVED or _WINDOWS_DEVICE.fullmatch(name):
            cause = f'A page cannot be called "{name}": that name is reserved.'
            problems.error(path, 1, "reserved-page-name", cause, "Rename the file.")
        elif not _PAGE_NAME.fullmatch(name):
            cause = f'"{name}" would not make a safe address for a page.'
            remedy = "Name the file with small letters from a to z, digits and hyphens."
            problems.error(path, 1, "page-name", cause, remedy)
        else:
            pages[name] = path
    return {name: pages[name] for name in (*STANDARD_PAGES, *pages) if name in pages}


def _visible(folder: Path) -> list[Path]:
    """Return a folder's contents, without the hidden and temporary files of editors and systems."""
    paths = sorted(folder.iterdir(), key=lambda path: path.name) if folder.is_dir() else []
    return [path for path in paths if not path.name.startswith((".", "~", "#"))]
