"""Everything that pages load or carry inline: scripts, styles, messages, word data, images."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from generator.content.meanings import Meanings, in_language
from generator.content.pages.page import strategy_anchors
from generator.content.templates import SCRIPT, THEME, custom_templates
from generator.files.text import read_text
from generator.problems import Problems
from generator.publish.bundle import BUNDLE
from generator.publish.render.colours import Colours, site_colours
from generator.publish.render.jinja import template_files, to_json
from generator.publish.render.list_data import list_details, opener_data, scrambled_if_secret
from generator.site import Site

DATA_FOLDERS = ("lists/", "messages/")

_EVERY_PAGE = ("tokens", "base", "tiles")

# The files of templates/styles/ in each style sheet, in the order of the cascade. Any file that is
# not named here is a feature's, and goes at the end of "features".
_SHEETS = {
    "game": (*_EVERY_PAGE, "game", "keyboard"),
    "shapes": ("shapes",),
    "article": (*_EVERY_PAGE, "rows", "shapes", "controls", "footer", "article", "charts"),
    "signpost": (*_EVERY_PAGE, "controls", "signpost"),
    "features": (
        *("rows", "shapes", "controls", "footer", "result", "meaning", "dialogs", "forms"),
        *("calendar", "stats", "coach", "progress", "friends", "puzzles", "boards"),
    ),
}
_LINKED_SHEETS = ("article", "features")


@dataclass(frozen=True)
class Assets:
    """The site's assets, by name.

    Scripts, styles and images find each other by relative paths, so they share `folder`, whose name
    changes when any of them does. Each file of data has a folder to itself, so that a mended
    message or an added word moves nothing else.
    """

    files: Mapping[str, bytes]
    sheets: Mapping[str, str]
    inline_scripts: Mapping[str, str]
    colours: Colours

    @cached_property
    def folder(self) -> str:
        shared = {name: data for name, data in self.files.items() if not is_data(name)}
        return f"assets/{fingerprint(shared)}/"

    def address(self, name: str) -> str:
        """Return the path of a file below the site."""
        folder = f"assets/{file_hash(self.files[name])}/" if is_data(name) else self.folder
        return folder + name

    def inline(self, name: str) -> Markup:
        """Return a script of `client/entries/`, to be written into a page."""
        return Markup(self.inline_scripts[name])

    def style(self, name: str, folder: str) -> Markup:
        """Return a style sheet, to be written into a page from which the assets are at `folder`."""
        return Markup(self.sheets[name].replace("../static/", f"{folder}static/"))


def is_data(name: str) -> bool:
    """Tell whether an asset belongs to one list or one language."""
    return name.startswith(DATA_FOLDERS)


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
    templates, own = template_files(site.root), custom_templates(site.root)
    bundled = _bundled("styles/*.css")
    replaced = {part: own[name] for part in bundled if (name := f"styles/{part}.css") in own}
    styles = _texts(bundled | replaced, problems)
    # The theme, and whatever it imports or shows, keep their paths, so that they find each other.
    added = {
        name: path
        for name, path in own.items()
        if name.startswith("styles/") and path not in replaced.values() and not name.endswith("~")
    }
    scripts = _bundled("*.js") | ({"site": own[SCRIPT]} if SCRIPT in own else {})
    if "coach" in site.settings.without:
        del scripts["coach-worker"]
    texts = {f"{name}.js": text for name, text in _texts(scripts, problems).items()}
    texts |= _texts({name: path for name, path in added.items() if path.suffix == ".css"}, problems)
    inline_scripts = _texts(_bundled("inline/*.js"), problems)
    tokens = read_text(templates["styles/tokens.css"], problems)
    if tokens is None or problems.errors:
        return None

    colours = site_colours(tokens, site.settings.colours)
    styles["tokens"] += colours.css
    sheets = _join_style_sheets(styles)
    texts |= {f"styles/{name}.css": sheets[name] for name in _LINKED_SHEETS}
    if THEME in own:
        # The game adds this style sheet after the theme, whose rules must still win the cascade.
        texts["styles/features.css"] = '@import "bundled-features.css";@import "theme.css";'
        texts["styles/bundled-features.css"] = sheets["features"]
    texts |= {name: to_json(value) for name, value in _data(site).items()}
    files = {name: path.read_bytes() for name, path in added.items()}
    files |= {name: text.encode() for name, text in texts.items()}
    files |= {
        name: templates[name].read_bytes() for name in templates if name.startswith("static/")
    }
    return Assets(files, sheets, inline_scripts, colours)


def _join_style_sheets(styles: Mapping[str, str]) -> dict[str, str]:
    sheets = {name: "".join(styles[part] for part in parts) for name, parts in _SHEETS.items()}
    named = {part for parts in _SHEETS.values() for part in parts}
    sheets["features"] += "".join(css for part, css in styles.items() if part not in named)
    return sheets


def _bundled(pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLE.glob(pattern))}


def _texts(paths: Mapping[str, Path], problems: Problems) -> dict[str, str]:
    """Read files. The bundler writes UTF-8, so only a site's files need their encoding guessed."""
    texts = {}
    for name, path in paths.items():
        if path.is_relative_to(BUNDLE):
            texts[name] = path.read_text("utf-8")
        else:
            texts[name] = read_text(path, problems) or ""
    return texts


def _data(site: Site) -> dict[str, object]:
    """Return what loads after the first guess. `client/platform/loading.js` describes it."""
    data: dict[str, object] = {}
    for list_id, word_list in site.lists.items():
        analysis = site.analyses.get(list_id)
        details = list_details(word_list, analysis, site.lists.values())
        data[f"lists/{list_id}/details.json"] = scrambled_if_secret(details, word_list)
        if analysis:
            data[f"lists/{list_id}/openers.json"] = opener_data(word_list, analysis)
    for language, catalog in site.catalogs.items():
        data[f"messages/{language}/later.json"] = {
            "messages": catalog.for_client("later"),
            "closing": {
                id_: each[language] for id_, each in site.closing_words.items() if language in each
            },
            "strategyAnchors": strategy_anchors(site.pages[language]),
        }
        for list_id, word_list in site.lists.items():
            for name, meanings in shown_meanings(site, language, list_id).items():
                data[name] = scrambled_if_secret(meanings.texts, word_list)
    return data


def shown_meanings(site: Site, language: str, list_id: str) -> dict[str, Meanings]:
    """Return the meanings of a game page by their assets' names: a translation, then the list's.

    The service worker keeps a folder only for those who have opened that language or list.
    """
    meanings = site.meanings.get(list_id, {})
    own = in_language(meanings, site.lists[list_id].settings.language)
    translated = in_language(meanings, language)
    shown = {}
    if translated and translated is not own:
        shown[f"messages/{language}/meanings-{list_id}.json"] = translated
    if own:
        shown[f"lists/{list_id}/meanings.json"] = own
    return shown
