"""Folding: turning a word as it is spelled into its tiles, such as é into e, and back."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from generator.engine.tiles import SEPARATOR, USUAL_LENGTHS, tiles_of, without_separators

# In these languages the capital of i is İ, and I is the capital of ı. Browsers draw them so.
_DOTTED_I = re.compile(r"(tr|az)\b")

# In these, a capital is part of the spelling of ordinary words, such as German Apfel.
_CAPITAL_NOUNS = re.compile(r"(de|gsw|bar|ksh|lb|nds|stq)\b")

# Fonts for the scripts of India draw a dotted circle by themselves, beside a mark that is alone.
_FONT_DRAWS_CIRCLE = re.compile("[\u0900-\u0dff]")


@dataclass(frozen=True)
class Alphabet:
    """What the words of a list are made of: which tiles, and how many of them.

    `letters` are the tiles. They are one string if each is a single character. `folding` gives
    the tiles that other characters fold to. It is a table and not Unicode decomposition, which
    would turn Norwegian å into a. `final_forms` says how a tile is drawn at the end of a word.
    """

    letters: Sequence[str]
    folding: Mapping[str, str]
    language: str = ""
    final_forms: Mapping[str, str] = field(default_factory=dict)
    lengths: range = USUAL_LENGTHS

    def fold(self, text: str) -> str | None:
        """Return a text as a word of tiles, or None if it has a letter that the list lacks.

        The longest tile is taken first, and the separator `|` keeps two letters from being read as
        one tile. The length of the word is not checked.
        """
        # A short cut for speed: nothing is left after `strip` if every character is a tile.
        if isinstance(self.letters, str) and not text.strip(self.letters):
            return text
        characters = self.characters_of(text)
        tiles = self._split(characters)
        joined = "".join(tiles)
        if joined != without_separators(characters):
            return None
        needs_no_separator = len(joined) == len(tiles) and (
            SEPARATOR not in characters or self._split(joined) == tiles
        )
        return joined if needs_no_separator else SEPARATOR.join(tiles)

    def characters_of(self, text: str) -> str:
        """Return the text in lower case and folded, with any unknown character left as it is."""
        lower = self.lower(unicodedata.normalize("NFC", text).translate(self._folded_capitals))
        if not lower.strip(self._tile_characters):
            return lower
        return "".join(map(self._fold_character, lower))

    def foreign_in(self, text: str) -> str:
        """Return the characters of a text that are in none of its tiles."""
        return without_separators(self._tile_pattern.sub("", self.characters_of(text)))

    def lower(self, text: str) -> str:
        """Return the text in the lower case of the list's language."""
        text = unicodedata.normalize("NFC", text)
        return (text.replace("İ", "i").replace("I", "ı") if self.has_dotted_i else text).lower()

    def upper(self, text: str) -> str:
        """Return the text in capitals. A letter stays if its capital is two letters, as for ß."""
        dotted = text.replace("i", "İ") if self.has_dotted_i else text
        return "".join(each.upper() if has_capital(each) else each for each in dotted)

    def spelling(self, text: str, *, keep_capital: bool = False) -> str:
        """Return a word from a file or a command as it is properly spelled.

        That is in lower case, except in a language whose nouns have capitals, or if the caller
        knows that they are meant. A word that is all in capitals says nothing about its spelling.
        """
        text = unicodedata.normalize("NFC", text)
        capitals_matter = keep_capital or _CAPITAL_NOUNS.match(self.language)
        return text if capitals_matter and text != self.upper(text) else self.lower(text)

    def drawn(self, word: str) -> list[str]:
        """Return what each tile of a word shows."""
        *first, last = tiles_of(word)
        return [*first, self.final_forms.get(last, last)]

    def face(self, tile: str) -> str:
        """Return the text to draw on a tile.

        ß becomes ẞ, because the style sheet's capitals would make it SS. A combining mark gets a
        dotted circle to attach to.
        """
        needs_base = unicodedata.category(tile[0])[0] == "M" and not _FONT_DRAWS_CIRCLE.match(tile)
        return "◌" * needs_base + tile.replace("ß", "ẞ")

    def written(self, word: str) -> str:
        """Return a word as people write it in a file, with `|` only where it would be misread."""
        if SEPARATOR not in word and not self.final_forms:
            return word
        tiles, drawn = tiles_of(word), self.drawn(word)
        # Work from the end, since a separator is needed only if a tile and what follows it would be
        # read as a longer tile. `rest` is `text` without final forms.
        text = rest = ""
        for tile, shown in zip(reversed(tiles), reversed(drawn), strict=True):
            separator = SEPARATOR if rest and self._split(tile + rest)[:1] != [tile] else ""
            text, rest = shown + separator + text, tile + separator + rest
        return text

    @cached_property
    def direction(self) -> Literal["ltr", "rtl"]:
        """Which way the letters run. A language may be written in scripts of both kinds."""
        kinds = {unicodedata.bidirectional(tile[0]) for tile in self.letters}
        return "rtl" if kinds & {"R", "AL"} else "ltr"

    @cached_property
    def has_dotted_i(self) -> bool:
        return bool(_DOTTED_I.match(self.language))

    @cached_property
    def long_tiles(self) -> list[str]:
        """The tiles of several characters."""
        return [tile for tile in self.letters if len(tile) > 1]

    @cached_property
    def full_folding(self) -> dict[str, str]:
        """What each character folds to, by the table of folding and by the final forms."""
        return {form: tile for tile, form in self.final_forms.items()} | dict(self.folding)

    @cached_property
    def _tile_characters(self) -> str:
        return "".join({*"".join(self.letters)}.difference(self.full_folding))

    @cached_property
    def _folded_capitals(self) -> dict[int, str]:
        return {ord(key): text for key, text in self.folding.items() if key != key.lower()}

    @cached_property
    def _tile_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self.letters, key=len, reverse=True))))

    def _split(self, characters: str) -> list[str]:
        """Return the tiles, skipping separators and whatever else is not a tile."""
        return self._tile_pattern.findall(characters)

    def _fold_character(self, character: str) -> str:
        """Fold one character, or return it unchanged if the list does not know it.

        An accented letter that is not in the table is split into its base and its marks, since the
        table may drop some of those marks.
        """
        if character in self.full_folding or character in self._tile_characters:
            return self.full_folding.get(character, character)
        parts = unicodedata.normalize("NFD", character)
        folded = "".join(self.full_folding.get(part, part) for part in parts)
        choices = (unicodedata.normalize("NFC", folded), folded)
        return next((each for each in choices if not each.strip(self._tile_characters)), character)


def has_capital(character: str) -> bool:
    """Tell whether a character is still one character in upper case. ß would become SS."""
    return len(character.upper()) == 1
