"""The translators' preview, which opens from disk with no server."""

import re
from dataclasses import replace

from generator.content.languages import PublishedOnly
from generator.content.messages.catalog import Catalog, Wording
from generator.content.messages.stages import STAGES
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.bundle import BUNDLE
from generator.publish.render.jinja import report_environment, to_json
from generator.publish.render.whole_site import render_site
from generator.site import Site

SCREENS = {
    "game": {
        "new": "A new game",
        "refused": "A word that is refused",
        "won": "A win",
        "lost": "A loss",
        "practice": "Practice",
    },
    "dialogs": {
        "menu": "The menu",
        "stats": "Statistics",
        "archive": "The archive",
        "challenge": "Challenging a friend",
        "sharing": "Ways to share",
        "settings": "Settings",
        "backup": "Backups",
        "give-up": "Giving up",
    },
    "coach": {"coach": "The review of a round", "hint": "A hint"},
}
"""By stage, the screens that `client/entries/from-disk/game.js` can open, by playing the game."""

_ONLY_FOR_HOSTS = re.compile(
    r"sw\.js|schedule\.lock\.json|robots\.txt|sitemap\.xml|.*\.webmanifest"
    r"|.*/(main|features|upkeep)\.js"
)
_READ_BY_SCRIPTS = re.compile(r".*\.json|.*/coach-worker\.js")
_NEEDS_A_HOST = re.compile(
    r'<link rel="manifest"[^>]*>|<meta http-equiv="Content-Security-Policy"[^>]*>'
)
_GAME_MODULE = re.compile(r'<script type="module" src="[^"]*/main\.js"[^>]*>')
_FROM_THE_TOP = re.compile(r'((?:href=|src=|"root":)")/(?!/)')
_FIRST_SCRIPT = re.compile(r"(?=<script|</head>)")


def render_preview(site: Site, problems: Problems) -> dict[str, bytes] | None:
    """Return the files by their paths, or report the errors and return None."""
    # The preview erases its saved games. A separate id keeps it away from a player's real ones.
    settings = replace(site.settings, id=f"{site.settings.id}-preview", base_url="/")
    site = _with_marks(replace(site, settings=settings))
    built = render_site(site, problems)
    if built is None:
        return None
    files, texts = {}, {}
    for path, data in built.items():
        if _ONLY_FOR_HOSTS.fullmatch(path):
            continue
        if path.endswith(".html"):
            files[path] = _page(data.decode(), path).encode()
        elif _READ_BY_SCRIPTS.fullmatch(path):
            texts[path] = data.decode(errors="replace")
        else:
            files[path] = data
    site_texts = f"globalThis.siteTexts = {to_json(texts)};\n".encode()
    files["from-disk.js"] = site_texts + (BUNDLE / "from-disk/pages.js").read_bytes()
    files["from-disk-game.js"] = (BUNDLE / "from-disk/game.js").read_bytes()
    files["from-disk.css"] = (BUNDLED / "templates/from-disk/marks.css").read_bytes()
    return files | _start_pages(site)


def _page(html: str, path: str) -> str:
    root = "../" * path.count("/") or "./"
    html = _FROM_THE_TOP.sub(rf"\1{root}", _NEEDS_A_HOST.sub("", html))
    html = _GAME_MODULE.sub(f'<script defer src="{root}from-disk-game.js">', html)
    tags = (
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'self' 'unsafe-inline' file: blob:\">\n"
        f'<script src="{root}from-disk.js"></script>\n'
        f'<link rel="stylesheet" href="{root}from-disk.css">\n'
    )
    return _FIRST_SCRIPT.sub(tags, html, count=1)


def _start_pages(site: Site) -> dict[str, bytes]:
    """Return `index.html`, and `LANG.html` for each language."""
    template = report_environment().get_template("from-disk/start.html")
    languages = site.settings.languages
    pages = {"index.html": template.render(settings=site.settings, language=None)}
    for code, language in languages.items():
        messages = site.catalogs[code].messages
        links = {
            str(STAGES[stage]): {
                f"{code}/index.html?screen={name}": title
                for name, title in screens.items()
                if not (name in messages and messages[name].is_left_out)
            }
            for stage, screens in SCREENS.items()
        }
        links[str(STAGES["pages"])] = {
            f"{code}/{name}/index.html": page.title for name, page in site.pages[code].items()
        }
        links["In place of a page"] = {"404.html": "Not found", "offline.html": "Offline"}
        links = {heading: screens for heading, screens in links.items() if screens}
        pages[f"{code}.html"] = template.render(
            settings=site.settings, language=language, links=links
        )
    return {path: text.encode() for path, text in pages.items()}


def _with_marks(site: Site) -> Site:
    """Put ⟦brackets⟧ round every message and page title that falls back to another language."""
    pages = {
        language: {
            name: page if page.language == language else replace(page, title=_marked(page.title))
            for name, page in pages.items()
        }
        for language, pages in site.pages.items()
    }
    languages = (*site.catalogs, site.settings.source_language)
    catalogs = {language: _marked_catalog(site.catalogs[language]) for language in languages}
    return replace(site, catalogs=PublishedOnly(catalogs, site.settings.languages), pages=pages)


def _marked_catalog(catalog: Catalog) -> Catalog:
    marked = {
        key: Wording(each.language, {name: _marked(form) for name, form in each.forms.items()})
        for key, each in catalog.wordings.items()
        if each.language != catalog.language
    }
    return replace(catalog, wordings={**catalog.wordings, **marked})


def _marked(text: str) -> str:
    return f"⟦{text}⟧"
