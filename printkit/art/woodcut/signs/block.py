"""The block that one sign is cut in, so that one drawing serves for a pip and for an index."""

from dataclasses import dataclass, field

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import INK, thinned
from printkit.art.woodcut.pen import Shape
from printkit.geometry import IDENTITY, Matrix, scale
from printkit.scene.colour import Colour
from printkit.scene.nodes import Node, Outline, group
from printkit.scene.shapes import transformed

SIDE = 20


@dataclass
class Woodblock:
    pigment: float
    small: bool
    nodes: list[Node] = field(default_factory=list)

    def shape(self, shape: Shape, colour: Colour | None, width: float = 0.8) -> None:
        fill = colour and thinned(colour, self.pigment)
        self.nodes.append(pen.stencil(shape, fill, width * (1.35 if self.small else 1)))

    def wash(self, shape: Shape, colour: Colour, within: Shape | None = None) -> None:
        wash = pen.wash(shape, thinned(colour, self.pigment))
        self.nodes.append(group([wash], clip=pen.outline(within)) if within else wash)

    def line(self, shape: Shape, width: float = 0.5, colour: Colour = INK) -> None:
        self.nodes.append(pen.line(shape, width * (1.35 if self.small else 1), thinned(colour, self.pigment)))

    def detail(self, shape: Shape, width: float = 0.36, colour: Colour = INK) -> None:
        """A line that would only clog a small sign."""
        if not self.small:
            self.line(shape, width, colour)

    def shade(self, shape: Shape, angle: float, length: float, gap: float = 0.95) -> None:
        if not self.small:
            self.nodes.append(pen.shading(shape, angle, length, gap, 0.36))

    def hatch(self, shape: Shape, angle: float, gap: float = 1.0) -> None:
        self.nodes.append(pen.hatching(shape, angle, *((gap * 2, 0.4) if self.small else (gap, 0.22))))


def moved(shape: Shape, matrix: Matrix = IDENTITY) -> Outline:
    return transformed(pen.outline(shape), matrix)


def mirrored(shape: Shape) -> Outline:
    return moved(shape, scale(-1, 1))


def both(shape: Shape) -> Outline:
    """The shape and its mirror image."""
    return pen.outline(shape) + mirrored(shape)
