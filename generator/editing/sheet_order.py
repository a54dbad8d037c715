"""How the rows of a changed sheet are ordered, so that a correction moves no other word's day."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from itertools import takewhile

from generator.engine.calendar import Calendar

# How much of a word a correction leaves, at least: two letters of three.
_LEAST_LIKENESS = 0.66

# If more neighbouring rows than this have changed, they were rewritten and not corrected.
_MOST_CORRECTED_ROWS = 50


def with_deferred_rows(
    old: Calendar, new: Calendar, played: Collection[str], dated: Collection[str]
) -> Calendar:
    """Return the new calendar, whose order is its sheet's, with late rows moved back.

    A row is deferred if it appears among those already `played`, or corrects one. It then waits
    behind the words to come, through later updates too, until the owner moves it down among them.
    Rows that are `dated` on a day to come get that day, and so say nothing about the order.
    """
    if not (old.order and new.order and played):
        return replace(new, deferred=())
    corrected = _corrections(old, new.order)
    old_order = [corrected.get(word, word) for word in old.order]
    past = {corrected.get(word, word) for word in played}
    was_deferred = set(old.deferred)
    coming = set(old_order).difference(past, was_deferred, dated)

    # The top of the sheet, down to the last played row before the first row to come.
    top = [row for row in takewhile(lambda row: row not in coming, new.order) if row not in dated]
    still_deferred = was_deferred.intersection(top)
    while top and top[-1] not in past:
        top.pop()
    late = [row for row in top if row not in played and row not in still_deferred]
    if not set(new.order).difference(played, late, dated):  # There is nothing to wait behind.
        late = []

    deferred = still_deferred.union(late)
    rows = [row for row in new.order if row not in deferred]
    order = (*_put_back(still_deferred, rows, [*old_order, *old.deferred]), *late)
    return replace(new, order=order, deferred=tuple(word for word in order if word in deferred))


def _put_back(deferred: Collection[str], rows: Sequence[str], old: Sequence[str]) -> list[str]:
    """Return the rows with each deferred word behind all that came before it in the old order."""
    positions = {row: position for position, row in enumerate(rows)}
    furthest = -1
    for word in old:
        if word in deferred:
            positions.setdefault(word, furthest)
        else:
            furthest = max(furthest, positions.get(word, -1))
    return sorted(positions, key=positions.__getitem__)  # Of two that tie, the row is first.


def similar_words(left: Sequence[str], joined: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each word that has left with the new one that looks like its correction, if any."""
    if max(len(left), len(joined)) > _MOST_CORRECTED_ROWS:
        return
    unpaired = list(joined)
    for word in left:
        for correction in get_close_matches(word, unpaired, 1, _LEAST_LIKENESS):
            unpaired.remove(correction)
            yield word, correction


def _corrections(old: Calendar, rows: Sequence[str]) -> Mapping[str, str]:
    """Return the words of the old order whose rows now have another word, and that word."""
    deferred, old_words, new_words = set(old.deferred), set(old.order), set(rows)
    before = [word for word in old.order if word not in deferred]
    after = [word for word in rows if word not in deferred]
    corrected = {}
    for _, start, stop, new_start, new_stop in SequenceMatcher(None, before, after).get_opcodes():
        left = [word for word in before[start:stop] if word not in new_words]
        joined = [word for word in after[new_start:new_stop] if word not in old_words]
        if len(left) == len(joined) == 1:
            corrected[left[0]] = joined[0]
        else:
            corrected.update(similar_words(left, joined))
    return corrected
