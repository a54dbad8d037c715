"""The sources of the bundled lists: exact Debian and PyPI packages, read without installing."""

import gzip
import hashlib
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from typing import Literal

import msgpack

from generator.problems import RefusalError


@dataclass(frozen=True)
class Package:
    """One exact file of a registry: a Debian package, or a wheel from PyPI."""

    registry: Literal["debian", "pypi"]
    name: str
    version: str
    sha256: str

    @property
    def pattern(self) -> str:
        """What the downloaded file is called, whichever version it is."""
        if self.registry == "debian":
            return f"{self.name}_*.deb"
        return f"{self.name.replace('-', '_')}-*.whl"

    @property
    def command(self) -> list[str]:
        """The command that downloads it into the current folder."""
        if self.registry == "debian":
            return ["apt-get", "download", f"{self.name}={self.version}"]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        return [*pip, f"{self.name}=={self.version}"]


@dataclass(frozen=True)
class Cache:
    """A folder of downloaded packages. Only a file with the pinned checksum is ever read."""

    folder: Path

    def read(self, package: Package, pattern: str) -> bytes:
        """Return the package's one file whose path matches."""
        [data] = self.read_all(package, pattern).values()
        return data

    def read_all(self, package: Package, pattern: str) -> dict[str, bytes]:
        """Return the package's files whose paths match, by path."""
        archive = _find(package, self.folder) or self._download(package)
        unpack = _unpack_deb if package.registry == "debian" else _unpack_wheel
        return unpack(archive, pattern)

    def _download(self, package: Package) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            cause = _run(package.command, Path(scratch))
            if archive := _find(package, Path(scratch)):
                return archive.replace(self.folder / archive.name)
        raise RefusalError(
            f"Cannot fetch {package.name} {package.version}: "
            f"{cause or 'the download does not have the pinned checksum'}. Get the file "
            f"{package.pattern} with SHA-256 {package.sha256} another way, and put it in "
            f"{self.folder}."
        )


def excerpt(metadata: bytes, first: str, before: str) -> str:
    """Return the part of a package's description that runs from one phrase up to another."""
    text = metadata.decode().replace("\r\n", "\n")
    start = text.index(first)
    return text[start : text.index(before, start)].strip() + "\n"


def _run(command: list[str], folder: Path) -> str | None:
    """Run a command in a folder, and return why it failed, if it did."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    except OSError:
        return f"{command[0]} is not installed"
    if done.returncode == 0:
        return None
    last_line = done.stderr.strip().rpartition("\n")[2].rstrip(".")
    return last_line or f"{command[0]} failed"


def _find(package: Package, folder: Path) -> Path | None:
    for path in sorted(folder.glob(package.pattern)):
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() == package.sha256:
                return path
    return None


def _unpack_wheel(path: Path, pattern: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if fnmatchcase(name, pattern)}


def _unpack_deb(path: Path, pattern: str) -> dict[str, bytes]:
    """A Debian package is an `ar` archive, whose last member is a tar archive of its files."""
    with path.open("rb") as file:
        file.readline()
        while not (header := file.read(60)).startswith(b"data.tar"):
            size = int(header[48:58])
            file.read(size + size % 2)
        data = file.read(int(header[48:58]))
    with tarfile.open(fileobj=BytesIO(data)) as tar:
        return {
            member.name: content.read()
            for member in tar
            if fnmatchcase(member.name, pattern) and (content := tar.extractfile(member))
        }


WORDFREQ = Package(
    "pypi", "wordfreq", "3.1.1", "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473"
)


def read_frequencies(cache: Cache, language: str) -> dict[str, int]:
    """Return each word's Zipf value in hundredths, commonest first.

    300 is once in a million words, and each 100 more is ten times as often. Words are case-folded.
    """
    sizes = cache.read_all(WORDFREQ, f"*/data/*_{language}.msgpack.gz")
    packed = max(sizes.values(), key=len)  # Most languages have a small list and a large one.
    _header, *bands = msgpack.unpackb(gzip.decompress(packed))
    return {word: 900 - rarity for rarity, band in enumerate(bands) for word in band}


def frequency_notice(cache: Cache) -> str:
    """Return wordfreq's terms, which credit its own sources."""
    terms = excerpt(cache.read(WORDFREQ, "*/METADATA"), "`wordfreq` is freely", "## Citing")
    return f"{terms}\n{cache.read(WORDFREQ, '*/LICENSE.txt').decode()}"
