"""The options that say how sheets are printed, and the settings that they add up to."""

from typing import Any, get_args

import click

from printkit.cli import options
from printkit.cli.options import Length, NamedSize, Offset, usage_error
from printkit.geometry import Point, Size
from printkit.kinds import kind_options
from printkit.messages import Message
from printkit.settings import (
    CARD_THICKNESS,
    DEFAULT_BLEED,
    DEFAULT_MARGIN,
    LINE_BLEED,
    MOST_BLEED,
    SLEEVE_SIZES,
    Flip,
    Layout,
    Settings,
    Stack,
)

sheet_options = options.together(
    options.paper,
    click.option(
        "--layout",
        type=click.Choice(get_args(Layout)),
        default="duplex",
        show_default=True,
    ),
    click.option("--flip", type=click.Choice(get_args(Flip))),
    click.option(
        "--stack",
        type=click.Choice(get_args(Stack)),
    ),
    click.option("--bleed", type=Length(0, MOST_BLEED), help=f"{DEFAULT_BLEED:g}"),
    click.option("--margin", type=Length(0, 100), default=DEFAULT_MARGIN, show_default=True),
    options.size,
    click.option("--back-offset", type=Offset()),
    click.option("--printer", metavar="NAME"),
    click.option("--ink-saver", is_flag=True),
    click.option("--cut-lines", is_flag=True),
    click.option("--card-thickness", type=Length(0.05, 5), help=f"{CARD_THICKNESS:g}"),
    click.option("--sleeves", type=NamedSize(SLEEVE_SIZES, Length(20, 500)), help=", ".join(SLEEVE_SIZES)),
    *(click.option(f"--{name}", type=Length(least, most)) for name, least, most in kind_options()),
)


def settings(size: Size | None, back_offset: Point | None, printer: str | None, **given: Any) -> Settings:
    """The other options have the names of the settings, or are the kinds' own."""
    own = {name: value for name, _, _ in kind_options() if (value := given.pop(name.replace("-", "_"))) is not None}
    flip, stack, layout = given.pop("flip"), given.pop("stack"), given["layout"]
    chosen = Settings(card=size, options=own, **given)
    if back_offset and layout in ("fold", "fronts"):
        raise usage_error(Message("usage.offset-one-sided", layout=layout), Message("usage.offset-one-sided-hint"))
    if stack and layout == "duplex":
        raise usage_error(Message("usage.idle-stack"), Message("usage.idle-stack-hint"))
    if chosen.cut_lines and chosen.bleed is not None and chosen.bleed < LINE_BLEED:
        message = Message("usage.no-room-for-lines", least=LINE_BLEED)
        raise usage_error(message, Message("usage.no-room-for-lines-hint"))
    if printer:
        from printkit.calibration.profiles import load_profile

        chosen = load_profile(printer).applied_to(chosen)
    if back_offset:
        x, y = chosen.correction.back_offset
        moved = chosen.correction._replace(back_offset=(x + back_offset[0], y + back_offset[1]))
        chosen = chosen._replace(correction=moved)
    return chosen._replace(flip=flip or chosen.flip, stack=stack or chosen.stack)
