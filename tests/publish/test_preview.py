"""The preview server's answers, on a small site."""

import socket
import threading
from contextlib import contextmanager

import pytest

from generator.problems import RefusalError
from generator.publish.preview import HOST, Edition, Preview, listen
from tests.cli.serving import fetch

FILES = {
    "index.html": b"<body>top</body>",
    "404.html": b"<body>lost</body>",
    "nb/blåbær/index.html": b"<body>berries</body>",
    "nb/manifest.webmanifest": b"{}",
    "assets/1/main.js": b"// </body>",
    "assets/1/main.css": b"",
    "assets/1/icon.svg": b"",
    "assets/1/icon.png": b"",
    "schedule.lock.json": b"{}",
    "sitemap.xml": b"",
}


@contextmanager
def origin_serving(base_url):
    preview = Preview()
    preview.update(Edition(FILES, base_url), [])
    with listen([0], preview) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield "http://{}:{}".format(*server.socket.getsockname())
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def origin():
    with origin_serving("https://example.org/my/game/") as address:
        yield address


def test_it_listens_on_loopback_only(origin):
    assert origin.startswith("http://127.0.0.1:")


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("?from=here", "text/html; charset=utf-8"),
        ("nb/bl%C3%A5b%C3%A6r/", "text/html; charset=utf-8"),
        ("nb/manifest.webmanifest", "application/manifest+json"),
        ("assets/1/main.js", "text/javascript; charset=utf-8"),
        ("assets/1/main.css", "text/css; charset=utf-8"),
        ("assets/1/icon.svg", "image/svg+xml"),
        ("assets/1/icon.png", "image/png"),
        ("schedule.lock.json", "application/json"),
        ("sitemap.xml", "application/xml"),
    ],
)
def test_files_have_their_types_and_only_pages_get_the_script(origin, name, kind):
    response = fetch(f"{origin}/my/game/{name}")
    assert (response.status, response.headers["Content-Type"]) == (200, kind)
    assert response.headers["Cache-Control"] == "no-cache"
    assert (b"preview.js" in response.body) == kind.startswith("text/html")


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/", "/my/game/"),
        ("/my/game?x=1", "/my/game/?x=1"),
        ("/my/game/nb/bl%C3%A5b%C3%A6r", "/my/game/nb/bl%C3%A5b%C3%A6r/"),
    ],
)
def test_the_way_to_the_site_and_a_missing_slash_redirect(origin, path, target):
    assert fetch(origin + path).headers["Location"] == target


@pytest.mark.parametrize(
    "path", ["/my/game/nothing/", "/index.html", "/my/game/../../run.py", "/.preview/../base.html"]
)
def test_all_else_gets_the_sites_own_404_page(origin, path):
    response = fetch(origin + path)
    assert response.status == 404
    assert response.body.startswith(b"<body>lost")


def test_a_site_at_the_top_is_served_there():
    with origin_serving("/") as origin:
        assert fetch(f"{origin}/").body.startswith(b"<body>top<script")
        assert fetch(f"{origin}/sitemap.xml", "HEAD").status == 200


def test_a_busy_port_gives_way_to_the_next_or_is_refused():
    with socket.create_server((HOST, 0)) as other:
        busy = other.getsockname()[1]
        with listen([busy, 0], Preview()) as server:
            assert server.port != busy
        with pytest.raises(RefusalError, match=f"port {busy}: it is in use.*--port"):
            listen([busy], Preview())
