// One picture: its corners, which way is up, and its light.

import { h } from "../dom.js";
import { edit, upload } from "../edits.js";
import { keep, link, recalled, redraw, say, state } from "../state.js";
import { button, choices, fileButton } from "./controls.js";
import { cornerEditor } from "./corners.js";
import { toast } from "./dialogs.js";
import { lazyImage } from "./drawings.js";
import { icon } from "./icons.js";
import { notes, notesAt } from "./notes.js";
import { allCards, largeCard, nameOf, pager } from "./tiles.js";

/** The columns whose findings are about the picture. */
const PICTURE_KEYS = ["picture", "corners", "light", "page"];
const WHOLE = [0, 0, 100, 0, 100, 100, 0, 100];
const MIDDLE = [30, 30, 70, 30, 70, 70, 30, 70];

/** The doubtful cards that the user has looked at and found right. @type {Record<string, boolean>} */
const approved = recalled("approved", {});

/** A further sheet that is being marked on a card's photo. @type {{card: string, corners: number[]} | null} */
let further = null;

/** @param {Card} card */
export function pictureNotes(card) {
  return [...notesAt(card.notes, ...PICTURE_KEYS), ...(approved[card.id] ? [] : card.doubts)];
}

/** What can be done about the notes with one click. @param {View} view @param {Card} card */
export function remedies(view, card) {
  const approve = () => {
    keep("approved", Object.assign(approved, { [card.id]: true }));
    redraw();
  };
  const repaint = async () => (await edit("remove-picture", { card: card.id })).refused || edit("paint");
  const offers = [
    state.route.place === "pictures" &&
      card.doubts.length > 0 &&
      !approved[card.id] &&
      button(say("pictures.fine"), approve, { sign: "tick" }),
    view.editable &&
      card.notes.some(({ code }) => code === "stale-painting") &&
      button(say("pictures.repaint"), repaint, { sign: "brush" }),
  ];
  return offers.some(Boolean) && h("p.actions", {}, offers);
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
      h("div.banner", {}, h("p", {}, say("pictures.stand-in")), swap(card, say("pictures.fill"), true)),
    h(
      "div.framing",
      {},
      h(
        "div",
        {},
        picture?.original ? original(view, card, picture, picture.original) : vacancy(view, card),
        editing && otherPicture(card, picture),
      ),
      h(
        "div.result",
        {},
        largeCard(card),
        editing && picture.original && picture.framed && light(card, picture),
        h("p.actions", {}, h("a.button", { href: link("cards", card.id) }, icon("cards"), say("pictures.to-card"))),
      ),
    ),
  ];
}

/** @param {View} view @param {Card} card @param {CardPicture} picture @param {string} photo */
function original(view, card, picture, photo) {
  if (further) return furtherSheet(card, photo, further);
  /** @param {number[] | null} corners */
  const save = (corners) => edit("corners", { card: card.id, corners });
  /** @param {number} quarters */
  const turn = (quarters) => () => edit("turn", { card: card.id, quarters });
  const editor = cornerEditor(photo, picture.corners ?? WHOLE, view.editable ? save : null, say("pictures.drag"));
  if (!view.editable) return editor;
  return [
    h(
      "p.actions",
      {},
      button(say("pictures.turn-left"), turn(-1), { sign: "turn-left" }),
      button(say("pictures.turn-right"), turn(1), { sign: "turn-right" }),
      button(say("pictures.whole"), () => save(WHOLE), { sign: "whole" }),
    ),
    editor,
  ];
}

/** @param {{card: string, corners: number[]} | null} sheet */
function mark(sheet) {
  further = sheet;
  redraw();
  scrollTo(0, 0);
}

/** @param {Card} card @param {string} photo @param {{corners: number[]}} sheet */
function furtherSheet(card, photo, sheet) {
  const add = async () => {
    const reply = await edit("add-sheet", { card: card.id, corners: sheet.corners });
    if (reply.added_card) location.hash = link("pictures", reply.added_card);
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

/** @param {Card} card @param {string} label @param {boolean} primary */
function swap(card, label, primary) {
  return fileButton(label, ([file]) => upload("swap", file, { card: card.id }), { sign: "swap", primary });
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
        swap(card, say("pictures.fill"), true),
        button(say("cards.remove"), () => removeCard(card), { sign: "remove" }),
      ),
  ];
}

/** @param {Card} card */
export async function removeCard(card) {
  if ((await edit("remove-card", { card: card.id })).refused) return;
  // Arriving at a place clears the remarks of the one before.
  const remark = () => toast(say("cards.removed", { title: nameOf(card) }), true);
  addEventListener("hashchange", remark, { once: true });
  location.hash = link(state.route.place);
}

/** Each way side by side, so that before and after can be compared. @param {Card} card @param {CardPicture} picture */
function light(card, picture) {
  const options = ["as-is", "even", "white"].map((value) => ({
    value,
    label: say(`light.${value}`),
    picture: lazyImage(`${picture.framed}&light=${value}`, "", { class: "sample" }),
  }));
  const more = picture.light && h("small", {}, say(`light.${picture.light}-text`));
  /** @param {string | null} value */
  const pick = (value) => edit("field", { card: card.id, field: "light", value });
  return choices({ label: say("light.title"), value: picture.light, options, pick, look: "boxes", more });
}

/** @param {Card} card @param {CardPicture} picture */
function otherPicture(card, picture) {
  const remove = async () =>
    (await edit("remove-picture", { card: card.id })).refused || toast(say("pictures.removed"), true);
  return h(
    "p.actions",
    {},
    picture.original &&
      button(say("pictures.further"), () => mark({ card: card.id, corners: MIDDLE }), { sign: "plus" }),
    swap(card, say("pictures.swap"), false),
    button(say("pictures.remove"), remove, { sign: "remove" }),
  );
}
