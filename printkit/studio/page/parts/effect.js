// What happens when a picture is bought.

import { h } from "../dom.js";
import { say } from "../state.js";
import { choices, counter } from "./controls.js";
import { sign } from "./drawings.js";

/**
 * @param {Signs} signs
 * @param {{label: string, effect: Effect | null, faults: Note[], save: (kind: string, amount: number) => unknown}} field
 */
export function effectField(signs, { label, effect, faults, save }) {
  const kinds = Object.entries(signs.effects).map(([kind, drawing]) => ({
    value: kind,
    label: say(`effects.${kind}`),
    picture: sign(drawing),
  }));
  const amount =
    effect !== null &&
    effect.amount > 0 &&
    counter({
      label: say("effects.amount"),
      value: effect.amount,
      least: 1,
      most: 9,
      set: (to) => save(effect.kind, to),
    });
  return choices({
    label,
    value: effect?.kind ?? (faults.length > 0 ? null : ""),
    options: [{ value: "", label: say("effects.none") }, ...kinds],
    pick: (kind) => save(kind ?? "", effect?.amount || 1),
    more: effect ? h("div.effect", {}, h("p", {}, effect.sentence), amount) : h("small", {}, say("effects.about")),
    faults,
  });
}
