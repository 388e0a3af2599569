"""Parts the table's rows into sets, and gives each the face and the rules that `design.toml` asks for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.files.folder import folded
from printkit.files.keys import Keys
from printkit.files.text import plain, quoted
from printkit.findings import error, suggestion, warning
from printkit.games.ziffer.form import EXPANSION_FORM, VALUE_TABLES
from printkit.games.ziffer.model import WHOLE_GAME, PictureRow, PictureSet
from printkit.games.ziffer.rule_keys import with_rules
from printkit.games.ziffer.series import with_ids
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.table import Row
from printkit.reading.key_pictures import key_picture
from printkit.reading.source import Source
from printkit.reading.texts import key_text
from printkit.rules.ziffer import SET_SIZE
from printkit.tables.picture_columns import by_set


def read_sets(usual: PictureSet, rows: Sequence[Row], source: Source) -> tuple[PictureSet, ...]:
    """`usual` has the face and the rules from the top of the file, which a set keeps unless `[sets.X]` differs."""
    groups = by_set(rows) or {"": []}
    tables = _tables(source.keys, {folded(name): name for name in groups}, source)
    sets: list[PictureSet] = []
    for name, own in groups.items():
        waits = len(own) < SET_SIZE or any(row.waits for row in own)
        pictures = replace(usual, rows=tuple(map(_picture_row, own)), name=name, waits=waits)
        title = Phrase(name, place=own[0].place._replace(key="set")) if name else usual.title
        keys = tables.get(folded(name)) or Keys({}, [])
        without_text = usual.credits._replace(rules=None, rules_pictures=())
        credits = (keys.own("leaflet", partial(key_text, source=source), usual.credits) or without_text)._replace(
            title=keys.phrase("title") or title,
            artist=keys.own("artist", Keys.phrase, usual.credits.artist),
            credit=keys.own("credit", Keys.phrase, usual.credits.credit),
        )
        is_whole = source.kind == WHOLE_GAME
        is_told = any(each.credits.rules is usual.credits.rules and not each.waits for each in sets)
        pictures = replace(pictures, credits=credits, text_is_told=is_whole and is_told and "leaflet" not in keys)
        pictures = with_rules(pictures, keys, is_whole)
        sets.append(with_face(pictures, keys, source, [*own, *rows]))
    return with_ids(sets)


def with_face(usual: PictureSet, keys: Keys, source: Source, rows: Sequence[Row]) -> PictureSet:
    """The set with what these keys say of its look."""
    picture = partial(key_picture, rows=rows, naming=EXPANSION_FORM.naming, source=source)
    edition = keys.own("edition", partial(Keys.choice, options=("author",)), str(usual.edition or ""))
    return replace(
        usual,
        colour=keys.own("colour", Keys.colour, usual.colour),
        emblem=keys.own("emblem", picture, usual.emblem),
        back=keys.own("back", picture, usual.back),
        cover=keys.own("cover", picture, usual.cover),
        blurb=keys.own("blurb", Keys.phrase, usual.blurb),
        layout=keys.own("layout", _layout, usual.layout),
        edition="author" if edition else None,
        value_tables=keys.own("value_tables", lambda keys, _: VALUE_TABLES.value_in(keys), usual.value_tables),
    )


def _layout(keys: Keys, key: str) -> Phrase | None:
    return Phrase(name, place=keys.place(key)) if (name := keys.text(key)) else None


def _picture_row(row: Row) -> PictureRow:
    values = {name: value for name, value in row.values.items() if name not in ("picture", "set")}
    return PictureRow(row.place, row.values["picture"] or "", row.picture, waits=row.waits, **values)


def _tables(top: Keys, names: dict[str, str], source: Source) -> dict[str, Keys]:
    """The table of each set that has one. `names` holds the names in the `set` column, by their folded form."""
    if (keys := top.table("sets")) is None:
        return {}
    typed = {name: folded(plain(name)) for name in keys}
    spare = [name for key, name in names.items() if key and key not in typed.values()]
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
        elif guess := suggestion(name, spare):
            source.findings.append(error("unknown-set", message, guess, keys.place(name)))
        else:  # no typing error, but a set that is planned or has been emptied
            hint = Message("ziffer_design.unknown-set-hint")
            source.findings.append(warning("unknown-set", message, hint, keys.place(name)))
    return tables
