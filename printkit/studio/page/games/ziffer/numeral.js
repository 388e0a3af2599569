// The numeral, as a row of seals.

import { h } from "../../dom.js";
import { drafts, propose, saveDrafts } from "../../drafts.js";
import { choices } from "../../parts/controls.js";
import { sign } from "../../parts/drawings.js";
import { hintOf } from "../../parts/fields.js";
import { say } from "../../state.js";

/** Each change swaps two cards, so the arrow keys only point, and Enter or leaving the row decides. @type {Control} */
export function numeral(field) {
  const { view, slot, label, value } = field;
  /** @type {Signs} */
  const signs = view.own.signs;
  const options = Object.entries(signs.numerals).map(([value, drawing]) => ({
    value,
    label: value,
    picture: sign(drawing),
  }));
  const advice = drafts.get(slot.id)?.undecided
    ? h("small", { role: "status" }, h("b", {}, say("ziffer.take-numeral", { value })))
    : hintOf(field);
  return choices({
    name: slot.id,
    label,
    value,
    options,
    pick: (to, byArrow) => propose(slot, to, byArrow ? null : 0),
    decide: saveDrafts,
    look: "signs",
    more: [advice, field.remarks],
  });
}
