"""The pseudo-locale: a test language made of the source text, accented, bracketed and 40% longer.

On its pages, text without accents is text that cannot be translated, and a missing bracket shows
that text has been cut off.
"""

import re
from dataclasses import replace

from generator.content.languages import PSEUDO, describe_language
from generator.content.messages.catalog import Catalog, Wording
from generator.content.messages.declarations import PLACEHOLDER
from generator.content.pages.markup.parsed import SLOT, PageFile
from generator.content.read import Content
from generator.content.settings import Settings, with_source

GROWTH_PER_CENT = 40

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
_VOWELS = "aeiouyAEIOUY"
_NOT_DISGUISED = re.compile(rf"{PLACEHOLDER.pattern}|{SLOT.pattern}|&#?\w+;|</?[a-z][^<>]*>")
_BLOCK_TAG = re.compile(
    r"(</?(?:p|h[1-6]|ul|ol|li|blockquote|pre|hr|table|t[hdr]|thead|tbody)\b[^>]*>)"
)


def with_pseudo_locale(settings: Settings, content: Content) -> tuple[Settings, Content]:
    """Return the settings and the content with one more language."""
    source = settings.source_language
    language = describe_language(
        PSEUDO, settings.languages[source].default_list, disguise("Pseudo")
    )
    wordings = {
        key: Wording(PSEUDO, {name: disguise(form) for name, form in wording.forms.items()})
        for key, wording in content.catalogs[source].wordings.items()
    }
    pages = {name: _disguise_page(page) for name, page in content.pages.by_language[source].items()}
    languages = with_source({**settings.languages, PSEUDO: language}, source)
    return replace(settings, languages=languages), replace(
        content,
        catalogs={**content.catalogs, PSEUDO: Catalog(PSEUDO, content.messages, wordings)},
        pages=replace(content.pages, by_language={**content.pages.by_language, PSEUDO: pages}),
    )


def disguise(text: str) -> str:
    """Return text in the pseudo-locale, with its placeholders, slots and tags as they were."""
    unchanged = {index for found in _NOT_DISGUISED.finditer(text) for index in range(*found.span())}
    letters = []
    growth_due = 0
    for index, letter in enumerate(text):
        if index in unchanged:
            letters.append(letter)
            continue
        growth_due += GROWTH_PER_CENT
        extra = growth_due // 100 if letter in _VOWELS else 0
        growth_due -= extra * 100
        letters.append(letter.translate(_ACCENTS) * (1 + extra))
    return f"[{''.join(letters)}{'~' * (growth_due // 100)}]"


def _disguise_page(page: PageFile) -> PageFile:
    if page.parsed is None:
        return page
    pieces = _BLOCK_TAG.split(page.parsed.html)
    pieces[::2] = [disguise(text) if SLOT.sub("", text).strip() else text for text in pieces[::2]]
    parsed = replace(
        page.parsed,
        title=disguise(page.parsed.title),
        description=disguise(page.parsed.description),
        html="".join(pieces),
    )
    return replace(page, language=PSEUDO, parsed=parsed)
