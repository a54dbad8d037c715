"""A gettext PO file: its entries, and the rule in its header that chooses between plural forms.

The reader is written by hand, because Babel and polib silently drop text from a broken line.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from pathlib import Path

from generator.content.languages import is_in_cldr, locale_of
from generator.content.messages.declarations import Identity
from generator.files.text import read_undamaged
from generator.problems import Problems

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)(?![\w\[])\s*")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}
_ESCAPE = re.compile(r"\\(.)")

_HEADER = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?")
_COUNTS = range(200)
_MILLION = 1_000_000
_TWO_FORMS: dict[tuple[int, ...], str] = {(1,): "n != 1", (0, 1): "n > 1"}


@dataclass
class PoEntry:
    """A message in a catalog. The keys of `fields` and `lines` are keywords such as `msgstr[1]`.

    `comments` are whole lines. An obsolete entry is one that is commented out with `#~`.
    """

    fields: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    obsolete: bool = False

    @property
    def identity(self) -> Identity:
        return self.fields.get("msgctxt"), self.fields["msgid"]

    @property
    def forms(self) -> dict[str, str]:
        """The translation by keyword: `msgstr`, or `msgstr[0]` and so on."""
        return {key: text for key, text in self.fields.items() if key.startswith("msgstr")}

    @property
    def line(self) -> int:
        """The line on which the translation begins."""
        return self.lines[next(iter(self.forms))]

    @property
    def fuzzy(self) -> bool:
        return any(line.startswith("#,") and "fuzzy" in line for line in self.comments)

    @property
    def message_keys(self) -> set[str]:
        """The keys on the entry's `#:` lines, without their groups, as a message may be moved."""
        names = (name for line in self.comments if line[:2] == "#:" for name in line[2:].split())
        return {name.partition(".")[2] for name in names}

    @property
    def previous(self) -> str | None:
        """The source text that a fuzzy translation was made for."""
        earlier = " ".join(line[2:] for line in self.comments if line.startswith("#|"))
        found = re.search(rf"msgid((?:\s*{_STRING.pattern})+)", earlier)
        return _unescape("".join(_STRING.findall(found[1]))) if found else None


@dataclass(frozen=True)
class PoFile:
    """A catalog's entries. `is_valid` is False if some were left out because of errors."""

    path: Path
    text: str
    header: PoEntry | None
    entries: dict[Identity, PoEntry]
    obsolete: list[PoEntry]
    is_valid: bool = True

    @property
    def headers(self) -> dict[str, str]:
        """The `Name: value` lines of the entry with the empty `msgid`."""
        text = self.header.fields.get("msgstr", "") if self.header else ""
        pairs = (line.partition(":") for line in text.split("\n"))
        return {name.strip(): value.strip() for name, colon, value in pairs if colon}

    def header_line(self, name: str) -> int:
        """Return the line of one of the headers."""
        return self.text.count("\n", 0, max(self.text.find(f"{name}:"), 0)) + 1


class _LineError(Exception):
    """A mistake on one line. The arguments are the problem's kind, cause and remedy."""


def read_po(path: Path, problems: Problems) -> PoFile | None:
    """Return the catalog with its valid entries, and report each invalid one."""
    text = read_undamaged(path, problems, "Create it with `ordspill translations update`.")
    if text is None:
        return None
    errors = problems.errors
    entries: dict[Identity, PoEntry] = {}
    obsolete = []
    for lines in _split_entries(text):
        entry = _parse_entry(lines, path, problems)
        if entry and entry.obsolete:
            obsolete.append(entry)
        elif entry and (first := entries.setdefault(entry.identity, entry)) is not entry:
            cause = f"This duplicate msgid is already on line {first.lines['msgid']}."
            remedy = "Keep one of the two entries."
            problems.error(path, entry.lines["msgid"], "duplicate-message", cause, remedy)
    header = entries.pop((None, ""), None)
    return PoFile(path, text, header, entries, obsolete, problems.errors == errors)


def _split_entries(text: str) -> Iterator[list[tuple[int, str]]]:
    """Yield each entry's lines, with their numbers.

    A comment belongs to the entry below it or, at the end of the file, to the last entry.
    """
    lines: list[tuple[int, str]] = []
    comments: list[tuple[int, str]] = []
    has_id = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        content = _without_obsolete_mark(line)
        if content.startswith("#"):
            comments.append((number, line))
        elif content:
            keyword = found[1] if (found := _KEYWORD.match(content)) else ""
            if has_id and keyword in ("msgid", "msgctxt"):
                yield lines
                lines, has_id = [], False
            has_id |= keyword == "msgid"
            lines += [*comments, (number, line)]
            comments = []
    yield lines + comments


def _without_obsolete_mark(line: str) -> str:
    """Return a line without the `#~` that marks an obsolete entry."""
    if not line.startswith("#~"):
        return line
    content = line[2:].lstrip()
    # The comment `#| msgid` is written `#~| msgid` in an obsolete entry.
    return f"#{content}" if content.startswith("|") else content


def _parse_entry(lines: list[tuple[int, str]], path: Path, problems: Problems) -> PoEntry | None:
    entry = PoEntry(obsolete=all(line.startswith("#") for _, line in lines))
    pieces: dict[str, list[str]] = {}
    number = 1
    try:
        for number, line in lines:
            content = _without_obsolete_mark(line)
            if content.startswith("#"):
                entry.comments.append(content)
                continue
            if content != line and not entry.obsolete:
                cause = "Only a part of this message is switched off."
                raise _LineError("po-syntax", cause, "Remove the #~, or the whole line.")
            keyword, text = _parse_line(content, pieces)
            pieces.setdefault(keyword, []).append(text)
            entry.lines.setdefault(keyword, number)
        if pieces and not any(keyword.startswith("msgstr") for keyword in pieces):
            raise _LineError("po-order", "This message has no msgstr.", 'Add msgstr "" below it.')
    except _LineError as error:
        if not entry.obsolete:
            problems.error(path, number, *error.args)
        return None
    entry.fields = {key: unicodedata.normalize("NFC", "".join(pieces[key])) for key in pieces}
    return entry if pieces else None


def _parse_line(line: str, earlier: dict[str, list[str]]) -> tuple[str, str]:
    """Return the keyword that a line begins or continues, and its text."""
    if found := _KEYWORD.match(line):
        _check_order(found[1], earlier)
        return found[1], _parse_string(line[found.end() :])
    if line.startswith('"') and earlier:
        return next(reversed(earlier)), _parse_string(line)
    remedy = "Begin it with msgid or msgstr, with a quote to continue a text, or with # for a note."
    raise _LineError("po-syntax", "This line is not part of a message.", remedy)


def _check_order(keyword: str, earlier: dict[str, list[str]]) -> None:
    if keyword in earlier:
        raise _LineError("po-order", f"This message has a second {keyword}.", "Keep one of them.")
    if keyword not in ("msgctxt", "msgid") and "msgid" not in earlier:
        raise _LineError("po-order", f"This {keyword} has no msgid.", "Restore the line above it.")
    if {"msgstr", "msgid_plural"} <= {keyword, *earlier}:
        remedy = "Write msgstr[0] for the first form, msgstr[1] for the second, and so on."
        raise _LineError("plural-forms", "This message has a plural, but a plain msgstr.", remedy)
    if keyword.startswith("msgstr[") and "msgid_plural" not in earlier:
        remedy = "Write msgstr with no number, or restore the line msgid_plural."
        raise _LineError("plural-forms", "This message has no plural.", remedy)


def _parse_string(text: str) -> str:
    if not text.startswith('"'):
        cause = "This text does not begin with a straight quote."
        raise _LineError("po-unquoted", cause, 'Put it between straight quotes: "like this".')
    found = _STRING.match(text)
    if not found:
        cause = "This text has no closing quote."
        raise _LineError("po-unclosed", cause, 'End the line with a straight quote (").')
    if found.end() < len(text):
        remedy = 'Write a quote inside the text as \\", or use the quotation marks of the language.'
        raise _LineError("po-inner-quote", "The line goes on after its closing quote.", remedy)
    if "\\" not in text:
        return found[1]
    if unknown := [letter for letter in _ESCAPE.findall(found[1]) if letter not in _ESCAPES]:
        remedy = "Remove the backslash, or write two of them to show one."
        raise _LineError("po-escape", f"\\{unknown[0]} has no meaning in a catalog.", remedy)
    return _unescape(found[1])


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPES.get(found[1], found[0]), text)


@dataclass(frozen=True)
class PluralRule:
    """A catalog's `Plural-Forms` header.

    `size` is the number of forms. gettext numbers them, and browsers name them, by CLDR's
    categories: `form_of` gives the form to use for each category. For a language that CLDR lacks,
    it gives that of each count instead. `needed` are the forms that some whole number reaches.
    """

    header: str
    size: int
    form_of: Mapping[str, int]
    needed: frozenset[int]


@cache
def parse_rule(header: str, language: str) -> PluralRule | None:
    """Return the rule that a `Plural-Forms` header states, or None if it makes no sense."""
    found = _HEADER.fullmatch(header)
    if not found:
        return None
    size = int(found[1])
    try:
        choose = c2py(found[2])
        forms = {count: choose(count) for count in (*_COUNTS, _MILLION)}
    except (ValueError, ArithmeticError):
        return None
    if not all(0 <= form < size for form in forms.values()):
        return None
    if is_in_cldr(language):
        other = size - 1
        form_of = {name: forms[count] for name, count in _sample_counts(language).items()}
    else:
        other = Counter(forms.values()).most_common(1)[0][0]
        form_of = {str(count): form for count, form in forms.items() if form != other}
    return PluralRule(header, size, {"other": other} | form_of, frozenset(forms.values()))


@cache
def default_rule(language: str) -> PluralRule:
    """Return the rule for a new catalog.

    CLDR gives French a separate form for millions. It is left out, as nobody would fill it in.
    """
    category = locale_of(language).plural_form
    groups: dict[str, list[int]] = {}
    for count in _COUNTS:
        groups.setdefault(category(count), []).append(count)
    if len(groups) == 1:
        header = "nplurals=1; plural=0;"
    elif len(groups) == 2 and (test := _TWO_FORMS.get(tuple(groups.get("one", ())))):
        header = f"nplurals=2; plural=({test});"
    else:
        from babel.messages.plurals import get_plural

        header = get_plural(locale_of(language)).plural_forms
    return parse_rule(header, language) or default_rule("en")


@cache
def _sample_counts(language: str) -> dict[str, int]:
    """Return a typical whole number for each of the language's CLDR categories."""
    category = locale_of(language).plural_form
    samples: dict[str, int] = {}
    for count in (*_COUNTS[1:], 0, _MILLION):
        samples.setdefault(category(count), count)
    return samples
