"""`ordspill serve` follows the sources. What the browser shows is in browser/test_preview.py."""

import re
import shutil
import signal

from tests.cli.serving import fetch, serving
from tests.publish.sites import plant


def test_it_follows_every_source_folder_and_stops_cleanly(site, tmp_path):
    with serving(site, "--base-url", "https://example.org/sub") as server:
        assert server.url.endswith("/sub/")

        def wait_until_served(text, page):
            while text not in fetch(server.url + page).body:
                server.wait_for("Rebuilt")

        plant({"content/en/about.md": b"# About\n\nA new page.\n"}, site)
        wait_until_served(b"A new page.", "en/about/")

        for text in (b"A folder that was not there.", b"A folder that was replaced."):
            plant({"templates/footer.html": text}, tmp_path)
            shutil.rmtree(site / "templates", ignore_errors=True)
            (tmp_path / "templates").rename(site / "templates")
            wait_until_served(text, "en/about/")

        plant({"wordlists/en/meanings/en.tsv": b"word,meaning\ncrane,a tall bird\n"}, site)
        while True:
            server.wait_for("Rebuilt")
            page = fetch(f"{server.url}en/").body.decode()
            address = re.search(r"assets/\w+/lists/en/meanings\.json", page)[0]
            if b'"crane":"a tall bird"' in fetch(server.url + address).body:
                break

        plant({"wordlists/en/guesses.txt": b"crane\ntoolong\n"}, site)
        server.wait_for(r"wordlists/en/guesses\.txt:2: error")
        server.wait_for("as soon as the errors are mended")
        assert b"A new page." in fetch(f"{server.url}en/about/").body

        server.process.send_signal(signal.SIGINT)
        assert "Traceback" not in server.process.stdout.read()
        assert server.process.wait() == 0


def test_a_file_that_vanishes_in_mid_build_does_not_stop_the_server(cli, site, monkeypatch):
    monkeypatch.setattr("generator.cli.serve.changes", lambda _root: range(2))
    monkeypatch.setattr("generator.cli.serve.read_site", lambda *_, **__: (site / "gone").stat())
    result = cli("serve", "--site", site, "--port", 0)
    assert result.exit_code == 0
    assert result.stderr.count("gone:1: error: This cannot be read") == 2


def test_a_folder_with_no_site_is_an_error(cli, tmp_path):
    result = cli("serve", "--site", tmp_path, "--port", 0)
    assert result.exit_code == 1
    assert "content/site.toml:1: error" in result.stderr
