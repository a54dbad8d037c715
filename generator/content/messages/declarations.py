"""The interface's messages, as `templates/messages/GROUP.toml` declares them."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.messages.stages import MESSAGE_STAGES, STAGES, USUAL_STAGE
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.files.toml import Table, read_toml
from generator.locations import BUNDLED
from generator.problems import Problems, suggest

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Identity = tuple[str | None, str]
"""What identifies a message in a catalog: its `msgctxt` and its `msgid`."""

_FOLDER = Path("templates", "messages")
_BUNDLED_LANGUAGE = "en"
_FIELDS = ("text", "plural", "context", "note", "since", "formerly", "retired", "stage", "part_of")


class UnknownMessageError(KeyError):
    """A template asks for a key that no group declares."""


@dataclass(frozen=True)
class Message:
    """A text of the interface, in the `language` in which it was declared.

    Three fields keep a catalog that was written for an earlier release working.
    `since` is the release that added the message, and `formerly` its text in the first release.
    A `retired` message is no longer shown, but a site's own templates and pages may still use it.

    `stage` says how soon to translate it. `part_of` is the key of a message whose sentence it
    completes.
    """

    key: str
    group: str
    language: str
    text: str
    plural: str | None
    context: str | None
    note: str
    since: int = 1
    formerly: str | None = None
    retired: bool = False
    stage: str = "pages"
    part_of: str | None = None

    @property
    def identity(self) -> Identity:
        return self.context, self.text

    @property
    def former_identity(self) -> Identity:
        """The message's identity in a catalog that was written before it was reworded."""
        return self.context, self.formerly or self.text

    @property
    def reference(self) -> str:
        """The message's name on a catalog's `#:` line."""
        return f"{self.group}.{self.key}"

    @property
    def placeholders(self) -> frozenset[str]:
        """The names in braces. A message with a plural always has `count`."""
        counted = f"{self.plural} {{count}}" if self.plural else ""
        return frozenset(PLACEHOLDER.findall(f"{self.text} {counted}"))


def read_messages(
    root: Path, source_language: str, problems: Problems, memo: ReadCache = NO_CACHE
) -> dict[str, Message]:
    """Return the bundled messages by key, with those that the site adds or replaces.

    They are in the order in which to translate them.
    """
    messages = dict(
        memo.read(_read_folder, BUNDLED / _FOLDER, _BUNDLED_LANGUAGE, {}, problems=problems)
    )
    if root.resolve() != BUNDLED:
        messages |= _read_folder(root / _FOLDER, source_language, messages, problems)
    return {message.key: message for message in sorted(messages.values(), key=_urgency)}


def _urgency(message: Message) -> tuple[int, int]:
    groups = [*USUAL_STAGE, message.group]
    return STAGES[message.stage].number, groups.index(message.group)


def _read_folder(
    folder: Path, language: str, bundled: dict[str, Message], problems: Problems
) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    plurals = {message.identity: message.plural for message in bundled.values()}
    for path in sorted(folder.glob("[!.]*.toml")):
        table = read_toml(path, problems)
        if table is None:
            continue
        for key in table.values:
            message = _message(table.table(key), key, path.stem, language)
            # A site's replacement for a bundled message is shown where the bundled one was. Its
            # group decides which part of the client gets it.
            if message and (old := bundled.get(key)):
                message = replace(message, group=old.group, stage=old.stage, part_of=old.part_of)
            if key in messages:
                cause = f'The key "{key}" is already used in the group "{messages[key].group}".'
                table.error(key, "duplicate-key", cause, "Give one of them another key.")
            elif message and plurals.setdefault(message.identity, message.plural) != message.plural:
                cause = "Another message has the same text but not the same plural."
                table.error(key, "duplicate-key", cause, 'Tell them apart with context = "...".')
            elif message:
                messages[key] = message
    return messages


def _message(table: Table, key: str, group: str, language: str) -> Message | None:
    table.allow_only(_FIELDS)
    text, note = table.required("text", str), table.required("note", str)
    plural, context = table.optional("plural", str), table.optional("context", str)
    if text == "":
        table.error("text", "setting-empty", "This message has no text.", "Write its text.")
    history = (
        table.optional("since", int) or 1,
        table.optional("formerly", str),
        table.optional("retired", bool) or False,
    )
    stage = table.optional("stage", str) or USUAL_STAGE.get(group, "pages")
    if stage not in MESSAGE_STAGES:
        cause = f'A message cannot be in the stage "{stage}".'
        table.error("stage", "unknown-stage", cause, suggest(stage, MESSAGE_STAGES))
    if not text or stage not in MESSAGE_STAGES:
        return None
    place = stage, table.optional("part_of", str)
    return Message(key, group, language, text, plural, context, note or "", *history, *place)
