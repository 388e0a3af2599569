"""What is typed for an icon."""

import re
from collections.abc import Iterable


def sign_pattern(signs: Iterable[str]) -> str:
    """Finds what is typed for icons, the longest first. A sign of letters counts only as a word of its own."""
    letter = r"[^\W\d_]"
    return "|".join(
        f"(?<!{letter})" * sign[0].isalpha() + re.escape(sign) + f"(?!{letter})" * sign[-1].isalpha()
        for sign in sorted(signs, key=len, reverse=True)
    )
