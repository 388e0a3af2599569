"""What a column of a table and a key of `design.toml` have in common: a person can fill them in."""

from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Field:
    """Its label, hint and options are worded under its name in `words/*/fields.toml`."""

    name: str
    control: str = "text"
    """`text`, `lines`, `number`, `choice`, `several`, `flag`, `colour`, `picture`, `file`, or a game's own.

    Empty for one that no form shows.
    """
    _: KW_ONLY
    options: tuple[str, ...] = ()
    least: int = 0
    most: int = 99
    translated: bool = False
    """It may be given once for each language, as `title_de` and `title_en`."""
    group: str = ""
    """The panel of a form that it stands in."""
