"""The coach's review of a finished round. `docs/coach.md` defines what it measures."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.clues import Breach, contradiction
from generator.engine.patterns import WIN, Lexicon
from generator.engine.solver import WIDTH, Choice, Position, Solver

TOP_MARK = 99
FEW_ANSWERS = 12
"""Up to this many possible answers count as few, and the report names them."""

_GOOD_SKILL = 90
"""A guess with at least this skill is praised."""


@dataclass(frozen=True)
class Turn:
    """One guess, reviewed.

    `before` and `after` count the possible answers, and `left` names them when they are few.
    `groups` and `best_groups` are the sizes of the groups into which the guess and the best
    guess split them, largest first. `breach` is a clue that the guess ignored.
    """

    guess: str
    before: int
    after: int
    left: list[str]
    skill: int
    luck: int
    best: str
    proven: bool
    groups: list[int]
    best_groups: list[int]
    breach: Breach | None
    lesson: str


@dataclass(frozen=True)
class Review:
    """A round, reviewed. `own` is how the coach would have played it.

    `listed` is false where the answer is not among the list's, and was counted as one more.
    """

    turns: list[Turn]
    skill: int
    luck: int
    own: list[str]
    listed: bool


def review(
    guesses: Sequence[str],
    answer: str,
    *,
    hard: bool,
    answers: Sequence[str],
    accepted: Sequence[str],
    vulgar: Sequence[str],
    opener: str,
) -> Review:
    """Review a round that was played with a list. `opener` is the coach's first guess."""
    listed = answer in answers
    unknown = {*guesses, answer}.difference(accepted)
    lexicon = Lexicon(answers if listed else [*answers, answer], accepted, {*vulgar, *unknown})
    solver, number = Solver(lexicon, hard=hard), lexicon.numbers[opener]
    first = Choice(number, solver.cost(solver.start, number, 1))
    coach = _Coach(solver, first, lexicon.numbers[answer])
    turns = coach.turns(guesses)
    chancy = [turn.luck for index, turn in enumerate(turns) if index == 0 or turn.before > 1]
    return Review(turns, _mean([t.skill for t in turns]), _mean(chancy), coach.own_round(), listed)


@dataclass(frozen=True)
class _Coach:
    solver: Solver
    first: Choice
    answer: int

    def turns(self, guesses: Sequence[str]) -> list[Turn]:
        position, turns = self.solver.start, []
        for index, word in enumerate(guesses):
            guess = self.solver.lexicon.numbers[word]
            turns.append(self._turn(position, guess, guesses[:index]))
            position = self.solver.after(position, guess, self.answer)
        return turns

    def own_round(self) -> list[str]:
        position, guesses = self.solver.start, list[int]()
        while position.tries and self.answer not in guesses:
            guesses.append(self._best(position).guess)
            position = self.solver.after(position, guesses[-1], self.answer)
        return [self.solver.lexicon.words[guess] for guess in guesses]

    def _turn(self, position: Position, guess: int, earlier: Sequence[str]) -> Turn:
        solver, words = self.solver, self.solver.lexicon.words
        best = self._best(position)
        played = Choice(guess, solver.cost(position, guess, self._width(position)))
        if played.cost <= best.cost and solver.lexicon.suggestible[guess]:
            best = played
        left = () if guess == self.answer else solver.after(position, guess, self.answer).answers
        skill = self._skill(position, played.cost, best.cost)
        breach = contradiction(words[guess], earlier, words[self.answer])
        return Turn(
            guess=words[guess],
            before=len(position.answers),
            after=len(left),
            left=sorted(words[number] for number in left) if len(left) <= FEW_ANSWERS else [],
            skill=skill,
            luck=self._luck(position, guess, len(left)),
            best=words[best.guess],
            proven=self._is_proven(position, best),
            groups=self._group_sizes(position, guess),
            best_groups=self._group_sizes(position, best.guess),
            breach=breach,
            lesson=self._lesson(position, guess, best.guess, skill, breach),
        )

    def _best(self, position: Position) -> Choice:
        if position == self.solver.start:
            return self.first
        return self.solver.best(position, self._width(position))

    def _width(self, position: Position) -> int:
        """Search fewer guesses where there are many answers, so that the review stays quick."""
        count = len(position.answers)
        if position == self.solver.start or count > 300:
            return 1
        return 3 if count > 100 else WIDTH

    def _skill(self, position: Position, cost: int, best: int) -> int:
        """Mark a guess from 0, as costly as a wasted try, to 99, as cheap as the best guess.

        Late in a round, a wasted try can lose the game. It then costs so much that a guess
        which is merely slow would look perfect beside it. So the mark is the mean of that
        scale and a second one, on which one extra try for each answer already gives 0.
        """
        if cost <= best:
            return TOP_MARK
        count, onward = len(position.answers), position._replace(tries=position.tries - 1)
        wasted = count + (best if position == self.solver.start else self._best(onward).cost)
        ends = (wasted, min(wasted, best + count))
        return sum(TOP_MARK * (end - cost) // (end - best) for end in ends if cost < end) // 2

    def _luck(self, position: Position, guess: int, left: int) -> int:
        """Return the share of answers with which the guess would have left more. Ties are half."""
        halves = 0
        for pattern, group in self.solver.split(position, guess).items():
            size = len(group.answers)
            other = 0 if pattern == WIN else size
            halves += size * (2 if other > left else 1 if other == left else 0)
        return _rounded(TOP_MARK * halves, 2 * len(position.answers))

    def _is_proven(self, position: Position, best: Choice) -> bool:
        """Tell whether the cost is the least that any guess could have."""
        if position.tries == 1 or len(position.answers) <= 2:
            return True
        return (
            position != self.solver.start and best.cost == self.solver.shortlist(position)[0].cost
        )

    def _group_sizes(self, position: Position, guess: int) -> list[int]:
        groups = self.solver.split(position, guess).values()
        return sorted((len(group.answers) for group in groups), reverse=True)

    def _lesson(
        self, position: Position, guess: int, best: int, skill: int, breach: Breach | None
    ) -> str:
        """Name the first lesson that applies."""
        count, word = len(position.answers), self.solver.lexicon.words[guess]
        won, possible = guess == self.answer, guess in position.answers
        good, few = skill >= _GOOD_SKILL, count <= FEW_ANSWERS
        is_first, is_last = position == self.solver.start, position.tries == 1
        lessons = {
            "only": won and count == 1,
            "toss-won": won and count == 2,
            "hit": won,
            "toss-lost": possible and count == 2,
            "last-try": possible and is_last,
            "probe": good and breach is not None,
            "strong": good,
            "clue": breach is not None,
            "not-an-answer": not possible and not is_first and (few or is_last),
            "twice": not few and len(set(word)) < len(word),
            "trap": few and possible and best not in position.answers,
            "weaker": True,
        }
        return next(name for name, applies in lessons.items() if applies)


def _mean(marks: Sequence[int]) -> int:
    return _rounded(sum(marks), len(marks))


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
