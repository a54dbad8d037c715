"""What each of the coach's sentences means, and a check of whole reports against that.

Positions are worked out from `score` alone. Claims about the rest of a round are checked by letting
the reference solver play every game out. Nothing here looks at how a sentence was chosen.
"""

import random
from collections import Counter
from functools import cache, cached_property, lru_cache
from types import SimpleNamespace

from generator.engine.clues import hard_mode_violation
from generator.engine.coach import search_width
from generator.engine.patterns import Lexicon
from generator.engine.scoring import ABSENT, score
from generator.engine.solver import Solver
from generator.engine.tiles import TRIES

GOOD, FEW = 90, 12

# `p` is the position, with the player's guess `mine` and the coach's `best`. `s` is the sentence.
PRAISE = {
    "only": lambda p, _s: p.won and p.count == 1,
    "toss-won": lambda p, _s: p.won and p.count == 2,
    "hit": lambda p, s: p.won and s.total == p.count > 2,
    "toss-lost": lambda p, _s: not p.won and p.mine.could_win and p.count == 2,
    "last-try": lambda p, _s: not p.won and p.mine.could_win and p.tries == 1,
    "opener": lambda p, _s: not p.earlier and p.mine.left <= p.best.left and p.gap > 0,
    "probe": lambda p, _s: not p.fits and p.mine.groups > 1 and p.gap <= p.count / 5,
    "strong": lambda p, _s: p.mine.groups > 1 and p.gap <= p.count / 5,
    "tested": lambda p, s: set(s.letters) == p.mine.tested != set(),
    "little-gain": lambda p, s: (
        (s.count, s.yours) == (p.best.groups, p.mine.groups)
        and s.count > s.yours
        and p.gap <= p.count / 5
    ),
}
FAULTS = {
    "gamble": lambda p, s: p.won and s.count == p.count > 2,
    "one-left": lambda p, _s: p.count == 1 and not p.mine.could_win,
    "last-miss": lambda p, _s: p.tries == 1 and not p.mine.could_win,
    "explore": lambda p, _s: p.explores,
    "twice": lambda p, s: (
        s.letters
        and all(p.mine.word.count(letter) > 1 for letter in s.letters)
        and not repeats(p.best.word)
        and p.count > FEW
        and p.mine.groups < p.best.groups
    ),
    "one-by-one": lambda p, _s: (
        p.mine.could_win and not p.best.could_win and p.mine.groups < p.best.groups
    ),
    "knew": lambda p, s: (
        p.knew_and_ignored(**s.violation) and p.best.could_win and not (p.explores and p.is_open)
    ),
    "never-answer": lambda p, _s: (
        p.fits and p.mine.word not in p.round.answers and p.best.could_win
    ),
}
REASONS = {
    "why-only": lambda p, s: p.possible == (s.advised,),
    "why-safer": lambda p, s: (
        (s.count, s.yours, s.total) == (p.wins(p.best), p.wins(p.mine), p.count)
        and s.total > s.count > s.yours
    ),
    "why-safest": lambda p, s: s.total == p.count == p.wins(p.best) > s.yours == p.wins(p.mine),
    "why-could-win": lambda p, _s: (
        p.best.could_win
        and not p.mine.could_win
        and (p.tries == 1 or p.count == 2 or p.mine.groups >= p.best.groups)
    ),
    "why-apart": lambda p, s: (
        s.count == p.count == p.best.groups > p.mine.groups and set(s.letters) == p.best.tested
    ),
    "why-groups": lambda p, s: (
        (s.count, s.yours, s.total) == (p.best.groups, p.mine.groups, p.count)
        and s.count > s.yours
        # Each further group saves a try, and that must be at least half of all that is saved.
        and 2 * (s.count - s.yours) >= p.gap
        and set(s.letters) == p.best.tested
    ),
    "why-smaller": lambda p, s: (
        p.leaves(p.best, s.count)
        and p.leaves(p.mine, s.yours)
        and s.count < s.yours
        and set(s.letters) == p.best.tested
    ),
    # Whatever the chance to win at once saves, the rest of the round is cheaper too.
    "why-easier": lambda p, _s: p.gap > p.best.could_win - p.mine.could_win,
}
COUNTS = {
    "found": lambda p, s: p.won and s.count == p.count,
    "narrowed": lambda p, s: s.count == p.count > s.after == len(p.after) > 0,
    "unchanged": lambda p, s: s.count == p.count == len(p.after),
}
# `o` is the guess whose groups a bar chart shows.
LABELS = {
    "yours": lambda p, _s, o: o.word == p.mine.word,
    "best-found": lambda p, _s, o: p.cost(o) <= p.cost(p.mine),
    "best": lambda p, _s, o: p.cost(o) <= p.cost(p.mine) and p.is_unbeatable(o),
}
CAPTIONS = {
    "groups-one": lambda _p, _s, o: o.groups == 1,
    "groups-apart": lambda p, _s, o: o.groups == p.count,
    "groups-count": lambda _p, s, o: s.count == o.groups,
    "groups-wins": lambda p, s, o: s.count == p.wins(o) < s.total == p.count,
    "groups-wins-all": lambda p, _s, o: p.wins(o) == p.count,
    "groups-left": lambda p, s, o: p.leaves(o, s.count),
}
HABITS = {
    "opener": lambda p: not p.earlier and p.mine.left > p.best.left,
    "repeats": lambda p: repeats(p.mine.word) and p.count > FEW,
    "exploring": lambda p: p.earlier and p.count > 1 and p.tries > 1,
    "positions": lambda p: p.mine.could_win and 2 < p.count <= FEW,
    "doubles": lambda p: all(map(repeats, p.possible)) and not repeats(p.mine.word),
    "clues": lambda p: not p.fits and p.best.could_win and not (p.explores and p.is_open),
    "long-shots": lambda p: p.mine.word not in p.round.answers,
    "traps": lambda p: FAULTS["one-by-one"](p, None),
}
# `r` is the round, and `p` the turn of the word that the sentence names.
VERDICTS = {
    "flawless": lambda r, _s, _p: r.is_won and all(each.gap <= 0 for each in r.positions),
    "blameless": lambda r, _s, _p: not r.is_won and all(each.gap <= 0 for each in r.positions),
    "sound": lambda r, _s, _p: all(each.skill >= GOOD for each in r.positions),
    "best-move": lambda r, s, p: r.is_best(p) and COUNTS["narrowed"](p, s),
    "best-move-won": lambda r, _s, p: r.is_best(p) and p.won,
    "worst": lambda r, s, p: (
        r.is_weakest(p, s.number) and not p.won and not (p.explores and p.is_open)
    ),
    "worst-won": lambda r, s, p: r.is_weakest(p, s.number) and p.won,
    "worst-explored": lambda r, s, p: r.is_weakest(p, s.number) and p.explores,
}
OWN = {
    "own-won": lambda r, own, s: (
        r.is_listed and own[-1] == r.answer and s.count == len(own) <= r.tries
    ),
    "own-unlisted": lambda r, own, s: (
        not r.is_listed and own[-1] == r.answer and s.count == len(own) <= r.tries
    ),
    "own-lost": lambda r, own, _s: r.answer not in own and len(own) == r.tries,
}
LESSONS = PRAISE | FAULTS | REASONS


def repeats(word):
    return len(set(word)) < len(word)


@lru_cache(maxsize=1000)
def groups_of(word, possible):
    groups = {}
    for answer in possible:
        groups.setdefault(score(word, answer), []).append(answer)
    return {colours: tuple(group) for colours, group in groups.items()}


def fits(word, earlier, answer):
    return all(score(row, word) == score(row, answer) for row in earlier)


def option(word, possible):
    groups = groups_of(word, possible)
    return SimpleNamespace(
        word=word,
        could_win=word in possible,
        groups=len(groups),
        sizes=sorted(map(len, groups.values()), reverse=True),
        left=sum(len(group) ** 2 for group in groups.values() if group != (word,)),
        tested={word[i] for i in range(len(word)) if len({row[i] for row in groups}) > 1},
    )


class Position:
    """The facts of one turn of a round, worked out without the coach."""

    def __init__(self, round_, turn, earlier, possible, searched):
        self.round, self.earlier, self.possible, self.searched = round_, earlier, possible, searched
        self.mine, self.best = option(turn["guess"], possible), option(turn["best"], possible)
        self.skill, self.count, self.tries = (
            turn["skill"],
            len(possible),
            round_.tries - len(earlier),
        )
        self.won = self.mine.word == round_.answer
        self.fits = fits(self.mine.word, earlier, round_.answer)
        self.is_open = self.count > 2 and self.tries > 1
        colours = score(self.mine.word, round_.answer)
        self.after = () if self.won else groups_of(self.mine.word, possible)[colours]

    @property
    def explores(self):
        """As the strategy page has it: a row of new letters, with one or two known."""
        if len(self.earlier) != 1:
            return False
        known = sum(colour != ABSENT for colour in score(self.earlier[0], self.round.answer))
        word = self.mine.word
        return known in (1, 2) and not repeats(word) and set(word).isdisjoint(self.earlier[0])

    def knew_and_ignored(self, rule, letter, number):
        obeys_clue = {
            "place": lambda word: word[number - 1] == letter,
            "elsewhere": lambda word: word[number - 1] != letter,
            "at-least": lambda word: word.count(letter) >= number,
            "at-most": lambda word: word.count(letter) <= number,
        }[rule]
        return all(map(obeys_clue, self.possible)) and not obeys_clue(self.mine.word)

    def leaves(self, guess, mean):
        return abs(guess.left / self.count - mean) <= 0.5

    def wins(self, guess):
        solver = self.round.solver
        games = solver.games(self.searched, solver.lexicon.numbers[guess.word], search_width)
        return sum(len(game) <= self.tries for game in games)

    def cost(self, guess):
        solver, width = self.round.solver, search_width(self.searched) if self.earlier else 1
        return _cost(solver, self.searched, guess.word, width)

    @cached_property
    def gap(self):
        return self.cost(self.mine) - self.cost(self.best)

    def is_unbeatable(self, guess):
        """No word can do better than to find one answer of each of its groups next."""
        if self.tries == 1 or self.count <= 2:
            return guess.could_win
        least = self.round.solver.shortlist(self.searched)[0].cost
        return self.cost(guess) <= least


@cache
def _cost(solver, position, word, width):
    return solver.cost(position, solver.lexicon.numbers[word], width)


class Round:
    """A round, and the report on it."""

    def __init__(self, answers, solver, question, report):
        self.solver, self.report, self.tries = solver, report, question.get("tries", TRIES)
        self.is_listed = question["answer"] in answers
        self.answers = (*answers, *added_answers(answers, question))
        self.answer, guesses = question["answer"], question["guesses"]
        self.is_won, self.positions = self.answer in guesses, []
        numbers, possible = solver.lexicon.numbers, self.answers
        numbered = tuple(sorted(numbers[word] for word in possible))
        searched = solver.start._replace(answers=numbered, tries=self.tries)
        for index, turn in enumerate(report["turns"]):
            self.positions.append(Position(self, turn, guesses[:index], possible, searched))
            possible = self.positions[-1].after
            searched = solver.after(searched, numbers[turn["guess"]], numbers[self.answer])
        self.possible = possible

    def is_best(self, position):
        rivals = (each.skill for each in self.positions if each.count > 1)
        return position.skill == max(rivals) >= GOOD

    def is_weakest(self, position, number):
        lowest = min(each.skill for each in self.positions)
        return position is self.positions[number - 1] and position.skill == lowest < GOOD

    def claims(self):
        """Yield the name of each thing that the report says, and whether it is true."""
        report, named = self.report, None
        for said in map(_sentence, report["verdict"]):
            if said.played:
                # A word may have been played twice.
                plays = [p for p in self.positions if p.mine.word == said.played]
                named = next((p for p in plays if VERDICTS[said.key](self, said, p)), plays[0])
            if said.key in REASONS:
                yield said.key, _is_true_of(named, said)
            else:
                yield said.key, VERDICTS[said.key](self, said, named)
        for each in zip(self.positions, report["turns"], report["cards"], strict=True):
            yield from _card_claims(*each)
        said = _sentence(report["coachResult"])
        yield said.key, OWN[said.key](self, report["coachGuesses"], said)
        yield "the answer is called listed or not", report["listed"] == self.is_listed
        if report["advice"]:
            yield "gave-up", report["advice"]["count"] == len(self.possible)


def added_answers(answers, question):
    """Return the words that the list lacks, but that could be the answer for all the player knew.

    That is the answer itself. In a challenge or another game, it is also each guess that fitted.
    """
    answer, guesses = question["answer"], question["guesses"]
    fitting = (word for index, word in enumerate(guesses) if fits(word, guesses[:index], answer))
    return sorted({answer, *(fitting if question.get("challenge") else ())}.difference(answers))


def _sentence(said):
    return SimpleNamespace(**{"played": None, "advised": None} | said | said.get("numbers", {}))


def _is_true_of(position, said):
    agrees_with_mark = (said.key in PRAISE) == (position.skill >= GOOD)
    names_the_best = said.advised in (None, position.best.word)
    is_better = said.key not in REASONS or position.gap > 0
    return agrees_with_mark and names_the_best and is_better and LESSONS[said.key](position, said)


def _card_claims(position, turn, card):
    count, lesson = _sentence(card["count"]), list(map(_sentence, card["lesson"]))
    yield count.key, COUNTS[count.key](position, count)
    if turn["left"]:
        yield "left", turn["left"] == sorted(position.after)
    for said in lesson:
        yield said.key, _is_true_of(position, said)
    captions = []
    for bar in card["bars"]:
        label, caption = _sentence(bar["label"]), _sentence(bar["caption"])
        shown = option(label.played or label.advised, position.possible)
        yield label.key, LABELS[label.key](position, label, shown) and bar["groups"] == shown.sizes
        yield caption.key, CAPTIONS[caption.key](position, caption, shown)
        captions.append(caption.count)
    for habit in card["habits"]:
        yield f"habit-{habit}", position.skill < GOOD and HABITS[habit](position)
    said_keys = {said.key for said in lesson}
    is_charted = len(card["bars"]) == 2
    has_wide_gap = is_charted and 4 * position.best.groups >= 5 * position.mine.groups
    if has_wide_gap and said_keys & {"strong", "probe"}:
        yield "praise explains a wide gap in groups", "little-gain" in said_keys
    if position.skill < GOOD:
        reasons = [said for said in lesson if said.key in REASONS]
        yield "a weak guess has one reason", len(reasons) == 1
        with_figures = ("why-safer", "why-safest", "why-groups", "why-smaller")
        for said in (said for said in reasons if said.key in with_figures):
            yield "the bars show the reason's figures", captions == [said.yours, said.count]


def seeded_rounds(answers, accepted, count, openers=100):
    """Return rounds from careful to careless. Some are in hard mode, and some are given up."""
    firsts = random.Random(0).sample(answers, openers)
    return [_seeded_round(tuple(answers), accepted, firsts, number) for number in range(count)]


def _seeded_round(answers, accepted, firsts, number, tries=TRIES):
    chance, hard = random.Random(number), number % 4 == 3
    answer, guesses, possible = chance.choice(answers), [chance.choice(firsts)], answers
    care = chance.choice((1, 0.8, 0.5, 0.2))
    length = chance.randrange(1, TRIES) if number % 11 == 0 else tries
    while len(guesses) < length and answer not in guesses:
        possible = groups_of(guesses[-1], possible)[score(guesses[-1], answer)]
        others = (word for word in chance.choices(accepted, k=400) if word not in guesses)
        if chance.random() < care:
            others = iter(())
        elif chance.random() < 0.3:
            others = (word for word in others if fits(word, guesses, answer))
        allowed = (
            word for word in others if not (hard and hard_mode_violation(word, guesses, answer))
        )
        guesses.append(next(allowed, None) or chance.choice(possible))
    return {"answer": answer, "guesses": guesses, "hard": hard}


def outside_rounds(answers, accepted, count):
    """Return rounds from another game, which has other answers, other guesses and more tries.

    Its words are the list's, and made-up ones that differ from an answer in one letter. So they
    often fit the clues.
    """
    chance, letters = random.Random(0), sorted(set("".join(answers)))

    def made_up():
        word = chance.choice(answers)
        index = chance.randrange(len(word))
        return word[:index] + chance.choice(letters) + word[index + 1 :]

    unknown = sorted({made_up() for _ in answers}.difference(accepted))
    unlisted = sorted(set(accepted).difference(answers))
    third = len(answers) // 3
    theirs = [
        word for words in (answers, unknown, unlisted) for word in chance.sample(words, third)
    ]
    firsts, guessable = chance.sample(theirs, 30), [*accepted, *unknown]
    rounds = []
    for number in range(count):
        each = _seeded_round(tuple(theirs), guessable, firsts, number, 9 if number % 5 else TRIES)
        rounds.append(each | {"challenge": True, "tries": max(TRIES, len(each["guesses"]))})
    return rounds


def check(words, rounds, reports):
    """Return how often each thing was said, and each case in which it was untrue."""
    played = {word for each in rounds for word in each["guesses"]}
    # One lexicon has the answers of every round, so that the rounds share their searches.
    added = {word for each in rounds for word in added_answers(words["answers"], each)}
    blocked = {*words["vulgar"], *(played | added).difference(words["accepted"])}
    lexicon = Lexicon([*words["answers"], *sorted(added)], words["accepted"], blocked)
    solvers = {hard: Solver(lexicon, hard=hard) for hard in (False, True)}
    answers, said, untrue = tuple(words["answers"]), Counter(), []
    for each, report in zip(rounds, reports, strict=True):
        for name, is_true in Round(answers, solvers[each["hard"]], each, report).claims():
            said[name] += 1
            if not is_true:
                untrue.append((name, each))
    _cost.cache_clear()
    return said, untrue
