// A studio that was started by a double click ends once it is left. It hears nothing from a hidden page, unless told.

import { state } from "./state.js";

const name = crypto.randomUUID();
/** A page is also hidden on its way to being closed, and the last words of a closing browser may not arrive. */
const STILL_THERE = 1000;
let away = false;

/** @param {boolean} now */
function tell(now) {
  if (now === away) return;
  away = now;
  if (state.connection !== "open") return;
  fetch(`visit?${away ? "away" : "not-away"}=${name}`, { keepalive: true }).catch(() => {});
}

export function tellWhenAway() {
  const soon = () => setTimeout(() => tell(document.hidden), STILL_THERE);
  document.addEventListener("visibilitychange", soon);
  addEventListener("pagehide", () => tell(false));
  soon();
}
