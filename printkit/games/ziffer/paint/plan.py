"""What to paint for each row of a table, where the designer has not said."""

from collections import Counter
from collections.abc import Sequence

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.palettes import PALETTES
from printkit.art.watercolour.rng import Rng
from printkit.rules.ziffer import SET_SIZE


def choose_motifs(named: Sequence[str | None], design: str, seed: int) -> list[str]:
    """Fills the gaps with the least used motifs: never one less than ten rows away, and rather one in new colours."""
    rng = Rng(f"{seed} {design}")
    motifs = [name or "" for name in named]
    for row in range(len(motifs)):
        order = rng.shuffled(sorted(MOTIFS))
        if not motifs[row]:
            nearby = motifs[max(row - SET_SIZE + 1, 0) : row + SET_SIZE]
            uses = Counter(motifs)
            alike = {name for other, name in enumerate(motifs) if _turn(other) == _turn(row)}
            motifs[row] = min((uses[n], n in alike, i, n) for i, n in enumerate(order) if n not in nearby)[-1]
    return motifs


def choose_palette(row: int, design: str, seed: int) -> str:
    """One for each ten rows. The next ten, or the next seed, always gets another."""
    order = Rng(design).shuffled(PALETTES)
    return order[(seed + _turn(row)) % len(order)]


def _turn(row: int) -> int:
    return row // SET_SIZE % len(PALETTES)
