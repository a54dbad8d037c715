"""The interface's messages, as `templates/messages/GROUP.toml` declares them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.content.settings import Settings, named_features
from generator.content.templates import own_templates
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.files.toml import Table, read_toml
from generator.locations import BUNDLED
from generator.problems import Problems, suggest

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Identity = tuple[str | None, str]
"""What identifies a message in a catalog: its `msgctxt` and its `msgid`."""

_FOLDER = Path("templates", "messages")
_BUNDLED_LANGUAGE = "en"
_FIELDS = (
    *("text", "plural", "context", "note", "formerly", "former_count"),
    *("stage", "part_of", "feature"),
)
_IGNORED_FIELDS = {"since", "retired"}  # They mean nothing now, but a site's file may have them.


class UnknownMessageError(KeyError):
    """A template asks for a key that no group declares."""


@dataclass(frozen=True)
class Message:
    """A text of the interface, in the `language` in which it was declared.

    `formerly` are the texts that it has had, which a stored catalog may still have. If they had
    a number written out, where the message now has `{count}`, that number is `former_count`.
    `stage` says how soon to translate it. `part_of` is the key of a message whose sentence it
    completes. `is_own` is true of those that the site declares. It `is_left_out`, and needs no
    translation, on a site that does without any of its `features`.
    """

    key: str
    group: str
    language: str
    text: str
    plural: str | None
    context: str | None
    note: str
    formerly: tuple[str, ...]
    former_count: int | None
    stage: str
    part_of: str | None
    features: tuple[str, ...]
    is_own: bool = False
    is_left_out: bool = False

    @property
    def identity(self) -> Identity:
        return self.context, self.text

    @property
    def former_identities(self) -> list[Identity]:
        """The message's identities in catalogs that were written before it was reworded."""
        return [(self.context, text) for text in self.formerly]

    @property
    def reference(self) -> str:
        """The message's name on a catalog's `#:` line."""
        return f"{self.group}.{self.key}"

    @cached_property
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
    bundled = memo.read(_read_bundled, BUNDLED / _FOLDER, problems=problems)
    changed = own_templates(root).values()
    paths = [path for path in _files(root / _FOLDER) if path in changed]
    own = _read_files(paths, source_language, bundled, problems)
    messages = bundled | {key: replace(message, is_own=True) for key, message in own.items()}
    return {message.key: message for message in sorted(messages.values(), key=_urgency)}


def site_messages(
    root: Path, settings: Settings, problems: Problems, memo: ReadCache = NO_CACHE
) -> dict[str, Message]:
    """Return the messages, with a mark on those of the features that the site leaves out."""
    without = set(settings.without)
    return {
        key: message if without.isdisjoint(message.features) else replace(message, is_left_out=True)
        for key, message in read_messages(root, settings.source_language, problems, memo).items()
    }


def _urgency(message: Message) -> tuple[int, int]:
    groups = [*USUAL_STAGE, message.group]
    return STAGES[message.stage].number, groups.index(message.group)


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def _read_bundled(folder: Path, problems: Problems) -> dict[str, Message]:
    return _read_files(_files(folder), _BUNDLED_LANGUAGE, {}, problems)


def _read_files(
    paths: list[Path], language: str, bundled: dict[str, Message], problems: Problems
) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    plurals = {message.identity: message.plural for message in bundled.values()}
    for path in paths:
        table = read_toml(path, problems)
        if table is None:
            continue
        # At the top of a file, `feature` holds for all of its messages.
        keys = [key for key, value in table.values.items() if key != "feature" or _is_table(value)]
        features = () if "feature" in keys else named_features(table, "feature")
        for key in keys:
            message = _message(table.table(key), key, path.stem, language, features)
            # A site's replacement for a bundled message is shown where the bundled one was. Its
            # group decides which part of the client gets it.
            if message and (old := bundled.get(key)):
                message = replace(message, group=old.group, stage=old.stage, part_of=old.part_of)
                message = replace(message, features=old.features)
            if key in messages:
                cause = f'The key "{key}" is already used in the group "{messages[key].group}".'
                table.error(key, "duplicate-key", cause, "Give one of them another key.")
            elif message and plurals.setdefault(message.identity, message.plural) != message.plural:
                cause = "Another message has the same text but not the same plural."
                table.error(key, "duplicate-key", cause, 'Tell them apart with context = "...".')
            elif message:
                messages[key] = message
    return messages


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


def _message(
    table: Table, key: str, group: str, language: str, features: tuple[str, ...]
) -> Message | None:
    table.allow_only((*_FIELDS, *_IGNORED_FIELDS.intersection(table.values)))
    text, note = table.required("text", str), table.required("note", str)
    plural, context = table.optional("plural", str), table.optional("context", str)
    if text == "":
        table.error("text", "setting-empty", "This message has no text.", "Write its text.")
    stage = table.optional("stage", str) or USUAL_STAGE.get(group, "pages")
    if stage not in MESSAGE_STAGES:
        cause = f'A message cannot be in the stage "{stage}".'
        table.error("stage", "unknown-stage", cause, suggest(stage, MESSAGE_STAGES))
    if not text or stage not in MESSAGE_STAGES:
        return None
    return Message(
        key=key,
        group=group,
        language=language,
        text=text,
        plural=plural,
        context=context,
        note=note or "",
        formerly=_former_texts(table),
        former_count=table.optional("former_count", int),
        stage=stage,
        part_of=table.optional("part_of", str),
        features=features + named_features(table, "feature"),
    )


def _former_texts(table: Table) -> tuple[str, ...]:
    """`formerly` is one text, or a list of them."""
    if isinstance(table.values.get("formerly"), list):
        return tuple(table.strings("formerly") or ())
    text = table.optional("formerly", str)
    return (text,) if text else ()


@dataclass(frozen=True)
class Stage:
    """A part of a translation that is worth publishing before the next is begun."""

    number: int
    title: str
    covers: str

    def __str__(self) -> str:
        return f"Stage {self.number}, {self.title}"


STAGES = {
    "game": Stage(1, "the game", "all that a player meets from the first letter to the result"),
    "dialogs": Stage(2, "the dialogs", "the menu, statistics, settings, backups and rare notices"),
    "coach": Stage(3, "the coach", "the review of a round, the hint and the chart of skill"),
    "pages": Stage(4, "the pages", "help and the other articles, with their charts"),
    "meanings": Stage(5, "the meanings", "what each answer means, which is optional"),
}

MESSAGE_STAGES = ("game", "dialogs", "coach", "pages")

USUAL_STAGE = {
    "game": "game",
    "pages": "game",
    "dialogs": "dialogs",
    "puzzles": "dialogs",
    "friends": "dialogs",
    "moving": "dialogs",
    "boards": "dialogs",
    "coach": "coach",
    "progress": "coach",
}
"""The stage of a message that names none, by its group. Any other group's is "pages".

Within a stage, catalogs list the groups in this order.
"""

LATE_GROUPS = tuple(group for group, stage in USUAL_STAGE.items() if stage != "game")
"""The groups that the client loads after the first guess."""
