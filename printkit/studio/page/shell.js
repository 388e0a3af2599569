// What surrounds every place: the header, the way to the other places, and what is to be said about the design.

import { h } from "./dom.js";
import { canStep, step } from "./edits.js";
import { button, waiting } from "./parts/controls.js";
import { confirmed, dialog, showRefusal } from "./parts/dialogs.js";
import { icon } from "./parts/icons.js";
import { notes } from "./parts/notes.js";
import { allCards } from "./parts/tiles.js";
import { balance } from "./places/balance.js";
import { cards } from "./places/cards.js";
import { home } from "./places/home.js";
import { pictures } from "./places/pictures.js";
import { play } from "./places/play.js";
import { print } from "./places/print.js";
import { set } from "./places/set.js";
import { ask, follow, ofDesign } from "./server.js";
import { change, link, say, state } from "./state.js";

/** @type {Record<string, (view: View) => Content>} */
const PLACES = { pictures, cards, set, balance, play, print };

export function shell() {
  if (state.connection === "ended") {
    return h("main.farewell", {}, logo(), h("h1", {}, say("shell.ended")), h("p.lead", {}, say("shell.ended-text")));
  }
  const { view, route, toast } = state;
  const place = view?.places.includes(route.place) ? route.place : "cards";
  return [
    h(
      "header.top",
      {},
      h("div.bar", {}, homeLink(), view && heading(view), tools(view)),
      view && steps(view, place),
      state.connection === "lost" && h("p.lost", { role: "alert" }, say("shell.lost")),
    ),
    h("main", { key: route.design, id: route.design ? place : "home", tabindex: -1 }, content(place)),
    h("div.toasts", { role: "status" }, toast && remark(toast)),
    dialog(),
  ];
}

/** @param {string} place */
function content(place) {
  const { view, route } = state;
  if (!route.design) return state.home ? home(state.home) : waiting(say("shell.opening"));
  if (!view) return waiting(say("shell.opening"));
  const atCard = allCards(view).some((card) => card.id === route.item);
  const next = !atCard && view.places[view.places.indexOf(place) + 1];
  return [
    view.locked && ["pictures", "cards", "set"].includes(place) && locked(view.locked),
    // Where the design can be worked on, what concerns no one card stands above the overviews only.
    (!view.editable || (["pictures", "cards"].includes(place) && !atCard)) &&
      view.notes.length > 0 &&
      h("div.general", {}, notes(view.notes)),
    PLACES[place](view),
    next && h("p.onward", {}, h("a.button.primary", { href: link(next) }, say(`onward.${next}`), icon("right"))),
  ];
}

function logo() {
  return h("img.logo", { src: "page/icon.svg", alt: "" });
}

function homeLink() {
  if (state.studio.readOnly) return logo();
  if (!state.route.design) return h("span.brand", {}, logo(), "printkit");
  return h("a.home", { href: "#/", "aria-label": say("places.home") }, logo(), h("span.wide", {}, say("places.home")));
}

/** @param {View} view */
function heading(view) {
  return h("p.design-title", {}, view.title);
}

/** Each tool keeps its place, so that a second click does what the first did. @param {View | null} view */
function tools(view) {
  if (state.studio.readOnly) return h("p.tools.saved", {}, say("shell.preview"));
  const saved = state.saving ? say("shell.saving") : [icon("tick"), say("shell.saved")];
  return h(
    "div.tools",
    {},
    view &&
      canStep() && [
        h("span.saved.wide", {}, saved),
        h(
          "button.quiet.undo",
          { type: "button", disabled: !view.undo, onclick: () => step("undo") },
          icon("undo"),
          h("span", {}, say("shell.undo"), h("small", {}, view.undo)),
        ),
        tool("redo", say("shell.redo"), () => step("redo"), { disabled: !view.redo, title: view.redo }),
      ],
    tool("quit", say("shell.quit"), quit, { class: view && "wide" }),
  );
}

/** @param {string} sign @param {string} label @param {() => void} onclick @param {Properties} more */
function tool(sign, label, onclick, more) {
  const properties = { key: sign, type: "button", "aria-label": label, onclick, ...more };
  return h("button.quiet", properties, icon(sign), h("span.wide", {}, label));
}

/** @param {Toast} shown */
function remark({ text, undo }) {
  return h("p.toast", { key: text }, text, undo && button(say("shell.undo"), () => step("undo"), { sign: "undo" }));
}

/** @param {View} view @param {string} current */
function steps(view, current) {
  const links = view.places.map((place) =>
    h(
      "a",
      { key: place, href: link(place), "aria-current": place === current && "page" },
      icon(place),
      view.noCards && place === "cards" ? say("places.game") : say(`places.${place}`),
    ),
  );
  return h("nav.steps", { "aria-label": say("shell.steps") }, links);
}

/** @param {Locked} reason */
function locked({ text, copy }) {
  return h("div.banner", {}, h("p", {}, text), copy && button(say("shell.copy"), goOnInCopy, { sign: "cards" }));
}

async function goOnInCopy() {
  const reply = await ask(ofDesign("copy"), {});
  if (reply.refused) showRefusal(reply.refused);
  else location.hash = link(state.route.place, null, reply.key);
}

async function quit() {
  if (!(await confirmed(say("shell.quit-title"), [say("shell.quit-text")], say("shell.quit")))) return;
  change({ connection: "ended" });
  follow();
  await ask("quit", {});
}
