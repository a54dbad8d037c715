"""Each message's translation in a `messages.po`, with its placeholders and plurals checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from generator.content.copies import unedited_parts
from generator.content.languages import bundled_content, is_in_cldr, language_code
from generator.content.messages.catalog import Wording, declared_wording
from generator.content.messages.declarations import PLACEHOLDER, Identity, Message
from generator.content.messages.po_file import PluralRule, PoEntry, PoFile, default_rule, parse_rule
from generator.language_tags import base_language
from generator.problems import Problems, suggest

CATALOG_FILE = "messages.po"

MessageState = Literal["translated", "absent", "empty", "fuzzy", "incomplete", "faulty"]

# Finding the most similar message is slow, so it is done only for the first few unknown entries,
# and only the start of each text is compared.
_MAX_NAMED = 10
_MAX_COMPARED = 300
_SIMILAR = 0.6

_ADVICE = (
    "Leave msgid as it was: wording is changed in msgstr. "
    "If the message itself has changed or is gone, run `ordspill translations update`."
)


@dataclass(frozen=True)
class Translation:
    """The state of one message in one catalog. `wording` is set only if it is "translated"."""

    state: MessageState
    entry: PoEntry | None = None
    wording: Wording | None = None


def bundled_catalog(language: str) -> Path:
    """Return the path of the bundled catalog for a language. The file may not exist."""
    return bundled_content(language) / CATALOG_FILE


def message_parts(po: PoFile) -> dict[Identity, str]:
    """Return for each entry a text that changes whenever someone edits its translation."""
    return {
        entry.identity: "\n".join([*entry.fields.values(), "fuzzy" if entry.fuzzy else ""])
        for entry in (*po.obsolete, *po.entries.values())
    }


def copied_entries(po: PoFile, language: str) -> set[Identity]:
    """Return the entries that are still as they were copied from an earlier bundled catalog."""
    original = bundled_content(language)
    return unedited_parts(po.path.parent, CATALOG_FILE, original, message_parts(po))


def read_translations(
    po: PoFile, language: str, messages: Mapping[str, Message], problems: Problems
) -> dict[str, Translation]:
    """Return each message's translation by key. Entries that match no message are left alone."""
    _check_header(po, language, problems)
    rule = plural_rule(po, language, problems)
    return {
        key: _translation(po, message, language, rule, problems)
        for key, message in messages.items()
    }


def _translation(
    po: PoFile, message: Message, language: str, rule: PluralRule, problems: Problems
) -> Translation:
    entry = po.entries.get(message.identity)
    state = _check_entry(entry, message, rule, po.path, problems) if entry else "absent"
    if entry and state == "translated":
        return Translation(state, entry, _wording(entry, language, rule))
    if state in ("absent", "empty") and (former := _former(po, message, language, rule)):
        return former
    return Translation(state, entry)


def _former(po: PoFile, message: Message, language: str, rule: PluralRule) -> Translation | None:
    """Return the translation of a text that the message used to have, if it still fits.

    If it does not, that is not the translator's mistake, so nothing is reported.
    """
    entries = [po.entries[each] for each in message.former_identities if each in po.entries]
    if not entries:
        return None
    entry = entries[0]
    plural = entry.fields.get("msgid_plural")
    is_for_one_count = message.former_count is not None and not plural
    if bool(plural) != bool(message.plural) and not is_for_one_count:
        return None
    text = entry.fields["msgid"] if is_for_one_count else message.text
    as_written = replace(message, text=text, plural=plural)
    if _check_entry(entry, as_written, rule, po.path, Problems()) != "translated":
        return None
    if is_for_one_count:
        form = {str(message.former_count): entry.fields["msgstr"]}
        return Translation("translated", entry, declared_wording(message).with_forms(form))
    return Translation("translated", entry, _wording(entry, language, rule))


def plural_rule(po: PoFile, language: str, problems: Problems) -> PluralRule:
    """Return the rule that the catalog states, else the language's default one."""
    default = default_rule(language)
    rule = parse_rule(po.headers.get("Plural-Forms", default.header), language)
    remedy = f'Write "Plural-Forms: {default.header}\\n".'
    if rule is None:
        cause = "The header's plural rule cannot be understood."
        problems.error(po.path, po.header_line("Plural-Forms"), "plural-rule", cause, remedy)
    elif rule.size < default.size and is_in_cldr(language):
        cause = f"The header allows {rule.size} of the language's {default.size} plural forms."
        problems.warning(po.path, po.header_line("Plural-Forms"), "plural-rule", cause, remedy)
    return rule or default


def _check_header(po: PoFile, language: str, problems: Problems) -> None:
    charset = po.headers.get("Content-Type", "").partition("charset=")[2]
    if charset.upper() not in ("", "UTF-8", "UTF8"):
        cause = f"The header says {charset}, so Poedit would garble this file, which is Unicode."
        remedy = "Write charset=UTF-8."
        problems.warning(po.path, po.header_line("Content-Type"), "charset", cause, remedy)
    stated = po.headers.get("Language")
    if stated and base_language(language_code(stated) or "") != base_language(language):
        cause = (
            f'The header says that the language is "{stated}", but the folder says "{language}".'
        )
        remedy = "Move the file to the right folder, or correct the header."
        problems.warning(po.path, po.header_line("Language"), "language-mismatch", cause, remedy)


def _check_entry(
    entry: PoEntry, message: Message, rule: PluralRule, path: Path, problems: Problems
) -> MessageState:
    filled = {keyword: text for keyword, text in entry.forms.items() if text.strip()}
    if not filled:
        return "empty"
    if entry.fuzzy or entry.fields.get("msgid_plural") != message.plural:
        return "fuzzy"
    wanted = form_keywords(message, rule)
    faults = {key: _placeholder_mistake(text, message) for key, text in filled.items()}
    for keyword in filled.keys() - wanted:
        cause = f"The header allows {rule.size} plural forms, so {keyword} is never used."
        faults[keyword] = ("plural-forms", cause, f"Keep only {', '.join(wanted)}.")
    for keyword, fault in faults.items():
        if fault:
            problems.error(path, entry.lines[keyword], *fault)
    if any(faults.values()):
        return "faulty"
    return "translated" if filled.keys() >= set(needed_keywords(message, rule)) else "incomplete"


def needed_keywords(message: Message, rule: PluralRule) -> list[str]:
    """Return the keywords that a complete translation must fill in."""
    return [f"msgstr[{form}]" for form in sorted(rule.needed)] if message.plural else ["msgstr"]


def form_keywords(message: Message, rule: PluralRule) -> list[str]:
    """Return the keywords that a translation may have, such as `msgstr[0]`."""
    return [f"msgstr[{form}]" for form in range(rule.size)] if message.plural else ["msgstr"]


def _placeholder_mistake(text: str, message: Message) -> tuple[str, str, str] | None:
    """Return the kind, cause and remedy of a mistake in a translation's placeholders."""
    used, known = set(PLACEHOLDER.findall(text)), message.placeholders
    if unknown := sorted(used - known):
        remedy = suggest(f"{{{unknown[0]}}}", (f"{{{name}}}" for name in known))
        cause = f"This message has no placeholder {{{unknown[0]}}}; their names are not translated."
        return "unknown-placeholder", cause, remedy
    if _has_loose_brace(text) and not _has_loose_brace(message.text):
        remedy = "Write it as in the source: one brace on each side, and no spaces."
        return "broken-placeholder", "A brace here is not part of a whole placeholder.", remedy
    if dropped := sorted(known - used - ({"count"} if message.plural else set())):
        cause = f"The placeholder {{{dropped[0]}}} is missing from the translation."
        return "missing-placeholder", cause, "Put it where it belongs in your sentence."
    return None


def _has_loose_brace(text: str) -> bool:
    return bool(re.search("[{}]", PLACEHOLDER.sub("", text)))


def _wording(entry: PoEntry, language: str, rule: PluralRule) -> Wording:
    if "msgstr" in entry.fields:
        return Wording(language, {"other": entry.fields["msgstr"]})
    texts = [entry.fields.get(f"msgstr[{form}]", "") for form in range(rule.size)]
    # A form that only fractions reach may be empty.
    texts = [text if text.strip() else texts[max(rule.needed)] for text in texts]
    return Wording(language, {name: texts[form] for name, form in rule.form_of.items()})


def warn_of_unknown_entries(
    po: PoFile, copied: set[Identity], messages: Mapping[str, Message], problems: Problems
) -> None:
    """Warn of entries whose `msgid` matches no message, because someone has edited it.

    An entry whose `#:` line names only keys that are gone is no mistake: its message was deleted.
    """
    known = {message.identity: message for message in messages.values()}
    allowed = copied.union(known, *(message.former_identities for message in messages.values()))
    unknown = [
        entry
        for identity, entry in po.entries.items()
        if identity not in allowed
        and (not entry.message_keys or entry.message_keys & messages.keys())
    ]
    lacking = [message for identity, message in known.items() if identity not in po.entries]
    for entry in unknown[:_MAX_NAMED]:
        nearest = _nearest(entry, list(messages.values()), lacking)
        context = f' with msgctxt "{nearest.context}"' if nearest.context else ""
        if entry.identity[0] is not None and not context:
            context = " with no msgctxt"
        cause = "This msgid matches no message, so the entry is not used."
        remedy = f'The nearest is "{" ".join(nearest.text.split())}"{context}. {_ADVICE}'
        problems.warning(po.path, entry.lines["msgid"], "unknown-message", cause, remedy)
    if rest := unknown[_MAX_NAMED:]:
        cause = f"This msgid matches no message either. From here on there are {len(rest)} such."
        problems.warning(po.path, rest[0].lines["msgid"], "unknown-message", cause, _ADVICE)


def _nearest(entry: PoEntry, messages: list[Message], lacking: list[Message]) -> Message:
    """Return the message that an unknown entry was probably meant for.

    That is the one named on its `#:` line, or else the one with the most similar text. Messages
    that the catalog lacks are tried first.
    """
    keys = entry.message_keys
    if named := [message for message in messages if message.key in keys]:
        return named[0]
    text = entry.fields["msgid"][:_MAX_COMPARED]
    nearest = (
        _most_similar(text, lacking, _SIMILAR)
        or _most_similar(text, messages, _SIMILAR)
        or _most_similar(text, lacking or messages, cutoff=0)
    )
    assert nearest  # With no cutoff, any message will do.
    return nearest


def _most_similar(text: str, messages: list[Message], cutoff: float) -> Message | None:
    by_text = {message.text: message for message in messages}
    close = get_close_matches(text, by_text, n=1, cutoff=cutoff)
    return by_text[close[0]] if close else None
