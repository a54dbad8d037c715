"""Bringing a catalog up to date with the declared messages."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from textwrap import wrap

from babel.messages.pofile import normalize

from generator.content.messages.declarations import Identity, Message
from generator.content.messages.po_file import PluralRule, PoEntry, PoFile, default_rule, read_po
from generator.content.messages.stages import STAGES
from generator.content.messages.translations import (
    bundled_catalog,
    copied_entries,
    form_keywords,
    plural_rule,
)
from generator.problems import Problems

_SIMILAR = 0.7
_GENERATED = ("#.", "#:", "#,", "#|")
# gettext asks for these. They are placeholders until an editor such as Poedit fills them in.
_FIRST_HEADERS = {
    "Project-Id-Version": "Ordspill",
    "PO-Revision-Date": "",
    "Last-Translator": "",
    "Language-Team": "",
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
}


def updated_catalog(
    path: Path, language: str, messages: Mapping[str, Message], problems: Problems
) -> str | None:
    """Return the catalog's new text, or None if reading the old one would lose something."""
    errors = problems.errors
    old = read_po(path, problems) if path.exists() else PoFile(path, "", None, {}, [])
    if old is None:
        return None
    rule = plural_rule(old, language, problems)
    if problems.errors > errors:
        return None
    wanted: dict[Identity, list[Message]] = {}
    for message in messages.values():
        if not message.is_left_out:
            wanted.setdefault(message.identity, []).append(message)
    bundled = read_po(bundled_catalog(language), Problems())
    existing = {entry.identity: entry for entry in old.obsolete} | old.entries
    ready, copied = bundled.entries if bundled else {}, copied_entries(old, language)
    unused = {
        key: entry
        for key, entry in existing.items()
        if key not in wanted and _is_worth_keeping(entry)
    }
    entries = [_header(old, language, rule)]
    for identity, same_text in wanted.items():
        entry = existing.get(identity) or _take_reworded(same_text, unused)
        is_own = entry and any(entry.forms.values()) and entry.identity not in copied
        if identity in ready and not is_own:
            entry = _with_comments_of(entry, ready[identity]) if entry else ready[identity]
        entries.append(_entry(same_text, entry, rule))
    entries += [replace(entry, obsolete=True) for entry in unused.values()]
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in entries)


def empty_entry(message: Message, language: str) -> str:
    """Return the lines that a catalog needs for a message, for someone who pastes them in."""
    entry = _entry([message], None, default_rule(language))
    lines = _lines(replace(entry, comments=[f"#: {message.reference}"]))
    return "".join(f"{line}\n" for line in lines)


def _with_comments_of(old: PoEntry, new: PoEntry) -> PoEntry:
    generated = [line for line in new.comments if line.startswith(_GENERATED)]
    return replace(new, comments=[*_translator_comments(old), *generated])


def _is_worth_keeping(entry: PoEntry) -> bool:
    return any(entry.forms.values()) or bool(_translator_comments(entry))


def _translator_comments(entry: PoEntry) -> list[str]:
    return [line for line in entry.comments if not line.startswith(_GENERATED)]


def _header(old: PoFile, language: str, rule: PluralRule) -> PoEntry:
    headers = _FIRST_HEADERS | old.headers
    headers["Language"] = language.replace("-", "_")
    headers["Content-Type"] = "text/plain; charset=UTF-8"
    headers["Plural-Forms"] = rule.header
    text = "".join(f"{name}: {value}\n" for name, value in headers.items())
    comments = _translator_comments(old.header) if old.header else []
    return PoEntry({"msgid": "", "msgstr": text}, comments=comments)


def _take_reworded(same_text: list[Message], unused: dict[Identity, PoEntry]) -> PoEntry | None:
    """Find the old entry of a reworded message, and remove it from the `unused` entries.

    That is the entry with the same key or a former text, or else one with a similar text.
    """
    keys = {message.key for message in same_text}
    for identity, entry in unused.items():
        if keys & entry.message_keys or identity in same_text[0].former_identities:
            return unused.pop(identity)
    by_text = {identity[1]: identity for identity, entry in unused.items() if not entry.obsolete}
    similar = get_close_matches(same_text[0].text, by_text, n=1, cutoff=_SIMILAR)
    return unused.pop(by_text[similar[0]]) if similar else None


def _entry(same_text: list[Message], old: PoEntry | None, rule: PluralRule) -> PoEntry:
    """Return the entry for messages that share a text, with what can be kept of the old one."""
    message = same_text[0]
    source = {"msgctxt": message.context, "msgid": message.text, "msgid_plural": message.plural}
    old = old or PoEntry()
    fields = {keyword: text for keyword, text in source.items() if text is not None}
    keywords = form_keywords(message, rule)
    changed = any(old.fields.get(keyword) != text for keyword, text in source.items())
    old_forms = dict(zip(keywords, old.forms.values(), strict=False)) if changed else old.forms
    fields |= dict.fromkeys(keywords, "") | old_forms
    comments = [*_translator_comments(old), f"#. {STAGES[message.stage]}."]
    for note in dict.fromkeys(each.note for each in same_text):
        comments += wrap(note, 79, initial_indent="#. ", subsequent_indent="#. ")
    comments += [f"#: {each.reference}" for each in same_text]
    fuzzy = any(old_forms.values()) and (changed or old.fuzzy)
    # "python-brace-format" makes Poedit check the placeholders. Messages with plurals do not get
    # it, because Poedit would then refuse a form that leaves out {count}.
    flags = {"fuzzy": fuzzy, "python-brace-format": message.placeholders and not message.plural}
    if any(flags.values()):
        comments.append("#, " + ", ".join(name for name, applies in flags.items() if applies))
    if fuzzy and (previous := old.previous or (changed and old.fields["msgid"])):
        comments += [f"#| {line}" for line in _field_lines("msgid", previous)]
    return PoEntry(fields, comments=comments)


def _lines(entry: PoEntry) -> Iterator[str]:
    for comment in entry.comments:
        yield f"#~{comment[1:]}" if entry.obsolete and comment.startswith("#|") else comment
    for keyword, text in entry.fields.items():
        for line in _field_lines(keyword, text):
            yield f"#~ {line}" if entry.obsolete else line


def _field_lines(keyword: str, text: str) -> list[str]:
    """Return a field as lines of a PO file, split only where its text has a line break."""
    return f"{keyword} {normalize(text, width=0)}".split("\n")
