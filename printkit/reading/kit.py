"""What a design's layouts may name beside its columns: `[colours]`, `[fonts]`, `[icons]` and pictures."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from printkit.files.folder import PICTURE_SUFFIXES, Files, folded
from printkit.files.keys import Keys, spellings
from printkit.files.text import plain, quoted
from printkit.findings import BuildError, Finding, Place, error, gathered, nearest, suggestion, warning
from printkit.messages import Message, at_most, sentences
from printkit.model.design import COLOURS, NAMED_COLOURS, Phrase
from printkit.model.icons import sign_pattern
from printkit.model.layout import Box, Typeface
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.reading.font import read_font
from printkit.reading.source import Source

MOST_DRAWN = 300_000
STAND_IN = "#808080"
"""For a faulty colour or picture. Black and white can both be read on it, so that no more is warned of."""
_MOST_TO_NAME = 30
_PURE = {"white": "#ffffff", "black": "#000000"}
_ICON_NAME = re.compile(r"(?<![^\W\d]):[^\W\d][\w-]*:(?![^\W\d])")


class Kit:
    """Each thing is looked for once, and its fault is noted where it is first met, and in each further row."""

    def __init__(self, source: Source) -> None:
        self.source, self._findings = source, source.findings
        self._colours: dict[str, str | None] = {}
        self._pictures: dict[tuple[str, bool], PictureFile | None] = {}
        self._faults: dict[str, list[Finding]] = {}
        self._missing: list[tuple[Phrase, Box | None]] = []
        self.lacks, self._stray_once = cache(source.files.lacks), cache(self._stray)
        self._work, keys = 0, source.keys
        for folder in ("layouts", "icons"):
            source.files.optional(folder)  # It has a finding if it is a link that leads outside.
        colours, fonts, icons = (keys.table(keys.spelt(key)) or Keys({}, []) for key in ("colours", "fonts", "icons"))
        self._colour_names = [name for name in colours if colours.raw(name) != ""]
        for name in self._colour_names:
            self._colours[folded(name)] = (self.colour(typed) if (typed := colours.phrase(name)) else None) or STAND_IN
        usual = {"text": Typeface(source.credits.font), "heading": Typeface(source.credits.font, weight=800)}
        self.fonts = usual | {name: self._typeface(fonts, name) for name in fonts}
        self._icons = _icon_files(source.files, icons)

    @classmethod
    @contextmanager
    def opened(cls, source: Source) -> Iterator["Kit"]:
        """Missing pictures are noted at the end. Only then is it known which are on no card, and so may be meant."""
        yield (kit := cls(source))
        kit._report_missing()

    def spend(self, boxes: int, place: Place) -> None:
        """Counts what is to be drawn, since a small layout and a small table can ask for hours of it."""
        self._work += boxes
        if self._work > MOST_DRAWN:
            message = Message("boxes.too-much", limit=MOST_DRAWN)
            raise BuildError(error("too-many-boxes", message, Message("boxes.too-much-hint"), place))

    def known_colour(self, text: str) -> str | None:
        """From a name in `[colours]`, one of ours in any language, or one as a web page writes it."""
        if (name := folded(text)) not in self._colours:
            ours = spellings("keys.typed", (*COLOURS, *_PURE)).get(name.casefold(), "")
            self._colours[name] = (NAMED_COLOURS | _PURE).get(ours) or _web_colour(name)
        return self._colours[name]

    def colour(self, typed: Phrase) -> str | None:
        if colour := next(filter(None, map(self.known_colour, typed.texts)), None):
            return colour
        guess = suggestion(typed.default, [*self._colour_names, *spellings("keys.typed", (*COLOURS, *_PURE))])
        name = quoted(typed.default)
        hint = sentences(guess, Message("boxes.colour-hint", name=name))
        self._findings.append(error("unknown-colour", Message("boxes.colour", name=name), hint, typed.place))
        return None

    def pictures(self, typed: Phrase, lossless: bool, box: Box | None = None) -> tuple[tuple[str, PictureFile], ...]:
        """One for each language if each has its file, as with `Picture_de`. Else the one that a wording names."""
        if not (there := [name for name in typed.texts if not self.lacks(name)]):
            self._missing.append((typed, box))
            return ()
        names = {"": typed.default, **dict(typed.translations)} if len(there) == len(typed.texts) else {"": there[0]}
        found = {code: each for code, name in names.items() if (each := self.picture(name, typed.place, lossless))}
        if not (typed.place.file or "").endswith(".toml"):
            self.source.files.claim(picture.name for picture in found.values())
        return tuple(found.items())

    def _report_missing(self) -> None:
        start, awaited = len(self._findings), dict[str, Place]()
        for typed, box in self._missing:
            if box and box.optional:
                awaited.setdefault(typed.default, typed.place)
                continue
            before, more = len(self._findings), Message("boxes.optional-hint") if box else None
            self.picture(typed.default, typed.place)
            self._findings[before:] = [replace(f, hint=sentences(f.hint, more)) for f in self._findings[before:]]
        self._findings[start:] = gathered(self._findings[start:])
        if names := list(awaited):
            message = Message("boxes.awaited", count=len(names), names=at_most(_MOST_TO_NAME, [*map(quoted, names)]))
            self._findings.append(warning("missing-file", message, Message("boxes.awaited-hint"), awaited[names[0]]))

    def picture(self, name: str, place: Place, lossless: bool = False) -> PictureFile | None:
        """Artwork, which is printed as it is: no sheet is looked for in it, and what is transparent stays so."""
        if (name, lossless) not in self._pictures:
            before = len(self._findings)
            if picture := self.source.picture(name, place, artwork=True):
                self.source.named[picture.name] = picture
            self._faults[name] = self._findings[before:]
            # An icon is one picture, in a text and in a box of its own.
            is_icon = picture is not None and any(picture.name == file for file, _ in self._icons.values())
            self._pictures[name, lossless] = picture and replace(
                picture, corners=picture.corners or WHOLE_CORNERS, lossless=picture.lossless or lossless or is_icon
            )
        elif place.row:
            self._findings += (replace(fault, place=place) for fault in self._faults[name])
        return self._pictures[name, lossless]

    def icons_in(self, text: str, place: Place, parts: Sequence[Phrase] = ()) -> Iterator[tuple[str, PictureFile]]:
        """Each with its sign as the text has it. A mistyped one is blamed on whichever of the `parts` has it."""
        for sign in self._signs.findall(text) if self._icons else ():
            name, named_at = self._icons.get(sign) or self._icons[folded(sign)]
            if picture := self.picture(name, named_at, lossless=True):
                yield sign, picture
        for sign in _ICON_NAME.findall(self._signs.sub(" ", text) if self._icons else text):
            blamed = next((part.place for part in parts if sign in "\n".join(part.texts)), place)
            self._findings.append(replace(self._stray_once(sign), place=blamed))

    @cached_property
    def _signs(self) -> re.Pattern[str]:
        """The name of an icon's file may be typed in any case."""
        names = (f"(?i:{re.escape(sign)})" for sign in self._icons if sign == f":{folded(sign[1:-1])}:")
        return re.compile("|".join([sign_pattern(self._icons), *names]))

    def _stray(self, sign: str) -> Finding:
        """Where no icon has a name like it, the colons may be meant as they stand."""
        guess = nearest(sign.strip(":"), (known.strip(":") for known in self._icons if known.startswith(":")))
        message, hint = Message("boxes.icon", sign=sign), Message("boxes.icon-hint", name=sign.strip(":"))
        if guess:
            hint = sentences(Message("common.did-you-mean", guess=f":{guess}:"), hint)
            return error("unknown-icon", message, hint)
        return warning("unknown-icon", sentences(message, Message("boxes.icon-as-typed")), hint)

    def _typeface(self, fonts: Keys, name: str) -> Typeface:
        table = fonts.table(name) if isinstance(fonts.raw(name), dict) else None
        if table:
            table.require("regular", Message("keys.hint.text", key="regular"))
            font = partial(self._font, table)
            return Typeface(font("regular"), font("bold"), font("italic"), font("bold_italic"))
        return Typeface(self._font(fonts, name))

    def _font(self, keys: Keys, key: str) -> Path | None:
        font = read_font(file, self.source.files, self._findings, keys.place(key)) if (file := keys.text(key)) else None
        if font:
            self.source.named[self.source.files.name_of(font)] = font
        return font


def _icon_files(files: Files, listed: Keys) -> dict[str, tuple[str, Place]]:
    """By its sign, each file in `icons/` and each of `[icons]`, with the place that names it."""
    names = {f":{folded(path.stem)}:": files.name_of(path) for path in files.listed("icons", PICTURE_SUFFIXES)}
    icons = {sign: (name, Place(name)) for sign, name in names.items()}
    icons |= {plain(sign): (name, listed.place(sign)) for sign in listed if (name := listed.text(sign))}
    icons.pop("", None)
    return icons


def _web_colour(name: str) -> str | None:
    from tinycss2.color3 import RGBA, parse_color

    colour = parse_color(f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else name)
    if not isinstance(colour, RGBA) or colour.alpha < 1:
        return None
    return "#" + bytes(round(255 * min(1, max(0, level))) for level in colour[:3]).hex()
