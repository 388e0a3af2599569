"""`index.html`, which shows each game that lies in an output folder, and links its files."""

import base64
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote

from printkit.files.publish import explained, in_the_way, locked, write_whole
from printkit.findings import BuildError, Finding
from printkit.kinds import KINDS
from printkit.pipeline.entries import print_jobs
from printkit.pipeline.look import font_file, style_sheet
from printkit.pipeline.manifest import INDEX, Manifest, PartEntry, output_folders, read_manifest
from printkit.pipeline.request import START_HERE
from printkit.words import Words

_OURS = '<meta name="generator" content="printkit">'
_COVER = re.compile(r'<img alt="" data-of="([^"]*)" src="(data:image/svg\+xml;base64,[\w+/=]*)">')


def write_index(out: Path, covers: Mapping[Path, bytes], words: Words) -> list[Finding]:
    """`covers` has those of the folders that were just built. The others keep theirs from the page before."""
    path = out / INDEX
    with locked(path), explained(path):
        before = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        if path.is_symlink() or (path.exists() and _OURS not in before):
            return [replace(in_the_way(path), level="warning")]
        games, kept = sorted(_games(out), key=_order), dict(_COVER.findall(before))
        tiles = "".join(_tile(folder, game, covers.get(folder), kept, words) for folder, game in games)
        guided = all(any(part.of == START_HERE for part in game.parts) for _, game in games)
        lead = words("index.lead" if guided else "index.lead-unguided")
        intro = f'<h1>{escape(words("index.title"))}</h1>\n<p class="lead">{escape(lead)}</p>'
        write_whole(path, _page(f'<div class="intro">{intro}</div>\n<ul class="games">\n{tiles}</ul>', words))
    return []


def part_label(part: PartEntry, words: Words) -> str:
    """With its side, if the fronts and the backs are files of their own."""
    side = part.part.removeprefix(part.of).lstrip("-")
    return str(part.title or words.part(part.of)) + (f" ({words(f'index.{side}')})" if side else "")


def _games(out: Path) -> Iterator[tuple[Path, Manifest]]:
    """Each with just the parts that still have a file."""
    for folder in output_folders(out):
        with suppress(BuildError, OSError):  # another program's manifest
            game = read_manifest(folder)
            if game and (there := tuple(part for part in game.parts if _there(folder, part.files))):
                yield folder, game._replace(parts=there)


def _there(folder: Path, names: Iterable[str | None]) -> list[str]:
    return [name for name in names if name and (folder / name).is_file()]


def _order(found: tuple[Path, Manifest]) -> int:
    return [*KINDS, found[1].kind].index(found[1].kind)


def _page(body: str, words: Words) -> bytes:
    text = unescape(re.sub(r"<[^>]*>", "", body))
    style = style_sheet(lambda weight: _embedded("font/ttf", font_file(weight, text)))
    style += Path(__file__).with_name("index.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{words.language}">\n<meta charset="utf-8">\n{_OURS}\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(words('index.title'))}</title>\n<style>{style}</style>\n<main>\n{body}\n</main>\n</html>\n"
    ).encode(errors="replace")


def _embedded(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _tile(folder: Path, game: Manifest, cover: bytes | None, kept: Mapping[str, str], words: Words) -> str:
    facts = "".join(f"<span>{escape(str(fact))}</span>" for fact in game.facts)
    lines = [f'<p class="facts">{facts}</p>']
    if game.needs:
        lines.append(f'<p class="needs">{escape(str(game.needs))}</p>')
    sheets = sum(job.sheets for job in print_jobs(game.parts) if not job.alternative_to)
    where = words(
        "index.where" if sheets else "index.folder", sheets=words("index.sheets", count=sheets), folder=folder.name
    )
    links = "".join(link for part in game.parts for link in _links(folder, part, words))
    return (
        f'<li class="game"><section><span class="cover">{_cover(folder, game, cover, kept)}</span>\n'
        f"<h2>{escape(str(game.title or game.design))}</h2>\n{''.join(lines)}<p>{escape(where)}</p>\n"
        f'<ul class="links">{links}</ul></section></li>\n'
    )


def _cover(folder: Path, game: Manifest, fresh: bytes | None, kept: Mapping[str, str]) -> str:
    shown = next((part for part in game.parts if part.of != START_HERE), game.parts[0])
    # A printkit that did not write this page may have built the folder anew.
    of = f"{_address(folder, '')}{quote(str(shown.digest))}"
    if not fresh and shown.digest and of in kept:
        source = kept[of]
    elif svg := fresh or _from_sheets(folder, shown):
        source = _embedded("image/svg+xml", svg)
    else:
        return "".join(f'<img alt="" src="{_address(folder, name)}">' for name in _there(folder, [shown.pages[0].svg]))
    return f'<img alt="" data-of="{of}" src="{source}">'


def _from_sheets(folder: Path, part: PartEntry) -> bytes | None:
    """Seldom needed, and its imports take longer than the rest of the page."""
    from printkit.pipeline.index_cover import cover_from_sheets

    return cover_from_sheets(folder, part)


def _address(folder: Path, name: str) -> str:
    return quote(os.fsencode(f"{folder.name}/{name}"))


def _links(folder: Path, part: PartEntry, words: Words) -> Iterator[str]:
    """To its PDF, or where there is none to each of its pages."""
    label, look = escape(part_label(part, words)), "button primary" if part.of == START_HERE else "button"
    if pdf := _there(folder, [part.pdf]):
        yield f'<li><a class="{look}" href="{_address(folder, pdf[0])}">{label}</a></li>'
        return
    for format in ("svg", "png"):
        pages = [
            (number, name)
            for number, page in enumerate(part.pages, 1)
            for name in _there(folder, [getattr(page, format)])
        ]
        links = "".join(f'<a class="{look}" href="{_address(folder, name)}">{number}</a>' for number, name in pages)
        if links:
            yield f'<li class="pages"><span>{label}, {format.upper()}</span>{links}</li>'
