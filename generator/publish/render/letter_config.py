"""What a page is told about its list's letters. `ListConfig` in `client/config.js` describes it."""

from generator.content.languages import locale_of
from generator.content.messages.catalog import Catalog
from generator.publish.render.physical_keys import physical_keys
from generator.words.pack_for_browser import typing_data
from generator.words.word_list import ListSettings, WordList

_USUAL_KEYBOARD_ROWS = 3


def letter_config(word_list: WordList) -> dict[str, object]:
    """Return the letters and their keys. What few lists need is left out for the others."""
    settings = word_list.settings
    return {
        "direction": locale_of(settings.language).text_direction,
        **typing_data(settings.alphabet),
        "keyboard": settings.keyboard,
        **_special(settings),
        **({"anyLetters": sorted(settings.any_letters)} if settings.any_letters else {}),
        **({"hasClues": True} if word_list.clues else {}),
        **({"isUnusual": True} if is_unusual(word_list) else {}),
    }


def game_messages(catalog: Catalog) -> dict[str, object]:
    """Return the messages that the first guess may need."""
    return {**catalog.export("game")}


def is_unusual(word_list: WordList) -> bool:
    """Tell whether the game needs `styles/shapes.css` and `client/unusual-rounds.js`."""
    settings = word_list.settings
    is_themed = bool(word_list.clues or settings.any_letters)
    has_many_rows = len(settings.keyboard) > _USUAL_KEYBOARD_ROWS
    is_special = any(_special(settings)) or any(settings.alphabet.final_forms)
    return not settings.has_usual_shape or has_many_rows or is_special or is_themed


def _special(settings: ListSettings) -> dict[str, object]:
    alphabet = settings.alphabet
    special = {
        "faces": {tile: face for tile in alphabet.letters if (face := alphabet.face(tile)) != tile},
        "widths": {tile: width_of(tile) for tile in alphabet.long_tiles},
        "physicalKeys": physical_keys(settings),
    }
    return {name: value for name, value in special.items() if value}


def width_of(tile: str) -> int:
    """Return how many letters wide a tile is, up to the four that the styles know."""
    return min(max(sum(map(str.isalpha, tile)), 1), 4)
