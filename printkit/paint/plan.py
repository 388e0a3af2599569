"""What to paint for each row of a table, where the designer has not said."""

from collections import Counter
from collections.abc import Sequence

from printkit.paint.dice import Dice
from printkit.paint.motifs import MOTIFS
from printkit.paint.palettes import PALETTES
from printkit.rules.ziffer import SET_SIZE


def choose_motifs(named: Sequence[str | None], design: str, seed: int) -> list[str]:
    """Fills the gaps with the motifs that are least used, and never with one that is less than ten rows away."""
    order = Dice(f"{seed} {design}").shuffled(sorted(MOTIFS))
    motifs = [name or "" for name in named]
    uses = Counter(motifs)
    for row in range(len(motifs)):
        if not motifs[row]:
            nearby = motifs[max(row - SET_SIZE + 1, 0) : row + SET_SIZE]
            motifs[row] = min((name for name in order if name not in nearby), key=uses.__getitem__)
            uses[motifs[row]] += 1
    return motifs


def choose_palette(row: int, design: str, seed: int) -> str:
    """One for each ten rows. The next ten, or the next seed, always gets another."""
    order = Dice(design).shuffled(PALETTES)
    return order[(seed + row // SET_SIZE) % len(order)]
