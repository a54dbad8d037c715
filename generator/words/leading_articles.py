"""The article that a vocabulary entry may begin with, as in "el perro"."""

import re
from functools import cache

# Each language's articles, with the word that marks an infinitive.
_ARTICLES = {
    "af": "die 'n",
    "br": "an ar al un ur ul",
    "ca": "el la els les un una l'",
    "cy": "y yr",
    "da": "en et at",
    "de": "der die das ein eine",
    "el": "ο η το οι τα ένας μια μία ένα",
    "en": "the a an to",
    "eo": "la",
    "es": "el la los las un una unos unas",
    "fr": "le la les un une des l'",
    "ga": "an na",
    "gd": "an am na a'",
    "gl": "o a os as un unha",
    "hu": "a az egy",
    "is": "að",
    "it": "il lo la i gli le un uno una l' un'",
    "nb": "en ei et å",
    "nl": "de het een 't",
    "nn": "ein ei eit å",
    "pt": "o a os as um uma",
    "ro": "un o a",
    "sv": "en ett att",
}


@cache
def article_pattern(language: str) -> re.Pattern[str]:
    """Return a pattern for an entry's article, or for a choice of them such as "el/la"."""
    words = sorted(_ARTICLES.get(language, "").split(), key=len, reverse=True)
    # For a language with no articles, "(?!)" matches nothing.
    one = "|".join(word.replace("'", "['’ʼ]") for word in words) or "(?!)"
    return re.compile(rf"(?P<first>{one})(?: ?[/,] ?(?:{one}))*(?: |(?<=['’ʼ]))", re.IGNORECASE)
