// The card with boxes that are being moved, or not saved yet. The server draws that one card, without reading the design.

import { ask, ofDesign } from "../server.js";
import { redraw } from "../state.js";

/** @type {{of: string, asked: string, drawing?: Drawing}} */
let last = { of: "", asked: "" };
let busy = false;

/** The latest that has come. @param {Bench} bench @param {{box: string, at: number[], turn: number}[]} moves */
export function drawingAhead({ side, card, drawing }, moves) {
  const of = side.follows && moves.length > 0 ? [side.id, card.id].join() : "";
  if (of !== last.of) last = { of, asked: "" };
  const asked = JSON.stringify([moves, drawing.src]);
  if (of && !busy && asked !== last.asked)
    fetchAhead(Object.assign(last, { asked }), { side: side.id, card: card.at, moves });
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
  redraw();
}
