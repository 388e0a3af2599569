"""The calibration sheet as documents to print."""

from printkit.findings import UsageError, error
from printkit.geometry import Size
from printkit.layouts.calibration_sheet import EXTENT, back, front, spare_front
from printkit.messages import Message
from printkit.scene.nodes import Group, place
from printkit.settings import DEFAULT_MARGIN
from printkit.sheets import Document, Page
from printkit.words import Words

_NAME = "calibration"


def calibration_documents(paper: Size, words: Words, manual: bool = False) -> tuple[Document, ...]:
    """One two-sided sheet. Fed by hand it is a stack of two, and the first gets the back that names their order."""
    if not EXTENT.fits(paper.rect.inset(DEFAULT_MARGIN).size):
        message = Message("calibrate.no-room", paper=paper)
        raise UsageError(error("does-not-fit", message, Message("calibrate.no-room-hint")))

    def pages(*scenes: Group) -> tuple[Page, ...]:
        return tuple(Page(paper, place(scene, *paper.rect.centre)) for scene in scenes)

    if not manual:
        return (Document(_NAME, _NAME, "pages", pages(front(words, manual), back(words, None)), 1, "long"),)
    return (
        Document(f"{_NAME}-fronts", _NAME, "pages", pages(front(words, manual), spare_front(words)), 2),
        Document(f"{_NAME}-backs", _NAME, "pages", pages(back(words, "face-down"), back(words, "face-up")), 0),
    )
