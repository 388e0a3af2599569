"""What all ways of printing from the studio share: the paper, the base game, and notes that name cards."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit.findings import BuildError, Finding
from printkit.geometry import Size
from printkit.kinds import kind_named
from printkit.model.design import Design
from printkit.pipeline.load import load
from printkit.reading.locate import bundled
from printkit.settings import PAPERS
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.places.layout import in_page_words

OFFERED_PAPERS = ("a4", "letter", "a3")


def paper_of(given: Given) -> Size:
    return PAPERS[given.choice("paper", OFFERED_PAPERS)]


def folders_of(opened: OpenDesign, given: Given) -> list[Path]:
    return [opened.folder, *(bases_of(opened) if given.flag("withBase") else ())]


def bases_of(opened: OpenDesign) -> list[Path]:
    kind = opened.sound_design().kind
    return [folder for folder in bundled() if folder.name == kind_named(kind).base]


def design_of(opened: OpenDesign, given: Given) -> Design[Any]:
    """With the base game, if that is wanted."""
    if len(folders := folders_of(opened, given)) == 1:
        return opened.sound_design()
    design, findings = load(folders)
    if design is None:
        raise BuildError(*findings)
    return design


def print_notes(opened: OpenDesign, findings: Sequence[Finding]) -> list[Json]:
    """One about a card names the card, which the user knows, and not its row."""
    language, editor = opened.context(opened.sound_design()).language, opened.reading().editor
    rows = ((table, row) for table in (editor.tables if editor else ()) for row in table.saved.rows if not row.waits)
    titles = {row.place: table.form.naming.text_in(row.cells, language) for table, row in rows}
    # Beside a base game, a place names the folder too.
    titles |= {place._replace(file=f"{opened.folder.name}/{place.file}"): title for place, title in titles.items()}
    # The studio cannot ask about a design that is edited in its file.
    in_file = [f for f in findings if f.code == "doubtful-picture" and editor is None]
    others = [finding for finding in findings if finding not in in_file]
    in_page_words(opened, opened.reading(), told := notes(others, opened.words, titles=titles))
    return told + notes(in_file, opened.words, in_studio=False)
