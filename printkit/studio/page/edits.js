// Doing something to the open design: adding, moving, removing and undoing. What is typed or picked goes by `drafts.js`.

import { foreseen, rebase, saveDrafts } from "./drafts.js";
import { confirmed, showRefusal, toast, withdrawUndo } from "./parts/dialogs.js";
import { inTurn, sendEdit } from "./server.js";
import { say, state } from "./state.js";

/**
 * Values that depend on the edits before it come as a function of the view that those have left.
 * With `foresee` the page shows its outcome at once, so that she can go on from there.
 * @param {string} action @param {object | ((view: View) => object)} values @param {(view: View) => View} [foresee]
 * @returns {Promise<Edited>}
 */
export function edit(action, values = {}, foresee = undefined) {
  const first = /** @type {View} */ (state.view);
  withdrawUndo();
  saveDrafts();
  if (foresee) foreseen.add(foresee);
  return inTurn(async () => {
    const view = state.view?.key === first.key ? state.view : first;
    const send = () => sendEdit(view.key, action, typeof values === "function" ? values(view) : values);
    let reply = await send();
    if (foresee && foreseen.delete(foresee) && reply.view) rebase(foresee(view), reply.view);
    if (needsUpgrade(reply)) {
      if (!(await upgraded(view.key, reply))) return reply;
      reply = await send();
    }
    if (reply.refused) showRefusal(reply.refused);
    return reply;
  });
}

/** @param {View} view @param {string} action */
export function offers(view, action) {
  return view.editable && view.actions.includes(action);
}

/** @param {"undo" | "redo"} direction */
export function step(direction) {
  const first = state.view;
  withdrawUndo();
  saveDrafts();
  // In one turn, since the steps before it decide whether there is one to take.
  return inTurn(async () => {
    const before = state.view;
    const label = before?.key === first?.key && before?.[direction];
    if (!before || !label) return;
    const { refused, said, view } = await sendEdit(before.key, direction, {});
    if (refused || !view) return showRefusal(refused ?? []);
    rebase(before, view);
    toast(said || (direction === "undo" ? say("shell.undone", { label }) : say("shell.redone", { label })));
  });
}

/** Says what the last edit did, with a button that takes it back. @param {string} text */
export function undoable(text) {
  toast(text, () => step("undo"));
}

/** @param {Edited} reply */
export function needsUpgrade(reply) {
  return reply.refused?.[0].code === "needs-upgrade";
}

/** Asks first. @param {string} design @param {Edited} refusal with the columns that would gain a meaning */
export async function upgraded(design, { columns = [] }) {
  const gains = columns.length > 0 && say("upgrade.columns", { count: columns.length, columns: columns.join(", ") });
  if (!(await confirmed(say("upgrade.title"), [say("upgrade.text"), gains], say("upgrade.go")))) return false;
  const reply = await sendEdit(design, "upgrade", {});
  if (reply.refused) showRefusal(reply.refused);
  return !reply.refused;
}
