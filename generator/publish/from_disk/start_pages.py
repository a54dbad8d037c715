"""The pages on which a translator chooses a language, and then one of its screens."""

from generator.content.messages.declarations import STAGES
from generator.publish.render.jinja_setup import report_environment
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
"""By stage, the screens that `templates/from-disk/screens.js` can play its way to."""


def start_pages(site: Site) -> dict[str, bytes]:
    """Return `index.html`, and `LANG.html` for each language."""
    template = report_environment().get_template("from-disk/start.html")
    languages = site.settings.languages
    pages = {"index.html": template.render(settings=site.settings, language=None)}
    for code, language in languages.items():
        links = {
            str(STAGES[stage]): {
                f"{code}/index.html?screen={name}": title for name, title in screens.items()
            }
            for stage, screens in SCREENS.items()
        }
        links[str(STAGES["pages"])] = {
            f"{code}/{name}/index.html": page.title for name, page in site.pages[code].items()
        }
        links["In place of a page"] = {"404.html": "Not found", "offline.html": "Offline"}
        pages[f"{code}.html"] = template.render(
            settings=site.settings, language=language, links=links
        )
    return {path: text.encode() for path, text in pages.items()}
