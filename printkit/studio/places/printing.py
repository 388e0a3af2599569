"""Printing from the studio: the answers as a request, the sheets to look at, and the files that were written."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from printkit.calibration.profiles import known_names, load_profile
from printkit.export.run import TARGETS, about, export
from printkit.export.shops import SHOPS
from printkit.findings import BuildError, Finding, has_errors
from printkit.geometry import Size
from printkit.kinds import kind_named
from printkit.layouts.sleeves import usual_sleeves
from printkit.messages import Message
from printkit.model.design import Design
from printkit.pipeline.batch import build_all
from printkit.pipeline.build import build as build_design
from printkit.pipeline.entries import print_jobs
from printkit.pipeline.index import part_label
from printkit.pipeline.load import load
from printkit.pipeline.manifest import Manifest, read_manifest
from printkit.pipeline.parts import context_for
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import ALL_IN_ONE, Request, no_progress, part_names
from printkit.pipeline.sheets_plan import plan_sheets
from printkit.reading.locate import bundled
from printkit.settings import PAPERS, Layout
from printkit.studio.game import game_of
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.outputs import archive_link, file_link
from printkit.studio.places.printed import printed
from printkit.words import Words

_OFFERED_PAPERS = ("a4", "letter", "a3")
_COPY_SHOP = "copy-shop"
_ABOUT_OPTIONS = ("nothing-to-compare", "idle-option", "no-such-part")
"""Findings about options that the studio has chosen, and not the user."""
_MOST_FILES_LISTED = 8


def printing(opened: OpenDesign, given: Given) -> Json:
    """What can be chosen, and what an earlier build has left."""
    words, answers = opened.words, Given.from_json(given.text("answers"))
    design = _design(opened, answers)
    cards = Edition(opened.context(design), opened.request).cards
    sleeves = []
    if cards:
        size = words.say(Message("studio_print.sleeves.size", size=usual_sleeves(cards.pieces[0].size)))
        sleeves = [
            {"value": "", "label": words("studio_print.sleeves.no"), "hint": words("studio_print.sleeves.no-text")},
            {"value": "yes", "label": words("studio_print.sleeves.yes"), "hint": size},
        ]
    folder = opened.request.out / design.name
    manifest, built = read_manifest(folder), None
    if manifest and print_jobs(manifest.parts):
        built = printed(opened, design, folder, manifest, _request(opened, design, answers))
    offered = (name for name, target in TARGETS.items() if not target.singly)
    shops = [{"value": name, "label": _shop(name, words), "hint": words.say(about(name))} for name in offered]
    copy_shop = {"value": _COPY_SHOP, "label": _shop(_COPY_SHOP, words), "hint": words("studio_print.copy-shop")}
    extras = [
        {"value": name, "label": words.part(name), "built": there} | words.entry("studio_print.extras").get(name, {})
        for name, there in _extras(design, manifest).items()
    ]
    base = next((load([folder]).design for folder in _bases(opened)), None)
    return {
        "papers": [{"value": name, "label": words(f"studio_print.papers.{name}")} for name in _OFFERED_PAPERS],
        "sleeves": sleeves,
        "shops": [copy_shop, *shops],
        "onPaper": [_COPY_SHOP, *(name for name, target in TARGETS.items() if "paper" in target.takes)],
        "extras": extras,
        "printers": known_names(),
        "base": base and base.credits.title(words.language),
        "built": built,
    }


def build(opened: OpenDesign, given: Given) -> Json:
    """Everything, and after an earlier build also the changed cards on sheets of their own."""
    design = _design(opened, given)
    request = _request(opened, design, given)
    request = replace(request, changed=read_manifest(request.out / design.name) is not None)
    batch = build_all(_folders(opened, given), request, True, no_progress)
    [result] = batch.results
    if result.folder:
        opened.memory[f"changes in {result.folder}"] = result.changes
    findings = [finding for finding in (*result.findings, *batch.findings) if finding.code not in _ABOUT_OPTIONS]
    return {"notes": _notes(opened, findings)}


def export_for_shop(opened: OpenDesign, given: Given) -> Json:
    words, shop, out = opened.words, given.choice("shop", (_COPY_SHOP, *TARGETS)), opened.request.out
    request = replace(opened.request, settings=replace(opened.request.settings, paper=paper_of(given)))
    if shop == _COPY_SHOP:
        return _for_copy_shop(opened, _folders(opened, given), request)
    singly = TARGETS[shop].singly
    try:
        folder, names, advice, findings = export(shop, [opened.folder] if singly else _folders(opened, given), request)
    except BuildError as refusal:
        return {"notes": _notes(opened, refusal.findings)}
    files = [file_link(out, folder / name, name) for name in names if len(names) <= _MOST_FILES_LISTED]
    exported = {
        "advice": words.say(advice),
        "files": files,
        "archive": files[0]["href"] if singly else archive_link(out, folder),
        "folder": str(folder),
    }
    return {"notes": _notes(opened, findings), "exported": exported}


def _for_copy_shop(opened: OpenDesign, folders: Sequence[Path], request: Request) -> Json:
    """In a folder of its own, since its settings are not those of the printer at home."""
    request = replace(request, out=request.out / _COPY_SHOP, only=(ALL_IN_ONE,), formats=("pdf",))
    result = build_design(folders, request)
    answer: Json = {"notes": _notes(opened, result.findings)}
    if folder := result.folder:
        files = [
            file_link(opened.request.out, folder / p.files[0], part_label(p, opened.words)) for p in result.written
        ]
        answer["exported"] = {"advice": opened.words("studio_print.hand-over"), "files": files, "folder": str(folder)}
        answer["exported"]["archive"] = archive_link(opened.request.out, folder)
    return answer


def sheets(opened: OpenDesign, given: Given) -> Json:
    """They are laid out, and each is drawn only when it comes into sight."""
    if opened.read_only:
        design, request = opened.sound_design(), opened.request
    else:
        design = _design(opened, answers := Given.from_json(given.text("answers")))
        request = _request(opened, design, answers)
    context = context_for(design, request)
    plan = plan_sheets(request, no_progress, context, None)
    parts = [
        {
            "label": part_label(entry, opened.words),
            "pages": [
                opened.drawings.of_page(page, (entry.digest, entry.part, repr(request), context.title, number))
                for number, page in enumerate(document.pages)
            ],
        }
        for document, entry in zip(plan.documents, plan.written, strict=True)
    ]
    faults = [] if has_errors(opened.reading().findings) else context.findings
    return {"parts": parts, "notes": _notes(opened, faults)}


def paper_of(given: Given) -> Size:
    return PAPERS[given.choice("paper", _OFFERED_PAPERS)]


def _folders(opened: OpenDesign, given: Given) -> list[Path]:
    return [opened.folder, *(_bases(opened) if given.flag("withBase") else ())]


def _bases(opened: OpenDesign) -> list[Path]:
    kind = opened.sound_design().kind
    return [folder for folder in bundled() if folder.name == game_of(kind).bases.get(kind)]


def _design(opened: OpenDesign, given: Given) -> Design[Any]:
    if len(folders := _folders(opened, given)) == 1:
        return opened.sound_design()
    design, findings = load(folders)
    if design is None:
        raise BuildError(*findings)
    return design


def _request(opened: OpenDesign, design: Design[Any], given: Given) -> Request:
    layout = given.choice("layout", get_args(Layout))
    settings = replace(
        opened.request.settings,
        paper=paper_of(given),
        layout=layout,
        ink_saver=given.flag("inkSaver"),
        cut_lines=given.flag("cutLines"),
    )
    if given.optional_text("sleeves") and (cards := Edition(opened.context(design), opened.request).cards):
        settings = replace(settings, sleeves=usual_sleeves(cards.pieces[0].size))
    if (printer := given.optional_text("printer")) and printer in known_names():
        settings = load_profile(printer).applied_to(settings)
    request = replace(opened.request, settings=settings, formats=("pdf",))
    wanted, manifest = given.text_list("extras"), read_manifest(request.out / design.name)
    # A part that is in the folder is made anew with the others, or it would no longer fit them.
    extras = [name for name, built in _extras(design, manifest).items() if built or name in wanted]
    usual = [name for name in part_names(design.kind) if request.asks_for(name, design.kind)]
    return replace(request, only=(*usual, *extras)) if extras else request


def _extras(design: Design[Any], manifest: Manifest | None) -> dict[str, bool]:
    """The parts that are built only on request, and whether each is in the output folder."""
    there = {part.of for part in manifest.parts} if manifest else set()
    return {name: name in there for name, spec in kind_named(design.kind).parts.items() if spec.optional}


def _notes(opened: OpenDesign, findings: Sequence[Finding]) -> list[Json]:
    """One about a card names the card, which the user knows, and not its row."""
    design = opened.sound_design()
    form, language = kind_named(design.kind).form, opened.context(design).language
    rows = design.table.rows if design.table else ()
    titles = {row.place.row: form.naming.text_in(row.cells, language) for row in rows if not row.waits}
    # The studio cannot ask about a design that is edited in its file.
    in_file = [f for f in findings if f.code == "doubtful-picture" and opened.reading().editor is None]
    others = [finding for finding in findings if finding not in in_file]
    return notes(others, opened.words, titles=titles) + notes(in_file, opened.words, in_studio=False)


def _shop(name: str, words: Words) -> str:
    return SHOPS[name].name if name in SHOPS else str(words.entry("studio_print.shops").get(name, name))
