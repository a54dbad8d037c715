"""Where a page's links lead for each reader, and which files its pictures are."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from generator.content.folders import GAME, STANDARD_PAGES
from generator.content.languages import language_code
from generator.content.pages.files import PageFiles
from generator.content.pages.markup.parsed import Destination, PageFile
from generator.content.pages.markup.parser import make_anchor
from generator.content.settings import Settings
from generator.files.text import MAX_FILE_BYTES
from generator.problems import Problems, suggest

_EXTERNAL = ("http:", "https:", "mailto:", "tel:", "//")
# SVG is left out, because it can contain scripts.
_FILE = re.compile(r"(?:\./)?([\w-][\w.-]*\.(?:png|jpe?g|gif|webp|avif))", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Links:
    """Resolves the links of one page for one reader, relative to `/READER/PAGE/`."""

    page: PageFile
    reader: str
    settings: Settings
    files: PageFiles
    problems: Problems

    def resolve(self, link: Destination) -> str:
        """Return the `href`. `help.md`, `help`, `../help/` and `/fr/help/` are all understood."""
        if link.target.lower().startswith(_EXTERNAL):
            return link.target
        written = unicodedata.normalize("NFC", unquote(link.target))
        path, _, anchor = written.partition("#")
        segments = [segment for segment in path.split("/") if segment not in ("", ".", "..")]
        language, home = self.reader, "../"
        if (
            segments
            and segments[0] not in self.files.sources
            and (named := self._language(segments[0]))
        ):
            language, home, segments = named, f"../../{named}/", segments[1:]
        name = "/".join(segments).removesuffix(".md")
        game_paths = {"": "", GAME: ""} | {
            f"play/{id_}": f"play/{id_}/" for id_ in self.settings.lists
        }
        if anchor and not path:
            return self._fragment(link, anchor, self.page.name, language) or "#"
        if name in self.files.sources:
            return f"{home}{name}/{self._fragment(link, anchor, name, language)}"
        if path and name in game_paths:
            return home + game_paths[name]
        self._report_broken(
            link, path, [*(f"{page}.md" for page in self.files.sources), *game_paths]
        )
        return ""

    def _language(self, segment: str) -> str | None:
        code = language_code(segment)
        return code if code in self.settings.languages else None

    def _report_broken(self, link: Destination, path: str, known: list[str]) -> None:
        cause = f'This link is broken: the site has no page "{path}".'
        remedy = suggest(path, filter(None, known))
        if path.startswith("www.") or "@" in path:
            remedy = f"Write {'mailto:' if '@' in path else 'https://'}{path}."
        self.problems.error(self.page.path, link.line, "broken-link", cause, remedy)

    def _fragment(self, link: Destination, written: str, name: str, language: str) -> str:
        """Return the anchor of the linked section, in the version of the page that the reader gets.

        The link may use the heading from the author's language or from the source language. If the
        section cannot be matched with one of the reader's, the link leads to the top of the page.
        """
        source = self.files.sources[name]
        shown = self.files.shown(language, name)
        authors_version = self.files.by_language[self.page.language].get(name)
        if not written or shown.parsed is None:
            return ""
        anchor = make_anchor(written)
        for version in filter(None, (shown, authors_version, source)):
            if version.parsed is None:
                return ""
            if anchor in version.parsed.anchors:
                alike = version is shown or version.parsed.outline == shown.parsed.outline
                index = version.parsed.anchors[anchor]
                if alike:
                    return f"#{shown.parsed.sections[index].anchor}"
                lines = self.files.translated_lines(language, name)
                is_fallback = lines[index : index + 1] == [None]
                return f"#{anchor}" if version is source and is_fallback else ""
        if self.files.is_newer(self.page):  # The site has rewritten the page that this links to.
            return ""
        # If the author's language does not have that page yet, the heading may be in the
        # translation to come, so only warn. Nor is a ready translation's link the owner's mistake.
        is_mistake = authors_version and not self.files.is_ready_translation(self.page)
        report = self.problems.error if is_mistake else self.problems.warning
        known = ((authors_version or source).parsed or shown.parsed).anchors
        cause = f'This link is broken: {name}.md has no heading with the anchor "{written}".'
        report(self.page.path, link.line, "broken-anchor", cause, suggest(anchor, known))
        return ""


def is_deleted_page(target: str, pages: Collection[str]) -> bool:
    """Tell whether a link leads to a standard page that the site does without."""
    name = target.partition("#")[0].rstrip("/").rpartition("/")[2].removesuffix(".md")
    return name in STANDARD_PAGES and name not in pages and not target.lower().startswith(_EXTERNAL)


def find_picture(
    picture: Destination, page: Path, source_folder: Path, problems: Problems
) -> Path | None:
    """Find a picture in the page's folder, else in the source language's, or report why not."""
    found = _FILE.fullmatch(picture.target)
    # Compare names exactly. Windows and macOS ignore case, so asking the file system would accept a
    # name that then fails on Linux.
    files = {
        path.name: path for folder in (source_folder, page.parent) for path in folder.glob("*")
    }
    remedy = "Put a PNG, JPEG, GIF, WebP or AVIF file with a plain name beside the page."
    if "//" in picture.target:
        kind, cause = "remote-picture", "A picture from another site would tell it who reads this."
    elif not found:
        kind, cause = "picture-name", f'"{picture.target[:80]}" is not the name of a picture.'
    elif found[1] not in files or not files[found[1]].is_file():
        kind, cause = "missing-picture", f'There is no picture "{found[1]}".'
        pictures = [name for name in files if _FILE.fullmatch(name)]
        remedy = suggest(found[1], pictures) if pictures else remedy
    elif files[found[1]].is_symlink():
        kind, cause = "picture-name", f'"{found[1]}" is a link, which could lead to any file.'
    elif files[found[1]].stat().st_size > MAX_FILE_BYTES:
        cause = f'"{found[1]}" is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.'
        kind, remedy = "file-too-large", "Make the picture smaller."
    else:
        return files[found[1]]
    problems.error(page, picture.line, kind, cause, remedy)
    return None
