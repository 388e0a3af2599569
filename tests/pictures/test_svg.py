"""SVG artwork against Chromium: it looks the same, or it is refused."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter
from support import chromium, missing, pdf_pixels, run

from printkit.findings import BuildError
from printkit.pictures.decode import on_white
from printkit.pictures.faults import reported
from printkit.pictures.svg.artwork import rasterised
from printkit.pictures.svg.limits import font_files
from printkit.words import Words

SIDE, COLUMNS = 120, 12


def embedded(format):
    picture, file = Image.new("RGB", (200, 100), "#2266cc"), io.BytesIO()
    picture.paste("#ffcc00", (0, 0, 80, 50))
    picture.save(file, format)
    return f"data:image/{format};base64,{base64.b64encode(file.getvalue()).decode()}"


def svg(body, root='viewBox="0 0 100 100"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:i="urn:editor"'
    return body if body.startswith("<svg") else f"<svg {names} {root}>{body}</svg>"


def disc(more):
    return f'<circle cx="50" cy="50" r="35" {more}/>'


def zigzag(more):
    return f'<polyline points="15,80 35,25 55,80 85,30" fill="none" stroke="#c22" stroke-width="14" {more}/>'


def shaded(kind, more="", shape='<rect x="10" y="20" width="80" height="60" fill="url(#g)"/>'):
    return f'<{kind}Gradient id="g" {more}>{STOPS}</{kind}Gradient>{shape}'


def clipped(shapes, more=""):
    return f'<clipPath id="c" {more}>{shapes}</clipPath><g clip-path="url(#c)">{SQUARE}</g>'


STOPS = '<stop offset="10%" stop-color="hsl(0 80% 50%)"/><stop offset=".9" style="stop-color:#22c;stop-opacity:.6"/>'
SQUARE = '<rect x="10" y="10" width="80" height="80" fill="#282"/>'
RING = "M10 10H90V90H10ZM30 30H70V70H30Z"
USER = 'gradientUnits="userSpaceOnUse"'
PNG = f'<image id="p" x="10" y="10" width="80" height="80" xlink:href="{embedded("png")}"'
COLOURS = [
    *("#c22", "#C82222", "#c228", "#cc222280", "Tomato", "rebeccapurple", "transparent", "rgb(204,34,34)"),
    *("rgb(204 34 34)", "rgb(80% 10% 10% / 50%)", "RGBA(204, 34, 34, .5)", "rgb(204,34,34,0.5)", "rgb(300,-4,34.5)"),
    *("hsl(200,80%,40%)", "hsla(0.4turn 80% 40% / .5)", "hwb(40 10% 20%)", "lab(50 40 30)", "lch(50% 40 250)"),
    *("oklab(0.6 0.1 0.1)", "oklch(60% 0.12 150)", "color(display-p3 0.851 0.169 0.169)", "color(srgb .2 .4 .8)"),
    *("color(a98-rgb .5 .4 .8)", "color(xyz .2 .3 .1)", "light-dark(rgb(9, 99, 9), #fff)"),
]
RIGHT = {
    **{colour: disc(f'fill="{colour}"') for colour in COLOURS},
    "current colour": '<g color="hsl(20 90% 50%)">' + disc('fill="currentcolor"') + "</g>",
    "Figma's colours": disc('fill="#d92b2b" style="fill:#d92b2b;fill:color(display-p3 .2 .5 .8);fill-opacity:1;"'),
    "style sheet": "<style>/* a */ .a{fill:rgb(9 99 200)} circle{fill:red;stroke:#000!important}</style>"
    + disc('class="a" fill="#ff0" style="stroke:red;stroke-width:8px"'),
    "shapes": '<ellipse cx="30" cy="25" rx="25" ry="15"/><polygon points="60,5 95,5 80,45"/>'
    '<line x1="5" y1="60" x2="90" y2="90" stroke="#22c" stroke-width="6"/>',
    "round corners": '<rect x="5" y="5" width="90" height="90" rx="45" ry="40"/>',
    "units": '<rect width="100%" height="50%" fill="#fc3"/><rect x="3mm" y="9pt" width=".5in" height="2cm"/>',
    "curves": '<path d="M10 50C10 0 40 0 50 30S90 60 90 20L90 70Q70 100 50 70T10 70z"/>',
    "relative curves": '<path d="m10 50c0-50 30-50 40-20s40 30 40-10v50q-20 30-40 0t-20 0-20 0z"/>',
    "smooth curve after a line": '<path d="M10 90L20 40S60 0 90 40L90 60T60 90z"/>',
    "short numbers and arcs": '<path d="M1e1 50a20 30 20 0140.5.5A15 15 0 1 0 90 50l-.5.5V90H10zm5 5h9v9z"/>',
    "on after closing": '<path d="M20 20h30v30zl-10 60h60z" fill="#fc3" stroke="#000" stroke-width="3"/>',
    "even-odd": f'<path d="{RING}" fill-rule="evenodd"/>',
    "transforms": f'<g transform="translate(20) rotate(20, 50, 50)scale(.6 .5)">'
    f'<g transform="skewX(15) skewY(9)">{SQUARE}</g></g>',
    "matrix": f'<g transform="matrix(.5,.2,-.2,.5,40,1e1)">{SQUARE}</g>',
    "round line": zigzag('stroke-linecap="round" stroke-linejoin="round"'),
    "square line": zigzag('stroke-linecap="square" stroke-linejoin="bevel"'),
    "mitres": zigzag('stroke-miterlimit="1.5"'),
    "dashes": zigzag('stroke-dasharray="14, 6 3" stroke-dashoffset="7"'),
    "dashed disc": disc('fill="none" stroke="#000" stroke-width="9" stroke-dasharray="30 12"'),
    "line set back": '<g stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="9 20">'
    + zigzag('stroke-linecap="butt" stroke-linejoin="miter" stroke-dasharray="none"')
    + "</g>",
    "opacities": disc('fill-opacity="40%" stroke="#c22" stroke-width="20" stroke-opacity=".5"'),
    "faded shape": disc('opacity=".5" stroke="#fc3" stroke-width="20"'),
    "outline behind": '<g paint-order="stroke">' + disc('fill="#fc3" stroke="#000" stroke-width="20"') + "</g>",
    "faded outline behind": disc('style="paint-order:markers stroke;opacity:.6;stroke:#c22;stroke-width:20"'),
    "faded group": f'<g opacity=".5">{SQUARE}{disc("")}</g>',
    "hidden": f'<g display="none"><text>A</text>{SQUARE}</g>{PNG} display="none"/>' + disc('visibility="hidden"'),
    "copies": '<defs><path id="a" d="M0 0h40v40z"/></defs><use href="#a" x="9" y="9" fill="#c22"/>'
    '<use xlink:href="#a" transform="translate(50 50)" opacity=".4"/><use href="#a" x="50" display="none"/>',
    "symbol": f'<symbol id="s" viewBox="0 0 100 100">{SQUARE}</symbol>'
    '<use href="#s" x="30" y="9" width="60" height="40"/>',
    "Illustrator's symbol": f'<symbol id="s" viewBox="20 20 60 60">{SQUARE}</symbol>'
    '<use href="#s" x="-30" y="-30" width="60" height="60" transform="matrix(1 0 0 -1 50 50)" overflow="visible"/>',
    "stretched symbol": f'<symbol id="s" viewBox="0 0 50 50">{SQUARE}</symbol><use href="#s" width="90" height="40"/>',
    "clip in a clip": clipped(disc("")).replace(SQUARE, f'<g clip-path="url(#d)">{SQUARE}</g>')
    + '<clipPath id="d"><path d="M0 0h90L0 90z"/></clipPath>',
    "gradient on a copy": shaded("linear", "", '<defs><path id="a" d="M0 0h60v60z"/></defs>')
    + '<use href="#a" x="30" y="9" fill="url(#g)"/>',
    "link": f'<a href="#top">{SQUARE}</a>',
    "Illustrator's switch": f'<switch><foreignObject requiredExtensions="urn:ai"/>'
    f'<g i:extraneous="self">{SQUARE}</g></switch>',
    "Inkscape's defaults": '<i:namedview/><defs><filter id="f"/></defs><text/>'
    + disc('style="fill:#c22;marker:none;filter:none;font-size:9px;paint-order:stroke;-inkscape-stroke:none"'),
    "gradient": shaded("linear", 'x2="0" y2="1"'),
    "gradient on a disc": shaded("radial", 'fx=".3" fy="30%"', disc("""style="fill:url('#g')" """)),
    "gradient on round corners": shaded(
        "linear", "", '<rect x="9" y="9" width="80" height="60" rx="20" fill="url(#g)"/>'
    ),
    "gradient on arcs": shaded("linear", 'y2="1"', '<path d="M20 60a32 32 0 1 1 60 0z" fill="url(#g)"/>'),
    "placed gradient": shaded(
        "radial", f'{USER} cx="0" cy="0" r="1" gradientTransform="translate(40 50) rotate(30) scale(50 25)"'
    ),
    "repeated gradient": shaded("linear", f'{USER} x1="30" x2="55" spreadMethod="reflect"'),
    "borrowed stops": f'<linearGradient id="s">{STOPS}</linearGradient>'
    f'<radialGradient id="g" xlink:href="#s" {USER} cx="40" cy="50" r="40"/>'
    + disc('fill="url(#g)" stroke="url(#s)" stroke-width="12"'),
    "turned gradient": shaded("linear", 'gradientTransform="translate(.2 .1) rotate(40) scale(.7)"'),
    "gradient or else a colour": shaded("linear", "", disc('fill="url(#g) green"')),
    "missing gradient": disc('fill="url(#gone) rgb(9 99 9)"'),
    "clip": clipped(disc('transform="translate(20)" clip-rule="evenodd"'), 'clipPathUnits="userSpaceOnUse"'),
    "clip by a copy": "<defs>" + disc('id="d"') + "</defs>" + clipped('<use xlink:href="#d" overflow="visible"/>'),
    "clip by round corners": clipped('<rect x="20" y="20" width="60" height="60" rx="20"/>', 'transform="rotate(9)"'),
    "clipped shape": f'<clipPath id="c">{disc("")}</clipPath>'
    '<rect x="40" y="9" width="50" height="70" clip-path="url(#c)" transform="rotate(9)"/>',
    "picture": f"{PNG}/>",
    "cut picture": f'{PNG} preserveAspectRatio="xMinYMid slice" opacity=".6"/>',
    "stretched photo": f'<image width="90" height="80" preserveAspectRatio="none" href="{embedded("jpeg")}"/>',
    "moved view": svg(SQUARE, 'viewBox="-20 30 160 90" width="5cm" height="5cm"'),
    "stretched view": svg(f"{PNG}/>", 'viewBox="0 0 160 90" width="9" height="9" preserveAspectRatio="none"'),
    "a pattern": '<pattern id="a" patternUnits="userSpaceOnUse" width="2" height="1" patternTransform="scale(9)">'
    '<rect width="1" height="1"/></pattern>' + disc('fill="url(#a)"'),
    "a mask": f'<mask id="m">{SQUARE}</mask>' + disc('mask="url(#m)"'),
    "a filter": '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter>' + disc('style="filter:url(#f)"'),
    "a blend mode": SQUARE + disc('fill="#fc3" style="mix-blend-mode:multiply"'),
    "an outline behind": "<defs>" + disc('id="d"') + "</defs>"
    '<use href="#d" paint-order="stroke" fill="#fc3" stroke="#000" stroke-width="20"/>',
    "a clipping path": clipped(f'<path d="{RING}" clip-rule="evenodd"/>'),
    "a gradient": shaded("linear", 'x2="0" y2="1"', '<path d="M9 90C9-20 90-20 90 90z" fill="url(#g)"/>'),
    "background": svg(disc(""), 'viewBox="0 0 100 100" style="background:#fc3"'),
    "background colour": svg(disc(""), 'viewBox="0 0 100 100" style="background-color:rgb(9 99 9)"'),
    "percentages": svg('<rect width="50%" height="50%"/>', 'viewBox="0 0 160 90" width="9" height="9"'),
    "markers": '<marker id="m" refX="1" refY="1" orient="auto"><path d="M0 0L3 1L0 2z" fill="context-stroke"/></marker>'
    '<path d="M20 20L60 60" stroke="#c22" stroke-width="9" style="marker:url(#m)"/>',
    "Inkscape's empty text frame": '<flowRoot style="font-family:Arial"><flowRegion><rect width="60" height="60"/>'
    "</flowRegion><flowPara/></flowRoot>" + disc('fill="#fc3"'),
    "no colour": '<g fill="#22c">' + disc('fill="null" stroke="undefined"') + "</g>",
    "dark mode": "<style>@media (prefers-color-scheme: dark) { circle { fill: red } }</style>" + disc(""),
    "a bitmap": f'<image width="90" height="80" href="{embedded("bmp")}"/>',
    "Figma's picture fill": '<pattern id="f" patternContentUnits="objectBoundingBox" width="1" height="1">'
    f'<use href="#p" transform="scale(.01)"/></pattern><defs>{PNG}/></defs>' + disc('fill="url(#f)"'),
    "turned about its middle": '<rect x="30" y="9" width="40" height="60" transform="rotate(30)" '
    'transform-origin="center"/>',
    "turned about a corner": '<rect x="30" y="9" width="40" height="60" transform="rotate(30)" '
    'style="transform-origin:30px 9px"/>',
    "CSS transform": disc('style="transform:translate(20px, 9px) rotate(20deg) scale(.6)"'),
    "text": '<text x="50" y="60" font-size="50" text-anchor="middle" font-family="Absent, Alegreya Sans">'
    '<tspan>K</tspan><tspan fill="#c22">Q</tspan></text>',
    "Illustrator's text": "<style>.a{font:50px 'Alegreya Sans'}</style><text x='9' y='70' class='a'>Wö</text>",
}
REFUSED = {
    "“fill:var(--mine)”": disc('style="--mine:red;fill:var(--mine)"'),
    "rec2020": disc('fill="color(rec2020 .6 .3 .2)"'),
    "a style sheet": "<style>@media all { circle { fill: red } }</style>" + disc(""),
    "an embedded SVG": f'<image href="data:image/svg+xml;base64,{base64.b64encode(svg(disc("")).encode()).decode()}"/>',
    "vector-effect": '<path d="M1 1L9 9" transform="scale(9)" stroke="#000" vector-effect="non-scaling-stroke"/>',
    "transform:": disc('style="transform:translate(30%, 0) scale(50%)"'),
    "transform-box": disc('style="transform-box:fill-box;transform-origin:center" transform="scale(.5)"'),
    "transform:rotate": svg(SQUARE, 'viewBox="0 0 100 100" transform="rotate(20)"'),
    "drop-shadow": disc('style="filter:drop-shadow(4px 4px rgb(0 0 0 / 50%))"'),
    "2rem": '<circle r="2rem"/>',
    "text-transform": '<text y="50" style="text-transform:uppercase">a</text>',
    "pathLength": zigzag('pathLength="4" stroke-dasharray="1"'),
    "clip-path": disc('style="clip-path:inset(30%)"'),
    "foreignObject": '<foreignObject width="50" height="50"/>',
    "flowed text": "<flowRoot><flowPara>A</flowPara></flowRoot>",
    "font “DejaVu Sans”": '<g font-family="DejaVu Sans"><text y="50"><tspan>A</tspan></text></g>',
    "font “serif”": '<text y="50" style="font:bold 20px/1.2 serif">A</text>',
    "character “龍”": '<text y="50">A<tspan>B</tspan>龍</text>',
    "links to “b.png”": '<filter id="f"><feImage href="b.png"/></filter>',
    "links to “c.png”": '<image style="href:c.png"/>',
}


@pytest.fixture(scope="module")
def in_chromium():
    """All drawings, from one screenshot."""
    regular = Path(next(file for file in font_files(None) if file.endswith("Sans-Regular.ttf"))).read_bytes()
    font = (
        f"@font-face{{font-family:'Alegreya Sans';src:url(data:font/ttf;base64,{base64.b64encode(regular).decode()})}}"
    )
    drawings = list(RIGHT.values())
    lettered = (
        f"<style>{font} text{{text-rendering:geometricPrecision}}</style>{body}" if "Alegreya" in body else body
        for body in drawings
    )
    sources = (base64.b64encode(svg(body).encode()).decode() for body in lettered)
    pictures = "".join(f'<img width={SIDE} height={SIDE} src="data:image/svg+xml;base64,{each}">' for each in sources)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SIDE * COLUMNS, "height": SIDE})
        page.set_content(f'<body style="margin:0;display:flex;flex-wrap:wrap">{pictures}')
        sheet = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
    corners = ((step % COLUMNS * SIDE, step // COLUMNS * SIDE) for step in range(len(drawings)))
    return {body: sheet.crop((x, y, x + SIDE, y + SIDE)) for body, (x, y) in zip(drawings, corners, strict=True)}


def written(tmp_path, body):
    (tmp_path / "a.svg").write_text(svg(body), encoding="utf-8")
    return tmp_path / "a.svg"


def looks_the_same(ours, theirs):
    """But for the smoothing of edges."""
    ours, theirs = (np.asarray(each.filter(ImageFilter.BoxBlur(1))).astype(int) for each in (ours, theirs))
    apart = np.abs(ours - theirs).max(axis=2)
    return (apart > 48).sum() <= 4 and apart.mean() < 2


def drawn(tmp_path, body, side=SIDE):
    return on_white(rasterised(written(tmp_path, body), side, side))


@pytest.mark.parametrize("name", RIGHT)
def test_it_looks_as_in_chromium(name, in_chromium, tmp_path):
    assert looks_the_same(drawn(tmp_path, RIGHT[name]), in_chromium[RIGHT[name]])


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_drawn_is_named_unless_it_is_hidden(name, tmp_path):
    with pytest.raises(BuildError) as failure, reported(tmp_path / "a.svg"):
        drawn(tmp_path, REFUSED[name])
    (finding,) = failure.value.findings
    assert name in Words("en").say(finding.message) and "PNG" in Words("de").say(finding.hint)
    assert "a.svg" in Words("de").say(finding.message)
    if not name.startswith(("a ", "an ", "links", "transform:rotate")):
        assert drawn(tmp_path, f'<g display="none">{REFUSED[name]}</g>').getcolors() == [(SIDE**2, (255, 255, 255))]


def test_a_colour_for_a_press_gives_way_to_the_one_before_it(tmp_path):
    body = disc('style="fill:#cc2222 icc-color(Coated, 0, 0.9, 0.9, 0.1)"')
    assert drawn(tmp_path, body, 9).getpixel((4, 4)) == (204, 34, 34)


def test_a_pattern_has_no_seams(tmp_path):
    body = RIGHT["a pattern"].replace("scale(9)", "scale(7.2)").replace('<rect width="1"', '<rect width="2"')
    assert np.asarray(drawn(tmp_path, body))[40:80, 40:80].max() < 32


def test_a_copy_of_itself_ends(tmp_path):
    assert drawn(tmp_path, '<g id="a"><use href="#a"/></g>' + disc(""), 9).getpixel((4, 4)) == (0, 0, 0)


@pytest.mark.parametrize("link", ['href="#b.png"', 'xml:href="b.png"'])
@pytest.mark.parametrize("body", ["<image {}/>", '<filter id="f"><feImage {}/></filter>' + disc('filter="url(#f)"')])
def test_an_odd_link_is_not_taken_for_a_file(tmp_path, monkeypatch, link, body):
    monkeypatch.chdir(tmp_path)
    for name in ("b.png", "#b.png"):
        Image.new("RGB", (99, 99), "red").save(tmp_path / name)
    assert (255, 0, 0) not in [colour for _, colour in drawn(tmp_path, body.format(link)).getcolors()]


def test_plain_text_and_symbols_are_in_our_fonts(tmp_path):
    plain, generic, ours = (
        drawn(tmp_path, f'<text y="60" font-size="50" {font}>A♠</text>')
        for font in ("", 'font-family="Arial, sans-serif"', 'font-family="Alegreya Sans"')
    )
    assert plain == generic == ours and np.asarray(ours)[50, 50:62].max() == 0


def test_text_is_in_the_design_s_font_and_never_in_the_system_s(tmp_path):
    if not (font := Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")).exists():
        missing("the DejaVu font is not installed")
    written(tmp_path, '<text y="80" font-size="99" font-family="DejaVu Sans" fill="rgb(0 200 250)">█</text>')
    keys = 'kind = "deck"\nranks = [1]\n[[suits]]\nname = "A"\nsign = "a.svg"'
    (tmp_path / "design.toml").write_text(keys)
    assert "Turn the text into paths" in run("check", tmp_path).output
    (tmp_path / "own.ttf").write_bytes(font.read_bytes())
    (tmp_path / "design.toml").write_text(f'font = "own.ttf"\n{keys}')
    result = run("build", tmp_path, "--only", "cards", "--format", "pdf", "--out", tmp_path / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    front, _ = pdf_pixels(tmp_path / "out" / tmp_path.name / "cards.pdf", 25.4)
    assert (np.abs(front.astype(int) - (0, 200, 250)).max(axis=2) < 8).sum() > 100


def test_lettering_has_emoji_and_takes_a_suit_from_the_symbols(tmp_path):
    suit, same, dragon = (
        np.asarray(drawn(tmp_path, f'<text y="60" font-size="50" font-family="{family}">{sign}</text>'))
        for family, sign in (("sans-serif", "♠"), ("Noto Sans Symbols2", "♠"), ("sans-serif", "🐉"))
    )
    assert (suit == same).all() and (dragon != dragon[0, 0]).any()
