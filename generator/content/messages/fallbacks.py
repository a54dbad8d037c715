"""Reading a language's catalog, and choosing the text to show where a translation is missing."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.content.messages.catalog import Catalog, declared_wording
from generator.content.messages.declarations import Message
from generator.content.messages.po_file import PoFile, read_po
from generator.content.messages.translations import (
    MessageState,
    Translation,
    bundled_catalog,
    copied_entries,
    read_translations,
    warn_of_unknown_entries,
)
from generator.problems import Problems

MAX_SEPARATE_WARNINGS = 10

# For each way a translation can be missing: the warning's kind, its words for one message, its
# words for several, and its remedy.
_GAPS: dict[MessageState, tuple[str, str, str, str]] = {
    "absent": (
        "missing-message",
        "is missing from this catalog",
        "are missing from this catalog",
        "Run `ordspill translations update`, then translate what is new.",
    ),
    "empty": ("untranslated", "is not translated", "are not translated", "Fill in msgstr."),
    "fuzzy": (
        "fuzzy",
        "is marked fuzzy, or has changed",
        "are marked fuzzy, or have changed",
        'Check the translation, then remove the word "fuzzy" (in Poedit, "Needs work").',
    ),
    "incomplete": (
        "missing-plural",
        "lacks a plural form",
        "lack a plural form",
        "Fill in as many forms, from msgstr[0] on, as the header's nplurals says.",
    ),
}


def read_catalog_file(
    path: Path, language: str, messages: Mapping[str, Message], inherits: bool, problems: Problems
) -> dict[str, Translation]:
    """Return a language's translations by key.

    Missing entries come from the bundled catalog, and so do those that are unedited copies of it.
    A variant that `inherits` is left without them, so that it gets the site's parent catalog's.
    """
    if not path.parent.exists():
        cause = "Nothing is translated into this language yet, so the source text is shown."
        remedy = f"To begin, run `ordspill translations add {language}`."
        problems.warning(path, 1, "not-begun", cause, remedy)
        return {
            key: Translation("absent") for key in messages if messages[key].language != language
        }
    po = read_po(path, problems)
    if po is None:
        return dict.fromkeys(messages, Translation("absent"))
    if po.is_valid and not po.header and not po.entries:
        remedy = "Restore it, or run `ordspill translations update` to start it afresh."
        problems.warning(path, 1, "empty-catalog", "This catalog is empty.", remedy)
    copied = copied_entries(po, language)
    edited = replace(po, entries={key: po.entries[key] for key in po.entries if key not in copied})
    warn_of_unknown_entries(po, copied, messages, problems)
    translations = read_translations(edited, language, messages, problems)
    translations |= _from_bundled_catalog(translations, language, messages, inherits)
    # A message needs no translation into the language that it was declared in.
    translations = {
        key: found
        for key, found in translations.items()
        if messages[key].language != language or found.state not in ("absent", "empty")
    }
    # Nor does one of a feature that the site leaves out.
    translations = {
        key: found
        for key, found in translations.items()
        if found.wording or not messages[key].is_left_out
    }
    expected = {
        key: found for key, found in translations.items() if _needs_translation(messages[key], po)
    }
    for state in _GAPS:
        # An entry with a syntax error looks absent, and has been reported already.
        if po.is_valid or state != "absent":
            _warn_of_gaps(path, state, expected, messages, problems)
    return translations


def _from_bundled_catalog(
    translations: Mapping[str, Translation],
    language: str,
    messages: Mapping[str, Message],
    inherits: bool,
) -> dict[str, Translation]:
    """Return the bundled catalog's translations of the messages that a site's catalog lacks.

    If the site has translated a message for one count only, that text is still used for the count.
    """
    lacking = {
        key: messages[key]
        for key, found in translations.items()
        if (found.state == "absent" and not inherits)
        or (found.wording and found.wording.language != language)
    }
    bundled = read_po(bundled_catalog(language), Problems()) if lacking else None
    if bundled is None:
        return {}
    filled_in = {}
    for key, found in read_translations(bundled, language, lacking, Problems()).items():
        if found.wording:
            partial = translations[key].wording
            forms = partial.forms if partial else {}
            for_counts = {count: text for count, text in forms.items() if count.isdigit()}
            filled_in[key] = replace(found, wording=found.wording.with_forms(for_counts))
    return filled_in


def _needs_translation(message: Message, po: PoFile) -> bool:
    """Tell whether a catalog gets a warning if it does not translate a message.

    A bundled message counts only once `translations update` has put it in the catalog. So no
    upgrade, whatever it adds or rewords, brings a warning to a catalog that was complete.
    """
    if message.identity in po.entries or not po.entries:
        return True
    return message.is_custom and po.entries.keys().isdisjoint(message.former_identities)


def make_catalog(
    language: str,
    messages: Mapping[str, Message],
    translations: Mapping[str, Translation],
    source: Mapping[str, Translation],
) -> Catalog:
    """Give each message its translation, else the source language's text, else its original.

    Messages that make a sentence together all fall back until all of them are translated.
    """
    translations, source = _usable(messages, translations), _usable(messages, source)
    wordings = {}
    for key, message in messages.items():
        fallback = source[key].wording if key in source and message.language != language else None
        translated = translations[key].wording if key in translations else None
        wordings[key] = translated or fallback or declared_wording(message)
    return Catalog(language, messages, wordings)


def held_back(
    messages: Mapping[str, Message], translations: Mapping[str, Translation]
) -> dict[str, Message]:
    """Return the translations that are not shown yet, each with the message that it waits for.

    A translation waits if another part of its sentence would be shown in another language. A
    sentence is known by the key of its first message, which the other parts name in `part_of`.
    """
    untranslated_part = {
        message.part_of or key: message
        for key, message in messages.items()
        if key in translations and not translations[key].wording
    }
    waiting = {}
    for key, found in translations.items():
        gap = untranslated_part.get(messages[key].part_of or key)
        if found.wording and gap and found.wording.language != gap.language:
            waiting[key] = gap
    return waiting


def _usable(
    messages: Mapping[str, Message], translations: Mapping[str, Translation]
) -> dict[str, Translation]:
    waiting = held_back(messages, translations)
    return {key: found for key, found in translations.items() if key not in waiting}


def _warn_of_gaps(
    path: Path,
    state: MessageState,
    translations: Mapping[str, Translation],
    messages: Mapping[str, Message],
    problems: Problems,
) -> None:
    kind, of_one, of_many, remedy = _GAPS[state]
    gaps = {
        (found.entry.line if found.entry else 1, messages[key].text)
        for key, found in translations.items()
        if found.state == state
    }
    if len(gaps) > MAX_SEPARATE_WARNINGS:
        cause = f"{len(gaps)} messages {of_many}, so the source text is shown."
        problems.warning(
            path, min(gaps)[0], kind, cause, f"{remedy} `ordspill status --html FILE` lists them."
        )
        return
    for line, text in gaps:
        cause = f'"{" ".join(text.split())}" {of_one}, so the source text is shown.'
        problems.warning(path, line, kind, cause, remedy)
