"""The nets, folded in space as a person would fold them."""

import math
from itertools import combinations, product

import numpy as np
import pytest
from support import scene_image

from printkit.games.puff.model import Puff
from printkit.geometry import MM_PER_INCH, Size
from printkit.layouts.box_net import HALVES, LOOSE_PANELS, LOOSE_SIDES, BoxSize, Flaps, split_net
from printkit.layouts.context import LayoutContext
from printkit.layouts.die import SIDE, die_net
from printkit.layouts.nets import bounds, cut_and_folds, edges
from printkit.layouts.puff.cup import FOOT, MOUTH, WALLS, cup_net
from printkit.layouts.puff.dice import dice
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.layouts.tuck_box import box_nets
from printkit.layouts.ziffer.luck_die import luck_die
from printkit.model.design import Credits, Design, Phrase
from printkit.words import Words

ROOM = Size(190, 255)
BOXES = [
    BoxSize.around(Size(*card), count)
    for card, count in [((55, 89), 72), ((55, 89), 10), ((44, 68), 150), ((70, 120), 120), ((30, 120), 120)]
]
CASES = [BoxSize(151, 212.5, 31), BoxSize(218.4, 142.2, 31), BoxSize(184.5, 227.5, 73)]
SPLITS = (HALVES, LOOSE_SIDES, LOOSE_PANELS)


def hinge(parent, child):
    shared = (e for e in edges(parent.corners) for f in edges(child.corners) if np.allclose(e, f[::-1], atol=1e-4))
    return next(shared, None)


def bend(start, end, degrees):
    """A turn about an edge of the flat sheet, which takes what lies beyond it to +z."""
    x, y = np.subtract(start, end) / math.dist(start, end)
    cross = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
    angle = math.radians(degrees)
    matrix = np.eye(4)
    matrix[:3, :3] += math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    matrix[:3, 3] = (np.eye(3) - matrix[:3, :3]) @ (*start, 0)
    return matrix


def folded(net, degrees=lambda parent, child: 90):
    """Each leaf with its corners in space. The first leaf stays where it is."""
    poses, waiting = {net[0]: np.eye(4)}, [net[0]]
    while waiting:
        parent = waiting.pop()
        for child in net:
            if child not in poses and (edge := hinge(parent, child)):
                poses[child] = poses[parent] @ bend(*edge, degrees(parent.name, child.name))
                waiting.append(child)
    return {leaf: np.array([(poses[leaf] @ (x, y, 0, 1))[:3] for x, y in leaf.corners]) for leaf in poses}


def lies_on(small, large):
    """Whether a flat shape lies within a convex one."""
    normal = np.cross(large[1] - large[0], large[2] - large[1])
    normal /= np.linalg.norm(normal)
    inside = (np.cross(b - a, small - a) @ normal for a, b in zip(large, np.roll(large, -1, 0), strict=True))
    return np.allclose((small - large[0]) @ normal, 0, atol=1e-4) and all((side > -1e-3).all() for side in inside)


def open_edges(faces):
    every = [frozenset(map(tuple, edge)) for face in faces for edge in edges(list(face.round(3) + 0.0))]
    return [edge for edge in every if every.count(edge) != 2]


def test_the_die_closes_and_each_seam_has_one_tab():
    solid = folded(die_net())
    faces = [corners for leaf, corners in solid.items() if not leaf.glued]
    tabs = [corners for leaf, corners in solid.items() if leaf.glued]
    assert len(faces) == 6 and not open_edges(faces)
    assert all(any(lies_on(tab, face) for face in faces) for tab in tabs)
    assert len({tuple(tab[:2].mean(0).round(3)) for tab in tabs}) == len(tabs) == 12 - 5


@pytest.mark.parametrize(("layout", "theme"), list(product((dice, luck_die), (STANDARD, INK_SAVER))))
def test_the_printed_pips_of_opposite_faces_add_up_to_seven(layout, theme):
    design = Design("kit", "puff", Credits(Phrase("Kit")), None, Puff())
    piece = layout(LayoutContext(design, Words("en"), ROOM, 0, ROOM, theme=theme)).pieces[0]
    image, net = scene_image(piece.front.scene, piece.size, dpi=150).convert("L"), die_net()

    def shade(leaf, column, row):
        x, y = np.subtract(leaf.corners[0], bounds(net)[:2]) + np.multiply((column, row), SIDE / 4)
        return image.getpixel((int((x + 1.3) * 150 / MM_PER_INCH), int(y * 150 / MM_PER_INCH)))

    def count(leaf):
        return sum(abs(shade(leaf, *spot) - shade(leaf, 1.8, 0.5)) > 50 for spot in product((1, 2, 3), repeat=2))

    middles = {count(leaf): corners.mean(0) for leaf, corners in folded(net).items() if not leaf.glued}
    opposite = [{a, b} for a, b in combinations(middles, 2) if math.dist(middles[a], middles[b]) > SIDE * 0.99]
    assert sorted(map(sorted, opposite)) == [[1, 6], [2, 5], [3, 4]]


def test_the_cup_closes_round_its_bottom_and_holds_both_dice():
    net = cup_net(range(WALLS))
    top, _, foot, _ = edges(net[0].corners)
    slant = math.dist(np.mean(top, 0), np.mean(foot, 0))
    lean = math.asin((MOUTH - FOOT) / 2 / math.tan(math.pi / WALLS) / slant)
    corner = math.degrees(2 * math.asin(math.cos(lean) * math.sin(math.pi / WALLS)))
    angles = {"cuff": 180, "tab": 90 - math.degrees(lean), "bottom": 90 - math.degrees(lean)}
    solid = folded(net, lambda parent, child: angles.get(child, corner))

    def named(name):
        return [corners for leaf, corners in solid.items() if leaf.name.startswith(name)]

    walls, (bottom,), (seam,) = named("wall"), named("bottom"), named("seam")
    assert [round(math.dist(*edge)) for edge in open_edges([*walls, bottom])] == [MOUTH] * WALLS
    assert lies_on(seam, walls[0])
    assert [lies_on(tab, bottom) for tab in named("tab")] == [True] * (WALLS - 1)
    assert all(lies_on(cuff, wall) for cuff, wall in zip(named("cuff"), walls, strict=True))
    narrowest = 2 * min(math.dist(bottom.mean(0), (a + b) / 2) for a, b in edges(list(bottom)))
    assert narrowest > math.hypot(2 * SIDE, SIDE) + 5
    assert slant * math.cos(lean) > 3 * SIDE


@pytest.mark.parametrize("box", BOXES)
def test_the_box_closes_and_each_flap_lies_against_a_wall(box):
    (net,) = box_nets(box, Size(999, 999))
    solid = {leaf.name: corners for leaf, corners in folded(net).items()}
    solid["back"] = solid["back"][[0, -3, -2, -1]]
    assert not open_edges([solid[name] for name in box.panels])
    assert np.ptp(np.vstack(list(solid.values())), axis=0) == pytest.approx(tuple(box))
    against = {"tuck": "back", "right seam": "back", "floor tab": "bottom", "left foot": "bottom"}
    against |= {"right foot": "bottom", "left dust flap": "top", "right dust flap": "top"}
    assert solid.keys() == {*against, *box.panels}
    assert [flap for flap, wall in against.items() if not lies_on(solid[flap], solid[wall])] == []


@pytest.mark.parametrize(("split", "flaps"), list(product(SPLITS, (Flaps(18, 10), Flaps(8, 8)))))
@pytest.mark.parametrize("case", CASES)
def test_a_case_in_pieces_closes_and_each_joint_has_one_tab_on_the_wall_beside_it(case, split, flaps):
    pieces = split_net(case, split, flaps)
    solid = {leaf.name: corners for leaf, corners in folded([leaf for net in pieces for leaf in net]).items()}
    solid["back"] = solid["back"][[0, -3, -2, -1]]
    assert not open_edges([solid[name] for name in case.panels])
    against = {"tuck": "back", "floor tab": "bottom", "lid tab": "front", "bottom tab": "back"}
    against |= {"left seam": "front", "left second seam": "back", "right seam": "back", "right second seam": "front"}
    against |= {
        f"{side} {flap}": wall
        for side in ("left", "right")
        for flap, wall in (("foot", "bottom"), ("dust flap", "top"))
    }
    assert [name for name in solid.keys() - case.panels if not lies_on(solid[name], solid[against[name]])] == []
    # Each piece after the first needs a joint, and so do the seam that closes the walls and the bottom.
    joints = [tuple(solid[leaf.name][:2].mean(0).round(3)) for net in pieces for leaf in net if leaf.glued]
    assert len(set(joints)) == len(joints) == len(pieces) - 1 + 2


def test_a_box_in_halves_has_all_the_leaves_and_a_second_seam():
    (whole,), halves = box_nets(BOXES[3], Size(999, 999)), box_nets(BOXES[3], ROOM)
    assert len(halves) == 2
    assert {leaf.name for leaf in {*halves[0], *halves[1]} ^ set(whole)} == {"left seam"}


@pytest.mark.parametrize(
    "net",
    [die_net(), cup_net(range(6)), cup_net(range(3)), cup_net(range(3, 6))]
    + [net for box in BOXES for net in box_nets(box, ROOM)]
    + [net for split in SPLITS for net in split_net(CASES[0], split, Flaps(8, 8))],
)
def test_the_cut_never_crosses_itself(net):
    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    cuts, folds = cut_and_folds(net)
    assert len(cuts) == len(net) - len(folds) == 1 + any(leaf.name == "floor" for leaf in net)
    for (a, b), (c, d) in combinations([edge for cut in cuts for edge in edges(cut)], 2):
        assert side(a, b, c) * side(a, b, d) > -1e-6 or side(c, d, a) * side(c, d, b) > -1e-6
