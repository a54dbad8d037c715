"""A word list, as read from `wordlists/ID/`."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.engine.boards import has_boards
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.tiles import TRIES, USUAL_LENGTHS, by_length, length_of
from generator.words.blocking import BlockRules
from generator.words.sheet_choices import SheetChoices


@dataclass(frozen=True)
class Source:
    """Word data that a list is derived from. `notice` is the text that its licence asks for."""

    name: str
    authors: str
    url: str
    licence: str
    notice: str


@dataclass(frozen=True)
class ListSettings:
    """The contents of `list.toml`.

    `names` gives the list's name in each page language; by default it is the name of `language`.
    `dictionary` is an address with `{word}` in it. `examples` gives the word for each role, such as
    "opener-1", that pages ask for. A row of `keyboard` is a string, unless one of its tiles has
    several characters. `licence` is that of the list as a whole.
    `any_letters` are the lengths at which a guess need not be a word.
    `chosen_by` says who picked the answers, if that is known, and so what pages may claim.
    `language_name` is for a language that CLDR has no name for.
    `lacks_credit` is true while an imported dictionary is not among the `sources`.
    `sheet` is how the owner's sheet of answers is read.
    """

    language: str
    names: Mapping[str, str]
    alphabet: Alphabet
    keyboard: tuple[Sequence[str], ...]
    dictionary: str | None
    examples: Mapping[str, str]
    sources: tuple[Source, ...]
    tries: int = TRIES
    licence: str | None = None
    any_letters: frozenset[int] = frozenset()
    chosen_by: str | None = None
    lacks_credit: bool = False
    sheet: SheetChoices = field(default_factory=SheetChoices)
    language_name: str | None = None

    @property
    def is_imported(self) -> bool:
        """Whether the list says that it is not one of the bundled ones."""
        return self.chosen_by not in (None, "model")

    @property
    def is_secret(self) -> bool:
        """Whether the answers are from the owner's sheet, and so must not be named in advance."""
        return self.chosen_by == "maintainer" or self.sheet != SheetChoices()

    @property
    def lengths(self) -> range:
        """How many tiles a word may have."""
        return self.alphabet.lengths

    @property
    def has_usual_shape(self) -> bool:
        """Whether every round has five letters and six tries."""
        return (self.lengths, self.tries) == (USUAL_LENGTHS, TRIES)


@dataclass(frozen=True)
class Card:
    """What goes with an answer. Any part may be empty.

    `phrase` is the answer with its spaces and hyphens, if it has any. `entry` is what the result
    shows, if that is more than was played, such as "el perro". `link` is an address that the
    result leads to.
    """

    clue: str = ""
    phrase: str = ""
    entry: str = ""
    link: str = ""

    @property
    def is_on_board(self) -> bool:
        """Whether any of it is shown before the round ends."""
        return bool(self.clue or self.phrase)


@dataclass(frozen=True)
class WordList:
    """A list's words, folded and sorted. `accepted` includes the answers.

    `spellings` has the words whose proper spelling is not what the tiles show.
    `vulgar` words may be guessed, but are never suggested. `everyday_guesses` are the words of
    `familiar.txt`. `shares_language` is true if the site has another list in the same language.
    `is_corrected` is true if the package has corrected the guesses that the files have.
    """

    id: str
    folder: Path
    settings: ListSettings
    answers: tuple[str, ...]
    accepted: tuple[str, ...]
    spellings: Mapping[str, tuple[str, ...]]
    vulgar: frozenset[str]
    schedule: Schedule
    everyday_guesses: frozenset[str] = frozenset()
    cards: Mapping[str, Card] = field(default_factory=dict)
    shares_language: bool = False
    is_corrected: bool = False

    @property
    def is_secret(self) -> bool:
        """Whether the answers are from the owner's sheet, and so must not be named in advance."""
        return self.settings.is_secret

    @cached_property
    def secrets(self) -> frozenset[str]:
        """The words that no page may name. A build cannot know which of them have been played."""
        return frozenset({*self.answers, *self.schedule.every_word} if self.is_secret else ())

    @cached_property
    def clues(self) -> dict[str, str]:
        return {word: card.clue for word, card in self.cards.items() if card.clue}

    @cached_property
    def block_rules(self) -> BlockRules:
        """Which words are blocked."""
        return BlockRules(frozenset(self.accepted), self.vulgar)

    @cached_property
    def familiar(self) -> tuple[str, ...]:
        """The words that an ordinary player knows. The coach suggests no others."""
        return tuple(sorted([*self.answers, *self.everyday_guesses.difference(self.answers)]))

    @cached_property
    def parts(self) -> dict[int, "WordList"]:
        """For each length that some answer has, the list cut down to the words of that length."""
        if len(self.settings.lengths) == 1:
            return {self.settings.lengths[0]: self}
        accepted, everyday = by_length(self.accepted), by_length(self.everyday_guesses)
        return {
            length: replace(
                self,
                answers=answers,
                accepted=accepted[length],
                everyday_guesses=frozenset(everyday.get(length, ())),
            )
            for length, answers in by_length(self.answers).items()
        }

    @cached_property
    def usual_length(self) -> int:
        """The length that most answers have."""
        return max(self.parts, key=lambda length: len(self.parts[length].answers))

    @property
    def has_boards(self) -> bool:
        """Whether it has games of several boards. In a secret list, they would give words away."""
        return has_boards(self.schedule) and not self.is_secret

    @property
    def lacked_features(self) -> tuple[str, ...]:
        """The features that its players do not get, by their names in the setting `without`."""
        # The coach would have to name a secret list's words.
        has_feature = {"coach": not self.is_secret, "boards": self.has_boards}
        return tuple(name for name, is_there in has_feature.items() if not is_there)

    def accepts(self, word: str) -> bool:
        """Tell whether a player may guess a folded word."""
        index = bisect_left(self.accepted, word)
        is_listed = word in self.accepted[index : index + 1]
        return is_listed or length_of(word) in self.settings.any_letters

    def shown(self, word: str) -> str:
        """Return a word as its tiles show it. A page draws it in capitals, where ß would be SS."""
        return "".join(self.settings.alphabet.drawn(word)).replace("ß", "ẞ")

    def of_length(self, length: int) -> "WordList":
        """Return the list cut down to one of its answers' lengths."""
        return self.parts[length]
