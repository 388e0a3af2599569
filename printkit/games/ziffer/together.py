"""Several designs as one: for `--together`, and for an expansion that is printed with its base game."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.games.ziffer.one_game import with_joint_rules
from printkit.games.ziffer.series import with_ids, with_sets
from printkit.model.design import Design, Phrase

_LONGEST_NAME = 80
_MOST_TITLES = 3


def combine(designs: Sequence[Design[Ziffer]], one_game: bool) -> Design[Ziffer]:
    """With one deck of number cards, under the title of the design that brings them.

    As `one_game` they have the rules of them all. Whether those go together shows only once it is known which sets
    are wanted. Otherwise each set keeps its own.
    """
    ordered = sorted(designs, key=lambda design: design.content.numbers is None)
    lead = ordered[0]
    sets = with_ids([pictures for each in ordered for pictures in _sets_of(each, one_game)])
    content = with_sets(lead.content._replace(together=one_game), sets)
    # A design with no full set has its own error, and is printed all the same if that is overruled.
    forced = {id(each.rows) for design in ordered for each in design.content.sets if each.waits}
    if forced:
        printed = tuple(each for each in sets if not each.waits or id(each.rows) in forced)
        content = content._replace(sets=printed, waiting=tuple(each for each in sets if each not in printed))
    language = next((design.language for design in ordered if design.language), None)
    credits = lead.credits._replace(title=_joint_title(ordered)) if content.numbers is None else lead.credits
    return Design(_joint_name(ordered), lead.kind, credits, language, with_joint_rules(content))


def _sets_of(design: Design[Ziffer], one_game: bool) -> Iterator[PictureSet]:
    """Findings name the folder too, and `--set` tells by the table whose they are."""
    # Only a set with a name has a box of its own, which each set of a series should keep.
    is_series = len(design.content.all_sets) > 1 and not one_game
    for pictures in design.content.all_sets:
        name = pictures.name or (pictures.title.default if is_series else "")
        yield replace(pictures, table=f"{design.name}/{pictures.table}", name=name)


def _joint_name(designs: Sequence[Design[Ziffer]]) -> str:
    """Where all names are too long for a folder, a digest of them keeps different games apart."""
    name = "+".join(design.name for design in designs)
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    first = designs[0].name.encode()[:_LONGEST_NAME].decode(errors="ignore")
    return f"{first}+{len(designs) - 1}-sets-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _joint_title(expansions: Sequence[Design[Ziffer]]) -> Phrase:
    """Where the titles are too many to name, or may need their own fonts, the first stands for them all."""
    titles = [design.credits.title for design in expansions]
    if len(titles) > _MOST_TITLES or any(design.credits.font for design in expansions[1:]):
        titles[1:] = [Phrase(str(len(titles) - 1))]
    languages = sorted({language for title in titles for language, _ in title.translations})
    default, *translated = (" + ".join(title(language) for title in titles) for language in ("", *languages))
    return Phrase(default, tuple(zip(languages, translated, strict=True)), titles[0].place)
