"""The edits of a Goldige Ziffer design, in the game's terms. `printkit add` and the studio call them."""

from printkit.games.ziffer.edits.design import DesignEdit, edit_design
from printkit.games.ziffer.edits.inspecting import card_ids, editable_copy, upgrade_columns, why_read_only

__all__ = ["DesignEdit", "card_ids", "edit_design", "editable_copy", "upgrade_columns", "why_read_only"]
