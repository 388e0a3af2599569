"""What the names of files say: which is a back, whose it is, and how many copies are wanted."""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from printkit.editing.naming import stem_of, title_from
from printkit.files.folder import folded
from printkit.finished.model import Brought, Untold
from printkit.messages import Message, all_of, at_most

_FRONT = re.compile("(card|karten)?(fronts?|faces?|frontside|vorderseiten?|vorne?|recto)")
_BACK = re.compile("(card|karten)?(backs?|backside|r(ü|ue|u)ckseiten?|hinten|verso)")
_IDLE = {"card", "cards", "karte", "karten", "default", "side", "of", "the", "der"}
_IN_BRACKETS = re.compile(r"\[(?:(face|back),?)? *(\d{0,3})\]", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class NamedCard(NamedTuple):
    name: str
    front: Brought
    back: Brought | None
    copies: int


class _Read(NamedTuple):
    source: Brought
    name: str
    key: tuple[str, ...]
    """Its words without those that name a side."""
    is_back: bool
    copies: int


def _read(source: Brought) -> _Read:
    """A word names a side only at an end of the file's name, or as the name of its folder."""
    *folders, last = PurePosixPath(source.name).parts
    marked = _IN_BRACKETS.search(stem := stem_of(last))
    name = _IN_BRACKETS.sub("", stem)
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", folded(_HUMP.sub("_", name))) if word not in _IDLE]
    sides = [folded(marked[1])] if marked and marked[1] else []
    worded = [at for at, word in enumerate(words) if not word.isdigit()]
    steps = [folded(folder) for folder in folders]
    for at in () if sides else (*worded[-1:], *worded[:1]):
        # "Back Alley" is a card, and "back-red" a back unless it lies among the fronts.
        if _is_side(words[at]) and (at == worded[-1] or not (" " in name or any(map(_is_side, steps)))):
            sides.append(words.pop(at))
            name = re.sub(rf"(?i)[-_. ]*{sides[-1]}[-_. ]*", " ", name)
            break
    sides += reversed([step for step in steps if _is_side(step)])
    key = [*(step for step in steps if not _is_side(step)), *(word.lstrip("0") or "0" for word in words)]
    is_back = bool(sides and _BACK.fullmatch(sides[0]))
    copies = int(marked[2]) if marked and marked[2] else 1
    return _Read(source, title_from(name.strip()) or stem, tuple(key), is_back, copies)


def _is_side(word: str) -> bool:
    return bool(_FRONT.fullmatch(word) or _BACK.fullmatch(word))


def alone(source: Brought) -> NamedCard:
    read = _read(source)
    return NamedCard(read.name, source, None, read.copies)


def are_backs(sources: Sequence[Brought]) -> list[Brought]:
    return [source for source in sources if _read(source).is_back]


def by_names(sources: Sequence[Brought], looks_like: Callable[[Brought, list[Brought]], bool]) -> list[NamedCard]:
    """A back is that of the front with its name, or of those whose names begin so. Else it is that of all others."""
    files = list(map(_read, sources))
    fronts, backs = [each for each in files if not each.is_back], [each for each in files if each.is_back]
    if not fronts:
        return list(map(alone, sources))
    own = _backs_by_front(fronts, backs)
    taken, bare = {back for each in own.values() for back in each}, [front for front in fronts if not own[front]]
    spare = [back for back in backs if back not in taken]
    # "Strike Back" and "back_stab" are cards, and "blue_back" is none.
    named = [back for back in spare if not all(map(str.isdigit, back.key))]
    cards = [each for each in named if looks_like(each.source, [front.source for front in fronts])]
    spare, bare = [each for each in spare if each not in cards], bare + cards
    unclear = next((each for each in own.values() if each[1:]), spare if spare[1:] or not bare else [])
    if unclear:
        names = all_of(at_most(6, [back.source.name for back in unclear]))
        raise Untold("backs", Message("finished.whose-backs", count=len(unclear), names=names), "back-names")
    common = [back for back in backs if not back.key]
    found = []
    for front in (each for each in files if each in own or each in cards):
        back = next(iter(own.get(front) or spare or common), None)
        name = title_from(stem_of(front.source.name)) if front.is_back else front.name
        found.append(NamedCard(name, front.source, back and back.source, front.copies))
    return found


def _backs_by_front(fronts: Sequence[_Read], backs: Sequence[_Read]) -> dict[_Read, list[_Read]]:
    """Those with the longest name. A number alone is no beginning, or `00-back` would be only that of `00-joker`."""
    keys, by_key = {front.key for front in fronts}, dict[tuple[str, ...], list[_Read]]()
    for back in backs:
        by_key.setdefault(back.key, []).append(back)

    def of(key: tuple[str, ...]) -> list[_Read]:
        starts = (key[:length] for length in reversed(range(1, len(key))))
        shared = (start for start in starts if start not in keys and (backs[1:] or not "".join(start).isdigit()))
        return next((by_key[each] for each in (key, *shared, ()) if each in by_key), [])

    return {front: of(front.key) for front in fronts}
