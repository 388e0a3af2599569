// Cards: all of them at a glance, and each one's words, price, numeral and effect.

import { h } from "../dom.js";
import { edit } from "../edits.js";
import { button, choices, intro, textField } from "../parts/controls.js";
import { face, showLarge, sign } from "../parts/drawings.js";
import { effectField } from "../parts/effect.js";
import { remedies, removeCard } from "../parts/framing.js";
import { icon } from "../parts/icons.js";
import { notes, notesAt, notesBesides } from "../parts/notes.js";
import { priceField } from "../parts/price.js";
import { allCards, bySet, largeCard, pager, tile } from "../parts/tiles.js";
import { link, say, state } from "../state.js";

const FIELDS = ["title", "price", "numeral", "effect", "text", "year", "artist"];

/** @param {View} view */
export function cards(view) {
  const open = allCards(view).find((card) => card.id === state.route.item);
  if (open && view.signs) return cardEditor(view, view.signs, open);
  if (view.noCards) return [intro(view.title, say("cards.lead-game")), h("ul.boards", {}, view.pieces.map(pieceTile))];
  return [
    allCards(view).length + view.pieces.length > 0 &&
      intro(say("cards.title"), view.editable ? say("cards.lead") : say("cards.lead-look")),
    bySet(view, (set) => set.cards.map((card) => tile(card, card.notes, "cards"))),
    view.sets.length > 0 && view.pieces.length > 0 && h("h2", {}, say("cards.numbers")),
    view.pieces.length > 0 && h("ul.tiles", {}, view.pieces.map(pieceTile)),
  ];
}

/** @param {Piece} piece */
function pieceTile({ id, label, count, front, back }) {
  return h(
    "li.tile",
    { key: id },
    h(
      "button",
      { type: "button", onclick: () => showLarge(label, front, back) },
      h("span.stand", {}, face(front, "")),
      h("span.caption", {}, label, count > 1 && h("small", {}, say("cards.copies", { count }))),
    ),
  );
}

/** @param {View} view @param {Signs} signs @param {Card} card */
function cardEditor(view, signs, card) {
  /** @param {string} field */
  const saver = (field) => (/** @type {string} */ value) => edit("field", { card: card.id, field, value });
  /** @param {string} field @param {number} [rows] */
  const text = (field, rows) =>
    textField({
      label: say(`fields.${field}`),
      value: card.fields[field],
      save: saver(field),
      rows,
      faults: notesAt(card.notes, field),
    });
  const numeral = choices({
    label: say("fields.numeral"),
    value: card.fields.numeral,
    options: Object.entries(signs.numerals).map(([value, drawing]) => ({
      value,
      label: value,
      picture: sign(drawing),
    })),
    pick: (value) => edit("numeral", { card: card.id, value }),
    look: "signs",
    more: h("small", {}, say("cards.numeral-text")),
    faults: notesAt(card.notes, "numeral"),
  });
  const effect = effectField(signs, {
    label: say("fields.effect"),
    effect: card.effect,
    faults: notesAt(card.notes, "effect"),
    save: (kind, amount) => edit("effect", { card: card.id, kind, amount }),
  });
  const picture =
    view.places.includes("pictures") &&
    h("a.button", { href: link("pictures", card.id) }, icon("pictures"), say("cards.to-picture"));
  return [
    pager(allCards(view), card, say("cards.all")),
    h(
      "div.workbench",
      { key: card.id },
      h("div.shown", {}, largeCard(card), h("p.actions", {}, picture)),
      h(
        "fieldset.panel",
        { disabled: !view.editable },
        notes(notesBesides(card.notes, ...FIELDS)),
        remedies(view, card),
        [text("title"), priceField(signs, card), numeral, effect, text("text", 2)],
        h("div.pair", {}, text("artist"), text("year")),
        view.editable && placement(view, card),
      ),
    ),
  ];
}

/** @param {View} view @param {Card} card */
function placement(view, card) {
  const own = /** @type {CardSet} */ (view.sets.find((set) => set.cards.includes(card)));
  const all = allCards(view);
  const index = all.indexOf(card);
  /** @param {number} before */
  const move = (before) => () => edit("move", { card: card.id, before: all[before]?.id ?? null });
  const options = [
    ...view.sets.map((set) => ({ value: set.name, label: set.title })),
    { value: null, label: say("cards.new-set") },
  ];
  const sets = choices({
    label: say("cards.set"),
    value: own.name,
    options,
    pick: (name) => edit("move-to-set", { card: card.id, name }),
  });
  return h(
    "details.more",
    {},
    h("summary", {}, say("cards.placement")),
    h("div", { key: own.name }, sets),
    h(
      "p.actions",
      {},
      button(say("cards.earlier"), move(index - 1), { sign: "left", disabled: card === own.cards[0] }),
      button(say("cards.later"), move(index + 2), { sign: "right", disabled: card === own.cards.at(-1) }),
      button(say("cards.remove"), () => removeCard(card), { sign: "remove" }),
    ),
  );
}
