"""Arguments and options that several commands share. Lengths are parsed here, once."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import reduce
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from printkit.cli.command import BadValue
from printkit.findings import UsageError, error
from printkit.geometry import Point, Size
from printkit.messages import Message
from printkit.reading.locate import bundled, locate
from printkit.settings import CARD_SIZES, PAPERS
from printkit.words import languages

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class Length(click.ParamType[float]):
    name = "mm"

    def __init__(self, least: float, most: float, refusal: str = "usage.length") -> None:
        self._least, self._most, self._refusal = least, most, refusal

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            length = float(str(value).lower().removesuffix("mm").replace(",", "."))
        except ValueError:
            length = math.nan
        if not self._least <= length <= self._most:
            raise BadValue(Message(self._refusal, value=str(value), least=self._least, most=self._most))
        return length


class NamedSize(click.ParamType[Size]):
    """A name or WxH in mm, which is turned upright."""

    name = "name|WxH"

    def __init__(self, named: Mapping[str, Size], side: Length) -> None:
        self._named, self._side = named, side

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Size:
        if isinstance(value, Size):
            return value
        if value.lower() in self._named:
            return self._named[value.lower()]
        sides = re.split("[x×]", value.lower())
        if len(sides) != 2:
            raise BadValue(Message("usage.size", value=value, names=tuple(self._named)))
        return Size(*sorted(self._side.convert(side, param, ctx) for side in sides))

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(name) for name in self._named if name.startswith(incomplete)]


class Offset(click.ParamType[Point]):
    name = "X,Y"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Point:
        if value.count(",") != 1:
            raise BadValue(Message("usage.offset", value=value))
        across, down = (Length(-20, 20).convert(part, param, ctx) for part in value.split(","))
        return across, down


def complete_design(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    names = [CompletionItem(folder.name) for folder in bundled() if folder.name.startswith(incomplete)]
    return names or [CompletionItem(incomplete, type="dir")]


def folders_of(designs: Sequence[str]) -> list[Path]:
    """The named designs, each once, or all the bundled ones."""
    return list(dict.fromkeys(locate(design).resolve() for design in designs)) or bundled()


def taken(given: dict[str, Any], record: type[Any]) -> dict[str, Any]:
    """Takes the options out that have the names of a dataclass's fields."""
    return {field.name: given.pop(field.name) for field in fields(record) if field.name in given}


def together(*options: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def usage_error(message: Message, hint: Message) -> UsageError:
    return UsageError(error("usage", message, hint))


designs: Decorator = click.argument("designs", metavar="[DESIGN]...", nargs=-1, shell_complete=complete_design)
design: Decorator = click.argument("design", shell_complete=complete_design)
out: Decorator = click.option(
    "--out", type=click.Path(path_type=Path), default="output", show_default=True, metavar="DIR"
)
paper: Decorator = click.option(
    "--paper",
    type=NamedSize(PAPERS, Length(50, 2000)),
    default="a4",
    show_default=True,
    help=", ".join(PAPERS),
)
size: Decorator = click.option("--size", type=NamedSize(CARD_SIZES, Length(20, 500)), help=", ".join(CARD_SIZES))
lang: Decorator = click.option(
    "--lang",
    "language",
    type=click.Choice(languages(), case_sensitive=False),
)
as_json: Decorator = click.option("--json", "as_json", is_flag=True)
