"""Parts the table's rows into sets, and gives each the face that `design.toml` asks for."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.files.folder import folded
from printkit.files.keys import Keys
from printkit.files.text import plain, quoted
from printkit.findings import error, nearest, warning
from printkit.games.ziffer.model import PictureRow, PictureSet
from printkit.games.ziffer.series import with_ids
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.picture import PictureFile
from printkit.reading.source import Source
from printkit.rules.ziffer import SET_SIZE


def read_sets(whole: PictureSet, keys: Keys, source: Source) -> tuple[PictureSet, ...]:
    """`whole` has all rows, and the face from the top of the file, which a set keeps unless `[sets.X]` differs."""
    groups: dict[str, list[PictureRow]] = {}
    for row in whole.rows:
        groups.setdefault(folded(row.set), []).append(row)
    tables = _tables(keys, {key: rows[0].set for key, rows in groups.items() if key}, source)
    sets = []
    for key, rows in groups.items():
        waits = source.format >= 2 and (len(rows) < SET_SIZE or any(row.waits for row in rows))
        pictures = replace(whole, rows=tuple(rows), name=rows[0].set, waits=waits)
        if key:
            title = Phrase(pictures.name, place=rows[0].place._replace(key="set"))
            pictures = replace(pictures, credits=replace(whole.credits, title=title))
        sets.append(_with_own_keys(pictures, tables[key], source, whole.rows) if key in tables else pictures)
    return with_ids(sets or [replace(whole, waits=source.format >= 2)])


def with_face(pictures: PictureSet, keys: Keys, source: Source, others: Sequence[PictureRow] = ()) -> PictureSet:
    """The set with what these keys say of its look. A picture that is on a card is framed and lit as it is there."""
    rows = (*pictures.rows, *others)
    return replace(
        pictures,
        colour=keys.colour("colour") or pictures.colour,
        emblem=_picture(keys, "emblem", rows, source) or pictures.emblem,
        back=_picture(keys, "back", rows, source) or pictures.back,
        cover=_picture(keys, "cover", rows, source) or pictures.cover,
        blurb=keys.phrase("blurb") or pictures.blurb,
        edition="author" if keys.choice("edition", ("author",)) else pictures.edition,
    )


def _with_own_keys(pictures: PictureSet, keys: Keys, source: Source, others: Sequence[PictureRow]) -> PictureSet:
    usual = pictures.credits
    credits = replace(
        usual,
        title=keys.phrase("title") or usual.title,
        artist=keys.phrase("artist") or usual.artist,
        credit=keys.phrase("credit") or usual.credit,
    )
    return with_face(replace(pictures, credits=credits), keys, source, others)


def _tables(top: Keys, names: dict[str, str], source: Source) -> dict[str, Keys]:
    """The table of each set that has one. `names` holds the names in the `set` column, by their folded form."""
    if (keys := top.table("sets")) is None:
        return {}
    typed = {name: folded(plain(name)) for name in keys}
    spare = [name for key, name in names.items() if key not in typed.values()]
    tables: dict[str, Keys] = {}
    for name, key in typed.items():
        if key in names and key not in tables:
            if table := keys.table(name):
                tables[key] = table
            continue
        keys.raw(name)
        message = Message("ziffer_design.unknown-set", key=keys.name(name), name=quoted(name))
        if key in tables:
            message = Message("ziffer_design.set-twice", name=quoted(names[key]))
            keys.fault(name, message, Message("keys.hint.keep-one"))
        elif guess := nearest(name, spare):
            hint = Message("common.did-you-mean", guess=guess)
            source.findings.append(error("unknown-set", message, hint, keys.place(name)))
        else:  # no typing error, but a set that is planned or has been emptied
            hint = Message("ziffer_design.unknown-set-hint")
            source.findings.append(warning("unknown-set", message, hint, keys.place(name)))
    return tables


def _picture(keys: Keys, key: str, rows: Sequence[PictureRow], source: Source) -> PictureFile | None:
    """By its file's name or, since one scan may hold several paintings, by a card's title."""
    if (typed := keys.text(key)) is None:
        return None
    if source.files.lacks(typed):
        for row in rows:
            if folded(typed) in map(folded, (row.file, *(row.title.texts if row.title else ()))):
                return row.picture
    picture = source.picture(typed, keys.place(key))
    return picture and next((row.picture for row in rows if row.picture and row.picture.path == picture.path), picture)
