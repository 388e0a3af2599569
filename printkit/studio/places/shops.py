"""Files for shops, virtual tables and cutters, and the design as a zip, from the studio."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.export.run import TARGETS, Exported, about, export
from printkit.export.shops import PDFX_RULES, SHOPS
from printkit.export.target import Choices, of_sets
from printkit.findings import BuildError
from printkit.messages import Message
from printkit.pipeline.build import build
from printkit.pipeline.load import load
from printkit.pipeline.manifest import files_of
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import ALL_IN_ONE, Request
from printkit.settings import PAPERS
from printkit.studio.given import Given, Json
from printkit.studio.opened import OpenDesign
from printkit.studio.outputs import archive_link, file_link, saved_name, written
from printkit.studio.places.answers import OFFERED_PAPERS, folders_of, paper_of, print_notes
from printkit.studio.places.colour_profile import dropped_for
from printkit.words import Words

_COPY_SHOP = "copy-shop"
_MOST_FILES_LISTED = 12


def shops(opened: OpenDesign, given: Given) -> Json:
    """Who the files of this design can be for. `papers` is empty where the files are no sheets."""
    words, cards = opened.words, Edition(opened.context(opened.sound_design()), opened.request).cards
    card = cards.pieces[0] if cards else None
    offered = [_offer(_COPY_SHOP, words("studio_shops.copy-shop"), OFFERED_PAPERS, words)]
    for name, target in TARGETS.items():
        if not target.singly and (papers := [each for each in OFFERED_PAPERS if target.suits(card, PAPERS[each])]):
            offered.append(_offer(name, words.say(about(name)), papers if "paper" in target.takes else (), words))
    return {"shops": offered}


def export_for_shop(opened: OpenDesign, given: Given) -> Json:
    shop, out = given.choice("shop", (_COPY_SHOP, *TARGETS)), opened.request.out
    sets, singly = tuple(given.text_list("sets")), shop in TARGETS and TARGETS[shop].singly
    request = replace(opened.request, settings=opened.request.settings._replace(paper=paper_of(given)), sets=sets)
    folders = [opened.folder] if singly or sets else folders_of(opened, given)
    try:
        title = opened.context((sets and load(folders, sets).design) or opened.sound_design()).title
        folder, names, advice, findings = _export(shop, folders, request, saved_name(title))
    except BuildError as refusal:
        return {"notes": print_notes(opened, refusal.findings)}
    files = [file_link(out, folder / name, name) for name in names if len(names) <= _MOST_FILES_LISTED]
    exported = {
        "advice": opened.words.say(advice),
        "files": files,
        "archive": files[0]["href"] if singly else archive_link(out, folder, f"{title}-{shop}"),
        "folder": str(folder),
        "written": written(out, (folder / name for name in names)),
    }
    return {"notes": print_notes(opened, findings), "exported": exported}


def _export(shop: str, folders: Sequence[Path], request: Request, name: str) -> Exported:
    if shop in TARGETS:
        return export(shop, folders, request, Choices(icc=dropped_for(shop), name=name))
    # In a folder of its own, since its settings are not those of the printer at home.
    out = request.out / f"{_COPY_SHOP}{of_sets(request)}"
    result = build(folders, replace(request, out=out, only=(ALL_IN_ONE,), formats=("pdf",)))
    if not result.folder:
        raise BuildError(*result.findings)
    return Exported(result.folder, files_of(result.written), Message("studio_print.hand-over"), result.findings)


def _offer(name: str, hint: str, papers: Sequence[str], words: Words) -> Json:
    return {
        "value": name,
        "label": SHOPS[name].name if name in SHOPS else words.entry("studio_shops.shops").get(name, name),
        "hint": hint,
        "papers": [{"value": paper, "label": words(f"studio_print.papers.{paper}")} for paper in papers],
        "takesProfile": name in PDFX_RULES,
    }
