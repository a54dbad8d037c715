"""Telling an address that a page may link to from any other text."""

from urllib.parse import urlsplit


def is_web_address(text: str) -> bool:
    """Tell whether a text is one whole http or https address."""
    try:
        address = urlsplit(text)
    except ValueError:
        return False
    is_one_piece = text.isprintable() and text.split() == [text]
    return address.scheme in ("http", "https") and bool(address.hostname) and is_one_piece
