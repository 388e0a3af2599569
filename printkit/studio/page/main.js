// Starts the page, and goes from place to place.

import { update } from "./dom.js";
import { leave, resumeDrafts, saveDrafts } from "./drafts.js";
import { step } from "./edits.js";
import { closeDialog } from "./parts/dialogs.js";
import { allSaved, retryIfChanged } from "./parts/unsaved.js";
import { follow } from "./server.js";
import { canStep, shell } from "./shell.js";
import { change, drawWith, link, routeOf, state } from "./state.js";
import { tellWhenAway } from "./visit.js";

/** How far each address was scrolled, so that coming back from a card finds its neighbours. */
const scrolled = new Map();

function arrive() {
  leave();
  closeDialog();
  const route = routeOf(location.hash);
  const other = route.design !== state.route.design;
  change({ route, view: other ? null : state.view, toast: null });
  if (other) follow();
}

state.studio = await (await fetch("studio")).json();
document.documentElement.lang = state.studio.language;
if (state.studio.start && !location.hash) history.replaceState(null, "", link("cards", null, state.studio.start));

const root = /** @type {HTMLElement} */ (document.getElementById("studio"));
drawWith(() => {
  update(root, shell());
  document.title = state.view ? `${state.view.title} · printkit` : "printkit";
  retryIfChanged();
});
change({ route: routeOf(location.hash) });
follow();
if (!state.studio.readOnly) resumeDrafts();

addEventListener("hashchange", ({ oldURL }) => {
  scrolled.set(oldURL, scrollY);
  arrive();
  queueMicrotask(() => {
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, state.route.item ? 0 : (scrolled.get(location.href) ?? 0));
  });
});
document.addEventListener("visibilitychange", follow);
tellWhenAway();
addEventListener("beforeunload", (event) => {
  saveDrafts();
  if (!allSaved() && state.connection !== "ended") event.preventDefault();
});
addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  const key = (event.ctrlKey || event.metaKey) && !typing && !state.dialog && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || !canStep()) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that is dropped beside its target would take the place of the page.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
