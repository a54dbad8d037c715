"""Entries of a catalog that match no message, so that their text is never shown."""

from collections.abc import Mapping
from difflib import get_close_matches

from generator.content.messages import Message
from generator.content.po import Entry, PoFile
from generator.problems import Problems

# Finding the nearest message is slow, so it is done for so many entries and characters only.
_MAX_NAMED = 10
_MAX_COMPARED = 300
_SIMILAR = 0.6

_ADVICE = (
    "Leave msgid as it was: wording is changed in msgstr. "
    "If the message itself has changed or is gone, run `ordspill translations update`."
)


def report_strays(po: PoFile, messages: Mapping[str, Message], problems: Problems) -> None:
    """Warn of each such entry at its `msgid`. Obsolete entries are meant to be unused."""
    known = {message.identity: message for message in messages.values()}
    strays = [entry for identity, entry in po.entries.items() if identity not in known]
    lacking = [message for identity, message in known.items() if identity not in po.entries]
    for entry in strays[:_MAX_NAMED]:
        nearest = _nearest(entry, list(messages.values()), lacking)
        context = f' with msgctxt "{nearest.context}"' if nearest.context else ""
        if entry.identity[0] is not None and not context:
            context = " with no msgctxt"
        cause = "This msgid matches no message, so the entry is not used."
        remedy = f'The nearest is "{" ".join(nearest.text.split())}"{context}. {_ADVICE}'
        problems.warning(po.path, entry.lines["msgid"], "unknown-message", cause, remedy)
    if rest := strays[_MAX_NAMED:]:
        cause = f"This msgid matches no message either. From here on there are {len(rest)} such."
        problems.warning(po.path, rest[0].lines["msgid"], "unknown-message", cause, _ADVICE)


def _nearest(entry: Entry, messages: list[Message], lacking: list[Message]) -> Message:
    """Go by the entry's `#:` line, else by its text, preferring what the catalog lacks."""
    references = entry.references
    if named := [message for message in messages if message.reference in references]:
        return named[0]
    text = entry.fields["msgid"][:_MAX_COMPARED]
    for among, cutoff in ((lacking, _SIMILAR), (messages, _SIMILAR), (lacking or messages, 0)):
        by_text = {message.text: message for message in among}
        if close := get_close_matches(text, by_text, n=1, cutoff=cutoff):
            break
    return by_text[close[0]]
