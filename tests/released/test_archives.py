"""What the releases made is evidence, so a failing test is never mended by changing it."""

from hashlib import sha256

from tests.released.archives import ARCHIVES, PROJECT


def test_they_have_not_been_edited():
    paths = (*ARCHIVES.values(), PROJECT / "tests/client/format-1.json")
    assert [sha256(path.read_bytes()).hexdigest() for path in paths] == [
        "a21f45cf7875326587524b9add1bc8401eb6ec84c180f8a0bef1fc8878296bf0",
        "e0dbca22c98cf1a039291246d9f1b993c8e7bfe9eeb270b4b4a61b410720a069",
        "0522f37a77445265bd3f5a9d1df061b45dba5bbbffa5275bcd35d25a92c56402",
        "c64a986582fe0f3934282896109c09655fe208399e40c78090db72b6e64712ce",
    ]
