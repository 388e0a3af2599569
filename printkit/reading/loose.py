"""A back, a cover, an emblem or a leaflet's picture has no row, so its sheet is found whenever it is read."""

from dataclasses import replace

from printkit.findings import BuildError
from printkit.model.picture import PictureFile, corners_cell
from printkit.pictures.handle import picture_file
from printkit.tables.columns import RowCells
from printkit.tables.picture_columns import CORNERS


def framed_as_a_card(picture: PictureFile, trim: bool | None) -> PictureFile:
    """What is no photo stays as it is. `trim` still decides on a scanner's edge, and `whiten` on the light."""
    if picture.transparent or picture.caption:
        return picture
    from printkit.pictures.finding.sheets import find_sheets

    path, name, place, page = picture.path, picture.name, picture.place, picture.page
    try:
        if trim is not None and picture_file(path, name, place, trim=True, page=page).corners:
            return picture
        sheet, *others = find_sheets(path, page)
        # As a cell would hold them, so that writing them down changes nothing.
        corners = sheet.corners and CORNERS.value_in(RowCells({"corners": corners_cell(sheet.corners)}))
        pixels = picture_file(path, name, place, corners=corners, page=page).pixels
    except BuildError:  # the picture loader reports it, with its place
        return picture
    doubt = sheet.doubt or ("more" if others else None)
    return replace(picture, pixels=pixels, corners=corners, light=picture.light or sheet.light, doubt=doubt)
