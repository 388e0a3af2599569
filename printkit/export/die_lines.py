"""Where a shop's die cuts a hexagon or a net and creases it, in spot colours that leave the artwork whole."""

from printkit.geometry import PT
from printkit.press.spots import PageSpot
from printkit.render.standards import CREASE, CUT
from printkit.scene.nodes import Group, Path, group
from printkit.sheets import Page, Placement

_WIDTH = 0.5 * PT


def with_die_lines(page: Page) -> Page:
    nets = (
        placed for placed in page.placements if placed.piece.folds or (placed.piece.hexagon and placed.side == "front")
    )
    return page._replace(scene=group([page.scene, *map(_lines, nets)]))


def _lines(placed: Placement) -> Group:
    creases = Path(placed.piece.folds, stroke=CREASE, width=_WIDTH, rounded=False)
    cut = Path(placed.piece.cut, stroke=CUT, width=_WIDTH)
    return group([creases, cut] if placed.piece.folds else [cut], PageSpot(placed.rect, placed.rotation).matrix)
