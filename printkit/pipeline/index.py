"""`index.html`, which shows each design of a build and links its files."""

import base64
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from printkit.files.publish import write_whole
from printkit.findings import Finding, warning
from printkit.kinds import KINDS
from printkit.pipeline.entries import print_jobs
from printkit.pipeline.request import START_HERE
from printkit.pipeline.result import About, DesignResult
from printkit.words import Words

FILE = "index.html"
_OURS = '<meta name="generator" content="printkit">'
_STYLE = """
body { margin: 0 auto; max-width: 76rem; padding: 2.5rem 1.5rem; background: #fbf5e6; color: #27293d;
  font: 1.05rem/1.4 "Alegreya Sans", Candara, "Gill Sans", system-ui, sans-serif }
h1 { margin: 0; color: #23386b; font-size: 2.4rem }
main { display: grid; gap: 1.6rem; margin-top: 2rem; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)) }
section { overflow: hidden; border-radius: .8rem; background: #fff; box-shadow: 0 1px 5px #0002 }
img { display: block; width: 100%; background: #efe2c0 }
h2, section p, ul { margin: .7rem 1.2rem; overflow-wrap: anywhere }
h2 { margin-bottom: -.5rem; color: #23386b }
section p { color: #66687a }
ul { display: flex; flex-wrap: wrap; gap: .4rem; margin-bottom: 1.3rem; padding: 0; list-style: none }
li a { display: block; padding: .2rem .7rem; border: 1px solid #cfc9bc; border-radius: 1rem; color: inherit;
  text-decoration: none }
li a:hover { border-color: #23386b }
li a.first { border-color: #23386b; background: #23386b; color: #fff }
"""


def write_index(out: Path, outcomes: Sequence[DesignResult]) -> list[Finding]:
    path = out / FILE
    if path.exists() and _OURS.encode() not in path.read_bytes():
        message = f"{path} was not written by printkit, so it was left as it is."
        return [warning("in-the-way", message, "Move it elsewhere, or choose another --out.")]
    built = [(outcome, outcome.about, outcome.folder) for outcome in outcomes if outcome.about and outcome.folder]
    built.sort(key=lambda design: list(KINDS).index(design[1].kind))
    words = Words(built[0][1].language)
    page = (
        f'<!doctype html>\n<html lang="{words.language}">\n<meta charset="utf-8">\n{_OURS}\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(words('index.title'))}</title>\n<style>{_STYLE}</style>\n"
        f"<h1>{escape(words('index.title'))}</h1>\n<p>{escape(words('index.lead'))}</p>\n"
        f"<main>\n{''.join(_section(*design, words) for design in built)}</main>\n</html>\n"
    )
    write_whole(path, page.encode())
    return []


def dead_links(out: Path) -> list[Finding]:
    """After a build of one design, which leaves the page of an earlier build as it is."""
    path = out / FILE
    page = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    links = map(unquote, re.findall(r'<a href="([^"]*)"', page if _OURS in page else ""))
    if gone := next((link for link in links if not (out / link).exists()), None):
        message = f"{path} still links to {gone}, which is no longer there."
        return [warning("stale-index", message, "Build several designs at once to write it anew, or delete it.")]
    return []


def _section(outcome: DesignResult, about: About, folder: Path, words: Words) -> str:
    links = []
    for part in outcome.entries:
        target = quote(f"{folder.name}/{part.files[0]}")
        side = part.part.removeprefix(part.of).lstrip("-")
        label = words.part(part.of) + (f" ({words(f'index.{side}')})" if side else "")
        mark = ' class="first"' * (part.of == START_HERE)
        links.append(f'<li><a href="{target}"{mark}>{escape(label)}</a></li>')
    sheets = sum(job.sheets for job in print_jobs(outcome.entries) if not job.alternative)
    picture = "data:image/svg+xml;base64," + base64.b64encode(outcome.cover).decode()
    return (
        f'<section><img alt="" src="{picture}">\n<h2>{escape(about.title)}</h2>\n'
        f"<p>{escape(words('index.sheets', count=sheets))}</p>\n<ul>{''.join(links)}</ul></section>\n"
    )
