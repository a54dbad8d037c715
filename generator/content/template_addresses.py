"""Warnings about addresses in a site's custom templates that a browser would fail to load."""

import posixpath
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from generator.content.settings import Settings
from generator.content.templates import custom_templates, templates_in
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems

_ADDRESS = r"""\s*["'`]?(?P<address>(?:(?<=["'`])[^"'`\n]+|[^\s"'`()>;]+))"""
_IN_STYLES = r"@import(?:\s+url\()?|\burl\("
_IN_SCRIPTS = r"\b(?:fetch|sendBeacon|import|WebSocket|EventSource)\(|\.src\s*="
_IN_TAGS = (
    r"<(?:script|img|iframe|audio|video|source)\b[^>]*?\ssrc\s*=|<form\b[^>]*?\saction\s*="
    r"|<link\b(?=[^>]*(?:stylesheet|preload|icon))[^>]*?\shref\s*="
)

# By a file's ending: what comes before an address that is loaded, and what a comment is.
_SYNTAX = {
    ".css": (_IN_STYLES, r"/\*.*?\*/"),
    ".js": (_IN_SCRIPTS, r"/\*.*?\*/|^\s*//[^\n]*"),
    ".html": (f"{_IN_TAGS}|{_IN_STYLES}|{_IN_SCRIPTS}", r"<!--.*?-->|\{#.*?#\}"),
}
_ORIGIN = re.compile(r"(?:(https?|wss?):)?//([\w.-]+(?::\d+)?)")


def check_addresses(root: Path, settings: Settings, problems: Problems) -> None:
    """Warn of each host that the pages' policy would block, and each file that a style lacks."""
    custom = custom_templates(root)
    known = {*custom, *templates_in(BUNDLED)} if custom else set()
    for name, path in custom.items():
        for line, address in _loaded_by(path):
            if found := _ORIGIN.match(address.lower()):
                origin = f"{found[1] or 'https'}://{found[2]}"
                if not _is_allowed(origin, settings):
                    cause = f"Browsers will block {origin}, which is another host."
                    remedy = f'Add "{origin}" to allow_hosts = [...], at the top of site.toml.'
                    problems.warning(path, line, "other-host", cause, remedy)
            elif path.suffix == ".css" and _is_missing(address, name, known):
                cause = f'There is no file at "{address}".'
                remedy = "Put it in templates/static/, and write url(../static/NAME)."
                problems.warning(path, line, "missing-static-file", cause, remedy)


def _loaded_by(path: Path) -> Iterator[tuple[int, str]]:
    if path.suffix not in _SYNTAX:
        return
    before, comment = _SYNTAX[path.suffix]
    text = read_text(path, Problems()) or ""
    text = re.sub(f"(?sm){comment}", lambda found: "\n" * found[0].count("\n"), text)
    for found in re.finditer(f"(?:{before}){_ADDRESS}", text, re.IGNORECASE):
        yield text.count("\n", 0, found.start("address")) + 1, found["address"]


def _is_allowed(origin: str, settings: Settings) -> bool:
    is_this_site = settings.base_url.startswith(f"{origin}/")
    return is_this_site or any(fnmatchcase(origin, allowed) for allowed in settings.allow_hosts)


def _is_missing(address: str, style_sheet: str, known: Collection[str]) -> bool:
    """An address that begins with a slash may be another of the owner's, on the same host."""
    if address.startswith(("/", "#")) or ":" in address:
        return False
    file = unquote(re.split("[?#]", address)[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(style_sheet), file)) not in known
