"""Everything that pages load or carry inline: modules, styles, messages, word lists, images."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from generator.content.pages.strategy_sections import strategy_anchors
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.colours import Colours, site_colours
from generator.publish.render.javascript import Script, read_scripts, with_imports, without_exports
from generator.publish.render.jinja_setup import template_files, to_json
from generator.publish.render.meaning_files import meaning_files
from generator.publish.render.shrink.css import small_css
from generator.publish.render.shrink.join_modules import MAIN, join_modules
from generator.publish.render.shrink.short_names import small_script
from generator.site import Site
from generator.textfile import read_text
from generator.words.pack_for_browser import client_data, list_details, opener_data, packed_list

DATA_FOLDERS = ("lists/", "messages/")
_OPENERS = "/openers.js"
_MAY_LOAD_DATA = re.compile(r"\b(lists|messages)/|opener-form\.js")
_BUNDLED_TEMPLATES = BUNDLED / "templates"

_EVERY_PAGE = ("tokens", "base", "tiles")

# The files of templates/styles/ in each style sheet. A site's theme.css comes last in each.
_SHEETS = {
    "game": (*_EVERY_PAGE, "game", "keyboard"),
    "article": (*_EVERY_PAGE, "controls", "footer", "article", "charts"),
    "signpost": (*_EVERY_PAGE, "controls", "signpost"),
    "dialogs": ("controls", "footer", "result", "meaning", "dialogs", "forms", "calendar", "stats"),
    "coach": ("coach",),
    "progress": ("progress",),
}
_LINKED_SHEETS = ("article", "dialogs", "coach", "progress")
_LATE_MESSAGES = ("dialogs", "coach", "progress")

# These are written into pages or into sw.js, and never loaded as modules.
_INLINE_ONLY = (
    *("inline/cannot-run.js", "inline/chooser.js", "inline/list-examples.js", "inline/place.js"),
    *("inline/preferences.js", "inline/screen-keyboard.js", "inline/shared-link.js"),
    *("inline/signpost.js", "service-worker.js"),
)


@dataclass(frozen=True)
class Assets:
    """The site's assets, by name.

    Modules, styles and images find each other by relative paths, so they share `folder`, whose name
    changes when any of them does. The files in `own_folders` each have a folder to themselves.
    """

    files: Mapping[str, bytes]
    sheets: Mapping[str, str]
    colours: Colours
    first_modules: tuple[str, ...]
    classic_scripts: Mapping[str, str]
    own_folders: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def folder(self) -> str:
        shared = {name: data for name, data in self.files.items() if name not in self.own_folders}
        return f"assets/{fingerprint(shared)}/"

    def address(self, name: str) -> str:
        """Return the path of a file below the site."""
        own = self.own_folders.get(name)
        return f"assets/{own}/{name}" if own else self.folder + name

    def folders_for_game(self, language: str, list_id: str) -> dict[str, str]:
        """Return what `client/data-files.js` needs to know on a game page."""
        return {
            name: folder
            for name, folder in self.own_folders.items()
            if name.startswith((f"lists/{list_id}/", f"messages/{language}/"))
            and not name.endswith(_OPENERS)
            and ("/meanings-" not in name or name.endswith(f"-{list_id}.txt"))
        }

    @property
    def folders_for_openers(self) -> dict[str, str]:
        """What `client/data-files.js` needs to know in an article that rates first guesses."""
        return {name: each for name, each in self.own_folders.items() if name.endswith(_OPENERS)}

    def script(self, name: str) -> Markup:
        """Return a module of `client/inline/`, to be written into a page."""
        return Markup(self.classic_scripts[f"inline/{name}.js"])

    def style(self, name: str) -> Markup:
        """Return a style sheet, to be written into a page."""
        return Markup(self.sheets[name])


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short hash of some files' names and contents."""
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]


def file_hash(data: bytes) -> str:
    """Return a short hash of a file, to tell it from its own earlier versions."""
    return hashlib.sha256(data).hexdigest()[:10]


def gather_assets(site: Site, problems: Problems) -> Assets | None:
    """Read and pack the assets, or report what is wrong with a site's own."""
    paths = template_files(site.root)
    scripts = read_scripts(paths, problems)
    styles = {
        path.stem: read_text(path, problems) or ""
        for name, path in paths.items()
        if name.startswith("styles/") and name.endswith(".css")
    }
    if problems.errors:
        return None
    colours = site_colours(styles["tokens"], site.settings.colours)
    styles |= {name: small_css(text) for name, text in styles.items() if name != "theme"}
    styles["tokens"] += colours.css
    sheets = {
        name: "".join(styles.get(part, "") for part in (*parts, "theme"))
        for name, parts in _SHEETS.items()
    }

    modules = {name: script for name, script in scripts.items() if name not in _INLINE_ONLY}
    own_code = _own_code(paths)
    own = {name for name in scripts if f"client/{name}" in own_code}
    joined = join_modules(modules, own)
    first_modules = (MAIN,) if joined else tuple(with_imports(MAIN, modules))
    texts = joined or {name: script.text for name, script in modules.items()}
    texts |= {f"styles/{name}.css": sheets[name] for name in _LINKED_SHEETS}
    texts |= {name: f"export default {to_json(data)};\n" for name, data in _data(site, own).items()}
    texts |= meaning_files(site)
    files = {name: text.encode() for name, text in texts.items()}
    files |= {name: path.read_bytes() for name, path in paths.items() if name.startswith("static/")}
    return Assets(
        files, sheets, colours, first_modules, _classic(scripts, own), _own_folders(files, own_code)
    )


def _own_code(paths: Mapping[str, Path]) -> dict[str, str]:
    """Return the text of the site's scripts and page templates that are not as bundled."""
    own = {}
    for name, path in paths.items():
        bundled = _BUNDLED_TEMPLATES / name
        if path == bundled or not name.endswith((".html", ".js")):
            continue
        if not bundled.is_file() or path.read_bytes() != bundled.read_bytes():
            own[name] = read_text(path, Problems()) or ""
    return own


def _own_folders(files: Mapping[str, bytes], own_code: Mapping[str, str]) -> dict[str, str]:
    """Give each file of data a folder, unless a site's own template may look for it elsewhere."""
    if any(map(_MAY_LOAD_DATA.search, own_code.values())):
        return {}
    return {name: file_hash(data) for name, data in files.items() if name.startswith(DATA_FOLDERS)}


def _classic(scripts: Mapping[str, Script], own: set[str]) -> dict[str, str]:
    return {
        name: without_exports(script) if name in own else small_script(script.source)
        for name, script in scripts.items()
        if name.startswith("inline/") or name in _INLINE_ONLY
    }


def _data(site: Site, own: set[str]) -> dict[str, object]:
    """Return the data modules: each list's and each language's in a folder of its own."""
    data: dict[str, object] = {}
    for list_id, word_list in site.lists.items():
        analysis = site.analyses[list_id]
        data[f"lists/{list_id}/words.js"] = packed_list(
            word_list, as_released="rules/words.js" in own
        )
        data[f"lists/{list_id}/details.js"] = list_details(word_list)
        data[f"lists/{list_id}/coach.js"] = client_data(word_list, analysis)
        data[f"lists/{list_id}/openers.js"] = opener_data(word_list, analysis)
    for language, catalog in site.catalogs.items():
        for group in _LATE_MESSAGES:
            data[f"messages/{language}/{group}.js"] = catalog.export(group)
        data[f"messages/{language}/strategy-anchors.js"] = strategy_anchors(site.pages[language])
    return data
