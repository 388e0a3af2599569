// A price as a row of little cards.

import { h } from "../dom.js";
import { edit } from "../edits.js";
import { say } from "../state.js";
import { fieldGroup } from "./controls.js";
import { sign } from "./drawings.js";
import { icon } from "./icons.js";
import { notes, notesAt } from "./notes.js";

/** @param {Signs} signs @param {string[]} values */
export function littleCards(signs, values) {
  return h(
    "span.little-cards",
    {},
    values.map((value) => sign(signs.little[value], value)),
  );
}

/** @param {Signs} signs @param {Card} card */
export function priceField(signs, card) {
  /** @param {string} value @param {number} by @param {string} name @param {string} mark */
  const key = (value, by, name, mark) =>
    h(
      "button.little",
      {
        key: value,
        type: "button",
        "aria-label": name,
        title: name,
        onclick: () => edit("price-step", { card: card.id, value, by }),
      },
      sign(signs.little[value]),
      icon(mark),
    );
  const asked = (card.price ?? []).map((value) => key(value, -1, say("cards.price-less", { value }), "minus"));
  const offered = signs.values.map((value) => key(value, 1, say("cards.price-more", { value }), "plus"));
  return fieldGroup(
    say("cards.price"),
    h("div.price", {}, asked, h("output", {}, card.fields.price)),
    h("div.price-offers", {}, h("span", {}, say("cards.price-add")), offered),
    notes(notesAt(card.notes, "price")),
  );
}
