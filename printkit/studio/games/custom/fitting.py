"""A picture that takes a finished card's place, made to lie as the others of its part do."""

from printkit.editing.incoming import Incoming
from printkit.editing.naming import stem_of
from printkit.finished.files import picture_of
from printkit.finished.model import Brought
from printkit.finished.sizes import are_alike, at_resolution
from printkit.geometry import MM_PER_INCH, Size
from printkit.model.layout import LIKE_SHAPE
from printkit.pictures.card_edge import rim, square_to_its_edge
from printkit.pictures.decode import on_white
from printkit.pictures.faults import reported
from printkit.pictures.pages import load_page, page_header
from printkit.settings import PRINT_PPI

_SQUARE = 1.05
"""Up to this proportion, a picture's own does not tell whether it has bleed."""


def fitted(brought: Incoming, card: Size, bleed: float) -> Incoming:
    """Itself, or a copy beside it: turned if it lies across, or with the bleed that would else be cut off it."""
    with reported(brought.path, brought.name):
        pixels = page_header(brought.path).size
        is_square = max(card) < _SQUARE * min(card)
        lies_across = not is_square and _has_shape(pixels.turned, card, bleed)
        lacks_bleed = is_square and bleed and _has_shape(pixels, card, 0) and not _has_bleed(brought, card, bleed)
        if not (lies_across or lacks_bleed):
            return brought
        image = load_page(brought.path, 1, max(card) / MM_PER_INCH * 2 * PRINT_PPI / max(pixels))
        image = on_white(square_to_its_edge(image))
        if lies_across:
            image = image.rotate(-90, expand=True)
        else:
            whole = rim(image, width := round(bleed * image.width / card.width), 0)
            whole.paste(image, (width, width))
            image = whole
        image.save(path := brought.path.with_name(f"{brought.path.name}.png"), icc_profile=None)
    return Incoming(path, f"{stem_of(brought.name)}.png")


def _has_shape(pixels: Size, card: Size, bleed: float) -> bool:
    shapes = (card.rect.inset(-each) for each in (0, bleed))
    return any(abs(shape.width / shape.height * pixels.height / pixels.width - 1) < LIKE_SHAPE for shape in shapes)


def _has_bleed(brought: Incoming, card: Size, bleed: float) -> bool:
    """By its true size. If nothing tells that, it has none, so that nothing of it is lost."""
    if picture := picture_of(Brought(brought.path, brought.name)):
        sizes = [at_resolution(picture.pixels, ppi) for ppi in (picture.ppi, 300, 600) if ppi]
    else:
        from printkit.pictures.pdf import pdf_drawn_size

        sizes = [at_resolution(pdf_drawn_size(brought.path, 1), 2 * PRINT_PPI)]
    return any(are_alike(size, card.rect.inset(-bleed).size, 1) for size in sizes)
