"""The credits and licences that every site publishes, whatever its pages and templates say."""

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from generator.locations import BUNDLED
from generator.site import Site
from generator.words.word_list import WordList

CREDITS_FILE = "credits.txt"

# Licences that ask for a link to their text, as people and SPDX write their names.
_ADDRESSES = {
    r"CC[ -](BY(?:[ -]NC)?(?:[ -](?:SA|ND))?)[ -](\d\.\d)": (
        "https://creativecommons.org/licenses/{}/{}/"
    ),
    r"CC0(?:[ -]1\.0)?": "https://creativecommons.org/publicdomain/zero/1.0/",
    r"MPL[ -](1\.1|2\.0)": "https://www.mozilla.org/MPL/{}/",
    r"Apache[ -]2\.0": "https://www.apache.org/licenses/LICENSE-2.0",
    r"([AL]?GPL)[ -]?v?(2\.1|[23])(?:\.0)?": "https://www.gnu.org/licenses/{}-{}.html",
}


def code_notice() -> str:
    """Return the MIT notice of the scripts and styles, without what LICENSE says of word data."""
    return (BUNDLED / "LICENSE").read_text(encoding="utf-8").partition("\n---")[0].strip()


def list_licence(word_list: WordList) -> str:
    """Return the licence that a list states, or else those of its sources, if all are known."""
    settings = word_list.settings
    if settings.lacks_credit:
        return settings.licence or ""
    return settings.licence or ", ".join(dict.fromkeys(each.licence for each in settings.sources))


def with_licence_links(text: str) -> Markup:
    """Return the text as HTML, with a link on the name of each well-known licence."""
    html, done = Markup(), 0
    for start, end, address in _licences_in(text):
        html += escape(text[done:start])
        html += Markup('<a class="licence" href="{}">{}</a>').format(address, text[start:end])
        done = end
    return html + text[done:]


def credits_text(site: Site) -> str:
    """Return `credits.txt`. Its byte order mark gives the encoding where the host does not."""
    parts = [
        f"Credits and licences for {site.settings.title}",
        _heading("The game's code: Ordspill", "="),
        code_notice(),
    ]
    for word_list in site.lists.values():
        parts += _list_credits(word_list)
    return "\ufeff" + "\n\n".join(parts) + "\n"


def _list_credits(word_list: WordList) -> Iterator[str]:
    licence, sources = list_licence(word_list), word_list.settings.sources
    if licence or sources:
        yield _heading(f'The word list "{word_list.id}"', "=")
    if licence:
        yield _licence_lines(licence)
    if sources:
        yield "The list is adapted from these sources: words were chosen, left out and added."
    for source in sources:
        yield _heading(source.name, "-")
        yield f"By {source.authors}\n{source.url}\n{_licence_lines(source.licence)}"
        yield source.notice.strip("\n")


def _heading(text: str, line: str) -> str:
    return f"\n{text}\n{line * len(text)}"


def _licence_lines(text: str) -> str:
    return "\n".join([f"Licence: {text}", *(address for _, _, address in _licences_in(text))])


def _licences_in(text: str) -> list[tuple[int, int, str]]:
    """Return where each well-known licence is named, with the address of its text."""
    return sorted(
        (*found.span(), address.format(*map(_as_in_address, found.groups())))
        for pattern, address in _ADDRESSES.items()
        for found in re.finditer(rf"\b{pattern}\b", text, re.IGNORECASE)
    )


def _as_in_address(part: str) -> str:
    return f"{part}.0" if part.isdigit() else part.lower().replace(" ", "-")
