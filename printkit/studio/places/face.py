"""One set's name, look and rules, with the card and the box that show them."""

from dataclasses import replace

from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.layouts.colours import colour_of
from printkit.layouts.ziffer.art_size import turns_its_card
from printkit.layouts.ziffer.box import box_front
from printkit.layouts.ziffer.cards import row_piece
from printkit.layouts.ziffer.picture_card import lies_turned
from printkit.model.design import COLOURS
from printkit.rules.ziffer import MIN_PLAYERS, STANDARD_RULES, Option, Rules, rule_faults
from printkit.studio.drawings import quick_digests
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.places.cards import card_id, text_of
from printkit.studio.places.signs import described_effect

TEXT_KEYS = ("title", "artist", "blurb")
PICTURE_KEYS = ("cover", "back", "emblem")
RULE_NUMBERS = ("hand_limit", "hand_size", "discard")
_COUNTS = range(1, 21)


def set_face(opened: OpenDesign, given: Given) -> Json:
    reading, design = opened.reading(), opened.sound_design()
    context = opened.context(design)
    content, language = ziffer_of(design.content), context.language
    pictures = set_numbered(content, given)
    samples, digests = {}, quick_digests()
    # An upright card leaves more room beside it.
    rows = sorted(pictures.rows, key=lambda row: turns_its_card(row.picture) if row.picture else 2)
    if rows and (piece := row_piece(context, pictures, rows[0])) and piece.back:
        turned = lies_turned(piece.front)
        samples["card"] = opened.drawings.of_face(piece, piece.front, digests.of_face(piece.front), turned)
        samples["back"] = opened.drawings.of_face(piece, piece.back, digests.of_face(piece.back))
    box, size = box_front(context, pictures)
    samples["box"] = opened.drawings.of_scene(box.with_bleed(size), size)
    texts = {"title": pictures.title, "artist": pictures.credits.artist, "blurb": pictures.blurb}
    texts |= {"rules": design.credits.rules} | ({"series": design.credits.title} if pictures.name else {})
    shown = (row for row in pictures.rows if row.picture and row.picture == pictures.cover)
    findings = [f for f in (*reading.findings, *context.findings) if f.place.file != pictures.table]
    shown_notes = notes(findings, opened.words)
    return {
        "number": content.all_sets.index(pictures),
        "fields": {key: text_of(phrase, language).strip() for key, phrase in texts.items()},
        "colour": pictures.colour,
        "colours": {name: colour_of(name) for name in (*COLOURS, pictures.colour) if name},
        "cover": next((card_id(reading, row) for row in shown), None),
        "pictures": [
            key for key in PICTURE_KEYS if getattr(pictures, key) or any(note["key"] == key for note in shown_notes)
        ],
        "samples": samples,
        "numbers": [_counter(content.rules, key) for key in RULE_NUMBERS],
        "options": {option: option in content.rules.options for option in Option},
        "effect": described_effect(pictures.effect, opened.words),
        "notes": shown_notes,
    }


def ziffer_of(content: object) -> Ziffer:
    if not isinstance(content, Ziffer):
        raise bad_request("design")
    return content


def set_numbered(content: Ziffer, given: Given) -> PictureSet:
    """The last one, if a set has gone since the page asked."""
    return content.all_sets[min(given.choice("number", range(1000)), len(content.all_sets) - 1)]


def standard_value(key: str) -> int:
    return _value(STANDARD_RULES, key)


def _value(rules: Rules, key: str) -> int:
    return int(getattr(rules, key) or rules.hand_sizes[MIN_PLAYERS])


def _counter(rules: Rules, key: str) -> Json:
    """It stops where the rules would no longer work."""
    value = _value(rules, key)
    workable = [count for count in _COUNTS if not rule_faults(replace(rules, **{key: count}))]  # type: ignore[arg-type]
    return {"key": key, "value": value, "least": min([value, *workable]), "most": max([value, *workable])}
