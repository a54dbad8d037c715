"""A search for the guess that finds the answer in the fewest tries.

A `Position` is the state of a round, as in chess, and words go by their numbers in a `Lexicon`. The
cost of a position is the number of tries that its answers still need, added up. Only the few
guesses that split the answers into the most groups are searched. The client's solver gives the same
results.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.engine.patterns import MOST_COPIED, Lexicon, colours, count_groups
from generator.engine.scoring import ABSENT, CORRECT
from generator.engine.tiles import TRIES, length_of, tiles_of

WIDTH = 12
"""The most guesses that are searched in one position."""

LOSS = 20
"""The tries that a lost round costs, on top of those it used."""

# With this many answers or fewer, one of them often tells all the others apart. Looking for it
# first saves ranking every word.
HANDFUL = 16


class HardModeClues(NamedTuple):
    """What a guess must have in hard mode.

    `greens` are indexes with the letter that belongs there. `found_letters` must occur anywhere,
    each as often as it is listed.
    """

    greens: tuple[tuple[int, str], ...] = ()
    found_letters: Sequence[str] = ()


_NO_CLUES = HardModeClues()


class Position(NamedTuple):
    """The answers still possible, by number, and the tries left to find the right one."""

    answers: tuple[int, ...]
    tries: int = TRIES
    clues: HardModeClues = _NO_CLUES


class Choice(NamedTuple):
    """A guess, by its number in the lexicon, and the position's cost if it is played there."""

    guess: int
    cost: int


Widths = Callable[[Position], int]
"""Says how many guesses to search in a position."""


def _full_width(_: Position) -> int:
    return WIDTH


class Solver:
    """Searches positions, and remembers what it has found. Ties go to the earlier word."""

    def __init__(self, lexicon: Lexicon, *, hard: bool = False, tries: int = TRIES) -> None:
        self.lexicon = lexicon
        self.hard = hard
        self.start = Position(lexicon.answers, tries)
        self.on_position: Callable[[int], object] = lambda _: None
        """Is called with 1 for each position whose guesses are ranked, to show progress."""
        self._choices: dict[tuple[Position, int], Choice] = {}
        self._shortlists: dict[tuple[tuple[int, ...], HardModeClues], list[Choice]] = {}

    def best(self, position: Position, width: int = WIDTH) -> Choice:
        """Return the best guess found by searching `width` guesses at every step."""
        answers, count = position.answers, len(position.answers)
        if position.tries == 0:
            return Choice(answers[0], count * LOSS)
        if position.tries == 1:
            return Choice(answers[0], count + (count - 1) * LOSS)
        if count <= 2:
            return Choice(answers[0], 2 * count - 1)
        if (position, width) not in self._choices:
            self._choices[position, width] = self._search(position, width)
        return self._choices[position, width]

    def cost(self, position: Position, guess: int, width: int, limit: float = np.inf) -> int:
        """Return the cost of playing a guess, or stop early once it is sure to reach `limit`."""
        groups = self.split(position, guess)
        groups.pop(self.lexicon.win, None)
        # Begin with a lower bound for each group, and replace one after another by its real cost.
        cost = len(position.answers) + sum(map(_least_cost, groups.values()))
        for group in groups.values():
            if cost >= limit:
                break
            cost += self.best(group, width).cost - _least_cost(group)
        return cost

    def wins(self, position: Position, guess: int) -> int:
        """Return how many of the answers are found in time, if the search plays on from a guess."""
        groups = self.split(position, guess)
        found = int(groups.pop(self.lexicon.win, None) is not None)
        onward = (group for group in groups.values() if group.tries)
        return found + sum(self.wins(group, self.best(group, WIDTH).guess) for group in onward)

    def split(self, position: Position, guess: int) -> dict[int, Position]:
        """Return the position after each pattern that a guess can give."""
        column = self.lexicon.patterns[:, guess]
        groups = defaultdict(list)
        for answer in position.answers:
            groups[column.item(answer)].append(answer)
        word, tries = self.lexicon.words[guess], position.tries - 1
        return {
            pattern: Position(
                tuple(group), tries, _hard_mode_clues(word, pattern) if self.hard else _NO_CLUES
            )
            for pattern, group in groups.items()
        }

    def after(self, position: Position, guess: int, answer: int) -> Position:
        """Return the position once a guess has been scored against the answer."""
        return self.split(position, guess)[self.lexicon.patterns.item(answer, guess)]

    def shortlist(self, position: Position) -> list[Choice]:
        """Return the most promising guesses, each with the least that it could cost."""
        key = position.answers, position.clues
        if key not in self._shortlists:
            # The last resort is a possible answer, even one that is blocked. It is needed if no
            # word that may be suggested tells these answers apart.
            self._shortlists[key] = (
                self._perfect_answer(position)
                or self._rank(position)
                or [Choice(position.answers[0], _least_cost(position))]
            )
        return self._shortlists[key]

    def opening(self, widths: Widths = _full_width) -> Choice:
        """Return the cheapest opener that wins every round, or the cheapest if none does.

        The costs come from a search of width 1, as a wider one of all the answers takes too long.
        """
        openers = (choice.guess for choice in self.shortlist(self.start))
        choices = [Choice(guess, self.cost(self.start, guess, 1)) for guess in openers]
        choices.sort(key=lambda choice: choice.cost)
        safe = (choice for choice in choices if self._always_wins(choice.guess, widths))
        return next(safe, choices[0])

    def games(
        self, position: Position, guess: int, widths: Widths = _full_width
    ) -> Iterator[tuple[int, ...]]:
        """Yield the guesses that find each answer. A lost round is played on to its end."""
        for pattern, group in self.split(position, guess).items():
            if pattern == self.lexicon.win:
                yield (guess,)
            else:
                onward = group._replace(tries=group.tries or self.start.tries)
                following = self.best(onward, widths(onward)).guess
                yield from ((guess, *rest) for rest in self.games(onward, following, widths))

    def _always_wins(self, opener: int, widths: Widths) -> bool:
        games = self.games(self.start, opener, widths)
        return all(len(game) <= self.start.tries for game in games)

    def _search(self, position: Position, width: int) -> Choice:
        first, *others = self.shortlist(position)[:width]
        best = Choice(first.guess, self.cost(position, first.guess, width))
        for guess, lower_bound in others:
            if lower_bound >= best.cost:
                break
            if (cost := self.cost(position, guess, width, best.cost)) < best.cost:
                best = Choice(guess, cost)
        return best

    def _perfect_answer(self, position: Position) -> list[Choice]:
        """Return the first answer that tells all the others apart, which nothing can beat."""
        answers = position.answers
        if len(answers) > HANDFUL:
            return []
        for guess in answers:
            column = self.lexicon.patterns[:, guess]
            is_perfect = len({column.item(answer) for answer in answers}) == len(answers)
            if is_perfect and self.lexicon.suggestible[guess]:
                return [Choice(guess, _least_cost(position))]
        return []

    def _rank(self, position: Position) -> list[Choice]:
        """Rank guesses by their groups, plus one for a guess that could be the answer."""
        guesses = self._allowed(position.clues)
        scores = self._count_groups(list(position.answers), guesses)
        self.on_position(1)
        is_answer = np.zeros(len(self.lexicon.words), np.bool_)
        is_answer[list(position.answers)] = True
        scores += is_answer[guesses]
        ranked = np.argsort(-scores, kind="stable")[:WIDTH]
        # At best the first answer of each group takes 2 tries and each other takes 3, while the
        # guess itself takes 1. A score of 1 means one group and no chance to win: a useless guess.
        most = 3 * len(position.answers)
        return [Choice(guesses.item(i), most - scores.item(i)) for i in ranked if scores[i] > 1]

    def _count_groups(self, answers: list[int], guesses: NDArray[np.intp]) -> NDArray[np.int16]:
        table = self.lexicon.patterns
        batches = len(answers) * table.shape[1] // MOST_COPIED + 1
        if batches > 1:
            parts = np.array_split(guesses, batches)
            return np.concatenate(
                [count_groups(table[np.ix_(np.array(answers), part)]) for part in parts]
            )
        # Copying out the allowed guesses' columns takes time. That is only worth it in hard mode,
        # which allows few guesses.
        if self.hard:
            return count_groups(table[answers].take(guesses, 1))
        return count_groups(table[answers])[guesses]

    def _allowed(self, clues: HardModeClues) -> NDArray[np.intp]:
        """Return the numbers of the words that may be suggested and that use the clues."""
        allowed, letter_masks = self.lexicon.suggestible.copy(), self.lexicon.letter_masks
        for index, letter in clues.greens:
            allowed &= (letter_masks[letter] & (1 << index)) != 0
        for letter in set(clues.found_letters):
            allowed &= np.bitwise_count(letter_masks[letter]) >= clues.found_letters.count(letter)
        return np.flatnonzero(allowed)


@lru_cache(maxsize=2**16)
def _hard_mode_clues(guess: str, pattern: int) -> HardModeClues:
    """Return what hard mode asks for after a guess.

    Earlier guesses add nothing, because this one had to use every letter that they found.
    """
    tiles = list(zip(tiles_of(guess), colours(pattern, length_of(guess)), strict=True))
    return HardModeClues(
        tuple((index, letter) for index, (letter, colour) in enumerate(tiles) if colour == CORRECT),
        tuple(sorted(letter for letter, colour in tiles if colour != ABSENT)),
    )


def _least_cost(position: Position) -> int:
    """Return the lowest cost that is possible: one try for one answer, and two for each other."""
    return 2 * len(position.answers) - 1
