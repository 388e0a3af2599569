// A price as a row of little cards.

import { h } from "../../dom.js";
import { propose } from "../../drafts.js";
import { fieldGroup } from "../../parts/controls.js";
import { sign } from "../../parts/drawings.js";
import { icon } from "../../parts/icons.js";
import { say } from "../../state.js";

/** @param {Signs} signs @param {string[]} values */
export function littleCards(signs, values) {
  return h(
    "span.little-cards",
    {},
    values.map((value) => sign(signs.little[value], value)),
  );
}

/** The cards that a price asks for. A mistyped one asks for none. @param {Signs} signs @param {string} written */
export function cardsOf(signs, written) {
  const counts = /^\d\d?(-\d\d?){3}$/.test(written) ? written.split("-").map(Number) : [];
  return counts.flatMap((count, index) => Array(count).fill(signs.values[index]));
}

/** @type {Control} */
export function price({ view, slot, label, value: written, remarks }) {
  /** @type {Signs} */
  const signs = view.own.signs;
  const cards = cardsOf(signs, written);
  /** @param {string} value @param {number} by @param {string} name @param {string} mark */
  const key = (value, by, name, mark) => {
    const counts = signs.values.map((each) => cards.filter((card) => card === each).length + (each === value ? by : 0));
    const onclick = () => propose(slot, counts.join("-"));
    const properties = { key: value, type: "button", "aria-label": name, title: name, onclick };
    return h("button.little", properties, sign(signs.little[value]), icon(mark));
  };
  const asked = cards.map((value) => key(value, -1, say("ziffer.price-less", { value }), "minus"));
  const offered = signs.values.map((value) => key(value, 1, say("ziffer.price-more", { value }), "plus"));
  return fieldGroup(
    label,
    h("div.price", {}, asked, h("output", {}, written)),
    h("div.price-offers", {}, h("span", {}, say("ziffer.price-add")), offered),
    remarks,
  );
}
