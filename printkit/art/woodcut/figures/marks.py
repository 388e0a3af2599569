"""How a part of a figure is written down: named marks in the order they are drawn, coloured when the part is cut."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import BLUE, GREEN, INK, RED, YELLOW, thinned
from printkit.art.woodcut.pen import FINE, FIRM, Shape
from printkit.scene.colour import Colour
from printkit.scene.nodes import Group, Node, Path, group, place, shared
from printkit.scene.shapes import circle, joined

# These stand in for a colour that each figure chooses for itself.
MAIN, SECOND, THIRD, HAIR = "main", "second", "third", "hair"


class Dyes(NamedTuple):
    main: Colour = RED
    second: Colour = GREEN
    third: Colour = BLUE
    hair: Colour = YELLOW
    pigment: float = 1

    def __call__(self, colour: Colour) -> Colour:
        return thinned(colour if colour.startswith("#") else getattr(self, colour), self.pigment)


Mark = Callable[[Dyes], Node]


def part(**marks: Mark) -> Mark:
    return lambda dyes: group(mark(dyes) for mark in marks.values())


def layers(*marks: Mark | None) -> Mark:
    return lambda dyes: group(mark(dyes) for mark in marks if mark)


NOTHING = layers()


def stock(mark: Mark | None = None, **marks: Mark) -> Mark:
    """A part that is the same on every figure, and so is cut and written only once. Named marks make one part."""
    whole = mark or part(**marks)

    @cache
    def block(pigment: float) -> Group:
        return shared([whole(Dyes(pigment=pigment))])

    return lambda dyes: block(dyes.pigment)


def dyed(mark: Mark, main: Colour) -> Mark:
    """The part with another main colour."""
    return lambda dyes: mark(dyes._replace(main=getattr(dyes, main, main)))


def put(mark: Mark, x: float, y: float, angle: float = 0, by: float = 1, mirror: bool = False) -> Mark:
    return lambda dyes: place(mark(dyes), x, y, by=by, angle=angle, mirror=mirror)


def paired(mark: Mark | None = None, axis: float = 0, **marks: Mark) -> Mark:
    """A part and its mirror image. Named marks make one part."""
    half = mark or part(**marks)
    return layers(half, put(half, 2 * axis, 0, mirror=True))


def area(colour: Colour, shape: Shape, width: float = FIRM, **inside: Mark) -> Mark:
    """A stencilled shape. The marks `inside` end at its edge."""

    def draw(dyes: Dyes) -> Node:
        if not inside:
            return pen.stencil(shape, dyes(colour), width)
        pattern = group((mark(dyes) for mark in inside.values()), clip=pen.outline(shape))
        return group((pen.wash(shape, dyes(colour)), pattern, pen.stencil(shape, None, width)))

    return draw


def cloth(shape: Shape, width: float = FIRM, **inside: Mark) -> Mark:
    """A garment in the figure's main colour."""
    return area(MAIN, shape, width, **inside)


def locks(shape: Shape, width: float = FIRM) -> Mark:
    """Hair or a beard."""
    return area(HAIR, shape, width)


def small(colour: Colour, shape: Shape, width: float = 0.22) -> Mark:
    """A shape too small for its line to swell."""
    return lambda dyes: Path(pen.outline(shape), dyes(colour), INK, width)


def wash(colour: Colour, shape: Shape) -> Mark:
    return lambda dyes: pen.wash(shape, dyes(colour))


def cuts(shape: Shape, width: float = FINE, colour: Colour = INK) -> Mark:
    return lambda dyes: pen.line(shape, width, dyes(colour))


def folds(shape: Shape) -> Mark:
    return cuts(shape, 0.38)


def thread(shape: Shape, width: float = 0.16, colour: Colour = INK) -> Mark:
    """A line of even width."""
    return lambda dyes: Path(pen.outline(shape), None, dyes(colour), width)


def band(colour: Colour, shape: Shape, width: float) -> Mark:
    """A belt, a border or a staff: a coloured strip between two dark lines."""
    return layers(thread(shape, width + 0.56), thread(shape, width, colour))


def shade(shape: Shape, angle: float, length: float, gap: float = 0.65) -> Mark:
    return lambda _: pen.shading(shape, angle, length, gap, 0.21)


def hatch(shape: Shape, angle: float = -45, gap: float = 0.6) -> Mark:
    return lambda _: pen.hatching(shape, angle, gap, 0.13)


def disc(colour: Colour, x: float, y: float, radius: float) -> Mark:
    return lambda dyes: Path(circle(x, y, radius), dyes(colour), INK, 0.22)


def beads(colour: Colour, shape: Shape, gap: float, radius: float) -> Mark:
    def draw(dyes: Dyes) -> Node:
        rounds = joined(circle(at.real, at.imag, radius) for line in pen.stations(shape, gap) for at in line)
        return Path(rounds, dyes(colour), INK, 0.16)

    return draw


def row(motif: Mark, shape: Shape, gap: float) -> Mark:
    """A motif repeated along lines."""

    def draw(dyes: Dyes) -> Node:
        block = shared([motif(dyes)])
        return group(place(block, at.real, at.imag) for line in pen.stations(shape, gap) for at in line)

    return draw
