// One picture: its corners, which way is up, and its light.

import { h } from "../dom.js";
import { drafts, propose, shown, slotOf, TYPING_PAUSE_MS } from "../drafts.js";
import { edit, offers, undoable } from "../edits.js";
import { link, redraw, say, state } from "../state.js";
import { bring } from "../uploads.js";
import { button, choices, fileButton } from "./controls.js";
import { cornerEditor } from "./corners.js";
import { askAbout } from "./doubts.js";
import { lazyImage } from "./drawings.js";
import { icon } from "./icons.js";
import { notes, notesAt } from "./notes.js";
import { allCards, largeCard, nameOf, pager } from "./tiles.js";
import { whyUnsaved } from "./unsaved.js";

/** The columns whose findings are about the picture. */
const PICTURE_KEYS = ["picture", "corners", "light", "page", "doubt"];
export const WHOLE = [0, 0, 100, 0, 100, 100, 0, 100];
const MIDDLE = [30, 30, 70, 30, 70, 70, 30, 70];

/** A further sheet that is being marked on a card's photo. @type {{card: string, corners: number[]} | null} */
let further = null;

/** @param {Card} card */
export function pictureNotes(card) {
  return notesAt(card.notes, ...PICTURE_KEYS);
}

/** What can be done about the notes with one click. @param {View} view @param {Card} card */
export function remedies(view, card) {
  const doubts = view.doubts.filter((doubt) => doubt.card === card.id);
  const repaint = () => edit("repaint", { card: card.id });
  const buttons = [
    doubts.length > 0 && button(say("doubts.choose"), () => askAbout(doubts), { primary: true }),
    offers(view, "repaint") &&
      card.notes.some(({ code }) => code === "stale-painting") &&
      button(say("pictures.repaint"), repaint, { sign: "brush" }),
  ];
  return buttons.some(Boolean) && h("p.actions", {}, buttons);
}

/** @param {View} view @param {Card} card */
export function framing(view, card) {
  const { picture } = card;
  if (further?.card !== card.id) further = null;
  const editing = view.editable && picture !== null && !further;
  return [
    pager(allCards(view), card, say("pictures.all"), further ? say("pictures.further") : nameOf(card)),
    notes(pictureNotes(card)),
    remedies(view, card),
    card.standIn &&
      view.editable &&
      h("div.banner", {}, h("p", {}, say("pictures.stand-in")), swap(view, card, say("pictures.fill"), true)),
    h(
      "div.framing",
      {},
      h(
        "div",
        {},
        picture?.original ? original(view, card, picture, picture.original) : vacancy(view, card),
        editing && otherPicture(view, card, picture),
      ),
      h(
        "div.result",
        {},
        largeCard(card),
        editing && picture.original && picture.framed && light(view, card, picture),
        h("p.actions", {}, h("a.button", { href: link("cards", card.id) }, icon("cards"), say("pictures.to-card"))),
      ),
    ),
  ];
}

/** @param {View} view @param {Card} card @param {CardPicture} picture @param {string} photo */
function original(view, card, picture, photo) {
  if (further) return furtherSheet(card, photo, further);
  const slot = slotOf(view, { card: card.id }, "corners", say("pictures.corners"));
  const corners = drafts.has(slot.id) ? shown(slot).split(" ").map(Number) : (picture.corners ?? WHOLE);
  /** @type {SaveCorners} */
  const save = (to, pause) => propose(slot, to.join(" "), pause);
  /** The corner that comes to be the first. @param {number} first */
  const turn = (first) => () => save([...corners.slice(2 * first), ...corners.slice(0, 2 * first)], 0);
  const editor = cornerEditor(photo, corners, view.editable ? save : null, say("pictures.drag"));
  if (!view.editable) return editor;
  return [
    h(
      "p.actions",
      {},
      button(say("pictures.turn-left"), turn(1), { sign: "turn-left", repeats: true }),
      button(say("pictures.turn-right"), turn(3), { sign: "turn-right", repeats: true }),
      button(say("pictures.whole"), () => save(WHOLE, 0), { sign: "whole" }),
    ),
    editor,
    whyUnsaved(slot),
  ];
}

/** @param {{card: string, corners: number[]} | null} sheet */
function mark(sheet) {
  further = sheet;
  redraw();
  scrollTo(0, 0);
}

/** @param {string} card */
export function markFurther(card) {
  mark({ card, corners: MIDDLE });
}

/** @param {Card} card @param {string} photo @param {{corners: number[]}} sheet */
function furtherSheet(card, photo, sheet) {
  const add = async () => {
    const reply = await edit("add-sheet", { card: card.id, corners: sheet.corners });
    if (reply.card === card.id) mark(null);
    else if (reply.card) location.hash = link("pictures", reply.card);
  };
  return [
    cornerEditor(photo, sheet.corners, (corners) => Object.assign(sheet, { corners }), say("pictures.further-text")),
    h(
      "p.actions",
      {},
      button(say("pictures.further-add"), add, { primary: true }),
      button(say("shell.cancel"), () => mark(null)),
    ),
  ];
}

/** @param {View} view @param {Card} card @param {string} label @param {boolean} primary */
function swap(view, card, label, primary) {
  return fileButton(label, (files) => bring(view, files, card), { sign: "swap", primary });
}

/** @param {View} view @param {Card} card */
function vacancy(view, card) {
  if (card.picture) return h("p.lead", {}, say("pictures.drawing"));
  return [
    h("p.lead", {}, say("pictures.vacant")),
    view.editable &&
      h(
        "p.actions",
        {},
        swap(view, card, say("pictures.fill"), true),
        button(say("cards.remove"), () => removeCard(card), { sign: "remove" }),
      ),
  ];
}

/** @param {Card} card */
export async function removeCard(card) {
  const { route } = state;
  if ((await edit("remove-row", { card: card.row })).refused || state.route !== route) return;
  // Arriving at a place clears the remarks of the one before.
  const remark = () => undoable(say("cards.removed", { title: nameOf(card) }));
  addEventListener("hashchange", remark, { once: true });
  location.hash = link(state.route.place);
}

/** Each way side by side, so that before and after can be compared. @param {View} view @param {Card} card @param {CardPicture} picture */
function light(view, card, picture) {
  const options = ["as-is", "even", "white"].map((value) => ({
    value,
    label: say(`light.${value}`),
    picture: lazyImage(`${picture.framed}&light=${value}`, "", { class: "sample" }),
  }));
  const slot = slotOf(view, { card: card.id }, "light", say("light.title"));
  const value = drafts.get(slot.id)?.to ?? picture.light;
  const worded = (/** @type {string} */ light) => options.find((option) => option.value === light)?.label ?? light;
  const more = [value && h("small", {}, say(`light.${value}-text`)), whyUnsaved(slot, worded)];
  /** @param {string | null} to @param {boolean} byArrow */
  const pick = (to, byArrow) => propose(slot, to ?? "", byArrow ? TYPING_PAUSE_MS : 0);
  return choices({ label: slot.label, value, options, pick, look: "boxes", more });
}

/** @param {View} view @param {Card} card @param {CardPicture} picture */
function otherPicture(view, card, picture) {
  const remove = async () => {
    const { refused, said = "" } = await edit("remove-picture", { card: card.id });
    if (!refused) undoable(`${say("pictures.removed")} ${said}`);
  };
  return h(
    "p.actions",
    {},
    picture.original &&
      offers(view, "add-sheet") &&
      button(say("pictures.further"), () => markFurther(card.id), { sign: "plus" }),
    swap(view, card, say("pictures.swap"), false),
    button(say("pictures.remove"), remove, { sign: "remove" }),
  );
}
