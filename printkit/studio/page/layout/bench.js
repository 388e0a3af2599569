// What is being worked on: a side, one of its cards and one of its boxes. And the edits of those.

import { leave, shown, slotOf } from "../drafts.js";
import { edit, undoable } from "../edits.js";
import { redraw, say, state } from "../state.js";
import { upload } from "../uploads.js";

/** By their ids, so that they stay whatever is moved, saved or undone. @type {{card?: string, box?: string}} */
const chosen = {};
/** @type {WeakMap<LayoutSide, SideCard[]>} */
const cardsOf = new WeakMap();

/** How many keys and buttons she has pressed. */
let presses = 0;
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => presses++, true);

/** @param {{card?: string, box?: string}} ids */
export function choose(ids) {
  // A text field that goes with its box is not told so by every browser.
  if ("box" in ids && ids.box !== chosen.box) leave();
  Object.assign(chosen, ids);
  redraw();
}

/** @param {View} view @returns {Bench} */
export function benchOf(view) {
  const side = view.sides.find(({ id }) => id === state.route.item) ?? view.sides[0];
  const all = view.sets.find(({ name }) => name === side.set)?.cards ?? [];
  const cards =
    cardsOf.get(side) ??
    side.cards.map(([at, numbers]) => ({
      ...all[at],
      at,
      numbers,
      notes: all[at].notes.filter((note) => (note.side ?? side.name) === side.name),
    }));
  cardsOf.set(side, cards);
  const card = cards.find(({ id }) => id === chosen.card) ?? cards[0];
  const blank = { src: "", width: side.width, height: side.height, radius: 3, lines: [] };
  const drawing = card[side.name] ?? { ...(card.front ?? blank), src: "" };
  const turned = drawing.width > drawing.height !== side.width > side.height;
  const boxes = (view.editable && side.boxes) || [];
  return { view, side, cards, card, drawing, turned, boxes, box: boxes.find(({ id }) => id === chosen.box) };
}

/** @param {Bench} bench @param {LayoutBox} box @param {"rect" | "turn"} what */
export function slotFor({ view, side, turned }, box, what) {
  const field = what === "turn" ? "turn" : turned ? "wide" : "at";
  return slotOf(view, { side: side.id, box: box.id }, field, `${box.label}, ${say(`layout.${what}`)}`);
}

/** With what is not saved yet. None if its place is faulty. @param {Bench} bench @param {LayoutBox} box @returns {Pose | null} */
export function poseOf(bench, box) {
  const rect = shown(slotFor(bench, box, "rect"))
    .split(" ")
    .map(Number);
  return rect.length === 4 ? { rect, turn: Number(shown(slotFor(bench, box, "turn"))) || 0 } : null;
}

/** The button that led to it has gone with the panel, and the arrow keys should move it. */
function focusChosen(toTop = true) {
  queueMicrotask(() => {
    if (toTop) scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (document.querySelector('.box[aria-pressed="true"]'))?.focus();
  });
}

/** Chooses the box that an answer brings, unless she has gone on to something else by then. */
function chooser() {
  const before = presses;
  return (/** @type {Edited} */ { box }) => {
    if (!box || presses !== before) return;
    choose({ box });
    focusChosen();
  };
}

/** On a card that shows it, if there is one. @param {Bench} bench @param {LayoutBox} box */
export function goTo({ cards, card }, { id, number }) {
  choose({ box: id, card: ([card, ...cards].find(({ numbers }) => numbers.includes(number)) ?? card).id });
  focusChosen();
}

/**
 * A new box is chosen.
 * @param {Bench} bench @param {string} action @param {object} values @param {(boxes: LayoutBox[]) => LayoutBox[]} [foresee]
 */
export async function editLayout({ side, turned }, action, values, foresee) {
  const take = chooser();
  /** @type {((view: View) => View) | undefined} */
  const outcome =
    foresee &&
    ((view) => ({
      ...view,
      sides: view.sides.map((each) =>
        each.id === side.id && each.boxes ? { ...each, boxes: foresee(each.boxes) } : each,
      ),
    }));
  const reply = await edit(action, { side: side.id, turned, ...values }, outcome);
  take(reply);
  if (reply.said) undoable(reply.said);
  return reply;
}

/** The page names the copy, which can so be typed in and moved before it is saved. @param {Bench} bench @param {LayoutBox} box */
export function copyBox(bench, box) {
  const owner = { side: bench.side.id, box: box.id };
  const values = Object.keys(box.values).map((field) => [field, shown(slotOf(bench.view, owner, field, "")).trim()]);
  const copy = { ...box, id: crypto.randomUUID(), values: Object.fromEntries(values) };
  choose({ box: copy.id });
  focusChosen(false);
  return editLayout(bench, "copy-box", { box: box.id, copy: copy.id }, (boxes) =>
    boxes.some(({ id }) => id === copy.id) ? boxes : [...boxes, copy],
  );
}

/** @param {Bench} bench @param {LayoutBox} box */
export async function removeBox(bench, { id, label }) {
  const { refused, said } = await editLayout(bench, "remove-box", { box: id }, (boxes) =>
    boxes.filter((box) => box.id !== id),
  );
  if (!refused && !said) undoable(say("layout.removed", { label }));
}

/** Fonts and icons, or with `onCard` pictures that become boxes. @param {Bench} bench @param {File[]} files */
export function bringFiles({ view, side, box, turned }, files, /** @type {object} */ more = {}) {
  const values = { side: side.id, box: box?.values.text || box?.values.show ? box.id : null, turned, ...more };
  for (const file of files) upload(view, "layout-file", file, values, chooser());
}

/** In mm from the card's top left corner, if it lies over the card. @param {Bench} bench @param {MouseEvent} event */
export function pointOn({ drawing }, { clientX, clientY }, anywhere = false) {
  const { x, y, width, height } = /** @type {Element} */ (document.querySelector(".stage")).getBoundingClientRect();
  const shares = [(clientX - x) / width, (clientY - y) / height];
  const isOver = shares.every((share) => share >= 0 && share <= 1);
  return isOver || anywhere ? [shares[0] * drawing.width, shares[1] * drawing.height] : null;
}

/** For this card alone if the box shows each card's own, and else in the place of the box's. @param {Bench} bench @param {LayoutBox} box @param {File} file */
export function givePicture(bench, box, file) {
  if (box.cell) upload(bench.view, "add", file, { card: bench.card.row, field: box.cell });
  else bringFiles(bench, [file], { onCard: true, swap: box.id });
}
