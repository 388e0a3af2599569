"""A bare reportlab script that places card pictures with their backs, eight to a sheet, and loses no quality.

Usage: python floor_finished.py FOLDER OUT.pdf
"""

import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, BLEED, SHOWN = 63.5 * mm, 88.9 * mm, 3.175 * mm, 2 * mm
PAPER = 297 * mm, 210 * mm

rl_config.useA85 = 0
folder, canvas = Path(sys.argv[1]), Canvas(sys.argv[2], PAPER)
fronts, (back,) = sorted(folder.glob("card-*")), folder.glob("back.*")
for start in range(0, len(fronts), 8):
    for is_back in (False, True):
        for place, front in enumerate(fronts[start : start + 8]):
            column, row = 3 - place % 4 if is_back else place % 4, place // 4
            x = PAPER[0] / 2 + (column - 2) * (WIDTH + 2 * SHOWN) + SHOWN
            y = PAPER[1] / 2 - row * (HEIGHT + 2 * SHOWN) + SHOWN
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(x - SHOWN, y - SHOWN, WIDTH + 2 * SHOWN, HEIGHT + 2 * SHOWN)
            canvas.clipPath(window, stroke=0)
            canvas.drawImage(
                str(back if is_back else front), x - BLEED, y - BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED
            )
            canvas.restoreState()
        canvas.showPage()
canvas.save()
