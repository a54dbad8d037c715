"""The coach's review of a round. `docs/coach.md` defines what it measures.

Every figure is a whole number, so that the client's coach can agree exactly.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.clues import Violation, contradiction
from generator.engine.lessons import (
    FEW_ANSWERS,
    GOOD_SKILL,
    TOP_MARK,
    Facts,
    Option,
    lesson_of,
    mean_left,
    reason_of,
)
from generator.engine.patterns import Lexicon, colours
from generator.engine.scoring import ABSENT, score
from generator.engine.solver import WIDTH, Choice, Position, Solver
from generator.engine.tiles import TRIES, length_of, tiles_of


@dataclass(frozen=True)
class Turn:
    """One guess, reviewed.

    `before` and `after` count the possible answers, and `left` names them when they are few.
    `groups` and `best_groups` are the sizes of the groups into which the guess and the best
    guess split them, largest first. `violation` is a clue that the guess ignored.

    `could_win` and `best_could_win` say whether the two guesses were possible answers, and `tested`
    and `best_tested` are their letters whose colours were not known beforehand. `reason` names why
    the best guess was better than a weak one. If it was safer, `wins` has how many answers each of
    the two goes on to find in time. If its groups were smaller, `means_left` has how many answers
    each of the two leaves on average.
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
    violation: Violation | None
    lesson: str | None
    could_win: bool
    best_could_win: bool
    tested: Sequence[str]
    best_tested: Sequence[str]
    reason: str | None
    wins: list[int] | None
    means_left: list[int] | None


@dataclass(frozen=True)
class Advice:
    """For a round that could go on: how many answers are possible, and what to guess."""

    count: int
    guess: str


@dataclass(frozen=True)
class Review:
    """A round, reviewed. `coach_guesses` has the guesses that the coach would have played.

    `listed` is false if the answer is not one of the list's answers. The coach then counted it as
    one more possible answer.
    """

    turns: list[Turn]
    skill: int
    luck: int
    coach_guesses: list[str]
    listed: bool
    advice: Advice | None


def review(
    guesses: Sequence[str],
    answer: str,
    *,
    hard: bool,
    answers: Sequence[str],
    accepted: Sequence[str],
    vulgar: Sequence[str],
    opener: str,
    challenge: bool = False,
    tries: int = TRIES,
) -> Review:
    """Review a round that was played with a list.

    The coach suggests only `accepted` words that are not `vulgar`, so the game hands it the
    familiar words here. Any other guess is still judged. `opener` is the coach's first guess.
    In a `challenge`, as in a round from another game, any word can be the answer, so each guess
    that fits the clues counts as one. All the words must be as long as the answer.
    """
    fitting_guesses = (
        word
        for index, word in enumerate(guesses)
        if challenge and not contradiction(word, guesses[:index], answer)
    )
    possible = list(dict.fromkeys([*answers, answer, *fitting_guesses]))
    unfamiliar = {*guesses, answer}.difference(accepted)
    lexicon = Lexicon(possible, accepted, {*vulgar, *unfamiliar})
    solver = Solver(lexicon, hard=hard, tries=tries)
    opener_number = lexicon.numbers[opener]
    first = Choice(opener_number, solver.cost(solver.start, opener_number, width=1))
    reviewer = _Reviewer(solver, first, lexicon.numbers[answer])
    turns, advice = reviewer.review_guesses(guesses)
    # Luck plays no part in a later turn with only one possible answer.
    luck_marks = [turn.luck for index, turn in enumerate(turns) if index == 0 or turn.before > 1]
    skill = _mean([turn.skill for turn in turns])
    return Review(turns, skill, _mean(luck_marks), reviewer.play_round(), answer in answers, advice)


def search_width(position: Position) -> int:
    """Return how many guesses to search: fewer with many answers, so the review stays quick."""
    count = len(position.answers)
    return 1 if count > 300 else 3 if count > 100 else WIDTH


@dataclass(frozen=True)
class _Reviewer:
    """Reviews one round. `first` is the coach's opener, and `answer` a number in the lexicon."""

    solver: Solver
    first: Choice
    answer: int

    def review_guesses(self, guesses: Sequence[str]) -> tuple[list[Turn], Advice | None]:
        """Return the review of each guess, with advice if the round could go on."""
        lexicon, position, turns = self.solver.lexicon, self.solver.start, []
        for index, word in enumerate(guesses):
            guess = lexicon.numbers[word]
            turns.append(self._turn(position, guess, guesses[:index]))
            position = self.solver.after(position, guess, self.answer)
        if not position.tries or lexicon.words[self.answer] in guesses:
            return turns, None
        return turns, Advice(len(position.answers), lexicon.words[self._best(position).guess])

    def play_round(self) -> list[str]:
        """Return the guesses that the coach itself would play against this answer."""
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
        player, coach = self._option(position, played), self._option(position, best)
        is_first = not earlier
        skill = max(
            self._skill(position, played.cost, best.cost),
            # A guess that could have won was not a wasted try, however slow it was.
            int(player.could_win),
            # The strategy page ranks openers by the answers that they leave. An opener that does as
            # well as the coach's by that measure must not be called weak here.
            GOOD_SKILL if is_first and player.left <= coach.left else 0,
        )
        violation = contradiction(words[guess], earlier, words[self.answer])
        # Wins are counted only at full width. A narrower search loses rounds that the coach would
        # win, so its count would be too low.
        counts_wins = skill < GOOD_SKILL and search_width(position) == WIDTH
        facts = Facts(
            count=len(position.answers),
            is_first=is_first,
            is_last=position.tries == 1,
            won=guess == self.answer,
            breaks_clue=violation is not None,
            explores=_explores(words[guess], earlier, words[self.answer]),
            skill=skill,
            player=player,
            coach=coach,
            wins=[solver.wins(position, each) for each in (guess, best.guess)]
            if counts_wins
            else None,
        )
        reason = reason_of(facts)
        return Turn(
            guess=words[guess],
            before=len(position.answers),
            after=len(left),
            left=sorted(words[number] for number in left) if len(left) <= FEW_ANSWERS else [],
            skill=skill,
            luck=self._luck(position, guess, len(left)),
            best=words[best.guess],
            proven=self._is_proven(position, best),
            groups=player.groups,
            best_groups=coach.groups,
            violation=violation,
            lesson=lesson_of(facts),
            could_win=player.could_win,
            best_could_win=coach.could_win,
            tested=player.tested,
            best_tested=coach.tested,
            reason=reason,
            wins=facts.wins if reason == "safer" else None,
            means_left=[mean_left(player), mean_left(coach)] if reason == "smaller" else None,
        )

    def _best(self, position: Position) -> Choice:
        if position == self.solver.start:
            return self.first
        return self.solver.best(position, self._width(position))

    def _width(self, position: Position) -> int:
        return 1 if position == self.solver.start else search_width(position)

    def _skill(self, position: Position, cost: int, best: int) -> int:
        """Mark a guess from 0, as costly as a wasted try, to 99, as cheap as the best guess.

        Late in a round, a wasted try can lose the game. It then costs so much that a guess
        which is merely slow would look perfect beside it. So the mark is the mean of that
        scale and a second one, on which one extra try for each answer already gives 0.
        """
        if cost <= best:
            return TOP_MARK
        count, after_wasted_try = len(position.answers), position._replace(tries=position.tries - 1)
        wasted = count + (
            best if position == self.solver.start else self._best(after_wasted_try).cost
        )
        ends = (wasted, min(wasted, best + count))
        return sum(TOP_MARK * (end - cost) // (end - best) for end in ends if cost < end) // 2

    def _luck(self, position: Position, guess: int, left: int) -> int:
        """Mark from 0 to 99 how lucky it was that the guess left only `left` answers.

        The mark is the share of the possible answers for which the guess would have left more.
        Those for which it would have left as many count half.
        """
        worse = equal = 0
        for pattern, group in self.solver.split(position, guess).items():
            size = len(group.answers)
            would_leave = 0 if pattern == self.solver.lexicon.win else size
            if would_leave > left:
                worse += size
            elif would_leave == left:
                equal += size
        return _divide_and_round(TOP_MARK * (2 * worse + equal), 2 * len(position.answers))

    def _is_proven(self, position: Position, best: Choice) -> bool:
        """Tell whether the cost is the least that any guess could have."""
        if position.tries == 1 or len(position.answers) <= 2:
            return True
        return (
            position != self.solver.start and best.cost == self.solver.shortlist(position)[0].cost
        )

    def _option(self, position: Position, choice: Choice) -> Option:
        guess, cost = choice
        word, groups = self.solver.lexicon.words[guess], self.solver.split(position, guess)
        # A tile tests its letter if its colour is not the same in every group.
        rows = (colours(pattern, length_of(word)) for pattern in groups)
        tiles = zip(tiles_of(word), *rows, strict=True)
        tested = dict.fromkeys(letter for letter, *seen in tiles if len(set(seen)) > 1)
        sizes = sorted((len(group.answers) for group in groups.values()), reverse=True)
        could_win = guess in position.answers
        # Each answer leaves its whole group, except that a win leaves nothing.
        left = sum(size * size for size in sizes) - could_win
        return Option(word, cost, could_win, sizes, left, list(tested))


def _explores(guess: str, earlier: Sequence[str], answer: str) -> bool:
    """Tell whether this is the "exploring" that the strategy page teaches.

    That is a second guess of new letters only, after a first that found some of the answer's
    letters, but fewer than half.
    """
    if len(earlier) != 1:
        return False
    length = length_of(guess)
    found = length - score(earlier[0], answer).count(ABSENT)
    return 0 < 2 * found < length and len({*tiles_of(guess)} - {*tiles_of(earlier[0])}) == length


def _mean(marks: Sequence[int]) -> int:
    return _divide_and_round(sum(marks), len(marks)) if marks else 0


def _divide_and_round(numerator: int, denominator: int) -> int:
    """Return the nearest whole number. A half goes up, as with JavaScript's `Math.round`."""
    return (2 * numerator + denominator) // (2 * denominator)
