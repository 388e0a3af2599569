"""Where something lies on a page, and where its back must lie. Mirroring is decided here and nowhere else."""

from typing import NamedTuple

from printkit.geometry import Matrix, Point, Rect, Size, shift, turn
from printkit.settings import Flip


class PageSpot(NamedTuple):
    """A rectangle on the page, and by how many degrees clockwise its content is turned."""

    rect: Rect
    rotation: int = 0

    @property
    def size(self) -> Size:
        """Of what lies here, before it is turned."""
        return self.rect.size.turned if self.rotation % 180 else self.rect.size

    @property
    def matrix(self) -> Matrix:
        """From the coordinates of what lies here to the page's."""
        return shift(*self.rect.centre) @ turn(self.rotation) @ shift(-self.size.width / 2, -self.size.height / 2)


class Hinge(NamedTuple):
    """The line about which paper is turned over or folded: upright through x, or level through y."""

    upright: bool
    at: float

    @classmethod
    def of(cls, paper: Size, flip: Flip) -> "Hinge":
        return cls(True, paper.width / 2) if flip == "long" else cls(False, paper.height / 2)

    def mirror(self, rect: Rect) -> Rect:
        if self.upright:
            return rect._replace(x=2 * self.at - rect.right)
        return rect._replace(y=2 * self.at - rect.bottom)

    def behind(self, spot: PageSpot) -> PageSpot:
        """The back's spot, so that it is upright when the piece is turned over like the page of a book."""
        return PageSpot(self.mirror(spot.rect), ((0 if self.upright else 180) - spot.rotation) % 360)

    def across(self, rect: Rect) -> tuple[Point, Point]:
        """The line's ends on the edges of a rectangle."""
        if self.upright:
            return (self.at, rect.y), (self.at, rect.bottom)
        return (rect.x, self.at), (rect.right, self.at)
