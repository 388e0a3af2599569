"""A card's picture as pixels: the whole photo to drag corners on, and the painting in each light."""

from dataclasses import replace

from printkit.files.folder import Files
from printkit.findings import BuildError
from printkit.model.picture import LIGHTS
from printkit.pictures.faults import reported
from printkit.pictures.pages import page_preview
from printkit.pictures.prepare import prepare_picture
from printkit.studio.given import Given
from printkit.studio.opened import OpenDesign

ORIGINAL = 2000
"""Pixels along the longer side. The magnifier shows them four times as large."""
_SAMPLE = 480


def original(opened: OpenDesign, given: Given) -> bytes | None:
    try:
        row = opened.reading().row(given.text("card"))
        path = (
            row.picture.path
            if row.picture
            else Files(opened.folder, []).existing(row.cells.get("picture", ""), row.place)
        )
        return page_preview(path, row.values.get("page") or 1, ORIGINAL) if path else None
    except BuildError:  # the card says why, or has changed since the page asked
        return None


def framed(opened: OpenDesign, given: Given) -> bytes | None:
    try:
        if (picture := opened.reading().row(given.text("card")).picture) is None:
            return None
        if given.has("light"):
            picture = replace(picture, light=given.choice("light", LIGHTS))
        with reported(picture.path):
            return prepare_picture(picture, _SAMPLE / max(picture.pixels)).data
    except BuildError:
        return None
