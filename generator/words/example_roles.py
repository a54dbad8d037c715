"""The roles of a list's example words, and what a word must be like to play one."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from generator.engine.scoring import ABSENT, CORRECT, PRESENT, score
from generator.engine.tiles import length_of, tiles_of


@dataclass(frozen=True)
class Group:
    """Roles that pages show together. `suits` takes a word for each of `needs` and `roles`."""

    roles: tuple[str, ...]
    meaning: str
    suits: Callable[..., bool]
    needs: tuple[str, ...] = ()


def repeats_a_letter(word: str) -> bool:
    return len(set(tiles_of(word))) < length_of(word)


def shows_double_letters(guess: str, answer: str) -> bool:
    """Tell whether a letter that is three times in the guess gets each of the three colours."""
    counts = Counter(tiles_of(answer))
    tiles = list(zip(tiles_of(guess), score(guess, answer), strict=True))
    return any(
        sorted(colour for tile, colour in tiles if tile == letter)
        == sorted((CORRECT, PRESENT, ABSENT))
        for letter, count in counts.items()
        if count == 2
    )


def _alike(*words: str) -> bool:
    """Tell whether the words are all different, and could stand on one board."""
    return len(set(words)) == len(words) and len(set(map(length_of, words))) == 1


def _explores(opener: str, guess: str, answer: str) -> bool:
    tested = [*tiles_of(opener), *tiles_of(guess)]
    return _alike(opener, guess, answer) and len(set(tested)) == len(tested)


def _is_trap(guess: str, first: str, second: str, answer: str, probe: str) -> bool:
    left = (first, second, answer)
    return (
        _alike(guess, *left, probe)
        and len({score(guess, word) for word in left}) == 1
        and len({score(probe, word) for word in left}) == len(left)
    )


SAMPLE = Group(
    ("sample-1", "sample-2", "sample-answer"),
    "A game won in three tries: three different words of one length.",
    _alike,
)
OPENERS = Group(
    ("opener-1", "opener-2", "opener-3"),
    "Good first guesses: three different words, none with a letter twice.",
    lambda *words: len(set(words)) == len(words) and not any(map(repeats_a_letter, words)),
)
EXPLORING = Group(
    ("explore-guess", "explore-answer"),
    "A second guess with no letter twice and none of opener-1's, and an answer to follow them.",
    _explores,
    needs=("opener-1",),
)
DOUBLE_LETTERS = Group(
    ("double-guess", "double-answer"),
    "The guess has a letter three times and the answer twice: one green, one yellow, one grey.",
    lambda guess, answer: _alike(guess, answer) and shows_double_letters(guess, answer),
)
REPEATS = Group(
    ("double-1", "double-2", "double-3"),
    "Three different words with a repeated letter.",
    lambda *words: len(set(words)) == len(words) and all(map(repeats_a_letter, words)),
)
TRAP = Group(
    ("trap-guess", "trap-1", "trap-2", "trap-answer", "trap-probe"),
    "A guess, three answers that it cannot tell apart, and a probe that can.",
    _is_trap,
)

GROUPS = (SAMPLE, OPENERS, EXPLORING, DOUBLE_LETTERS, REPEATS, TRAP)
ROLES = tuple(role for group in GROUPS for role in group.roles)


def unsuited_groups(examples: Mapping[str, str]) -> Iterator[Group]:
    """Yield each group that has all its words, but whose words do not show what pages say."""
    for group in GROUPS:
        roles = (*group.needs, *group.roles)
        if examples.keys() >= set(roles) and not group.suits(*map(examples.get, roles)):
            yield group
