// Changing the open design. Edits go out one after the other, each with the version that the one before it left.

import { confirmed, showRefusal, toast } from "./parts/dialogs.js";
import { ask, catchUp, ofDesign, refusal, show } from "./server.js";
import { change, say, state } from "./state.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A card's id changes with its picture and its corners, perhaps while more edits of it wait. @type {Map<string, string>} */
const renamed = new Map();

/** @param {string} action @param {Record<string, any>} values @returns {Promise<Edited>} */
export function edit(action, values = {}) {
  return enqueue(action, values);
}

/** @param {string} action @param {File} file @param {Record<string, any>} values @returns {Promise<Edited>} */
export async function upload(action, file, values = {}) {
  if (file.size <= state.studio.largestUpload) return enqueue(action, { ...values, name: file.name }, file);
  const most = Math.floor(state.studio.largestUpload / 2 ** 20);
  const reply = refusal("too-large", say("upload.too-large", { name: file.name, most }), say("upload.too-large-hint"));
  if (!values.quiet) showRefusal(reply.refused);
  return reply;
}

/** At the table of a game, Undo would seem to take a move back. */
export function canStep() {
  return Boolean(state.view?.editable) && state.route.place !== "play";
}

/** @param {"undo" | "redo"} direction */
export async function step(direction) {
  const label = state.view?.[direction];
  if (!label || !canStep() || (await edit(direction)).refused) return;
  toast(direction === "undo" ? say("shell.undone", { label }) : say("shell.redone", { label }));
}

/** @param {string} action @param {Record<string, any>} values @param {File} [file] @returns {Promise<Edited>} */
function enqueue(action, values, file) {
  const path = ofDesign(`edits/${action}`);
  const upgrade = ofDesign("edits/upgrade");
  const first = state.view;
  // The button on a remark must not come to take back a later edit.
  change({ saving: state.saving + 1, toast: state.toast?.undo ? null : state.toast });
  const done = queue.then(async () => {
    const send = () => {
      const seen = (state.view?.key === first?.key ? state.view : first)?.version;
      const given = { ...values, card: renamed.get(values.card) ?? values.card, seen };
      return file ? ask(`${path}${new URLSearchParams({ values: JSON.stringify(given) })}`, file) : ask(path, given);
    };
    let reply = await send();
    if (reply.refused?.[0].code === "needs-upgrade" && (await upgraded(upgrade, reply.columns ?? []))) {
      reply = await send();
    }
    finish(reply, values);
    return reply;
  });
  queue = done;
  return done;
}

/** @param {string} path @param {string[]} columns those that would gain a meaning */
async function upgraded(path, columns) {
  const gains = columns.length > 0 && say("upgrade.columns", { count: columns.length, columns: columns.join(", ") });
  if (!(await confirmed(say("upgrade.title"), [say("upgrade.text"), gains], say("upgrade.go")))) return false;
  const reply = await ask(path, { seen: state.view?.version });
  if (reply.view) show(reply.view);
  if (reply.refused) showRefusal(reply.refused);
  return !reply.refused;
}

/** @param {Edited} reply @param {Record<string, any>} values */
function finish(reply, values) {
  if (reply.card && values.card) renamed.set(values.card, reply.card);
  if (reply.view) show(reply.view);
  if (reply.said) toast(reply.said, true);
  if (reply.refused && !values.quiet && reply.refused[0].code !== "needs-upgrade") showRefusal(reply.refused);
  change({ saving: state.saving - 1, refusals: state.refusals + (reply.refused ? 1 : 0) });
  if (state.saving) return;
  renamed.clear();
  // Changes that were announced while the edits were under way have not been fetched.
  catchUp();
}
