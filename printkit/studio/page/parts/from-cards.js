// The files of finished cards, on their way to the page that shows what is in them.

import { ask, inTurn, refresh, refusal } from "../server.js";
import { change, redraw, say, state } from "../state.js";
import { pathOf } from "../uploads.js";
import { waiting } from "./controls.js";
import { closeDialog, showRefusal } from "./dialogs.js";

/**
 * They join the cards that are open, or else begin anew. If one is `unsure`, the answer may be that they are `paintings`.
 * @param {File[]} files @param {{unsure?: 1, back?: 1}} how @returns {Promise<{paintings?: boolean}>}
 */
export async function bringCards(files, how) {
  const [batch, count] = [crypto.randomUUID(), files.length];
  const drop = state.route.item ?? batch;
  let number = 0;
  const content = () =>
    waiting(number < count ? say("finished.sending", { number, count }) : say("finished.searching"));
  change({ dialog: { title: say("finished.reading"), content } });
  const reply = await inTurn(async () => {
    const most = Math.floor(state.studio.largestUpload / 2 ** 20);
    const { name } = files.find(({ size }) => size > state.studio.largestUpload) ?? {};
    if (name) return refusal("too-large", say("upload.too-large", { name, most }), say("upload.too-large-hint"));
    for (const file of files) {
      const last = ++number === count;
      redraw();
      const values = /** @type {any} */ ({ drop, batch, name: pathOf(file), ...how, ...(last && { last }) });
      const answer = await ask(`dropped/file?${new URLSearchParams(values)}`, file);
      if (last || answer.refused) return answer;
    }
  });
  closeDialog();
  if (reply.refused) showRefusal(reply.refused);
  else if (!reply.paintings) location.hash = `#/${drop}`;
  refresh();
  return reply;
}
