"""The owner's closing words, which the game shows from the end of a list's last round."""

import re
from collections.abc import Collection
from html import escape
from pathlib import Path

from generator.content.languages import language_code
from generator.content.pages.markup.conversion import Conversion
from generator.content.pages.markup.parsed import LINE_MARK, SLOT, Directive, MarkupError, Slot
from generator.content.pages.markup.typos import warn_of_typos
from generator.files.text import read_undamaged
from generator.problems import Problems

_NAME = re.compile(r"closing(?:\.(.+))?\.md")
_ABSOLUTE_URL_STARTS = ("http://", "https://", "mailto:", "tel:")
_HEADING_TAG = re.compile(r"(</?h)([1-5])\b")


def read_closing(folder: Path, languages: Collection[str], problems: Problems) -> dict[str, str]:
    """Return a list's closing words as HTML, for each page language that has any.

    `closing.LANG.md` is for one language, and `closing.md` for all the others.
    """
    written: dict[str | None, str] = {}
    for path in sorted(folder.glob("[Cc]losing*[!~]")):
        found = _NAME.fullmatch(path.name)
        code = language_code(found[1]) if found and found[1] else None
        if found and (code in languages or not found[1]):
            written[code] = _html(path, problems)
        else:
            names = ", ".join(f"closing.{language}.md" for language in languages)
            cause = "This file is left out, because closing words are not read under this name."
            remedy = f"Save it as plain text, named closing.md or, for one language, {names}."
            problems.warning(path, 1, "closing-name", cause, remedy)
    return {code: html for code in languages if (html := written.get(code) or written.get(None))}


def _html(path: Path, problems: Problems) -> str:
    text = read_undamaged(path, problems, "Write the closing words in a file of this name.") or ""
    page = Conversion(path, problems)
    try:
        html = page.convert(text)
    except MarkupError as error:
        page.error(*error.args)
        return ""
    warn_of_typos(html, text, page)
    if '<div class="footnote">' in html:  # Its links would change the game's address.
        line = text.count("\n", 0, text.find("[^")) + 1
        cause = "Closing words cannot have footnotes."
        page.error(line, "closing-markup", cause, "Move the note into the text.")
    html = SLOT.sub(lambda found: _url(page.slots[int(found[1])], page), html)
    # Move each heading down one level, as the game's page has an <h1> already.
    html = _HEADING_TAG.sub(lambda found: f"{found[1]}{int(found[2]) + 1}", html)
    return LINE_MARK.sub("", html).strip()


def _url(slot: Slot, page: Conversion) -> str:
    """Return a link's URL. It must be absolute, as the game is served at several paths."""
    if isinstance(slot, Directive):
        cause, remedy = f"{slot} works only in a page.", "Say it in your own words."
    elif slot.is_picture:
        cause = "Closing words cannot show a picture."
        remedy = "Put it in a page, and link to that page's full address."
    elif not slot.target.lower().startswith(_ABSOLUTE_URL_STARTS):
        cause = f'A link in closing words needs a full address, and "{slot.target[:80]}" is none.'
        remedy = "Begin it with https:// or mailto:."
    else:
        return escape(slot.target)
    page.error(slot.line, "closing-markup", cause, remedy)
    return ""
