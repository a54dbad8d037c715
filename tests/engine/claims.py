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
}
FAULTS = {
    "gamble": lambda p, s: p.won and s.total == p.count > 2,
    "one-left": lambda p, _s: p.count == 1 and not p.mine.could_win,
    "last-miss": lambda p, _s: p.tries == 1 and not p.mine.could_win,
    "explore": lambda p, _s: p.explores,
    "twice": lambda p, s: (
        s.letters
        and all(p.mine.word.count(letter) > 1 for letter in s.letters)
        and p.count > FEW
        and p.mine.groups < p.best.groups
    ),
    "one-by-one": lambda p, _s: (
        p.mine.could_win and not p.best.could_win and p.mine.groups < p.best.groups
    ),
    "knew": lambda p, s: p.knew_and_ignored(**s.violation) and not (p.explores and p.is_open),
    "never-answer": lambda p, _s: p.fits and p.mine.word not in p.round.answers,
}
REASONS = {
    "why-only": lambda p, s: p.possible == (s.advised,),
    "why-safer": lambda p, s: (
        (s.count, s.yours, s.total) == (p.wins(p.best), p.wins(p.mine), p.count)
        and s.count > s.yours
    ),
    "why-could-win": lambda p, _s: (
        p.best.could_win
        and not p.mine.could_win
        and (p.tries == 1 or p.count == 2 or p.mine.groups >= p.best.groups)
    ),
    "why-apart": lambda p, s: (
        s.total == p.count == p.best.groups > p.mine.groups and set(s.letters) == p.best.tested
    ),
    "why-groups": lambda p, s: (
        (s.count, s.yours, s.total) == (p.best.groups, p.mine.groups, p.count)
        and s.count > s.yours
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
    "groups-wins": lambda p, s, o: (s.count, s.total) == (p.wins(o), p.count),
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
    "own-won": lambda own, answer, s: own[-1] == answer and s.count == len(own) <= TRIES,
    "own-lost": lambda own, answer, _s: answer not in own and len(own) == TRIES,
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
        self.skill, self.count, self.tries = turn["skill"], len(possible), TRIES - len(earlier)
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
        self.answers, self.solver, self.report = answers, solver, report
        self.answer, guesses = question["answer"], question["guesses"]
        self.is_won, self.positions = self.answer in guesses, []
        numbers, possible, searched = solver.lexicon.numbers, answers, solver.start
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
                named = next(p for p in self.positions if p.mine.word == said.played)
            if said.key in REASONS:
                yield said.key, _is_true_of(named, said)
            else:
                yield said.key, VERDICTS[said.key](self, said, named)
        for each in zip(self.positions, report["turns"], report["cards"], strict=True):
            yield from _card_claims(*each)
        said = _sentence(report["coachResult"])
        yield said.key, OWN[said.key](report["coachGuesses"], self.answer, said)
        if report["advice"]:
            yield "gave-up", report["advice"]["count"] == len(self.possible)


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
    if position.skill < GOOD:
        reasons = [said for said in lesson if said.key in REASONS]
        yield "a weak guess has one reason", len(reasons) == 1
        for said in (said for said in reasons if said.key in ("why-safer", "why-groups")):
            yield "the bars show the reason's figures", captions == [said.yours, said.count]


def seeded_rounds(answers, accepted, count, openers=100):
    """Return rounds from careful to careless. Some are in hard mode, and some are given up."""
    firsts = random.Random(0).sample(answers, openers)
    return [_seeded_round(tuple(answers), accepted, firsts, number) for number in range(count)]


def _seeded_round(answers, accepted, firsts, number):
    chance, hard = random.Random(number), number % 4 == 3
    answer, guesses, possible = chance.choice(answers), [chance.choice(firsts)], answers
    care = chance.choice((1, 0.8, 0.5, 0.2))
    length = chance.randrange(1, TRIES) if number % 11 == 0 else TRIES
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


def check(words, rounds, reports):
    """Return how often each thing was said, and each case in which it was untrue."""
    played = {word for each in rounds for word in each["guesses"]}
    blocked = {*words["vulgar"], *played.difference(words["accepted"])}
    lexicon = Lexicon(words["answers"], words["accepted"], blocked)
    solvers = {hard: Solver(lexicon, hard=hard) for hard in (False, True)}
    answers, said, untrue = tuple(words["answers"]), Counter(), []
    for each, report in zip(rounds, reports, strict=True):
        for name, is_true in Round(answers, solvers[each["hard"]], each, report).claims():
            said[name] += 1
            if not is_true:
                untrue.append((name, each))
    _cost.cache_clear()
    return said, untrue
