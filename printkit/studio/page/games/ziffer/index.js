// What Goldige Ziffer adds to the studio.

import { OUTLINES } from "../../parts/icons.js";
import { say } from "../../state.js";
import { balance } from "./balance.js";
import { effect } from "./effect.js";
import { numeral } from "./numeral.js";
import { play } from "./play.js";
import { price } from "./price.js";

Object.assign(OUTLINES, {
  balance: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z",
  play: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
});

export const controls = { price, numeral, effect };
export const places = { balance, play };
export const styles = ["controls.css", "balance.css", "play.css"];
/** At the table of a game, Undo would seem to take a move back. */
export const withoutUndo = ["play"];

export function otherPieces() {
  return say("ziffer.numbers");
}
