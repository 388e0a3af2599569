// Cards: all of them at a glance, and the form of each.

import { h } from "../dom.js";
import { edit, offers } from "../edits.js";
import { gameOf } from "../games.js";
import { button, fieldGroup, guarded, intro } from "../parts/controls.js";
import { face, showLarge } from "../parts/drawings.js";
import { bound, panels } from "../parts/fields.js";
import { remedies, removeCard } from "../parts/framing.js";
import { icon } from "../parts/icons.js";
import { notes, notesBesides } from "../parts/notes.js";
import { allCards, bySet, largeCard, openCard, pager, setTitle, tile } from "../parts/tiles.js";
import { link, say } from "../state.js";

/** @param {View} view */
export function cards(view) {
  const open = openCard(view);
  if (open) return cardEditor(view, open);
  const [rows, adds] = [allCards(view).length, offers(view, "add-row")];
  if (view.noCards && !rows && !adds) {
    return [intro(view.title, say("cards.lead-game")), h("ul.boards", {}, view.pieces.map(pieceTile))];
  }
  const lead =
    view.editable && view.sets.some((set) => !set.locked && fieldsOf(view, set).length > 0)
      ? say("cards.lead")
      : say("cards.lead-look");
  return [
    (rows + view.pieces.length > 0 || adds) && intro(view.noCards ? view.title : say("cards.title"), lead),
    bySet(view, (set) => [
      set.cards.map((card) => tile(view, card, card.notes, "cards")),
      adds && set.adds !== false && !set.locked && newTile(view, set),
    ]),
    rows > 0 && view.pieces.length > 0 && h("h2", {}, gameOf(view)?.otherPieces?.() ?? say("cards.others")),
    view.pieces.length > 0 && h("ul.tiles", {}, view.pieces.map(pieceTile)),
  ];
}

/** @param {View} view @param {CardSet} set */
function fieldsOf(view, set) {
  return set.fields ?? view.forms.row;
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

/** @param {View} view @param {CardSet} set */
function newTile(view, set) {
  const add = async () => {
    const { card } = await edit("add-row", { set: set.name, after: set.cards.at(-1)?.row });
    if (card) location.hash = link("cards", card, view.key);
  };
  const front = set.cards.find((card) => card.front)?.front;
  const style = front ? { "--shape": `${front.width / front.height}` } : {};
  return h(
    "li.new-row",
    {},
    h(
      "button",
      { type: "button", onclick: guarded(add) },
      h("span.face.stand-in", { style }, icon("plus")),
      h("span.caption", {}, say("cards.add")),
    ),
  );
}

/** @param {View} whole @param {Card} card */
function cardEditor(whole, card) {
  const own = /** @type {CardSet} */ (whole.sets.find((set) => set.cards.includes(card)));
  const view = own.locked ? { ...whole, editable: false } : whole;
  const fields = fieldsOf(view, own).map((field) => bound(view, { card: card.row ?? "" }, field, card.notes));
  const first = [
    notes(notesBesides(card.notes, ...fields.map(({ name }) => name))),
    remedies(view, card),
    !card.row &&
      view.editable &&
      h("p.actions", {}, h("a.button", { href: link("set", own.name) }, icon("set"), say("cards.to-part"))),
  ];
  // Such as a layout's, without which the card would be blank for no reason that she can see.
  const faults = whole.notes.filter(({ level, where }) => level === "error" && where);
  const last = card.row && view.editable && placement(view, own, card);
  const picture =
    view.places.includes("pictures") &&
    h("a.button", { href: link("pictures", card.id) }, icon("pictures"), say("cards.to-picture"));
  return [
    pager(allCards(view), card, say("cards.all")),
    h(
      "div.workbench",
      { key: card.row ?? card.id },
      h("div.shown", {}, whole.editable && notes(faults), largeCard(card), h("p.actions", {}, picture)),
      h("div.of-card", {}, panels(view, fields, { first, last })),
    ),
  ];
}

/** @param {View} view @param {CardSet} own @param {Card} card */
function placement(view, own, card) {
  const remover = offers(view, "remove-row") && button(say("cards.remove"), () => removeCard(card), { sign: "remove" });
  if (!offers(view, "move")) return h("p.actions", {}, remover);
  /** @param {-1 | 1} by @param {string} label @param {string} sign */
  const mover = (by, label, sign) => {
    /** @param {View} now */
    const values = (now) => {
      const ids = allCards(now).map(({ id }) => id);
      return { card: card.id, before: ids[Math.max(0, ids.indexOf(card.id) + (by < 0 ? -1 : 2))] ?? null };
    };
    const disabled = card === own.cards.at(by < 0 ? 0 : -1);
    return button(label, () => edit("move", values), { sign, disabled, repeats: true });
  };
  /** @param {string | null} set */
  const moveTo = (set) => () => edit("move-to-set", { card: card.id, set });
  const sets = [
    view.sets.map((set) => set !== own && button(setTitle(view, set), moveTo(set.name), { sign: "set" })),
    button(say("cards.new-set"), moveTo(null), { sign: "plus" }),
  ];
  return h(
    "details.more",
    {},
    h("summary", {}, say("cards.placement")),
    offers(view, "move-to-set") &&
      fieldGroup(say("cards.to-set", { title: setTitle(view, own) }), h("p.actions", {}, sets)),
    h("p.actions", {}, mover(-1, say("cards.earlier"), "left"), mover(1, say("cards.later"), "right"), remover),
  );
}
