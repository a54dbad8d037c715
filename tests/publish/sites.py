"""Two small sites, and ways to fill and read an output folder."""

import errno

from generator.publish.output import MANIFEST

OLD = {
    "sw.js": b"assets/old/main.js",
    "index.html": b"assets/old/main.js",
    "en/index.html": b"assets/old/main.js",
    "gone/index.html": b"assets/old/main.js",
    "assets/old/main.js": b"old",
}

NEW = {
    "sw.js": b"assets/new/main.js",
    "index.html": b"assets/new/main.js",
    "en/index.html": b"assets/new/main.js",
    "added/index.html": b"assets/new/main.js",
    "assets/new/main.js": b"new",
}

THEIRS = {
    ".git/HEAD": b"ref",
    ".well-known/acme/proof": b"mine",
    "CNAME": b"example.org",
    "en/photo.jpg": b"among the site's files",
    "gone/notes.txt": b"in a folder that the site no longer has",
}


def plant(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def tree(folder):
    """Return every file below the folder except the manifest."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def cannot_exchange(*_arguments):
    raise OSError(errno.ENOSYS, "Function not implemented")
