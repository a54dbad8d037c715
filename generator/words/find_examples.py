"""Finding the words that pages show as examples, for the roles that `list.toml` leaves open."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from generator.engine.folding import Alphabet
from generator.engine.scoring import ABSENT, CORRECT, PRESENT, score
from generator.engine.tiles import length_of, tiles_of
from generator.words import example_roles as roles
from generator.words.example_roles import Group, repeats_a_letter

# How many words a search looks at for one role. This keeps a build quick, whatever the list's size.
_LOOKED_AT = 300

_Candidates = Iterator[tuple[str, ...]]


@dataclass(frozen=True)
class _Search:
    """The words of one length, with the preferred ones first.

    `known` are the words that players know. Those that are no answer come first, as they give
    nothing away. `chosen` are the examples so far.
    """

    answers: Sequence[str]
    known: Sequence[str]
    guesses: Sequence[str]
    chosen: Mapping[str, str]

    def options(self, role: str, words: Iterable[str], most: int = _LOOKED_AT) -> list[str]:
        """Return the role's word if it has one, and otherwise the first of the words."""
        return [self.chosen[role]] if role in self.chosen else list(islice(words, most))

    def filled(self, group: Group, words: Iterable[str]) -> tuple[str, ...]:
        """Return the group's words, with the first free ones in its open roles."""
        taken = {self.chosen.get(role) for role in group.roles}
        free = (word for word in words if word not in taken)
        return tuple(filter(None, (self.chosen.get(r) or next(free, "") for r in group.roles)))

    @cached_property
    def openers(self) -> list[str]:
        """The known words with no letter twice, those with the commonest letters first."""
        rows = list(map(tiles_of, self.answers))
        anywhere = Counter(chain.from_iterable(map(set, rows)))
        in_place = Counter(chain.from_iterable(map(enumerate, rows)))

        def worth(word: str) -> int:
            return sum(anywhere[pair[1]] + in_place[pair] for pair in enumerate(tiles_of(word)))

        words = (word for word in self.known if not repeats_a_letter(word))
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
    known = [*(word for word in everyday if word not in is_answer), *answers]
    pools = [_by_length(words) for words in (answers, known, guesses)]
    lengths = sorted(pools[0], key=lambda length: (-len(pools[0][length]), length))
    searches = {n: _Search(pools[0][n], pools[1][n], pools[2][n], chosen) for n in lengths}
    for group, candidates in _FINDERS.items():
        if chosen.keys() >= set(group.roles) or not chosen.keys() >= set(group.needs):
            continue
        needed = [chosen[role] for role in group.needs]
        fixed = {length_of(chosen[role]) for role in (*group.needs, *group.roles) if role in chosen}
        fitting = [search for n, search in searches.items() if fixed <= {n}]
        if group in (roles.SAMPLE, roles.REPEATS):  # Any length will do, so spare the answers.
            fitting.sort(key=lambda search: len(search.known) == len(search.answers))
        for words in chain.from_iterable(map(candidates, fitting)):
            if len(words) == len(group.roles) and group.suits(*needed, *words):
                chosen |= zip(group.roles, words, strict=True)
                break
    return chosen


def examples_section(examples: Mapping[str, str], alphabet: Alphabet) -> str:
    """Return `[examples]` for `list.toml`, with a comment on each group of roles."""
    lines = ["# The words that pages show. Delete a line to have another word found.", "[examples]"]
    for group in roles.GROUPS:
        if present := [role for role in group.roles if role in examples]:
            lines.append(f"# {group.meaning}")
            for role in present:
                word = json.dumps(alphabet.written(examples[role]), ensure_ascii=False)
                lines.append(f"{role} = {word}")
    return "".join(f"{line}\n" for line in lines)


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    grouped = defaultdict(list)
    for word in words:
        grouped[length_of(word)].append(word)
    return grouped


def _samples(search: _Search) -> _Candidates:
    """Yield games whose first row has all three colours, and whose second follows its clues."""
    plain = [word for word in search.known if not repeats_a_letter(word)]
    for answer in search.options("sample-answer", plain, 30):
        firsts = search.options("sample-1", search.openers)
        shown = (w for w in firsts if set(score(w, answer)) == {ABSENT, PRESENT, CORRECT})
        for first in islice(shown, 5):
            colours = score(first, answer)
            for second in search.options("sample-2", plain, 4 * _LOOKED_AT):
                if score(first, second) == colours:
                    yield first, second, answer
    # A small list has no such game. Then any will do, with the most telling guess second.
    for answer in search.options("sample-answer", search.known, 3):
        others = (word for word in search.known[:_LOOKED_AT] if word != answer)
        nearest = sorted(others, key=lambda word: score(word, answer).count(ABSENT))
        for second in search.options("sample-2", nearest, 2):
            for first in search.options("sample-1", nearest, 3):
                yield first, second, answer


def _openers(search: _Search) -> _Candidates:
    """Prefer openers that are not the same letters in another order."""
    by_letters: dict[frozenset[str], str] = {}
    for word in search.openers[:_LOOKED_AT]:
        by_letters.setdefault(frozenset(tiles_of(word)), word)
    yield search.filled(roles.OPENERS, by_letters.values())
    yield search.filled(roles.OPENERS, search.openers)


def _exploring(search: _Search) -> _Candidates:
    """Yield second guesses, each with the answers that it pins down together with the opener."""
    opener = search.chosen["opener-1"]
    fresh = (word for word in search.openers if set(tiles_of(opener)).isdisjoint(tiles_of(word)))
    for guess in search.options("explore-guess", fresh, 3):
        clues = {word: score(opener, word) + score(guess, word) for word in search.answers}
        sharing = Counter(clues.values())
        pinned = [word for word, colours in clues.items() if sharing[colours] == 1]
        # The page says that the opener told little.
        pinned.sort(key=lambda word: abs(score(opener, word).count(ABSENT) + 1 - length_of(word)))
        for answer in search.options("explore-answer", pinned):
            yield guess, answer


def _double_letters(search: _Search) -> _Candidates:
    twice = defaultdict(list)
    for word in search.options("double-answer", search.known, len(search.known)):
        for letter in _letters_occurring(2, word):
            twice[letter].append(word)
    words = (word for word in chain(search.known, search.guesses) if _letters_occurring(3, word))
    for guess in search.options("double-guess", words):
        for letter in _letters_occurring(3, guess):
            yield from ((guess, answer) for answer in twice[letter][:_LOOKED_AT])


def _letters_occurring(times: int, word: str) -> list[str]:
    tiles = tiles_of(word)
    if len(tiles) - len(set(tiles)) < times - 1:
        return []
    return [letter for letter, count in Counter(tiles).items() if count == times]


def _repeats(search: _Search) -> _Candidates:
    yield search.filled(roles.REPEATS, filter(repeats_a_letter, search.known))


def _traps(search: _Search) -> _Candidates:
    """Yield four answers that differ in one place, with each probe that has two of those letters.

    The page says that there are more than the three that it names, so a family needs five.
    """
    families = defaultdict(list)
    for word in search.answers:
        tiles = tuple(tiles_of(word))
        for place in range(len(tiles)):
            families[place, tiles[:place] + tiles[place + 1 :]].append(word)
    given = {search.chosen[role] for role in roles.TRAP.roles[:-1] if role in search.chosen}
    large = ((key, f) for key, f in families.items() if len(f) >= 5 and given.issubset(f))
    for (place, _), family in islice(large, 10):
        for start in range(len(family)):
            trap = search.filled(roles.TRAP, family[start:] + family[:start])[:4]
            letters = {tiles_of(word)[place] for word in trap[1:]}
            probes = (word for word in search.known if len(letters & set(tiles_of(word))) > 1)
            outside = (word for word in probes if word not in family)
            yield from ((*trap, probe) for probe in search.options("trap-probe", outside))


_FINDERS: Mapping[Group, Callable[[_Search], _Candidates]] = {
    roles.SAMPLE: _samples,
    roles.OPENERS: _openers,
    roles.EXPLORING: _exploring,
    roles.DOUBLE_LETTERS: _double_letters,
    roles.REPEATS: _repeats,
    roles.TRAP: _traps,
}
