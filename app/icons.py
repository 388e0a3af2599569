"""The studio's icon as a picture that each system takes."""

import sys
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

_SVG = files("printkit") / "studio" / "page" / "icon.svg"


def write_icon(folder: Path) -> str | None:
    """None on Linux, whose menus take the SVG."""
    if not (suffix := {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)):
        return None
    drawn = resvg_py.svg_to_bytes(svg_string=_SVG.read_text(encoding="utf-8"), width=1024, height=1024)
    Image.open(BytesIO(drawn)).save(path := folder / f"icon{suffix}")
    return str(path)
