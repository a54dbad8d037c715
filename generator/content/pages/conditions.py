"""What `{{ if NAME }}` and `{{ unless NAME }}` can ask about a site's word lists."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from generator.content.pages.markup.document import Directive
from generator.engine.tiles import plain
from generator.words.examples import GROUPS, ROLES
from generator.words.word_list import WordList


def _is_bundled(word_list: WordList) -> bool:
    return word_list.settings.chosen_by == "model"


def _has_accents(word_list: WordList) -> bool:
    """Tell whether some answer is spelled with a character that the tiles do not have."""
    lower = word_list.settings.alphabet.lower
    return any(
        lower(plain(spelling)) not in (plain(word), word_list.shown(word))
        for word in word_list.answers
        for spelling in word_list.spellings.get(word, ())
    )


_OF_LISTS: Mapping[str, Callable[[Collection[WordList]], bool]] = {
    "several-lists": lambda lists: len(lists) > 1,
    "accents": lambda lists: any(map(_has_accents, lists)),
    "bundled": lambda lists: any(map(_is_bundled, lists)),
    "only-bundled": lambda lists: bool(lists) and all(map(_is_bundled, lists)),
}

_OF_ONE_LIST: Mapping[str, Callable[[WordList], bool]] = {
    "clues": lambda word_list: bool(word_list.clues),
    "several-lengths": lambda word_list: len(word_list.parts) > 1,
    "any-letters": lambda word_list: not word_list.settings.any_letters.isdisjoint(word_list.parts),
}

CONDITION_NAMES = (*_OF_LISTS, *_OF_ONE_LIST, *ROLES)


def holds(condition: Directive, lists: Mapping[str, WordList], played: WordList) -> bool:
    """Tell whether the text under a condition is to be shown to those who play a list.

    A list's ID after the name asks about that list alone. The site need not have it.
    """
    name, *named = condition.arguments
    chosen = [lists[id_] for id_ in named if id_ in lists] if named else None
    if name in _OF_LISTS:
        is_true = _OF_LISTS[name](lists.values() if chosen is None else chosen)
    else:
        test = _OF_ONE_LIST.get(name) or partial(_has_example, name)
        is_true = any(map(test, [played] if chosen is None else chosen))
    return is_true == (condition.name == "if")


def _has_example(role: str, word_list: WordList) -> bool:
    """Tell whether a list has a word for a role, and for the roles that are shown with it."""
    group = next(group for group in GROUPS if role in group.roles)
    return word_list.settings.examples.keys() >= {*group.needs, *group.roles}
