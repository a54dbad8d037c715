"""Making published data unreadable at a glance, for a list whose coming words are secret.

This is no encryption: a browser must undo it with no key, and `client/rules/scrambling.js` does.
Each character of the JSON is swapped for its mirror image in printable ASCII, so that small letters
become digits and signs. Unlike a real cipher, that leaves the data as easy to compress as before.
"""

import json
from collections.abc import Collection, Mapping
from typing import Any

_KEY = "scrambled_json"  # No word has an underscore, so a table of words cannot have this key.

_PRINTABLE = bytes(range(ord(" "), ord("~") + 1))
_MIRROR = bytes.maketrans(_PRINTABLE, _PRINTABLE[::-1])


def scrambled(record: Mapping[str, object], readable: Collection[str] = ()) -> dict[str, object]:
    """Return a JSON object with all but its `readable` members scrambled into one member."""
    hidden = {key: value for key, value in record.items() if key not in readable}
    text = json.dumps(hidden, ensure_ascii=True, separators=(",", ":"))
    return {key: record[key] for key in readable} | {_KEY: _mirrored(text)}


def unscrambled(record: Any) -> Any:
    """Undo `scrambled`, or raise ValueError. Return any other JSON value as it is."""
    if not isinstance(record, dict) or _KEY not in record:
        return record
    try:
        hidden = json.loads(_mirrored(str(record[_KEY])))
        return {key: value for key, value in record.items() if key != _KEY} | hidden
    except (ValueError, TypeError, RecursionError):
        raise ValueError(f'"{_KEY}" is damaged') from None


def _mirrored(text: str) -> str:
    return text.encode().translate(_MIRROR).decode()
