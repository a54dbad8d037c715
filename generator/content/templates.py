"""A site's custom `templates/`: which files it may replace, and the mistakes in them."""

import os
import re
import struct
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path

from generator.content.copies import is_unchanged
from generator.content.template_attributes import check_attributes
from generator.files.text import read_text
from generator.locations import BUNDLED
from generator.problems import Problems, RefusalError, suggest

THEME = "styles/theme.css"
SCRIPT = "site.js"

# The files that only a site has, and what `ordspill template` begins each with.
_STARTER_FILES = {
    THEME: b"""\
/* These rules come after the bundled ones, on every page. Colours are set in content/site.toml.
   For example: body { font-family: Georgia, serif; }
   A font or a picture goes in templates/static/, and is then url(../static/NAME). */
""",
    SCRIPT: b"""\
// This script runs on every page. To act when a round ends, remove the slashes below.
//
// window.addEventListener("ordspill:round-ended", (event) => {
//   const { list, kind, won, tries } = event.detail;
//   if (kind === "daily" && won) console.log(`Found the word of ${list} in ${tries}.`);
// });
""",
}

_INSTEAD_OF_PROGRAM = (
    f"Put a script of your own in templates/{SCRIPT}, and your own looks in templates/{THEME}."
)
_CAN_USE_OTHERS = (".html", ".css", ".js")
_SIMILAR = 0.75

_VECTOR_ICON, _PREVIEW = "static/icon.svg", "static/social.png"
_SIZES = {
    "static/icon-192.png": (192, 192),
    "static/icon-512.png": (512, 512),
    _PREVIEW: (1200, 630),
}
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PICTURE_ENDING = re.compile(r"\.(?:png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|heic)$")

# The names that people and other tools give these pictures, and the bundled file that each means.
# The first pattern that is found in a file's name decides.
_PICTURE_ALIASES = {
    r"social|^og\b|opengraph|twitter": _PREVIEW,
    r"(?:icon|android).*512": "static/icon-512.png",
    r"(?:icon|android).*192|apple.touch": "static/icon-192.png",
    r"favicon|^icon\.": _VECTOR_ICON,
}


def templates_in(root: Path) -> dict[str, Path]:
    """Return the files of one `templates/` folder by their names there."""

    def below(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
        for entry in list(os.scandir(folder)):
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from below(folder / entry.name, f"{prefix}{entry.name}/")
            elif "." in entry.name and entry.is_file():
                yield prefix + entry.name, folder / entry.name

    return dict(below(root / "templates", "")) if (root / "templates").is_dir() else {}


def custom_templates(root: Path) -> dict[str, Path]:
    """Return the templates that a site has written or changed, by name.

    An unchanged copy, of whichever release, is ignored, so the site gets the newest version.
    """
    files = templates_in(root) if root.resolve() != BUNDLED else {}
    return {
        name: path
        for name, path in files.items()
        if not is_unchanged(name, path.read_bytes(), BUNDLED / "templates")
    }


def is_program(name: str) -> bool:
    """Tell whether a name in `templates/` belongs to the game itself, which no site can replace."""
    return name == "game.html" or name.startswith(("client/", "bundle/"))


def template_names() -> list[str]:
    """Return the name of each file that a site may add or replace."""
    return sorted(
        name for name in (*templates_in(BUNDLED), *_STARTER_FILES) if not is_program(name)
    )


def copy_templates(written: Iterable[str], root: Path) -> list[Path]:
    """Copy each template into a site, and return the new files. None is overwritten."""
    bundled = templates_in(BUNDLED)
    targets = {name: root / "templates" / name for name in map(_full_name, written)}
    for name, target in targets.items():
        if os.path.lexists(target):
            where = f" The bundled one is {bundled[name]}." if name in bundled else ""
            raise RefusalError(
                f"{target.as_posix()} exists already, so nothing was copied. "
                f"To start afresh, rename or delete it first.{where}"
            )
    for name, target in targets.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.write_bytes(_STARTER_FILES.get(name) or bundled[name].read_bytes())
        except OSError:
            target.unlink(missing_ok=True)
            raise
    return list(targets.values())


def _full_name(written: str) -> str:
    """Return a template's full name. It may be written as `brand` or `templates/brand.html`."""
    name = re.sub(r"^(\./)?(templates/)?", "", written.strip().replace("\\", "/"))
    known = template_names()
    found = _matching_names(name, known)
    if len(found) > 1:
        raise RefusalError(f'"{written}" could be {" or ".join(found)}. Name one of them.')
    if not found and (is_program(name) or _matching_names(name, list(templates_in(BUNDLED)))):
        raise RefusalError(
            f'"{written}" is a part of the game itself, which cannot be replaced. '
            + _INSTEAD_OF_PROGRAM
        )
    if not found:
        nearest = suggest(name, known)
        hint = f"{nearest} " if nearest.startswith("Did") else ""
        raise RefusalError(
            f'There is no bundled template "{written}". {hint}`ordspill template --all` lists them.'
        )
    if found[0].startswith("messages/"):
        raise RefusalError(
            "Messages are not copied. To reword one, fill in its msgstr in the language's "
            "catalog, such as content/en/messages.po."
        )
    return found[0]


def _matching_names(name: str, known: list[str]) -> list[str]:
    if name in known:
        return [name]
    return [each for each in known if name in (Path(each).name, Path(each).stem)]


def check_templates(root: Path, problems: Problems) -> None:
    """Report changes to the game itself, unfit pictures, blocked attributes and wrong names."""
    custom = custom_templates(root)
    known = template_names() if custom else []
    for name, path in custom.items():
        if is_program(name):
            cause = f'"{name}" would change the game itself, which a site cannot do.'
            problems.error(path, 1, "program-file", cause, f"Delete it. {_INSTEAD_OF_PROGRAM}")
        elif name in (_VECTOR_ICON, *_SIZES):
            _check_picture(name, path, problems)
        elif name not in known:
            _check_name(name, custom, known, problems)
        if name.endswith(".html") and not name.startswith("static/"):
            check_attributes(path, problems)


def _check_name(
    name: str, custom: Mapping[str, Path], known: list[str], problems: Problems
) -> None:
    """Warn of an unused file that nearly has a known name."""
    # A file of messages may have any name, and a name that ends in "~" is an editor's backup.
    if re.fullmatch(r"messages/[^/]*\.toml|.*~", name):
        return
    nearest = _nearest(name, known)
    remedy = _remedy_for_picture(name) or (nearest and f'Did you mean "{nearest}"?')
    if remedy and not _is_used(name, custom):
        cause = f'"{name}" replaces no bundled file, and no template uses it.'
        problems.warning(custom[name], 1, "unknown-template", cause, remedy)


def _nearest(name: str, known: Iterable[str]) -> str | None:
    """Return the known file of the same type with the most similar name, in any folder."""
    stem, ending = _parts(name)
    close = []
    for other in known:
        other_stem, other_ending = _parts(other)
        same_type = ending.startswith(other_ending) or other_ending.startswith(ending)
        if same_type and (likeness := _likeness(stem, other_stem)) >= _SIMILAR:
            close.append((likeness, _likeness(name, other), other))
    return max(close)[-1] if close else None


def _parts(name: str) -> tuple[str, str]:
    stem, _, ending = Path(name).name.lower().partition(".")
    return stem, ending


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _is_used(name: str, custom: Mapping[str, Path]) -> bool:
    """Say whether another of the site's custom templates mentions this file.

    Jinja refers to a template by its full name. Scripts, styles and pictures are referred to by
    relative paths, so for those only the file's name is looked for.
    """
    called = name if name.endswith(".html") else custom[name].name
    mention = re.compile(rf"(?<![\w.-]){re.escape(called)}(?![\w.-])")
    others = (
        path for path in custom.values() if path != custom[name] and path.suffix in _CAN_USE_OTHERS
    )
    return any(mention.search(read_text(path, Problems()) or "") for path in others)


def _remedy_for_picture(name: str) -> str | None:
    """Return how to save a picture that seems meant to replace a bundled one."""
    file = Path(name).name.lower().replace("_", "-")
    if not _PICTURE_ENDING.search(file):
        return None
    meant = next((path for words, path in _PICTURE_ALIASES.items() if re.search(words, file)), None)
    return meant and _how_to_save(meant)


def _check_picture(name: str, path: Path, problems: Problems) -> None:
    """Warn of a picture that has a bundled one's name, but not its format or its size."""
    if cause := _picture_fault(name, path.read_bytes()):
        problems.warning(path, 1, "unfit-picture", cause, _how_to_save(name))


def _picture_fault(name: str, data: bytes) -> str | None:
    if name == _VECTOR_ICON:
        is_svg = re.search(rb"<(?:\w+:)?svg\b", data.replace(b"\0", b""))  # UTF-16 has zeros.
        return None if is_svg else "This is not an SVG picture, whatever its name says."
    size = data[len(_PNG_START) :][:8]
    if not data.startswith(_PNG_START) or len(size) < 8:
        return "This is not a PNG picture, whatever its name says."
    width, height = struct.unpack(">II", size)
    if name == _PREVIEW:
        fits = width >= 600 and 1.7 * height <= width <= 2.1 * height
        harm = "a link's preview would crop it or show it small"
    else:
        fits = (width, height) == _SIZES[name]
        harm = "a phone may distort it, or refuse it as the game's icon"
    return None if fits else f"This picture is {width}×{height} pixels, so {harm}."


def _how_to_save(name: str) -> str:
    kind = "a PNG of {}×{} pixels".format(*_SIZES[name]) if name in _SIZES else "an SVG picture"
    return f'Save it as {kind}, named "{name}".'
