"""The colour variables of `styles/tokens.css`, with the changes that a site's settings make."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_TOKEN = re.compile(r"--([\w-]+): var\(--light, (#\w+)\) var\(--dark, (#\w+)\)")
_THEMES = ("light", "dark")

# Above this relative luminance, black text has more contrast than white.
_MIDDLE_LUMINANCE = 0.179


@dataclass(frozen=True)
class Colours:
    """A site's colours.

    `background` has a colour for each theme, used for the browser's toolbar. `css` has the site's
    changes to the variables.
    """

    background: Mapping[str, str]
    css: str


def site_colours(tokens_css: str, chosen: Mapping[str, Mapping[str, str]]) -> Colours:
    """Apply the site's colours. Text on a changed one is black or white, whichever is clearer."""
    defaults = {
        name: dict(zip(_THEMES, pair, strict=True)) for name, *pair in _TOKEN.findall(tokens_css)
    }
    tokens = {name: dict(pair) for name, pair in defaults.items()}
    for theme, colours in chosen.items():
        for name, colour in colours.items():
            tokens.setdefault(name, dict.fromkeys(_THEMES, colour))[theme] = colour
            if f"on-{name}" in tokens:
                is_light = _luminance(colour) > _MIDDLE_LUMINANCE
                tokens[f"on-{name}"][theme] = "#000" if is_light else "#fff"
    changes = "".join(
        f"--{name}: var(--light, {pair['light']}) var(--dark, {pair['dark']});"
        for name, pair in sorted(tokens.items())
        if pair != defaults.get(name)
    )
    background = tokens.get("background", {"light": "#fff", "dark": "#000"})
    return Colours(background, changes and f":root {{{changes}}}\n")


def _luminance(colour: str) -> float:
    digits = colour.removeprefix("#")
    if len(digits) < 6:
        digits = "".join(digit * 2 for digit in digits)
    channels = (byte / 255 for byte in bytes.fromhex(digits[:6]))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
