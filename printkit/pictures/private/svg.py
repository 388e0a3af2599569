"""SVG artwork without its editor's notes and paths. The parser leaves out comments and the document type."""

import base64
import re
from collections.abc import Callable
from xml.etree import ElementTree

from printkit.pictures.svg.addresses import LOADING, data_at, refuse_if_outside

_SVG, _XHTML = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xhtml}"
_XML, _XLINK = "{http://www.w3.org/XML/1998/namespace}", "{http://www.w3.org/1999/xlink}"
_URL = re.compile(r"""url\(\s*(["']?)(.*?)\1\s*\)""", re.I | re.S)


def svg(data: bytes, name: str, clean: Callable[[bytes, str], bytes]) -> bytes:
    """`clean` is for the pictures inside."""

    def address(old: str) -> str:
        if not old.startswith("data:"):
            return old if old.startswith("#") else "#"
        kind, content = data_at(old)
        return f"{kind};base64,{base64.b64encode(clean(content, name)).decode()}"

    def styled(css: str) -> str:
        return _URL.sub(lambda url: url[0] if re.match("#|data:(?!image)", url[2]) else f"url({address(url[2])})", css)

    root = ElementTree.fromstring(data.lstrip(b" \t\r\n"))
    if root.tag.removeprefix(_SVG) != "svg":
        raise ValueError("it is a web page")
    root.attrib.pop("content", None)  # draw.io's own file
    for element in root.iter():
        tag = element.tag = element.tag.removeprefix(_SVG)
        if tag in ("metadata", "title", "desc", "script") or (tag.startswith("{") and not tag.startswith(_XHTML)):
            # It stays as an empty element, since style sheets may count them.
            element.tag, element.text, element.attrib, element[:] = "metadata", None, {}, []
        if tag == "style":
            element.text = styled(element.text or "")
        attributes, element.attrib = element.attrib, {}
        for key, value in attributes.items():
            if key in ("href", "src", f"{_XLINK}href") and (target := value.strip()):
                if tag in LOADING:
                    refuse_if_outside(target, name)
                element.set(key.replace(_XLINK, "xlink:"), address(target))
            elif not key.startswith("{") or key in (f"{_XML}space", f"{_XML}lang"):
                element.set(key, styled(value))
    root.attrib |= {"xmlns": _SVG.strip("{}"), "xmlns:xlink": _XLINK.strip("{}")}
    return ElementTree.tostring(root, "unicode").encode()
