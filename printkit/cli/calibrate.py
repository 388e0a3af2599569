"""`printkit calibrate`: write the sheet that measures a printer, or take its readings and save a profile."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import click

from printkit.calibration.profiles import Profile, folder, known_names, profile_path, save_profile
from printkit.calibration.readings import Readings, correction_for
from printkit.calibration.sheet import calibration_documents
from printkit.cli import options
from printkit.cli.options import Length, usage_error
from printkit.cli.report import say, show_findings
from printkit.files.publish import write_whole
from printkit.findings import Finding
from printkit.geometry import Size
from printkit.layouts.calibration_sheet import MEASURED, RINGS, SCALES
from printkit.pipeline.load import language_for
from printkit.settings import Flip, Stack
from printkit.words import Words


class _Ring(click.ParamType[float]):
    name = "ring"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            number = float(str(value).replace(",", "."))
        except ValueError:
            number = math.nan
        if not RINGS[0] <= number <= RINGS[-1]:
            self.fail(f"{value!r} is not the number of a ring, from {RINGS[0]} to {RINGS[-1]}.", param, ctx)
        return number


class _Rings(click.ParamType[tuple[float, ...]]):
    name = "A,B,…,H"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, ...]:
        numbers = re.findall(r"[^\s,;]+", value)
        if len(numbers) != len(SCALES):
            example = "31,31,24,24.5,27,27,33,34"
            self.fail(f"Give one number for each of the {len(SCALES)} scales, such as {example}.", param, ctx)
        return tuple(_Ring().convert(number, param, ctx) for number in numbers)


_FLIP, _STACK = (click.Choice(get_args(choices), case_sensitive=False) for choices in (Flip, Stack))
_WIDTH, _HEIGHT = (Length(round(length * 0.9), round(length * 1.1)) for length in MEASURED)


@click.command()
@options.paper
@options.lang
@options.out
@click.option(
    "--layout",
    type=click.Choice(["duplex", "manual"]),
    default="duplex",
    show_default=True,
    help="Whether the printer turns the sheet, or you feed it twice.",
)
@click.option("--name", metavar="NAME", help="Take the sheet's readings, and save them as this printer.")
@click.option("--readings", "rings", type=_Rings(), help="The rings at A to H. With this, nothing is asked.")
@click.option("--flip", type=_FLIP, help="The word beside the circle with the black spot.  [default: long]")
@click.option("--stack", type=_STACK, help="The word on the back of a sheet that was fed twice.")
@click.option("--width", type=_WIDTH, help="The measured length of the line at the bottom.")
@click.option("--height", type=_HEIGHT, help="The measured length of the line on the right.")
@click.option("--list", "listing", is_flag=True, help="Show the saved printers.")
def command(
    paper: Size, language: str | None, out: Path, layout: str, name: str | None, listing: bool, **read: Any
) -> None:
    """Measure a printer, so that backs meet their fronts.

    \b
    Example:
      printkit calibrate                  writes a sheet to print and read
      printkit calibrate --name home      asks for the readings
      printkit build --printer home       applies them
    """
    manual = layout == "manual"
    if listing:
        say("\n".join(known_names()) or f"No printer is saved in {folder()}.")
    elif name is not None:
        _save(name, manual, **read)
    elif any(read.values()):
        raise usage_error("The readings need a name to be saved under.", "Add one, such as --name home.")
    else:
        _write_sheet(paper, Words(language_for(None, language)), out, manual)


def _write_sheet(paper: Size, words: Words, out: Path, manual: bool) -> None:
    from printkit.render.notation import no_pictures
    from printkit.render.pdf import pdf_bytes

    for document in calibration_documents(paper, words, manual):
        path = out / f"{document.name}.pdf"
        title = words("calibration.title")
        write_whole(path, pdf_bytes(document, no_pictures, title=title, language=words.language))
        say(f"Wrote {path}")
    if manual:
        say("Print the fronts on plain paper at actual size. Put both sheets back as one stack, and print the backs.")
    else:
        say("Print it on both sides of plain paper at actual size, with the settings that you use for cards.")
    say("Read it against a window, as it says. Then run:")
    say("  printkit calibrate --name home" + (" --layout manual" if manual else ""), bold=True)


def _save(
    name: str,
    manual: bool,
    rings: tuple[float, ...] | None,
    flip: Flip | None,
    stack: Stack | None,
    width: float | None,
    height: float | None,
) -> None:
    replaces = profile_path(name).exists()
    if rings is None:
        rings = tuple(_ask(f"Ring at {scale.letter}", _Ring()) for scale in SCALES)
        flip = flip or _ask("flip: the word beside the black spot", _FLIP)
        stack = stack or (_ask("stack: the word on the back", _STACK) if manual else None)
        width = width or _ask("width in mm, or Enter if you have no ruler", _WIDTH, MEASURED.width)
        height = height or _ask("height in mm", _HEIGHT, MEASURED.height)
    if manual and not stack:
        raise usage_error(
            "A stack that is fed twice needs its order.", "Add --stack with the word on the sheet's back."
        )
    findings: list[Finding] = []
    readings = Readings(rings, flip or "long", Size(width or MEASURED.width, height or MEASURED.height))
    profile = Profile(correction_for(readings, findings), readings.flip, stack or "face-down")
    path = save_profile(name, profile)
    show_findings(findings)
    say(f"{'Replaced' if replaces else 'Saved'} {path}")
    for sentence in _described(profile):
        say(f"  {sentence}")
    say("Use it with:")
    say(f"  printkit build --printer {path.stem}" + (" --layout manual" if stack else ""), bold=True)


def _ask(question: str, answer: click.ParamType[Any], default: float | None = None) -> Any:
    return click.prompt(question, None if default is None else f"{default:g}", type=answer, err=True)


def _described(profile: Profile) -> Iterator[str]:
    correction = profile.correction
    (right, down), angle = correction.back_offset, correction.back_rotation
    yield f"The sheet turns on its {profile.flip} edge."
    yield (
        f"Backs will move {abs(right):.1f} mm {'left' if right < 0 else 'right'} and {abs(down):.1f} mm "
        f"{'up' if down < 0 else 'down'}, and turn {abs(angle):.2f}° {'anti' if angle < 0 else ''}clockwise."
    )
    for side, (across, along) in (("Fronts", correction.front_scale), ("Backs", correction.back_scale)):
        yield f"{side} will be scaled to {across * 100:.1f} % across and {along * 100:.1f} % down."
    if max(abs(factor - 1) for factor in correction.front_scale) > 0.025:
        yield "That is a lot. Check that the sheet was printed at actual size, and not fitted to the page."
