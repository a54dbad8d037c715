"""Which meanings a game page shows, and where among the assets they are published."""

from generator.content.languages import locale_of
from generator.content.meanings import Meanings, in_language
from generator.site import Site


def meaning_files(site: Site) -> dict[str, str]:
    """Return the text of every file that some page loads, by its path among the assets.

    Each line has a word, a tab and its meaning.
    """
    used = {
        path: meanings
        for list_id in site.lists
        for language in site.settings.languages
        for path, meanings in _shown(site, language, list_id).items()
    }
    return {path: "\n".join(map("\t".join, each.texts.items())) for path, each in used.items()}


def meaning_config(site: Site, language: str, list_id: str) -> list[dict[str, str]]:
    """Return what `client/views/meaning.js` is told."""
    return [
        {"path": path, "lang": each.language, "dir": locale_of(each.language).text_direction}
        for path, each in _shown(site, language, list_id).items()
    ]


def _shown(site: Site, language: str, list_id: str) -> dict[str, Meanings]:
    """Return the translation and then the list's own meanings, by their paths.

    The service worker keeps a folder only for those who have opened that language or list.
    """
    meanings = site.meanings.get(list_id, {})
    own = in_language(meanings, site.lists[list_id].settings.language)
    translated = in_language(meanings, language)
    shown = {}
    if translated and translated is not own:
        shown[f"messages/{language}/meanings-{list_id}.txt"] = translated
    if own:
        shown[f"lists/{list_id}/meanings.txt"] = own
    return shown
