"""The files that a site gets when it copies one of the package's languages or word lists."""

from collections.abc import Collection
from pathlib import Path

from generator.content.copies import record_of_copies
from generator.content.meanings import meaning_parts
from generator.content.messages.po_file import read_po
from generator.content.messages.translations import CATALOG_FILE, message_parts
from generator.files.tables import read_table
from generator.files.text import read_text
from generator.problems import Problems
from generator.words.folder.meanings_table import MEANING_COLUMNS, MEANINGS_FOLDER


def record_of_originals(original: Path, names: Collection[str], folder: Path) -> dict[Path, str]:
    """Return a folder's `copied.sums`, once the named files are copied to it from `original`."""
    parts = {name: texts for name in names if (texts := _parts(original / name))}
    return record_of_copies(folder, parts)


def _parts(path: Path) -> list[str]:
    """Return the texts of a file that can be corrected one by one: none for most files."""
    if path.name == CATALOG_FILE and (po := read_po(path, Problems())):
        return list(message_parts(po).values())
    if path.parent.name == MEANINGS_FOLDER:
        sheet = read_table(path, MEANING_COLUMNS, Problems())
        return list(meaning_parts(sheet).values()) if sheet else []
    is_page = path.suffix == ".md" and path.parent.parent.name == "content"
    return [read_text(path, Problems()) or ""] if is_page else []
