"""Printing from the studio: the answers as a request, the sheets to look at, and the files that were written."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

from printkit.calibration.profiles import known_names, load_profile
from printkit.findings import BuildError, has_errors
from printkit.kinds import kind_of
from printkit.layouts.sleeves import usual_sleeves
from printkit.messages import Message
from printkit.model.design import Design
from printkit.pipeline.batch import build_all
from printkit.pipeline.entries import print_jobs
from printkit.pipeline.index import part_label
from printkit.pipeline.load import load
from printkit.pipeline.manifest import read_manifest
from printkit.pipeline.marking import mark_printed
from printkit.pipeline.parts import context_for
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import Request, no_progress, part_names
from printkit.pipeline.sheets_plan import plan_sheets
from printkit.settings import Layout
from printkit.studio.given import Given, Json
from printkit.studio.opened import OpenDesign
from printkit.studio.places.answers import OFFERED_PAPERS, bases_of, design_of, folders_of, paper_of, print_notes
from printkit.studio.places.printed import printed
from printkit.words import Words

_ABOUT_OPTIONS = ("nothing-to-compare", "idle-option", "no-such-part")
"""Findings about options that the studio has chosen, and not the user."""


def printing(opened: OpenDesign, given: Given) -> Json:
    """What can be chosen, and what an earlier build has left."""
    words, answers = opened.words, Given.from_json(given.text("answers"))
    edition = Edition(opened.context(opened.sound_design()), opened.request)
    try:
        answered = _edition(opened, answers)
        files, cards = _files(opened, answered), answered.cards
    except BuildError as refusal:  # the questions must stay, since another answer may mend it
        files, cards = {"notes": print_notes(opened, refusal.findings)}, edition.cards
    sleeves = []
    if cards:
        size = words.say(Message("studio_print.sleeves.size", size=usual_sleeves(cards.pieces[0].size)))
        sleeves = [
            {"value": "", "label": words("studio_print.sleeves.no"), "hint": words("studio_print.sleeves.no-text")},
            {"value": "yes", "label": words("studio_print.sleeves.yes"), "hint": size},
        ]
    extras = [
        {"value": name, "label": words.part(name)} | words.entry("studio_print.extras").get(name, {})
        for name in edition.optional
    ]
    base = next((load([folder]).design for folder in bases_of(opened)), None)
    return {
        "papers": [{"value": name, "label": words(f"studio_print.papers.{name}")} for name in OFFERED_PAPERS],
        "sleeves": sleeves,
        "extras": extras,
        "printers": known_names(),
        "base": base and base.credits.title(words.language),
        **files,
    }


def _edition(opened: OpenDesign, answers: Given) -> Edition:
    design = design_of(opened, answers)
    request = _request(opened, design, answers)
    return Edition(context_for(design, request), request)


def _files(opened: OpenDesign, edition: Edition) -> Json:
    folder = edition.request.out / edition.context.design.name
    manifest = read_manifest(folder)
    built = printed(opened, edition, folder, manifest) if manifest and print_jobs(manifest.parts) else None
    return {"built": built, "effort": None if built and "ready" in built else _effort(edition, opened.words)}


def _effort(edition: Edition, words: Words) -> str | None:
    """What the first game will take with these answers."""
    kind = edition.kind
    needed = (kind.lead, *kind.to_play(edition.context.design.content))
    names = [name for name, spec in kind.parts.items() if name in needed or spec.alternative_to in needed]
    jobs = edition.jobs({name: part for name in names if (part := edition.part(name))})
    return edition.instructions(jobs, words).effort() if jobs else None


def mark(opened: OpenDesign, given: Given) -> Json:
    mark_printed(opened.request.out / design_of(opened, given).name, seen=given.text("stamp"))
    return {"notes": []}


def build(opened: OpenDesign, given: Given) -> Json:
    """Everything, and after an earlier build also the changed and the ticked cards on sheets of their own."""
    again = tuple(given.text_list("again")) if given.has("again") else None
    request = replace(_request(opened, design_of(opened, given), given), changed=True, again=again)
    # Whoever has printed the base game with it then has the base game, and may say so from now on.
    with suppress(BuildError):
        if (bases := bases_of(opened)) and (joint := load([opened.folder, *bases]).design):
            request = replace(request, printed_from=request.out / joint.name)
    batch = build_all(folders_of(opened, given), request, no_progress)
    [result] = batch.results
    findings = [finding for finding in (*result.findings, *batch.findings) if finding.code not in _ABOUT_OPTIONS]
    return {"notes": print_notes(opened, findings)}


def sheets(opened: OpenDesign, given: Given) -> Json:
    """They are laid out, and each is drawn only when it comes into sight."""
    if opened.read_only:
        design, request = opened.sound_design(), opened.request
    else:
        design = design_of(opened, answers := Given.from_json(given.text("answers")))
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
    return {"parts": parts, "notes": print_notes(opened, faults)}


def _request(opened: OpenDesign, design: Design[Any], given: Given) -> Request:
    layout = given.choice("layout", get_args(Layout))
    settings = opened.request.settings._replace(
        paper=paper_of(given),
        layout=layout,
        ink_saver=given.flag("inkSaver"),
        cut_lines=given.flag("cutLines"),
    )
    if given.optional_text("sleeves") and (cards := Edition(opened.context(design), opened.request).cards):
        settings = settings._replace(sleeves=usual_sleeves(cards.pieces[0].size))
    if (printer := given.optional_text("printer")) and printer in known_names():
        settings = load_profile(printer).applied_to(settings)
    request = replace(opened.request, settings=settings, formats=("pdf",), with_base=len(folders_of(opened, given)) > 1)
    wanted = given.text_list("extras")
    kind = kind_of(design)
    optional = [name for name, spec in kind.parts.items() if spec.optional]
    parts = [name for name in part_names(kind) if request.asks_for(name, kind)]
    parts += [name for name in optional if name in wanted]
    return replace(request, only=tuple(parts), without=tuple(name for name in optional if name not in wanted))
