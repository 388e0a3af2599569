"""Setting text: one line, a few that must fit a box, or running text. Lines may have emphasis and pictures."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from printkit.geometry import PT, Rect
from printkit.scene.colour import BLACK, Colour
from printkit.scene.fonts import BOLD, BOLD_ITALIC, ITALIC, REGULAR, Font, GlyphRun, cap_height, figure_height, shape
from printkit.scene.lines import Breaker, Line
from printkit.scene.nodes import Group, Node, Path, PlacedPicture, Text, group
from printkit.scene.shapes import rectangle
from printkit.scene.spans import Rich, Span, plain, spans_of

Align = Literal["left", "centre", "right"]
Level = Literal["top", "middle", "bottom"]
SHARE = {"left": 0, "centre": 0.5, "right": 1, "top": 0, "middle": 0.5, "bottom": 1}
_DESCENT = 0.2

SMALLEST = 7 * PT


class Style(NamedTuple):
    font: Font = REGULAR
    size: float = 10 * PT
    colour: Colour = BLACK
    leading: float = 1.15
    """From one baseline to the next, in em."""
    tracking: float = 0

    def of(self, span: Span) -> "Style":
        """This style with the span's emphasis."""
        font = span.font or self.font
        if span.font is None and span.italic:
            font = ITALIC if self.font in (REGULAR, ITALIC) and not span.bold else BOLD_ITALIC
        elif span.font is None and span.bold:
            font = BOLD_ITALIC if self.font == ITALIC else BOLD
        size = self.size * 0.72 if span.raised else self.size
        return Style(font, size, span.colour or self.colour, self.leading, self.tracking)

    def shaped(self, words: str, word_spacing: float = 0) -> GlyphRun:
        return shape(words, self.font, self.tracking, word_spacing and word_spacing / self.size)

    def width(self, words: Rich) -> float:
        if isinstance(words, str):
            return self.shaped(words).width * self.size
        return sum(self.measure(span)(span.text) for span in words)

    def measure(self, span: Span) -> Callable[[str], float]:
        """Gives the width of a piece of that span."""
        return (lambda _: span.ems * self.size) if span.picture else self.of(span).width

    @property
    def cap_height(self) -> float:
        return cap_height(self.font) * self.size

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def within(self, words: str, width: float) -> "Style":
        """This style, shrunk if need be until the words fit on one line."""
        return self.sized(self.size * width / max(self.width(words), width))

    def shortened(self, words: str, width: float) -> str:
        """The words, cut off with an ellipsis if they are too long for one line."""
        if self.width(words) <= width:
            return words
        while words and self.width(words + "…") > width:
            words = words[:-1].rstrip()
        return words and words + "…"

    def height(self, lines: int) -> float:
        """From the top of the first line's capitals to the foot of the last line's descenders."""
        return self.cap_height + ((lines - 1) * self.leading + _DESCENT) * self.size


def line(words: str, x: float, baseline: float, style: Style, align: Align = "left") -> Text:
    run = style.shaped(words)
    return Text(run, x - run.width * style.size * SHARE[align], baseline, style.size, style.colour)


def centred(words: str, x: float, y: float, style: Style) -> Text:
    """A line whose capitals and figures have their middle at x, y."""
    height = figure_height(style.font) * style.size if words.isdigit() else style.cap_height
    return line(words, x, y + height / 2, style, "centre")


def breaker(words: Rich, style: Style) -> Breaker:
    spans = spans_of(words)
    return Breaker(spans, list(map(style.measure, spans)))


def wrap(words: Rich, width: float, style: Style) -> list[Line]:
    """For a short text: as many words on each line as fit, and none of them parted."""
    return list(breaker(words, style).full_lines(width))


def stack(lines: Sequence[Rich], box: Rect, style: Style, align: Align = "left", level: Level = "top") -> Group:
    x = box.x + box.width * SHARE[align]
    # Centred text looks level when its descenders are left out of the count.
    spare = box.height - style.height(len(lines)) + (_DESCENT * style.size / 2 if level == "middle" else 0)
    first = box.y + spare * SHARE[level] + style.cap_height
    return group(
        node
        for row, words in enumerate(lines)
        for node in runs(words, x - style.width(words) * SHARE[align], first + row * style.leading * style.size, style)
    )


def fit(
    words: Rich, box: Rect, style: Style, align: Align = "left", level: Level = "top", smallest: float = SMALLEST
) -> Group | None:
    """Wrap, then shrink to no less than `smallest`. None if the words still do not fit."""
    while True:
        lines = wrap(words, box.width, style)
        if style.height(len(lines)) <= box.height and all(style.width(one) <= box.width for one in lines):
            return stack(lines, box, style, align, level)
        if style.size <= smallest:
            return None
        style = style.sized(max(smallest, style.size * 0.95))


def set_lines(
    words: Rich, width: float, style: Style, language: str, align: Align = "left"
) -> Iterator[tuple[Node, ...]]:
    """For running text: the runs of each line, with their baseline at 0. Only text that is flush left is hyphenated."""
    for broken in breaker(words, style).even_lines(width, style.size, language if align == "left" else None):
        yield tuple(aligned(broken, Rect(0, 0, width, 0), style, SHARE[align]))


def aligned(broken: Line, baseline: Rect, style: Style, share: float, stretch: float = 0) -> Iterator[Node]:
    """Each space grows by up to `stretch` to fill the line. That share of what is then to spare lies on the left."""
    # A space that does not break is set as a plain one, so that a search finds the words.
    spans = tuple(span._replace(text=span.text.replace("\u00a0", " ")) for span in broken)
    spare, spaces = baseline.width - style.width(spans), plain(spans).count(" ")
    # Kerning across a joint can leave a line a hair too long, which its spaces take up.
    spacing = min(spare / spaces, stretch) if spaces else 0
    return runs(spans, baseline.x + max(spare, 0) * share, baseline.y, style, spacing)


def runs(words: Rich, x: float, baseline: float, style: Style, word_spacing: float = 0) -> Iterator[Node]:
    for span in spans_of(words):
        own = style.of(span)
        run, em = own.shaped(span.text, word_spacing), own.size
        box = Rect(x, baseline - 0.9 * em, (span.ems or run.width) * em, 1.15 * em)
        if span.picture:
            yield PlacedPicture(span.picture, box.inset(span.air * em).fit(span.picture.pixels))
        elif span.text:
            yield Text(run, x, baseline - 0.38 * em * span.raised, em, own.colour)
        if span.struck:
            yield Path(rectangle(box._replace(y=baseline - 0.29 * em, height=0.07 * em)), own.colour)
        x = box.right
