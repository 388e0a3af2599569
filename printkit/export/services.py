"""Print services that take pictures: one PNG for each face, and a list of what to order."""

from collections.abc import Sequence

from printkit.export.shops import Shop, ShopDeck
from printkit.export.target import ExportPlan, Order, as_csv, as_png, joined, loose, stem
from printkit.messages import Message
from printkit.pieces import Face, distinct
from printkit.pipeline.counting import check_placed
from printkit.pipeline.stages import Files
from printkit.render.notation import Pictures
from printkit.scene.nodes import Group
from printkit.sheets import Page, Placement

_LIST = "order.csv"


def picture_service(shop: Shop, order: Order) -> ExportPlan:
    """The files of each further product begin with the name of its first part."""
    decks = shop.decks(order)
    plans = [_deck(shop, deck, order, f"{deck.parts[0]}-" * bool(index)) for index, deck in enumerate(decks)]
    return joined(plans)


def _deck(shop: Shop, deck: ShopDeck, order: Order, prefix: str) -> ExportPlan:
    product, names, cards = deck
    fronts: dict[Face, str] = {}
    backs: dict[Face, str] = {}  # apart, since a service takes them apart, and one card's back may be another's face
    rows: list[tuple[object, ...]] = [("face", "quantity", "back", "label")]
    ordered: dict[str, list[Placement]] = {}
    for piece, count in distinct(cards.pieces):
        name = stem(piece.id if count == 1 else f"{piece.kind}-{piece.label}")
        front = fronts.setdefault(piece.front, f"{prefix}face-{len(rows):03}-{name}.png")
        back = piece.back and backs.setdefault(piece.back, f"{prefix}back-{len(backs) + 1}-{stem(piece.kind)}.png")
        rows.append((front, count, back, piece.label))
        for copy in [card for card in cards.pieces if (card.front, card.back) == (piece.front, piece.back)][:count]:
            ordered.setdefault(front, []).append(Placement(copy, "front", copy.size.rect))
            if back:
                ordered.setdefault(back, []).append(Placement(copy, "back", copy.size.rect))
    size = product.card.rect.inset(-shop.bleed).size
    scenes = {face: face.with_bleed(product.card, shop.bleed) for face in fronts | backs}
    pages = {name: Page(size, scenes[face], tuple(ordered[name])) for face, name in (*fronts.items(), *backs.items())}
    check_placed(names[0], cards, [loose(pages.values())], order.context, names[1:])
    listed = prefix + _LIST
    return ExportPlan(
        pieces=cards.pieces,
        files=lambda pictures: _files(pages, listed, rows, pictures),
        parts=names,
        advice=Message("export.advice.service", shop=shop.name, product=product.name, size=product.card, list=listed),
    )


def _files(pages: dict[str, Page], listed: str, rows: Sequence[Sequence[object]], pictures: Pictures) -> Files:
    """A face that is also a back is drawn once."""
    alike: dict[Group, list[str]] = {}
    for name, page in pages.items():
        alike.setdefault(page.scene, []).append(name)
    drawn = as_png([pages[names[0]] for names in alike.values()], pictures)
    for names, png in zip(alike.values(), drawn, strict=True):
        yield from ((name, png) for name in names)
    yield listed, as_csv(rows)
