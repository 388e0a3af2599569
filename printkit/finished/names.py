"""What the names of files say: which is a back, whose it is, and how many copies are wanted."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from printkit.editing.naming import stem_of, title_from
from printkit.files.folder import folded
from printkit.finished.model import Brought, Untold
from printkit.messages import Message, all_of, at_most

_FRONT = re.compile("(card|karten)?(fronts?|faces?|frontside|vorderseiten?|vorne?|recto)")
_BACK = re.compile("(card|karten)?(backs?|backside|r(ü|ue|u)ckseiten?|hinten|verso)")
_IDLE = {"card", "cards", "karte", "karten", "default", "side"}
_IN_BRACKETS = re.compile(r"\[(?:(face|back),?)? *(\d*)\]", re.IGNORECASE)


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
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", folded(name)) if word not in _IDLE]
    sides = [folded(marked[1])] if marked and marked[1] else []
    worded = [at for at, word in enumerate(words) if not word.isdigit()]
    for at in () if sides else (*worded[-1:], *worded[:1]):
        # "Back Alley" is a card, and "back-red" a back.
        if _is_side(words[at]) and (at == worded[-1] or " " not in name):
            sides.append(words.pop(at))
            name = re.sub(rf"(?i)[-_. ]*{sides[-1]}[-_. ]*", " ", name)
            break
    steps = [folded(folder) for folder in folders]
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


def by_names(sources: Sequence[Brought]) -> list[NamedCard]:
    """A back is that of the fronts whose names begin as its own does. One that names none is that of all others."""
    files = list(map(_read, sources))
    fronts, backs = [each for each in files if not each.is_back], [each for each in files if each.is_back]
    # "Strike Back" is a card, unless there is a "Strike", or no other back.
    titles = [back for back in backs if " " in back.source.path.stem.strip() and back.key and not _owned(back, fronts)]
    if len(titles) < len(backs):
        files = [
            each._replace(is_back=False, name=stem_of(each.source.name)) if each in titles else each for each in files
        ]
        fronts, backs = [each for each in files if not each.is_back], [each for each in files if each.is_back]
    if not fronts:
        return list(map(alone, sources))
    own = {front: _backs_of(front, backs) for front in fronts}
    taken = {back for each in own.values() for back in each}
    spare = [back for back in backs if back not in taken]
    bare = [front for front in fronts if not own[front]]
    unclear = next((each for each in own.values() if each[1:]), spare if spare[1:] or not bare else [])
    if unclear:
        names = all_of(at_most(6, [back.source.name for back in unclear]))
        raise Untold("backs", Message("finished.whose-backs", count=len(unclear), names=names), "back-names")
    backs_of = {front: next(iter(each or spare), None) for front, each in own.items()}
    return [NamedCard(front.name, front.source, back and back.source, front.copies) for front, back in backs_of.items()]


def _owned(back: _Read, fronts: Sequence[_Read]) -> bool:
    return any(_backs_of(front, [back]) for front in fronts)


def _backs_of(front: _Read, backs: Sequence[_Read]) -> list[_Read]:
    """A number alone is no beginning, or `00-back` would be only that of `00-joker`."""
    fits = [back for back in backs if front.key[: len(back.key)] == back.key]
    fits = [back for back in fits if back.key == front.key or not "".join(back.key).isdigit() or backs[1:]]
    longest = max((len(back.key) for back in fits), default=0)
    return [back for back in fits if len(back.key) == longest]
