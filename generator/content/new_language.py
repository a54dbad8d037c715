"""Adding a language to `content/site.toml`, whose comments and layout stay as they are."""

from pathlib import Path

import tomlkit
from tomlkit.items import Table

from generator.content.languages import base_language
from generator.content.model import Settings
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.textfile import read_text, write_text


def likely_list(code: str, settings: Settings) -> str:
    """Return the list that is named after a language, else the source language's."""
    named = (name for name in (code, base_language(code)) if name in settings.lists)
    return next(named, settings.languages[settings.source_language].default_list)


def add_to_settings(root: Path, code: str, default_list: str) -> None:
    """Add the language below the last one. The settings are known to be sound."""
    path = root / SETTINGS_FILE
    document = tomlkit.parse(read_text(path, Problems()) or "")
    languages = document["languages"]
    line = tomlkit.value(f"{{ list = {tomlkit.string(default_list).as_string()} }}")
    if isinstance(languages, Table) and not languages.is_super_table():
        # Comments at the end of the section are about what follows it, so they stay last.
        body, closing = languages.value.body, []
        while body[-1][0] is None:
            closing.append(body.pop())
        languages[code] = line
        body.extend(reversed(closing))
    else:
        languages[code] = {"list": default_list}
    write_text(path, tomlkit.dumps(document))
