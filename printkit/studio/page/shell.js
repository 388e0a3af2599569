// What surrounds every place: the header, the way to the other places, and what is to be said about the design.

import { h } from "./dom.js";
import { saveDrafts, shownView } from "./drafts.js";
import { offers, step } from "./edits.js";
import { gameOf } from "./games.js";
import { tookAsProfile } from "./parts/colour-profile.js";
import { button, waiting } from "./parts/controls.js";
import { closeDialog, dialog, showRefusal, toast } from "./parts/dialogs.js";
import { doubtsBanner } from "./parts/doubts.js";
import { dropTarget } from "./parts/dropping.js";
import { icon } from "./parts/icons.js";
import { notes } from "./parts/notes.js";
import { openCard } from "./parts/tiles.js";
import { allSaved, fileFaults, filesOnTheirWay, savedOrNot, unsavedList } from "./parts/unsaved.js";
import { cards } from "./places/cards.js";
import { home, takeAtHome } from "./places/home.js";
import { layout, takeLayoutFiles } from "./places/layout.js";
import { pictures } from "./places/pictures.js";
import { print } from "./places/print.js";
import { set } from "./places/set.js";
import { ask, follow, ofDesign } from "./server.js";
import { change, link, say, state } from "./state.js";
import { abandon, bring, uploads } from "./uploads.js";

/** @type {Record<string, Place>} */
const PLACES = { pictures, cards, set, layout, print };
let endedSaved = true;

export function shell() {
  if (state.connection === "ended") {
    const text = endedSaved ? say("shell.ended-text") : say("shell.ended-unsaved");
    return h("main.farewell", {}, logo(), h("h1", {}, say("shell.ended")), h("p.lead", {}, text));
  }
  const { view, route, toast } = state;
  const place = shownView()?.places.includes(route.place) ? route.place : "cards";
  const page = [
    h(
      "header.top",
      {},
      h("div.bar", {}, homeLink(), view && heading(view), tools(view)),
      view && steps(view, place),
      state.connection === "lost" && h("p.lost", { role: "alert" }, say("shell.lost")),
    ),
    h(
      "main",
      { key: route.design, id: route.design ? place : "home", tabindex: -1 },
      fileFaults(),
      uploads.some(({ reply }) => reply) && h("div.general", {}, filesOnTheirWay()),
      content(place),
    ),
    h(
      "div.toasts",
      { role: "status" },
      uploads.length > 0 && !uploads.some(({ reply }) => reply) && h("div.progress", {}, filesOnTheirWay()),
      toast && remark(toast),
    ),
  ];
  return [
    h(
      "div.page",
      dropTarget("page", (files) => takeFiles(view, files)),
      page,
    ),
    dialog(),
  ];
}

/** Files that are dropped beside any target go on the open card, or else become cards. @param {View | null} view @param {File[]} files */
function takeFiles(view, files) {
  if (tookAsProfile(files)) return;
  if (view?.editable && view.places.includes("layout") && state.route.place === "layout") takeLayoutFiles(view, files);
  else if (view && offers(view, "add")) bring(view, files, openCard(view));
  else if (state.route.design) toast(say("pictures.not-here"));
  else takeAtHome(files);
}

export function canStep() {
  const { view, route } = state;
  return view?.editable && !gameOf(view)?.withoutUndo?.includes(route.place);
}

/** @param {string} place */
function content(place) {
  const { view, route } = state;
  if (!route.design) return state.home ? home(state.home) : waiting(say("shell.opening"));
  const drawn = view && (gameOf(shownView() ?? view)?.places[place] ?? PLACES[place]);
  if (!view || !drawn) return waiting(say("shell.opening"));
  const atCard = openCard(view);
  const next = !atCard && view.places[view.places.indexOf(place) + 1];
  const ofRows = ["pictures", "cards"].includes(place);
  const onward = next && nameOf(view, next);
  // A doubt that can be settled here has its banner.
  const general = view.notes.filter(({ code }) => !view.editable || code !== "doubtful-picture");
  return [
    view.locked && (ofRows || (["set", "layout"].includes(place) && !view.locked.partly)) && locked(view.locked),
    view.held && view.editable && place !== "print" && h("div.banner.held", { role: "status" }, h("p", {}, view.held)),
    // Where the design can be worked on, what concerns no one card stands above the overviews only.
    (!view.editable || (ofRows && !atCard)) &&
      general.length > 0 &&
      h(
        "div.general",
        {},
        notes(general, (note) => fieldOf(view, note)),
      ),
    !atCard && ["pictures", "set", "print"].includes(place) && doubtsBanner(view),
    drawn(shownView() ?? view),
    next && h("p.onward", {}, h("a.button.primary", { href: link(next) }, say(`onward.${onward}`), icon("right"))),
  ];
}

/** The way to the field at which a note on a key is mended. @param {View} view @param {Note} note */
function fieldOf(view, { key, set }) {
  const field = [...view.forms.set, ...view.forms.design].find(({ name }) => name === key);
  const item = set ?? view.sets.find(({ name }) => field?.group.endsWith(`.${name}`))?.name ?? null;
  return view.editable && field && h("a", { href: link("set", item) }, say("shell.to-field", { label: field.label }));
}

function logo() {
  return h("img.logo", { src: "page/icon.svg", alt: "" });
}

function homeLink() {
  if (state.studio.readOnly) return logo();
  if (!state.route.design && !state.route.item) return h("span.brand", {}, logo(), "printkit");
  return h("a.home", { href: "#/", "aria-label": say("places.home") }, logo(), h("span.wide", {}, say("places.home")));
}

/** @param {View} view */
function heading(view) {
  return h("p.design-title", {}, view.title);
}

/** Each tool keeps its place, so that a second click does what the first did. @param {View | null} view */
function tools(view) {
  if (state.studio.readOnly) return h("p.tools.saved", {}, say("shell.preview"));
  return h(
    "div.tools",
    {},
    savedOrNot(!canStep()),
    view &&
      canStep() && [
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
  return h("p.toast", { key: text }, text, undo && button(say("shell.undo"), undo, { sign: "undo" }));
}

/** @param {View} view @param {string} current */
function steps(view, current) {
  const links = view.places.map((place) =>
    h(
      "a",
      { key: place, href: link(place), "aria-current": place === current && "page" },
      icon(place),
      placeName(view, place),
    ),
  );
  return h("nav.steps", { "aria-label": say("shell.steps") }, links);
}

/** @param {View} view @param {string} place */
function placeName(view, place) {
  return place === "cards" && view.noCards ? say("places.game") : say(`places.${nameOf(view, place)}`);
}

/** What a place goes by in the catalogue. @param {View} view @param {string} place */
function nameOf(view, place) {
  return gameOf(view)?.names?.[place] ?? (place === "set" && view.forms.set.length === 0 ? "design" : place);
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

/** The question follows what is still being saved. */
function quit() {
  saveDrafts();
  const end = async () => {
    endedSaved = allSaved();
    abandon(uploads);
    change({ connection: "ended" });
    follow();
    await ask("quit", {});
  };
  const content = () => {
    const saved = allSaved();
    return [
      saved
        ? h("p", {}, `${say("shell.quit-saved")} ${say("shell.quit-text")}`)
        : [h("p", {}, say("shell.quit-unsaved")), unsavedList()],
      h(
        "p.actions",
        {},
        button(saved ? say("shell.quit") : say("shell.quit-anyway"), end, { primary: saved }),
        button(say("shell.cancel"), closeDialog, { primary: !saved }),
      ),
    ];
  };
  change({ dialog: { title: say("shell.quit-title"), content } });
}
