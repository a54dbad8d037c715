"""Which words may be an answer, an example or a suggestion. Nothing else decides that."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

Bar = Literal["vulgar", "slur", "unlisted"]


@dataclass(frozen=True)
class Bars:
    """What keeps a list's words from being shown.

    A banned word is one that the list does not have. The `slurs` must not even be let in, unless
    the owner has already done so.
    """

    listed: Container[str]
    vulgar: Container[str] = ()
    slurs: Container[str] = ()

    def on(self, word: str) -> Bar | None:
        """Return why the game must not show a word, or None if it may."""
        if word in self.vulgar:
            return "vulgar"
        if word in self.listed:
            return None
        return "slur" if word in self.slurs else "unlisted"

    def barred(self, words: Iterable[str]) -> list[str]:
        """Return those of the words that must not be shown."""
        return [word for word in words if self.on(word)]

    def allowed(self, words: Iterable[str]) -> list[str]:
        """Return those of the words that may be shown."""
        return [word for word in words if not self.on(word)]
