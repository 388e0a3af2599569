"""The print services of `shops.toml`, and which of a service's products a design becomes."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from printkit.export.target import Order
from printkit.findings import BuildError, Finding, UsageError, error
from printkit.geometry import Size
from printkit.messages import Message, one_of
from printkit.pieces import Part, Piece, is_card_sized
from printkit.settings import CARD_SIZES, SAFE

_NARROWEST, _WIDEST = 0.5, 0.85
"""A card that is slimmer or squarer than this would be another card at the usual size."""
_SAME_SIZE = 1.1


@dataclass(frozen=True)
class Product:
    name: str
    card: Size
    round: bool = False
    size: str | None = None
    """Its name for `--size`, if it is none of ours."""
    stands_for: str | None = None
    """One of our sizes that it is the service's nearest to."""

    def has_size(self, wanted: Size) -> bool:
        near = all(abs(mine - asked) < _SAME_SIZE for mine, asked in zip(self.card, wanted, strict=True))
        return near or CARD_SIZES.get(self.stands_for or "") == wanted

    @property
    def size_name(self) -> str:
        ours = sorted((name for name, size in CARD_SIZES.items() if self.has_size(size)), key=self._distance)
        return self.size or next(iter(ours), f"{self.card.width:g}x{self.card.height:g}")

    def _distance(self, name: str) -> float:
        return sum(abs(mine - ours) for mine, ours in zip(self.card, CARD_SIZES[name], strict=True))


class ShopDeck(NamedTuple):
    """What is ordered as one product."""

    product: Product
    parts: list[str]
    cards: Part


@dataclass(frozen=True)
class PdfxRules:
    standard: str = "x4"
    profiles: tuple[str, ...] = ("ISO Coated v2 300", "ISO Coated", "PSO Coated", "FOGRA", "GRACoL", "SWOP")
    most_ink: int = 400
    outlines: bool = False
    backs_first: bool = False
    shop: str | None = None
    """The name of the service that prints to one of `profiles`. Any other shop may have its own."""
    source: str = "any"
    """The text under [profile.source] that says which profile to get, and where."""

    @property
    def where(self) -> Message:
        return Message(f"export.profile.source.{self.source}")


@dataclass(frozen=True)
class Shop:
    name: str
    bleed: float
    safe: float
    products: tuple[Product, ...]
    pdfx: PdfxRules | None = None
    """None for a service that takes pictures."""

    def has_shape(self, card: Piece) -> bool:
        """Whether its usual product stands for this card."""
        return bool(self._shaped(card)) and min(card.size) >= max(card.size) * _NARROWEST

    def decks(self, order: Order) -> list[ShopDeck]:
        """The design's main parts, as far as there are products for them, each laid out for its product."""
        cards = {name: part.pieces[0] for name, part in order.cards(card=None, findings=[]).items()}
        first = min(cards.values(), key=lambda card: not is_card_sized(card.size))
        chosen: dict[Product, list[str]] = {}
        for name, card in cards.items():
            is_like_first = (sorted(card.size), card.round) == (sorted(first.size), first.round)
            if product := self._product(card, is_like_first, bool(order.kind.parts[name].title), order.context.card):
                chosen.setdefault(product, []).append(name)
        if not chosen:
            raise BuildError(self._no_such_shape(first))
        return [
            ShopDeck(each, names, order.deck(names, each.card, max(SAFE, self.safe))) for each, names in chosen.items()
        ]

    def _no_such_shape(self, card: Piece) -> Finding:
        way = "other" if self.has_shape(card) or card.hexagon else "round" if card.round else "narrow"
        slim = [each.size_name for each in self.products if each.card.width <= each.card.height * _NARROWEST]
        hint = Message("export.shape.try", size=slim[0]) if slim and way == "narrow" else Message("export.shape.hint")
        return error("no-such-shape", Message(f"export.shape.{way}", shop=self.name, size=card.size), hint)

    def _shaped(self, card: Piece) -> list[Product]:
        return [product for product in self.products if product.round == card.round and not card.hexagon]

    def _product(self, card: Piece, is_like_first: bool, is_own: bool, wanted: Size | None) -> Product | None:
        """A designer's own part keeps its size if it can, and a token or a square tile never becomes a usual card."""
        shaped, size = self._shaped(card), Size(*sorted(card.size))
        if shaped and is_like_first and wanted:
            if product := next((product for product in shaped if product.has_size(wanted)), None):
                return product
            hint = Message("export.no-such-size-hint", sizes=one_of(product.size_name for product in shaped))
            raise UsageError(error("no-such-size", Message("export.no-such-size", shop=self.name, size=wanted), hint))
        is_a_card = is_card_sized(size) and (card.round or size.width <= size.height * _WIDEST)
        usual = shaped[0] if is_like_first and self.has_shape(card) and (is_a_card or not is_own) else None
        return next((product for product in shaped if is_own and product.has_size(size)), usual)


def _shop(table: dict[str, Any]) -> Shop:
    products = tuple(Product(**entry | {"card": Size(*entry["card"])}) for entry in table["products"])
    rules = table.get("pdfx")
    pdfx = rules and PdfxRules(**rules | {"profiles": tuple(rules["profiles"]), "shop": table["name"]})
    return Shop(table["name"], table["bleed"], table["safe"], products, pdfx)


_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
SHOPS = {target: _shop(table) for target, table in _TABLES.items()}
SHOP_SIZES = {product.size: product.card for shop in SHOPS.values() for product in shop.products if product.size}
PDFX_RULES = {"pdfx": PdfxRules()} | {target: shop.pdfx for target, shop in SHOPS.items() if shop.pdfx}
