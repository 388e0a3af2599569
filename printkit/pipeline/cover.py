"""The picture of a design on the index page."""

from printkit.layouts.showcase import showcase
from printkit.pipeline.prepare import Prepared
from printkit.render.notation import Pictures


def cover_of(prepared: Prepared, pictures: Pictures) -> bytes:
    from printkit.render.svg import svg_bytes

    return svg_bytes(*showcase(prepared.lead), pictures)
