"""Functions with the arguments that they had in the first release. Only `old_paths` uses them.

Each calls today's function. Most work out the site's folder from a list's folder, as that release
did.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.publish.render import javascript
from generator.words import edit, read, remedies
from generator.words.derive import regenerate
from generator.words.derive.packages import Cache
from generator.words.hunspell.files import Affixes, Entry
from generator.words.hunspell.forms import Inflector
from generator.words.lock import lock_file
from generator.words.word_list import WordList


def site_of(folder: Path) -> Path:
    return folder.parent.parent


def words_command(folder: Path, *arguments: str) -> str:
    command, site = remedies.words_command(folder.name, *arguments), site_of(folder).as_posix()
    if site_of(folder).resolve() == Path.cwd():
        return command
    return command[:-1] + (f' --site "{site}"`' if " " in site else f" --site {site}`")


def reset_advice(folder: Path) -> str:
    return f"If the list was never deployed, run {words_command(folder, 'lock', '--reset')}."


def read_word_list(folder: Path, seed: str, first_day: date, problems: Problems) -> WordList | None:
    return read.read_list(folder, _calendar(folder, seed, first_day), problems)


def read_lock(folder: Path, seed: str, first_day: date, problems: Problems) -> Schedule | None:
    return lock_file.read_lock(folder, _calendar(folder, seed, first_day), problems)


def open_draft(folder: Path, seed: str, first_day: date, problems: Problems) -> edit.Draft | None:
    return edit.start_editing(folder, _calendar(folder, seed, first_day), problems)


def derive_list(folder: Path, problems: Problems, cache: Cache | None = None) -> None:
    regenerate.derive_list(folder, cache or regenerate.site_cache(site_of(folder)), problems)


def check_derived(folder: Path, problems: Problems) -> None:
    regenerate.check_derived(folder, regenerate.site_cache(site_of(folder)), problems)


def forms(entry: Entry, suffixes: Affixes) -> Iterator[str]:
    return Inflector(suffixes).words(entry)


@dataclass(frozen=True)
class Script:
    """A module without its comments, the paths that it imports, and the line of a syntax error."""

    text: str
    imports: tuple[str, ...]
    error_line: int | None


def parse_script(source: str) -> Script:
    script = javascript.parse_script(source)
    return Script(script.text, tuple(each.path for each in script.imports), script.error_line)


def read_scripts(files: Mapping[str, Path], problems: Problems) -> dict[str, Script]:
    scripts = javascript.read_scripts(files, problems)
    return {name: parse_script(script.source) for name, script in scripts.items()}


def with_imports(entry: str, scripts: Mapping[str, Script]) -> list[str]:
    parsed = {name: javascript.parse_script(script.text) for name, script in scripts.items()}
    return javascript.with_imports(entry, parsed)


def as_classic(script: Script) -> str:
    return javascript.without_exports(javascript.parse_script(script.text))


def _calendar(folder: Path, seed: str, first_day: date) -> lock_file.Calendar:
    return lock_file.Calendar(seed, first_day, site_of(folder) / SETTINGS_FILE)
