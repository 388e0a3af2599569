"""From the numbers on a calibration sheet to the correction that cancels the printer's errors."""

import math
from dataclasses import dataclass

from printkit.findings import Finding, UsageError, error, warning
from printkit.geometry import Size
from printkit.layouts.calibration_sheet import MEASURED, SCALES
from printkit.messages import Message
from printkit.settings import Correction, Flip

_DOUBTFUL, _IMPOSSIBLE = 0.25, 0.75
"""How far a reading may lie from the best fit, in mm. The fit hides over half of one reading's error."""


@dataclass(frozen=True)
class Readings:
    rings: tuple[float, ...]
    """One for each scale, in the order of their letters."""
    flip: Flip = "long"
    measured: Size = MEASURED


def possible_lengths(printed: float) -> tuple[int, int]:
    """The least and the most that a line of the sheet can measure, unless it was misread."""
    return round(printed * 0.9), round(printed * 1.1)


def correction_for(readings: Readings, findings: list[Finding]) -> Correction:
    """Each reading names a point of the front that lies over a known line of the back.

    Eight of these fix the five numbers that take a point of the front to the point of the back behind it, and three
    are left over to catch a slip of the pen. The turn is small, so that the equations are linear.
    """
    import numpy as np

    # As seen on the back page.
    mirror_x, mirror_y = (-1, 1) if readings.flip == "long" else (1, -1)
    equations, lines = [], []
    for scale, number in zip(SCALES, readings.rings, strict=True):
        x, y = scale.ring(number)
        x, y = x * mirror_x, y * mirror_y
        equations.append((1, 0, x, 0, -y) if scale.upright else (0, 1, 0, y, x))
        lines.append(scale.x * mirror_x if scale.upright else scale.y * mirror_y)
    fitted = np.linalg.lstsq(np.array(equations), np.array(lines), rcond=None)[0]
    findings += _doubts(np.abs(np.array(equations) @ fitted - lines).tolist())
    right, down, across, along, angle = fitted.tolist()
    wider, taller = MEASURED.width / readings.measured.width, MEASURED.height / readings.measured.height
    return Correction(
        back_offset=(_tidy(right, 2), _tidy(down, 2)),
        back_rotation=_tidy(math.degrees(angle), 3),
        front_scale=(_tidy(wider, 5), _tidy(taller, 5)),
        back_scale=(_tidy(across * wider, 5), _tidy(along * taller, 5)),
    )


def _tidy(value: float, places: int) -> float:
    return round(value, places) + 0.0  # adding zero turns -0.0 into 0.0


def _doubts(misfits: list[float]) -> list[Finding]:
    worst = max(misfits)
    if worst <= _DOUBTFUL:
        return []
    # The two scales on one side check each other, so it cannot be told which of them is wrong.
    side = misfits.index(worst) // 2 * 2
    message = Message("calibrate.disagree", first=SCALES[side].letter, second=SCALES[side + 1].letter)
    hint = Message("calibrate.disagree-hint")
    if worst > _IMPOSSIBLE:
        raise UsageError(error("readings-disagree", message, hint))
    return [warning("readings-disagree", message, hint)]
