"""Where to divide one side of a piece that is larger than a sheet."""

from collections.abc import Sequence

Zone = tuple[float, float]
_SLACK = 1e-6


def seams(length: float, longest: float, zones: Sequence[Zone]) -> list[float] | None:
    """The ends of the fewest stretches, from 0 to `length`, and as even as the zones allow.

    No stretch is longer than `longest`, and none ends inside a zone. None if the zones leave no way to do that.
    """
    barred = _merged(zones)
    # Working back from the far end in the longest steps gives the number of seams, and the least that each can be.
    earliest = [length]
    while earliest[-1] > longest + _SLACK:
        seam = _edges(earliest[-1] - longest, barred)[1]
        if seam >= earliest[-1] - _SLACK:
            return None
        earliest.append(seam)
    chosen = [0.0]
    for remaining in range(len(earliest), 1, -1):
        least, most = earliest[remaining - 1], _edges(chosen[-1] + longest, barred)[0]
        even = chosen[-1] + (length - chosen[-1]) / remaining
        chosen.append(_nearest(even, _edges(min(max(even, least), most), barred)))
    return [*chosen, length]


def _nearest(target: float, places: Zone) -> float:
    return min(places, key=lambda place: abs(place - target))


def _edges(place: float, barred: Sequence[Zone]) -> Zone:
    """The nearest places before and after it where a seam may lie."""
    return next((zone for zone in barred if zone[0] + _SLACK < place < zone[1] - _SLACK), (place, place))


def _merged(zones: Sequence[Zone]) -> list[Zone]:
    merged: list[Zone] = []
    for start, end in sorted(zones):
        if merged and start < merged[-1][1] - _SLACK:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
