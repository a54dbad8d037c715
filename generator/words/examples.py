"""The words that pages show as examples: what suits each role, and finding words that do.

A role, such as `opener-1`, is the name by which a page asks for an example word. Each list gives a
word for each role, so one page works with every list.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from generator.engine.folding import Alphabet
from generator.engine.scoring import ABSENT, CORRECT, PRESENT, score
from generator.engine.tiles import by_length, length_of, repeats_a_letter, tiles_of
from generator.words.letter_counts import letters_anywhere, letters_by_position


@dataclass(frozen=True)
class Group:
    """Roles whose words pages show together.

    `meaning` describes them to the owner. `needs` are roles of other groups that these depend on.
    `suits` is called with a word for each of `needs` and then of `roles`, and tells whether the
    words show what the pages say.
    """

    roles: tuple[str, ...]
    meaning: str
    suits: Callable[..., bool]
    needs: tuple[str, ...] = ()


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


def _differ_at_one_length(*words: str) -> bool:
    """Tell whether the words are all different, and all equally long."""
    return len(set(words)) == len(words) and len(set(map(length_of, words))) == 1


def _explores(opener: str, guess: str, answer: str) -> bool:
    tested = [*tiles_of(opener), *tiles_of(guess)]
    return _differ_at_one_length(opener, guess, answer) and len(set(tested)) == len(tested)


def _is_trap(guess: str, first: str, second: str, answer: str, probe: str) -> bool:
    left = (first, second, answer)
    return (
        _differ_at_one_length(guess, *left, probe)
        and len({score(guess, word) for word in left}) == 1
        and len({score(probe, word) for word in left}) == len(left)
    )


SAMPLE = Group(
    ("sample-1", "sample-2", "sample-answer"),
    "A game won in three tries: three different words of one length.",
    _differ_at_one_length,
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
    lambda guess, answer: (
        _differ_at_one_length(guess, answer) and shows_double_letters(guess, answer)
    ),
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


def without_words(examples: Mapping[str, str], words: Iterable[str]) -> dict[str, str]:
    """Return the examples without some words, and without those that were chosen to go with them.

    A role that the site has added is never removed, because no other word can be found for it.
    """
    unwanted, gone = set(words), set[str]()
    for group in GROUPS:
        if gone.intersection(group.needs) or unwanted.intersection(map(examples.get, group.roles)):
            gone.update(group.roles)
    return {role: word for role, word in examples.items() if role not in gone}


# How many words a search looks at for one role. This keeps a build quick, whatever the list's size.
_MOST_CANDIDATES = 300

_Candidates = Iterator[tuple[str, ...]]


@dataclass(frozen=True)
class _Search:
    """The words of one length, with the preferred ones first.

    `familiar` are the words that players know. Among them, those that are not answers come first,
    as showing them gives no answer away. `chosen` are the examples so far.
    """

    answers: tuple[str, ...]
    familiar: Sequence[str]
    guesses: Sequence[str]
    chosen: Mapping[str, str]

    def options(self, role: str, words: Iterable[str], most: int = _MOST_CANDIDATES) -> list[str]:
        """Return the words to try for a role: its chosen word, or else the first `most`."""
        return [self.chosen[role]] if role in self.chosen else list(islice(words, most))

    def filled(self, group: Group, words: Iterable[str]) -> tuple[str, ...]:
        """Return a word for each role of the group: its chosen one, or the next unused word."""
        taken = {self.chosen.get(role) for role in group.roles}
        free = (word for word in words if word not in taken)
        return tuple(filter(None, (self.chosen.get(r) or next(free, "") for r in group.roles)))

    @cached_property
    def openers(self) -> list[str]:
        """The familiar words with no letter twice, those with the commonest letters first."""
        anywhere, at_position = letters_anywhere(self.answers), letters_by_position(self.answers)

        def worth(word: str) -> int:
            tiles = enumerate(tiles_of(word))
            return sum(anywhere[letter] + at_position[index][letter] for index, letter in tiles)

        words = (word for word in self.familiar if not repeats_a_letter(word))
        return sorted(words, key=worth, reverse=True)


def find_examples(
    answers: Sequence[str],
    guesses: Sequence[str],
    everyday: Sequence[str] = (),
    given: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Return the given examples, and words for as many of the other roles as the list allows.

    Earlier words are preferred. `guesses` are the accepted words that may be shown, and `everyday`
    those of them that players know. Only the double-letter guess is taken from outside these and
    the answers, as few common words have a letter three times.
    """
    chosen, is_answer = dict(given or {}), set(answers)
    familiar = [*(word for word in everyday if word not in is_answer), *answers]
    answers_of, familiar_of, guesses_of = map(by_length, (answers, familiar, guesses))
    # The length with the most answers is tried first.
    lengths = sorted(answers_of, key=lambda length: (-len(answers_of[length]), length))
    searches = {
        n: _Search(answers_of[n], familiar_of[n], guesses_of.get(n, ()), chosen) for n in lengths
    }
    for group, candidates in _FINDERS.items():
        if chosen.keys() >= set(group.roles) or not chosen.keys() >= set(group.needs):
            continue
        needed = [chosen[role] for role in group.needs]
        # A word that is already chosen decides the length for the rest of its group.
        fixed = {length_of(chosen[role]) for role in (*group.needs, *group.roles) if role in chosen}
        fitting = [search for n, search in searches.items() if fixed <= {n}]
        if group in (SAMPLE, REPEATS):
            # Any length will do, so prefer one with familiar words that are not answers.
            fitting.sort(key=lambda search: len(search.familiar) == len(search.answers))
        for words in chain.from_iterable(map(candidates, fitting)):
            if len(words) == len(group.roles) and group.suits(*needed, *words):
                chosen |= zip(group.roles, words, strict=True)
                break
    return chosen


def find_examples_without(
    secrets: Collection[str],
    guesses: Sequence[str],
    everyday: Sequence[str],
    given: Mapping[str, str] | None = None,
) -> dict[str, str]:
    """Return examples that name none of some words. Other words play the part of the answers."""
    guesses = [word for word in guesses if word not in secrets]
    everyday = [word for word in everyday if word not in secrets]
    return find_examples(everyday or guesses, guesses, given=without_words(given or {}, secrets))


def examples_section(examples: Mapping[str, str], alphabet: Alphabet) -> str:
    """Return `[examples]` for `list.toml`, with a comment on each group of roles."""
    lines = ["# The words that pages show. Delete a line to have another word found.", "[examples]"]
    for group in GROUPS:
        if present := [role for role in group.roles if role in examples]:
            lines.append(f"# {group.meaning}")
            for role in present:
                word = json.dumps(alphabet.written(examples[role]), ensure_ascii=False)
                lines.append(f"{role} = {word}")
    return "".join(f"{line}\n" for line in lines)


def _samples(search: _Search) -> _Candidates:
    """Yield games whose first row has all three colours, and whose second follows its clues."""
    no_repeats = [word for word in search.familiar if not repeats_a_letter(word)]
    for answer in search.options("sample-answer", no_repeats, 30):
        firsts = search.options("sample-1", search.openers)
        shown = (w for w in firsts if set(score(w, answer)) == {ABSENT, PRESENT, CORRECT})
        for first in islice(shown, 5):
            colours = score(first, answer)
            for second in search.options("sample-2", no_repeats, 4 * _MOST_CANDIDATES):
                if score(first, second) == colours:
                    yield first, second, answer
    # A small list has no such game. Then any will do, with the most telling guess second.
    for answer in search.options("sample-answer", search.familiar, 3):
        others = (word for word in search.familiar[:_MOST_CANDIDATES] if word != answer)
        nearest = sorted(others, key=lambda word: score(word, answer).count(ABSENT))
        for second in search.options("sample-2", nearest, 2):
            for first in search.options("sample-1", nearest, 3):
                yield first, second, answer


def _openers(search: _Search) -> _Candidates:
    """Yield three openers, preferring those that are not anagrams of one another."""
    by_letters: dict[frozenset[str], str] = {}
    for word in search.openers[:_MOST_CANDIDATES]:
        by_letters.setdefault(frozenset(tiles_of(word)), word)
    yield search.filled(OPENERS, by_letters.values())
    yield search.filled(OPENERS, search.openers)


def _exploring(search: _Search) -> _Candidates:
    """Yield pairs of a second guess and an answer that it and the opener identify for sure."""
    opener = search.chosen["opener-1"]
    all_new = (word for word in search.openers if set(tiles_of(opener)).isdisjoint(tiles_of(word)))
    for guess in search.options("explore-guess", all_new, 3):
        clues = {word: score(opener, word) + score(guess, word) for word in search.answers}
        sharing = Counter(clues.values())
        identified = [word for word, colours in clues.items() if sharing[colours] == 1]
        # The page says that the opener told little, so prefer answers for which it finds one
        # letter.
        identified.sort(
            key=lambda word: abs(score(opener, word).count(ABSENT) + 1 - length_of(word))
        )
        for answer in search.options("explore-answer", identified):
            yield guess, answer


def _double_letters(search: _Search) -> _Candidates:
    twice = defaultdict(list)
    for word in search.options("double-answer", search.familiar, len(search.familiar)):
        for letter in _letters_occurring(2, word):
            twice[letter].append(word)
    words = (word for word in chain(search.familiar, search.guesses) if _letters_occurring(3, word))
    for guess in search.options("double-guess", words):
        for letter in _letters_occurring(3, guess):
            yield from ((guess, answer) for answer in twice[letter][:_MOST_CANDIDATES])


def _letters_occurring(times: int, word: str) -> list[str]:
    tiles = tiles_of(word)
    if len(tiles) - len(set(tiles)) < times - 1:
        return []
    return [letter for letter, count in Counter(tiles).items() if count == times]


def _repeats(search: _Search) -> _Candidates:
    yield search.filled(REPEATS, filter(repeats_a_letter, search.familiar))


def _traps(search: _Search) -> _Candidates:
    """Yield four answers that differ in one position, and a probe with two of the letters there.

    A family is all the answers that differ only in that position. The page names three that are
    left after the first guess and says that there are more, so a family needs five words.
    """
    families = defaultdict(list)
    for word in search.answers:
        tiles = tuple(tiles_of(word))
        for index in range(len(tiles)):
            families[index, tiles[:index] + tiles[index + 1 :]].append(word)
    given = {search.chosen[role] for role in TRAP.roles[:-1] if role in search.chosen}
    large = ((key, f) for key, f in families.items() if len(f) >= 5 and given.issubset(f))
    for (index, _), family in islice(large, 10):
        for start in range(len(family)):
            trap = search.filled(TRAP, family[start:] + family[:start])[:4]
            letters = {tiles_of(word)[index] for word in trap[1:]}
            probes = (word for word in search.familiar if len(letters & set(tiles_of(word))) > 1)
            outside = (word for word in probes if word not in family)
            yield from ((*trap, probe) for probe in search.options("trap-probe", outside))


_FINDERS: Mapping[Group, Callable[[_Search], _Candidates]] = {
    SAMPLE: _samples,
    OPENERS: _openers,
    EXPLORING: _exploring,
    DOUBLE_LETTERS: _double_letters,
    REPEATS: _repeats,
    TRAP: _traps,
}
