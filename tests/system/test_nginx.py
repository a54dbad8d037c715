"""The ready nginx file and deploy script, against a real nginx, below a sub-path."""

import gzip
import tarfile

import pytest
from playwright.sync_api import expect

from generator.locations import BUNDLED
from tests.cli.serving import fetch
from tests.publish.sites import plant, tree
from tests.released.archives import ARCHIVES
from tests.system.hosting import nginx, wait_until

pytestmark = pytest.mark.system


@pytest.mark.parametrize(
    ("pattern", "kind", "caching"),
    [
        ("fr/help/index.html", "text/html", "no-cache"),
        ("sw.js", "javascript", "no-cache"),
        ("schedule.lock.json", "application/json", "no-cache"),
        ("nb/manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("assets/*/**/*.js", "javascript", "public, max-age=31536000, immutable"),
    ],
)
def test_files_have_the_right_headers(host, pattern, kind, caching):
    path = max(host.out.glob(pattern), key=lambda found: found.stat().st_size)
    name = path.relative_to(host.out).as_posix().removesuffix("index.html")
    response = fetch(host.url + name, headers={"Accept-Encoding": "gzip"})
    assert kind in response.headers["Content-Type"]
    assert response.headers.get_all("Cache-Control") == [caching]
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert gzip.decompress(response.body) == path.read_bytes()


@pytest.mark.parametrize("name", ["fr/nothing/", "assets/gone/main.js", ".ordspill-files"])
def test_what_is_not_there_gets_the_404_page_and_is_not_cached(host, name):
    response = fetch(host.url + name)
    assert (response.status, response.headers["Cache-Control"]) == (404, "no-cache")
    assert response.body == (host.out / "404.html").read_bytes()


@pytest.mark.parametrize("path", ["/ordspill", "/ordspill/fr/help"])
def test_a_missing_slash_is_added(host, path):
    assert fetch(host.origin + path).headers["Location"] == f"{path}/"


def test_a_stale_translation_does_not_block_a_deploy(host, site):
    with (site / "content/en/history.md").open("a") as page:
        page.write("\nA sentence that nobody has translated.\n")
    result = host.deploy(site)
    assert result.returncode == 0
    assert "warning" in result.stderr
    assert b"nobody has translated" in fetch(f"{host.url}en/history/").body


def test_a_changed_schedule_or_an_unreadable_lock_blocks_a_deploy(cli, host, tmp_path):
    before = tree(host.out)
    cli("init", tmp_path, "--id", "ordspill", "--seed", "another order")
    changed = host.deploy(tmp_path)
    assert changed.returncode == 1
    assert ": error: " in changed.stdout
    unreadable = host.deploy(tmp_path, f"{host.origin}/broken")
    assert unreadable.returncode == 1
    assert "HTTP status: 503" in unreadable.stderr
    assert tree(host.out) == before


def test_a_changed_id_blocks_a_deploy(cli, host, tmp_path):
    before = tree(host.out)
    cli("init", tmp_path, "--id", "renamed")
    result = host.deploy(tmp_path)
    assert result.returncode == 1
    assert 'Put back id = "ordspill".' in result.stdout
    assert tree(host.out) == before


def test_the_id_of_a_site_that_the_first_release_built_is_checked_too(cli, tmp_path):
    with nginx() as host, tarfile.open(ARCHIVES[1]) as archive:
        names = ("schedule.lock.json", "index.html")
        plant({name: archive.extractfile(f"built/{name}").read() for name in names}, host.out)
        cli("init", tmp_path, "--id", "renamed")
        result = host.deploy(tmp_path)
    assert result.returncode == 1
    assert 'Put back id = "ordspill".' in result.stdout


def test_a_game_is_played_in_chromium_and_then_with_the_server_stopped(browser, day):
    page = browser.new_page(timezone_id=day.zone, locale="nb-NO")
    trouble = []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("response", lambda response: response.status < 400 or trouble.append(response.url))
    with nginx() as host:
        assert host.deploy(BUNDLED, first=True).returncode == 0
        page.goto(host.url)
        page.wait_for_url(f"{host.url}nb/")
        page.keyboard.type("tares\n")
        expect(page.locator("[data-board] [data-tile][data-state]")).to_have_count(5)
        assert page.evaluate("navigator.serviceWorker.ready.then(({scope}) => scope)") == host.url
        wait_until(lambda: page.evaluate("caches.match(location.href).then(Boolean)"))
        page.evaluate("navigator.locks.request(`ordspill ${place.root} `, () => {})")
    assert trouble == []

    page.goto(f"{host.url}nb/help/")
    expect(page.locator("h1")).to_have_text("Slik spiller du")
    page.goto(host.url)
    expect(page.locator("[data-board] [data-tile][data-state]")).to_have_count(5)
    page.keyboard.type(f"{day.word}\n")
    page.locator("[data-action=coach]").click()
    expect(page.locator("[data-coach-summary]")).to_be_visible()
    page.close()
