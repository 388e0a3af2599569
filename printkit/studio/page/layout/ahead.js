// The card with boxes that are being moved, or not saved yet. The server draws that one card, without reading the design.

import { ask, ofDesign } from "../server.js";
import { redraw, state } from "../state.js";

/** Between two drawings during a drag. The browser takes a moment over each, which the frame would lag by. */
const REST_MS = 120;

/** `saved` is the card's own drawing when this one was asked for. @type {{of: string, moves?: string, saved?: string, drawing?: Drawing}} */
let last = { of: "" };
let busy = false;
let resting = false;

/** The latest that has come. @param {Bench} bench @param {{box: string, at: number[], turn: number}[]} moves @param {boolean} isHeld */
export function drawingAhead({ side, card, drawing }, moves, isHeld) {
  const of = side.follows && moves.length > 0 ? [side.id, card.id].join() : "";
  if (of !== last.of) last = { of };
  const now = { moves: JSON.stringify(moves), saved: drawing.src };
  const isStale = now.moves !== last.moves || (now.saved !== last.saved && !state.saving);
  if (of && isStale && !busy && !(isHeld && resting))
    fetchAhead(Object.assign(last, now), { side: side.id, card: card.at, moves });
  return last.drawing ?? drawing;
}

/** One at a time, and loaded before it is shown, or a quick hand would never see one. @param {typeof last} wanted @param {object} question */
async function fetchAhead(wanted, question) {
  busy = true;
  const { drawing } = await ask(ofDesign("ahead"), question);
  if (drawing) {
    await new Promise((onload) => Object.assign(new Image(), { onload, onerror: onload, src: drawing.src }));
    wanted.drawing = drawing;
  }
  busy = false;
  resting = true;
  redraw();
  setTimeout(() => {
    resting = false;
    redraw();
  }, REST_MS);
}
