"""Everything that pages load or carry inline: modules, styles, messages, word lists, images."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from generator.content.pages.page import strategy_anchors
from generator.files.text import read_text
from generator.problems import Problems
from generator.publish.render.client_code import ClientCode, client_code
from generator.publish.render.colours import Colours, site_colours
from generator.publish.render.jinja_setup import template_files, to_json
from generator.publish.render.meaning_files import meaning_files
from generator.publish.render.shrink.css import small_css
from generator.site import Site
from generator.words.pack_for_browser import client_data, list_details, opener_data, packed_list

DATA_FOLDERS = ("lists/", "messages/")
_OPENERS = "/openers.js"

_EVERY_PAGE = ("tokens", "base", "tiles")

# The files of templates/styles/ in each style sheet. A site's theme.css comes last in each.
_SHEETS = {
    "game": (*_EVERY_PAGE, "game", "keyboard"),
    "shaped-game": (*_EVERY_PAGE, "game", "keyboard", "shapes"),
    "article": (*_EVERY_PAGE, "controls", "footer", "article", "charts"),
    "signpost": (*_EVERY_PAGE, "controls", "signpost"),
    "dialogs": ("controls", "footer", "result", "meaning", "dialogs", "forms", "calendar", "stats"),
    "shapes": ("shapes",),
    "clue": ("clue",),
    "coach": ("coach",),
    "progress": ("progress",),
}
_LINKED_SHEETS = ("article", "shapes", "dialogs", "coach", "progress")
_LATE_MESSAGES = ("dialogs", "coach", "progress")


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


def gather_assets(site: Site, problems: Problems, code: ClientCode | None = None) -> Assets | None:
    """Read and pack the assets, or report what is wrong with a site's own."""
    paths = template_files(site.root)
    code = code or client_code(paths, problems)
    styles = {
        path.stem: read_text(path, problems) or ""
        for name, path in paths.items()
        if name.startswith("styles/") and name.endswith(".css")
    }
    if code is None or problems.errors:
        return None
    colours = site_colours(styles["tokens"], site.settings.colours)
    styles |= {name: small_css(text) for name, text in styles.items() if name != "theme"}
    styles["tokens"] += colours.css
    sheets = {
        name: "".join(styles.get(part, "") for part in (*parts, "theme"))
        for name, parts in _SHEETS.items()
    }

    data = _data(site, code)
    texts = dict(code.modules)
    texts |= {f"styles/{name}.css": sheets[name] for name in _LINKED_SHEETS}
    texts |= {name: f"export default {to_json(value)};\n" for name, value in data.items()}
    texts |= meaning_files(site)
    files = {name: text.encode() for name, text in texts.items()}
    files |= {name: path.read_bytes() for name, path in paths.items() if name.startswith("static/")}
    own_folders = {
        name: file_hash(content)
        for name, content in files.items()
        if name.startswith(DATA_FOLDERS) and not code.wants_data_beside_modules
    }
    return Assets(files, sheets, colours, code.first_modules, code.classic_scripts, own_folders)


def _data(site: Site, code: ClientCode) -> dict[str, object]:
    """Return the data modules: each list's and each language's in a folder of its own."""
    data: dict[str, object] = {}
    for list_id, word_list in site.lists.items():
        analysis = site.analyses[list_id]
        data[f"lists/{list_id}/words.js"] = packed_list(
            word_list, as_released=code.wants_released_words
        )
        if word_list.clues:
            data[f"lists/{list_id}/clues.js"] = sorted(word_list.clues.items())
        data[f"lists/{list_id}/details.js"] = list_details(word_list)
        data[f"lists/{list_id}/coach.js"] = client_data(word_list, analysis)
        data[f"lists/{list_id}/openers.js"] = opener_data(word_list, analysis)
    for language, catalog in site.catalogs.items():
        for group in _LATE_MESSAGES:
            data[f"messages/{language}/{group}.js"] = catalog.export(group)
        data[f"messages/{language}/strategy-anchors.js"] = strategy_anchors(site.pages[language])
    return data
