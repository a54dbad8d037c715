"""The output folder is replaced as a whole or not at all, and keeps what is not the build's."""

import errno
import os
import stat
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from generator.files import folder_lock
from generator.problems import RefusalError
from generator.publish import output
from generator.publish.output import MANIFEST, write_site
from tests.publish.sites import NEW, OLD, THEIRS, cannot_exchange, plant, tree


@pytest.fixture(params=["exchange", "no exchange", "mount point"])
def out(request, tmp_path, monkeypatch):
    """An output folder, not yet made, on each kind of system."""
    folder = tmp_path / "www" / "site"
    if request.param == "no exchange":
        monkeypatch.setattr(output, "exchange", cannot_exchange)
    elif request.param == "mount point":
        folder.mkdir(parents=True)
        monkeypatch.setattr(os.path, "ismount", lambda path: path == folder)
    return folder


def test_a_build_leaves_the_new_site_and_nothing_else(out):
    write_site(OLD, out)
    write_site(NEW, out)
    assert tree(out) == NEW
    assert not (out / "gone").exists()
    assert [path.name for path in out.glob(".*")] == [MANIFEST]
    assert list(out.parent.iterdir()) == [out]


def test_files_that_no_build_wrote_are_kept_and_named(out):
    write_site(OLD, out)
    plant(THEIRS, out)
    (out / ".git" / "refs").mkdir(mode=0o700)
    (out / "link").symlink_to("nowhere")
    write_site(NEW, out)
    kept = write_site(NEW, out)
    assert tree(out) == NEW | THEIRS
    assert kept == [".git", ".well-known", "CNAME", "en/photo.jpg", "gone", "link"]
    assert stat.S_IMODE((out / ".git" / "refs").stat().st_mode) == 0o700
    assert (out / "link").readlink() == Path("nowhere")


def test_a_fresh_clone_can_take_the_first_build(out):
    clone = {".git/HEAD": b"ref", "CNAME": b"example.org", ".well-known/proof": b"mine"}
    plant(clone, out)
    write_site(NEW, out)
    assert tree(out) == NEW | clone


@pytest.mark.parametrize("name", ["added/index.html", "added", "assets/new/main.js/inside"])
def test_a_file_in_the_way_of_the_site_is_not_overwritten(out, name):
    write_site(OLD, out)
    plant({name: b"mine"}, out)
    with pytest.raises(RefusalError, match="is not from a build, and the site needs that name"):
        write_site(NEW, out)
    assert tree(out) == OLD | {name: b"mine"}


def test_a_damaged_manifest_removes_nothing_outside_the_folder(out, tmp_path):
    write_site(OLD, out)
    plant({"mine.txt": b"mine"}, tmp_path)
    (out / "link").symlink_to(tmp_path)
    with (out / MANIFEST).open("a") as manifest:
        manifest.write(f"../../mine.txt\r\n{tmp_path}/mine.txt\nlink/mine.txt\n..\n.\nen\n")
    write_site(NEW, out)
    assert (tmp_path / "mine.txt").read_bytes() == b"mine"
    assert tree(out) == NEW


def test_a_symbolic_link_stays_one(out, tmp_path):
    link = tmp_path / "link"
    link.symlink_to(out)
    write_site(OLD, link)
    write_site(NEW, link)
    assert link.readlink() == out
    assert tree(out) == NEW


@pytest.mark.parametrize(("umask", "folder", "file"), [(0o22, 0o755, 0o644), (0o7, 0o770, 0o660)])
def test_modes_follow_the_umask(out, umask, folder, file):
    if out.exists():
        out.chmod(folder)
    before = os.umask(umask)
    try:
        write_site(OLD, out)
        write_site(NEW, out)
    finally:
        os.umask(before)
    modes = {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in [out, *out.rglob("*")]}
    assert modes == {(True, folder), (False, file)}


@pytest.mark.parametrize("room", range(len(NEW) + 1))
def test_a_full_disk_leaves_the_old_site(out, monkeypatch, room):
    write_site(OLD, out)
    write_bytes, writes = Path.write_bytes, iter(range(room))

    def write_until_full(path, data):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(
        RefusalError, match=r"No space left on device\. What was there is unchanged"
    ):
        write_site(NEW, out)
    assert tree(out) == OLD
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("can_lock_folders", [True, False])
def test_the_second_of_two_builds_waits(out, monkeypatch, tmp_path, can_lock_folders):
    if not can_lock_folders:
        monkeypatch.setattr(folder_lock, "sys", SimpleNamespace(platform="win32"))
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    waiting = threading.Event()
    second = threading.Thread(target=write_site, args=(NEW, out, waiting.set))
    write_bytes = Path.write_bytes

    def start_the_second_meanwhile(path, data):
        if second.ident is None:
            second.start()
            assert waiting.wait(30)
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", start_the_second_meanwhile)
    write_site(OLD, out)
    second.join()
    assert tree(out) == NEW


def test_a_file_that_arrives_during_a_build_is_kept(tmp_path, monkeypatch):
    out, exchange = tmp_path / "site", output.exchange
    write_site(OLD, out)
    (out / ".well-known").mkdir()
    monkeypatch.setattr(
        output, "exchange", lambda new, old: (plant(THEIRS, old), exchange(new, old))
    )
    write_site(NEW, out)
    assert tree(out) == NEW | THEIRS


def test_a_shell_that_is_in_the_folder_sees_the_new_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_site(OLD, Path())
    write_site(NEW, Path())
    assert tree(Path()) == NEW


def test_a_clone_is_rebuilt_where_read_only_files_cannot_be_deleted(tmp_path, monkeypatch):
    """That is so on Windows, where an earlier build may also have left links to such files."""
    out, unlink = tmp_path / "site", os.unlink

    def unlink_if_writable(path, *, dir_fd=None):
        if not os.stat(path, dir_fd=dir_fd).st_mode & stat.S_IWUSR:
            raise PermissionError(errno.EACCES, "Access is denied", path)
        unlink(path, dir_fd=dir_fd)

    for folder in (out, tmp_path / f".site{output.STAGING}"):
        plant({".git/objects/ab": b"commit"}, folder)
        (folder / ".git/objects/ab").chmod(0o444)
    monkeypatch.setattr(output, "exchange", cannot_exchange)
    monkeypatch.setattr(os, "unlink", unlink_if_writable)
    for files in (OLD, NEW, OLD):
        write_site(files, out)
        assert tree(out) == files | {".git/objects/ab": b"commit"}
    assert list(tmp_path.iterdir()) == [out]
    assert stat.S_IMODE((out / ".git/objects/ab").stat().st_mode) == 0o444
