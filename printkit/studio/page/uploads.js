// Files on their way into a design. They go one by one, wherever the user goes meanwhile, and wait if they must.

import { followOwnEdit, saveDrafts } from "./drafts.js";
import { needsUpgrade, undoable } from "./edits.js";
import { toast, withdrawUndo } from "./parts/dialogs.js";
import { askAbout } from "./parts/doubts.js";
import { inTurn, passes, refusal, sendEdit } from "./server.js";
import { redraw, say, state } from "./state.js";

/** @type {Upload[]} */
export const uploads = [];
/** What came of the files since there were last none on their way. @type {{added: number, notes: Note[]}} */
export const brought = { added: 0, notes: [] };
/** The ids of the doubts that those files have brought. @type {Set<string>} */
const unasked = new Set();
let running = false;

/** With the folders that it was dropped in. @param {File & {path?: string}} file */
export function pathOf(file) {
  return file.path ?? file.name;
}

/** @param {{key: string}} view @param {string} action @param {File} file @param {object} values @param {Upload["done"]} [done] */
export function upload(view, action, file, values, done) {
  if (uploads.length === 0) Object.assign(brought, { added: 0, notes: [] });
  uploads.push({ design: view.key, action, file, values, done });
  withdrawUndo();
  saveDrafts();
  run();
}

/** With a card, the first file goes on that one. @param {View} view @param {File[]} files @param {Card} [card] */
export function bring(view, files, card) {
  files.sort((one, other) => one.name.localeCompare(other.name, state.studio.language, { numeric: true }));
  for (const file of files) upload(view, "add", file, card && file === files[0] ? { card: card.row } : {});
}

/** @param {Upload} waiting */
export function resume(waiting) {
  waiting.again = true;
  run();
}

/** @param {Upload[]} given */
export function abandon(given) {
  uploads.splice(0, uploads.length, ...uploads.filter((each) => !given.includes(each)));
  run();
}

/** A file that waits holds up those behind it for the same design, so that they keep their order. */
function next() {
  const firsts = uploads.filter((each) => each === uploads.find(({ design }) => design === each.design));
  return firsts.find(({ reply, again }) => !reply || again);
}

async function run() {
  redraw();
  if (running) return;
  running = true;
  for (let each = next(); each; each = next()) await inTurn(send.bind(null, each));
  running = false;
}

/** @param {Upload} each */
async function send(each) {
  const { design, action, file, values } = each;
  if (!uploads.includes(each)) return;
  each.again = false;
  const known = state.view?.doubts.map(({ id }) => id) ?? [];
  const most = Math.floor(state.studio.largestUpload / 2 ** 20);
  /** @type {Edited} */
  const reply =
    file.size > state.studio.largestUpload
      ? refusal("too-large", say("upload.too-large", { name: file.name, most }), say("upload.too-large-hint"))
      : await sendEdit(design, action, { ...values, name: file.name, path: pathOf(file) }, file);
  if (passes(reply) || needsUpgrade(reply)) {
    each.reply = reply;
    return;
  }
  abandon([each]);
  each.done?.(reply);
  if (reply.view && !reply.refused) followOwnEdit(reply.view);
  const named = (/** @type {Note} */ note) => ({ ...note, where: note.message.includes(file.name) ? null : file.name });
  brought.notes.push(...(reply.refused ?? reply.notes ?? []).map(named));
  brought.added += reply.added ?? 0;
  for (const { id } of reply.view?.doubts ?? []) if (!known.includes(id)) unasked.add(id);
  if (uploads.length > 0) return;
  // A dialog must not take the keys from somebody who is typing. The banner still asks.
  const busy = state.dialog || document.activeElement?.matches("input[type=text], textarea");
  if (!busy && state.view) askAbout(state.view.doubts.filter(({ id }) => unasked.has(id)));
  unasked.clear();
  if (reply.said && state.route.design === design) undoable(reply.said);
  else if (brought.added) toast(say("pictures.added", { count: brought.added }));
}
