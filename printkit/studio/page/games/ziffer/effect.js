// What happens when a picture is bought.

import { h } from "../../dom.js";
import { choices, counter } from "../../parts/controls.js";
import { sign } from "../../parts/drawings.js";
import { hintOf, picker } from "../../parts/fields.js";
import { say } from "../../state.js";

/** @type {Control} */
export function effect(field) {
  /** @type {{signs: Signs, effects: Effect[]}} */
  const { signs, effects } = field.view.own;
  const chosen = effects.find(({ value }) => value === field.value);
  /** @param {string | null} kind @param {number} [amount] */
  const written = (kind, amount) => {
    const all = effects.filter((each) => each.kind === kind);
    return (all.find((each) => each.amount === amount) ?? all[0])?.value ?? "";
  };
  const kinds = Object.entries(signs.effects).map(([kind, drawing]) => ({
    value: kind,
    label: say(`effects.${kind}`),
    picture: sign(drawing),
  }));
  const pick = picker(field);
  const amounts = effects.filter(({ kind }) => kind === chosen?.kind).map(({ amount }) => amount);
  const amount =
    chosen &&
    amounts.length > 1 &&
    counter({
      label: say("effects.amount"),
      value: chosen.amount,
      least: Math.min(...amounts),
      most: Math.max(...amounts),
      set: (to) => pick(written(chosen.kind, to)),
    });
  return choices({
    name: field.slot.id,
    label: field.label,
    value: chosen?.kind ?? (field.value ? null : ""),
    options: [{ value: "", label: say("effects.none") }, ...kinds],
    pick: (kind, byArrow) => pick(written(kind, chosen?.amount), byArrow),
    more: [chosen ? h("div.effect", {}, h("p", {}, chosen.sentence), amount) : hintOf(field), field.remarks],
  });
}
