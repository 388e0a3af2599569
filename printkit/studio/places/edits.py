"""Each edit that the page can ask for, as one step of `printkit.editing` that can be undone."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit import editing
from printkit.editing import Incoming
from printkit.files.folder import folded
from printkit.findings import BuildError
from printkit.games.ziffer.edits import DesignEdit, edit_design, upgrade_columns
from printkit.games.ziffer.edits.design import FIELDS
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.starter.naming import distinct
from printkit.model.picture import MOST_OUTSIDE, Corners, turned
from printkit.pictures.handle import picture_file
from printkit.rules.ziffer import SET_SIZE, VALUES, EffectKind, Option, Price
from printkit.rules.ziffer.effects import EFFECT_AMOUNTS
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.places.cards import card_id, corners_of, row_named, text_of
from printkit.studio.places.face import PICTURE_KEYS, RULE_NUMBERS, TEXT_KEYS, set_numbered, standard_value, ziffer_of
from printkit.studio.places.signs import effect_of
from printkit.studio.places.view import view


@dataclass(frozen=True)
class _Asked:
    """One request, and the design as it is before the edit."""

    opened: OpenDesign
    given: Given
    brought: Incoming | None

    @property
    def card(self) -> str:
        return self.given.text("card")

    @property
    def row(self) -> PictureRow:
        return row_named(self.opened.reading(), self.card)

    @property
    def content(self) -> Ziffer:
        return ziffer_of(self.opened.sound_design().content)

    @property
    def set(self) -> PictureSet:
        return set_numbered(self.content, self.given)

    @property
    def language(self) -> str:
        """That of the cards."""
        return self.opened.context(self.opened.sound_design()).language

    @property
    def picture(self) -> Incoming:
        if self.brought is None:
            raise bad_request("picture")
        return self.brought

    @property
    def corners(self) -> Corners:
        x1, y1, x2, y2, x3, y3, x4, y4 = numbers = self.given.numbers("corners", 8)
        if not all(-MOST_OUTSIDE <= number <= 100 + MOST_OUTSIDE for number in numbers):
            raise bad_request("corners")
        return (x1, y1), (x2, y2), (x3, y3), (x4, y4)

    def effect(self, language: str) -> str | None:
        if not self.given.optional_text("kind"):
            return None
        kind, amount = self.given.choice("kind", EffectKind), self.given.choice("amount", EFFECT_AMOUNTS)
        return effect_of(kind, amount).written(language)


def edit(opened: OpenDesign, action: str, given: Given, brought: Incoming | None = None) -> Json:
    """The answer has the design's new view, also if the edit was refused."""
    asked, words = _Asked(opened, given, brought), opened.words
    try:
        if action in ("undo", "redo"):
            (editing.undo if action == "undo" else editing.redo)(opened.folder)
            answer = None
        elif action in _ACTIONS:
            with edit_design(opened.folder, _label(action, given, opened), given.text("seen")) as design:
                answer = _ACTIONS[action](design, asked)
        else:
            raise bad_request("edit")
    except BuildError as refusal:
        answer = {"refused": notes(refusal.findings, words)}
        if any(finding.code == "needs-upgrade" for finding in refusal.findings):
            answer["columns"] = upgrade_columns(opened.folder)
    return (answer or {}) | {"view": view(opened)}


def _label(action: str, given: Given, opened: OpenDesign) -> str:
    """What "Undo" says that it takes back."""
    steps = opened.words.entry("studio_hints.steps")
    detail = given.optional_text("field") or given.optional_text("key")
    return str(steps.get(detail) or steps[action])


def _field(design: DesignEdit, asked: _Asked) -> None:
    value = asked.given.optional_text("value")
    design.set_field(asked.card, asked.given.choice("field", FIELDS), value, asked.language)


def _numeral(design: DesignEdit, asked: _Asked) -> Json | None:
    """If one other card of its set has that numeral, the two swap numerals, prices and places.

    The set then stays in order, and as well balanced as it was.
    """
    row, numeral = asked.row, asked.given.choice("value", range(1, SET_SIZE + 1))
    rows = next(pictures.rows for pictures in asked.content.all_sets if row in pictures.rows)
    others = [other for other in rows if other is not row]
    twins = [other for other in others if other.numeral == numeral]
    design.set_field(asked.card, "numeral", numeral)
    if len(twins) != 1 or row.numeral is None or any(other.numeral == row.numeral for other in others):
        return None
    twin, reading = twins[0], asked.opened.reading()
    design.set_field(twin_id := card_id(reading, twin), "numeral", row.numeral)
    if row.price and twin.price:
        design.set_price(asked.card, twin.price)
        design.set_price(twin_id, row.price)
    order = [*reading.ids.values(), None]
    first, second = sorted((asked.card, twin_id), key=order.index)
    design.move_before(second, first)
    design.move_before(first, order[order.index(second) + 1])
    title = text_of(twin.title, asked.language)
    return {"said": asked.opened.words("studio_hints.swapped", title=title, numeral=numeral)}


def _price_step(design: DesignEdit, asked: _Asked) -> None:
    counts = list(asked.row.price.counts) if asked.row.price else [0] * len(VALUES)
    at = VALUES.index(asked.given.choice("value", VALUES))
    counts[at] = min(99, max(0, counts[at] + asked.given.choice("by", (-1, 1))))
    design.set_price(asked.card, Price(*counts))


def _prices(design: DesignEdit, asked: _Asked) -> None:
    for card, price in asked.given.texts("prices").items():
        try:
            design.set_price(card, Price.parse(price))
        except ValueError:
            raise bad_request("prices") from None


def _corners(design: DesignEdit, asked: _Asked) -> Json:
    return {"card": design.set_corners(asked.card, _sound(asked))}


def _add_sheet(design: DesignEdit, asked: _Asked) -> Json:
    return {"added_card": design.add_sheet(asked.card, _sound(asked), asked.language)}


def _sound(asked: _Asked) -> Corners:
    """Corners that cross are refused, so that the handle springs back and the card keeps its picture."""
    if picture := asked.row.picture:
        picture_file(picture.path, picture.name, picture.place, corners=asked.corners, page=picture.page)
    return asked.corners


def _turn(design: DesignEdit, asked: _Asked) -> Json | None:
    picture, quarters = asked.row.picture, asked.given.choice("quarters", (-1, 1))
    return {"card": design.set_corners(asked.card, turned(corners_of(picture), quarters))} if picture else None


def _add(design: DesignEdit, asked: _Asked) -> Json:
    added = design.add_pictures([asked.picture], asked.language, over_painted=True)
    # The page shows by itself which places still wait.
    found = [finding for finding in added.findings if finding.code != "picture-count"]
    if not added.cards and found:
        raise BuildError(*found)
    return {"added": len(added.cards), "notes": notes(found, asked.opened.words)}


def _move_to_set(design: DesignEdit, asked: _Asked) -> None:
    sets, words = asked.content.all_sets, asked.opened.words
    if asked.given.has("name"):
        design.move_to_set(asked.card, asked.given.text("name"))
        return
    name = words("studio_hints.new-set", number=len(sets) + 1)
    design.move_to_set(asked.card, distinct([name], [pictures.name for pictures in sets])[0])


def _set_key(design: DesignEdit, asked: _Asked) -> None:
    key = asked.given.choice("key", (*TEXT_KEYS, *PICTURE_KEYS, "colour", "series"))
    value, pictures = asked.given.optional_text("value"), asked.set
    if key in PICTURE_KEYS and value:
        raise bad_request("value")
    if key == "series":
        design.set_key("title", value, language=asked.language)
    elif key == "title" and pictures.title.place.key == "set":
        design.rename_set(pictures.name, value or pictures.name)
    else:
        design.set_key(key, value, pictures.name or None, asked.language if key in TEXT_KEYS else None)


def _set_picture(design: DesignEdit, asked: _Asked) -> None:
    design.set_key_picture(asked.given.choice("key", PICTURE_KEYS), asked.picture, asked.set.name or None)


def _cover(design: DesignEdit, asked: _Asked) -> None:
    """A file's name stands for the first card that shows it. Any other sheet on that photo goes by its title."""
    row = asked.row
    rows = (other for pictures in (asked.set, *asked.content.all_sets) for other in pictures.rows)
    first = next(other for other in rows if folded(other.file) == folded(row.file))
    design.set_key("cover", row.file if first == row else text_of(row.title, asked.language), asked.set.name or None)


def _rule(design: DesignEdit, asked: _Asked) -> None:
    key, value = asked.given.choice("key", RULE_NUMBERS), int(asked.given.number("value"))
    design.set_key(("rules", key), None if value == standard_value(key) else value)


def _option(design: DesignEdit, asked: _Asked) -> None:
    option, chosen = asked.given.choice("option", Option), asked.content.rules.options
    # Tactics are scored with the ranking, which would otherwise come back with them.
    off = {option, Option.TACTICS} if option is Option.RANKING else {option}
    chosen = chosen | {option} if asked.given.flag("value") else chosen - off
    design.set_key(("rules", "options"), [each.value for each in Option if each in chosen] or None)


def _upgrade(design: DesignEdit, asked: _Asked) -> None:
    design.upgrade()


def _paint(design: DesignEdit, asked: _Asked) -> None:
    design.paint_missing()


_ACTIONS: dict[str, Callable[[DesignEdit, _Asked], Json | None]] = {
    "field": _field,
    "numeral": _numeral,
    "price-step": _price_step,
    "prices": _prices,
    "effect": lambda design, asked: design.set_field(asked.card, "effect", asked.effect(design.table.words.language)),
    "corners": _corners,
    "turn": _turn,
    "add": _add,
    "add-sheet": _add_sheet,
    "swap": lambda design, asked: {"card": design.swap_picture(asked.card, asked.picture)},
    "remove-picture": lambda design, asked: {"card": design.remove_picture(asked.card)},
    "remove-card": lambda design, asked: design.remove_card(asked.card),
    "move": lambda design, asked: design.move_before(asked.card, asked.given.optional_text("before")),
    "move-to-set": _move_to_set,
    "set-key": _set_key,
    "set-picture": _set_picture,
    "cover": _cover,
    "rule": _rule,
    "option": _option,
    "rule-effect": lambda design, asked: design.set_key(("rules", "effect"), asked.effect(asked.language)),
    "rules-text": lambda design, asked: design.set_rules(asked.given.text("value"), asked.language),
    "paint": _paint,
    "upgrade": _upgrade,
}
