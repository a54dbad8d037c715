"""The preview behind `ordspill serve`: it watches the sources, and serves the site from memory."""

import errno
import json
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from mimetypes import MimeTypes
from pathlib import Path, PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote, urlsplit

from watchfiles import watch

from generator.content.languages import language_code
from generator.locations import BUNDLED, SOURCE_FOLDERS
from generator.problems import Problem, RefusalError
from generator.publish.render.assets import fingerprint
from generator.words.folder.meanings_table import MEANINGS_FOLDER

HOST = "127.0.0.1"

_PREVIEW_PATH = "/.preview/"
_PREVIEW_FILES = BUNDLED / "templates" / "preview"
_HEARTBEAT_SECONDS = 15

# Use Python's built-in table of file types. The one in Windows may list JavaScript as plain text.
_TYPES = MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
}

_QUIET_MS = 15  # One save causes several events. It counts as over after this long without one.
_LONGEST_BURST_MS = 500
_LOOK_FOR_FOLDERS_MS = 100


@dataclass(frozen=True)
class Edition:
    """The files of one successful build. Before the first, there are none."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    base_url: str = "/"

    @cached_property
    def base_path(self) -> str:
        """The path that the site is served below."""
        return unquote(urlsplit(self.base_url).path)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all the files. When it changes, the browser has to reload."""
        return fingerprint(self.files)


@dataclass(frozen=True)
class Snapshot:
    """The state of the preview at one moment."""

    edition: Edition = field(default_factory=Edition)
    problems: tuple[Problem, ...] = ()


class Preview:
    """Hands the latest snapshot from the thread that builds to those that serve."""

    def __init__(self) -> None:
        self.snapshot = Snapshot()
        self._changed = threading.Condition()

    def update(self, edition: Edition | None, problems: Sequence[Problem]) -> None:
        """Store the result of a build. If it failed, `edition` is None and the last site stays."""
        with self._changed:
            edition = edition or self.snapshot.edition
            self.snapshot = Snapshot(edition, tuple(problems))
            self._changed.notify_all()

    def next_after(self, seen: Snapshot | None, timeout: float) -> Snapshot:
        """Wait for a newer snapshot than `seen`, or until the timeout, and return the latest."""
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot is not seen, timeout)
            return self.snapshot


class PreviewServer(ThreadingTCPServer):
    """Serves the latest snapshot of its `preview`."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows, this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, preview: Preview) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview = preview
        self.port = self.server_address[1]

    @property
    def url(self) -> str:
        """The address of the site."""
        return f"http://{HOST}:{self.port}{quote(self.preview.snapshot.edition.base_path)}"


def listen(ports: Sequence[int], preview: Preview) -> PreviewServer:
    """Return a server on the first of these ports that is free."""
    for port in ports:
        try:
            return PreviewServer(port, preview)
        except OSError as error:
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise RefusalError(
        f"Cannot serve on port {ports[0]}: {reason}. "
        "Choose another with `--port`, or any free one with `--port 0`."
    )


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        if path == f"{_PREVIEW_PATH}events":
            self._send_events()
        elif path in (f"{_PREVIEW_PATH}preview.js", f"{_PREVIEW_PATH}preview.css"):
            name = path.removeprefix(_PREVIEW_PATH)
            self._send(HTTPStatus.OK, name, (_PREVIEW_FILES / name).read_bytes())
        else:
            self._send_from_site(path, self.server.preview.snapshot.edition)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_arguments: object) -> None:
        """Do not log requests: they would hide the build's messages."""

    def _send_from_site(self, path: str, edition: Edition) -> None:
        base, files = edition.base_path, edition.files
        name = path.removeprefix(base) + ("index.html" if path.endswith("/") else "")
        if not files:
            page = (_PREVIEW_FILES / "waiting.html").read_bytes()
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, "waiting.html", _with_script(page, edition))
        elif path != base and base.startswith(path.rstrip("/") + "/"):
            self._redirect(base)
        elif name in files:
            body = _with_script(files[name], edition) if name.endswith(".html") else files[name]
            self._send(HTTPStatus.OK, name, body)
        elif f"{name}/index.html" in files:
            self._redirect(f"{path}/")
        else:
            self._send(HTTPStatus.NOT_FOUND, "404.html", _with_script(files["404.html"], edition))

    def _send_events(self) -> None:
        """Send the page the build's fingerprint and problems, now and after every build."""
        self._send_headers(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 500\n\n")
        seen = None
        while self.command == "GET":
            latest = self.server.preview.next_after(seen, _HEARTBEAT_SECONDS)
            self.wfile.write(b":\n\n" if latest is seen else _event(latest))
            seen = latest

    def _send(self, status: HTTPStatus, name: str, body: bytes) -> None:
        kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
        charset = "; charset=utf-8" if kind.startswith("text/") else ""
        self._send_headers(
            status, {"Content-Type": kind + charset, "Content-Length": str(len(body))}
        )
        if self.command == "GET":
            self.wfile.write(body)

    def _redirect(self, path: str) -> None:
        _, mark, query = self.path.partition("?")
        self._send_headers(HTTPStatus.FOUND, {"Location": quote(path) + mark + query})

    def _send_headers(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Cache-Control": "no-cache"}.items():
            self.send_header(name, value)
        self.end_headers()


def _with_script(page: bytes, edition: Edition) -> bytes:
    """Add the preview's script to a page, as a file: the security policy would block it inline."""
    script = f'<script type="module" src="{_PREVIEW_PATH}preview.js?edition={edition.fingerprint}">'
    before, end, after = page.partition(b"</body>")
    return before + script.encode() + b"</script>" + end + after


def _language_of(problem: Problem) -> str | None:
    """Return the language on whose pages a problem is shown, or None for every page."""
    path = problem.path
    if problem.severity == "error" or problem.kind == "unlisted-language":
        return None
    if path.parent.name == MEANINGS_FOLDER:
        return language_code(path.stem)
    folders = (folder for folder in path.parents[:2] if folder.parent.name == "content")
    return next((language_code(folder.name) for folder in folders), None)


def _event(snapshot: Snapshot) -> bytes:
    problems = [
        asdict(each) | {"path": each.path.as_posix(), "language": _language_of(each)}
        for each in snapshot.problems
    ]
    news = {"edition": snapshot.edition.fingerprint, "problems": problems}
    return f"data: {json.dumps(news)}\n\n".encode()


def changes(root: Path) -> Iterator[None]:
    """Yield as soon as the sources are being watched, and then after every change to them.

    The root is not watched as a whole, as it may hold large folders such as `.venv`. So the
    watch begins anew when a source folder appears, goes or is replaced.
    """
    while True:
        folders = _source_folders(root)
        is_new = True
        try:
            for events in _watch(list(folders)):
                if _source_folders(root) != folders:
                    break
                if events or is_new:
                    is_new = False
                    yield
        except FileNotFoundError:  # A folder was removed just as the watch began.
            continue


def _watch(folders: list[Path]) -> Iterator[object]:
    return watch(
        *folders,
        step=_QUIET_MS,
        debounce=_LONGEST_BURST_MS,
        rust_timeout=_LOOK_FOR_FOLDERS_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def _source_folders(root: Path) -> dict[Path, int]:
    """Return the source folders that exist, each with its inode, to notice a replaced one."""
    paths = (root / name for name in SOURCE_FOLDERS)
    return {path.resolve(): path.stat().st_ino for path in paths if path.is_dir()}
