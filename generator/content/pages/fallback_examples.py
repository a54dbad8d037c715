"""Example words from a bundled list, for a secret list whose only words are its answers."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from generator.language_tags import base_language
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.examples import DOUBLE_LETTERS, SAMPLE, find_examples_without
from generator.words.folder.read import read_list_files
from generator.words.word_list import ListSettings, WordList

# These roles only explain the colours. The others illustrate advice about the list that is played,
# which words from another list might contradict.
_ABOUT_COLOURS = (SAMPLE, DOUBLE_LETTERS)


def list_for_roles(roles: Collection[str], word_list: WordList, page_language: str) -> WordList:
    """Return the list or, if it has no words for the roles, a copy with a bundled list's examples.

    They are in the list's language if possible, else in the page's, else in English.
    """
    group = next((each for each in _ABOUT_COLOURS if set(roles) <= set(each.roles)), None)
    if not (group and word_list.is_secret) or word_list.settings.examples.keys() >= {*group.roles}:
        return word_list
    codes = map(base_language, (word_list.settings.language, page_language, "en"))
    code = next(each for each in codes if (BUNDLED / "wordlists" / each).is_dir())
    return replace(word_list, settings=_bundled_settings(code, word_list.secrets))


@lru_cache(maxsize=16)
def _bundled_settings(list_id: str, secrets: frozenset[str]) -> ListSettings:
    files = read_list_files(BUNDLED / "wordlists" / list_id, Problems())
    assert files is not None
    guesses = files.block_rules.allowed(files.guesses.lines)
    given = files.settings.examples
    examples = find_examples_without(secrets, guesses, list(files.answers.lines), given)
    return replace(files.settings, examples=examples)
