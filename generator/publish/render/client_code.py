"""The client's scripts as they are published. They depend on `templates/` and on nothing else."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.javascript import (
    parse_script,
    read_scripts,
    with_imports,
    without_exports,
)
from generator.publish.render.shrink.join_modules import MAIN, join_modules
from generator.publish.render.shrink.short_names import small_script

_MAY_LOAD_DATA = re.compile(r"\b(lists|messages)/|opener-form\.js")

# These are written into pages or into sw.js, and never loaded as modules.
_INLINE_ONLY = (
    *("inline/cannot-run.js", "inline/chooser.js", "inline/list-examples.js", "inline/place.js"),
    *("inline/preferences.js", "inline/screen-keyboard.js", "inline/shared-link.js"),
    *("inline/signpost.js", "service-worker.js"),
)


@dataclass(frozen=True)
class ClientCode:
    """The text of each module and plain script, and the modules that the first guess needs.

    A site's own template may look for data where the first release put it, beside the modules,
    and its own `rules/words.js` may read the words as that release packed them.
    """

    modules: Mapping[str, str]
    classic_scripts: Mapping[str, str]
    first_modules: tuple[str, ...]
    wants_data_beside_modules: bool
    wants_released_words: bool


def client_code(paths: Mapping[str, Path], problems: Problems) -> ClientCode | None:
    """Read, join and shorten the scripts among the templates, or report what is wrong with them."""
    scripts = read_scripts(paths, problems)
    if problems.errors:
        return None
    own_texts = _own_texts(paths)
    return _published(
        tuple((name, script.source) for name, script in scripts.items()),
        frozenset(name for name in scripts if f"client/{name}" in own_texts),
        any(map(_MAY_LOAD_DATA.search, own_texts.values())),
    )


@lru_cache(maxsize=1)  # For the preview, which asks again on every save.
def _published(
    sources: tuple[tuple[str, str], ...], own: frozenset[str], wants_data_beside_modules: bool
) -> ClientCode:
    scripts = {name: parse_script(source) for name, source in sources}
    modules = {name: script for name, script in scripts.items() if name not in _INLINE_ONLY}
    joined = join_modules(modules, own)
    return ClientCode(
        modules=joined or {name: script.text for name, script in modules.items()},
        classic_scripts={
            name: without_exports(script) if name in own else small_script(script.source)
            for name, script in scripts.items()
            if name.startswith("inline/") or name in _INLINE_ONLY
        },
        first_modules=(MAIN,) if joined else tuple(with_imports(MAIN, modules)),
        wants_data_beside_modules=wants_data_beside_modules,
        wants_released_words="rules/words.js" in own,
    )


def _own_texts(paths: Mapping[str, Path]) -> dict[str, str]:
    """Return the text of the site's scripts and page templates that are not as bundled."""
    own = {}
    for name, path in paths.items():
        bundled = BUNDLED / "templates" / name
        if path == bundled or not name.endswith((".html", ".js")):
            continue
        if not bundled.is_file() or path.read_bytes() != bundled.read_bytes():
            own[name] = read_text(path, Problems()) or ""
    return own
