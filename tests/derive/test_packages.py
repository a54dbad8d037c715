import hashlib
import sys
import tarfile
import zipfile
from io import BytesIO

import pytest

from generator.derive.packages import Cache, Package
from generator.problems import RefusalError

WHEEL = "some_words-1.0-py3-none-any.whl"


def pin(registry, path):
    return Package(registry, "some-words", "1.0", hashlib.sha256(path.read_bytes()).hexdigest())


@pytest.fixture
def wheel(tmp_path):
    with zipfile.ZipFile(tmp_path / WHEEL, "w") as archive:
        archive.writestr("words/list.txt", "slate")
    return tmp_path / WHEEL


@pytest.fixture
def client(monkeypatch):
    """Put a line of Python in the place of the registry's client."""
    return lambda code: monkeypatch.setattr(Package, "command", [sys.executable, "-c", code])


def test_a_debian_package_is_read_without_dpkg(tmp_path):
    data = BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as tar:
        member = tarfile.TarInfo("./usr/share/list.txt")
        member.size = 5
        tar.addfile(member, BytesIO(b"slate"))
    deb = b"!<arch>\n"
    for name, body in {"control.tar.xz": b"odd", "data.tar.xz": data.getvalue()}.items():
        deb += f"{name:48}{len(body):<10}`\n".encode() + body + b"\n" * (len(body) % 2)
    path = tmp_path / "some-words_1%3a1.0_all.deb"
    path.write_bytes(deb)
    assert Cache(tmp_path).read(pin("debian", path), "*/list.txt") == b"slate"


def test_a_damaged_copy_is_fetched_again_and_a_sound_one_is_not(tmp_path, wheel, client):
    cache = Cache(tmp_path / "cache")
    cache.folder.mkdir()
    (cache.folder / WHEEL).write_bytes(b"cut short")
    client(f"import shutil; shutil.copy({str(wheel)!r}, '.')")
    assert cache.read(pin("pypi", wheel), "*/list.txt") == b"slate"
    client("raise SystemExit('offline')")
    assert cache.read(pin("pypi", wheel), "*/list.txt") == b"slate"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("raise SystemExit('No such version.')", "No such version"),
        (f"open({WHEEL!r}, 'w').close()", "pinned checksum"),
    ],
)
def test_a_failed_or_altered_download_is_refused_and_not_kept(tmp_path, wheel, client, code, cause):
    cache = Cache(tmp_path / "cache")
    client(code)
    with pytest.raises(RefusalError, match=f"some-words 1.0: .*{cause}"):
        cache.read(pin("pypi", wheel), "*")
    assert not list(cache.folder.iterdir())


def test_a_missing_client_is_named(tmp_path, wheel, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RefusalError, match="apt-get is not installed"):
        Cache(tmp_path).read(pin("debian", wheel), "*")
