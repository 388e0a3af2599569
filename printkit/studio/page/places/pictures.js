// Pictures: bringing them in, and seeing which need a look.

import { h } from "../dom.js";
import { edit, upload } from "../edits.js";
import { button, fileButton, intro, waiting } from "../parts/controls.js";
import { toast } from "../parts/dialogs.js";
import { framing, pictureNotes } from "../parts/framing.js";
import { icon } from "../parts/icons.js";
import { notes } from "../parts/notes.js";
import { allCards, bySet, tile } from "../parts/tiles.js";
import { redraw, say, state } from "../state.js";

/** @type {{design: string | null, left: number, added: number, notes: Note[], over: boolean, painting: boolean}} */
const work = { design: null, left: 0, added: 0, notes: [], over: false, painting: false };

/** @param {View} view */
export function pictures(view) {
  const cards = allCards(view);
  const open = cards.find((card) => card.id === state.route.item);
  if (open) return framing(view, open);
  const any = cards.some((card) => !card.waiting);
  const empty = cards.filter((card) => card.waiting).length;
  return h(
    "div.drop-area",
    view.editable ? { ondragover: () => hover(true), ondragleave: () => hover(false), ondrop } : {},
    intro(say("pictures.title"), any ? say("pictures.lead") : say("pictures.lead-empty")),
    view.editable && dropZone(any),
    work.design === view.key && notes(work.notes),
    view.editable && any && empty > 0 && !work.left && paintOffer(empty),
    bySet(view, (set) => set.cards.map((card) => tile(card, pictureNotes(card), "pictures"))),
  );
}

/** @param {boolean} small */
function dropZone(small) {
  const choose = fileButton(say("pictures.choose"), bring, { primary: true, sign: "plus", multiple: true });
  return h(
    "div.drop-zone",
    { class: [small && "small", work.over && "over"].filter(Boolean).join(" ") },
    icon("pictures"),
    h("div", {}, h("p.invitation", {}, say("pictures.drop")), h("p", {}, say("pictures.drop-text"))),
    work.left ? waiting(say("pictures.bringing", { count: work.left })) : choose,
  );
}

/** @param {boolean} over */
function hover(over) {
  if (work.over === over) return;
  work.over = over;
  redraw();
}

/** @param {DragEvent} event */
async function ondrop(event) {
  hover(false);
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = await Promise.all(dropped.map(({ entry, file }) => (entry ? filesIn(entry) : (file ?? []))));
  bring(files.flat());
}

/** A dropped folder stands for the files in it. @param {any} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

/** @param {File[]} files */
function bring(files) {
  if (!work.left) Object.assign(work, { design: state.route.design, added: 0, notes: [] });
  work.left += files.length;
  files.sort((one, other) => one.name.localeCompare(other.name, state.studio.language, { numeric: true }));
  for (const file of files) {
    upload("add", file, { quiet: true }).then((reply) => {
      work.notes.push(...(reply.refused ?? reply.notes ?? []));
      work.added += reply.added ?? 0;
      work.left--;
      if (!work.left && work.added) toast(say("pictures.added", { count: work.added }));
      redraw();
    });
  }
}

/** @param {number} count */
export function paintOffer(count) {
  const paint = async () => {
    work.painting = true;
    await edit("paint");
    work.painting = false;
    redraw();
  };
  const action = work.painting
    ? waiting(say("pictures.painting"))
    : button(say("pictures.paint", { count }), paint, { sign: "brush" });
  return h("div.banner", {}, h("p", {}, say("pictures.missing", { count })), action);
}
