"""What an output folder holds: which files a build wrote, and which are somebody else's."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.locations import BUNDLED, SOURCE_FOLDERS
from generator.problems import RefusalError

MANIFEST = ".ordspill-files"
"""Lists the files that the last build wrote. A build removes or replaces no other file."""

DRAFT = ".ordspill-draft"
"""The name of the folder that a build first writes to. Beside `out`, it is the name's ending."""

_MANIFEST_HEADER = "# Written by `ordspill build`, which replaces these files and keeps all others."

# Files that a host, git or the file system may put in an otherwise empty output folder.
_EXPECTED = {
    ".DS_Store",
    ".git",
    ".gitignore",
    ".gitkeep",
    ".nojekyll",
    ".well-known",
    "CNAME",
    "lost+found",
}


@dataclass(frozen=True)
class Contents:
    """What is in the output folder, as paths relative to it.

    `listed` is what the manifest names. `built` is those of its files and folders that exist.
    `foreign` is everything else; a folder there is named without the files inside it.
    """

    listed: frozenset[str] = frozenset()
    built: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()


def check_destination(out: Path, site_root: Path) -> None:
    """Refuse an output path that contains the site's sources, is inside them, or is a file."""
    real = Path(os.path.realpath(out))
    for root in (site_root.resolve(), BUNDLED):
        sources = (root / name for name in SOURCE_FOLDERS)
        if root.is_relative_to(real) or any(real.is_relative_to(s.resolve()) for s in sources):
            raise _refusal(out, "the site would be mixed with its own source files")
    if os.path.lexists(real) and not real.is_dir():
        raise _refusal(out, "it is not a folder")


def check_contents(out: Path, contents: Contents, wanted: Collection[str]) -> None:
    """Refuse a folder that holds other files and was never built into.

    Also refuse if a file that no build wrote has a name that the site needs.
    """
    others = [name for name in contents.foreign if name not in _EXPECTED]
    if others and not contents.listed:
        raise _refusal(out, f"it holds files that are not from a build, such as {others[0]}")
    needed = {*wanted, *folders_of(wanted)}
    if clash := next((name for name in contents.foreign if name in needed), None):
        raise RefusalError(
            f"{out / clash} is not from a build, and the site needs that name. "
            "Nothing was changed. Move it away, then build again."
        )


def survey(out: Path, wanted: Collection[str] = ()) -> Contents:
    """Return what the folder holds. `wanted` are the files that are about to be written.

    The manifest is used only to classify files that are found in the folder, so a path such as
    `../x` in it can never affect a file outside.
    """
    if not out.exists():
        return Contents()
    listed = _read_manifest(out)
    folders = folders_of({*listed, *wanted})
    built, foreign = [], []

    def search(prefix: str) -> None:
        for path in sorted((out / prefix).iterdir()):
            name = prefix + path.name
            is_folder = path.is_dir() and not path.is_symlink()
            if name in (folders if is_folder else listed):
                built.append(name)
                if is_folder:
                    search(f"{name}/")
            elif name not in (DRAFT, MANIFEST):
                foreign.append(name)

    search("")
    return Contents(listed, tuple(built), tuple(foreign))


def manifest_of(names: Iterable[str]) -> bytes:
    """Return the contents of a manifest that lists these files."""
    return "".join(f"{line}\n" for line in (_MANIFEST_HEADER, *sorted(names))).encode()


def folders_of(names: Iterable[str]) -> set[str]:
    """Return all the parent folders of these files."""
    return {name[:end] for name in names for end, mark in enumerate(name) if mark == "/"}


def _read_manifest(out: Path) -> frozenset[str]:
    try:
        text = (out / MANIFEST).read_text("utf-8-sig", errors="replace")
    except FileNotFoundError:
        return frozenset()
    return frozenset(text.splitlines()) - {_MANIFEST_HEADER}


def _refusal(out: Path, reason: str) -> RefusalError:
    return RefusalError(
        f"Cannot build into {out}: {reason}. Nothing was changed. "
        "Give `--out` a new folder, an empty one, or that of an earlier build."
    )
