"""Folding: turning a word as it is spelled into the letters on its tiles, such as é into e."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Alphabet:
    """The letters of a word list, and the other characters that stand for them.

    Folding is a table and not Unicode decomposition, which would turn Norwegian å into a.
    """

    letters: str
    folding: Mapping[str, str]

    def fold(self, text: str) -> str | None:
        """Return the text as tile letters, or None if it has a character that the list lacks."""
        if not text.strip(self.letters):
            return text
        folded = []
        for character in unicodedata.normalize("NFC", text):
            lower = character.lower()
            letters = self.folding.get(character) or self.folding.get(lower, lower)
            if letters.strip(self.letters):
                return None
            folded.append(letters)
        return "".join(folded)
